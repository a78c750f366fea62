"""Cuts an utterance into phrases by the lexicon's word classes alone.

Recorded speech rarely has a whole parse. A phrase is a run of words that probably say something
of one thing; which thing that is, the network decides.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry

MAX_PHRASES = 12  # then chat makes room, and failing that the last one takes all that is left
_STEMS = (4, 7)  # letters

Part = Literal["look", "place", "noun", "relation", "preposition", "clause", "article", "filler"]

# A word in several classes plays the first of these parts that fits.
_CLASSES: dict[Part, str] = {
    "look": "property kind",
    "place": "side side_adjective side_adverb diagonal diagonal_adverb superlative "
    "superlative_after corner edge half line ordinal area value",
    "relation": "relation relation_the relation_to_it between offset",
    "preposition": "in into from from_side to_object to_the_object",
    "noun": "thing one name quality extreme cell number scene shaped other unknown",
    "clause": "verb finite search late_verb wish third_person copula lies and link sequel",
    "article": "the that a",
}
_HEADS = ("side", "corner", "edge", "half", "line", "relation_to_it")
# These are phrases only within a parse: "über dem" seldom begins a relative clause.
_SYNTACTIC = frozenset(
    {"inverse_relative", "far_relative_not", "farthest_from_the", "offset_the", "bare_offset"}
    | {"on_its_side", "the_most", "how_many_are", "off_area", "it_lies", "is_free", "it_then"}
    | {"before_verb", "before_gerund", "expected", "serial", "inverting", "question"}
)
_LOOSE_LINKS = frozenset({"in", "into", "from", "of"})
_DESCRIBING = ("look", "place", "noun")


@dataclass(frozen=True)
class Chunk:
    """A word, or several that the lexicon lists together."""

    tokens: tuple[str, ...]
    classes: frozenset[str]
    part: Part
    lemmas: tuple[str, ...]
    stems: tuple[str, ...]
    meanings: tuple[str, ...]

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return (self.stems or self.lemmas) if "unknown" in self.classes else self.lemmas

    @cached_property
    def features(self) -> tuple[str, ...]:
        return (*self.spellings, *(f"<{meaning}>" for meaning in reversed(self.meanings)))

    @property
    def describes(self) -> bool:
        return self.part in _DESCRIBING

    @property
    def is_minor(self) -> bool:
        return self.part in ("article", "filler")

    @property
    def needs_landmark(self) -> bool:
        """Whether it relates two objects, as "below" does. "In" and "on" mostly lead to a place."""
        return self.part == "relation" and self.classes.isdisjoint(_LOOSE_LINKS)

    @property
    def label(self) -> str:
        """The most general of its features."""
        return self.features[-1]


@dataclass(slots=True)
class Segment:
    """A template's `Phrase`: a description, and words such as "left of the" that lead up to it."""

    opening: list[Chunk] = field(default_factory=list)
    content: list[Chunk] = field(default_factory=list)
    inverted: bool = False
    """Whether it is the landmark that lies as the relation says: "below it is a cross"."""

    @property
    def is_vague(self) -> bool:
        """Whether it has said no more than "the object" so far."""
        return (
            len(self.content) == 1
            and self.content[0].part == "noun"
            and "thing" in self.content[0].classes
        )

    @property
    def is_telling(self) -> bool:
        """Whether it has a word that the lexicon knows for a look or a place."""
        return any(chunk.part != "noun" for chunk in self.content)

    def has(self, part: Part) -> bool:
        return part in [chunk.part for chunk in self.opening + self.content]


class Chunker:
    """Groups the tokens as a domain's lexicon does, and says which part each group plays."""

    def __init__(self, domain: Domain) -> None:
        self._lexicon = domain.lexicon
        self._meaningless = {name for name, words in domain.language.words.items() if "" in words}
        self._chunk = lru_cache(10_000)(self._look_up)

    @staticmethod
    @lru_cache(16)
    def of(domain: Domain) -> "Chunker":
        return Chunker(domain)

    def chunks(self, tokens: Sequence[str]) -> Iterator[Chunk]:
        """Yields the longest phrases of the lexicon, from left to right."""
        ends = {
            start: end
            for start, end, entry in self._lexicon.spans(tokens)
            if end > start + 1
            and _tells(entry)
            and entry.word_class not in _SYNTACTIC
            and not self._dangles(tuple(tokens[start:end]))
        }
        start = 0
        while start < len(tokens):
            end = ends.get(start, start + 1)
            yield self._chunk(tuple(tokens[start:end]))
            start = end

    def word(self, token: str) -> Chunk:
        return self._chunk((token,))

    def _dangles(self, tokens: tuple[str, ...]) -> bool:
        """Tells whether a relation lacks its "of": "on the left side" is then mostly a place."""
        return self._chunk(tokens).part == "relation" and "half" in self.word(tokens[-1]).classes

    def _look_up(self, tokens: tuple[str, ...]) -> Chunk:
        lexicon = self._lexicon
        words = [lexicon.lemma(token) for token in tokens]
        entries = tuple(filter(_tells, lexicon.entries.get(tokens, ())))
        # Inflections, compounds and misspellings of a word mostly keep its first letters.
        stems = [f"{words[0][:n]}-" for n in _STEMS if len(words[0]) >= n]
        if not entries:
            entries = (*self._members(tokens[0]), Entry("unknown", ""))
        classes = {entry.word_class.removeprefix("plural_") for entry in entries}
        if "in" in classes:  # "near" far more often links two things than it picks out one
            entries = tuple(entry for entry in entries if entry.word_class != "superlative")
            classes.discard("superlative")
        parts = (part for part, names in _CLASSES.items() if classes.intersection(names.split()))
        part: Part = next(parts, "filler")
        telling = (e for e in entries if e.meaning and e.word_class not in self._meaningless)
        meanings = tuple(dict.fromkeys(entry.meaning for entry in telling))
        return Chunk(tokens, frozenset(classes), part, (*words,), (*stems,), meanings)

    def _members(self, compound: str) -> Iterator[Entry]:
        """Yields the entries of the longest known words that a compound begins and ends with.

        Only its head can be a place, and only a noun: a "Rechteck" is not on the right.
        """
        looks = [*_CLASSES["look"].split(), "thing"]
        lengths = range(min(len(compound) - 1, 20), 2, -1)
        starts, ends = (compound[:n] for n in lengths), (compound[-n:] for n in lengths)
        for pieces, telling in (starts, looks), (ends, [*looks, *_HEADS]):
            for piece in pieces:
                entries = self._lexicon.entries.get((piece,), ())
                if found := [entry for entry in entries if entry.word_class in telling]:
                    yield from found
                    break


def _tells(entry: Entry) -> bool:
    """Tells whether a use helps to find an object, unlike where it goes or is taken from."""
    return entry.word_class != "way" and (entry.word_class == "from" or entry.meaning != "from")


def phrases_of(chunks: Sequence[Chunk]) -> list[Segment]:
    phrases = [Segment()]
    for chunk in chunks:
        last = phrases[-1]
        if chunk.describes:
            last.content.append(chunk)
        elif not last.content:
            last.opening.append(chunk)
        elif last.is_vague and chunk.part in ("article", "clause") and "and" not in chunk.classes:
            last.inverted = chunk.part == "clause" and last.has("relation")
            last.opening += [last.content.pop(), chunk]
        elif chunk.part != "filler":
            if len(phrases) == MAX_PHRASES:
                idle = (n for n, phrase in enumerate(phrases) if not phrase.is_telling)
                if (number := next(idle, None)) is None:
                    continue
                del phrases[number]
            phrases.append(Segment([chunk]))
    return phrases
