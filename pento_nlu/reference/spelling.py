"""How names are compared, whichever way a recogniser or a map happens to spell them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

from pento_nlu.domain import Domain
from pento_nlu.numerals import numerals_of
from pento_nlu.words.tokens import fold, tokenise

Words = tuple[str, ...]

LONGEST_NAME = 200  # characters
_LONGEST_NUMBER = 6  # words
_REMEMBERED = 20_000
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "æ": "ae", "œ": "oe"})
# In a name, brackets hold no notes on sounds.
_MARKS = str.maketrans(dict.fromkeys("_[]<>()*™®©", " ") | {"@": " at ", "\u02bb": ""})
_STROKES = str.maketrans("øłđ", "old")  # Unicode does not take these letters apart


class Keys(NamedTuple):
    """A name's forms without word breaks and accents. Two names that share one are the same."""

    written: Words
    singular: Words
    """The further keys that it has once the last word is put into the singular."""


class Name(NamedTuple):
    """A name that an object has, with the keys under which it and its parts are found."""

    text: str
    exact: Words
    whole: Words
    """The exact keys, with those of its singular and of the domain's other words for it."""
    heads: Words
    """Its endings: "desk lamp 2" is a "lamp 2", a "desk lamp" and a "lamp", but no "desk"."""
    words: Words


class Spelling:
    """One domain's way from words to keys. It remembers its answers from scene to scene."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._numerals = numerals_of(domain.language.code)
        self._synonyms: dict[str, list[Words]] = {}
        for phrase, entry in domain.lexicon.uses:
            if entry.word_class == "kind":
                self._synonyms.setdefault(fold(entry.meaning.partition("=")[2]), []).append(phrase)
        self.keys = lru_cache(_REMEMBERED)(self._keys)
        self.name = lru_cache(_REMEMBERED)(self._name)
        self.value = lru_cache(_REMEMBERED)(self._value)

    def _keys(self, tokens: Words) -> Keys:
        """The keys of some tokens, as they were heard or as a name was written."""
        words = self.in_digits(tokens)
        if not words:
            return Keys((), ())
        written = joined(words)
        # The grammar takes a word that it only knows within phrases for unknown: "upstairs".
        lexicon, last = self._domain.lexicon, words[-1]
        is_guessed = (last,) not in lexicon.entries and len(words) == 1
        lemma = self._domain.language.guess(last)[1] if is_guessed else lexicon.lemma(last)
        singular = joined((*words[:-1], lemma))
        return Keys(written, tuple(key for key in singular if key not in written))

    def _name(self, text: str) -> Name:
        """The name that a property's value is. It may be said in the domain's words too."""
        words = self.in_digits(words_of(text))
        unnumbered = words[:-1] if words[1:] and words[-1].isdecimal() else words
        parts = [part[start:] for part in (words, unnumbered) for start in range(len(unnumbered))]
        synonyms = self._synonyms.get(self.value(self._domain.noun, text), ())
        return Name(
            " ".join(words_of(text)).replace(' "', '"').replace(" '", "'"),
            self.keys(words).written,
            self._all_keys([words, *synonyms]),
            self._all_keys(parts),
            self._all_keys([(word,) for word in words]),
        )

    def _value(self, name: str, reported: str) -> str:
        """The domain's own value, also when a detector reports one of its words: "grey", "cup"."""
        domain, folded = self._domain, fold(reported.strip())
        if not any(fold(value) == folded for value in domain.properties.get(name, ())):
            for word_class, meaning in domain.lexicon.entries.get(words_of(folded), ()):
                if word_class in ("kind", "property") and meaning.startswith(f"{name}="):
                    return fold(meaning.partition("=")[2])
        return folded

    def _all_keys(self, phrases: list[Words]) -> Words:
        found = (self.keys(each) for phrase in phrases for each in self._reworded(phrase))
        return tuple(dict.fromkeys(key for keys in found for key in keys.written + keys.singular))

    def _reworded(self, words: Words) -> Iterator[Words]:
        """The words, and the same with the domain's value for their noun: "cup 2", "mug 2"."""
        yield words
        for at, word in enumerate(words):
            lemma = self._domain.lexicon.lemma(word)
            if (value := self.value(self._domain.noun, lemma)) != lemma:
                yield (*words[:at], *words_of(value), *words[at + 1 :])

    def in_digits(self, tokens: Words) -> Words:
        """The tokens with each number in digits: "number twelve" is 12, and "second" is "2."."""
        words: list[str] = []
        start = 0
        while start < len(tokens):
            word, start = self._word_at(tokens, start)
            is_after_noun = words[1:] and not words[-2].isdecimal()  # "room one, no, two"
            if word.isdecimal() and is_after_noun and self._numerals.is_number_sign(words[-1]):
                words.pop()
            if word != "-":
                words.append(word)
        return tuple(words)

    def _word_at(self, tokens: Words, start: int) -> tuple[str, int]:
        numerals = self._numerals
        longest = _LONGEST_NUMBER if numerals.knows(tokens[start]) else 1
        for end in range(min(len(tokens), start + longest), start, -1):
            if (rank := numerals.rank_ending(tokens[start:end])) and rank[0] == end - start:
                return f"{rank[1]}.", end
            if (number := numerals.read(tokens[start:end])) and not number.unit:
                return f"{number.value:.15g}", end
        return tokens[start], start + 1


@lru_cache(16)
def spelling_of(domain: Domain) -> Spelling:
    return Spelling(domain)


@lru_cache(_REMEMBERED)
def words_of(name: str) -> Words:
    """The tokens of a name or an id."""
    return tokenise(name[:LONGEST_NAME].translate(_MARKS))


def joined(words: Words) -> Words:
    """The words as one, with umlauts spelt out and without. Numbers keep a space after them."""
    text = "".join(word + " " * word[-1:].isdecimal() for word in words).replace("'", "")
    if text.isascii():
        return (text,)
    forms = (normalize("NFD", text.translate(table)) for table in (_UMLAUTS, _STROKES))
    return tuple(dict.fromkeys("".join(c for c in form if not combining(c)) for form in forms))
