"""Other wordings of a name: "the lamp on the piano" for "Piano Lamp", "hall two" for "Hall II".

A wording is reduced to a key: its words in their shortest form, with what describes a thing put
before the thing. "The apple in the box" therefore never shares a key with "Apple Box".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from pento_nlu.domain import Domain
from pento_nlu.reference.spelling import LONGEST_NAME, Words, joined, spelling_of, words_of

_ROMAN = {
    tens + ones: str(10 * len(tens) + value)
    for tens in ("", "x", "xx", "xxx")
    for value, ones in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens or ones
}
_AND, _PLUS, _NUMBER = "&", "+", "NO"  # three of the language's `abbreviations`
_CURRENCIES = frozenset("$€£")
_QUALIFIED = re.compile(r"([^,:(\[]+)(?:[,:(\[]| - )([^,:()[\]]+)[)\]]?")
_LETTERED = re.compile(r"[ _-][a-hj-uwyz]$", re.IGNORECASE)
_DIVIDE = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])|(?<=[A-Z])(?=[A-Z][a-z])|[-/]")
_INITIALS = 2  # letters of a name that is only heard as it is written: "left" is no "L"
_SHORTEST_STEM = 3  # letters
_SHORTEST_HEAD = 4  # letters of a compound's last part
_FEWEST_DIGITS = 3  # to be surely one number, since "bay four two" may be bay 4-2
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
        # In capitals, so that the key of "west entrance" is not that of "went".
        self._short = {
            word: short.upper()
            for short, found in language.abbreviations.items()
            for word in (short, *map("".join, found))
        }
        self._links, self._fillers, self._twice, self._thrice = (
            set(chain(*language.names.get(role, ())))
            for role in ("links", "fillers", "twice", "thrice")
        )
        self._case, self._adjective = (
            re.compile(rf"(?<=\w{{{_SHORTEST_STEM}}})(?:{'|'.join(chain(*endings))})$")
            for endings in (language.names.get(role, ()) for role in ("cases", "adjectives"))
        )
        self._heads = list(chain(*language.names.get("compounds", ())))
        for word_class in ("kind", "plural_kind") if self._heads else ():
            nouns = (phrase[0] for phrase in domain.lexicon.phrases(word_class) if not phrase[1:])
            self._heads += (noun for noun in nouns if len(noun) >= _SHORTEST_HEAD)
        self.of_heard = lru_cache(_REMEMBERED)(self._of_heard)
        self.of_name = lru_cache(_REMEMBERED)(self._of_name)
        self.terms = lru_cache(_REMEMBERED)(self._terms)

    def is_lead(self, word: str) -> bool:
        """Tells whether a word is a preposition or an article, with which no wording begins."""
        return word in self._links or word in self._fillers

    def stem(self, term: str) -> str:
        """Returns a term as it is before another. At the end, "Messer" is not "Messe"."""
        return self._adjective.sub("", term).removesuffix(".")

    def is_slight(self, word: str) -> bool:
        """Tells whether a word may stand within any wording, without a trace in its key."""
        lists = self._links, self._fillers, self._twice, self._thrice
        is_sign = self.terms(word) in ((_NUMBER,), (_PLUS,), ("-",))
        is_number = self._numerals.knows(word) or self._numerals.ordinal(word) is not None
        return is_sign or is_number or any(word in words for words in lists)

    def _of_heard(self, tokens: Words) -> list[Paraphrase]:
        words = self._spelling.in_digits(self._unfolded(tokens))
        if len(words) == 2 and (
            (words[0].endswith(".") and self._kind(words[1]))  # "the second lamp" counts lamps
            or (self._kind(words[0], "plural_kind") and words[1].isdecimal())  # "lamps 2 and 3"
        ):
            return []
        found = [] if self.is_lead(tokens[0]) else list(self._paraphrases(words))
        if found and words[2:] and all(len(word) == 1 and word.isdecimal() for word in words[-2:]):
            as_one = self._paraphrases((*words[:-2], "".join(words[-2:])))  # "runway two seven"
            found += (Paraphrase(key, True) for key, _ in as_one)
        return found

    def _of_name(self, text: str, kind: str, is_lettered: bool) -> set[str]:
        """Returns the keys of what an object of some kind is called.

        Where other things are told apart by letters, a lone I, V or X is no number.
        """
        wordings = {words for words in self._spelt(text, kind) if len("".join(words)) > _INITIALS}
        if not is_lettered:
            wordings |= {(first, *(_ROMAN.get(w, w) for w in rest)) for first, *rest in wordings}
        return {found.key for words in wordings for found in self._paraphrases(words)}

    def _spelt(self, text: str, kind: str) -> Iterator[Words]:
        """Yields a name's words as they are written, and as its capitals and marks divide them."""
        text = text[:LONGEST_NAME]
        orders = [text.replace("'n'", " & ")]
        if qualified := _QUALIFIED.fullmatch(text):  # "Screws, long"
            orders.append(f"{qualified[2]} {qualified[1]}")
        for each in orders:
            divided = words_of(_DIVIDE.sub(" ", each))
            for words in {*map(self._spelling.in_digits, {words_of(each), divided}), divided}:
                yield words
                yield from self._with_kind(words, kind) if kind and words else ()

    def _with_kind(self, words: Words, kind: str) -> Iterator[Words]:
        """Yields "balcony lamp" for a lamp that is called "Lamp Balcony", or just "Balcony"."""
        own = self._kind(kind)
        if own and self._kind(words[0]) == own:
            is_numbered = "".join(words[1:2]).isdecimal() and not words[2:]
            yield words if is_numbered else (*words[1:], words[0])
        elif not any(word.isdecimal() or self._kind(word) == own != "" for word in words):
            yield *words, *words_of(kind)

    def _paraphrases(self, words: Words) -> Iterator[Paraphrase]:
        kept = [word for word in words if word not in self._fillers]
        if not kept or words[-1] in self._fillers or (kept[1:] and kept[-1] in self._links):
            return
        runs = groupby(kept, self._links.__contains__)
        parts = [self._part(tuple(run)) for is_link, run in runs if not is_link][::-1]
        is_loose = len(parts) > 1 or len(kept) < len(words) or any(map(self._is_initial, words))
        plain, turned = (
            [term for part in each for term in part] for each in (parts, map(_noun_first, parts))
        )
        for terms in (plain, turned) if turned != plain else (plain,):
            for key in joined((*map(self.stem, terms[:-1]), terms[-1].removesuffix("."))):
                yield Paraphrase(key, is_loose or terms is not plain)

    def _is_initial(self, word: str) -> bool:
        """Tells whether a word with a use of its own is shortened to a letter: "box *left*"."""
        short = self._short.get(word, "")
        is_letter = len(short) == 1 < len(word) and short.isalpha()
        return is_letter and word in self._domain.lexicon.tokens

    def _part(self, words: Words) -> list[str]:
        """Returns the terms of some words that no preposition divides."""
        terms: list[str] = []
        all_terms = [term for word in words for term in self.terms(word)]
        for at, (before, term) in enumerate(pairwise(all_terms[:]), 1):
            if before[-1].isdecimal():
                all_terms[at] = self._numerals.unit([term.lower()]) or term
            elif before in _CURRENCIES and term.isdecimal():
                all_terms[at - 1 : at + 1] = term, before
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
        if word.endswith("'s"):
            return self.terms(word[:-2])
        if not word[:1].isalpha() or self._numerals.unit([word]):
            return (word,)
        lemma = self._domain.lexicon.lemma(word)
        if not self._kind(lemma):
            for head in filter(word[_SHORTEST_STEM:].endswith, self._heads):
                return *self.terms(word.removesuffix(head)), *self.terms(head)
        plain = self._kind(lemma) or self._case.sub("", lemma)
        return (self._short.get(plain, plain).replace(" ", ""),)

    def _kind(self, word: str, word_class: str = "kind") -> str:
        """Returns the domain's value for one of its nouns, and nothing for another word."""
        words = words_of(word)
        whole = (e for at, end, e in self._domain.lexicon.spans(words) if end - at == len(words))
        kinds = (entry.meaning for entry in whole if entry.word_class == word_class)
        return next(kinds, "").partition("=")[2].casefold()

    def _unfolded(self, tokens: Words) -> Words:
        """Writes "double seven" as "seven seven"."""
        times = [1 + (word in self._twice) + 2 * (word in self._thrice) for word in ("", *tokens)]
        said = zip(tokens, times, times[1:], strict=False)
        return tuple(word for word, count, own in said if own == 1 for _ in range(count))


