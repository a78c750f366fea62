"""What a scene makes true, for the predicates that templates can use."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, product

import numpy as np

from pento_nlu.arrays import BoolArray, FloatArray, IntArray
from pento_nlu.frame import ACTION, NONE
from pento_nlu.grounding.slots import ABSENT, FrameSlot
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Evidence, Grades, Key, Relation
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.scene.features import Features, Geometry
from pento_nlu.words.tokens import fold

SCENE_PREDICATES = {
    "Object": 1,
    "Referent": 1,
    "Selected": 1,
    "Property": 2,
    "Position": 2,
    "Region": 2,
    "Side": 2,
    "Amid": 1,
    "Status": 2,
    "Near": 2,
    "Relation": 3,
    "Allows": 3,
}

Scales = Mapping[str, Sequence[float]]
"""For each numeric property, the typical values that its numbers are shared between."""

_KNOTS = 8
_FAINT = 0.02  # a probability below this is not worth an atom
_NOWHERE = 0.6  # how well any side fits a phrase that refers to no object
_MOST_GRADED = 200  # values of properties; with more, nearly all of an array would be zeros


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
    """Works out the predicates that are used. `Side` is the property `_side`, and so on."""

    def __init__(self, resolver: Resolver, scales: Scales, slots: Mapping[str, FrameSlot]) -> None:
        self._slots = slots
        self._scene, self._finder = resolver.scene, resolver.finder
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
        rows: dict[str, int] = {NONE: 0}
        entries = [(0, len(self._scene.objects), 1.0)]
        for column, thing in enumerate(self._scene.objects):
            for name, value in thing.properties.items():
                if isinstance(value, str):
                    shares: Mapping[str, float] = {value: 1.0}
                elif isinstance(value, int | float):
                    shares = _shares(value, self._scales.get(name, ()))
                else:
                    shares = thing.distribution(name)
                for label, share in shares.items():
                    if share > _FAINT:
                        entries.append(
                            (rows.setdefault(_look(name, label), len(rows)), column, share)
                        )
        subjects, names = [*self._subjects, (NONE,)], list(rows)
        if len(names) > _MOST_GRADED:  # each object has a name of its own, say
            return {(*subjects[column], names[row]): share for row, column, share in entries}
        matrix = np.zeros((len(names), len(subjects)))
        at_rows, at_columns, values = zip(*entries, strict=True)
        matrix[at_rows, at_columns] = values
        return Grades(subjects, names, matrix)

    @property
    def _position(self) -> Relation:
        return _graded(self._subjects, self._geometry.places())

    @property
    def _side(self) -> Relation:
        sides = ((name, np.append(fit, _NOWHERE)) for name, fit in self._geometry.sides())
        return _graded([*self._subjects, (NONE,)], sides)

    @property
    def _region(self) -> Relation:
        geometry = self._geometry
        return _graded(self._subjects, chain(geometry.regions(), geometry.extremes(self._kinds)))

    @property
    def _amid(self) -> Relation:
        """How far the directions from an object's close neighbours cancel each other out."""
        ones, _, relations = self._neighbours
        count = len(self._subjects)
        if not relations:
            return {}
        weights = relations["touching"] + relations["close"]
        x, y = (
            np.bincount(ones, weights * (relations[one] - relations[other]), count)
            for one, other in (("right", "left"), ("bottom", "top"))
        )
        total = np.bincount(ones, weights, count)
        grades = (total - np.hypot(x, y)) / np.maximum(total, 1)
        return {**dict(zip(self._subjects, grades.tolist(), strict=True)), (NONE,): _NOWHERE}

    @property
    def _status(self) -> Relation:
        alone = np.bincount(self._kinds)[self._kinds] == 1
        selected = np.array([name == self._scene.selected for name in self._scene.ids], bool)
        states = {"covered": self._covered, "unique": alone, "selected": selected}
        return _graded(self._subjects, iter(states.items()))

    @property
    def _near(self) -> Relation:
        return dict.fromkeys(self._relation.subjects, 1.0)

    @cached_property
    def _relation(self) -> Grades:
        ids = self._scene.ids
        ones, others, relations = self._neighbours
        names = np.array(ids, dtype=object)
        same = list(zip(ids, ids, strict=True))
        lone = [*product((*ids, NONE, ABSENT), (NONE, ABSENT))]
        near = _graded(list(zip(names[ones], names[others], strict=True)), iter(relations.items()))
        matrix = np.zeros((2 + len(near.names), len(same) + len(lone) + len(ones)))
        matrix[0, : len(same)] = matrix[1, len(same) : len(same) + len(lone)] = 1
        matrix[2:, len(same) + len(lone) :] = near.matrix
        return Grades([*same, *lone, *near.subjects], ["same", NONE, *near.names], matrix)

    @cached_property
    def _subjects(self) -> list[Key]:
        return [(name,) for name in self._scene.ids]

    @cached_property
    def _geometry(self) -> Geometry:
        return Geometry(self._finder.layout)

    @cached_property
    def _neighbours(self) -> tuple[IntArray, IntArray, Mapping[str, FloatArray | BoolArray]]:
        ones, others, relations = self._geometry.neighbours()
        return ones, others, dict(relations)

    @cached_property
    def _covered(self) -> BoolArray:
        return self._geometry.covered()

    @cached_property
    def _kinds(self) -> IntArray:
        """A number for each object, the same for those that look alike."""
        numbers: dict[object, int] = {}
        looks = (
            (covered, *(_likeliest(thing, name) for name in sorted(thing.properties)))
            for thing, covered in zip(self._scene.objects, self._covered.tolist(), strict=True)
        )
        return np.array([numbers.setdefault(look, len(numbers)) for look in looks], dtype=np.intp)


@lru_cache(4096)
def _look(name: str, value: str) -> str:
    return f"{name}={fold(value)}"


def _likeliest(thing: SceneObject, name: str) -> str | None:
    value = thing.properties[name]
    return value if isinstance(value, str) else thing.likeliest(name)


def _shares(number: float, knots: Sequence[float]) -> Mapping[str, float]:
    """Shares a number between the two typical values around it."""
    place = bisect(knots, number)
    if not 0 < place < len(knots):
        return {f"{knot:g}": 1.0 for knot in (knots[-1:] if place else knots[:1])}
    low, high = knots[place - 1 : place + 1]
    upper = (number - low) / (high - low)
    return {f"{low:g}": 1 - upper, f"{high:g}": upper}


def _graded(subjects: Sequence[Key], features: Features) -> Grades:
    named = dict(features)
    matrix = np.array(list(named.values()), dtype=np.float64).reshape(len(named), len(subjects))
    return Grades(subjects, list(named), np.where(matrix > _FAINT, matrix, 0))
