"""Which pentomino an outline is, and how it lies.

Over one piece, a camera's view is close to affine. Scaling an outline to unit covariance undoes any
affine map but for a turn and a flip, so one matrix product compares it with every shape in every
pose.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import dist, sqrt

import cv2
import numpy as np

from pento_nlu.arrays import ByteArray, FloatArray
from pento_nlu.pentomino.shapes import SHAPES, Orientation, cells
from pento_nlu.perception.colors import rounded
from pento_nlu.perception.pictures import Pixels

_SIDE = 22  # of a silhouette, in pixels
_REACH = 2.5  # of a silhouette from its middle, in standard deviations
_STEP = 6  # between poses, in degrees
_LEAST_OVERLAP = 0.8
_STRETCH_COST = 0.3
_TEMPERATURE = 0.02
_LEAST_SOLIDITY = 5.5  # area over the root of the covariance's determinant; a rectangle has 12
_MOST_ELONGATION = 11  # length over width, roughly
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))

Wanted = Callable[[Sequence[float], float], bool]
"""Given a centroid and the side of a square, whether a piece there is worth looking for."""


@dataclass(frozen=True, eq=False)
class Template:
    """An upright shape around its centroid, in squares."""

    shape: str
    centres: FloatArray  # of its squares
    middles: FloatArray  # of the squares' outer edges
    normals: FloatArray  # of those edges, outward
    period: int  # the smallest turn, in degrees, that leaves the shape as it was
    is_chiral: bool


@dataclass(frozen=True)
class Match:
    """A shape in a picture. `axes` takes a column vector on it to pixels from `centre`."""

    template: Template
    centre: FloatArray
    axes: FloatArray
    overlaps: FloatArray  # with each shape in its best pose, as intersection over union

    @cached_property
    def size(self) -> float:
        """The side of a square, in pixels."""
        (a, b), (c, d) = self.axes.tolist()
        return float(abs(a * d - b * c) ** 0.5)

    @property
    def stretch(self) -> float:
        """How much longer the view makes one direction than the other."""
        mean = float((self.axes**2).sum()) / (2 * self.size**2)
        return float(mean + max(mean**2 - 1, 0) ** 0.5)

    @property
    def shapes(self) -> dict[str, float]:
        weights = np.exp((self.overlaps - self.overlaps.max()) / _TEMPERATURE)
        return rounded(list(SHAPES), weights / weights.sum())

    def covers(self, other: "Match") -> bool:
        """Tells whether the middle of any of the other's squares lies on this one."""
        if dist(self.centre, other.centre) > 2.5 * (self.size + other.size):
            return False
        points = (other.pixels(other.template.centres) - self.centre) @ cv2.invert(self.axes)[1].T
        return bool(np.abs(points[:, None] - self.template.centres).max(axis=2).min() < 0.5)

    def pixels(self, points: FloatArray) -> FloatArray:
        return points @ self.axes.T + self.centre


@dataclass(frozen=True)
class _Poses:
    """Every shape in every pose, a row each, with the shapes in the order of `SHAPES`."""

    templates: list[Template]
    maps: FloatArray  # from the template to unit covariance
    silhouettes: Pixels
    firsts: list[int]  # the row where each shape begins

    @cached_property
    def areas(self) -> Pixels:
        return np.asarray(self.silhouettes.sum(axis=1))

    @cached_property
    def metrics(self) -> Pixels:
        return _metrics(self.maps)


def matches(outlines: Sequence[FloatArray], is_wanted: Wanted) -> list[Match]:
    """Returns the outlines that resemble a pentomino, the closest first."""
    measured = [moments for outline in outlines if (moments := _measured(outline, is_wanted))]
    if not measured:
        return []
    centres, spreads, silhouettes = map(np.array, zip(*measured, strict=True))
    poses, seen = _poses(), silhouettes.astype(np.float32)
    shared = seen @ poses.silhouettes.T
    overlaps = shared / (seen.sum(axis=1)[:, None] + poses.areas - shared)
    # A view is rarely far from square-on. This also tells which way an I lies.
    overlaps -= _STRETCH_COST * (_metrics(spreads) @ poses.metrics.T / 2 - 1)
    by_shape = np.maximum.reduceat(overlaps, poses.firsts, axis=1).astype(np.float64)
    best, rows = by_shape.max(axis=1), overlaps.argmax(axis=1)
    axes = spreads @ poses.maps[rows]
    return [
        Match(poses.templates[rows[number]], centres[number], axes[number], by_shape[number])
        for number in np.argsort(-best, kind="stable")[: np.sum(best >= _LEAST_OVERLAP)]
    ]


