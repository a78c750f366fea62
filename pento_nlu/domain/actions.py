"""Reads and checks the `actions` of a domain file."""

from collections.abc import Mapping
from typing import Any

from pento_nlu.domain.documents import fault
from pento_nlu.domain.world import LANDMARK, PLACE_RELATIONS, Action, Slot
from pento_nlu.errors import suggestion
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE
from pento_nlu.scene.grids import Grid

ROBOT = "robot"


def read_actions(
    section: Json, grids: Mapping[str, Grid], verbs: Mapping[str, str]
) -> dict[str, Action]:
    actions = {
        name: _action(name, entry or {}, grids, verbs[name]) for name, entry in section.items()
    }
    holds_object: dict[str, bool] = {}
    for action in actions.values():
        for slot in action.slots:
            if holds_object.setdefault(slot.name, slot.kind == "object") != (slot.kind == "object"):
                raise fault(
                    slot.name, f"{slot.name!r} is an object in only some actions; rename it"
                )
        for step in action.script:
            _check_step(step, action, actions)
    return actions


def _action(name: str, entry: Json, grids: Mapping[str, Grid], verb: str) -> Action:
    slots = tuple(_slot(*item, grids) for item in (entry.get("slots") or {}).items())
    kinds = [slot.kind for slot in slots]
    if kinds.count("place") > 1 or kinds.count("object") > 2:
        raise fault(name, f"{name!r} may have at most two objects and one place")
    if entry.get("goal") and entry.get("script"):
        raise fault(name, f"give {name!r} a goal or a script, not both")
    requires, effects, goal = (entry.get(key) or {} for key in ("requires", "effects", "goal"))
    subjects = [ROBOT, *(slot.name for slot in slots if slot.kind == "object")]
    for fact in (*requires, *effects, *goal):
        subject, _, attribute = fact.partition(".")
        if not attribute:
            raise fault(fact, f"{fact!r} must name an attribute, as in {subjects[-1]}.{fact}")
        if subject not in subjects:
            raise fault(fact, f"{name!r} has no object {subject!r}{suggestion(subject, subjects)}")
    script = tuple(entry.get("script") or ())
    return Action(str(name), slots, verb, entry.get("undo", ""), requires, effects, goal, script)


def _slot(name: str, entry: Any, grids: Mapping[str, Grid]) -> Slot:
    if name in (ACTION, LANDMARK, ROBOT):
        raise fault(name, f"{name!r} is reserved; give the slot another name")
    if not isinstance(entry, str):
        if NONE in entry:
            raise fault(name, f"{NONE!r} is reserved for a slot that is not used")
        return Slot(name, "choice", tuple(map(str, entry)))
    places = {f"place in {grid}": [grids[grid]] for grid in grids} | {"place": [*grids.values()]}
    if entry == "object":
        return Slot(name, "object")
    if entry not in places:
        raise fault(
            entry, f"unknown kind of slot {entry!r}{suggestion(entry, ['object', *places])}"
        )
    cells = tuple(cell.id for grid in places[entry] for cell in grid.cells)
    return Slot(name, "place", cells or PLACE_RELATIONS)


def _check_step(step: Mapping[str, str], owner: Action, actions: Mapping[str, Action]) -> None:
    primitives = {name: action for name, action in actions.items() if action.is_primitive}
    name = step[ACTION]
    if name not in primitives:
        raise fault(name, f"the robot has no action {name!r}{suggestion(name, primitives)}")
    own = [slot.name for slot in owner.slots]
    wanted = {slot.name: slot.values for slot in primitives[name].slots}
    if PLACE_RELATIONS in wanted.values():
        wanted[LANDMARK] = ()
    if owner.place and owner.place.values == PLACE_RELATIONS:
        own.append(LANDMARK)
    if missing := [slot for slot in wanted if slot not in step]:
        raise fault(name, f"this step needs a value for {missing[0]!r}")
    for slot, value in step.items():
        if slot == ACTION:
            continue
        if slot not in wanted:
            raise fault(slot, f"{name!r} has no slot {slot!r}{suggestion(slot, wanted)}")
        if value not in (allowed := [*own, *wanted[slot]]):
            raise fault(value, f"{value!r} cannot fill {slot!r}{suggestion(value, allowed)}")
