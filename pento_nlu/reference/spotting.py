"""Finds names among an utterance's words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from pento_nlu.domain import Domain
from pento_nlu.reference.spelling import Words, spelling_of

_LISTED = ("kind", "plural_kind", "place")  # word classes
_LONGEST = 8  # tokens of a name as it is heard
_REMEMBERED = 4000


class Span(NamedTuple):
    """`tokens[start:end]` are a name. `Condition("named", (key,))` finds those who have it."""

    start: int
    end: int
    key: str


class Spotter:
    def __init__(self, domain: Domain, names: Iterable[str]) -> None:
        self._lexicon, self._spelling = domain.lexicon, spelling_of(domain)
        self.texts: dict[str, str] = {}
        """For each key of a whole name, one way to write that name."""
        for name in map(self._spelling.name, names):
            self.texts.update({key: name.text for key in name.whole if key not in self.texts})
            self.texts.update(dict.fromkeys(name.exact, name.text))
        self._lines = "\n".join(["", *self.texts])
        self._looked_up = lru_cache(_REMEMBERED)(self._look_up)

    def spans(self, tokens: Sequence[str]) -> list[Span]:
        """Each run of tokens that is a whole name, in the order of its end.

        A noun that the lexicon lists in just this spelling is left to the lexicon.
        """
        spans = []
        for start in range(len(tokens)) if self.texts else ():
            for end in range(start + 1, min(start + _LONGEST, len(tokens)) + 1):
                key, may_go_on = self._looked_up(tuple(tokens[start:end]))
                if key:
                    spans.append(Span(start, end, key))
                if not may_go_on:
                    break
        return sorted(spans, key=attrgetter("end"))

    def is_plural(self, tokens: Sequence[str]) -> bool:
        """Whether the tokens of a span are its name in the plural."""
        return not any(key in self.texts for key in self._spelling.keys(tuple(tokens)).written)

    def _look_up(self, tokens: Words) -> tuple[str | None, bool]:
        """The name that the tokens are, and whether a longer one may begin with them."""
        written, singular = self._spelling.keys(tokens)
        text = next((self.texts[key] for key in written + singular if key in self.texts), None)
        is_listed = any(e.word_class in _LISTED for e in self._lexicon.entries.get(tokens, ()))
        # A number may go on, whatever it is by itself: "twenty" begins "twenty two".
        numerals, last = self._lexicon.numerals, tokens[-1]
        is_open = not written or numerals.knows(last) or numerals.is_number_sign(last)
        may_go_on = is_open or any(f"\n{start}" in self._lines for start in written)
        return None if is_listed else text, may_go_on


@lru_cache(8)
def spotter_of(domain: Domain, names: frozenset[str]) -> Spotter:
    """One scene after another mostly has the same names, so they share what has been worked out."""
    return Spotter(domain, sorted(names))
