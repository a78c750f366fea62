"""Gives the parts of a clause to the slots of an action, and costs what is missing or left over."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from pento_nlu.domain import LANDMARK, Action, Slot, SlotKind
from pento_nlu.forms import ECHOES, IT, Amount, Clause, Limit, Mark
from pento_nlu.numerals import Quantity, convert
from pento_nlu.slots import slot_types
from pento_nlu.slots.slot_type import IMPLIED, MISSING, UNLIKELY, UNUSED, SlotType, Unread


class Filling(NamedTuple):
    """How well a clause fits one action, and what each of its slots has taken."""

    clause: Clause
    """It is in its plainest form and names the action, so filling it again changes nothing."""
    said: Mapping[str, Any]
    """What each slot has read, or None."""
    left_out: tuple[Amount | Limit, ...]
    """No slot takes these, so the command would lack them."""
    missing: tuple[Slot, ...]
    """The slots that the robot would have to ask about."""
    cost: float
    fits: bool
    """Whether the objects, the values and the place all have a slot."""
    took_speaker: bool


@lru_cache(500)
def fill(clause: Clause, action: Action) -> Filling:
    # In "go to the hall, then to the shed", the "it" that the second clause was lent is nothing.
    if clause.themes == (IT,) and Mark.CONTINUED in clause.marks:
        is_goal = clause.relation in ("to", "in", "on") and Mark.DIRECTED in clause.marks
        is_goal &= not (action.place or action.objects[1:])
        clause = clause._replace(themes=()) if is_goal or not action.theme else clause
    unread = Unread(clause._replace(action=action.name))
    said = {each.slot.name: each.read(unread) for each in _in_reading_order(action)}
    clause, cost = unread.clause, unread.cost + UNUSED * len(unread.amounts)
    missing = tuple(
        slot
        for slot in action.slots
        if said[slot.name] is None
        and slot.default is None
        and not (slot.needless and _may_be_needless(slot, action, said))
    )
    if action.theme in missing:
        clause, cost = clause.marked(Mark.LACKS_OBJECT), cost + IMPLIED
        # "Move to the desk" is not "move it to the desk".
        cost += IMPLIED * 2 * bool(clause.place and action.of_kind(SlotKind.DESCRIPTION))
        cost += UNLIKELY * bool(clause.text)  # in "tell Ann", the name is not the message
    others = [slot for slot in missing if slot is not action.theme and slot.name != LANDMARK]
    # A place that was said is not lacking: if no relation fits it, the robot asks where.
    is_lacking = any(not (slot is action.place and clause.place) for slot in others)
    if is_lacking and clause.marks.isdisjoint(ECHOES):
        cost += MISSING
    if action.place or action.objects[1:]:
        clause, cost = clause.marked(Mark.TAKES_PLACE), cost + UNLIKELY * (len(clause.themes) > 1)
    is_used_up = not (unread.themes or unread.values or unread.place or unread.text)
    left_out: tuple[Amount | Limit, ...] = (*unread.amounts,)
    if clause.limits:
        left_out += tuple(limit for limit in clause.limits if _matters(limit, action, clause))
    is_led = not clause.amounts and any(limit.kind == "path" for limit in clause.limits)
    fits = unread.fits and is_used_up and not is_led
    return Filling(clause, said, left_out, missing, cost, fits, unread.took_speaker)


@lru_cache(1024)
def _in_reading_order(action: Action) -> list[SlotType]:
    return sorted(slot_types(action), key=attrgetter("precedence"))


def _may_be_needless(slot: Slot, action: Action, said: Mapping[str, Any]) -> bool:
    """Tells whether another slot's value makes this one needless, as 180 degrees do the side."""
    for other in (other for other in action.slots if other.name in slot.needless):
        value = said[other.name]
        if isinstance(value, Amount):
            value = convert(Quantity(value.value, value.unit), other.unit)
        if value in slot.needless[other.name]:
            return True
    return False


def _matters(limit: Limit, action: Action, clause: Clause) -> bool:
    if limit.kind == "slot":
        return all(slot.name != limit.words for slot in action.slots)
    if limit.kind == "path":  # the direction and the distance say it all
        return not (_is_measured(clause) and any(s.dimension == "length" for s in action.slots))
    if limit.kind == "manner":
        return bool(action.of_kind(SlotKind.NUMBER))
    # In "turn left a little, ten degrees", the number says how little.
    return not (limit.kind == "little" and (action.has_steps or _is_measured(clause)))


def _is_measured(clause: Clause) -> bool:
    return bool(clause.amounts and clause.values and not clause.themes)
