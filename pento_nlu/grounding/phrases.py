"""Cuts an utterance into phrases by the lexicon's word classes alone.

Recorded speech rarely has a whole parse. A phrase is a run of words that probably say something
of one thing; which thing that is, the network decides.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry

MAX_PHRASES = 12  # the last one takes all that is left
STEM = 5  # letters

Part = Literal["look", "place", "noun", "relation", "preposition", "clause", "article", "filler"]

# A word in several classes plays the first of these parts that fits.
_CLASSES: dict[Part, str] = {
    "look": "property kind",
    "place": "side side_adjective side_adverb diagonal diagonal_adverb superlative "
    "superlative_after corner edge half line ordinal area value",
    "relation": "relation relation_the relation_to_it between",
    "preposition": "in in_the into into_the nach from from_the from_side to_object to_the_object",
    "noun": "thing one name quality cell number scene shaped other unknown",
    "clause": "verb finite stem late_verb wish third_person copula lies and link",
    "article": "the that a",
}
_DESCRIBING = ("look", "place", "noun")


@dataclass(frozen=True, slots=True)
class Chunk:
    """A word, or several that the lexicon lists together."""

    tokens: tuple[str, ...]
    classes: frozenset[str]
    part: Part
    lemmas: tuple[str, ...]
    meanings: tuple[str, ...]

    @property
    def features(self) -> tuple[str, ...]:
        return (*self.lemmas, *(f"<{meaning}>" for meaning in reversed(self.meanings)))

    @property
    def describes(self) -> bool:
        return self.part in _DESCRIBING

    @property
    def label(self) -> str:
        """The most general of its features."""
        return self.features[-1]


@dataclass(slots=True)
class Phrase:
    """The words that lead up to a description, such as "left of the", and the description."""

    opening: list[Chunk] = field(default_factory=list)
    content: list[Chunk] = field(default_factory=list)

    def has(self, part: Part) -> bool:
        return any(chunk.part == part for chunk in (*self.opening, *self.content))


class Chunker:
    def __init__(self, domain: Domain) -> None:
        self._lexicon = domain.lexicon
        self._meaningless = {name for name, words in domain.language.words.items() if "" in words}
        self._chunk = lru_cache(10_000)(self._look_up)

    @staticmethod
    @lru_cache(16)
    def of(domain: Domain) -> "Chunker":
        return Chunker(domain)

    def chunks(self, tokens: Sequence[str]) -> Iterator[Chunk]:
        """The longest phrases of the lexicon, from left to right."""
        start = 0
        while start < len(tokens):
            branch, end = self._lexicon.root, start + 1
            for reached in range(start, len(tokens)):
                if tokens[reached] not in branch.following:
                    break
                branch = branch.following[tokens[reached]]
                end = reached + 1 if branch.entries else end
            yield self._chunk(tuple(tokens[start:end]))
            start = end

    def word(self, token: str) -> Chunk:
        return self._chunk((token,))

    def _look_up(self, tokens: tuple[str, ...]) -> Chunk:
        lexicon = self._lexicon
        words = [lexicon.lemma(token) for token in tokens]
        entries = lexicon.entries.get(tokens)
        if entries is None:
            # Inflections and misspellings of an unknown word mostly keep its first letters.
            words = [word if len(word) < STEM else f"{word[:STEM]}-" for word in words]
            entries = (*self._members(tokens[0]), Entry("unknown", ""))
        classes = {entry.word_class.removeprefix("plural_") for entry in entries}
        parts = (part for part, names in _CLASSES.items() if classes.intersection(names.split()))
        part: Part = next(parts, "filler")
        telling = (e for e in entries if e.meaning and e.word_class not in self._meaningless)
        meanings = tuple(dict.fromkeys(entry.meaning for entry in telling))
        return Chunk(tokens, frozenset(classes), part, (*words,), meanings)

    def _members(self, compound: str) -> Iterator[Entry]:
        """The entries of the longest colours, shapes and sides that a word begins and ends with."""
        telling = f"{_CLASSES['look']} {_CLASSES['place']}".split()
        lengths = range(min(len(compound) - 1, 20), 2, -1)
        for pieces in (compound[:n] for n in lengths), (compound[-n:] for n in lengths):
            for piece in pieces:
                entries = self._lexicon.entries.get((piece,), ())
                if found := [entry for entry in entries if entry.word_class in telling]:
                    yield from found
                    break


def phrases_of(chunks: Sequence[Chunk]) -> list[Phrase]:
    phrases = [Phrase()]
    for chunk in chunks:
        last = phrases[-1]
        if chunk.describes:
            last.content.append(chunk)
        elif not last.content:
            last.opening.append(chunk)
        elif chunk.part != "filler" and len(phrases) < MAX_PHRASES:
            phrases.append(Phrase([chunk]))
    return phrases
