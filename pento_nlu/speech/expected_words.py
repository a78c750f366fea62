"""The words that the robot may expect to hear."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product, starmap
from typing import NamedTuple

from pento_nlu.domain import Domain
from pento_nlu.reference.spelling import words_of

# What a word costs, in nats. A known word that is neither topical nor in a pair is free.
UNKNOWN_COST, TOPICAL_COST, PAIRED_COST = 6.0, -2.0, -5.0

_VALUES = ("value", "noun_value", "state", "place")
_KINDS = ("kind", "plural_kind")
_ANY_KIND = ("thing", "plural_thing", "one", "plural_one")
_LINKING = ("the", "a", "of", "into", "in", "and", "subject", "it", "by_it")
_SHORT = 3  # letters; so short a word is found in any sound


class ExpectedWords(NamedTuple):
    """The words towards which a recogniser is steered, and what each costs."""

    known: frozenset[str]
    """Every word of the language and the domain, with numbers and units."""
    topical: frozenset[str]
    """Those that name the robot's things, places and values.

    Verbs are not among them: a leaning towards "remove" would make a command of "removed". Nor
    is the robot's name, since someone else's must not wake it.
    """
    pairs: frozenset[tuple[str, str]]
    """Words that belong together: those of one name, or a property and a kind of thing."""

    @classmethod
    def of(cls, domain: Domain) -> "ExpectedWords":
        lexicon = domain.lexicon

        def phrases(classes: Iterable[str]) -> list[tuple[str, ...]]:
            return [phrase for word_class in classes for phrase in lexicon.phrases(word_class)]

        properties = [
            phrase
            for phrase, (word_class, meaning) in lexicon.uses
            if word_class == "property" and meaning.partition("=")[0] in domain.properties
        ]
        linking = {phrase[0] for phrase in phrases(_LINKING) if len(phrase) == 1}
        names = [*properties, *phrases(_KINDS), *phrases(_VALUES)]
        topical = {word for name in names for word in name if len(word) > _SHORT} - linking
        pairs = {pair for name in names for pair in pairwise(name) if linking.isdisjoint(pair)}
        nouns = {phrase[0] for phrase in phrases(_KINDS + _ANY_KIND)}
        pairs.update(product({phrase[-1] for phrase in properties}, nouns))
        topical.update(phrase[0] for phrase in properties if len(phrase) == 1)
        return cls(lexicon.tokens | lexicon.numerals.tokens, frozenset(topical), frozenset(pairs))

    def with_names(self, names: Iterable[str]) -> "ExpectedWords":
        phrases = list(map(words_of, names))
        words = {word for phrase in phrases for word in phrase}
        return ExpectedWords(
            self.known | words,
            self.topical | {word for word in words - self.known if len(word) > _SHORT},
            self.pairs.union(*map(pairwise, phrases)),
        )

    def word_cost(self, before: str, word: str) -> float:
        """Returns the cost of a word after another, in nats. An expected word's is negative."""
        if word.isdigit():
            return 0.0
        if word[0].isdigit():  # as in "2nd"; were it free, unknown words would cling to numbers
            return UNKNOWN_COST / 2
        if word not in self.known:
            return UNKNOWN_COST
        if (before, word) in self.pairs:
            return PAIRED_COST
        return TOPICAL_COST if word in self.topical else 0.0

    def cost(self, words: Sequence[str]) -> float:
        """Returns the cost of all the words of an utterance, in nats."""
        return sum(starmap(self.word_cost, pairwise(("", *words))))
