"""Sentences whose words are tagged by brackets.

[A request] may hold (padding) and <revoked words>. {A mention} stands outside it. The rest is talk.
"""

import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pento_nlu.files import read_text
from pento_nlu.learned.tagger import WITHIN, Tag
from pento_nlu.words.tokens import tokenise

SENTENCES = Path(__file__).parent / "sentences"

_OPENED = {"[": Tag.REQUEST, "(": Tag.PADDING, "<": Tag.REVOKED, "{": Tag.MENTION}

Words = tuple[str, ...]


class Word(NamedTuple):
    text: str
    tag: Tag


Sentence = tuple[Word, ...]


def tagged(words: Iterable[str], tag: Tag) -> Sentence:
    return tuple(Word(word, tag) for word in words)


def parse(line: str) -> Sentence:
    words: list[Word] = []
    tags = [Tag.TALK]
    for piece in re.split(r"([][(){}<>])", line):
        if piece in _OPENED:
            is_misplaced = piece in "(<" and tags[-1] not in WITHIN  # a pattern's repair in a trap
            tags.append(tags[-1] if is_misplaced else _OPENED[piece])
        elif piece in ("]", ")", ">", "}"):
            tags.pop()
        else:
            words += tagged(tokenise(piece), tags[-1])
    return tuple(words)


def read_sentences(paths: Iterable[Path]) -> list[Sentence]:
    lines = (line for path in paths for line in read_text(path).splitlines())
    return list(dict.fromkeys(filter(None, map(parse, lines))))


def words_of(sentence: Sentence) -> Words:
    return tuple(word.text for word in sentence)


def is_request(sentence: Sentence) -> bool:
    """Tells whether any word of the sentence asks for something."""
    return any(word.tag in WITHIN for word in sentence)


def stretches(sentence: Sentence) -> list[Sentence]:
    """Splits a sentence into its requests and the talk between them."""
    return [tuple(run) for _, run in groupby(sentence, lambda word: word.tag in WITHIN)]


def split_sentences(language_code: str) -> tuple[list[Sentence], list[Sentence]]:
    """Reads the sentences to train on, and those kept back to calibrate and measure with."""
    folder = SENTENCES / language_code
    training = read_sentences(sorted(folder.glob("marked-*.txt")))
    return training, read_sentences([folder / "unseen.txt"])
