"""Settings are dataclass fields, described once for the library, the command line and ROS."""

from dataclasses import Field, field, fields
from math import inf
from typing import Any, TypeVar

from pento_nlu.errors import InputError, suggestion

Value = TypeVar("Value")


def setting(
    default: Value,
    description: str,
    minimum: float = -inf,
    maximum: float = inf,
    choices: tuple[str, ...] = (),
) -> Value:
    """Declares a field of type bool, int, float, str, or a tuple of floats or strings."""
    metadata = {"description": description, "range": (minimum, maximum), "choices": choices}
    return field(default=default, metadata=metadata)


def check_setting(declared: Field[Any], value: object) -> None:
    low, high = declared.metadata["range"]
    choices = declared.metadata["choices"]
    for item in value if isinstance(value, tuple) else (value,):
        if isinstance(item, int | float) and not low <= item <= high:
            raise InputError(f"{declared.name} must lie between {low:g} and {high:g}, not {item}")
        if choices and item not in choices:
            raise InputError(f"{declared.name} cannot be {item!r}{suggestion(str(item), choices)}")


def check_settings(settings: Any) -> None:
    """Refuses values outside their range or choices. Call it in `__post_init__`."""
    for declared in fields(settings):
        check_setting(declared, getattr(settings, declared.name))
