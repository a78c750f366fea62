"""Finding "stop" and its like in words that are otherwise ignored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from pento_nlu.words.tokens import tokenise

_LETTERS = 100


@dataclass(frozen=True, slots=True)
class StopPhrase:
    """A stop phrase's tokens, and the index of the first word after it."""

    phrase: tuple[str, ...]
    end: int


class StopWords:
    """A language's stop phrases, each a sequence of tokens."""

    def __init__(self, phrases: Iterable[Sequence[str]]) -> None:
        self._phrases = frozenset(map(tuple, phrases))
        self._firsts = frozenset(phrase[0] for phrase in self._phrases)
        self.longest = max(map(len, self._phrases), default=1)

    def find(self, words: Sequence[str]) -> list[StopPhrase]:
        """The stop phrases among a recogniser's words, from left to right, the longest of each."""
        if self._firsts.isdisjoint(chain.from_iterable(map(_tokens, words))):
            return []
        spoken = [(n, token) for n, word in enumerate(words) for token in _tokens(word)]
        tokens = tuple(token for _, token in spoken)
        found, start = [], 0
        while start < len(tokens):
            heads = (tokens[start : start + size] for size in range(self.longest, 0, -1))
            phrase = next((head for head in heads if head in self._phrases), None)
            start += len(phrase) if phrase else 1
            if phrase:
                found.append(StopPhrase(phrase, spoken[start - 1][0] + 1))
        return found


@lru_cache(maxsize=2048)
def _tokens(word: str) -> tuple[str, ...]:
    # Cutting a word short keeps it within what `tokenise` accepts, whatever was sent.
    return tokenise(word[:_LETTERS])
