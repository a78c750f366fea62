"""Reads and checks the `actions` of a domain file."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from pento_nlu.domain.documents import fault
from pento_nlu.domain.world import LANDMARK, PLACE_RELATIONS, Action, Slot
from pento_nlu.errors import suggestion
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE
from pento_nlu.scene.grids import Grid

ROBOT = "robot"
_JOINTS = ("and", "with", "to", "in", "on", "from")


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
        _check_facts(action, {fact for each in actions.values() for fact in each.effects})
    return actions


def _action(name: str, entry: Json, grids: Mapping[str, Grid], verb: str) -> Action:
    slots = tuple(_slot(key, kind, grids) for key, kind in (entry.get("slots") or {}).items())
    objects = [slot for slot in slots if slot.kind == "object"]
    if max(len(objects), 1) + sum(slot.kind == "place" for slot in slots) > 2:
        raise fault(name, f"beside one object, {name!r} may have a second object or one place")
    if objects[1:] and not objects[1].values:
        example = f"{objects[1].name}: object after in"
        raise fault(objects[1].name, f"say which word joins the second object, as in {example!r}")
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
    undo, refusal = entry.get("undo", ""), entry.get("refusal", "")
    return Action(str(name), slots, verb, undo, refusal, requires, effects, goal, script)


def _slot(name: str, entry: Any, grids: Mapping[str, Grid]) -> Slot:
    if name in (ACTION, LANDMARK, ROBOT):
        raise fault(name, f"{name!r} is reserved; give the slot another name")
    if not isinstance(entry, str):
        if NONE in entry:
            raise fault(name, f"{NONE!r} is reserved for a slot that is not used")
        return Slot(name, "choice", tuple(map(str, entry)))
    places = {f"place in {grid}": [grids[grid]] for grid in grids} | {"place": [*grids.values()]}
    kind, _, after = entry.partition(" after ")
    if kind == "object":
        joints = tuple(after.split(" or ")) if after else ()
        if odd := next((word for word in joints if word not in _JOINTS), None):
            raise fault(entry, f"{odd!r} cannot join an object{suggestion(odd, _JOINTS)}")
        return Slot(name, "object", joints)
    if entry not in places:
        raise fault(
            entry, f"unknown kind of slot {entry!r}{suggestion(entry, ['object', *places])}"
        )
    cells = tuple(cell.id for grid in places[entry] for cell in grid.cells)
    return Slot(name, "place", cells or PLACE_RELATIONS)


def _check_facts(action: Action, changed: set[str]) -> None:
    """A misspelt fact would be silently true or false for ever."""
    slots = [slot.name for slot in action.slots]
    for fact, value in (*action.requires.items(), *action.effects.items(), *action.goal.items()):
        if fact.startswith(f"{ROBOT}.") and fact not in changed:
            raise fault(fact, f"no action has an effect on {fact!r}{suggestion(fact, changed)}")
        if "." not in value and value not in slots and get_close_matches(value, slots, cutoff=0.85):
            raise fault(value, f"{value!r} is no slot{suggestion(value, slots)}")


def _check_step(step: Mapping[str, str], owner: Action, actions: Mapping[str, Action]) -> None:
    primitives = {name: action for name, action in actions.items() if action.is_primitive}
    name = step[ACTION]
    if name not in primitives:
        raise fault(name, f"the robot has no action {name!r}{suggestion(name, primitives)}")
    own = [slot.name for slot in owner.slots]
    wanted = {slot.name: slot.values * (slot.kind != "object") for slot in primitives[name].slots}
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
