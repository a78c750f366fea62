"""Reads and checks the `actions` and the `examples` of a domain file."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from pento_nlu.domain.documents import fault
from pento_nlu.domain.slots import ROBOT, read_decimal, read_slots, read_value
from pento_nlu.domain.world import Action, Example, Slot, SlotKind
from pento_nlu.errors import suggestion
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE, SPEAKER
from pento_nlu.scene.grids import Grid

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_actions(
    section: Json, grids: Mapping[str, Grid], verbs: Mapping[str, str]
) -> dict[str, Action]:
    actions = {
        name: _action(name, entry or {}, grids, verbs[name]) for name, entry in section.items()
    }
    refers: dict[str, bool] = {}
    for action in actions.values():
        for slot in action.slots:
            if refers.setdefault(slot.name, slot.refers) != slot.refers:
                raise fault(
                    slot.name, f"{slot.name!r} is an object in only some actions; rename it"
                )
        for step in action.script:
            _check_step(step, action, actions)
        _check_facts(action, {fact for each in actions.values() for fact in each.effects})
    return actions


def read_examples(section: Any, actions: Mapping[str, Action]) -> tuple[Example, ...]:
    pairs = (pair for entry in section or () for pair in entry.items())
    return tuple(Example(text, _frame(text, frame, actions)) for text, frame in pairs)


def _frame(text: str, frame: Json | None, actions: Mapping[str, Action]) -> Json:
    if frame is None:
        raise fault(text, "say what this example means, as in {action: …}, or {} for nothing")
    if not frame:
        return {}
    name = frame.get(ACTION) or (next(iter(actions)) if len(actions) == 1 else None)
    if not isinstance(name, str):
        raise fault(text, f"name this example's action{suggestion('', actions)}")
    if name not in actions:
        raise fault(name, f"the robot has no action {name!r}{suggestion(name, actions)}")
    slots = {slot.name: slot for slot in actions[name].slots}
    read: Json = {ACTION: str(name)}
    for key, value in frame.items():
        if key == ACTION:
            continue
        if key not in slots:
            raise fault(key, f"{name!r} has no slot {key!r}{suggestion(key, slots)}")
        is_described = isinstance(value, dict) and slots[key].kind is SlotKind.DESCRIPTION
        if not (is_described or isinstance(value, str)):
            raise fault(key, f"give {key!r} one value")
        read[str(key)] = value if is_described else read_value(slots[key], value)
    return read


def _action(name: str, entry: Json, grids: Mapping[str, Grid], verb: str) -> Action:
    if name == NONE:
        raise fault(name, f"{name!r} is reserved; give the action another name")
    slots = read_slots(name, entry, grids)
    if entry.get("goal") and entry.get("script"):
        raise fault(name, f"give {name!r} a goal or a script, not both")
    requires, effects, goal = (entry.get(key) or {} for key in ("requires", "effects", "goal"))
    subjects = [ROBOT, *(slot.name for slot in slots if slot.refers)]
    for fact in (*requires, *effects, *goal):
        subject, _, attribute = fact.partition(".")
        if not attribute:
            raise fault(fact, f"{fact!r} must name an attribute, as in {subjects[-1]}.{fact}")
        if subject not in subjects:
            raise fault(fact, f"{name!r} has no object {subject!r}{suggestion(subject, subjects)}")
    timeout = read_decimal(entry["timeout"]) if entry.get("timeout") else None
    if timeout is not None and timeout <= 0:
        raise fault(entry["timeout"], "timeout is a number of seconds above 0")
    return Action(
        name=str(name),
        slots=slots,
        verb=verb,
        undo=entry.get("undo", ""),
        refusal=entry.get("refusal", ""),
        requires=requires,
        effects=effects,
        goal=goal,
        script=tuple(entry.get("script") or ()),
        confirm=_truth(entry.get("confirm")),
        ongoing=_truth(entry.get("ongoing")),
        timeout=timeout,
        has_steps=bool(entry.get("amounts")),
        ros=entry.get("ros"),
    )


def _truth(text: str | None) -> bool:
    if text is not None and text.casefold() not in TRUTHS:
        raise fault(text, f"{text!r} must be true or false")
    return text is not None and TRUTHS[text.casefold()]


def _check_facts(action: Action, changed: set[str]) -> None:
    """Refuses a misspelt fact, which would be silently true or false for ever."""
    slots = [slot.name for slot in action.slots]
    for fact, value in (*action.requires.items(), *action.effects.items(), *action.goal.items()):
        if fact.startswith(f"{ROBOT}.") and fact not in changed:
            raise fault(fact, f"no action has an effect on {fact!r}{suggestion(fact, changed)}")
        if "." not in value and value not in slots and get_close_matches(value, slots, cutoff=0.85):
            raise fault(value, f"{value!r} is no slot{suggestion(value, slots)}")


def _check_step(step: Mapping[str, str], owner: Action, actions: Mapping[str, Action]) -> None:
    primitives = {name: action for name, action in actions.items() if action.is_primitive}
    name = step[ACTION]
    if name in actions and name not in primitives:
        raise fault(name, f"{name!r} has a script or a goal, so it cannot be a step")
    if name not in primitives:
        raise fault(name, f"the robot has no action {name!r}{suggestion(name, primitives)}")
    own = [slot.name for slot in owner.slots]
    wanted: dict[str, Slot] = {slot.name: slot for slot in primitives[name].slots}
    if missing := [s.name for s in wanted.values() if s.name not in step and s.default is None]:
        raise fault(name, f"this step needs a value for {missing[0]!r}")
    for key, value in step.items():
        if key == ACTION:
            continue
        if key not in wanted:
            raise fault(key, f"{name!r} has no slot {key!r}{suggestion(key, wanted)}")
        if value in own or (value == SPEAKER and wanted[key].kind is SlotKind.DESCRIPTION):
            continue
        if wanted[key].refers or wanted[key].values:
            if value not in (allowed := [*own, *wanted[key].values]):
                raise fault(value, f"{value!r} cannot fill {key!r}{suggestion(value, allowed)}")
        else:
            read_value(wanted[key], value)
