"""Sentences whose requests stand in [square brackets]."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from pento_nlu.files import read_text
from pento_nlu.words.tokens import tokenise

SENTENCES = Path(__file__).parent / "sentences"

Words = tuple[str, ...]


@dataclass(frozen=True)
class Part:
    """A stretch of a sentence that is wholly inside a request, or wholly outside."""

    words: Words
    is_request: bool


Sentence = tuple[Part, ...]


def parse(line: str) -> Sentence:
    pieces = re.split(r"[\[\]]", line)
    parts = (Part(tokenise(piece), number % 2 == 1) for number, piece in enumerate(pieces))
    return tuple(part for part in parts if part.words)


def read_sentences(paths: Iterable[Path]) -> list[Sentence]:
    lines = (line for path in paths for line in read_text(path).splitlines())
    return list(dict.fromkeys(filter(None, map(parse, lines))))


def words_of(sentence: Sentence) -> list[str]:
    return [word for part in sentence for word in part.words]


def marks_of(sentence: Sentence) -> list[bool]:
    return [part.is_request for part in sentence for _ in part.words]


def written(words: Iterable[str], marks: Iterable[bool]) -> str:
    """The line that `parse` would read as these words and marks."""
    runs = groupby(zip(words, marks, strict=True), key=lambda pair: pair[1])
    texts = ((" ".join(word for word, _ in run), mark) for mark, run in runs)
    return " ".join(f"[{text}]" if mark else text for text, mark in texts)


def split_sentences(language_code: str) -> tuple[list[Sentence], list[Sentence]]:
    """A language's sentences to train on, and those kept back to calibrate and measure with."""
    folder = SENTENCES / language_code
    return read_sentences(sorted(folder.glob("marked-*.txt"))), read_sentences(
        [folder / "unseen.txt"]
    )
