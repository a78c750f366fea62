"""What a scene makes true, for the predicates that templates can use."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from pento_nlu.arrays import BoolArray, IntArray
from pento_nlu.frame import ACTION, NONE
from pento_nlu.grounding.slots import ABSENT, FrameSlot
from pento_nlu.mln import Evidence, Key, Relation
from pento_nlu.scene import Scene
from pento_nlu.scene.features import Features, Geometry
from pento_nlu.scene.layout import Layout
from pento_nlu.words.tokens import fold

SCENE_PREDICATES = {
    "Object": 1,
    "Referent": 1,
    "Selected": 1,
    "Property": 2,
    "Position": 2,
    "Region": 2,
    "Side": 2,
    "Status": 2,
    "Near": 2,
    "Relation": 3,
    "Allows": 3,
}

Scales = Mapping[str, Sequence[float]]
"""For each numeric property, the typical values that its numbers are shared between."""

_KNOTS = 8
_FAINT = 0.02  # a probability below this is not worth an atom


def fit_scales(scenes: Iterable[Scene]) -> Scales:
    numbers = defaultdict(list)
    for thing in (thing for scene in scenes for thing in scene.objects):
        for name, value in thing.properties.items():
            if isinstance(value, int | float):
                numbers[name].append(value)
    scales = {}
    for name, found in sorted(numbers.items()):
        knots = np.unique(found)
        if len(knots) > 1.5 * _KNOTS:
            knots = np.quantile(found, np.linspace(0.02, 0.98, _KNOTS))
        scales[name] = sorted({float(f"{knot:.6g}") for knot in knots})
    return scales


class SceneEvidence:
    """Each predicate is the property of the same name, and is worked out only if it is used."""

    def __init__(self, scene: Scene, scales: Scales, slots: Mapping[str, FrameSlot]) -> None:
        self._slots = slots
        self._scene = scene
        self._scales = scales

    def of(self, predicates: Collection[str]) -> Evidence:
        return {p: getattr(self, f"_{p.lower()}") for p in SCENE_PREDICATES if p in predicates}

    @property
    def _object(self) -> Relation:
        return {(name,): 1.0 for name in self._scene.ids}

    @property
    def _referent(self) -> Relation:
        return {**self._object, (NONE,): 1.0}

    @property
    def _selected(self) -> Relation:
        return {} if self._scene.selected is None else {(self._scene.selected,): 1.0}

    @property
    def _allows(self) -> Relation:
        actions = self._slots[ACTION].values if ACTION in self._slots else ()
        return {
            (slot.name, action, value): 1.0
            for slot in self._slots.values()
            for value in slot.values_in(self._scene)
            for action in (actions if value in (NONE, ABSENT) else slot.actions)
        }

    @property
    def _property(self) -> Relation:
        atoms: dict[Key, float] = {(NONE, NONE): 1.0}
        for thing in self._scene.objects:
            for name, value in thing.properties.items():
                if isinstance(value, int | float):
                    shares = _shares(value, self._scales.get(name, ()))
                else:
                    shares = thing.distribution(name)
                for label, share in shares.items():
                    if share > _FAINT:
                        atoms[thing.id, f"{name}={fold(label)}"] = share
        return atoms

    @property
    def _position(self) -> Relation:
        return self._by_object(self._geometry.places())

    @property
    def _side(self) -> Relation:
        sides = list(self._geometry.sides())
        return self._by_object(iter(sides)) | {(NONE, name): 0.6 for name, _ in sides}

    @property
    def _region(self) -> Relation:
        alike = self._by_object(self._geometry.extremes(self._kinds))
        return self._by_object(self._geometry.regions()) | alike

    @property
    def _status(self) -> Relation:
        alone = np.bincount(self._kinds)[self._kinds] == 1
        atoms = self._by_object(iter([("covered", self._covered), ("unique", alone)]))
        return atoms | {(name, "selected"): 1.0 for (name,) in self._selected}

    @property
    def _near(self) -> Relation:
        return {key[:2]: 1.0 for key in self._relation}

    @cached_property
    def _relation(self) -> Relation:
        ids = self._scene.ids
        atoms: dict[Key, float] = {(name, name, "same"): 1.0 for name in ids}
        atoms |= {(name, NONE, NONE): 1.0 for name in (*ids, NONE, ABSENT)}
        atoms |= {(name, ABSENT, NONE): 1.0 for name in (*ids, NONE, ABSENT)}
        ones, others, features = self._geometry.neighbours()
        pairs = [(ids[p], ids[q]) for p, q in zip(ones.tolist(), others.tolist(), strict=True)]
        return atoms | _atoms(pairs, features)

    @cached_property
    def _geometry(self) -> Geometry:
        return Geometry(Layout(self._scene, {}))

    @cached_property
    def _covered(self) -> BoolArray:
        return self._geometry.covered()

    @cached_property
    def _kinds(self) -> IntArray:
        """A number for each object, the same for those that look alike."""
        numbers: dict[object, int] = {}
        looks = (
            (covered, *(thing.likeliest(name) for name in sorted(thing.properties)))
            for thing, covered in zip(self._scene.objects, self._covered.tolist(), strict=True)
        )
        return np.array([numbers.setdefault(look, len(numbers)) for look in looks], dtype=np.intp)

    def _by_object(self, features: Features) -> dict[Key, float]:
        return _atoms([(name,) for name in self._scene.ids], features)


def _shares(number: float, knots: Sequence[float]) -> Mapping[str, float]:
    """A number is shared between the two typical values around it."""
    place = bisect(knots, number)
    if not 0 < place < len(knots):
        return {f"{knot:g}": 1.0 for knot in (knots[-1:] if place else knots[:1])}
    low, high = knots[place - 1 : place + 1]
    upper = (number - low) / (high - low)
    return {f"{low:g}": 1 - upper, f"{high:g}": upper}


def _atoms(subjects: Sequence[Key], features: Features) -> dict[Key, float]:
    named = dict(features)
    if not named:
        return {}
    names = [(name,) for name in named]
    matrix = np.array(list(named.values()), dtype=np.float64)
    rows, columns = (matrix > _FAINT).nonzero()
    found = zip(rows.tolist(), columns.tolist(), matrix[rows, columns].tolist(), strict=True)
    return {subjects[column] + names[row]: value for row, column, value in found}
