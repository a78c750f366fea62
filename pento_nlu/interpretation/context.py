"""Completes a clause from what came before: "again", "the other way", "and the blue one", "him"."""

from collections.abc import Sequence

from pento_nlu.domain import Action, Domain, SlotKind
from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import (
    ATTRIBUTES,
    ECHOES,
    LEAVE,
    ME,
    PERSON,
    RELATIONS,
    Amount,
    Clause,
    Condition,
    Description,
    Mark,
    joined,
)
from pento_nlu.frame import ACTION, NONE, SPEAKER, Command, Value
from pento_nlu.numerals import DIFFERENCE
from pento_nlu.reference import restricted
from pento_nlu.semantics.matching import matcher_of
from pento_nlu.semantics.repairs import continued
from pento_nlu.slots.objects import CARRYING
from pento_nlu.slots.slot_type import Referent

_CONTINUING = ECHOES | {Mark.ALSO, Mark.NO}  # marks of a clause that goes on from the last command
_TOPICS = 4
_APPLYING = ("to", "on", "with", "next_to")  # "the same to the cross", "beim Kreuz dasselbe"


def completed(clause: Clause, previous: Command | None, domain: Domain) -> Clause:
    """Returns the clause with what it takes from the last command."""
    if Mark.OPPOSITE in clause.marks and clause.action:
        return _reversed(clause, domain.actions[clause.action], clause.values)
    action = domain.actions.get(clause.action)
    is_lost = action and not (action.choices or action.place)  # "run the belt in reverse"
    if Mark.REVERSE in clause.marks and (is_lost or (clause.values and not previous)):
        return clause.marked(Mark.UNSURE)  # "the other way round than clockwise"
    if previous and not domain.grids:
        clause = _put_here(_put_down(clause, previous, domain), previous, domain)
        is_handed = clause.verb in CARRYING and Mark.TO_SPEAKER in clause.marks  # "give to me"
        clause = clause.marked(Mark.SAME_THEME, is_handed and not clause.themes)
    last = domain.actions.get(str(previous.get(ACTION))) if previous else None
    if not (previous and last):
        return clause
    if not clause.marks.isdisjoint(_CONTINUING) or (clause.verb == "do" and clause.times):
        return _continued(clause, _as_clause(previous, last, domain), last, domain)
    is_more = any(amount.slot == DIFFERENCE for amount in clause.amounts)
    if is_more and clause.action == last.name and not (clause.values or last.objects):
        return clause._replace(values=_as_clause(previous, last, domain).values)  # "another foot"
    return clause


def with_topics(clause: Clause, topics: Sequence[Description], domain: Domain) -> Clause:
    """Returns the clause with its pronouns spelt out, since what they mean may be out of sight."""
    themes = clause.themes
    if Mark.LACKS_OBJECT in clause.marks and Mark.SAME_THEME in clause.marks:
        is_described = domain.actions[clause.action].objects[0].kind is SlotKind.DESCRIPTION
        # "Find an apple and bring" lacks an object, but "… and come back" is not about the apple.
        is_open = clause.place or not is_own(clause.verb)
        themes = (Description("it"),) if is_described and is_open else ()
    themes = tuple(_spelt_out(theme, topics) for theme in themes)
    others = [topic for topic in topics if topic not in themes]
    place = tuple(
        condition._replace(
            descriptions=tuple(_spelt_out(d, others) for d in condition.descriptions)
        )
        for condition in clause.place
    )
    if (themes, place) == (clause.themes, clause.place):
        return clause
    # Only now is it known whether "take them to the bed" is to guide or to bring.
    return matcher_of(domain).match(clause._replace(themes=themes, place=place)).clause


def topics_after(
    referents: Sequence[Referent], before: tuple[Description, ...]
) -> tuple[Description, ...]:
    """Returns what later pronouns may mean. `referents` has the likeliest "it" first."""
    new = [
        restricted(description, ids) if len(ids) == 1 else description
        for description, ids, _ in referents
        if description.having(ATTRIBUTES | RELATIONS) and not description.says("place")
    ]
    return tuple(dict.fromkeys([*new, *before]))[:_TOPICS]


