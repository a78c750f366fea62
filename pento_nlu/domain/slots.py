"""Reads and checks the `slots` of an action, with their `optional`, `defaults` and `needless`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import inf, isfinite
from typing import Any

from pento_nlu.domain.documents import fault, with_words
from pento_nlu.domain.world import LANDMARK, PLACE_RELATIONS, Slot, SlotKind
from pento_nlu.errors import suggestion
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE, Value
from pento_nlu.numerals import UNITS, numerals_of
from pento_nlu.scene.grids import Grid

ROBOT = "robot"
_JOINTS = ("and", "with", "to", "in", "on", "from", "for", "at")
_REFERRING = re.compile(r"(object|description)(?: of (.+?))?(?: after (.+))?")
_NUMBER = re.compile(r"number(?: in (.+?))?(?: from (\S+) to (\S+))?")
_LARGEST = 1e15


def read_slots(action: str, entry: Json, grids: Mapping[str, Grid]) -> tuple[Slot, ...]:
    slots = {name: _slot(name, kind, grids) for name, kind in (entry.get("slots") or {}).items()}
    for kind in SlotKind.PLACE, SlotKind.TEXT:
        if second := [slot.name for slot in slots.values() if slot.kind is kind][1:]:
            raise fault(second[0], f"{action!r} may have only one {kind} slot")
    objects = [slot for slot in slots.values() if slot.refers]
    for slot in (slot for slot in objects[1:] if not slot.joints):
        if slot.kind is objects[0].kind is SlotKind.OBJECT:
            example = f"{slot.name}: object after in"
            raise fault(slot.name, f"say which word joins the second object, as in {example!r}")
        slots[slot.name] = replace(slot, joints=("to",))
    if any(slot.values == PLACE_RELATIONS for slot in slots.values()):
        slots[LANDMARK] = Slot(LANDMARK, objects[0].kind if objects else SlotKind.OBJECT)

    def known(name: str) -> Slot:
        if name not in slots:
            raise fault(name, f"{action!r} has no slot {name!r}{suggestion(name, slots)}")
        return slots[name]

    for name in listed(entry.get("optional")):
        slots[name] = replace(known(name), default=NONE)
    for name, value in (entry.get("defaults") or {}).items():
        slots[name] = replace(known(name), default=read_value(known(name), value))
    for name, cases in (entry.get("needless") or {}).items():
        needless = {
            other: tuple(read_value(known(other), value) for value in listed(values))
            for other, values in cases.items()
        }
        slots[name] = replace(known(name), needless=needless)
    return tuple(slots.values())


def read_value(slot: Slot, text: str) -> Value:
    """Checks and reads a value that the file gives a slot."""
    if text == NONE:
        return NONE
    if slot.kind is SlotKind.NUMBER:
        if not slot.low <= (number := read_decimal(text)) <= slot.high:
            raise fault(text, f"{slot.name} goes from {slot.low:g} to {slot.high:g}, not to {text}")
        return number
    if slot.values and text not in slot.values:
        raise fault(text, f"{slot.name!r} has no value {text!r}{suggestion(text, slot.values)}")
    return str(text)


def read_decimal(text: str, where: str | None = None) -> float:
    """Reads a number. If the text was cut from a scalar, `where` is that, to name its line."""
    try:
        number = float(text)
    except ValueError:
        number = inf
    if not (isfinite(number) and abs(number) < _LARGEST):
        raise fault(where or text, f"{text!r} is no number; write it like 2, -18 or 0.5")
    return int(number) if number.is_integer() else number


def listed(entry: Any) -> list[str]:
    """Reads a list, which may be written without its brackets if it has one item."""
    return [entry] if isinstance(entry, str) else list(entry or ())


def _slot(name: str, entry: Any, grids: Mapping[str, Grid]) -> Slot:
    if name in (ACTION, LANDMARK, ROBOT):
        raise fault(name, f"{name!r} is reserved; give the slot another name")
    if not isinstance(entry, str):
        if NONE in entry:
            raise fault(name, f"{NONE!r} is reserved for a slot that is not used")
        return Slot(name, SlotKind.CHOICE, tuple(map(str, with_words(entry))))
    text = " ".join(entry.split())
    if text == SlotKind.TEXT:
        return Slot(name, SlotKind.TEXT)
    if parts := _NUMBER.fullmatch(text):
        return _number(name, entry, *parts.groups())
    if parts := _REFERRING.fullmatch(text):
        joints = tuple(parts[3].split(" or ")) if parts[3] else ()
        if odd := next((word for word in joints if word not in _JOINTS), None):
            raise fault(entry, f"{odd!r} cannot join an object; choose from {', '.join(_JOINTS)}")
        return Slot(name, SlotKind(parts[1]), joints=joints, noun=parts[2] or "")
    places = {f"place in {grid}": [grids[grid]] for grid in grids} | {"place": [*grids.values()]}
    if text not in places:
        kinds = ["object", "description", "text", "number in UNIT from A to B", *places]
        raise fault(entry, f"unknown kind of slot {entry!r}{suggestion(entry, kinds)}")
    cells = tuple(cell.id for grid in places[text] for cell in grid.cells)
    return Slot(name, SlotKind.PLACE, cells or PLACE_RELATIONS)


def _number(name: str, entry: str, unit: str | None, start: str | None, end: str | None) -> Slot:
    if unit and {"from", "to"} & set(unit.split()):
        raise fault(entry, "write a range with both ends, as in 'number in meter from 0 to 10'")
    if unit and unit not in UNITS:
        if not (known := numerals_of("en").unit(unit.casefold().split())):
            way_out = suggestion(unit, UNITS) or "; for a plain count write 'number'"
            raise fault(entry, f"unknown unit {unit!r}{way_out}")
        unit = known
    low, high = (-inf, inf)
    if start and end:
        low, high = read_decimal(start, entry), read_decimal(end, entry)
    if low > high:
        raise fault(entry, f"the range of {name!r} runs backward; write 'from {end} to {start}'")
    return Slot(name, SlotKind.NUMBER, unit=unit or "", low=low, high=high)
