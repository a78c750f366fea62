"""One language's numerals: hearing them in an utterance, and saying them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

import yaml

from pento_nlu.files import DATA, read_text
from pento_nlu.numerals.digits import write_digits
from pento_nlu.numerals.quantities import read_quantity
from pento_nlu.numerals.units import FRACTION, Quantity
from pento_nlu.numerals.words import NumberWords
from pento_nlu.words.tokens import Tokens

_LONGEST = 16  # tokens of one quantity
_ORDINAL_IN_DIGITS = re.compile(r"(\d{1,9})[^\W\d]+")


class Numerals:
    """Reads and says quantities. Without a language's file, it knows only numbers in digits."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        self._words = NumberWords(document)
        self._ordinals: Mapping[str, str] = document.get("ordinals", {})
        self._ordinal_suffixes: Sequence[str] = document.get("ordinal_suffixes", ())
        self._inflections: Sequence[str] = document.get("ordinal_inflections", [""])
        self._number_signs: Sequence[str] = document.get("number_signs", ())
        self._read = lru_cache(maxsize=4096)(self._read_afresh)
        self.ordinal = lru_cache(maxsize=4096)(self._ordinal)
        self.tokens = self._words.tokens
        """Every word that may be part of a quantity, compounds and digits aside."""

    @cached_property
    def number_words(self) -> tuple[str, ...]:
        """The words that are a quantity all by themselves."""
        return tuple(word for word in self.tokens if self.read([word]))

    def knows(self, token: str) -> bool:
        """Tells whether the token may be part of a quantity, be it as a compound or in digits."""
        return bool(self._words.parts(token))

    def read(self, tokens: Sequence[str]) -> Quantity | None:
        """Returns the quantity that all of these tokens make up together, or None."""
        is_possible = 0 < len(tokens) <= _LONGEST and all(map(self._words.parts, tokens))
        return self._read(tuple(tokens)) if is_possible else None

    def ending(self, tokens: Sequence[str]) -> list[tuple[int, Quantity]]:
        """Returns the length and value of each quantity that ends the tokens, longest first."""
        found = []
        for length in range(1, min(len(tokens), _LONGEST) + 1):
            if not self._words.parts(tokens[-length]):
                break
            if (quantity := self._read(tuple(tokens[-length:]))) is not None:
                found.append((length, quantity))
        return found[::-1]

    def is_difference(self, tokens: Sequence[str]) -> bool:
        """Tells whether a quantity's words add it to an earlier one: "another two feet"."""
        run = tuple(tokens)
        starts = (("another", 0), *(("more", at) for at in range(len(run))))
        return any(any(self._words.at(role, run, at)) for role, at in starts)

    def repeats_digit(self, tokens: Sequence[str]) -> bool:
        """Tells whether the last word repeats the one before it as a digit of a longer number."""
        if len(tokens) < 3 or tokens[-1] != tokens[-2]:
            return False
        return any(length > 2 for length, _ in self.ending(tokens))

    def _ordinal(self, token: str) -> int | None:
        """Returns the rank that a word such as "third" or "12th" stands for."""
        if in_digits := _ORDINAL_IN_DIGITS.fullmatch(token):
            return int(in_digits[1])
        for stem in (token.removesuffix(end) for end in self._inflections if token.endswith(end)):
            if stem in self._ordinals:
                return int(self._ordinals[stem])
            for suffix in filter(stem.endswith, self._ordinal_suffixes):
                number = self.read([stem.removesuffix(suffix)])
                if number and not number.unit and number.value.is_integer():
                    return int(number.value)
        return None

    def rank_ending(self, tokens: Sequence[str]) -> tuple[int, int] | None:
        """Returns the length and value of the ordinal that ends the tokens: "twenty third"."""
        if (rank := self.ordinal(tokens[-1])) is None:
            return None
        for length, (before, unit) in self.ending(tokens[:-1])[:1]:
            if not unit and before >= 20 and before % (10 if rank < 10 else 100) == 0:
                return length + 1, int(before) + rank
        return 1, rank

    def is_number_sign(self, token: str) -> bool:
        """Tells whether the word only says that a number follows, as in "room number five"."""
        return token in self._number_signs

    def unit(self, tokens: Sequence[str]) -> str | None:
        """Returns the name of the unit that these words or this symbol stand for."""
        quantity = self.read(["0.5", *tokens])
        return quantity.unit if quantity and quantity.unit and quantity.value == 0.5 else None

    def say(self, quantity: Quantity) -> str:
        """Words a quantity for a reply, in digits and with the unit spelt out."""
        value, unit = quantity
        number = write_digits(abs(value), self._words.decimal_mark)
        minus = next((f"{word} " for word in self._words.spellings("signs", "-1")), "-")
        return f"{minus if value < 0 else ''}{number} {self._say_unit(unit, number != '1')}".strip()

    def _say_unit(self, unit: str, is_plural: bool) -> str:
        if unit == FRACTION:
            return ""
        first, _, time = unit.partition(" per ")
        if time:
            per = next(iter(self._words.spellings("per")), "per")
            return f"{self._say_unit(first, is_plural)} {per} {self._say_unit(time, False)}"
        forms = self._words.spellings("units", unit)[:2] or [unit]
        return forms[-1 if is_plural else 0]

    def _read_afresh(self, tokens: Tokens) -> Quantity | None:
        parts = tuple(part for token in tokens for part in self._words.parts(token))
        return read_quantity(self._words, parts) if len(parts) <= 2 * _LONGEST else None


@cache
def numerals_of(code: str) -> Numerals:
    """Returns the numerals of the language with this code, such as `en`."""
    files = {path.stem: path for path in (DATA / "languages" / "numerals").glob("*.yaml")}
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return Numerals(yaml.load(read_text(files[code]), loader) if code in files else {})
