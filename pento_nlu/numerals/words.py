"""A language's words for numbers and units, as its file lists them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from pento_nlu.words.tokens import Tokens, tokenise

_DIGITS = re.compile(r"-?[\d.][\d.,/]{0,17}")
_NUMBERED = ("numbers", "scales", "denominators", "shares", "mixed", "halves")
_IN_COMPOUNDS = (*_NUMBERED, "and")
_SHORTEST_UNIT_IN_COMPOUND = 4
_LONGEST_COMPOUND = 80


class NumberWords:
    """Looks up phrases by their role. The English file explains each role."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        self.decimal_mark: str = document.get("decimal_mark", ".")
        self.ones_first = document.get("ones_first") == "true"
        self.short_hundreds = document.get("short_hundreds") == "true"
        self._spellings: dict[tuple[str, str], list[str]] = {}
        self._phrases: dict[tuple[str, str], list[tuple[Tokens, str]]] = {}
        tokens: set[str] = set()
        for role, entries in document.get("words", {}).items():
            meanings = entries if isinstance(entries, dict) else {"": entries}
            for meaning, listed in meanings.items():
                self._spellings[role, meaning] = listed.split(", ")
                for spelling in self._spellings[role, meaning]:
                    phrase = tokenise(spelling) or (spelling,)
                    self._phrases.setdefault((role, phrase[0]), []).append((phrase, meaning))
                    tokens.update(phrase)
        self.tokens = frozenset(tokens)
        self._stems = {token for role, token in self._phrases if role in _IN_COMPOUNDS}
        self._heads = self._stems | {
            token
            for role, token in self._phrases
            if role in ("units", "divided_units") and len(token) >= _SHORTEST_UNIT_IN_COMPOUND
        }
        self.parts = lru_cache(maxsize=4096)(self._parts)

    def at(self, role: str, tokens: Tokens, start: int) -> Iterator[tuple[str, int]]:
        """Yields the meaning and the end of each phrase of this role that begins at `start`."""
        for phrase, meaning in self._phrases.get((role, "".join(tokens[start : start + 1])), ()):
            if tokens[start : start + len(phrase)] == phrase:
                yield meaning, start + len(phrase)

    def spellings(self, role: str, meaning: str = "") -> list[str]:
        """Returns the phrases for a meaning, spelt and ordered as in the file."""
        return self._spellings.get((role, meaning), [])

    def _parts(self, token: str) -> Tokens:
        """Splits a token into known words. There are none if it has no place in a quantity."""
        if token in self.tokens or _DIGITS.fullmatch(token):
            return (token,)
        return self._split(token) if len(token) <= _LONGEST_COMPOUND else ()

    def _split(self, compound: str) -> Tokens:
        if compound in self._heads:
            return (compound,)
        for end in range(len(compound) - 1, 1, -1):
            if compound[:end] in self._stems and (rest := self._split(compound[end:])):
                return (compound[:end], *rest)
        return ()