class Paraphrases:
    """The names in a scene, by the keys of their wordings. A key that two share is left out."""

    def __init__(self, domain: Domain, names: Sequence[tuple[str, str]]) -> None:
        """Each name comes with the kind of its holder, if that is known."""
        self._paraphraser = _paraphraser_of(domain)
        holders: dict[str, set[str]] = defaultdict(set)
        kinds = Counter(name for name, _ in names)  # "the fan in the hall" is not the lamp there
        is_lettered = any(map(_LETTERED.search, kinds))
        for name, kind in names:
            for key in self._paraphraser.of_name(name, kind * (kinds[name] == 1), is_lettered):
                holders[key].add(spelling_of(domain).name(name).text)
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
        keys = (joined((paraphraser.stem(term),)) for term in paraphraser.terms(word))
        is_part = all(any(key.strip() in self._letters for key in each) for each in keys)
        return bool(self._texts) and (is_part or paraphraser.is_slight(word))


def _noun_first(terms: list[str]) -> list[str]:
    """Writes "number six box" as "box six", and "third floor" as "floor three"."""
    start = int(terms[0] == _NUMBER)
    is_number = terms[start + 1 :] and (terms[start].isdecimal() if start else terms[0][-1] == ".")
    return [terms[start + 1], terms[start], *terms[start + 2 :]] if is_number else terms


@lru_cache(16)
def _paraphraser_of(domain: Domain) -> Paraphraser:
    return Paraphraser(domain)
