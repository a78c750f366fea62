"""The grammar of numbers with their signs and units. Its rules work like those of `numbers`."""

from collections.abc import Iterator

from pento_nlu.numerals.numbers import NumberReader
from pento_nlu.numerals.units import FRACTION, UNITS, Quantity, convert
from pento_nlu.numerals.words import NumberWords
from pento_nlu.words.tokens import Tokens

Quantities = Iterator[tuple[Quantity, int]]


def read_quantity(words: NumberWords, tokens: Tokens) -> Quantity | None:
    """Returns the quantity that all of these tokens make up together, or None."""
    sign = 1
    if tokens[0].startswith("-"):
        sign, tokens = -1, (tokens[0][1:], *tokens[1:])
    if len(tokens) == 1 and any(words.at("articles", tokens, 0)):
        return None
    for (value, unit), end in _QuantityReader(words, tokens).signed(is_signed=sign < 0):
        if end == len(tokens):
            return Quantity(round(sign * value, 12) + 0.0, unit)
    return None


class _QuantityReader:
    def __init__(self, words: NumberWords, tokens: Tokens) -> None:
        self._words, self._tokens = words, tokens
        self._numbers = NumberReader(words, tokens)

    def signed(self, is_signed: bool) -> Quantities:
        """Reads a quantity from the first token on, with one sign at most."""
        for (value, unit), end in self._further(0):
            yield Quantity(value, unit), end
            for sign, last in self._words.at("signs_after", self._tokens, end):
                if not is_signed:
                    yield Quantity(int(sign) * value, unit), last
        for sign, start in self._words.at("signs", self._tokens, 0):
            for (value, unit), end in self._measure(start):
                yield Quantity(int(sign) * value, unit), end

    def _further(self, start: int) -> Quantities:
        """Reads a measure, with any words that add it to an earlier one: "another two feet"."""
        for quantity, end in self._measure(start):
            yield quantity, end
            if quantity != Quantity(1):  # "one more" and "another one" are about things
                yield from ((quantity, last) for last in self._numbers.after("more", end))
        for end in self._numbers.after("another", start):
            yield from (found for found in self._measure(end) if found[0] != Quantity(1))
            yield from self._with_unit(1.0, end)

    def _measure(self, start: int) -> Quantities:
        numbers = self._numbers
        for meaning, end in self._words.at("quantities", self._tokens, start):
            count, _, unit = meaning.partition(" ")
            yield Quantity(float(count), unit), end
        for value, end in numbers.number(start):
            yield Quantity(value), end
            # "Five ten feet" is a range or a correction, though "room five ten" is a number.
            is_doubtful = end - start == 2 and value > 200 and 10 <= value % 100 < 20
            for following in numbers.after_optional("more", end) if not is_doubtful else ():
                yield from self._with_unit(value, following)
        for value, end in numbers.fraction(start):
            yield Quantity(value, FRACTION), end
            for following in numbers.after_optional("of", end):
                for last in numbers.after_optional("articles", following):
                    yield from self._with_unit(value, last)
        for end in numbers.after("articles", start):
            yield from self._with_unit(1.0, end)

    def _with_unit(self, value: float, start: int) -> Quantities:
        """Reads the unit after a number, and what may follow it: "and a half", "six inches"."""
        for unit, end in self._unit(start, is_divided=not float(value).is_integer()):
            yield Quantity(value, unit), end
            if float(value).is_integer():
                for rest, last in self._remainder(unit, end):
                    yield Quantity(value + rest, unit), last

    def _remainder(self, unit: str, start: int) -> Iterator[tuple[float, int]]:
        numbers = self._numbers
        for following in numbers.after("and", start):
            yield from numbers.fraction(following)
        for following in numbers.after_optional("and", start):
            for smaller, end in self._measure(following):
                if _is_smaller(smaller.unit, unit) and (rest := convert(smaller, unit) or 1) < 1:
                    yield rest, end
        if unit == "meter":  # "one meter eighty"
            yield from ((n / 100, end) for n, end in numbers.whole(start) if 10 <= n < 100)
        # A length is "five foot six". After "two feet", a number more often begins something new.
        if unit == "foot" and start > 1 and self._tokens[start - 1] == "foot":
            yield from ((n / 12, end) for n, end in numbers.whole(start) if 0 < n < 12)

    def _unit(self, start: int, is_divided: bool) -> Iterator[tuple[str, int]]:
        roles = ["units"]
        if is_divided:
            roles.append("divided_units")
        if start and not any(self._words.at("articles", self._tokens, start - 1)):
            roles.append("counted_units")
        if start and self._tokens[start - 1][-1:].isdigit():
            roles.append("symbols")
        for role in roles:
            for unit, end in self._words.at(role, self._tokens, start):
                yield unit, end
                for following in self._numbers.after("per", end):
                    for time, last in self._words.at("units", self._tokens, following):
                        if (rate := f"{unit} per {time}") in UNITS:
                            yield rate, last


def _is_smaller(unit: str, other: str) -> bool:
    if unit not in UNITS or FRACTION in (unit, other) or UNITS[unit].offset:
        return False
    return UNITS[unit].dimension == UNITS[other].dimension and UNITS[unit].size < UNITS[other].size
