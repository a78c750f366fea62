"""Phrase patterns: `(top|upper) (left|) corner` stands for four phrases."""

import re
from collections.abc import Iterable

from pento_nlu.domain.documents import fault, place_of
from pento_nlu.errors import located
from pento_nlu.words.tokens import tokenise

Phrase = tuple[str, ...]
_CHOICE = re.compile(r"\(([^()]*)\)")
_MAX_PHRASES = 10_000  # of one pattern


def phrases(patterns: Iterable[str] | str | None) -> list[Phrase]:
    """Every phrase of the patterns, as tokens, in order. One pattern may list several: `a, b`."""
    found: dict[Phrase, None] = {}
    for pattern in [patterns] if isinstance(patterns, str) else patterns or ():
        texts = [text for part in pattern.split(",") for text in _written_out(part, pattern)]
        with located(place_of(pattern)):
            found.update(dict.fromkeys(map(tokenise, texts)))
    return [phrase for phrase in found if phrase]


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