def _measured(
    outline: FloatArray, is_wanted: Wanted
) -> tuple[FloatArray, FloatArray, ByteArray] | None:
    """Returns centroid, root of the covariance and silhouette, unless it is too ragged or thin."""
    moments = cv2.moments(outline.astype(np.float32))
    area = moments["m00"]
    xx, xy, yy = (moments[name] / area for name in ("mu20", "mu11", "mu02"))
    extent = max(xx * yy - xy**2, 0) ** 0.5
    if area < _LEAST_SOLIDITY * extent or xx + yy > _MOST_ELONGATION * extent:
        return None
    centre = moments["m10"] / area, moments["m01"] / area
    if not is_wanted(centre, (area / 5) ** 0.5):
        return None
    spread = _root(xx, xy, yy)
    return np.array(centre), spread, _silhouette([(outline - centre) @ cv2.invert(spread)[1]])


def _root(xx: float, xy: float, yy: float) -> FloatArray:
    """Returns the square root of a symmetric 2 by 2 matrix."""
    extent = (xx * yy - xy**2) ** 0.5
    root = np.array([[xx + extent, xy], [xy, yy + extent]]) / sqrt(xx + yy + 2 * extent)
    return np.asarray(root)


def _metrics(maps: FloatArray) -> Pixels:
    """Returns what each map does to lengths, apart from its scale, as a row of four."""
    areas = np.abs(maps[:, 0, 0] * maps[:, 1, 1] - maps[:, 0, 1] * maps[:, 1, 0])
    products = np.einsum("nik,njk->nij", maps, maps).reshape(-1, 4)
    return np.asarray(products / areas[:, None], dtype=np.float32)


def _silhouette(polygons: Sequence[FloatArray]) -> ByteArray:
    canvas = np.zeros((_SIDE, _SIDE), np.uint8)
    for polygon in polygons:
        sixteenths = (polygon + _REACH) * (16 * (_SIDE - 1) / (2 * _REACH))
        cv2.fillPoly(canvas, [sixteenths.astype(np.int32)], (1,), shift=4)
    return canvas.ravel()


@cache
def _poses() -> _Poses:
    templates: list[Template] = []
    maps, silhouettes, firsts = [], [], []
    for template in map(_template, SHAPES):
        firsts.append(len(templates))
        (xx, xy), (_, yy) = np.cov(template.centres.T, bias=True) + np.eye(2) / 12
        whitening = np.linalg.inv(_root(xx, xy, yy))
        for orientation in _orientations(template):
            templates.append(template)
            maps.append(orientation.matrix @ whitening)
            silhouettes.append(
                _silhouette(list((template.centres[:, None] + _SQUARE) @ maps[-1].T))
            )
    return _Poses(templates, np.array(maps), np.array(silhouettes, dtype=np.float32), firsts)


def _orientations(template: Template) -> Iterator[Orientation]:
    for mirrored in (False, True)[: 1 + template.is_chiral]:
        for degrees in range(0, template.period, _STEP):
            yield Orientation(degrees, mirrored)


def _template(shape: str) -> Template:
    squares = SHAPES[shape]
    centroid = np.mean(squares, axis=0)
    edges = np.array(
        [
            ((column + across / 2, row + down / 2), (across, down))
            for column, row in squares
            for across, down in _DIRECTIONS
            if (column + across, row + down) not in squares
        ]
    )
    turns = [cells(shape, Orientation(degrees)) for degrees in (0, 90, 180, 270)]
    return Template(
        shape,
        squares - centroid,
        edges[:, 0] - centroid,
        edges[:, 1],
        period=90 * len(set(turns)),
        is_chiral=cells(shape, Orientation(mirrored=True)) not in turns,
    )
