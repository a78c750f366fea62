"""The values in a scene's JSON form, checked as they are read."""

import json
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import numpy as np

from pento_nlu.errors import InputError

PropertyValue = str | float | tuple[str, ...] | Mapping[str, float]

_LARGEST = 1e15  # squares and sums of anything smaller stay finite
_BLANK = (None, "")
_OBJECT_KEYS = frozenset({"id", "x", "y", "z", "properties"})


def read_name(value: object, what: str) -> str:
    """Reads an id or a slot's value. People write these as numbers too, and 7 is "7"."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, (str, int)) or not str(value).strip():
        raise InputError(f"{what} must be a string or a whole number, not {value!r:.40}")
    return str(value).strip()


def read_number(value: object, what: str) -> float:
    if type(value) is float and -_LARGEST < value < _LARGEST:
        return value  # a large board has thousands of these
    if isinstance(value, bool) or not isinstance(value, int | float | np.number):
        raise InputError(f"{what} must be a number, not {value!r:.40}")
    if not -_LARGEST < value < _LARGEST:
        raise InputError(f"{what} must be a finite number below {_LARGEST:g}, not {value!r:.40}")
    return value if isinstance(value, int) else float(value)


def read_properties(data: Mapping[str, Any]) -> dict[str, PropertyValue]:
    """Reads an object's `properties`, and any more that are written beside its id."""
    listed = data.get("properties") or {}
    if not isinstance(listed, Mapping):
        raise InputError("'properties' must be a JSON object")
    found: dict[str, PropertyValue] = {}
    for key, value in listed.items():
        found |= read_property(key, value)
    for key in [key for key in data if key not in _OBJECT_KEYS and data[key] not in _BLANK]:
        if isinstance(data[key], Mapping) and get_close_matches(str(key), ["properties"], 1, 0.6):
            if not listed:
                raise InputError(f"unknown key {key!r}; did you mean 'properties'?")
            continue
        # What cannot be a property, such as a nested record, is there for some other program.
        with suppress(InputError):
            found.setdefault(str(key).strip(), _property(key, data[key]))
    return found


def read_property(name: str, value: object) -> dict[str, PropertyValue]:
    """Reads one property, which is left out if it is blank."""
    return {} if value in _BLANK else {str(name).strip(): _property(name, value)}


def _property(name: str, value: object) -> PropertyValue:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, (dict, Mapping)):  # a dict is told much faster
        return _distribution(name, value)
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, (list, tuple)):
        return tuple(read_name(item, f"each item of {name}") for item in value)
    return read_number(value, name)


def _distribution(name: str, probabilities: Mapping[Any, Any]) -> dict[str, float]:
    distribution = {}
    for key, probability in probabilities.items():
        if type(probability) is not float:
            probability = read_number(probability, f"{name}[{key!r}]")
        if not 0 <= probability <= 1 + 1e-6:
            raise InputError(f"the probabilities of {name} must lie between 0 and 1")
        distribution[str(key).strip()] = probability
    return distribution
