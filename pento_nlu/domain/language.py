"""A language file: word classes with their CCG senses, general words, inflection and replies."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pento_nlu.domain.documents import fault
from pento_nlu.domain.phrases import Phrase, phrases
from pento_nlu.errors import suggestion
from pento_nlu.files import Json

Rewrite = tuple[re.Pattern[str], str]

_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}


@dataclass(frozen=True, eq=False)
class Language:
    """A language file. Its `types`, `classes` and `rules` are compiled by syntax and semantics."""

    code: str
    types: Mapping[str, str]
    """Each basic category's semantic type."""
    classes: Mapping[str, list[str]]
    """Each word class's senses, `CATEGORY : λ-term @cost`."""
    rules: list[str]
    """Changes of category, `FROM => TO : λ-term @cost`."""
    words: Mapping[str, Mapping[str, list[Phrase]]]
    """The phrases are filed by word class, and then by meaning."""
    colors: Mapping[str, list[Phrase]]
    values: Mapping[str, list[Phrase]]
    """Words for the values that many domains list, such as `forward` and `on`."""
    synonyms: Mapping[str, list[Phrase]]
    """More words for common places and things, where the domain has no other use for them."""
    names: Mapping[str, list[Phrase]]
    """The small words and endings in which wordings of a name differ, and ways to define one."""
    abbreviations: Mapping[str, list[Phrase]]
    """Each short form, with the words that are the same in a name."""
    says_names: bool
    """Whether the names in a domain file, which are mostly English, can be said as they are."""
    verbs: Mapping[str, Mapping[str, str]]
    """What a verb means with a particle, with a place (`to`, `at`), or failing that (`else`)."""
    forms: Mapping[str, Mapping[str, list[Rewrite]]]
    """The spellings of inflected forms are filed by the word's class, and then by the form's."""
    guesses: Mapping[str, list[Rewrite]]
    """The class of an unknown word by its ending, and how its lemma is spelt."""
    longest: frozenset[str]
    """The word classes in which a phrase wins over the same words read one by one."""
    separable: list[str]
    """Prefixes that leave their verb, as in "wisch den Tisch ab"."""
    spellings: Mapping[str, str]
    replies: Mapping[str, str]
    examples: Mapping[str, list[str]]
    """Patterns of sentences to train on."""

    @classmethod
    def from_document(cls, document: Json) -> "Language":
        def section(name: str) -> Any:
            return document.get(name) or {}

        classes = section("classes")
        inflected = [name for forms in section("forms").values() for name in forms]
        for name in (*section("words"), *section("forms"), *inflected, *section("guesses")):
            if name not in classes:
                raise fault(name, f"unknown word class {name!r}{suggestion(name, classes)}")
        says_names = document.get("says_names", str(document.get("code") == "en"))
        return cls(
            code=str(document.get("code", "")),
            types=section("types"),
            classes=classes,
            rules=list(section("rules")),
            words={name: _meanings(entry) for name, entry in section("words").items()},
            colors=_meanings(section("colors")),
            values=_meanings(section("values")),
            synonyms=_meanings(section("synonyms")),
            names=_meanings(section("names")),
            abbreviations=_meanings(section("abbreviations")),
            says_names=says_names.lower() == "true",
            verbs=section("verbs"),
            forms={name: _rewrites(forms) for name, forms in section("forms").items()},
            guesses=_rewrites(section("guesses")),
            longest=frozenset(section("longest")),
            separable=list(section("separable")),
            spellings=section("spellings"),
            replies=section("replies"),
            examples=section("examples"),
        )

    def phrases(self, word_class: str, meaning: str = "") -> list[Phrase]:
        """Returns a class's phrases with this meaning. Most classes list theirs without one."""
        return self.words.get(word_class, {}).get(meaning, [])

    def inflections(self, word_class: str, word: str) -> Iterator[tuple[str, str]]:
        """Yields the class and spelling of each form. Too many do no harm: nobody says them."""
        for form_class, rewrites in self.forms.get(word_class, {}).items():
            for pattern, ending in rewrites:
                if pattern.search(word):
                    yield form_class, pattern.sub(ending, word, count=1)

    def guess(self, word: str) -> tuple[str, str]:
        """Returns the likely class and the lemma of a word that the lexicon lacks."""
        for word_class, rewrites in self.guesses.items():
            for pattern, ending in rewrites:
                if pattern.search(word):
                    return word_class, pattern.sub(ending, word, count=1)
        return "unknown", word


def _meanings(entry: Any) -> dict[str, list[Phrase]]:
    if isinstance(entry, dict):
        return {str(meaning): phrases(patterns) for meaning, patterns in entry.items()}
    return {"": phrases(entry)}


def _rewrites(section: Json) -> dict[str, list[Rewrite]]:
    return {name: [r for rule in rules for r in _rewrite(rule)] for name, rules in section.items()}


def _rewrite(rule: str) -> Iterator[Rewrite]:
    """Compiles a change of ending, such as `y > ies` or `> s`.

    `_` doubles a letter, and `¨` puts an umlaut on the stem. `^` makes it the whole word, and
    alone stands for a word of one letter.
    """
    if not (parts := re.fullmatch(r"(\^?)([\w']*) *> *(¨?)([\w' ]*)", rule)):
        raise fault(rule, f"{rule!r} is not a change of ending such as 'y > ies' or '^took > take'")
    whole, old, umlaut, new = parts.groups()
    if umlaut:
        for vowel, changed in _UMLAUTS.items():
            yield re.compile(f"(?<![ae]){vowel}([^aeiouäöü]+){old}$"), rf"{changed}\g<1>{new}"
    elif whole and old:
        yield re.compile(f"^{old}$"), new.replace("_", "")
    else:
        yield re.compile(f"{whole}(.){old}$"), r"\g<1>" + new.replace("_", r"\g<1>")
