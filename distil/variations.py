"""Endless training sentences: the written ones with parts exchanged, and ones from patterns."""

import random
import re
from collections.abc import Sequence

from distil.commands import Commands
from distil.marked import SENTENCES, Part, Sentence, parse
from pento_nlu.files import read_text

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")
_RULE = re.compile(r"\$(\w+)")
_FROM_PATTERNS = 0.5
_WRITTEN_OUT = 0.4
_EXCHANGED = 0.5
_SAME_CLASS = 0.4


class Variations:
    def __init__(self, language_code: str, sentences: Sequence[Sentence], seed: int) -> None:
        self._rng = random.Random(seed)
        self._sentences = sentences
        self.commands = Commands(language_code, sentences, self._rng)
        self._rules: dict[str, list[str]] = {}
        self._classes: dict[str, list[str]] = {}
        text = read_text(SENTENCES / language_code / "patterns.rules")
        for name, star, body in re.findall(r"^(\w+)(\*?):\n((?:  .*\n)+)", text, re.MULTILINE):
            self._rules[name] = body.splitlines()
            if star:
                members = re.findall(r"\w+", body.casefold())
                self._classes |= dict.fromkeys(members, members)

    def draw(self) -> Sentence:
        if self._rng.random() < _FROM_PATTERNS:
            sentence = parse(self._expand("line"))
        else:
            sentence = self._exchanged(self._rng.choice(self._sentences))
        return tuple(Part(tuple(map(self._akin, p.words)), p.is_request) for p in sentence)

    def _expand(self, rule: str) -> str:
        if rule == "span":
            return " ".join(self._rng.choice(self.commands.requests))
        if rule == "do" and "job" in self._rules and self._rng.random() < _WRITTEN_OUT:
            rule = "job"
        if rule not in self._rules:
            return " ".join(self.commands.in_form(rule))
        text = self._rng.choice(self._rules[rule])
        while "(" in text:
            text = _ALTERNATIVES.sub(lambda found: self._rng.choice(found[1].split("|")), text)
        return _RULE.sub(lambda found: self._expand(found[1]), text)

    def _exchanged(self, sentence: Sentence) -> Sentence:
        """The sentence with other commands in it, so that only what is around them tells."""
        if self._rng.random() > _EXCHANGED:
            return sentence
        if not any(part.is_request for part in sentence):
            return (Part(self.commands.exchanged_in(sentence[0].words), False),)
        return tuple(map(self._another_request, sentence))

    def _another_request(self, part: Part) -> Part:
        if not (part.is_request and self.commands.is_imperative(part.words)):
            return part
        is_plain = self._rng.random() < 0.7
        return Part(
            self.commands.in_form("do") if is_plain else self.commands.any_imperative(), True
        )

    def _akin(self, word: str) -> str:
        chance = self._rng.random()
        if word in self._classes and chance < _SAME_CLASS:
            return self._rng.choice(self._classes[word])
        return word.replace("'", "") if chance < 0.03 else word
