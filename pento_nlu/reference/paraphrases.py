"""Other wordings of a name: "the lamp on the piano" for "Piano Lamp", "hall two" for "Hall II".

A wording is reduced to a key: its words in their shortest form, with what describes a thing put
before the thing. "The apple in the box" therefore never shares a key with "Apple Box".
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from pento_nlu.domain import Domain
from pento_nlu.reference.spelling import Words, joined, spelling_of, words_of

_ROMAN = {
    tens + ones: str(10 * len(tens) + value)
    for tens in ("", "x", "xx", "xxx")
    for value, ones in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens or ones
}
_AND, _PLUS, _NUMBER = "&", "+", "no"  # as the language's `abbreviations` must write them
_SHORTEST_STEM = 3  # letters
_SHORTEST_HEAD = 4  # letters of a compound's last part
_FEWEST_DIGITS = 3  # to be one number when said apart, since "lamp one two" may be a correction
_MOST_LETTERS = 3  # that are each tried as a Roman numeral
_REMEMBERED = 20_000


class Paraphrase(NamedTuple):
    key: str
    is_loose: bool
    """Whether its words were put in another order or left out, so it may mean something else."""


class Paraphraser:
    """Reduces wordings to keys, in one domain."""

    def __init__(self, domain: Domain) -> None:
        language, self._domain = domain.language, domain
        self._spelling, self._numerals = spelling_of(domain), domain.lexicon.numerals
        self._short = {
            " ".join(phrase): short
            for short, found in language.abbreviations.items()
            for phrase in found
        }
        self._links, self._articles, self._twice, self._thrice = (
            {word for (word,) in language.names.get(role, ())}
            for role in ("links", "articles", "twice", "thrice")
        )
        endings = "|".join(ending for (ending,) in language.names.get("endings", ()))
        self._ending = re.compile(rf"'s$|(?<=\w{{{_SHORTEST_STEM}}})(?:{endings})+$")
        kinds = domain.lexicon.phrases("kind") if endings else ()  # which also join compounds
        self._heads = tuple(p[0] for p in kinds if len(p) == 1 and len(p[0]) >= _SHORTEST_HEAD)
        self.of_heard = lru_cache(_REMEMBERED)(self._of_heard)
        self.of_name = lru_cache(_REMEMBERED)(self._of_name)
        self.terms = lru_cache(_REMEMBERED)(self._terms)

    def is_lead(self, word: str) -> bool:
        """Tells whether a word is a preposition or an article, with which no wording begins."""
        return word in self._links or word in self._articles

    def is_slight(self, word: str) -> bool:
        """Tells whether a word may stand within any wording, without a trace in its key."""
        lists = self._links, self._articles, self._twice, self._thrice
        is_sign = self.terms(word) in ((_NUMBER,), (_PLUS,), ("-",))
        is_number = self._numerals.knows(word) or self._numerals.ordinal(word) is not None
        return is_sign or is_number or any(word in words for words in lists)

    def _of_heard(self, tokens: Words) -> list[Paraphrase]:
        words = self._spelling.in_digits(self._unfolded(tokens))
        # "The second lamp" counts lamps, whatever they are called.
        is_counted = len(words) == 2 and words[0].endswith(".") and self._kind(words[1])
        return [] if is_counted or self.is_lead(tokens[0]) else list(self._paraphrases(words))

    def _of_name(self, text: str, kind: str) -> set[str]:
        """Returns the keys of what an object of some kind is called."""
        words = self._spelling.in_digits(words_of(text))
        letters = [word for word in words[1:] if len(word) == 1 and word in _ROMAN][:_MOST_LETTERS]
        choices = [(word, _ROMAN[word]) if word in letters else (word,) for word in words]
        wordings = list(product(*choices)) if len(set(letters)) == len(letters) else [words]
        if words[2:] and words[1].isdecimal():  # "Row 2 Shelf 5" is in order as it is
            kind = ""
        if kind and words[1:] and self._kind(words[0]) == self._kind(kind):  # "Lamp Balcony"
            wordings += [(*each[1:], each[0]) for each in wordings if not each[1].isdecimal()]
        return {found.key for each in wordings for found in self._paraphrases(each)}

    def _paraphrases(self, words: Words) -> Iterator[Paraphrase]:
        kept = [word for word in words if word not in self._articles]
        if not kept or words[-1] in self._articles or (kept[1:] and kept[-1] in self._links):
            return
        runs = groupby(kept, self._links.__contains__)
        parts = [self._part(tuple(run)) for is_link, run in runs if not is_link][::-1]
        is_loose = len(parts) > 1 or len(kept) < len(words)
        plain, turned = (
            [term for part in each for term in part] for each in (parts, map(_noun_first, parts))
        )
        for terms in (plain, turned) if turned != plain else (plain,):
            for key in joined(tuple(term.removesuffix(".") for term in terms)):
                yield Paraphrase(key, is_loose or terms is not plain)

    def _part(self, words: Words) -> list[str]:
        """Returns the terms of some words that no preposition divides."""
        terms: list[str] = []
        all_terms = [term for word in words for term in self.terms(word)]
        for is_number, run in groupby(all_terms, str.isdecimal):
            group = list(run)
            digits = "".join(group)
            is_one = is_number and (len(digits) >= _FEWEST_DIGITS or digits.startswith("0"))
            terms += [digits.lstrip("0") or "0"] if is_one else group
        return [_AND if term == _PLUS else term for term in terms[:-1]] + terms[-1:]

    def _terms(self, word: str) -> Words:
        """Returns the shortest form of a word, or of each part of a compound."""
        if short := self._short.get(word) or (len(word) > 1 and _ROMAN.get(word)):
            return (short,)
        if not word[:1].isalpha():
            return (word,)
        if not self._kind(word):
            for head in filter(word[_SHORTEST_STEM:].endswith, self._heads):
                return *self.terms(word.removesuffix(head)), *self.terms(head)
        plain = self._numerals.unit([word]) or self._kind(word) or self._ending.sub("", word)
        return (self._short.get(plain, plain).replace(" ", ""),)

    def _kind(self, word: str) -> str:
        """Returns the domain's value for one of its nouns, and nothing for another word."""
        entries = self._domain.lexicon.entries.get(words_of(word), ())
        kinds = (entry.meaning for entry in entries if entry.word_class == "kind")
        return next(kinds, "").partition("=")[2].casefold()

    def _unfolded(self, tokens: Words) -> Words:
        """Writes "double seven" as "seven seven"."""
        times = [1 + (word in self._twice) + 2 * (word in self._thrice) for word in ("", *tokens)]
        said = zip(tokens, times, times[1:], strict=False)
        return tuple(word for word, count, own in said if own == 1 for _ in range(count))


