"""Word vectors: words of similar meaning point in similar directions."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from pento_nlu.learned.tables import read_table

Vectors = NDArray[np.float32]

_SHORTEST_PART = 4
_LONGEST_WORD = 40


def normalised(vectors: Vectors) -> Vectors:
    """Scales the vectors to length one. A zero vector stays as it is."""
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    scaled: Vectors = vectors / np.maximum(lengths, 1e-9)
    return scaled


class WordVectors:
    """The vectors of a language's common words, and estimates for all other words."""

    def __init__(self, words: Sequence[str], table: NDArray[np.int8], number: str) -> None:
        """The words come most frequent first. `number` stands in for anything with digits."""
        self._rows = {word: row for row, word in enumerate(words)}
        self._table = table
        self._number = number
        self._letters = sorted(set("".join(words[:2000])))
        self.dimensions: int = table.shape[1]
        self.stand_ins = lru_cache(maxsize=4096)(self._stand_ins)

    def rank(self, word: str) -> int | None:
        """Returns how many words are more frequent than this one, or None if it is not listed."""
        return self._rows.get(word)

    def embed(self, words: Sequence[str]) -> Vectors:
        """Returns a vector of length one for each word, or zeros where nothing is known of it."""
        vectors = np.zeros((len(words), self.dimensions), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            for stand_in in self.stand_ins(word):
                vector += self._table[self._rows[stand_in]]
        return normalised(vectors)

    def _stand_ins(self, word: str) -> tuple[str, ...]:
        """Returns the listed words that stand for a word: itself, a respelling, or its parts."""
        if word in self._rows:
            return (word,)
        if any(letter.isdigit() for letter in word):
            return (self._number,)
        if not (_SHORTEST_PART <= len(word) <= _LONGEST_WORD and word[0].isalpha()):
            return ()
        if respellings := self._rows.keys() & self._one_slip_from(word):
            return (min(respellings, key=self._rows.__getitem__),)
        sizes = range(len(word) - 1, _SHORTEST_PART - 1, -1)
        start = next((word[:size] for size in sizes if word[:size] in self._rows), "")
        end = next((word[-size:] for size in sizes if word[-size:] in self._rows), "")
        # A short word inside a long one is mostly there by chance.
        parts = tuple(part for part in (start, end) if part)
        return parts if 3 * len(start + end) >= 2 * len(word) else ()

    def _one_slip_from(self, word: str) -> Iterator[str]:
        for cut in range(len(word) + 1):
            before, after = word[:cut], word[cut:]
            yield before + after[1:]
            yield before + after[1::-1] + after[2:]
            for letter in self._letters:
                yield before + letter + after
                yield before + letter + after[1:]


@cache
def word_vectors(language_code: str) -> WordVectors | None:
    """Returns the bundled vectors of a language, read on first use, or None if it has none."""
    if (table := read_table("vectors", language_code)) is None:
        return None
    header, arrays = table
    return WordVectors(header["words"].split(), arrays["vectors"], header["number"])
