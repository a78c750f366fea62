"""Every phrase that a language and a domain know, with its word classes and meanings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pento_nlu.domain.language import Language
from pento_nlu.domain.phrases import Phrase

_BROKEN = {"property": "broken_adjective", "kind": "broken_noun", "value": "broken_value"}


class Entry(NamedTuple):
    """One use of a phrase, such as ("side", "left") or ("property", "color=red")."""

    word_class: str
    meaning: str


Use = tuple[Phrase, Entry]


@dataclass(slots=True)
class Branch:
    """A node of the trie: the entries that end here, and the tokens that may follow."""

    entries: tuple[Entry, ...] = ()
    following: dict[str, "Branch"] = field(default_factory=dict)


class Lexicon:
    def __init__(self, language: Language, listed: Sequence[Use]) -> None:
        self._language = language
        self._lemmas: dict[str, str] = {}
        entries: dict[Phrase, dict[Entry, None]] = {}
        self.uses = [*listed, *self._inflected(listed)]
        """In the order of the files, which list the common words first, and then their forms."""
        for phrase, entry in self.uses:
            entries.setdefault(phrase, {})[entry] = None
        self.entries: Mapping[Phrase, tuple[Entry, ...]] = {
            phrase: tuple(found) for phrase, found in entries.items()
        }
        spelt = {**{self._respelt(p): uses for p, uses in self.entries.items()}, **self.entries}
        self.root = _trie(spelt)
        self.stop_words = frozenset(self.phrases("stop") + self.phrases("pause"))
        self.hesitations = frozenset(phrase[0] for phrase in self.phrases("hesitation"))
        self._beginnings = _beginnings(self.entries)
        self.tokens = frozenset(token for phrase in spelt for token in phrase)

    def phrases(self, word_class: str) -> list[Phrase]:
        return [
            phrase
            for phrase, entries in self.entries.items()
            if any(entry.word_class == word_class for entry in entries)
        ]

    def guesses(self, token: str) -> tuple[Entry, ...]:
        """What a word may be that has no entry of its own: unknown, or the start of a known one."""
        broken = () if token in self.tokens else self._beginnings.get(token, ())
        return Entry(*self._language.guess(token)), *broken

    def lemma(self, token: str) -> str:
        if token in self.tokens:
            return self._lemmas.get(token, token)
        return self._language.guess(token)[1]

    def _inflected(self, listed: Sequence[Use]) -> Iterator[Use]:
        known = {phrase for phrase, _ in listed}
        for phrase, (word_class, meaning) in listed:
            at = 0 if word_class == "verb" else len(phrase) - 1
            for form_class, form in self._language.inflections(word_class, phrase[at]):
                inflected = (*phrase[:at], *form.split(), *phrase[at + 1 :])
                # A listed word wins over a plural that is spelt the same: "stairs", "is".
                if inflected in known and form_class.startswith("plural"):
                    continue
                if " " not in form and (form,) not in known:
                    self._lemmas.setdefault(form, phrase[at])
                yield inflected, Entry(form_class, meaning)

    def _respelt(self, phrase: Phrase) -> Phrase:
        text = " ".join(phrase)
        for usual, other in self._language.spellings.items():
            text = text.replace(usual, other or "")
        return tuple(text.split())


def _beginnings(entries: Mapping[Phrase, tuple[Entry, ...]]) -> dict[str, tuple[Entry, ...]]:
    found: dict[str, dict[Entry, None]] = {}
    for (word, *more), uses in entries.items():
        # A misheard "anti" must not be dropped before "clockwise".
        is_compound = any((word[cut:],) in entries for cut in range(2, len(word) - 4))
        for broken in (
            () if more or is_compound else {_BROKEN.get(use.word_class, "") for use in uses} - {""}
        ):
            for length in range(2, min(len(word) - 1, 8)):
                found.setdefault(word[:length], {})[Entry(broken, word[:length])] = None
    return {start: tuple(sorted(uses)) for start, uses in found.items()}


def _trie(entries: Mapping[Phrase, tuple[Entry, ...]]) -> Branch:
    root = Branch()
    for phrase, found in entries.items():
        branch = root
        for token in phrase:
            if token not in branch.following:
                branch.following[token] = Branch()
            branch = branch.following[token]
        branch.entries = found
    return root
