"""How far steering may depart from what the recogniser hears without it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.speech.alternatives import Alternative
from pento_nlu.speech.expected_words import ExpectedWords

NEGATIONS = ("dont", "dont_want", "bare_not", "not", "no_such", "dissent")
RESTRAINTS = (*NEGATIONS, "condition", "time", "stop", "pause")
"""The word classes that hold the robot back."""

_NEAR, _FAR = 4.0, 9.0
"""Nats below the literal hearing. Beyond the first, steering must keep to similar spellings, and
it never goes beyond the second.
"""

_ALIKE = 0.3  # the share of letters that similar spellings have in common
_SHRINKING = 2  # letters by which a word may shrink beyond half, as "tea" does to "T"
_MEANINGFUL = ("verb", "kind", "property", "value")


def count_phrases(lexicon: Lexicon, classes: Sequence[str], tokens: Sequence[str]) -> int:
    """Counts the phrases of these word classes. Those that overlap count as one."""
    spans = lexicon.spans(tokens)
    found = sorted((start, end) for start, end, entry in spans if entry.word_class in classes)
    reached = accumulate((end for _, end in found), max, initial=0)
    return sum(start >= last for (start, _), last in zip(found, reached, strict=False))


class Faithfulness:
    """Compares alternatives with the `literal` one, which is the best by sound alone."""

    def __init__(self, literal: Alternative, lexicon: Lexicon, vocabulary: ExpectedWords) -> None:
        self._literal, self._lexicon, self._vocabulary = literal, lexicon, vocabulary
        self._restraints = count_phrases(lexicon, RESTRAINTS, literal.tokens)

    def allows(self, alternative: Alternative) -> bool:
        """Tells whether it only respells and adds words, and keeps those that restrain."""
        heard, steered = self._literal.tokens, alternative.tokens
        gap = self._literal.acoustic - alternative.acoustic
        if gap > _FAR or self.added_restraints(alternative) < 0:
            return False
        changes = SequenceMatcher(None, heard, steered, autojunk=False).get_opcodes()
        return all(
            self._is_respelling(heard[start:end], steered[first:last], gap <= _NEAR)
            for change, start, end, first, last in changes
            if change in ("replace", "delete")
        )

    def added_restraints(self, alternative: Alternative) -> int:
        """Counts the negations, conditions, postponements and stops beyond the literal ones."""
        return count_phrases(self._lexicon, RESTRAINTS, alternative.tokens) - self._restraints

    def _is_respelling(self, heard: Sequence[str], steered: Sequence[str], is_near: bool) -> bool:
        """A number never becomes another, or one out of range would become one within it."""
        was, becomes = (self._lexicon.numerals.read(tokens) for tokens in (heard, steered))
        if was is not None and becomes is not None:
            return was == becomes
        before, after = "".join(heard), "".join(steered)
        if not after or len(before) > 2 * len(after) + _SHRINKING:
            return False
        if is_near:
            return True
        if becomes is None and self._dissolves(heard, steered):
            return False
        # The spelling of a letter or a digit says nothing of its sound.
        is_symbol = len(after) == 1 or any(map(str.isdigit, before + after))
        return is_symbol or SequenceMatcher(None, before, after).ratio() >= _ALIKE

    def _dissolves(self, heard: Sequence[str], steered: Sequence[str]) -> bool:
        """Tells whether an unknown word, which may be a name, becomes small words or an "er"."""
        if self._vocabulary.known.issuperset(heard):
            return False
        is_topical = not self._vocabulary.topical.isdisjoint(steered)
        is_meaningful = is_topical or count_phrases(self._lexicon, _MEANINGFUL, steered)
        return not is_meaningful or any(map(self._lexicon.is_hesitation, steered))
