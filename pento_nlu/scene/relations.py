"""Spatial relations between objects, in grades from the clearest case to the loosest.

"The piece above the cross" is the one right above it if there is one, and failing that any in its
column. Each function gives every object its best grade toward any of the landmarks.
"""

from enum import IntEnum
from functools import cached_property

import numpy as np

from pento_nlu.arrays import BoolArray, FloatArray, IntArray
from pento_nlu.scene.layout import Layout


class Grade(IntEnum):
    """How clearly a relation holds. The lower, the clearer."""

    DIRECT = 0
    CLEAR = 1
    FAIR = 2
    LOOSE = 3
    NOT = 4


MAX_PAIRS = 2_000_000
"""Past this many pairs of objects, a description is too vague to be worth working out."""

_DIRECTIONS = {
    "left_of": (0, -1),
    "right_of": (0, 1),
    "above": (1, -1),
    "below": (1, 1),
    "behind": (1, -1),
    "in_front_of": (1, 1),
}
_DIAGONALS = {
    "diagonal": (0, 0),
    "diagonal_above": (0, -1),
    "diagonal_below": (0, 1),
    "above_left": (-1, -1),
    "above_right": (1, -1),
    "below_left": (-1, 1),
    "below_right": (1, 1),
}
_STACKED = {"on": 1, "in": 1, "from": 1, "above": 1, "below": -1}
_BY_VIEW = frozenset({"left_of", "right_of", "behind", "in_front_of"})

HOLDING = frozenset({"on", "in", "from"})
"""The relations in which the landmark holds the object."""


def grades(layout: Layout, relation: str, objects: IntArray, landmarks: IntArray) -> IntArray:
    """Returns each object's grade in a relation such as `left_of`, `on` or `next_to`."""
    pairs = _Pairs(layout.from_robot if relation in _BY_VIEW else layout, objects, landmarks)
    tests: list[BoolArray] = []
    if relation in _STACKED and np.ptp(layout.z) > 0:
        tests = pairs.stacked(_STACKED[relation])
        if relation in HOLDING:
            is_flat = ~(layout.has_height[objects, None] | layout.has_height[landmarks])
            tests = [a | (b & is_flat) for a, b in zip(tests, pairs.covering(), strict=True)]
    elif relation == "on" and layout.in_grids:
        tests = pairs.toward(1, -1)[:1]  # without heights, "on top of" is meant as on a map
    elif relation in HOLDING:
        tests = pairs.covering()
    elif relation in _DIRECTIONS:
        tests = pairs.toward(*_DIRECTIONS[relation])
    elif relation in _DIAGONALS:
        tests = pairs.diagonal(*_DIAGONALS[relation])
    elif relation in ("same_row", "same_column"):
        tests = [pairs.is_level(int(relation == "same_row")) & pairs.together]
    elif relation in ("nearest", "farthest"):
        tests = [pairs.extreme(1 if relation == "nearest" else -1)]
    elif relation in ("next_to", "to"):
        tests = pairs.near()
    return _graded([test & pairs.distinct for test in tests], len(objects))


def grades_between(
    layout: Layout, objects: IntArray, firsts: IntArray, lasts: IntArray
) -> IntArray:
    """Returns each object's grade for lying between one of `firsts` and one of `lasts`."""
    starts, ends = np.repeat(firsts, len(lasts)), np.tile(lasts, len(firsts))
    line = layout.xy[ends] - layout.xy[starts]
    length = np.maximum(np.hypot(*line.T), 1e-12)
    dx, dy = (layout.xy[objects, None, axis] - layout.xy[starts, axis] for axis in (0, 1))
    along = (dx * line[:, 0] + dy * line[:, 1]) / length
    aside = abs(dx * line[:, 1] - dy * line[:, 0]) / length
    inside = (along > layout.tolerance) & (along < length - layout.tolerance)
    on_line = aside <= (layout.tolerance if layout.in_grids else 0.2 * length)
    tests = [on_line, on_line, aside <= 0.25 * length, aside <= 0.5 * length]
    return _graded([test & inside for test in tests], len(objects))


def at_offset(
    layout: Layout, relation: str, count: int, objects: IntArray, landmarks: IntArray
) -> IntArray:
    """Returns the objects `count` cells from a landmark or, without grids, `count` objects."""
    if relation not in _DIRECTIONS:
        return objects[:0]
    axis, way = _DIRECTIONS[relation]
    if layout.in_grids:
        pairs = _Pairs(layout, objects, landmarks)
        return objects[pairs.shifted(axis, way * count * layout.unit).any(axis=1)]
    for _ in range(min(count, len(layout.seen))):
        found = grades(layout, relation, layout.seen, landmarks)
        landmarks = layout.seen[found == Grade.DIRECT]
    return np.intersect1d(objects, landmarks)


def isolated(layout: Layout, objects: IntArray) -> IntArray:
    """Returns the objects that are alone in their grid, or else those with none near them."""
    if not len(objects):
        return objects
    if layout.in_grids:
        grid = layout.grid[objects]
        is_only = (layout.grid[layout.seen, None] == grid).sum(axis=0) == 1
        if is_only.any():
            return np.compress(is_only, objects)
    everything = np.union1d(layout.seen, objects)
    gaps = _Pairs(layout, everything, everything).closest()
    usual = layout.unit if layout.in_grids else np.median(gaps)
    return np.intersect1d(objects, everything[gaps > 1.5 * usual])


