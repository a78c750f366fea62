"""Phrase patterns: `(top|upper) (left|) corner` stands for four phrases."""

import re
from collections.abc import Iterable, Iterator

from pento_nlu.domain.documents import fault, place_of
from pento_nlu.errors import located
from pento_nlu.words.tokens import tokenise

Phrase = tuple[str, ...]
_CHOICE = re.compile(r"\(([^()]*)\)")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")  # but not that of "2,5 Bar"
_MAX_PHRASES = 10_000  # of one pattern
_MAX_IN_ALL = 100_000  # of a domain with its language


def phrases(patterns: Iterable[str] | str | None) -> list[Phrase]:
    """Writes patterns out as phrases of tokens, in order. One may list several: `a, b`."""
    found: dict[Phrase, None] = {}
    for pattern in [patterns] if isinstance(patterns, str) else patterns or ():
        texts = [text for part in _COMMA.split(pattern) for text in _written_out(part, pattern)]
        with located(place_of(pattern)):
            found.update(dict.fromkeys(map(tokenise, texts)))
    return [phrase for phrase in found if phrase]


def check_size(document: object) -> None:
    """Refuses patterns that stand for too many phrases, before any of them is written out."""
    total = 0
    for pattern in _texts(document):
        total += min(sum(map(_count, _COMMA.split(pattern))), _MAX_PHRASES)
        if total > _MAX_IN_ALL:
            raise fault(pattern, f"the patterns up to here stand for over {_MAX_IN_ALL:,} phrases")


def _texts(document: object) -> Iterator[str]:
    if isinstance(document, str):
        yield document
    elif isinstance(document, dict | list):
        for item in (*document, *document.values()) if isinstance(document, dict) else document:
            yield from _texts(item)


def _count(pattern: str) -> int:
    """Counts a pattern's phrases. Each open bracket has a sum, and its last option's count."""
    levels = [[0, 1]]
    for sign in re.findall(r"[()|]", pattern):
        if sign == "(":
            levels.append([0, 1])
        elif sign == "|":
            levels[-1] = [sum(levels[-1]), 1]
        elif len(levels) > 1:
            inner = sum(levels.pop())
            levels[-1][1] = min(levels[-1][1] * inner, _MAX_IN_ALL)
    return sum(levels[0])


def _written_out(part: str, pattern: str) -> list[str]:
    done: list[str] = []
    waiting = [part]
    while waiting:
        text = waiting.pop()
        if choice := _CHOICE.search(text):
            before, after = text[: choice.start()], text[choice.end() :]
            waiting += [before + option + after for option in reversed(choice[1].split("|"))]
        elif "(" in text or ")" in text:
            raise fault(pattern, f"the brackets in {part.strip()!r} do not match")
        else:
            done.append(text)
        if len(done) + len(waiting) > _MAX_PHRASES:
            raise fault(pattern, f"one pattern may stand for at most {_MAX_PHRASES} phrases")
    return done
