"""Scenes and their objects, and their JSON form."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.files import Json, read_json
from pento_nlu.frame import NONE
from pento_nlu.limits import MAX_OBJECTS

PropertyValue = str | float | tuple[str, ...] | Mapping[str, float]
_LARGEST = 1e15  # squares and sums of anything smaller stay finite


@dataclass(frozen=True)
class SceneObject:
    """One thing. `x` grows to the speaker's right, `y` toward the speaker, `z` upward."""

    id: str
    x: float | None = None
    y: float | None = None
    z: float | None = None
    properties: Mapping[str, PropertyValue] = field(default_factory=dict)

    def distribution(self, name: str) -> Mapping[str, float]:
        """How probable each value of a property is. Empty if it is a number or not reported."""
        value = self.properties.get(name)
        if isinstance(value, str):
            return {value: 1.0}
        if isinstance(value, tuple):
            return dict.fromkeys(value, 1.0)
        return value if isinstance(value, Mapping) else {}

    def likeliest(self, name: str) -> str | None:
        """The most probable value of a property."""
        distribution = self.distribution(name)
        return max(sorted(distribution), key=distribution.__getitem__, default=None)


@dataclass(frozen=True)
class Scene:
    """The objects in view, and the one that was acted on last.

    `objects` is put into an order that depends on what they are and never on their ids, so that
    not even a tie is decided by a name or by the order of a message.
    """

    objects: tuple[SceneObject, ...] = ()
    width: float | None = None
    height: float | None = None
    selected: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "objects", _in_order(self.objects))
        if len(self.index) < len(self.objects):
            raise InputError(f"two objects have the id {Counter(self.ids).most_common(1)[0][0]!r}")
        if NONE in self.index:
            raise InputError(f"{NONE!r} cannot be an object's id: it stands for no object")
        if self.selected is not None and self.selected not in self.index:
            raise InputError(
                f"selected object {self.selected!r} is not in the scene"
                + suggestion(self.selected, self.ids)
            )

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(thing.id for thing in self.objects)

    @cached_property
    def index(self) -> Mapping[str, int]:
        """Each id's place in `objects`."""
        return {name: number for number, name in enumerate(self.ids)}

    @cached_property
    def positions(self) -> FloatArray:
        """One row of x, y and z an object. A missing x or y is NaN, a missing z is 0."""
        rows = [(thing.x, thing.y, thing.z or 0.0) for thing in self.objects]
        return np.array(rows, dtype=np.float64).reshape(-1, 3)

    def __getitem__(self, name: str) -> SceneObject:
        return self.objects[self.index[name]]

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Scene":
        """Check and read the JSON form."""
        if not isinstance(data, Mapping):
            raise InputError("a scene must be a JSON object with a list of 'objects'")
        objects = data.get("objects")
        if objects is None and data.keys() - {"objects", "width", "height", "selected"}:
            raise InputError(f"the scene has no 'objects', only {', '.join(map(repr, data))}")
        if not isinstance(objects, list | tuple | None):
            raise InputError("the scene's 'objects' must be a list")
        if objects and len(objects) > MAX_OBJECTS:
            raise InputError(f"the scene has {len(objects)} objects; the limit is {MAX_OBJECTS}")
        selected = data.get("selected")
        return cls(
            tuple(map(_object, objects or ())),
            _size(data, "width"),
            _size(data, "height"),
            None if selected in (None, "", NONE) else read_name(selected, "selected"),
        )

    def to_dict(self) -> Json:
        objects = [
            _present(id=thing.id, x=thing.x, y=thing.y, z=thing.z)
            | {"properties": {name: _plain(value) for name, value in thing.properties.items()}}
            for thing in self.objects
        ]
        size = _present(width=self.width, height=self.height)
        return size | {"selected": self.selected, "objects": objects}


def read_scene(path: Path) -> Scene:
    data = read_json(path)
    with located(path):
        return Scene.from_dict(data)


def read_name(value: object, what: str) -> str:
    """An id or a slot's value. People write these as numbers too, and 7 is the same as "7"."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
        raise InputError(f"{what} must be a string or a whole number, not {value!r:.40}")
    return str(value).strip()


def read_number(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float | np.number):
        raise InputError(f"{what} must be a number, not {value!r:.40}")
    if not -_LARGEST < value < _LARGEST:
        raise InputError(f"{what} must be a finite number below {_LARGEST:g}, not {value!r:.40}")
    return value if isinstance(value, int) else float(value)


def _object(data: object) -> SceneObject:
    if not isinstance(data, Mapping):
        raise InputError(f"an object must be a JSON object with an 'id', not {data!r:.40}")
    name = read_name(data.get("id"), "an object's id")
    with located(f"object {name!r}"):
        x, y, z = (None if data.get(k) is None else read_number(data[k], k) for k in "xyz")
        if (x is None) != (y is None):
            raise InputError("give both x and y, or neither")
        properties = data.get("properties") or {}
        if not isinstance(properties, Mapping):
            raise InputError("'properties' must be a JSON object")
        values = {key: _property(key, v) for key, v in properties.items() if v is not None}
    return SceneObject(name, x, y, z, values)


def _property(name: str, value: object) -> PropertyValue:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list | tuple):
        return tuple(read_name(item, f"each item of {name}") for item in value)
    if not isinstance(value, Mapping):
        return read_number(value, name)
    distribution = {str(key): read_number(p, f"{name}[{key!r}]") for key, p in value.items()}
    if not all(0 <= p <= 1 + 1e-6 for p in distribution.values()):
        raise InputError(f"the probabilities of {name} must lie between 0 and 1")
    return distribution


def _size(data: Mapping[str, Any], name: str) -> float | None:
    if data.get(name) is None:
        return None
    size = read_number(data[name], name)
    if size <= 0:
        raise InputError(f"{name} must be above 0, not {size}")
    return size


def _in_order(objects: tuple[SceneObject, ...]) -> tuple[SceneObject, ...]:
    def position(thing: SceneObject) -> tuple[float, ...]:
        return thing.y or 0.0, thing.x or 0.0, thing.z or 0.0

    if len(set(map(position, objects))) < len(objects):
        objects = tuple(sorted(objects, key=lambda o: json.dumps(o.properties, sort_keys=True)))
    return tuple(sorted(objects, key=position))


def _present(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def _plain(value: PropertyValue) -> object:
    return list(value) if isinstance(value, tuple) else value
