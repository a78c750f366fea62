"""Fits a matched shape to the edges in the picture, which tells pieces from other things."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

import cv2
import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.pentomino.matching import Match, Template
from pento_nlu.perception.outlines import NO_TINT, appearance
from pento_nlu.perception.pictures import Pixels

# Lengths are in squares, and contrasts in the units of `appearance`.
_SPOTS = np.array([(0, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]) * 0.17  # clear of seams
_ALONG = np.array([-0.25, 0.25])  # where each outer edge of a square is crossed
_ACROSS = np.linspace(-0.4, 0.45, 12)  # where each crossing is sampled, outward
_ROUNDS = 4
_SETTLED = 0.06
_DAMPING = 0.3
_MOST_ERROR = 0.15
_MOST_STRETCH = 1.5
_SMALLEST_SQUARE = 5.5  # pixels
_BRIGHTNESS = 0.25  # the weight of its square against those of tint, since shade changes it
_LEAST_CONTRAST = 2.4
_CLEAR_CONTRAST = 11
_OTHER_TINT = 4  # a streak of grain is lighter or darker than its table, but tinted like it
_UNEVENNESS = 0.4  # of the squares' colours and of the edges, as a share of the contrast
_PLAIN_SHAPES = ("I", "P")  # many other things come close to these: triangles, bits of table
_MOST_PLAIN_ERROR = 0.09


@dataclass(frozen=True)
class Fit:
    """A match that has been moved onto the picture's edges, and how well it fits them."""

    match: Match
    color: FloatArray  # red, green and blue
    error: float  # how far the picture's edges lie from the shape's, in squares
    contrast: float  # with what surrounds it

    def scaled(self, factors: FloatArray) -> "Fit":
        """Returns the fit in a picture that is larger by a factor in x and one in y."""
        centre, axes = (self.match.centre + 0.5) * factors - 0.5, factors[:, None] * self.match.axes
        return replace(self, match=replace(self.match, centre=centre, axes=axes))