def _continued(clause: Clause, earlier: Clause, last: Action, domain: Domain) -> Clause:
    """Completes a clause that goes on from the last command, which was `earlier`."""
    if any(limit.kind == "little" for limit in clause.limits):
        earlier = earlier._replace(amounts=())  # "a little more" is not as much again
    if clause.verb in ("", "do") and not clause.is_empty:
        if clause.is_about_it and clause.relation in _APPLYING and not _takes_place(last):
            clause = clause._replace(themes=clause.place[-1].descriptions, place=())
        clause = matcher_of(domain).match(continued(earlier, clause)).clause
    if clause.action != last.name or clause.marks.isdisjoint(ECHOES):
        return clause
    clause = clause._replace(amounts=clause.amounts or earlier.amounts)
    if clause.values:
        return clause
    is_back = Mark.BACK in clause.marks
    if is_back and not last.undo:
        return clause.marked(Mark.UNABLE, not clause.place)
    if Mark.REVERSE in clause.marks or (is_back and last.undo == "opposite"):
        return _reversed(clause, last, earlier.values)
    return clause._replace(values=earlier.values)


def _takes_place(action: Action) -> bool:
    return bool(action.place or action.objects[1:])


def _put_down(clause: Clause, previous: Command, domain: Domain) -> Clause:
    """Reads "leave it on the desk" as "put", if the robot has just picked up or arrived."""
    if clause.verb != LEAVE or len(clause.themes) != 1 or not clause._replace(verb="").is_request:
        return clause
    [theme] = clause.themes
    place = theme.having(RELATIONS)
    theme = theme._replace(conditions=tuple(c for c in theme.conditions if c not in place))
    held = clause._replace(verb="put", themes=(theme,), place=place)
    is_held = previous.get(ACTION) in domain.verbs.actions("get") or _reached(previous, domain)
    is_put = place and is_held and held.is_about_it
    return matcher_of(domain).match(held).clause if is_put else clause


def _reached(previous: Command, domain: Domain) -> str | None:
    """Returns the place that the last command went to, if that was all of it."""
    said = [str(value) for slot, value in previous.items() if slot != ACTION and value != NONE]
    return said[0] if len(said) == 1 and said[0] in domain.places else None


def _put_here(clause: Clause, previous: Command, domain: Domain) -> Clause:
    """Gives "put it down" the place that the robot has just gone to."""
    action = domain.actions.get(clause.action)
    if not (action and action.place) or clause.place or not clause.themes:
        return clause
    if (reached := _reached(previous, domain)) is None:
        return clause
    here = Description("the", (Condition("place", (reached,)),))
    return clause._replace(place=joined("to", here)).marked(Mark.DIRECTED)


def _spelt_out(description: Description, topics: Sequence[Description]) -> Description:
    is_vague = description.determiner == "that" and not description.having(ATTRIBUTES)
    if description.determiner != "it" and not is_vague:
        return description
    is_someone = description.says("someone")
    fitting = (t for t in topics if description.says("them") or t.is_a(PERSON) == is_someone)
    if (topic := next(fitting, None)) is None:
        return description
    if moved := description.having(RELATIONS):  # "meet Ann at the door, then find her in the hall"
        kept = (c for c in topic.conditions if c.predicate not in (*RELATIONS, "ids", "words"))
        return topic._replace(conditions=(*kept, *moved))
    return topic


def _as_clause(command: Command, action: Action, domain: Domain) -> Clause:
    said = [
        (slot, command[slot.name]) for slot in action.slots if command.get(slot.name, NONE) != NONE
    ]
    further = [(slot, value) for slot, value in said if slot.joints and slot is not action.theme]
    place = (joined(slot.joints[0], _as_description(value)) for slot, value in further)
    return Clause(
        domain.verbs.of(action.name),
        place=tuple(condition for each in place for condition in each),
        values=tuple(f"{slot.name}={value}" for slot, value in said if slot in action.choices),
        amounts=tuple(
            Amount(value, slot.unit, slot.name)
            for slot, value in said
            if isinstance(value, int | float)
        ),
        text=next((str(value) for slot, value in said if slot.kind is SlotKind.TEXT), ""),
    )


def _as_description(value: Value) -> Description:
    """Describes a slot's value by its id. What is out of sight has none, and is asked again."""
    return ME if value == SPEAKER else restricted(Description("the"), (str(value),))


def _reversed(clause: Clause, action: Action, values: tuple[str, ...]) -> Clause:
    """Returns the clause with the other value in each slot that has just two."""
    pairs = [slot for slot in action.choices if len(slot.values) == 2]
    both = (f"{slot.name}={value}" for slot in pairs for value in slot.values)
    others = tuple(value for value in both if value not in values)
    return clause._replace(values=others) if values and others else clause.marked(Mark.MISFIT)
