"""What the tutor made of scrambled sentences, kept in `build/` between the two scripts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from distil.teachers import BUILD

HINTS = 48
"""So many numbers sum up the tutor's inner state at a word, which tells its role."""


class Lesson(NamedTuple):
    words: list[str]
    targets: NDArray[np.floating]
    """For each word, its probability of being in a request, and then the hints if there are any."""


def write_lessons(language_code: str, lessons: Sequence[Lesson]) -> None:
    np.savez(
        BUILD / f"{language_code}-lessons.npz",
        texts=[" ".join(lesson.words) for lesson in lessons],
        targets=np.concatenate([lesson.targets for lesson in lessons]),
    )


def read_lessons(language_code: str) -> list[Lesson]:
    with np.load(BUILD / f"{language_code}-lessons.npz") as kept:
        texts = [text.split() for text in kept["texts"].tolist()]
        ends = np.cumsum([len(words) for words in texts])
        return list(map(Lesson, texts, np.split(kept["targets"], ends[:-1])))
