"""The words of a finished utterance, with all that the lexicon says of them."""

from collections.abc import Sequence
from typing import NamedTuple

from pento_nlu.domain.lexicon import Entry, Lexicon

Names = Sequence[tuple[int, int, Entry]]
"""Phrases that the lexicon lacks, such as the scene's names: each one's start, end and use."""

_ROBOT = "robot"
_SET_PHRASES = frozenset({"idiom", "cancel", "opener", "insisting", "present"})


class Span(NamedTuple):
    """One use of a phrase, and the tokens that it covers."""

    start: int
    end: int
    word_class: str
    meaning: str


class Wording:
    def __init__(self, lexicon: Lexicon, tokens: Sequence[str], names: Names = ()) -> None:
        self.lexicon, self.tokens = lexicon, tokens
        listed = ((at, to, _without_clitic(entry)) for at, to, entry in lexicon.spans(tokens))
        self.known = [*listed, *((at, to, Entry("kind", "")) for at, to, _ in names)]
        """The known phrases, among which a name from the scene counts as a noun."""
        self.spans = [Span(start, end, *entry) for start, end, entry in self.known]
        self._classes: list[set[str]] = [set() for _ in tokens]
        for span in self.spans:
            for classes in self._classes[span.start : span.end]:
                classes.add(span.word_class)

    @property
    def nameless(self) -> list[str]:
        """The tokens as the tagger hears them, with "robot" for the robot's name."""
        pairs = zip(self.tokens, self._classes, strict=True)
        return [_ROBOT if "addressee" in classes else token for token, classes in pairs]

    def classes_at(self, place: int) -> set[str]:
        """Returns the word classes of the phrases that cover a token: none if it is unknown."""
        return self._classes[place]

    def has(self, word_class: str) -> bool:
        return any(span.word_class == word_class for span in self.spans)

    def begins_with(self, classes: frozenset[str], after: frozenset[str]) -> bool:
        """Tells whether the first word, skipping the classes `after`, is of these classes."""
        for own in self._classes:
            if own & classes or own.isdisjoint(after):
                return not own.isdisjoint(classes)
        return False

    def within(self, start: int, end: int) -> list[Span]:
        return [span for span in self.spans if start <= span.start and span.end <= end]

    def free(self, start: int, end: int) -> list[Span]:
        """Returns the spans outside set phrases, since the "never" of "never mind" is harmless."""
        spans = self.within(start, end)
        phrases = [(span.start, span.end) for span in spans if span.word_class in _SET_PHRASES]
        return [
            span
            for span in spans
            if not any(
                at <= span.start and span.end <= to and (at, to) != span[:2] for at, to in phrases
            )
        ]

    def text(self, start: int, end: int) -> str:
        return " ".join(self.tokens[start:end])


def _without_clitic(entry: Entry) -> Entry:
    return entry._replace(word_class=entry.word_class.split("'")[0]) if entry.has_clitic else entry
