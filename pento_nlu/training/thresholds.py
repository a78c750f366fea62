"""When to publish a value: early, but not so early that it is wrong or has to be taken back."""

from collections.abc import Sequence

import numpy as np

from pento_nlu.frame import Belief
from pento_nlu.grounding.slots import least_probability

_CANDIDATES = np.arange(0.55, 0.96, 0.05).round(2)  # any lower, and a tie would be published
_WRONG = 1.0  # the cost of a wrong value during a word, where a right one gains 1
_EDIT = 0.5  # the cost of each change


def choose_threshold(courses: Sequence[tuple[Sequence[Belief], str | None]]) -> float:
    """Picks a slot's threshold. A course is its beliefs after each word, and its right value."""
    gains = np.zeros(len(_CANDIDATES))
    for beliefs, gold in courses:
        numbers: dict[str | None, int] = {None: 0}
        guesses = [numbers.setdefault(belief.best, len(numbers)) for belief in beliefs]
        needed = [least_probability(_CANDIDATES, words) for words in range(1, len(beliefs) + 1)]
        probabilities = np.array([belief.probability for belief in beliefs])
        sure = probabilities > np.reshape(needed, (-1, len(_CANDIDATES))).T
        published = sure * np.array(guesses, dtype=np.intp)
        right = (published > 0) & (published == numbers.get(gold, -1))
        wrong = (published > 0) & ~right
        edits = np.count_nonzero(np.diff(published, prepend=0), axis=1) - right[:, -1:].sum(axis=1)
        gains += right.sum(axis=1) - _WRONG * wrong.sum(axis=1) - _EDIT * edits
    # Of equally good thresholds the middle one is the safest.
    best = np.flatnonzero(gains == gains.max())
    return float(_CANDIDATES[best[len(best) // 2]])