@dataclass(frozen=True)
class _Sight:
    """What the picture shows where a match lies."""

    own: FloatArray  # the middle colour of its squares
    blotches: float  # how far the oddest square is from that
    profiles: FloatArray  # how far the picture is from that, along each crossing of an edge

    @classmethod
    def of(cls, match: Match, looks: Pixels) -> "_Sight":
        squares = _middle(_sample(looks, _spots(match)).swapaxes(0, 1))
        own = _middle(squares)
        squared = (_sample(looks, match.pixels(_probes(match.template)[0])) - own) ** 2
        weights = _weights(squared)
        return cls(own, ((squares - own) ** 2 @ weights).max() ** 0.5, np.sqrt(squared @ weights))

    @cached_property
    def contrasts(self) -> list[float]:
        return sorted(self.profiles[:, len(_ACROSS) // 3 :].max(axis=1).tolist())

    @property
    def contrast(self) -> float:
        return self.contrasts[len(self.contrasts) // 2]

    @property
    def is_one_thing(self) -> bool:
        """Whether the squares have one colour, and at most one crossing meets no edge."""
        allowed = _UNEVENNESS * self.contrast
        is_closed = self.contrasts[1] >= min(allowed, max(_CLEAR_CONTRAST, 2 * self.blotches))
        return self.contrast >= _LEAST_CONTRAST and self.blotches <= allowed and is_closed

    def is_table(self, table: FloatArray) -> bool:
        """Tells whether it is a gap between fingers or lines, or a streak of grain."""
        brightness, *tints = np.abs(self.own - table)
        has_its_tint = max(tints) < _OTHER_TINT
        if has_its_tint and brightness < 2 * _LEAST_CONTRAST:
            return True
        beyond = np.sort(self.profiles[:, -1])[len(self.profiles) // 4]
        is_gray = np.abs(self.own[1:] - NO_TINT).max() < 8
        may_be_grain = not is_gray and has_its_tint
        return bool(beyond < (_CLEAR_CONTRAST if may_be_grain else _LEAST_CONTRAST))


class Fitter:
    """Fits matches to the edges of one picture."""

    def __init__(self, picture: Pixels, table: Pixels) -> None:
        self._table = appearance(table)
        self._picture = cv2.blur(picture, (3, 3))
        self._looks = {1: appearance(self._picture)}

    def fit(self, match: Match) -> Fit | None:
        """Returns the fit if five squares of one colour have an edge all around them."""
        if match.stretch > 1.25 * _MOST_STRETCH:
            return None
        looks = self._smoothed(match.size)
        for _ in range(_ROUNDS):
            sight = _Sight.of(match, looks)
            match, error, step = _improved(match, sight)
            if error > 1.5 * _MOST_ERROR or step < _SETTLED:
                break
        if error > _MOST_ERROR or match.size < _SMALLEST_SQUARE or match.stretch > _MOST_STRETCH:
            return None
        is_plain = match.template.shape in _PLAIN_SHAPES
        if is_plain and (error > _MOST_PLAIN_ERROR or sight.is_table(self._table_at(match))):
            return None
        if not sight.is_one_thing:
            return None
        color = _middle(_sample(self._picture, _spots(match)).reshape(-1, 3))
        return Fit(match, color, error, sight.contrast)

    def _table_at(self, match: Match) -> FloatArray:
        point = match.centre * self._table.shape[1::-1] / self._picture.shape[1::-1] - 0.5
        return _middle(_sample(self._table, point[None, None])[0])

    def _smoothed(self, size: float) -> Pixels:
        """Returns the picture with more of its noise averaged away, the larger the squares are."""
        width = 1 if size < 13 else 3 if size < 20 else 5
        if width not in self._looks:
            self._looks[width] = cv2.blur(self._looks[1], (width, width))
        return self._looks[width]


def _weights(squared: FloatArray) -> FloatArray:
    """Weighs brightness against tint. The one that shows the edges less is shade or noise."""
    bright, *tints = _middle(squared.max(axis=1)).tolist()
    ratio = (_BRIGHTNESS * bright + 1e-9) / (sum(tints) + 1e-9)
    tint = min(max(1 / ratio**2, 0.05), 1)
    return np.array([_BRIGHTNESS * min(max(ratio**2, 0.05), 1), tint, tint])


def _spots(match: Match) -> FloatArray:
    return match.pixels(match.template.centres[:, None] + _SPOTS)


def _improved(match: Match, sight: _Sight) -> tuple[Match, float, float]:
    """Moves a match onto the edges, and tells how far they are still off and it has moved."""
    _, terms, solver = _probes(match.template)
    offsets = _edges(sight.profiles)
    change = solver @ offsets
    moves = terms @ change
    # The worst crossing is left out: a line on the table may meet the piece there.
    error = (float(np.sort((moves - offsets) ** 2)[:-1].sum()) / (len(moves) - 1)) ** 0.5
    return _moved(match, change.reshape(2, 3)), error, float(np.abs(moves).max())


@cache
def _probes(template: Template) -> tuple[FloatArray, FloatArray, FloatArray]:
    """Returns points across the edges, how an affine change moves each, and the inverse."""
    normals = np.repeat(template.normals, len(_ALONG), axis=0)
    crossings = template.middles[:, None] + template.normals[:, None, ::-1] * _ALONG[:, None]
    crossings = crossings.reshape(-1, 2)
    homogeneous = np.column_stack([crossings, np.ones(len(crossings))])
    terms = (normals[:, :, None] * homogeneous[:, None]).reshape(-1, 6)
    solver = np.linalg.inv(terms.T @ terms + _DAMPING * np.eye(6)) @ terms.T
    return crossings[:, None] + normals[:, None] * _ACROSS[:, None], terms, solver


def _moved(match: Match, change: FloatArray) -> Match:
    axes = match.axes + match.axes @ change[:, :2]
    if match.template.shape == "I":
        # Its ends are too short to show a shear, so they are taken to be square.
        across = np.array([axes[1, 1], -axes[0, 1]])
        axes[:, 0] = across * (across @ axes[:, 0]) / (across @ across)
    return replace(match, centre=match.pixels(change[:, 2]), axes=axes)


def _edges(profiles: FloatArray) -> FloatArray:
    """Returns how far out each profile first rises through half of its height."""
    risen = np.maximum.accumulate(profiles, axis=1)
    inside = (1.75 - risen * (2.5 / (risen[:, -1:] + 1e-9))).clip(0, 1).sum(axis=1)
    return np.asarray(_ACROSS[0] + (inside - 0.5) * (_ACROSS[1] - _ACROSS[0]))


def _sample(picture: Pixels, points: FloatArray) -> Pixels:
    where = points.astype(np.float32)
    return cv2.remap(
        picture, where[..., 0], where[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )


def _middle(values: Pixels) -> FloatArray:
    """Returns the median row without averaging two, which is several times faster."""
    return np.asarray(np.sort(values, axis=0)[len(values) // 2], dtype=np.float64)
