"""Reads and checks the `ros` entries of a domain, and chooses among those of one action."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pento_nlu.bindings import expressions, results
from pento_nlu.bindings.fields import Maker, message_maker
from pento_nlu.bindings.interfaces import interface, name_of
from pento_nlu.bindings.variables import Inputs, Scope, StopScope
from pento_nlu.domain import Action, Domain, Slot
from pento_nlu.domain.documents import fault
from pento_nlu.domain.slots import listed, read_decimal, read_value
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import Json
from pento_nlu.frame import NONE, Command, Value
from pento_nlu.tags import Tag

_ROS_NAME = re.compile(r"/?[A-Za-z_][A-Za-z0-9_]*(/[A-Za-z_][A-Za-z0-9_]*)*")
_LONGEST_NAME = 200
_FASTEST = 50  # messages a second
_VELOCITIES = ("geometry_msgs/Twist", "geometry_msgs/TwistStamped")


class Kind(Tag):
    """The three ways to ask something of another node."""

    TOPIC = "topic"
    SERVICE = "service"
    ACTION = "action"


_FOLDERS = {Kind.TOPIC: "msg", Kind.SERVICE: "srv", Kind.ACTION: "action"}
_KEYS = {
    Kind.TOPIC: ("type", "fields", "when", "stop", "rate", "seconds"),
    Kind.SERVICE: ("type", "fields", "when", "stop", "answer", "reason"),
    Kind.ACTION: ("type", "fields", "when", "answer", "reason"),
}


class Channel(NamedTuple):
    """A topic, a service or an action, with the class of its type."""

    kind: Kind
    name: str
    type: Any


@dataclass(frozen=True, eq=False)
class Binding:
    """One `ros` entry, checked and ready to make its messages."""

    channel: Channel
    when: Mapping[str, Sequence[Value]]
    """The values that each of these slots must have for this binding to apply."""
    message: Maker
    """Makes the message, the request or the goal."""
    stop: Maker | None
    """Makes the message or request that undoes it when the robot is halted."""
    rate: float
    """Messages a second, or 0 for a single one."""
    seconds: Callable[[Inputs], float] | None
    """For how long it lasts, if its end is not left to the other node."""
    goes_on: bool
    """Whether the command is still running after its message has been sent."""
    answer: results.Wording
    reason: results.Wording
    used: frozenset[str]
    """The slots that have a bearing on what is sent, and `robot` if its pose has."""


def read_bindings(domain: Domain) -> dict[str, tuple[Binding, ...]]:
    """Returns the bindings of each action that has any."""
    found = {name: _alternatives(a, domain) for name, a in domain.actions.items() if a.ros}
    types: dict[tuple[Kind, str], Any] = {}
    for kind, name, given in (each.channel for several in found.values() for each in several):
        if types.setdefault((kind, name), given) is not given:
            other = name_of(types[kind, name])
            raise fault(name, f"the {kind} {name} has the type {other} in another binding")
    return found


def choose(bindings: Sequence[Binding], command: Command) -> Binding:
    """Returns the first binding whose `when` fits the command."""
    for binding in bindings:
        if all(command.get(slot) in values for slot, values in binding.when.items()):
            return binding
    raise InputError("I have no way to do that")


def _alternatives(action: Action, domain: Domain) -> tuple[Binding, ...]:
    entries = action.ros if isinstance(action.ros, list) else [action.ros]
    bindings: list[Binding] = []
    for entry in entries:
        if not (entry and isinstance(entry, dict)):
            where = entry if isinstance(entry, str) else action.name
            raise fault(where, "a binding is a mapping, such as {topic: NAME, type: TYPE}")
        first = next(iter(entry))
        if not action.is_primitive:
            raise fault(first, f"{action.name!r} is sent as its steps; bind those instead")
        if bindings and not bindings[-1].when:
            raise fault(first, "this binding is never used, since the one before it has no `when`")
        bindings.append(_binding(entry, action, domain))
    return tuple(bindings)


def _binding(entry: Json, action: Action, domain: Domain) -> Binding:
    channel = _channel(entry)
    kind, name, given = channel
    sent, result = (given, None) if kind is Kind.TOPIC else _halves(channel)
    slots = {slot.name: slot for slot in action.slots}
    when = _conditions(entry, slots)
    for key in (key for key in when if slots[key].values):
        slots[key] = replace(slots[key], values=tuple(str(v) for v in when[key] if v != NONE))
    scope = Scope(slots, domain.properties, set(when))
    message = message_maker(sent, entry.get("fields"), scope, _key(entry, "fields"))
    stop = None
    if "stop" in entry:
        stop = message_maker(sent, entry["stop"], StopScope({}, ()), _key(entry, "stop"))
    elif name_of(sent) in _VELOCITIES:  # many bases keep the last velocity that they were sent
        stop = message_maker(sent, None, scope, name)
    rate = read_decimal(_scalar(entry, "rate")) if "rate" in entry else 0
    if "rate" in entry and not 0 < rate <= _FASTEST:
        raise fault(entry["rate"], f"rate is messages a second, above 0 and up to {_FASTEST}")
    seconds = expressions.number(_scalar(entry, "seconds"), scope) if "seconds" in entry else None
    goes_on = bool(rate or seconds or (action.ongoing and "stop" in entry))
    answer, reason = (
        results.wording(_scalar(entry, key), result) if key in entry else usual
        for key, usual in (("answer", results.usual_answer), ("reason", results.usual_reason))
    )
    used = frozenset(scope.used)
    return Binding(channel, when, message, stop, rate, seconds, goes_on, answer, reason, used)


def _channel(entry: Json) -> Channel:
    kinds = [kind for kind in Kind if kind.value in entry]
    known = {*(kinds or Kind), *(key for kind in kinds or Kind for key in _KEYS[kind])}
    if odd := next((key for key in entry if key not in known), None):
        raise fault(odd, f"this binding takes no {odd!r}{suggestion(odd, map(str, known))}")
    if len(kinds) != 1:
        raise fault(next(iter(entry)), "a binding names one topic, one service or one action")
    name = _scalar(entry, kinds[0].value)
    if len(name) > _LONGEST_NAME or not _ROS_NAME.fullmatch(name):
        raise fault(name, f"{name!r:.60} is no ROS name; write it like cmd_vel or /arm/home")
    folder = _FOLDERS[kinds[0]]
    if "type" not in entry:
        raise fault(name, f"give {name} its type, as in type: PACKAGE/{folder}/NAME")
    return Channel(kinds[0], name, interface(_scalar(entry, "type"), folder))


def _halves(channel: Channel) -> tuple[Any, Any]:
    """Returns the classes of what is sent, and of what comes back."""
    if channel.kind is Kind.SERVICE:
        return channel.type.Request, channel.type.Response
    return channel.type.Goal, channel.type.Result


def _conditions(entry: Json, slots: Mapping[str, Slot]) -> dict[str, list[Value]]:
    section = entry.get("when") or {}
    if not isinstance(section, dict):
        raise fault(_key(entry, "when"), "write when as {slot: value} or {slot: [value, value]}")
    conditions = {}
    for key, values in section.items():
        if key not in slots:
            raise fault(key, f"there is no slot {key!r}{suggestion(key, slots)}")
        words = listed(values)
        if not words or isinstance(values, dict) or not all(isinstance(w, str) for w in words):
            raise fault(key, f"give {key!r} a value, or a list of them")
        conditions[str(key)] = [read_value(slots[key], word) for word in words]
    return conditions


def _key(entry: Json, name: str) -> str:
    """Returns a key as it stands in the file, where it knows its line."""
    return next((key for key in entry if key == name), name)


def _scalar(entry: Json, name: str) -> str:
    if not isinstance(value := entry[name], str):
        raise fault(_key(entry, name), f"give {name} one value")
    return value
