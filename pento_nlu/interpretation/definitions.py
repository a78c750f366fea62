"""Lessons that put the new word first: "a skep is a bucket", "by the hard I mean the slipway"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pento_nlu.domain import Domain
from pento_nlu.interpretation.taught import TEACHABLE

_PLACEHOLDERS = {"new": r"(?P<new>\S+(?: \S+)?)", "old": r"(?P<old>\S+(?: \S+){0,3})"}


def as_lesson(tokens: Sequence[str], domain: Domain) -> str | None:
    """Returns a definition in the wording that the grammar reads, or None if this is none.

    The new word must not be one of the domain's, and what it stands for must be.
    """
    text, lexicon = " ".join(tokens), domain.lexicon

    def is_known(words: str) -> bool:
        entries = lexicon.entries.get(tuple(words.split()), ())
        return any(entry.word_class in TEACHABLE for entry in entries)

    for cue, pattern in _patterns(domain):
        found = re.fullmatch(pattern, text) if cue.issubset(tokens) else None
        if found and is_known(found["old"]) and not is_known(found["new"]):
            lesson = next(iter(domain.language.names.get("lesson", ())), ())
            return " ".join(found.groupdict().get(word, word) for word in lesson)
    return None


@lru_cache(16)
def _patterns(domain: Domain) -> list[tuple[frozenset[str], str]]:
    """Returns each wording's own words and its regular expression, the longest first."""
    wordings = sorted(domain.language.names.get("definitions", ()), key=len, reverse=True)
    return [
        (
            frozenset(words).difference(_PLACEHOLDERS),
            " ".join(_PLACEHOLDERS.get(word, re.escape(word)) for word in words),
        )
        for words in wordings
    ]
