"""Which of the bundled kinds of request a sentence is, and which way it goes: on, off, more ..."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.learned.background import DIRECTIONS, Background
from pento_nlu.learned.likeness import Likeness, SentenceIndex, Words
from pento_nlu.learned.vectors import Vectors, normalised

_MOST_SENTENCES = 2800  # since the regression takes time in the cube of their number
_NEAREST_EXAMPLES = 3  # by which an intent's closeness is judged
_RIDGE = 0.1
_SHARPNESS = 0.5
_NO_INTENT = 0.17  # the score that an intent must beat
# What the scores are multiplied by, to be log odds.
_INTENT_SCALE = 25
_DIRECTION_SCALE = 7


class Opinions(NamedTuple):
    """What the background says of some sentences, with a row for each."""

    intents: Vectors
    """The probability of each intent. The last column is for none of them."""
    directions: Vectors
    """The probability of each of the `DIRECTIONS`."""
    scores: Vectors
    """The raw score of each intent. The runners-up too say what a sentence is about."""


class Intents:
    """Classifies sentences by a kernel ridge regression on the bundled requests.

    It knows only the intents that are closest to some examples, whose vectors are `examples`.
    """

    def __init__(self, likeness: Likeness, examples: Vectors) -> None:
        whole, meanings = likeness.background, likeness.background_meanings
        self.background, rows = whole.only(_closest(whole, meanings, examples))
        self.meanings = meanings[rows]
        """The vectors of the sentences of that `background`."""
        self._index = SentenceIndex(likeness, self.background.sentences, self.meanings)
        kernel = sharpened(self._index.compare_all())
        self._weights = ridge_weights(kernel, self.background.intents, _RIDGE)
        self._directions = np.eye(len(DIRECTIONS), dtype=np.float32)[self.background.directions]

    def of(self, sentences: Sequence[Words], meanings: Vectors) -> Opinions:
        """Classifies the sentences. `meanings` are their vectors from `Likeness.meanings`."""
        likenesses = np.array(list(map(self._index.compare, sentences, meanings)))
        scores = sharpened(likenesses) @ self._weights
        with_none = np.pad(scores, ((0, 0), (0, 1)), constant_values=_NO_INTENT)
        return Opinions(
            _softmax(_INTENT_SCALE * with_none),
            _softmax(_DIRECTION_SCALE * scores @ self._directions),
            scores,
        )


def _closest(background: Background, meanings: Vectors, examples: Vectors) -> IntArray:
    """Returns the intents that have decoys, and then as many as fit of those near the examples."""
    _, starts, sizes = np.unique(background.intents, return_index=True, return_counts=True)
    cosines = normalised(np.add.reduceat(meanings, starts)) @ examples.T
    closeness = np.sort(cosines, axis=1)[:, -_NEAREST_EXAMPLES:].mean(axis=1)
    closeness[[intent for intent, _ in background.decoys]] = np.inf
    order = np.argsort(-closeness, kind="stable")
    return np.compress(np.cumsum(sizes[order]) <= _MOST_SENTENCES, order)


def sharpened(likenesses: Vectors) -> Vectors:
    """Returns the kernel, in which one close sentence outweighs several vaguely like ones."""
    kernel: Vectors = np.expm1(_SHARPNESS * likenesses) / np.float32(np.expm1(_SHARPNESS))
    return kernel


def ridge_weights(kernel: Vectors, classes: IntArray, ridge: float) -> Vectors:
    """Fits the matrix that turns a row of the kernel into class scores from about 0 to 1."""
    steadied = kernel + ridge * np.eye(len(classes), dtype=np.float32)
    return np.linalg.solve(steadied, members(classes).T).astype(np.float32)


def members(classes: IntArray) -> Vectors:
    """Returns a row for each class from 0 on, with 1 for each of its sentences."""
    rows: Vectors = (classes == np.arange(classes.max() + 1)[:, None]).astype(np.float32)
    return rows


def _softmax(scores: Vectors) -> Vectors:
    odds = np.exp(scores)
    shares: Vectors = odds / odds.sum(axis=1, keepdims=True)
    return shares
