"""Which of the bundled kinds of request a sentence is, and which way it goes: on, off, more ..."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.learned.encoder import SentenceEncoder
from pento_nlu.learned.likeness import Background, Likeness, SentenceIndex, Words
from pento_nlu.learned.tables import read_table
from pento_nlu.learned.vectors import Vectors, normalised, word_vectors

DIRECTIONS = ("", "ask", "less", "more", "off", "on")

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
    """Classifies sentences by a kernel ridge regression on the bundled requests."""

    def __init__(self, likeness: Likeness, background: Background) -> None:
        self.likeness, self.background = likeness, background
        self._index = SentenceIndex(likeness, background.sentences, likeness.background_meanings)
        kernel = sharpened(self._index.compare_all())
        self._weights = ridge_weights(kernel, background.intents, _RIDGE)
        self._directions = members(background.directions).T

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


@cache
def bundled_intents(language_code: str, encoder: SentenceEncoder | None) -> Intents | None:
    """Returns the classifier of a language, or None if the language has no tables."""
    table, vectors = read_table("background", language_code), word_vectors(language_code)
    if table is None or vectors is None:
        return None
    header, arrays = table
    background = Background(
        [text.split() for text in header["sentences"]],
        arrays["intents"].astype(np.intp),
        arrays["directions"].astype(np.intp),
        normalised(arrays["encoded"].astype(np.float32)) if "encoded" in arrays else None,
        header["decoys"],
    )
    return Intents(Likeness(vectors, encoder, background), background)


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
