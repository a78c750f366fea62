"""The one rule for when "stop" and its like halt the robot, whatever the rest of the words mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from pento_nlu.words.tokens import Tokens, tokenise

Phrases = Iterable[Sequence[str]]

_LONGEST_WORD = 100  # letters


@dataclass(frozen=True, slots=True)
class StopPhrase:
    """A stop phrase's tokens, and the index of the first word after it."""

    phrase: Tokens
    end: int


class StopWords:
    """A language's stop phrases, and the few places in which one is no order to halt.

    - After one of `exempt_after` it is a later step: "move two feet, then stop". That holds only
      if other words come before, and only while no command is running.
    - Within one of `names` it is no verb: "the tram stop", "the stop sign". Names that hold no
      stop phrase are left out, so all known names may be given.
    - After one of `determiners`, if a name begins with it, it waits for the next word.
    """

    def __init__(
        self,
        phrases: Phrases,
        exempt_after: Phrases = (),
        names: Phrases = (),
        determiners: Phrases = (),
    ) -> None:
        self.phrases = frozenset(map(tuple, phrases))
        self.longest = max(map(len, self.phrases), default=1)
        self._firsts = frozenset(phrase[0] for phrase in self.phrases)
        self._sequels = frozenset(map(tuple, exempt_after))
        self._determiners = frozenset(map(tuple, determiners))
        self._names = [
            (name, offset)
            for name in set(map(tuple, names)) - self.phrases
            for offset, token in enumerate(name)
            if token in self._firsts and self._phrase_at(name, offset)
        ]

    def find(
        self, words: Sequence[str], *, running: bool = True, final: bool = True
    ) -> list[StopPhrase]:
        """Finds the phrases among the words that halt, from left to right, each the longest.

        `running` says whether a command may be running, and `final` whether the words are all
        there are. The defaults halt most readily.
        """
        if self._firsts.isdisjoint(chain.from_iterable(map(_tokens, words))):
            return []
        spoken = [(n, token) for n, word in enumerate(words) for token in _tokens(word)]
        tokens = tuple(token for _, token in spoken)
        found, start = [], 0
        while start < len(tokens):
            phrase = self._phrase_at(tokens, start)
            if phrase and not self._is_exempt(tokens, start, running, final):
                found.append(StopPhrase(phrase, spoken[start + len(phrase) - 1][0] + 1))
            start += len(phrase) or 1
        return found

    def _phrase_at(self, tokens: Tokens, start: int) -> Tokens:
        heads = (tokens[start : start + size] for size in range(self.longest, 0, -1))
        return next((head for head in heads if head in self.phrases), ())

    def _is_exempt(self, tokens: Tokens, start: int, running: bool, final: bool) -> bool:
        if running and start == 0:
            return False
        if not running and 0 < _ending(tokens, start, self._sequels) < start:
            return True
        for name, offset in self._names:
            heard = tokens[start - offset : start - offset + len(name)] if offset <= start else ()
            if heard == name:
                return True
            may_go_on = not final and heard and heard == name[: len(heard)]
            if may_go_on and _ending(tokens, start - offset, self._determiners):
                return True
        return False


def _ending(tokens: Tokens, end: int, phrases: frozenset[Tokens]) -> int:
    """Returns the length of the longest of `phrases` that ends just before `end`, or 0."""
    return max((len(p) for p in phrases if tokens[max(0, end - len(p)) : end] == p), default=0)


@lru_cache(maxsize=2048)
def _tokens(word: str) -> Tokens:
    # Cutting a word short keeps it within what `tokenise` accepts, whatever was sent.
    return tokenise(word[:_LONGEST_WORD])
