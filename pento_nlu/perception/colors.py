"""Names for colours, as distributions, under a light of unknown tint.

The things in one picture share the light, so each is named given all the others: beside a yellow
piece, a doubtful one is more likely orange.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from pento_nlu.arrays import FloatArray


@dataclass(frozen=True, slots=True)
class _Region:
    """Where a name applies. A special name outweighs the general one that it overlaps."""

    hue: tuple[float, float] | None  # mean and spread, in degrees
    saturation: tuple[float, float] = (0.27, 2)
    value: tuple[float, float] = (-1, 2)
    weight: float = 1


_REGIONS = {
    "red": _Region((359, 9)),
    "orange": _Region((31, 6), value=(0.55, 2)),
    "yellow": _Region((54, 6)),
    "green": _Region((125, 26)),
    "blue": _Region((215, 20)),
    "purple": _Region((288, 17), weight=0.3),
    "gray": _Region(None, (-1, 0.22)),
    "pink": _Region((332, 9), (0.15, 0.58), (0.65, 2), weight=10),
    "brown": _Region((27, 10), (0.33, 2), (-1, 0.6), weight=3),
    "beige": _Region((40, 13), (0.1, 0.4), (0.6, 2), weight=3),
    "white": _Region(None, (-1, 0.2), (0.76, 2), weight=20),
    "black": _Region(None, (-1, 2), (-1, 0.17), weight=100),
}
COLOR_NAMES = tuple(_REGIONS)
_SOFTNESS = 0.025  # of a region's bounds
_ODD = 1e-6  # the likelihood of a colour that no name fits

# The lights considered: how warm, how green, and how far this paint's orange and yellow lean
# toward green, each in standard deviations.
_LIGHTS = np.array(list(product(np.linspace(-3, 3, 9), (-1.5, 0, 1.5), (-1.5, 0, 1.5))))
_GAINS = np.exp(np.outer(_LIGHTS[:, 0], (0.065, 0, -0.065)) + np.outer(_LIGHTS[:, 1], (0, 0.03, 0)))
_LEANS = 3.5 * _LIGHTS[:, 2:]
_LOG_PRIOR = -0.5 * (_LIGHTS**2).sum(axis=1)


def name_colors(
    colors: FloatArray, names: Sequence[str] = COLOR_NAMES, table: FloatArray | None = None
) -> list[dict[str, float]]:
    """Names each row of red, green and blue. The table's colour hints at the light."""
    if not len(colors):
        return []
    hue, saturation, value = _under_white_light(colors)
    likelihoods = np.stack([_likelihood(name, hue, saturation, value) for name in names], axis=2)
    totals = likelihoods.sum(axis=2) + _ODD
    # Things of one paint repeat each other's evidence, so many count for no more than four.
    log_lights = _LOG_PRIOR + np.log(totals).sum(axis=1) * min(1, 4 / len(colors))
    if table is not None:
        tint = _under_white_light(table[None])[1][:, 0]
        log_lights += np.log(0.2 + np.exp(-0.5 * (tint / 0.06) ** 2))
    lights = np.exp(log_lights - log_lights.max())
    posteriors = np.einsum("l,lcn->cn", lights, likelihoods / totals[..., None])
    posteriors /= posteriors.sum(axis=1, keepdims=True)
    return [rounded(names, row) for row in posteriors]


def rounded(names: Sequence[str], probabilities: FloatArray) -> dict[str, float]:
    """Rounds a distribution to three places, likeliest first, and drops what becomes 0."""
    pairs = zip(names, probabilities.round(3).tolist(), strict=True)
    return {name: p for name, p in sorted(pairs, key=lambda pair: -pair[1]) if p > 0}


def _under_white_light(colors: FloatArray) -> Sequence[FloatArray]:
    """Returns hue, saturation and value, with a row for each light and a column a colour."""
    # The offset keeps noise in the dark from counting as saturation.
    balanced = (colors + 4) / _GAINS[:, None] / 259
    planes = cv2.split(cv2.cvtColor(balanced.astype(np.float32), cv2.COLOR_RGB2HSV))
    return [plane.astype(np.float64) for plane in planes]


def _likelihood(
    name: str, hue: FloatArray, saturation: FloatArray, value: FloatArray
) -> FloatArray:
    region = _REGIONS[name]
    likelihood = (
        region.weight * _within(saturation, *region.saturation) * _within(value, *region.value)
    )
    if region.hue is None:
        return likelihood * (0.01 + 0.05 * np.exp(-0.5 * (saturation / 0.07) ** 2))
    if region.weight <= 1:
        likelihood *= np.minimum(saturation / 0.6, 1) ** 3  # paint is seldom that pale
    mean, spread = region.hue
    away = (hue - mean - (_LEANS if name in ("orange", "yellow") else 0) + 180) % 360 - 180
    # Student's t: a hue far from every name still goes to the nearest.
    return np.asarray(likelihood * (1 + (away / spread) ** 2 / 20) ** -10.5 * 0.4 / spread)


def _within(values: FloatArray, low: float, high: float) -> FloatArray:
    return np.asarray(1 / (1 + np.exp(np.maximum(low - values, values - high) / _SOFTNESS)))
