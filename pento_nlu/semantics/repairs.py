"""Later words change or complete earlier ones: repairs, answers, appositions and ellipses."""

from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import (
    ATTRIBUTES,
    ECHOES,
    HEADS,
    IT,
    POSITIONS,
    RELATIONS,
    Amount,
    Clause,
    Condition,
    Conditions,
    Description,
    Mark,
    aspects_of,
    replaced,
    with_hints,
)
from pento_nlu.numerals import DIFFERENCE, Quantity, convert

_OF_THE_VERB = frozenset(
    {Mark.NEGATED, Mark.SPEAKER, Mark.STATEMENT, Mark.AMOUNT, Mark.UNSURE, Mark.DIRECTED}
)
_PLACING = RELATIONS | {"among"}
_MANY = (Condition("many"),)


def mended(old: Clause, new: Clause) -> Clause:
    """Replaces each part of `old` that `new` says again: "the red, no, the blue cross"."""
    if Mark.STATEMENT in new.marks and not (new.verb or new.themes):
        return old.marked(Mark.WITHDRAWN)  # "no, that's silly"
    if (old.verb, new.verb) == ("remove", "want") and new.is_about_it and not new.has_manner:
        return old.marked(Mark.WITHDRAWN)  # "no, I need that one"
    said = old.place or (old.themes[-1].conditions if old.themes else ())
    if said and said[-1].relation and not (new.verb or new.themes):  # "under the bar, no, over it"
        new = new._replace(place=with_landmark(new.place, said[-1].descriptions[0]))
    if _mends_landmark(old, new):
        old = _about(old, replaced(old.themes[-1].conditions, new.place))
        new = new._replace(place=())
    is_stated = Mark.LOCATED in new.marks and not new.verb  # "no, it's in the hall"
    is_fronted = Mark.FRONTED in new.marks and new.is_about_it and not old.verb
    if old.themes and new.relation and (is_stated or is_fronted):
        kept = tuple(c for c in old.themes[-1].conditions if c.predicate not in _PLACING)
        old, new = _about(old, kept + new.place), new._replace(place=()).unmarked(Mark.LOCATED)
    if new.verb or Mark.NEGATED in new.marks:
        return _restarted(old, new)
    if new.is_empty and Mark.TO_SPEAKER in new.marks:  # "to the desk, no, to me"
        return old._replace(place=()).unmarked(Mark.DIRECTED).marked(Mark.TO_SPEAKER)
    is_only_place = new.place and not (new.themes or new.values or new.amounts)
    # "Bring me the cup from the hall, no, in the study" has its destination already.
    is_delivered = Mark.TO_SPEAKER in old.marks and Mark.DIRECTED not in new.marks
    is_destination = Mark.TAKES_PLACE in old.marks and new.relation != "from" and not is_delivered
    if is_only_place and not (old.place or is_destination):
        is_goal = Mark.DIRECTED in new.marks or any(theme.says("place") for theme in old.themes)
        if is_goal and new.relation and old.themes:  # "go to A, no, to B"
            goal = new._replace(themes=new.place[-1].descriptions, place=(), marks=frozenset())
            return mended(old, goal).marked(Mark.UNSURE, not is_own(old.verb))
        was_placed = old.themes and old.themes[-1].having(POSITIONS | RELATIONS)
        old = _about(old, replaced(old.themes[-1].conditions, new.place) if old.themes else ())
        return old.marked(Mark.STRAINED, not was_placed)
    own = new.unmarked(Mark.ALSO, *((Mark.UNSURE,) if new.not_themes else ())).marks
    clause = old.unmarked(Mark.CONFLICT, Mark.MISFIT)
    clause = clause._replace(marks=clause.marks | own)
    if new.themes and old.themes:
        clause, is_clear = _mended_theme(clause, new.themes[0])
        new = new._replace(themes=clause.themes + new.themes[1:])
        clause = clause.marked(Mark.UNSURE, not is_clear)
    clause = clause.marked(Mark.STRAINED, new.values and not old.values)
    # "Put it on the desk, I mean on the table" had a destination before the repair too.
    is_second_place = is_only_place and not old.place and old.themes
    clause = clause.marked(Mark.STRAINED, is_second_place and old.themes[-1].having(RELATIONS))
    # In "take it on the desk to the bed, no, to the bin", the desk is still where it is.
    clause = clause.marked(
        Mark.STRAINED, new.relation and sum(bool(c.relation) for c in old.place) > 1
    )
    if echoes := new.marks & ECHOES:  # "left, sorry, the other way"
        clause = clause.unmarked(*ECHOES)
        clause = clause.marked(Mark.OPPOSITE if echoes == {Mark.REVERSE} else Mark.UNSURE)
    return (clause.unmarked(Mark.OPPOSITE) if new.values else clause)._replace(
        themes=new.themes or clause.themes,
        values=_by_slot(old.values, new.values),
        place=replaced(clause.place, new.place) if new.place else clause.place,
        amounts=_by_kind(old.amounts, new.amounts),
        limits=new.limits or (() if new.amounts else old.limits),
        times=new.times or old.times,
        particles=new.particles or old.particles,
        not_themes=old.not_themes + new.not_themes,
        not_values=new.not_values,
        not_place=new.not_place,
    )


