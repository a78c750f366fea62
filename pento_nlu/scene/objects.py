"""Scenes and their objects, and their JSON form."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np

from pento_nlu.arrays import BoolArray, FloatArray
from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.files import Json, read_json
from pento_nlu.frame import NONE
from pento_nlu.limits import MAX_OBJECTS
from pento_nlu.scene.places import Place
from pento_nlu.scene.pose import Anchor, Pose
from pento_nlu.scene.values import PropertyValue, read_name, read_number, read_properties

_SCENE_KEYS = frozenset({"objects", "width", "height", "selected", "robot"})


@dataclass(frozen=True)
class SceneObject:
    """One thing. `x` grows to the speaker's right, `y` toward the speaker, `z` upward."""

    id: str
    x: float | None = None
    y: float | None = None
    z: float | None = None
    properties: Mapping[str, PropertyValue] = field(default_factory=dict)
    is_place: bool = False
    """Whether it is known from the map and was not seen. It is then meant only if it is named."""

    def distribution(self, name: str) -> Mapping[str, float]:
        """Returns how probable each value of a property is. A number has no values."""
        value = self.properties.get(name)
        if isinstance(value, str):
            return {value: 1.0}
        if isinstance(value, tuple):
            return dict.fromkeys(value, 1.0)
        return value if isinstance(value, Mapping) else {}

    def likeliest(self, name: str) -> str | None:
        """Returns the most probable value of a property."""
        if isinstance(value := self.properties.get(name), str):
            return value
        distribution = self.distribution(name)
        return max(sorted(distribution), key=distribution.__getitem__, default=None)

    def number(self, name: str) -> float | None:
        """Returns the value of a property that is a number, even if it was reported as text."""
        value = self.properties.get(name)
        try:
            number = value if isinstance(value, int | float) else float(self.likeliest(name) or "")
        except ValueError:
            return None
        return number if isfinite(number) else None


@dataclass(frozen=True)
class Scene:
    """The objects in view, the one that was acted on last, and where the robot stands.

    `objects` is put into an order that depends on what they are and never on their ids, so that
    not even a tie is decided by a name or by the order of a message.
    """

    objects: tuple[SceneObject, ...] = ()
    width: float | None = None
    height: float | None = None
    selected: str | None = None
    robot: Pose | None = None
    places: tuple[Place, ...] = ()
    """Set by `with_places`. They belong to the domain, so the JSON form leaves them out."""
    anchor: Anchor | None = field(default=Anchor(), compare=False)
    """None if the scene is in another frame than the map, so that places have no position in it."""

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

    @cached_property
    def is_place(self) -> BoolArray:
        """For each object, whether it is only known from the map."""
        return np.array([thing.is_place for thing in self.objects], dtype=bool)

    def __getitem__(self, name: str) -> SceneObject:
        return self.objects[self.index[name]]

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Scene":
        """Checks and reads the JSON form."""
        if not isinstance(data, Mapping):
            raise InputError("a scene must be a JSON object with a list of 'objects'")
        objects = data.get("objects")
        if objects is None and data.keys() - _SCENE_KEYS:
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
            None if data.get("robot") is None else Pose.from_dict(data["robot"]),
        )

    def to_dict(self) -> Json:
        objects = [
            _present(id=thing.id, x=thing.x, y=thing.y, z=thing.z)
            | {"properties": {name: _plain(value) for name, value in thing.properties.items()}}
            for thing in self.objects
            if not thing.is_place
        ]
        selected = None if self.selected and self[self.selected].is_place else self.selected
        robot = self.robot._asdict() if self.robot else None
        known = _present(width=self.width, height=self.height, robot=robot)
        return known | {"selected": selected, "objects": objects}


def read_scene(path: Path) -> Scene:
    data = read_json(path)
    with located(path):
        return Scene.from_dict(data)


def _object(data: object) -> SceneObject:
    if not isinstance(data, Mapping):
        raise InputError(f"an object must be a JSON object with an 'id', not {data!r:.40}")
    name = read_name(data.get("id"), "an object's id")
    with located(f"object {name!r}"):
        x, y, z = (None if data.get(k) is None else read_number(data[k], k) for k in "xyz")
        if (x is None) != (y is None):
            raise InputError("give both x and y, or neither")
        return SceneObject(name, x, y, z, read_properties(data))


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
