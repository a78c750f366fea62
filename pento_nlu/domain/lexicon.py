"""Every phrase that a language and a domain know, with its word classes and meanings."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pento_nlu.domain.language import Language
from pento_nlu.domain.phrases import Phrase
from pento_nlu.numerals import Numerals, Quantity, numerals_of
from pento_nlu.words.stops import StopWords

_NAMES = ("kind", "place", "property")
_PREFERRED = ("verb", "verb_of", "gerund", "participle", "noun_value", "place")
_BROKEN = {"property": "broken_adjective", "kind": "broken_noun", "value": "broken_value"}


class Entry(NamedTuple):
    """One use of a phrase, such as ("side", "left") or ("property", "color=red")."""

    word_class: str
    meaning: str

    @property
    def has_clitic(self) -> bool:
        """Whether its class is one such as `kind's`, for a noun with "is" or "has" attached."""
        return "'" in self.word_class


Use = tuple[Phrase, Entry]


@dataclass(slots=True)
class Branch:
    """A node of the trie: the entries that end here, and the tokens that may follow."""

    entries: tuple[Entry, ...] = ()
    following: dict[str | Quantity, "Branch"] = field(default_factory=dict)
    """A number in a domain's phrase is also an edge as a whole, however it is then worded."""
    preferred: tuple[Entry, ...] = ()
    """The domain's own verbs, values and places, which beat what their words mean one by one."""


class Lexicon:
    """Looks phrases up. `own` are the domain's uses, and `general` those of its language."""

    def __init__(
        self, language: Language, own: Sequence[Use], general: Sequence[Use], units: Collection[str]
    ) -> None:
        self.units = units
        """The domain's number slots have these units."""
        listed = [*own, *general]
        self._language = language
        self.numerals = numerals_of(language.code)
        self._lemmas: dict[str, str] = {}
        entries: dict[Phrase, dict[Entry, None]] = {}
        self.uses = [*listed, *self._inflected(listed, own)]
        """The uses keep the files' order, with the common words first and inflected forms last."""
        for phrase, entry in self.uses:
            entries.setdefault(phrase, {})[entry] = None
        self.entries: Mapping[Phrase, tuple[Entry, ...]] = {
            phrase: tuple(found) for phrase, found in entries.items()
        }
        spelt = {**{self._respelt(p): uses for p, uses in self.entries.items()}, **self.entries}
        self.root = _trie(spelt)
        long_verbs = [use for use in own if use[0][1:] and use[1].word_class == "verb"]
        for phrase, entry in (*own, *self._inflected(long_verbs, own)):
            self._add_own(phrase, entry)
        self.stop_words = frozenset(self.phrases("stop") + self.phrases("pause"))
        self.stops = StopWords(
            self.stop_words,
            exempt_after=self.phrases("sequel"),
            names=(phrase for phrase, entry in own if entry.word_class in _NAMES),
            determiners=self.phrases("the") + self.phrases("a") + self.phrases("that"),
        )
        self.hesitations = frozenset(phrase[0] for phrase in self.phrases("hesitation"))
        self._beginnings = _beginnings(self.entries)
        self.tokens = frozenset(token for phrase in spelt for token in phrase)

    def phrases(self, word_class: str) -> list[Phrase]:
        return list(dict.fromkeys(p for p, entry in self.uses if entry.word_class == word_class))

    def spans(self, tokens: Sequence[str]) -> Iterator[tuple[int, int, Entry]]:
        """Yields every phrase among the tokens: its start, its end and each of its uses."""
        for start, token in enumerate(tokens):
            branch, end = self.root.following.get(token), start + 1
            while branch:
                for entry in branch.entries:
                    yield start, end, entry
                branch = branch.following.get(tokens[end]) if end < len(tokens) else None
                end += 1

    def guesses(self, token: str) -> tuple[Entry, ...]:
        """Guesses the uses of a word that has no entry: it is unknown, or begins a known one."""
        if self.is_hesitation(token):
            return (Entry("hesitation", token),)
        broken = () if token in self.tokens else self._beginnings.get(token, ())
        return Entry(*self._language.guess(token)), *broken

    def is_hesitation(self, token: str) -> bool:
        """Tells whether it is an "um", however long it was drawn out."""
        return token in self.hesitations or (
            token not in self.tokens and undrawn(token) in self.hesitations
        )

    def lemma(self, token: str) -> str:
        if token in self.tokens:
            return self._lemmas.get(token, token)
        return self._language.guess(token)[1]

    def _add_own(self, phrase: Phrase, entry: Entry) -> None:
        if entry.word_class in _PREFERRED:
            branch = _branch(self.root, phrase)
            branch.preferred = (*dict.fromkeys((*branch.preferred, entry)),)
        keys = _with_quantities(phrase, self.numerals)
        wordings = [keys] if keys != phrase else []
        if isinstance(last := keys[-1], Quantity) and last.unit and "value" in entry.word_class:
            wordings.append((*keys[:-1], Quantity(last.value)))  # "to seventy" for "70 percent"
            if last.unit == "degree":
                wordings.append((*keys[:-1], Quantity(last.value, "celsius")))
        for wording in wordings:
            branch = _branch(self.root, wording)
            branch.entries = (*dict.fromkeys((*branch.entries, entry)),)

    def _inflected(self, listed: Sequence[Use], own: Sequence[Use]) -> Iterator[Use]:
        known = {phrase for phrase, _ in listed}
        owned = {phrase for phrase, entry in own if entry.word_class != "number_name"}
        for phrase, (word_class, meaning) in listed:
            at = 0 if word_class == "verb" else len(phrase) - 1
            for form_class, form in self._language.inflections(word_class, phrase[at]):
                inflected = (*phrase[:at], *form.split(), *phrase[at + 1 :])
                # A listed word wins over a plural that is spelt the same: "stairs", "is".
                # Only another of the domain's words wins over the plural of its own noun: "tiles".
                is_own = word_class == "kind" and len(phrase[at]) > 2
                if inflected in (owned if is_own else known) and form_class.startswith("plural"):
                    continue
                if " " not in form and (form,) not in known:
                    self._lemmas.setdefault(form, phrase[at])
                yield inflected, Entry(form_class, meaning)

    def _respelt(self, phrase: Phrase) -> Phrase:
        text = " ".join(phrase)
        for usual, other in self._language.spellings.items():
            text = text.replace(usual, other or "")
        return tuple(text.split())