def continued(earlier: Clause, fragment: Clause) -> Clause:
    """Fills in a clause without a verb from the one before: "and the blue one too"."""
    is_same_manner = fragment.marks.isdisjoint((Mark.REVERSE, Mark.BACK))
    is_new_manner = fragment.has_manner or not is_same_manner
    hints = earlier.themes[-1].having(ATTRIBUTES) if earlier.themes else ()
    # "And this one" points at something that we cannot see.
    is_pointing = not (is_new_manner or fragment.times or fragment.marks & ECHOES)
    # Two objects seldom go to one place, and "and above the bar" is seldom a command of its own.
    is_placed = Mark.TAKES_PLACE in earlier.marks or Mark.DIRECTED in fragment.marks
    is_odd = fragment.themes and not fragment.place if is_placed else fragment.place
    # "A latte with milk, and sugar" is one order.
    is_added = len(_by_slot(earlier.values, fragment.values)) > len(earlier.values) > 0
    is_moved = is_odd and fragment.themes == (IT,) and not is_placed  # "now it in the corner"
    fragment = fragment.marked(Mark.UNSURE, is_moved or (is_pointing and fragment.is_about_it))
    fragment = fragment.marked(Mark.STRAINED, is_odd or is_added)
    # "Turn left 30 degrees, then right" does not say how far the second turn goes.
    amounts = _by_kind(() if fragment.values else earlier.amounts, fragment.amounts)
    return fragment._replace(
        verb=earlier.verb,
        particles=fragment.particles or earlier.particles,
        themes=tuple(with_hints(theme, hints) for theme in fragment.themes) or (IT,),
        values=_by_slot(earlier.values if is_same_manner else (), fragment.values),
        place=fragment.place or earlier.place,
        amounts=amounts,
        limits=earlier.limits + fragment.limits,
        text=earlier.text,
        times=fragment.times or (earlier.times if fragment.themes and not is_new_manner else 0),
        marks=fragment.marks | earlier.marks & _OF_THE_VERB | {Mark.CONTINUED},
    )


def apposed(first: Description, second: Description) -> Description:
    """Merges two descriptions of the same object: "the P, the blue one"."""
    if second.determiner == "it":
        if second.conditions[:1] != _MANY:
            return first
        return second if first.determiner == "it" else first._replace(determiner="every")
    if first.determiner == "it":
        is_all = first.conditions[:1] == _MANY and second.determiner == "the"  # "all" "the cups"
        return second._replace(determiner="every") if is_all else second.narrowed(first.conditions)
    if (first.counts or first.says("many")) and not (
        second.counts or second.says("many")
    ):  # "two bars, the upper one"
        looks = tuple(c for c in first.conditions if c.predicate not in ("count", "many"))
        first = Description("the", looks, first.hints)
    determiner = second.determiner if second.determiner in ("any", "every") else first.determiner
    conditions = tuple(dict.fromkeys(first.conditions + second.conditions))
    return Description(determiner, conditions, first.hints)


def with_landmark(conditions: Conditions, landmark: Description) -> Conditions:
    """Returns the conditions with this object in place of the "it" that they relate to."""
    return tuple(
        c._replace(descriptions=(landmark,)) if c.relation and c.descriptions == (IT,) else c
        for c in conditions
    )


def _mends_landmark(old: Clause, new: Clause) -> bool:
    """Tells whether a repair begins like "the one under the bar, no, *under the cross*"."""
    if not (old.themes and new.relation) or old.place or not new.is_about_it:
        return False
    is_moved = new.verb == "put" or Mark.TAKES_PLACE in old.marks or Mark.DIRECTED in new.marks
    is_same = any(condition.relation == new.relation for condition in old.themes[-1].conditions)
    return is_same and not is_moved and bool(new.verb or new.values)


