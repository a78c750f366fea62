"""Steering the search towards the words that the robot knows, without ruling out any other."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_lowercase, digits

import numpy as np

from pento_nlu.speech.expected_words import PAIRED_COST, UNKNOWN_COST, ExpectedWords
from pento_nlu.speech.parakeet.network import Matrix
from pento_nlu.words.tokens import fold

_ADVANCE = 0.7  # the share of its reward that a word in a pair gets with its first letter
_BETWEEN_WORDS = re.compile(r"[^\w']+")


class Steering:
    """Gives each piece of a word its share of the word's cost.

    Words are followed letter by letter, so it does not matter how pieces divide them. A word pays
    as soon as it begins like no known one. Letters that no known word has are ruled out, apart
    from a to z: in a short utterance the model may mistake the language.
    """

    def __init__(self, pieces: Sequence[str], vocabulary: ExpectedWords) -> None:
        self.spellings = [_BETWEEN_WORDS.sub(" ", fold(piece)) for piece in pieces]
        """Each piece in lower case, with a space for whatever parts two words."""
        letters = {*ascii_lowercase, *digits, "'", " ", *"".join(vocabulary.known)}
        allowed = [
            letters.issuperset(spelling) and not piece.startswith("<")
            for piece, spelling in zip(pieces, self.spellings, strict=True)
        ]
        self.barred = np.where(allowed, 0, np.inf).astype(np.float32)
        """Infinite for the pieces that are ruled out, and 0 for the others."""
        self._vocabulary, self._beginnings = vocabulary, _beginnings(vocabulary.known)
        followers = defaultdict(list)
        for first, second in vocabulary.pairs:
            followers[first].append(second)
        self._expected = {first: _beginnings(words) for first, words in followers.items()}
        self._parts = [spelling.partition(" ") for spelling in self.spellings]
        self._by_head: dict[tuple[str, bool], list[int]] = defaultdict(list)
        for number, (head, space, _) in enumerate(self._parts):
            self._by_head[head, bool(space)].append(number)
        self._openings = lru_cache(256)(self._opening_costs)
        self._costs = lru_cache(1024)(self._costs_within)

    def costs(self, text: str) -> Matrix:
        """Returns what each piece costs after a text, whose last word may be under way."""
        return self._costs(*self._ending(text))

    def closing_cost(self, text: str) -> float:
        """Returns what it costs to end the utterance after a text."""
        before, letters = self._ending(text)
        return self._cost(before, letters, True) - self._cost(before, letters, False)

    def _ending(self, text: str) -> tuple[str, str]:
        """Returns the word before the last, if it matters, and the letters of the last."""
        before, letters = f" {text}".split(" ")[-2:]
        return before if before in self._expected else "", letters

    def _costs_within(self, before: str, letters: str) -> Matrix:
        last = letters or before
        costs = self._openings(last if last in self._expected else "")
        if not (letters in self._beginnings or letters.isdigit()):  # it has paid already
            return costs
        costs = costs + np.float32(UNKNOWN_COST - self._cost(before, letters, False))
        for (head, is_complete), numbers in self._by_head.items():
            if (cost := self._cost(before, letters + head, is_complete)) != UNKNOWN_COST:
                costs[numbers] += cost - UNKNOWN_COST
        return costs

    def _opening_costs(self, before: str) -> Matrix:
        """Returns what each piece costs for the word that it begins, if it begins one."""
        return np.array([self._cost(before, tail, False) for _, _, tail in self._parts], np.float32)

    def _cost(self, before: str, letters: str, is_complete: bool) -> float:
        """Returns what a word has cost once these letters of it have been heard."""
        if not letters:
            return 0.0
        if is_complete or letters[0].isdigit() or letters not in self._beginnings:
            return self._vocabulary.word_cost(before, letters)
        return _ADVANCE * PAIRED_COST * (letters in self._expected.get(before, ()))


def _beginnings(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word[:length] for word in words for length in range(len(word) + 1))