def undrawn(token: str) -> str:
    """Spells a drawn-out sound with each letter once: "uhhh" is "uh"."""
    return "".join(letter for letter, _ in groupby(token))


def _beginnings(entries: Mapping[Phrase, tuple[Entry, ...]]) -> dict[str, tuple[Entry, ...]]:
    """Maps the first letters of nouns, adjectives and values to uses as broken-off words."""
    found: dict[str, dict[Entry, None]] = {}
    for (word, *more), uses in entries.items():
        # A misheard "anti" must not be dropped before "clockwise".
        is_compound = any((word[cut:],) in entries for cut in range(2, len(word) - 4))
        if more or is_compound:
            continue
        for broken in {_BROKEN[use.word_class] for use in uses if use.word_class in _BROKEN}:
            for length in range(2, min(len(word) - 1, 8)):
                found.setdefault(word[:length], {})[Entry(broken, word[:length])] = None
    return {start: tuple(sorted(uses)) for start, uses in found.items()}


def _trie(entries: Mapping[Phrase, tuple[Entry, ...]]) -> Branch:
    root = Branch()
    for phrase, found in entries.items():
        _branch(root, phrase).entries = found
    return root


def _branch(branch: Branch, keys: Sequence[str | Quantity]) -> Branch:
    for key in keys:
        if key not in branch.following:
            branch.following[key] = Branch()
        branch = branch.following[key]
    return branch


def _with_quantities(phrase: Phrase, numerals: Numerals) -> tuple[str | Quantity, ...]:
    """Makes each number in the phrase one key, so that "level two" is also "level 2"."""
    keys: list[str | Quantity] = []
    end = len(phrase)
    while end:
        length, key = next(iter(numerals.ending(phrase[:end])), (1, phrase[end - 1]))
        keys.insert(0, key)
        end -= length
    return tuple(keys)
