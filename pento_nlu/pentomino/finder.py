"""Finds the pieces in a picture."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, inf, log
from statistics import median

import cv2
import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.pentomino.fitting import Fit, Fitter
from pento_nlu.pentomino.matching import Match, matches
from pento_nlu.pentomino.shapes import COLORS
from pento_nlu.perception.colors import name_colors, rounded
from pento_nlu.perception.outlines import bare_table, outlines
from pento_nlu.perception.pictures import Pixels

_WORKING_PIXELS = 640 * 480
_MOST_ZOOM = 2.0
_CLEAR_SQUARE = 9  # pixels; with smaller squares, a larger picture gets a closer look
# How often the picture is halved, in turn, and for which sides of a square in pixels that helps.
_SCALES = ((1, 0, inf), (2, 20, inf), (0, 0, 17))
_TRIES = 5  # to fit one shape in one place
_CLOSE_FIT = 0.06
_SIZE_RATIO = 1.8  # the most by which a piece's squares differ from the usual ones
_LOOSE_SIZE_RATIO = 1.3  # the same, for a piece that is faint or fits only loosely
_FAINT = 5  # a contrast
# A stretch turns other things into these shapes (an L of four squares, a tile less a corner), so
# they may be stretched only this much more than the view stretches the other pieces.
_IMITATED = {"I": 0.25, "L": 0.15, "P": 0.2}
# The game has no such pieces, but other sets do, and they must not be taken for the game's.
_FOREIGN = ("beige", "brown", "pink", "purple")
_WELL_LIT, _DIMMEST = 235, 150  # levels of the brightest thing in a picture


@dataclass(frozen=True)
class Piece:
    """A piece that was found: how it lies, and how probable each colour is."""

    match: Match
    colors: dict[str, float]  # empty if the picture has no colour


def find_pieces(picture: Pixels) -> list[Piece]:
    """Returns every whole piece, in the picture's own pixels."""
    if min(picture.shape[:2]) < _CLEAR_SQUARE:
        return []
    rgb = picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB)
    rows, columns = picture.shape[:2]
    zoom = min((_WORKING_PIXELS / (rows * columns)) ** 0.5, _MOST_ZOOM)
    fits, table = _look(rgb, zoom)
    if zoom < 0.8 and (not fits or _usual_size(fits) * zoom < _CLEAR_SQUARE):
        fits = max(_look(rgb, min(2 * zoom, 1))[0], fits, key=len)
    if picture.ndim == 2:
        return [Piece(fit.match, {}) for fit in fits]
    colors = _named(np.array([fit.color for fit in fits]), table)
    return [Piece(fit.match, named) for fit, named in zip(fits, colors, strict=True)]


def _named(colors: FloatArray, table: FloatArray) -> list[dict[str, float]]:
    """Names colours. Brown is a dark orange, so the brightest thing sets the exposure."""
    if not len(colors):
        return []
    gain = _WELL_LIT / max(colors.max(), table.max(), _DIMMEST)
    names = (*COLORS, *_FOREIGN)
    return [_likely(named) for named in name_colors(colors * gain, names, table)]


def _likely(colors: dict[str, float]) -> dict[str, float]:
    """Keeps a distribution to the game's colours, unless the piece has none of them."""
    if sum(colors.get(name, 0) for name in _FOREIGN) > 0.5:
        return colors
    probabilities = np.array([colors.get(name, 0) for name in COLORS])
    return rounded(list(COLORS), probabilities / probabilities.sum())


def _look(picture: Pixels, zoom: float) -> tuple[list[Fit], FloatArray]:
    """Returns the pieces and the table's colour, as seen in a scaled copy of the picture."""
    size = np.array(picture.shape[1::-1])
    scaled = np.maximum(np.rint(size * zoom), 1).astype(int)
    method = cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
    picture = cv2.resize(picture, tuple(scaled.tolist()), interpolation=method)
    table = bare_table(picture)
    fits = _chosen(_fits(picture, table))
    return [fit.scaled(size / scaled) for fit in fits], np.median(table, axis=(0, 1))


def _fits(picture: Pixels, table: Pixels) -> list[Fit]:
    search = _Search(picture, table)
    for halvings, smallest, largest in _SCALES:
        if not search.size or smallest < search.size < largest:
            for batch in outlines(picture, table, halvings):
                for match in matches(batch, search.is_open):
                    search.consider(match)
    return search.fits


class _Search:
    """Collects fits. Most outlines are copies of a thing already fitted, and are passed over."""

    def __init__(self, picture: Pixels, table: Pixels) -> None:
        self.fits: list[Fit] = []
        self.size = 0.0
        """The usual side of a square, once a few pieces have shown it."""
        self._fitter = Fitter(picture, table)
        self._settled: list[tuple[Sequence[float], float]] = []
        self._tries: Counter[tuple[str, int, int]] = Counter()

    def is_open(self, centre: Sequence[float], size: float) -> bool:
        return size * _SIZE_RATIO > self.size and all(
            dist(centre, where) > side or size > 1.4 * side for where, side in self._settled
        )

    def consider(self, match: Match) -> None:
        x, y = match.centre.tolist()
        attempt = match.template.shape, round(x / 8), round(y / 8)
        if self._tries[attempt] == _TRIES or not self.is_open((x, y), match.size):
            return
        self._tries[attempt] += 1
        if fit := self._fitter.fit(match):
            self.fits.append(fit)
            if fit.error < _CLOSE_FIT:
                self._settled.append((fit.match.centre.tolist(), fit.match.size))
                sizes = [f.match.size for f in self.fits if f.error < _CLOSE_FIT and not _is_bar(f)]
                self.size = median(sizes) if len(sizes) > 2 else 0.0


def _chosen(fits: list[Fit]) -> list[Fit]:
    """Chooses fits that do not overlap, and have squares of about one size and shape.

    Among close fits the larger wins, since a row of a piece's squares can pass for a small I.
    """
    close = sorted((f for f in fits if f.error < _CLOSE_FIT), key=lambda fit: -fit.match.size)
    if all(_is_bar(fit) and fit.match.size < _CLEAR_SQUARE for fit in close):
        return []
    loose = sorted((f for f in fits if f.error >= _CLOSE_FIT), key=lambda fit: fit.error)
    usual = _usual_size(close)
    stretches = [f.match.stretch for f in close if f.match.template.shape not in _IMITATED]
    view = median(stretches) if len(stretches) > 1 else inf
    chosen: list[Fit] = []
    for group in close, loose:
        for fit in group:
            ratio = _SIZE_RATIO if group is close and fit.contrast > _FAINT else _LOOSE_SIZE_RATIO
            is_usual = abs(log(fit.match.size / usual)) < log(ratio)
            leeway = _IMITATED.get(fit.match.template.shape, inf if group is close else 0.25)
            is_usual &= fit.match.stretch < view + leeway + 1 / fit.match.size
            if is_usual and not any(other.match.covers(fit.match) for other in chosen):
                chosen.append(fit)
    return chosen


def _is_bar(fit: Fit) -> bool:
    """Tells whether it is an I. Any line may look like one, so it says little of sizes."""
    return fit.match.template.shape == "I"


def _usual_size(fits: list[Fit]) -> float:
    """Returns the median side of a square, with more weight on what is large and stands out."""
    fits = [fit for fit in fits if not _is_bar(fit)] or fits
    sizes, weights = np.array(sorted((f.match.size, f.match.size * f.contrast) for f in fits)).T
    return float(sizes[np.searchsorted(weights.cumsum(), weights.sum() / 2)])
