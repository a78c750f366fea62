"""Sentences cut up and joined anew. Nobody knows their marks, so the tutor is asked."""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from distil.marked import Sentence, Words, words_of
from distil.variations import Variations
from distil.vectors import common_words
from pento_nlu.learned.vectors import WordVectors

_LONGEST = 28
_COMMON = 12_000
_FUNCTION_WORDS = 200


class Scrambles:
    def __init__(
        self,
        language_code: str,
        sentences: Sequence[Sentence],
        variations: Variations,
        vectors: WordVectors,
    ) -> None:
        self._rng = random.Random(0)
        self._lines = [tuple(words_of(sentence)) for sentence in sentences]
        self._variations = variations
        self._vectors = vectors
        self._common = common_words(language_code)[_FUNCTION_WORDS:_COMMON]
        self._common_vectors = vectors.embed(self._common)
        self._neighbours = cache(self._nearest)
        self._remarks = [p.words for s in sentences if len(s) > 1 for p in s if not p.is_request]
        self._continuations: dict[str, list[Words]] = defaultdict(list)
        self._between: dict[Words, list[str]] = defaultdict(list)
        for line in self._lines:
            for place, word in enumerate(line):
                self._continuations[word].append(line[place:])
                self._between[_around(line, place)].append(word)

    def draw(self) -> list[str]:
        ways = (self._spliced, self._spliced, self._cropped, self._with_remark, self._any)
        words = self._rng.choice(ways)()[:_LONGEST]
        return [self._replaced(words, place) for place in range(len(words))]

    def _any(self) -> Words:
        if self._rng.random() < 0.6:
            return self._rng.choice(self._lines)
        return tuple(words_of(self._variations.draw())) or self._any()

    def _spliced(self) -> Words:
        """The start of one sentence and the end of another, joined at a word that both have."""
        words = self._any()
        place = self._rng.randrange(len(words))
        return words[:place] + self._rng.choice(
            self._continuations[words[place]] or [words[place:]]
        )

    def _cropped(self) -> Words:
        words = self._any()
        cut = self._rng.randint(0, len(words) // 2)
        return self._rng.choice([words[cut:], words[: len(words) - cut]])

    def _with_remark(self) -> Words:
        remark = self._rng.choice(self._remarks)
        words = self._rng.choice([self._any(), self._variations.commands.in_form("do")])
        return self._rng.choice([remark + words, words + remark])

    def _replaced(self, words: Words, place: int) -> str:
        word, chance = words[place], self._rng.random()
        if chance < 0.08:
            return self._rng.choice(self._between[_around(words, place)] or [word])
        if chance < 0.28 and (self._vectors.rank(word) or 0) > _FUNCTION_WORDS:
            return self._rng.choice(self._neighbours(word))
        return word

    def _nearest(self, word: str) -> list[str]:
        similarities = self._common_vectors @ self._vectors.embed([word])[0]
        return [self._common[row] for row in np.argpartition(-similarities, 25)[:25]]


def _around(words: Words, place: int) -> Words:
    return ("", *words, "")[place : place + 3 : 2]
