"""The fields of settings dataclasses as described, range-checked ROS parameters."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import Field, fields
from difflib import get_close_matches
from math import isfinite
from typing import Any

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor

from pento_nlu.errors import InputError
from pento_nlu.nodes import NODES, node_class
from pento_nlu.settings import check_setting

_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "a string"}
_ROS_OWN = ("qos_overrides.", "start_type_description_service")

LIKENESS = 0.8
"""How alike a misspelt name and the right one are at the least."""


def fields_of(settings: Sequence[Any]) -> dict[str, Field[Any]]:
    return {declared.name: declared for kind in settings for declared in fields(kind)}


def check_names(given: Iterable[str], own: Collection[str]) -> list[str]:
    """Refuse a misspelling of a node's `own` parameters; list the other names that no node has.

    Those may be meant for other packages, whose nodes share the parameter file.
    """
    unknown = [name for name in given if not name.startswith(_ROS_OWN) and not owner_of(name)]
    for name in unknown:
        if close := get_close_matches(name, [*own, "use_sim_time"], n=1, cutoff=LIKENESS):
            raise InputError(f"there is no parameter {name!r}; did you mean {close[0]!r}?")
    return unknown


def owner_of(name: str) -> str | None:
    """The first of the nodes that has this parameter, if any has."""
    for node in NODES:
        with suppress(ImportError, InputError):  # a node whose packages are missing cannot run
            if name in fields_of(node_class(node).SETTINGS):
                return node
    return None


def descriptor(declared: Field[Any]) -> ParameterDescriptor:
    # Typed dynamically, since people write `2` for 2.0 in YAML. `checked` is the type check.
    described = ParameterDescriptor(
        description=declared.metadata["description"], dynamic_typing=True
    )
    low, high = declared.metadata["range"]
    if choices := declared.metadata["choices"]:
        described.additional_constraints = f"one of {', '.join(choices)}"
    elif isfinite(low) and isfinite(high) and declared.type is float:
        limits = FloatingPointRange(from_value=float(low), to_value=float(high))
        described.floating_point_range = [limits]
    elif isfinite(low) and isfinite(high) and declared.type is int:
        described.integer_range = [IntegerRange(from_value=int(low), to_value=int(high))]
    return described


def checked(declared: Field[Any], value: Any) -> Any:
    """A parameter's value as the field's type, if it is within the field's range."""
    if declared.type in _KINDS:
        value = _cast(declared.name, declared.type, value)
    elif isinstance(value, str | int | float):
        raise InputError(f"{declared.name} must be a list, not {value!r}")
    else:
        kind = declared.type.__args__[0]  # type: ignore[union-attr]
        value = tuple(_cast(f"each item of {declared.name}", kind, item) for item in value or ())
    check_setting(declared, value)
    return value


def _cast(name: str, kind: Any, value: object) -> object:
    if type(value) is kind or (type(value) is int and kind in (float, str)):
        return kind(value)
    raise InputError(f"{name} must be {_KINDS[kind]}, not {value!r}")
