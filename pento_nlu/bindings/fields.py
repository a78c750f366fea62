"""A binding's `fields` as a function that makes the message."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pento_nlu.bindings import expressions
from pento_nlu.bindings.interfaces import ListType, field_type, list_type, message_type, name_of
from pento_nlu.bindings.variables import Inputs, LeftOut, Scope, Sort
from pento_nlu.domain.documents import fault, place_of
from pento_nlu.errors import InputError, located
from pento_nlu.messages.geometry import about_z

Maker = Callable[[Inputs], Any]

_INTEGER = re.compile(r"(u?)int(\d+)")
_STRING = re.compile(r"w?string(?:<(\d+)>)?")
_LARGEST_FLOAT32 = 3.4e38
_HEADER, _TIME = "std_msgs/Header", "builtin_interfaces/Time"
_DURATION, _QUATERNION = "builtin_interfaces/Duration", "geometry_msgs/Quaternion"
_FROM_POSE: dict[str, Callable[[Any, Any], Any]] = {  # each is given its class and a PoseStamped
    "geometry_msgs/PoseStamped": lambda kind, stamped: stamped,
    "geometry_msgs/Pose": lambda kind, stamped: stamped.pose,
    "geometry_msgs/Point": lambda kind, stamped: stamped.pose.position,
    "geometry_msgs/PointStamped": lambda kind, s: kind(header=s.header, point=s.pose.position),
    _QUATERNION: lambda kind, stamped: stamped.pose.orientation,
}


def message_maker(kind: Any, entry: Any, scope: Scope, where: str) -> Maker:
    """Compiles `entry`, which the file gives under the key `where` for the message type `kind`."""
    if isinstance(entry, str):
        return _from_scalar(kind, entry, scope)
    if isinstance(entry, list):
        raise fault(where, f"{where} takes the fields of a {name_of(kind)}, not a list")
    makers = {
        key: _maker(kind, field_type(kind, key, key), value, scope, key)
        for key, value in (entry or {}).items()
    }
    types = kind.get_fields_and_field_types()
    if types.get("header") == _HEADER and "header" not in makers:
        makers["header"] = message_maker(message_type(_HEADER), None, scope, where)
    if name_of(kind) == _HEADER and "stamp" not in makers:
        makers["stamp"] = _from_scalar(message_type(_TIME), "now", scope)

    def make(inputs: Inputs) -> Any:
        message = kind()
        for key, maker in makers.items():
            with suppress(LeftOut):
                setattr(message, key, maker(inputs))
        return message

    return make


def _maker(owner: Any, kind: str, entry: Any, scope: Scope, key: str) -> Maker:
    if entry is None:
        raise fault(key, f"give {key} a value, or leave it out")
    if several := list_type(kind):
        return _list_maker(owner, several, entry, scope, key)
    if inner := message_type(kind):
        return message_maker(inner, entry, scope, key)
    if not isinstance(entry, str):
        raise fault(key, f"{key} takes one {kind}, not several values")
    if kind == "boolean":
        return expressions.truth(entry, scope)
    if string := _STRING.fullmatch(kind):
        return _checked(expressions.text(entry, scope), _text_cast(string[1]), entry)
    return _checked(expressions.number(entry, scope, owner), _number_cast(kind), entry)


def _list_maker(owner: Any, kind: ListType, entry: Any, scope: Scope, key: str) -> Maker:
    items = entry if isinstance(entry, list) else [entry]
    if len(items) < kind.least or (kind.most is not None and len(items) > kind.most):
        bound = "" if kind.least else "at most "
        raise fault(key, f"{key} takes {bound}{kind.most} items, not {len(items)}")
    makers = [_maker(owner, kind.item, item, scope, key) for item in items]
    return lambda inputs: [maker(inputs) for maker in makers]


def _from_scalar(kind: Any, scalar: str, scope: Scope) -> Maker:
    name, variable = name_of(kind), expressions.sole_variable(scalar, scope)
    fields = list(kind.get_fields_and_field_types())
    if variable and variable.sort is Sort.POSE and name in _FROM_POSE:
        return lambda inputs: _FROM_POSE[name](kind, variable.get(inputs))
    if name == _TIME and scalar == "now":
        return lambda inputs: _clock_value(kind, inputs.nanoseconds)
    if name in (_TIME, _DURATION):
        seconds = expressions.number(scalar, scope)
        return _checked(seconds, lambda value: _clock_value(kind, round(value * 1e9)), scalar)
    if name == _QUATERNION:
        yaw = expressions.number(scalar, scope)
        return lambda inputs: kind(**dict(zip("xyzw", about_z(yaw(inputs)), strict=True)))
    if len(fields) == 1:
        return message_maker(kind, {fields[0]: scalar}, scope, scalar)
    wanted = "a slot's pose, as in $target.pose, or " * (name in _FROM_POSE)
    raise fault(scalar, f"a {name} takes {wanted}its fields ({', '.join(fields)}), not {scalar}")


def _checked(value: Maker, cast: Callable[[Any], Any], scalar: str) -> Maker:
    """Adds a cast to a maker. A constant that does not fit is refused now, and not when sent."""
    if expressions.is_constant(scalar):
        with located(place_of(scalar)):
            cast(value(Inputs(None)))
    return lambda inputs: cast(value(inputs))


def _text_cast(bound: str | None) -> Callable[[str], str]:
    def cast(text: str) -> str:
        if bound and len(text.encode()) > int(bound):
            raise InputError(f"that is longer than {bound} letters")
        return text

    return cast


def _number_cast(kind: str) -> Callable[[float], Any]:
    """Returns a checked cast, since rclpy sends the wrong class as 0 and wraps an overflow."""
    integer = _INTEGER.fullmatch("uint8" if kind == "octet" else kind)

    def cast(number: float) -> Any:
        if not integer:
            if kind == "float" and abs(number) > _LARGEST_FLOAT32:
                raise InputError(f"{number:g} is too large")
            return float(number)
        whole, span = round(number), 2 ** int(integer[2])
        low = 0 if integer[1] else -span // 2
        if abs(whole - number) > 1e-6 or not low <= whole < low + span:
            raise InputError(f"{number:g} is no whole number from {low} to {low + span - 1}")
        return bytes([whole]) if kind == "octet" else whole

    return cast


def _clock_value(kind: Any, nanoseconds: int) -> Any:
    seconds, rest = divmod(nanoseconds, 1_000_000_000)
    return kind(sec=_number_cast("int32")(seconds), nanosec=rest)
