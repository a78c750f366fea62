"""Finds names among an utterance's words."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pento_nlu.domain import Domain
from pento_nlu.reference.paraphrases import Paraphrases
from pento_nlu.reference.spelling import Words, spelling_of

_LISTED = ("kind", "plural_kind", "place")  # word classes
_LONGEST = 8  # tokens of a name as it is heard
_REMEMBERED = 4000


class Span(NamedTuple):
    """`tokens[start:end]` are a name. `Condition("named", (key,))` finds those who have it."""

    start: int
    end: int
    key: str
    is_loose: bool
    """Whether it is a paraphrase that may mean something else: "the lamp on the piano"."""


_Runs = tuple[Words, ...]


class Spotter:
    def __init__(self, domain: Domain, names: Sequence[tuple[str, str]]) -> None:
        """Each name comes with the kind of its holder, if that is known."""
        self._lexicon, self._spelling = domain.lexicon, spelling_of(domain)
        self.texts: dict[str, str] = {}
        """For each key of a whole name, one way to write that name."""
        for name in (self._spelling.name(text) for text, _ in names):
            self.texts.update({key: name.text for key in name.whole if key not in self.texts})
            self.texts.update(dict.fromkeys(name.exact, name.text))
        self.words = frozenset(word for text in self.texts.values() for word in text.split())
        self._keys = sorted(self.texts)
        self._has_numbers = any(map(str.isdecimal, "".join(self._keys)))
        self._paraphrases = Paraphrases(domain, names)
        self._step = lru_cache(_REMEMBERED)(self._advance)

    def spans(self, tokens: Sequence[str]) -> list[Span]:
        """Each run of tokens that is a whole name, in the order of its end.

        A noun that the lexicon lists in just this spelling is left to the lexicon.
        """
        spans: list[Span] = []
        begun: _Runs = ()
        for end, token in enumerate(tokens if self.texts else (), 1):
            begun, ended = self._step(begun, token)
            for length, key, is_loose in ended:
                spans.append(Span(end - length, end, key, is_loose))
        return spans

    def is_plural(self, tokens: Sequence[str]) -> bool:
        """Whether the tokens of a span are its name in the plural."""
        written, singular = self._spelling.keys(tuple(tokens))
        return self.texts.keys().isdisjoint(written) and not self.texts.keys().isdisjoint(singular)

    def _advance(self, begun: _Runs, token: str) -> tuple[_Runs, list[tuple[int, str, bool]]]:
        """After one more token: the runs that may yet become names, and the names that end here."""
        going_on, ended = [], []
        for run in (*begun, ()):
            if name := self._look_up(run := (*run, token)):
                ended.append((len(run), *name))
            if len(run) < _LONGEST and self._may_go_on(run):
                going_on.append(run)
        return tuple(going_on), ended

    def _look_up(self, tokens: Words) -> tuple[str, bool] | None:
        """The name that the tokens are, and whether only loosely."""
        if any(entry.word_class in _LISTED for entry in self._lexicon.entries.get(tokens, ())):
            return None
        written, singular = self._spelling.keys(tokens)
        text = next((self.texts[key] for key in written + singular if key in self.texts), None)
        if text:
            return text, False
        return self._paraphrases.find(tokens) if self._paraphrases.may_hold(tokens[-1]) else None

    def _may_go_on(self, tokens: Words) -> bool:
        """Whether a longer name may begin with the tokens."""
        written = self._spelling.keys(tokens).written
        # A number may go on, whatever it is by itself: "twenty" begins "twenty two".
        numerals, last = self._lexicon.numerals, tokens[-1]
        is_number = self._has_numbers and (numerals.knows(last) or numerals.is_number_sign(last))
        is_begun = not written or is_number or any(map(self._begins_name, written))
        return is_begun or self._paraphrases.may_begin_with(tokens)

    def _begins_name(self, start: str) -> bool:
        following = bisect_right(self._keys, start)
        return following < len(self._keys) and self._keys[following].startswith(start)


@lru_cache(8)
def spotter_of(domain: Domain, names: frozenset[tuple[str, str]]) -> Spotter:
    """Returns a spotter that is shared by all scenes with the same names."""
    return Spotter(domain, sorted(names))
