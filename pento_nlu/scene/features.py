"""Where objects lie, as graded features that the meaning of a spatial word can be learned from."""

from collections.abc import Iterator, Sequence

import numpy as np

from pento_nlu.arrays import BoolArray, FloatArray, IntArray
from pento_nlu.scene.layout import Layout

NEIGHBOURS = 6
Features = Iterator[tuple[str, FloatArray | BoolArray]]
"""Named features, each with a value for every object or pair. NaN stands for unknown."""

_FIFTHS = np.linspace(0.1, 0.9, 5)
_FIFTH_NAMES = {axis: [f"{axis}={knot:.0%}" for knot in _FIFTHS] for axis in "xy"}
_THIRDS = np.array([1, 3, 5]) / 6
_COMPASS = {
    "right": (1, 0),
    "bottom right": (1, 1),
    "bottom": (0, 1),
    "bottom left": (-1, 1),
    "left": (-1, 0),
    "top left": (-1, -1),
    "top": (0, -1),
    "top right": (1, -1),
}
_FEW = 250  # objects, up to which comparing all pairs is quick enough


def memberships(numbers: FloatArray, knots: Sequence[float] | FloatArray) -> FloatArray:
    """Returns how much each number belongs to each knot. The two around it share it."""
    steps = np.arange(float(len(knots)))
    shares: FloatArray = np.maximum(1 - abs(np.interp(numbers, knots, steps) - steps[:, None]), 0)
    return shares


class Geometry:
    """The layout that the set operations use, in grades for the network. Places have none."""

    def __init__(self, layout: Layout) -> None:
        self._points = np.full((len(layout.xy), 3), np.nan)
        self._points[:, 2] = layout.z
        self._points[layout.seen, :2] = layout.xy[layout.seen]
        self._placed = np.flatnonzero(~np.isnan(self._points[:, 0]))
        self._x, self._y = np.where(np.isnan(self._points[:, :2]), np.nan, layout.fractions).T

    def places(self) -> Features:
        """Yields how far across and how far down each object is."""
        for axis, fractions in ("x", self._x), ("y", self._y):
            yield from zip(_FIFTH_NAMES[axis], memberships(fractions, _FIFTHS), strict=True)

    def sides(self) -> Features:
        """Yields how well each side's name fits, falling off from 1 to 0 like a log likelihood."""
        x, y = self._x, self._y
        for name, away in ("left", x), ("right", 1 - x), ("top", y), ("bottom", 1 - y):
            yield name, np.interp(away, (0, 0.25, 0.45, 0.65), (1, 0.95, 0.65, 0))
        across, down = (np.interp(abs(v - 0.5), (0.08, 0.2, 0.42), (1, 0.8, 0)) for v in (x, y))
        yield from {"mid x": across, "mid y": down, "middle": (across + down) / 2}.items()
        yield "edge", np.interp(np.maximum(abs(x - 0.5), abs(y - 0.5)), (0.1, 0.35), (0.5, 0.8))
        yield "corner", np.interp(np.minimum(abs(x - 0.5), abs(y - 0.5)), (0, 0.3), (0.4, 0.8))

    def regions(self) -> Features:
        """Yields how much each object belongs to each ninth of the scene."""
        across, down = memberships(self._x, _THIRDS), memberships(self._y, _THIRDS)
        for name, (x, y) in {**_COMPASS, "centre": (0, 0)}.items():
            yield name, across[x + 1] * down[y + 1]

    def extremes(self, kinds: IntArray) -> Features:
        """Yields which objects lie farthest in each direction, among several of one kind."""
        x, y = self._x - 0.5, self._y - 0.5
        reaches = {name: x * dx + y * dy for name, (dx, dy) in _COMPASS.items()}
        height = self._points[:, 2]
        reaches |= {"centre": -np.hypot(x, y), "up": height, "down": -height}
        reach = np.nan_to_num(np.array(list(reaches.values())).T)
        most, least = np.full(reach.shape, -np.inf), np.full(reach.shape, np.inf)
        np.maximum.at(most, kinds, reach)
        np.minimum.at(least, kinds, reach)
        farthest = (reach > most[kinds] - 1e-9) & (reach > least[kinds] + 1e-9)
        for name, found in zip(reaches, farthest.T, strict=True):
            yield f"farthest {name}", found

    def covered(self) -> BoolArray:
        """Tells whether another object lies straight above."""
        tops: dict[tuple[float, float], float] = {}
        points = self._points.tolist()
        for x, y, z in points:
            tops[x, y] = max(z, tops.get((x, y), z))
        return np.array([z < tops[x, y] for x, y, z in points], dtype=bool)

    def neighbours(self) -> tuple[IntArray, IntArray, Features]:
        """Pairs each object with those near it, and grades how it lies as seen from them."""
        points = self._points[self._placed]
        count = min(NEIGHBOURS, len(points) - 1)
        if count < 1:
            return self._placed[:0], self._placed[:0], iter(())
        ones, others = self._placed.repeat(count), self._placed[_nearest(points, count).ravel()]
        return ones, others, _relations(self._points[ones] - self._points[others], count)


def _nearest(points: FloatArray, count: int) -> IntArray:
    """Returns each point's nearest others, the closest first."""
    if len(points) <= _FEW:
        offsets = points[:, None] - points
        squares = np.einsum("pqi,pqi->pq", offsets, offsets)
        np.fill_diagonal(squares, np.inf)
        closest: IntArray = squares.argsort(axis=1, kind="stable")[:, :count]
        return closest
    from scipy.spatial import cKDTree  # scipy is slow to import

    _, found = cKDTree(points).query(points, count + 1)
    # Among points in one spot, a point need not come first itself, nor at all.
    order = (found == np.arange(len(points))[:, None]).argsort(axis=1, kind="stable")
    nearest: IntArray = np.take_along_axis(found, order[:, :count], axis=1)
    return nearest


def _relations(offsets: FloatArray, per_object: int) -> Features:
    x, y, z = offsets.T
    distances = np.linalg.norm(offsets, axis=1)
    spacing = float(np.median(distances[::per_object])) or 1.0
    apart = np.hypot(x, y) > spacing / 4
    reach = np.maximum(np.hypot(x, y), spacing / 4)
    for name, along in ("right", x), ("bottom", y), ("left", -x), ("top", -y):
        yield name, apart * (along / reach).clip(0)
    yield "over", ~apart & (z > 0)
    yield "under", ~apart & (z < 0)
    yield "on", ~apart & (z > 0) & (distances < 1.5 * spacing)
    shares = memberships(distances / spacing, [1, 2, 4])
    yield from zip(("touching", "close", "far"), shares, strict=True)
