"""Endless training sentences: the written ones with parts exchanged, and ones from patterns."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from distil.commands import Commands
from distil.marked import SENTENCES, Sentence, Word, is_request, parse, stretches, tagged, words_of
from pento_nlu.files import read_text
from pento_nlu.learned.tagger import WITHIN, Tag

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")
_RULE = re.compile(r"\$(\w+)")
_PRONOUNS = {"it", "that", "this", "them", "him", "her", "there", "es", "ihn", "damit", "dahin"}
_LINKS = {"so", "but", "also", "aber", "deshalb"}
# How often each kind of variation is made.
_FROM_PATTERNS = 0.1
_FROM_FRAMES = 0.35
_WRITTEN_OUT = 0.4
_EXCHANGED = 0.45
_PADDED = 0.15
_FRAMED = 0.05
_SAME_CLASS = 0.4


class Variations:
    """Draws training sentences at random."""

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
        self._alike: dict[bool, list[Sentence]] = defaultdict(list)
        for request in filter(self._is_imperative, self.commands.requests):
            self._alike[_has_pronoun(request)].append(request)
        self._frames = [
            line
            for path in sorted((SENTENCES / language_code).glob("frames-*.txt"))
            for line in read_text(path).splitlines()
        ]
        self._mentions: list[Sentence] = []
        self._leads: list[Sentence] = []
        self._tails: list[Sentence] = []
        self._insertions: dict[tuple[str, str], list[Sentence]] = defaultdict(list)
        for sentence in filter(is_request, sentences):
            self._collect(sentence)
        self._written = {
            "span": self.commands.requests,
            "imperative": self._alike[False] + self._alike[True],
            "about_thing": self._alike[False],
            "about_it": [each for each in self._alike[True] if len(each) > 1],
            "mention": self._mentions,
        }

    def draw(self) -> Sentence:
        chance = self._rng.random
        if (source := chance()) < _FROM_PATTERNS:
            sentence = parse(self._expand("line"))
        elif source < _FROM_PATTERNS + _FROM_FRAMES and self._frames:
            sentence = parse(self._filled(self._rng.choice(self._frames)))
        else:
            sentence = self._rng.choice(self._sentences)
            sentence = self._exchanged(sentence) if chance() < _EXCHANGED else sentence
        if sentence and chance() < _PADDED:
            sentence = self._padded(sentence)
        if sentence and chance() < _FRAMED:
            sentence = self._framed(sentence)
        return tuple(Word(self._akin(text), tag) for text, tag in sentence)

    def _collect(self, sentence: Sentence) -> None:
        """Keeps its lead-in, its tail and its padding, to be put into other sentences."""
        parts = stretches(sentence)
        if len(parts) > 1 and not any(word.tag is Tag.MENTION for word in sentence):
            if not is_request(parts[0]) and self._is_imperative(parts[1]):
                self._leads.append(parts[0])
            if not is_request(parts[-1]):
                self._tails.append(parts[-1])
        runs = [tuple(run) for _, run in groupby(sentence, lambda word: word.tag)]
        self._mentions += [run for run in runs if run[0].tag is Tag.MENTION and len(run) > 2]
        for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
            if run[0].tag in (Tag.PADDING, Tag.REVOKED):
                self._insertions[self._kind(before[-1]), self._kind(after[0])].append(run)

    def _expand(self, rule: str) -> str:
        if rule in self._written:
            return _as_text(self._rng.choice(self._written[rule]))
        if rule == "do" and "job" in self._rules and self._rng.random() < _WRITTEN_OUT:
            rule = "job"
        if rule not in self._rules:
            return " ".join(self.commands.in_form(rule))
        text = self._rng.choice(self._rules[rule])
        while "(" in text:
            text = _ALTERNATIVES.sub(lambda found: self._rng.choice(found[1].split("|")), text)
        return self._filled(text)

    def _filled(self, text: str) -> str:
        return _RULE.sub(lambda found: self._expand(found[1]), text)

    def _exchanged(self, sentence: Sentence) -> Sentence:
        """Puts other commands into the sentence, so that only what is around them tells."""
        if not is_request(sentence):
            return tagged(self.commands.exchanged_in(words_of(sentence)), Tag.TALK)
        return tuple(word for part in stretches(sentence) for word in self._another(part))

    def _another(self, part: Sentence) -> Sentence:
        if not (is_request(part) and self._is_imperative(part)):
            return part
        return self._rng.choice(self._alike[_has_pronoun(part)])

    def _padded(self, sentence: Sentence) -> Sentence:
        """Inserts words that others have put between two like these. In a trap they are talk."""
        place = self._rng.randrange(len(sentence))
        around = sentence[place - 1 : place + 1]
        found = self._insertions.get(tuple(map(self._kind, around))) if around else None
        if not found or around[0].tag is not around[1].tag:
            return sentence
        more = self._rng.choice(found)
        if around[0].tag not in WITHIN:
            more = tagged(words_of(more), around[0].tag)
        return sentence[:place] + more + sentence[place:]

    def _framed(self, sentence: Sentence) -> Sentence:
        """Adds another sentence's lead-in or tail, which makes no request of a trap."""
        if self._rng.random() < 0.5:
            return sentence + self._rng.choice(self._tails)
        lead = self._rng.choice(self._leads)
        fits = lead[-1].text in _LINKS or self._is_imperative(sentence)
        return lead + sentence if fits else sentence

    def _is_imperative(self, sentence: Sentence) -> bool:
        return self.commands.is_imperative(words_of(sentence))

    def _kind(self, word: Word) -> str:
        return self._classes.get(word.text, [word.text])[0]

    def _akin(self, word: str) -> str:
        chance = self._rng.random()
        if word in self._classes and chance < _SAME_CLASS:
            return self._rng.choice(self._classes[word])
        return word.replace("'", "") if chance < 0.03 else word


def _as_text(sentence: Sentence) -> str:
    marked = {Tag.PADDING: "({})", Tag.REVOKED: "<{}>"}
    return " ".join(marked.get(tag, "{}").format(text) for text, tag in sentence)


def _has_pronoun(request: Sentence) -> bool:
    """Tells whether it may lean on the talk before it, as one without an object does too."""
    return len(request) < 3 or not _PRONOUNS.isdisjoint(words_of(request))
