"""What `$slot` and `$slot.part` stand for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import radians, remainder
from typing import Any

from pento_nlu.domain import Slot, SlotKind
from pento_nlu.domain.documents import fault
from pento_nlu.domain.slots import ROBOT
from pento_nlu.errors import InputError, suggestion
from pento_nlu.frame import ACTION, NONE
from pento_nlu.messages.geometry import yaw_of
from pento_nlu.numerals import UNITS, Quantity, convert, numerals_of
from pento_nlu.scene.viewpoint import COMPASS
from pento_nlu.tags import Tag

# By REP 103, x points forward or east, y left or north, z up, and angles grow counter-clockwise.
_SIGNS = {
    **dict.fromkeys(("forward", "left", "up", "counterclockwise", "ccw"), 1),
    **dict.fromkeys(("backward", "right", "down", "clockwise", "cw"), -1),
}
_YAWS = {name: radians(remainder(heading + 90, 360)) for name, heading in COMPASS.items()}
_COORDINATES: dict[str, Callable[[Any], float]] = {
    "x": lambda pose: pose.position.x,
    "y": lambda pose: pose.position.y,
    "z": lambda pose: pose.position.z,
    "yaw": lambda pose: yaw_of(pose.orientation),
}


class Sort(Tag):
    """What a variable holds."""

    NUMBER = "a number"
    TEXT = "text"
    POSE = "a pose"


class LeftOut(InputError):
    """An optional slot has no value, so the field that needs one keeps its default."""


@dataclass(frozen=True)
class Inputs:
    """What a message is made from: a `Command`, the time, and the robot's `PoseStamped`."""

    command: Any
    nanoseconds: int = 0
    robot: Callable[[], Any] = lambda: None

    def argument(self, slot: str) -> Any:
        for argument in self.command.arguments:
            if argument.slot == slot:
                return argument
        raise InputError(f"the command has no {slot}")


@dataclass(frozen=True)
class Variable:
    """One `$name` and how to get it. `values` are all that it can be, if they are few."""

    sort: Sort
    get: Callable[[Inputs], Any]
    values: tuple[str, ...] = ()


@dataclass
class Scope:
    """The variables of one binding."""

    slots: Mapping[str, Slot]
    properties: Iterable[str]
    used: set[str] = field(default_factory=set)
    """The slots that have been asked for, and `robot`."""

    def variable(self, name: str, where: str) -> Variable:
        """Looks a name up, without its dollar sign. `where` is the scalar that it stands in."""
        subject, _, part = name.partition(".")
        if name == ACTION:
            return Variable(Sort.TEXT, lambda inputs: inputs.command.action)
        if subject == ROBOT:
            parts = _pose_parts(_robot)
        elif subject in self.slots:
            parts = self._parts(self.slots[subject])
        else:
            raise fault(where, f"there is no slot {subject!r}{suggestion(subject, self.slots)}")
        self.used.add(subject)
        if variable := parts.get(part) or parts.get(_unit_key(part)):
            return variable
        known = ", ".join(f"${subject}.{each}".rstrip(".") for each in parts)
        raise fault(where, f"there is no ${name}; choose from {known}")

    def _parts(self, slot: Slot) -> dict[str, Variable]:
        if slot.kind is SlotKind.NUMBER:
            return _number_parts(slot)
        whole = Variable(Sort.TEXT, lambda inputs: inputs.argument(slot.name).value, slot.values)
        parts = {"": whole}
        if slot.kind is SlotKind.DESCRIPTION:
            keys = (*self.properties, "at", "words", "count")
            parts |= {key: _described(slot.name, key) for key in keys}
        if slot.refers:
            parts |= _pose_parts(lambda inputs: _pose(inputs.argument(slot.name)))
        if slot.values and _SIGNS.keys() >= set(slot.values):
            # "Turn around" names no side, and either will do.
            parts["sign"] = Variable(Sort.NUMBER, lambda inputs: _SIGNS.get(whole.get(inputs), 1))
        if slot.values and _YAWS.keys() >= set(slot.values):
            parts["yaw"] = Variable(
                Sort.NUMBER, lambda inputs: _YAWS[given(inputs, slot.name).value]
            )
        return parts


class StopScope(Scope):
    """The scope of a binding's `stop`, which has no variables."""

    def variable(self, name: str, where: str) -> Variable:
        raise fault(where, f"stop may be sent at any time, so it takes fixed values, not ${name}")


def given(inputs: Inputs, slot: str) -> Any:
    """Returns the `Argument` of a slot that must have a value."""
    if (argument := inputs.argument(slot)).value == NONE:
        raise LeftOut(f"no {slot} was given")
    return argument


def _unit_key(spelling: str) -> str:
    """Returns `foot` for `feet`, and `meter_per_second` for `meters_per_second`."""
    unit = numerals_of("en").unit(spelling.split("_")) or spelling.removesuffix("s")
    return unit.replace(" ", "_")


def _number_parts(slot: Slot) -> dict[str, Variable]:
    def measured_in(unit: str) -> Variable:
        def get(inputs: Inputs) -> float | None:
            return convert(Quantity(given(inputs, slot.name).number, slot.unit), unit)

        return Variable(Sort.NUMBER, get)

    dimension = UNITS[slot.unit].dimension if slot.unit in UNITS else None
    units = (name for name, unit in UNITS.items() if unit.dimension == dimension)
    return {"": measured_in(slot.unit)} | {u.replace(" ", "_"): measured_in(u) for u in units}


def _pose_parts(stamped: Callable[[Inputs], Any]) -> dict[str, Variable]:
    def coordinate(read: Callable[[Any], float]) -> Variable:
        return Variable(Sort.NUMBER, lambda inputs: read(stamped(inputs).pose))

    coordinates = {name: coordinate(read) for name, read in _COORDINATES.items()}
    return {"pose": Variable(Sort.POSE, stamped), **coordinates}


def _described(slot: str, key: str) -> Variable:
    def get(inputs: Inputs) -> Any:
        argument = inputs.argument(slot)
        said = next((each for each in argument.description if each.name == key), None)
        if key == "count":
            return said.number if said else 1
        if said is None:
            is_name = key == "words" and argument.value != NONE
            return argument.value.replace("_", " ") if is_name else ""
        if len(said.probabilities):
            return max(zip(said.probabilities, said.values, strict=True))[1]
        return " ".join(said.values) or f"{said.number:g}"

    return Variable(Sort.NUMBER if key == "count" else Sort.TEXT, get)


def _pose(argument: Any) -> Any:
    if not argument.has_pose:
        raise InputError("I do not know where that is")
    return argument.pose


def _robot(inputs: Inputs) -> Any:
    if (pose := inputs.robot()) is None:
        raise InputError("I do not know where I am")
    return pose