def _graded(tests: list[BoolArray], count: int) -> IntArray:
    found = np.full(count, int(Grade.NOT))
    for grade in reversed(range(len(tests))):
        found[tests[grade].any(axis=1)] = grade
    return found


class _Pairs:
    """Tests relations. Each test has a row for each object and a column for each landmark."""

    def __init__(self, layout: Layout, objects: IntArray, landmarks: IntArray) -> None:
        self._layout, self._objects, self._landmarks = layout, objects, landmarks
        self._offsets = self._from_landmarks(objects)
        self.distinct: BoolArray = objects[:, None] != landmarks
        self.together: BoolArray = layout.grid[objects, None] == layout.grid[landmarks]

    @cached_property
    def _distance(self) -> FloatArray:
        dx, dy = self._offsets
        distance: FloatArray = np.sqrt(dx * dx + dy * dy)
        return distance

    @cached_property
    def _all_offsets(self) -> tuple[FloatArray, FloatArray]:
        """The offsets of everything that could be in the way or closer, ours or not."""
        is_all = len(self._objects) == len(self._others)
        return self._offsets if is_all else self._from_landmarks(self._others)

    @cached_property
    def _others(self) -> IntArray:
        if len(self._layout.seen) == len(self._layout.xy):
            return self._layout.seen
        others: IntArray = np.union1d(self._layout.seen, self._objects)
        return others

    def near(self) -> list[BoolArray]:
        distance, unit = self._distance, self._layout.unit
        if self._layout.in_grids:
            beside, around = (self.together & (distance <= far * unit) for far in (1.1, 1.5))
            in_line = self.together & (self.is_level(0) | self.is_level(1))
            return [beside, beside, around, in_line & (distance <= 1.1 * self.closest())]
        closest = self.closest()
        in_reach = distance <= max(0.4 * self._layout.extent, unit)
        tests = [in_reach & (distance <= far * closest) for far in (1.25, 1.25, 1.75)]
        return [*tests, distance <= 1.25 * closest]

    def toward(self, axis: int, way: int) -> list[BoolArray]:
        along, aside = way * self._offsets[axis], abs(self._offsets[1 - axis])
        ahead = along > self._layout.tolerance
        in_line = ahead & self._is_in_line(along, aside) & self.together
        first = in_line & (along <= self._first_in_line(axis, way) + self._layout.tolerance)
        return [first, in_line, ahead & (aside <= along + 1e-9), ahead]

    def diagonal(self, right: int, down: int) -> list[BoolArray]:
        dx, dy = self._offsets
        tolerance = self._layout.tolerance
        slanted = (dx * right if right else abs(dx)) > tolerance
        slanted &= (dy * down if down else abs(dy)) > tolerance
        even = slanted & (abs(abs(dx) - abs(dy)) <= 2 * tolerance) & self.together
        return [even & (self._distance <= 1.5 * self._layout.unit), even, slanted]

    def stacked(self, way: int) -> list[BoolArray]:
        z = self._layout.z
        rise = way * (z[self._objects, None] - z[self._landmarks])
        over = (rise > 0) & (self._distance <= 2 * self._layout.tolerance)
        lowest = np.where(over, rise, np.inf).min(axis=0, initial=np.inf)
        return [over & (rise <= lowest), over, over, (rise > 0) & self.near()[Grade.FAIR]]

    def covering(self) -> list[BoolArray]:
        over = self._distance <= 2 * self._layout.tolerance
        return [over, over, over, self.near()[Grade.FAIR]]

    def extreme(self, way: int) -> BoolArray:
        distance = np.where(self.distinct, way * self._distance, np.inf)
        margin = self._layout.tolerance / 2
        is_extreme: BoolArray = distance <= distance.min(axis=0, initial=np.inf) + margin
        return is_extreme

    def shifted(self, axis: int, distance: float) -> BoolArray:
        is_there: BoolArray = abs(self._offsets[axis] - distance) <= self._layout.tolerance
        return is_there & self.is_level(1 - axis) & self.together

    def is_level(self, axis: int) -> BoolArray:
        is_level: BoolArray = abs(self._offsets[axis]) <= self._layout.tolerance
        return is_level

    def _is_in_line(self, along: FloatArray, aside: FloatArray) -> BoolArray:
        return aside <= (self._layout.tolerance if self._layout.in_grids else 0.45 * along)

    def _first_in_line(self, axis: int, way: int) -> FloatArray:
        """Returns how far from each landmark the first object in this direction lies."""
        offsets = self._all_offsets
        along, aside = way * offsets[axis], abs(offsets[1 - axis])
        in_line = (along > self._layout.tolerance) & self._is_in_line(along, aside)
        first: FloatArray = along.min(axis=0, where=in_line, initial=np.inf)
        return first

    def closest(self) -> FloatArray:
        """Returns how far each landmark is from its nearest neighbour."""
        dx, dy = self._all_offsets
        others = self._objects if len(self._objects) == len(self._others) else self._others
        squares = dx * dx + dy * dy
        squares[others[:, None] == self._landmarks] = np.inf
        gaps = np.sqrt(squares.min(axis=0, initial=np.inf))
        closest: FloatArray = np.maximum(gaps, self._layout.tolerance)
        return closest

    def _from_landmarks(self, objects: IntArray) -> tuple[FloatArray, FloatArray]:
        x, y = self._layout.xy.T
        return x[objects, None] - x[self._landmarks], y[objects, None] - y[self._landmarks]
