"""Where a scene's objects lie: rows, corners, sides and order. Sets of objects are index arrays."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property

import numpy as np

from pento_nlu.arrays import BoolArray, FloatArray, IntArray
from pento_nlu.scene.grids import Grid, cell_of
from pento_nlu.scene.objects import Scene

SIDES = {"left": (0, -1), "right": (0, 1), "top": (1, -1), "bottom": (1, 1)}
"""Each side's axis, and which way along it."""

_AXES = {"column": 0, "row": 1}
_OUTER = 1 / 6  # how far from the middle the outer thirds of a scene begin


class Layout:
    """Answers where objects lie. One in a grid lies at its cell, and is judged within that grid.

    Places have their rows in every array, but only what was seen sets the extent and the scale.
    """

    def __init__(self, scene: Scene, grids: Mapping[str, Grid]) -> None:
        count = len(scene.objects)
        self.xy: FloatArray = scene.positions[:, :2].copy()
        self.z: FloatArray = scene.positions[:, 2]
        self.robot = scene.robot
        self.seen: IntArray = np.flatnonzero(~scene.is_place)
        """The objects that are not places."""
        self.grid_names = list(grids)
        self.grid: IntArray = np.full(count, -1)
        self._scene = scene
        self._cell = np.full((count, 2), np.nan)
        self._cells = np.full((count, 2), np.nan)
        centres = self._read_cells(scene, grids)
        self.in_grids = bool(len(self.seen) and (self.grid[self.seen] >= 0).all())
        if self.in_grids:
            self.xy = centres
        self.has_position: BoolArray = np.isfinite(self.xy[:, 0])
        points = self.xy[self.seen if len(self.seen) else self.has_position]
        self.is_known = bool(len(points) and np.isfinite(points).all())
        """Whether everything that was seen has a position."""
        points = points[np.isfinite(points[:, 0])]
        points = points if len(points) else np.zeros((1, 2))
        low, size = _bounds(points, scene)
        spread = _bounds(np.vstack([points, self.robot[:2]]), scene)[1] if self.robot else size
        self.extent = float(np.hypot(*spread))
        self.unit = self.extent / (1 + 2 * len(points) ** 0.5)
        """About the distance between neighbours."""
        if self.in_grids:
            self.unit = min(grid.cell for grid in grids.values())
        self.tolerance = self.unit / 4
        """Positions that differ by less look the same."""
        self.fractions: FloatArray = (self.xy - low) / size
        """How far across and how far down each object lies, from 0 to 1."""
        self._overall = self.fractions - 0.5
        self._local = np.where(
            self.grid[:, None] >= 0, (self._cell + 0.5) / self._cells - 0.5, self._overall
        )

    @cached_property
    def from_robot(self) -> "Layout":
        """The layout as the robot sees it: it stands at the origin, and faces smaller y.

        It is this layout itself where the robot's pose is unknown, or grids fix left and right.
        """
        if self.robot is None or self.in_grids:
            return self
        turned = copy(self)
        turned.xy, turned.robot = self.robot.view(self.xy), None
        turned._overall = turned._local = turned.xy / self.extent
        return turned

    @cached_property
    def has_height(self) -> BoolArray:
        return np.array([thing.z is not None for thing in self._scene.objects], dtype=bool)

    def locates(self, *sets: IntArray) -> bool:
        """Tells whether the positions are known that a spatial word about these objects needs."""
        return self.is_known and (
            len(self.seen) == len(self.xy) or all(self.has_position[s].all() for s in sets)
        )

    def in_grid(self, objects: IntArray, name: str) -> IntArray:
        number = self.grid_names.index(name) if name in self.grid_names else -2
        return np.compress(self.grid[objects] == number, objects)

    def at_border(self, objects: IntArray, axes: int) -> IntArray:
        """Returns the objects at an edge, if `axes` is 1, or in a corner, if it is 2."""
        cell, last = self._cell[objects], self._cells[objects] - 1
        free = self.grid[objects, None] < 0
        outer = (cell == 0) | (cell == last) | (free & (abs(self._local[objects]) > _OUTER))
        return np.compress(outer.sum(axis=1) >= axes, objects)

    def in_line(self, objects: IntArray, line: str, number: int, start: str) -> IntArray:
        """Returns the objects in a row or column, counted from 1 and from the side `start`."""
        axis = _AXES[line]
        if start == "middle":
            return objects[self._is_central(objects)[:, axis]]
        own_axis, way = SIDES.get(start, (axis, -1))
        if own_axis != axis:
            return objects[:0]
        if not self.in_grids:
            return np.intersect1d(objects, self.ranked(self.seen, number, axis, way))
        if number < 0:
            number, way = -number, -way
        cell = self._cell[objects, axis]
        counted = cell if way < 0 else self._cells[objects, axis] - 1 - cell
        return np.compress(counted == number - 1, objects)

    def on_sides(self, objects: IntArray, sides: Sequence[str], fixed: set[int]) -> IntArray:
        """Returns the objects on all these sides. "Middle" is about the axes left open."""
        is_there = np.ones(len(objects), dtype=bool)
        for axis, way in (SIDES[side] for side in sides if side in SIDES):
            in_grid = way * self._local[objects, axis] > 1e-9
            # All of a lower grid is "at the bottom", but left and right are within a grid.
            is_there &= in_grid | (way * self._overall[objects, axis] > (0.05 if axis else 0.5))
        if "middle" in sides:
            is_there &= self._is_central(objects)[:, _open_axes(sides, fixed)].all(axis=1)
        return objects[is_there]

    def outermost(self, objects: IntArray, sides: Sequence[str], fixed: set[int]) -> IntArray:
        """Returns the objects that lie farthest toward these sides."""
        score = np.zeros(len(objects))
        for axis, way in (SIDES[side] for side in sides if side in SIDES):
            score += way * self.xy[objects, axis]
        if "middle" in sides and len(objects):
            axes = _open_axes(sides, fixed)
            score -= abs(self._local[objects][:, axes]).sum(axis=1) * self.extent
        return np.compress(score >= score.max(initial=-np.inf) - self.tolerance, objects)

    def median(self, objects: IntArray) -> IntArray:
        """Returns the middle one of an odd number that lie in a line, or none."""
        if len(objects) < 3 or len(objects) % 2 == 0:
            return objects[:0]
        axis = int(np.ptp(self.xy[objects], axis=0).argmax())
        return self.ranked(objects, len(objects) // 2 + 1, axis, -1)

    def ranked(self, objects: IntArray, number: int, axis: int, way: int) -> IntArray:
        """Returns the first, second, ... from one side, or from the other if negative."""
        return ranked(objects, -way * self.xy[objects, axis], number, self.tolerance)

    def _is_central(self, objects: IntArray) -> BoolArray:
        band = np.where(self.grid[objects, None] >= 0, 0.51 / self._cells[objects], _OUTER)
        is_central: BoolArray = abs(self._local[objects]) <= band
        return is_central

    def _read_cells(self, scene: Scene, grids: Mapping[str, Grid]) -> FloatArray:
        centres = np.full_like(self.xy, np.nan)
        for index, thing in enumerate(scene.objects if grids else ()):
            name, column, row = cell_of(thing) or ("", 0, 0)
            grid = grids.get(name)
            if grid and 0 <= column < grid.columns and 0 <= row < grid.rows:
                centre = grid.cells[row * grid.columns + column]
                self.grid[index] = self.grid_names.index(name)
                self._cell[index], self._cells[index] = (column, row), (grid.columns, grid.rows)
                centres[index] = centre.x, centre.y
        return centres


def ranked(objects: IntArray, scores: FloatArray, number: int, tolerance: float) -> IntArray:
    """Returns the objects of rank `number` by score, counted from the top if negative."""
    along = np.sign(number) * scores
    order = np.argsort(along, kind="stable")
    ranks = np.cumsum(np.diff(along[order], prepend=-np.inf) > tolerance)
    return np.sort(objects[order[ranks == abs(number)]])


def axis_of(line: str) -> int:
    return _AXES[line]


def _open_axes(sides: Sequence[str], fixed: set[int]) -> list[int]:
    taken = fixed | {SIDES[side][0] for side in sides if side in SIDES}
    return [axis for axis in (0, 1) if axis not in taken]


def _bounds(xy: FloatArray, scene: Scene) -> tuple[FloatArray, FloatArray]:
    if scene.width and scene.height:
        return np.zeros(2), np.array([scene.width, scene.height], dtype=float)
    size = np.ptp(xy, axis=0)
    size = np.maximum(size, size.max() / 2 or 1.0)
    return (xy.min(axis=0) + xy.max(axis=0) - size) / 2, size
