"""Telling a new utterance from one more message about an earlier one.

Recognisers do not number their utterances, so only the words and the times can tell.
"""

from collections import Counter
from dataclasses import dataclass

from pento_nlu.words.tokens import Tokens

_LATEST_PARTIAL = 5.0  # seconds after its final
_ROUNDING = 1e-6


@dataclass(slots=True)
class Closed:
    """An utterance that has had its final, and its last few partials."""

    tokens: Tokens
    partials: tuple[Tokens, ...]
    at: float
    withdrawn: bool = False
    followed: bool = False  # by a partial

    def is_doubled_by(self, now: float, final: Tokens, window: float) -> bool:
        return not self.withdrawn and final == self.tokens and self._within(now, window)

    def owns(self, now: float, partial: Tokens, window: float) -> bool:
        """Tells whether a partial is a straggler of this utterance. Ask once for each."""
        first, self.followed = not self.followed, True
        known = partial in self.partials or _begins(self.tokens, partial)
        if self._within(now, window):
            return known or (first and _one_word_off(self.tokens, partial))
        # Whoever says it again starts from the first word, and goes on from there.
        return known and first and len(partial) > 1 and self._within(now, _LATEST_PARTIAL)

    def _within(self, now: float, window: float) -> bool:
        return window > 0 and abs(now - self.at) <= window + _ROUNDING


def is_remnant(old: Tokens, new: Tokens, *, final: bool, acted_on: bool) -> bool:
    """Tells whether `new` repeats, continues or cuts down a hypothesis that has timed out."""
    if new[: len(old)] == old:
        # A word or two hold no abandoned command, and many a new utterance begins with the same.
        return new == old or acted_on or len(old) > 2
    starts = range(0 if final else 1, len(old))
    return (final or len(new) > 2) and any(old[n : n + len(new)] == new for n in starts)


def resembles(old: Tokens, new: Tokens) -> bool:
    """Tells whether `new` keeps most of the words of `old`, as a rewritten hypothesis does."""
    return 2 * (Counter(old) & Counter(new)).total() > len(old)


def _begins(whole: Tokens, start: Tokens) -> bool:
    return " ".join(whole).startswith(" ".join(start))


def _one_word_off(whole: Tokens, start: Tokens) -> bool:
    wrong = sum(a != b for a, b in zip(whole, start, strict=False))
    return 2 < len(start) <= len(whole) and wrong == 1