def _restarted(old: Clause, new: Clause) -> Clause:
    """Applies a repair with a verb. It keeps the object, and the rest if the verb is the same."""
    is_broken_off = Mark.NEGATED in old.marks and not (old.themes or old.has_manner)
    new = new.marked(Mark.NEGATED, is_broken_off)  # "don't take, I mean delete, the cross"
    if new.is_about_it and not (old.verb and (new.amounts or new.relation == "to")):
        themes = old.themes or new.themes
    else:
        earlier = old.themes[-1].conditions if old.themes else ()
        themes = tuple(with_hints(theme, earlier) for theme in new.themes)
    # "Put it on the desk, no, put it on the table" had a destination before the repair too.
    was_placed = not old.place and old.verb == "put" and any(t.having(RELATIONS) for t in themes)
    new = new.marked(Mark.STRAINED, was_placed and themes == old.themes)
    if new.verb not in ("", old.verb):
        return new._replace(themes=themes)
    is_redirected = Mark.TO_SPEAKER in new.marks - old.marks and Mark.DIRECTED in old.marks
    if new.has_manner or is_redirected:  # "turn left 30 degrees, no, turn right"
        return new._replace(themes=themes, amounts=_by_kind(old.amounts, new.amounts))
    return new._replace(
        verb=old.verb,
        themes=themes,
        values=old.values,
        place=old.place,
        amounts=old.amounts,
        marks=new.marks | old.marks & {Mark.DIRECTED, Mark.AMOUNT},
    )


def _mended_theme(clause: Clause, new: Description) -> tuple[Clause, bool]:
    """Replaces the theme or the last landmark, whichever is more like the new description.

    The second result says whether that choice is clear.
    """
    theme = clause.themes[-1]
    holder = clause.place or theme.conditions
    last = holder[-1] if holder else Condition("")
    if last.predicate in RELATIONS and not new.having(_PLACING) and new.determiner != "it":
        landmark = last.descriptions[-1]
        if new.conditions == landmark.conditions and not clause.place:
            # "The one under the cross, no, the cross" would change nothing otherwise.
            return clause._replace(themes=(*clause.themes[:-1], new)), True
        lean = _likeness(new, landmark) - _likeness(new, theme)
        if lean > 0 or (lean == 0 and not new.having(POSITIONS)):
            descriptions = (*last.descriptions[:-1], with_hints(new, landmark.conditions))
            conditions = (*holder[:-1], last._replace(descriptions=descriptions))
            if clause.place:
                return clause._replace(place=conditions), lean > 0
            return _about(clause, conditions), lean > 0
    if new.says("other"):
        new = Description("the", (*theme.having(ATTRIBUTES), Condition("except", (), (theme,))))
    elif new.determiner == "some" and theme.determiner == "the" and not new.having(ATTRIBUTES):
        return clause, False  # "the cross, no, it's a corner piece" says what it is like
    elif new.determiner == "it":
        return clause, False  # "the cross, no, that one" points at something that we cannot see
    elif new.says("kind") and not new.having(_PLACING):  # "the cup from the hall, no, the jug"
        new = new.narrowed(tuple(c for c in theme.conditions if c.relation == "from"))
    return clause._replace(themes=(*clause.themes[:-1], with_hints(new, theme.conditions))), True


def _likeness(new: Description, old: Description) -> int:
    described = old.having(ATTRIBUTES | POSITIONS)
    aspects = {aspect for condition in described for aspect in aspects_of(condition)}
    predicates = {condition.predicate for condition in described}
    was_broken_off = bool(described) and not (old.having(HEADS) or old.says("one"))
    are_places = new.says("place") and old.says("place")
    return (
        was_broken_off
        + are_places
        + sum(
            2 * (condition in described)
            + (not aspects.isdisjoint(aspects_of(condition)) and condition.predicate in predicates)
            + (not aspects.isdisjoint(aspects_of(condition)))
            for condition in new.having(ATTRIBUTES | POSITIONS)
        )
    )


def _about(clause: Clause, conditions: Conditions) -> Clause:
    """Returns the clause with other conditions on its last theme."""
    if not clause.themes:
        return clause.marked(Mark.UNSURE)
    last = clause.themes[-1]._replace(conditions=conditions)
    return clause._replace(themes=(*clause.themes[:-1], last)).unmarked(Mark.CONFLICT)


def _by_slot(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple({value.partition("=")[0]: value for value in old + new}.values())


def _by_kind(old: tuple[Amount, ...], new: tuple[Amount, ...]) -> tuple[Amount, ...]:
    """Replaces amounts by new ones of their kind, keeping the unit: "two feet, no, three"."""
    amounts = list(old)
    for amount in new:
        alike = [earlier for earlier in old if earlier in amounts and _are_alike(earlier, amount)]
        if alike:
            amounts.remove(last := alike[-1])
            amount = Amount(amount.value, amount.unit or last.unit, amount.slot or last.slot)
        amounts.append(amount)
    return tuple(amounts)


def _are_alike(old: Amount, new: Amount) -> bool:
    if old.slot and new.slot not in ("", DIFFERENCE):
        return old.slot == new.slot
    return not old.unit or convert(Quantity(new.value, new.unit), old.unit) is not None
