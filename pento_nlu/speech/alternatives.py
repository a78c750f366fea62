"""What may have been said: the recogniser's alternatives, and other spellings of their sound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.speech.expected_words import TOPICAL_COST, ExpectedWords
from pento_nlu.speech.homophones import Homophones
from pento_nlu.words.edits import Word
from pento_nlu.words.tokens import tokenise

_SAME, _SIMILAR = 3.0, 4.0
"""Nats against other words for the same sound, and for one that differs in a phone."""


class Alternative(NamedTuple):
    """One way to write an utterance down."""

    words: Sequence[Word]
    acoustic: float
    """Its log probability by the sound alone."""
    steered: float
    """The same after steering towards the robot's words."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def tokens(self) -> tuple[str, ...]:
        return tokenise(self.text)


def respellings(
    source: Alternative, homophones: Homophones, vocabulary: ExpectedWords, lexicon: Lexicon
) -> Iterator[Alternative]:
    """Yields the source with one of its words replaced by known ones that sound like it.

    They may differ in a phone only if that gets rid of an unknown word or completes a pair. A word
    is split only into such a pair: "waiter" is not "wait or".
    """
    words, cost = source.words, vocabulary.cost(source.tokens)
    for at, word in enumerate(words):
        for spelling, is_same in homophones.like(tokenise(word.text)):
            if len(spelling) > 1 and spelling not in vocabulary.pairs:
                continue
            parts = [replace(word, text=text) for text in spelling]
            respelt = source._replace(words=[*words[:at], *parts, *words[at + 1 :]])
            gain = cost - vocabulary.cost(respelt.tokens)
            if not is_same and gain <= -TOPICAL_COST:
                continue
            is_name = len(spelling) > 1 or spelling[0] in vocabulary.topical
            if is_same or is_name or not _is_stranded(spelling[0], respelt.tokens, lexicon):
                loss = _SAME if is_same else _SIMILAR
                steered = source.steered + gain - loss
                yield Alternative(respelt.words, source.acoustic - loss, steered)


def _is_stranded(word: str, tokens: Sequence[str], lexicon: Lexicon) -> bool:
    """Tells whether a word lacks the rest of its only phrases, as "cut" does without "it out"."""
    if word not in lexicon.tokens or lexicon.numerals.knows(word):
        return False
    return not any(word in tokens[start:end] for start, end, _ in lexicon.spans(tokens))
