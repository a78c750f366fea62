"""Means with 95% intervals, and paired tests, for rows that come in dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.corpus import Row

_Z = 1.959964
# With fewer dialogues their spread says too little, and no paired test could reach significance.
_FEWEST_CLUSTERS = 20


@dataclass(frozen=True, slots=True)
class Estimate:
    """A share between 0 and 1, its 95% interval, and how many cases it rests on."""

    value: float
    low: float
    high: float
    count: int


def clusters_of(rows: Sequence[Row]) -> IntArray:
    """Numbers each row's independent unit: its dialogue, or else the row itself."""
    numbers: dict[str | int, int] = {}
    clusters = [numbers.setdefault(row.dialogue or n, len(numbers)) for n, row in enumerate(rows)]
    return np.array(clusters) if len(numbers) >= _FEWEST_CLUSTERS else np.arange(len(rows))


def estimate(hits: ArrayLike, cases: ArrayLike, clusters: IntArray) -> Estimate | None:
    """Estimates the share of hits among cases, both given by row. Without a case it is None.

    The interval is Wilson's, for as many independent cases as the variance between clusters is
    worth, so it stays between 0 and 1 and is not empty when every case is a hit.
    """
    hits_by_cluster = np.bincount(clusters, np.asarray(hits, dtype=np.float64))
    cases_by_cluster = np.bincount(clusters, np.asarray(cases, dtype=np.float64))
    count = float(cases_by_cluster.sum())
    if not count:
        return None
    share = float(hits_by_cluster.sum()) / count
    variance = float(np.square(hits_by_cluster - share * cases_by_cluster).sum()) / count**2
    units = int(np.count_nonzero(cases_by_cluster))
    effective = share * (1 - share) / variance if variance > 1e-18 else units
    if units < _FEWEST_CLUSTERS:  # a few may agree by chance
        effective = min(effective, count)
    pull = _Z**2 / effective
    centre = (share + pull / 2) / (1 + pull)
    radius = (pull * share * (1 - share) + pull**2 / 4) ** 0.5 / (1 + pull)
    low, high = max(0.0, centre - radius), min(1.0, centre + radius)
    return Estimate(share, min(low, share), max(high, share), round(count))


def mean_of_shares(shares: Sequence[float]) -> Estimate | None:
    """Estimates the mean of two or more shares, with Student's interval. Each counts once."""
    if len(shares) < 2:
        return None
    from scipy.special import stdtrit

    mean, error = float(np.mean(shares)), float(np.std(shares, ddof=1)) / len(shares) ** 0.5
    radius = float(stdtrit(len(shares) - 1, 0.975)) * error
    return Estimate(mean, max(0.0, mean - radius), min(1.0, mean + radius), len(shares))


def sign_flip_test(differences: IntArray, clusters: IntArray) -> float:
    """Returns the exact two-sided p-value of paired whole-number differences.

    If neither side is better, each cluster's sum is as likely to have either sign. With one row a
    cluster and differences of 1, this is McNemar's exact test.
    """
    sums = np.bincount(clusters, differences).astype(np.intp)
    gains = np.ones(1)  # the distribution of the total that falls to the first side
    for size in np.abs(sums[sums != 0]):
        padding = np.zeros(size)
        gains = (np.concatenate([gains, padding]) + np.concatenate([padding, gains])) / 2
    smaller_side = min(sums[sums > 0].sum(), -sums[sums < 0].sum())
    return min(1.0, 2 * float(gains[: smaller_side + 1].sum()))


def paired_t_test(differences: FloatArray) -> tuple[float, float]:
    """Returns Student's t, and the one-sided p-value for a mean above 0."""
    from scipy.special import stdtr

    if len(differences) < 2 or not differences.any():
        return 0.0, 1.0
    error = max(float(differences.std(ddof=1)), 1e-12) / len(differences) ** 0.5
    t = float(differences.mean()) / error
    return t, float(stdtr(len(differences) - 1, -t))
