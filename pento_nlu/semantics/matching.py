"""Matches a clause to one of the domain's actions, and says how well its parts fit the slots."""

from functools import lru_cache

from pento_nlu.domain import Action, Domain
from pento_nlu.semantics.forms import (
    CANCEL,
    ECHOES,
    HALTS,
    ILL_FORMED,
    IT,
    LEAVE,
    QUESTIONS,
    Clause,
    Condition,
    Description,
)
from pento_nlu.semantics.repairs import contradict

# Added to a reading's cost, on the scale of the senses' own.
_MISFIT = 3.0
_MISSING = 1.5
_UNLIKELY = 1.2
_IMPLIED = 0.4

_VAGUE_VERBS = ("", "do", "give", "want")
_CONTACT = ("next_to", "in", "on")
_RECOMPUTED = frozenset({"misfit", "unable", "takes_place", "lacks_object", "excluding"})


class Matcher:
    """Adds the marks `misfit` (a part has no slot), `conflict`, `unable` and what it lacks."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._verbs = {action: verb for verb, action in reversed([*domain.verb_actions.items()])}
        self._owners: dict[str, list[str]] = {}
        for action in domain.actions.values():
            for slot in action.choices:
                for value in slot.values:
                    self._owners.setdefault(f"{slot.name}={value}", []).append(action.name)
        self.match = lru_cache(4096)(self._match)

    def verb_of(self, action: str) -> str:
        return self._verbs.get(action, "")

    def _match(self, clause: Clause) -> tuple[Clause, float]:
        """The clause with its action, and what that adds to the cost of its reading."""
        if not clause.marks.isdisjoint(_RECOMPUTED):
            clause = clause._replace(marks=clause.marks - _RECOMPUTED)
        if clause.not_themes or clause.not_values or clause.not_place:
            matched, cost = self.match(_without_exclusions(clause))
            return matched, cost + _IMPLIED * ("negated" in matched.marks - clause.marks)
        verb, fits = self._meaning(clause)
        action = self._domain.actions.get(self._domain.verb_actions.get(verb, ""))
        cost = _IMPLIED if verb and not clause.verb else 0.0
        if action:
            if fits:
                marks = clause.marks if clause.verb else clause.marks | {"implied"}
                clause = clause._replace(verb=verb, particles=(), marks=marks)
            clause, missing = _filled(clause._replace(action=action.name), action, verb)
            cost += missing if clause.is_request else missing / 3
            fits = fits and _takes(action, clause, self._owners)
        elif verb in QUESTIONS or verb == LEAVE:
            fits = fits and not (clause.values or clause.times)
            clause, cost = _placed_on_theme(clause), 0.2 * bool(clause.place)
        elif verb == "do":
            cost = _UNLIKELY * (clause.marks.isdisjoint(ECHOES) and not clause.times)
        elif verb and verb not in HALTS and verb != CANCEL:
            clause, cost = clause.marked("unable"), _MISSING
        elif "statement" in clause.marks and clause.themes:
            clause = _placed_on_theme(clause)
        if not fits and "continued" in clause.marks:
            return self.match(_by_itself(clause))
        if not fits:
            clause = clause.marked("misfit")
        if contradict(clause.place) or any(contradict(t.conditions) for t in clause.themes):
            clause = clause.marked("conflict")
        cost += _UNLIKELY * (sum(map(_says_nothing, clause.themes)) + ("strained" in clause.marks))
        return clause, cost + _MISFIT * (not clause.marks.isdisjoint(ILL_FORMED))

    def _meaning(self, clause: Clause) -> tuple[str, bool]:
        """What the verb means with its particles and place, and whether they all go with it."""
        verb, uses = clause.verb, self._domain.verbs
        if "amount" in clause.marks and verb in _VAGUE_VERBS and clause.action:
            verb = self.verb_of(clause.action)
        elif not verb:
            return self._implied(clause), True
        fits = not (verb.endswith("...") and not clause.particles)
        for particle in clause.particles:
            fits = fits and particle in uses.get(verb, ())
            verb = uses.get(verb, {}).get(particle, verb)
        if clause.place:
            placed = uses.get(verb, {}).get("to" if "directed" in clause.marks else "at")
            verb = placed if placed in self._domain.verb_actions else verb
        for _ in uses:
            if verb in self._domain.verb_actions or "else" not in uses.get(verb, ()):
                break
            verb = uses[verb]["else"]
        if "amount" in clause.marks:
            fits = fits and self._domain.verb_actions.get(verb) == clause.action
        return verb, fits

    def _implied(self, clause: Clause) -> str:
        """ "The red cross, clockwise" needs no verb, since only one action can go clockwise."""
        if not clause.themes or not clause.marks.isdisjoint(("also", "statement")):
            return ""
        if clause.values:
            owners = self._owners.get(clause.values[0], [])
            return self.verb_of(owners[0]) if len(owners) == 1 else ""
        if "away" in clause.particles:
            return "remove"
        return "put" if "directed" in clause.marks else ""


def _by_itself(clause: Clause) -> Clause:
    """In "turn it left, and now into the corner", the verb does not carry over after all."""
    values = () if "directed" in clause.marks else clause.values
    marks = clause.marks - {"continued", "also", "amount"}
    return clause._replace(verb="", action="", values=values, marks=marks)


def _without_exclusions(clause: Clause) -> Clause:
    """ "Not the red one" narrows down what else was said; if nothing was, it negates the clause."""
    if clause.not_themes:
        if clause.themes and "negated" not in clause.marks:
            excluded = tuple(Condition("except", (), (theme,)) for theme in clause.not_themes)
            clause = clause._replace(themes=tuple(t.narrowed(excluded) for t in clause.themes))
        else:
            clause = clause.marked("negated")._replace(themes=clause.themes or clause.not_themes)
    if clause.not_values and (not clause.values or set(clause.values) & set(clause.not_values)):
        clause = clause.marked("negated")._replace(values=clause.not_values)
    if clause.not_place:
        if clause.place:
            excluded = (Condition("non", (), (Description("every", clause.not_place),)),)
            clause = clause._replace(place=clause.place + excluded)
        else:
            clause = clause.marked("negated")._replace(place=clause.not_place)
    return clause._replace(not_themes=(), not_values=(), not_place=())


def _filled(clause: Clause, action: Action, verb: str) -> tuple[Clause, float]:
    """Give the place to the slot that wants it, and cost the slots that stay empty."""
    cost = 0.0
    if action.place:
        clause = clause.marked("takes_place")
        cost += 0 if clause.place else _MISSING
        cost += _UNLIKELY * (len(clause.themes) > len(action.objects))
    elif clause.place:
        last = clause.place[-1]
        is_object = len(clause.place) == 1 and last.descriptions and last.values[:1] != ()
        is_wanted = len(clause.themes) < len(action.objects) and (
            clause.themes
            or "directed" in clause.marks
            or verb.endswith("!")
            or "light" in clause.marks
        )
        is_wanted = is_wanted or (not clause.themes and last.values == ("on",))
        if is_object and is_wanted and last.values[0] in _CONTACT:
            # "Go to the door", "pour it into the mug".
            themes = clause.themes + last.descriptions
            clause = clause._replace(themes=themes, place=(), marks=clause.marks - {"directed"})
        elif "directed" not in clause.marks and action.objects:
            clause, cost = _placed_on_theme(clause), cost + 0.2
    if len(clause.values) < len(action.choices) and clause.marks.isdisjoint(ECHOES):
        cost += _MISSING
    if len(clause.themes) < len(action.objects):
        clause = clause.marked("lacks_object")
        cost += _MISSING if len(action.objects) > 1 else _IMPLIED
    return clause, cost


def _says_nothing(theme: Description) -> bool:
    """ "The one" and "the piece" are seldom said without what follows them."""
    return theme.determiner == "the" and all(
        condition.predicate in ("one", "thing") for condition in theme.conditions
    )


def _placed_on_theme(clause: Clause) -> Clause:
    """ "In the top row, take the cross": the place says which object."""
    if not clause.place:
        return clause
    if clause.themes:
        is_pointed = "fronted" in clause.marks and clause.themes == (IT,)
        themes = (Description("that"),) if is_pointed else clause.themes
        themes = tuple(theme.narrowed(clause.place) for theme in themes)
        return clause._replace(themes=themes, place=())
    placed = clause._replace(themes=(Description("the", clause.place),), place=())
    return placed if clause.verb in QUESTIONS else placed.marked("unsure")


def _takes(action: Action, clause: Clause, owners: dict[str, list[str]]) -> bool:
    slots = len(action.objects)
    return (
        all(action.name in owners.get(value, ()) for value in clause.values)
        and (not clause.place or action.place is not None)
        and (len(clause.themes) <= slots or (slots == 1 and "partner" not in clause.marks))
    )
