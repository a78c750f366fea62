"""The known words that an unknown one may stand for, by meaning, by spelling or by sound."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import yaml

from pento_nlu.files import read_text
from pento_nlu.learned.tables import TABLES
from pento_nlu.learned.vectors import Vectors, normalised, word_vectors

_MOST_NEIGHBOURS = 4
_LENGTHS = range(3, 41)  # letters of a word that gets a guess
_CLOSE_IN_MEANING = 0.4
_CLOSE_IN_LETTERS = 0.74
_SAME_SOUND = 0.75
_COMMON = 10_000  # a word of a lower rank is hardly a slip of the fingers
_LETTER_SLOTS = 64  # letters are counted by their code modulo this


class Neighbour(NamedTuple):
    word: str
    score: float
    """How close it is, from 0.4 up to 1."""


class Guesser:
    """Finds neighbours among some known words; in a language without tables, by spelling alone."""

    def __init__(self, language_code: str, known: Iterable[str], by_meaning: bool = True) -> None:
        self._known = sorted(set(known))
        self._vectors = word_vectors(language_code)
        self._meanings = self._vectors.embed(self._known) if self._vectors and by_meaning else None
        self._letters = _letter_counts(self._known)
        self._rewrites = _sounds(language_code)
        self._by_sound: dict[str, list[str]] = {}
        for word in self._known:
            self._by_sound.setdefault(self._sound(word), []).append(word)
        self.neighbours = lru_cache(maxsize=1024)(self._neighbours)

    def _neighbours(self, word: str) -> tuple[Neighbour, ...]:
        """Returns the few known words that are close to this one, the closest first."""
        if len(word) not in _LENGTHS or not word[0].isalpha():
            return ()
        found = [*self._in_meaning(word), *self._in_spelling(word), *self._in_sound(word)]
        scores: dict[str, float] = {}
        for known, score in sorted(found, key=lambda neighbour: -neighbour.score):
            scores.setdefault(known, score)
        scores.pop(word, None)
        return tuple(map(Neighbour._make, scores.items()))[:_MOST_NEIGHBOURS]

    def _in_sound(self, word: str) -> Iterator[Neighbour]:
        for known in self._by_sound.get(self._sound(word), ()):
            yield Neighbour(known, _SAME_SOUND)

    def _in_meaning(self, word: str) -> Iterator[Neighbour]:
        if self._vectors and self._meanings is not None:
            likenesses = self._meanings @ self._vectors.embed([word])[0]
            for row in np.flatnonzero(likenesses > _CLOSE_IN_MEANING):
                yield Neighbour(self._known[row], min(float(likenesses[row]), 1.0))

    def _in_spelling(self, word: str) -> Iterator[Neighbour]:
        rank = self._vectors.rank(word) if self._vectors else None
        if rank is not None and rank < _COMMON:
            return
        # Comparing in order is slow, so it is kept for those with much the same letters.
        shared = self._letters @ _letter_counts([word])[0]
        for row in np.argsort(-shared, kind="stable")[: 3 * _MOST_NEIGHBOURS]:
            ratio = SequenceMatcher(None, word, self._known[row]).ratio()
            if ratio > _CLOSE_IN_LETTERS:
                # A real word, however rare, more likely means what it says.
                yield Neighbour(self._known[row], ratio if rank is None else ratio * 0.6)

    def _sound(self, word: str) -> str:
        for pattern, sound in self._rewrites:
            word = pattern.sub(sound, word)
        return word


@cache
def _sounds(language_code: str) -> list[tuple[re.Pattern[str], str]]:
    rewrites = yaml.safe_load(read_text(TABLES / "sounds.yaml")).get(language_code, ())
    return [(re.compile(pattern), sound) for pattern, sound in rewrites]


def _letter_counts(words: list[str]) -> Vectors:
    counts = np.zeros((len(words), _LETTER_SLOTS), np.float32)
    for row, word in zip(counts, words, strict=True):
        np.add.at(row, [ord(letter) % _LETTER_SLOTS for letter in word], 1)
    return normalised(counts)
