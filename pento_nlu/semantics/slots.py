"""Gives the parts of a clause to the slots of its action, and costs what stays empty or is odd."""

from pento_nlu.domain import Action
from pento_nlu.forms import ECHOES, IT, QUESTIONS, Clause, Condition, Description

# Added to a reading's cost, on the scale of the senses' own.
MISFIT = 3.0
MISSING = 1.5
UNLIKELY = 1.2
IMPLIED = 0.4
_FOLDED = 0.2

_JOINTS = ("to", "with", "from", "and")  # relations that join an object and do not locate one


def filled(clause: Clause, action: Action) -> tuple[Clause, float, bool]:
    """The clause, its cost, and whether its objects and its place all have a slot."""
    if not action.theme and "continued" in clause.marks and clause.themes == (IT,):
        clause = clause._replace(themes=())
    if action.place or action.partner:
        clause, cost, fits = _with_destination(clause, action)
    else:
        clause, cost, fits = _without_destination(clause, action)
    if len(clause.values) < len(action.choices) and clause.marks.isdisjoint(ECHOES):
        cost += MISSING
    if action.theme and not clause.themes:
        clause, cost = clause.marked("lacks_object"), cost + IMPLIED
    return clause, cost, fits and bool(action.theme or not clause.themes)


def placed_on_theme(clause: Clause) -> Clause:
    """In "in the top row, take the cross", the place says which object."""
    if not clause.place:
        return clause
    if clause.themes:
        is_pointed = "fronted" in clause.marks and clause.themes == (IT,)
        themes = (Description("that"),) if is_pointed else clause.themes
        return clause._replace(themes=tuple(t.narrowed(clause.place) for t in themes), place=())
    placed = clause._replace(themes=(Description("the", clause.place),), place=())
    return placed if clause.verb in QUESTIONS else placed.marked("unsure")


def relation_of(clause: Clause) -> str:
    """The relation, if the clause's place is just one."""
    said = [c for c in clause.place if c.predicate not in ("anywhere", "directly")]
    return said[0].values[0] if len(said) == 1 and said[0].predicate == "relation" else ""


def joined(word: str, description: Description) -> tuple[Condition]:
    """The place that holds a second object."""
    return (Condition("relation", (word,), (description,)),)


def _with_destination(clause: Clause, action: Action) -> tuple[Clause, float, bool]:
    joints = action.partner.values if action.partner else ()
    if "and" in joints and len(clause.themes) == 2 and not clause.place:
        clause = clause._replace(themes=clause.themes[:1], place=joined("and", clause.themes[1]))
    relation = relation_of(clause)
    fits = relation in joints if joints else relation == "to" or relation not in _JOINTS
    cost = MISSING * (not clause.place) + UNLIKELY * (len(clause.themes) > 1)
    return clause.marked("takes_place"), cost, fits or not clause.place


def _without_destination(clause: Clause, action: Action) -> tuple[Clause, float, bool]:
    if not (clause.place and action.theme):
        return clause, 0.0, not clause.place
    relation = relation_of(clause)
    is_loose = clause.verb.endswith("!") or "light" in clause.marks
    if not clause.themes and relation in ("to", "with", "on", *["next_to", "in"] * is_loose):
        # "Go to the door", "a quarter turn for the cross".
        themes, marks = clause.place[-1].descriptions, clause.marks - {"directed"}
        return clause._replace(themes=themes, place=(), marks=marks), 0.0, True
    if "directed" in clause.marks or relation in _JOINTS:
        return clause, 0.0, False
    return placed_on_theme(clause), _FOLDED, True