class Paraphrases:
    """The names in a scene, by the keys of their wordings. A key that two share is left out."""

    def __init__(self, domain: Domain, names: Iterable[tuple[str, str]]) -> None:
        """Each name comes with the kind of its holder, if that is known."""
        self._paraphraser = _paraphraser_of(domain)
        holders: dict[str, set[str]] = defaultdict(set)
        for name, kind in names:
            for key in self._paraphraser.of_name(name, kind):
                holders[key].add(" ".join(words_of(name)))
        self._texts = {key: texts.pop() for key, texts in holders.items() if len(texts) == 1}
        self._letters = " ".join(self._texts)
        self.may_hold = lru_cache(_REMEMBERED)(self._may_hold)

    def find(self, tokens: Words) -> tuple[str, bool] | None:
        """Returns the name that the tokens are a wording of, and whether it is a loose one."""
        found = (each for each in self._paraphraser.of_heard(tokens) if each.key in self._texts)
        return next(((self._texts[key], is_loose) for key, is_loose in found), None)

    def may_begin_with(self, tokens: Words) -> bool:
        return not self._paraphraser.is_lead(tokens[0]) and all(map(self.may_hold, tokens))

    def _may_hold(self, word: str) -> bool:
        """Tells whether a word may occur in a wording of one of the names."""
        paraphraser = self._paraphraser
        keys = (joined((term,)) for term in paraphraser.terms(word))
        is_part = all(any(key.strip() in self._letters for key in each) for each in keys)
        return is_part or paraphraser.is_slight(word)


def _noun_first(terms: list[str]) -> list[str]:
    """Writes "number six box" as "box six", and "third floor" as "floor three"."""
    start = int(terms[0] == _NUMBER)
    is_number = terms[start + 1 :] and (terms[start].isdecimal() if start else terms[0][-1] == ".")
    return [terms[start + 1], terms[start], *terms[start + 2 :]] if is_number else terms


@lru_cache(16)
def _paraphraser_of(domain: Domain) -> Paraphraser:
    return Paraphraser(domain)
