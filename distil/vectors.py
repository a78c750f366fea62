"""Builds the word vectors: `python -m distil.vectors en`."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from wordfreq import top_n_list

from distil.teachers import TEACHERS, teacher_vectors
from pento_nlu.learned.tables import write_table
from pento_nlu.learned.vectors import Vectors, normalised


@dataclass(frozen=True)
class Recipe:
    words: int
    dimensions: int
    number: str
    """The word whose vector stands for numbers in digits."""


RECIPES = {"en": Recipe(44_000, 256, "twenty"), "de": Recipe(40_000, 128, "zwanzig")}
_WORD = re.compile(r"[a-zäöüé]+(?:'[a-z]+)?")
# Rounding to steps of this share of a typical coordinate leaves under three bits of each.
_STEP = 0.65


def common_words(language_code: str) -> list[str]:
    """Returns the words that get a vector, most frequent first."""
    size = RECIPES[language_code].words
    return list(filter(_WORD.fullmatch, top_n_list(language_code, 2 * size)))[:size]


def reduced(language_code: str, words: Sequence[str]) -> Vectors:
    """Projects the teacher's vectors of the common words onto their main axes."""
    vectors = teacher_vectors(language_code, words)
    # Rare words are cut into pieces that the teacher half understands; they should not pick axes.
    common = vectors[: len(vectors) // 2]
    centre = common.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(common.T))
    main = slice(-1, -RECIPES[language_code].dimensions - 1, -1)
    # Damping the strongest axes, which mostly tell frequency and word length, sharpens neighbours.
    projection = (axes[:, main] * variances[main] ** -0.15).astype(np.float32)
    return normalised((vectors - centre) @ projection)


def build(language_code: str) -> None:
    words = common_words(language_code)
    vectors = reduced(language_code, words)
    table = np.round(vectors / (_STEP * vectors.std())).astype(np.int8)
    header = {
        "teacher": TEACHERS[language_code],
        "number": RECIPES[language_code].number,
        "words": " ".join(words),
    }
    write_table("vectors", language_code, header, {"vectors": table})


if __name__ == "__main__":
    build(sys.argv[1])
