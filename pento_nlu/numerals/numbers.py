"""The grammar of numbers without units.

Each rule takes the position to begin at, and yields every value that it can read from there, with
the position after it.
"""

from collections.abc import Iterator
from math import inf

from pento_nlu.numerals.digits import read_digits
from pento_nlu.numerals.words import NumberWords
from pento_nlu.words.tokens import Tokens

Values = Iterator[tuple[float, int]]


class NumberReader:
    """Reads the numbers in one run of tokens."""

    def __init__(self, words: NumberWords, tokens: Tokens) -> None:
        self._words, self._tokens = words, tokens

    def after(self, role: str, start: int) -> list[int]:
        """Returns where each phrase of this role ends that begins at `start`."""
        return [end for _, end in self._words.at(role, self._tokens, start)]

    def after_optional(self, role: str, start: int) -> list[int]:
        return [start, *self.after(role, start)]

    def number(self, start: int) -> Values:
        """Reads a whole number, a decimal, or a whole number and a fraction."""
        yield from self._listed("mixed", start)
        yield from self._digit_by_digit(start)
        for share, end in self._listed("shares", start):  # "half a dozen"
            for following in self.after("articles", end):
                yield from ((share * n, last) for n, last in self._listed("scales", following))
        for value, end in self._written(start):
            yield value, end
            for scale, last in self._listed("scales", end):
                yield value * scale, last
        for whole, end in self.whole(start):
            yield whole, end
            for part, last in (*self._decimals(end), *self.added_fraction(end)):
                yield whole + part, last
        for end in self.after_optional("zero", start):
            yield from self._decimals(end)

    def whole(self, start: int) -> Values:
        """Reads a whole number in words or in digits."""
        yield from ((value, end) for value, end in self._written(start) if value.is_integer())
        yield from self._cardinal(start, inf)
        if self._words.short_hundreds:
            yield from self._short_hundreds(start)

    def fraction(self, start: int) -> Values:
        """Reads a part of one: "half", "a third", "three quarters", "3/4"."""
        yield from self._listed("shares", start)
        yield from self._counted_fraction(start)
        for end in self.after("articles", start):  # "a three quarter turn"
            yield from self._counted_fraction(end, articles=False)

    def added_fraction(self, start: int) -> Values:
        """Reads the fraction that may follow a whole number or a unit: "and a half", "1/2"."""
        yield from self._listed("halves", start)
        yield from self._counted_fraction(start, articles=False)
        for end in self.after("and", start):
            yield from self.fraction(end)

    def _counted_fraction(self, start: int, articles: bool = True) -> Values:
        if "/" in "".join(self._tokens[start : start + 1]):
            yield from self._in_digits(start)
        ones = [(1.0, end) for end in self.after("articles", start) if articles]
        for count, end in (*ones, *self._below_hundred(start), *self._written(start)):
            for denominator, last in self._listed("denominators", end):
                # "Twenty third" is an ordinal.
                if count < 20 or count % 10:
                    yield count / denominator, last

    def _cardinal(self, start: int, limit: float) -> Values:
        """Reads a whole number in words, all of whose scale words are below `limit`."""
        yield from self._below_hundred(start)
        ones = [(1.0, end) for end in self.after_optional("articles", start)]
        for count, end in (*ones, *self._below_hundred(start)):
            yield from self._scaled(count, end, limit)

    def _scaled(self, count: float, start: int, limit: float) -> Values:
        """Reads the scale word that multiplies `count`, with all that may follow it."""
        for scale, end in self._listed("scales", start):
            if not 0 < count < max(scale, 100) or count * scale >= limit:
                continue
            totals = [(count * scale, end)]
            for following in self.after_optional("and", end) if scale >= 100 else ():
                rests = self._cardinal(following, scale)
                totals += [(count * scale + rest, last) for rest, last in rests if rest]
            for total, last in totals:
                yield total, last
                if scale == 100:  # "two hundred and five thousand"
                    yield from self._scaled(total, last, limit)

    def _below_hundred(self, start: int) -> Values:
        ones_first = self._words.ones_first
        for first, end in self._listed("numbers", start):
            yield first, end
            for following in self.after("and", end) if ones_first else [end]:
                for second, last in self._listed("numbers", following):
                    tens, ones = (second, first) if ones_first else (first, second)
                    if tens >= 20 and 0 < ones < 10:
                        yield tens + ones, last

    def _short_hundreds(self, start: int) -> Values:
        """Reads hundreds without the word for them: "one eighty", "three forty five"."""
        for hundreds, end in self._listed("numbers", start):
            for rest, last in self._below_hundred(end) if 0 < hundreds < 10 else ():
                if rest >= 10:
                    yield 100 * hundreds + rest, last

    def _digit_by_digit(self, start: int) -> Values:
        # Two digits in a row are more often a correction or a range: "two, three feet".
        for digits, end in self._digits(start):
            if len(digits) >= 3:
                yield float(digits), end

    def _decimals(self, start: int) -> Values:
        for end in self.after("point", start):
            tails = [(f"{n:.0f}", last) for n, last in self._below_hundred(end) if n >= 10]
            tails += [(t, end + 1) for t in self._tokens[end : end + 1] if t.isdecimal()]
            for digits, last in (*self._digits(end), *tails):
                yield float(f"0.{digits}"), last

    def _digits(self, start: int) -> Iterator[tuple[str, int]]:
        zeros = [(0.0, end) for end in self.after("zero", start)]
        for digit, end in (*zeros, *self._listed("numbers", start)):
            if digit < 10:
                yield f"{digit:.0f}", end
                yield from ((f"{digit:.0f}{more}", last) for more, last in self._digits(end))

    def _written(self, start: int) -> Values:
        if "/" not in "".join(self._tokens[start : start + 1]):
            yield from self._in_digits(start)

    def _in_digits(self, start: int) -> Values:
        for token in self._tokens[start : start + 1]:
            value = read_digits(token, self._words.decimal_mark)
            if value is not None and not token.startswith("-"):
                yield value, start + 1

    def _listed(self, role: str, start: int) -> Values:
        for meaning, end in self._words.at(role, self._tokens, start):
            yield float(meaning), end
