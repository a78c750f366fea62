"""The plain commands among the marked sentences, put into any form of their verb."""

import csv
import random
from collections import Counter
from collections.abc import Sequence

from distil.marked import SENTENCES, Sentence, Words, is_request, stretches, words_of
from pento_nlu.files import read_text
from pento_nlu.learned.tagger import Tag

Verb = dict[str, str]
"""A verb's spelling in each form. The form `do` is the imperative."""

_NEW_VERB = 0.25
_LINKS = {"and", "then", "no", "sorry", "or", "und", "dann", "nein", "nee", "oder", "äh"}
_PARTICLES = {"ab", "an", "auf", "aus", "ein", "her", "hin", "hoch", "raus", "rein", "runter"}
_PARTICLES |= {"um", "weg", "zu", "zurück"}


class Commands:
    def __init__(self, language_code: str, sentences: Sequence[Sentence], rng: random.Random):
        self._rng = rng
        self._inflect = {"en": _english, "de": _german}[language_code]
        table = read_text(SENTENCES / language_code / "verbs.tsv").splitlines()
        self._verbs: list[Verb] = list(csv.DictReader(table, delimiter="\t"))
        self._by_imperative = {verb["do"]: verb for verb in self._verbs}
        forms = ("do", "doing", "did") if language_code == "en" else ("do",)
        self._forms: dict[str, set[str]] = {}
        for verb in self._verbs:
            for form in forms:
                self._forms.setdefault(verb[form], set()).add(form)
                if verb[form] == verb["done"]:
                    self._forms[verb[form]].add("done")

        self.requests = [part for each in sentences for part in stretches(each) if is_request(part)]
        gists = (tuple(w.text for w in part if w.tag is Tag.REQUEST) for part in self.requests)
        self._plain = [
            words
            for words in gists
            if 1 < len(words) < 12 and self.is_imperative(words) and not _LINKS & {*words}
        ]
        inside = Counter(word for words in self._plain for word in words[1:])
        anywhere = Counter(word for each in sentences for word in words_of(each))
        last = Counter(words[-1] for words in self._plain)
        self._inner = {word for word, count in inside.items() if count > 0.17 * anywhere[word]}
        self._last = {word for word, count in last.items() if count > 0.15 * inside[word]}

    def is_imperative(self, words: Words) -> bool:
        return words[0] in self._by_imperative

    def in_form(self, form: str) -> Words:
        """Draws a plain command, now and then with a verb that it was not written with."""
        first, *rest = self._rng.choice(self._plain)
        is_new = self._rng.random() < _NEW_VERB
        verb = self._rng.choice(self._verbs) if is_new else self._by_imperative[first]
        return self._inflect(verb, tuple(rest), form)

    def exchanged_in(self, words: Words) -> Words:
        """Puts another command in place of one that some talk mentions."""
        for start, word in enumerate(words):
            forms = self._forms.get(word, set())
            if not forms or ("do" in forms and len(forms) > 1 and start > 0):
                continue
            end = start + 1
            while end < len(words) and words[end] in self._inner:
                end += 1
            while end > start and words[end - 1] not in self._last:
                end -= 1
            # With hardly a word around it, only its content can have made it no request.
            if end - start >= 3 and len(words) > end - start + 2 + 2 * (not start):
                return words[:start] + self.in_form(min(forms, key=len)) + words[end:]
        return words


def _english(verb: Verb, rest: Words, form: str) -> Words:
    return (verb[form], *rest)


def _german(verb: Verb, rest: Words, form: str) -> Words:
    if form == "do":
        return (verb["do"], *rest)
    if form == "formal":
        return (verb["inf"], "sie", *rest)
    particle = rest[-1] if rest[-1] in _PARTICLES else ""
    rest = tuple(word for word in rest[: -1 if particle else None] if word not in ("mal", "bitte"))
    if form != "zu":
        return (*rest, particle + verb[form])
    return (*rest, f"{particle}zu{verb['inf']}") if particle else (*rest, "zu", verb["inf"])
