"""CCG categories: `NP`, `PP/NP` (takes an NP on its right), `DP\\DP` (takes one on its left)."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from pento_nlu.errors import InputError, suggestion
from pento_nlu.limits import MAX_NESTING


@dataclass(frozen=True, slots=True, eq=False)
class Category:
    """A CCG category; equal ones are the same object. A basic one has no result or argument."""

    name: str
    result: "Category | None" = None
    argument: "Category | None" = None
    forward: bool = False

    def left_arguments(self) -> list["Category"]:
        if not (self.result and self.argument):
            return []
        return self.result.left_arguments() + ([] if self.forward else [self.argument])

    def __str__(self) -> str:
        return self.name


@cache
def basic(name: str) -> Category:
    return Category(name)


@cache
def _functor(result: Category, slash: str, argument: Category) -> Category:
    left, right = (f"({part})" if part.result else str(part) for part in (result, argument))
    return Category(left + slash + right, result, argument, slash == "/")


def read_category(text: str, known: Collection[str]) -> Category:
    """Parses a category. Slashes bind to the left, so `S/A/NP` is `(S/A)/NP`."""
    symbols = re.findall(r"\w+|\S", text)[::-1]
    if len(symbols) > MAX_NESTING:
        raise InputError(f"a category may have at most {MAX_NESTING} symbols")

    def chain() -> Category:
        category = operand()
        while symbols and symbols[-1] in ("/", "\\"):
            category = _functor(category, symbols.pop(), operand())
        return category

    def operand() -> Category:
        symbol = symbols.pop() if symbols else ""
        if symbol in known:
            return basic(symbol)
        if symbol != "(":
            raise InputError(f"{symbol!r} in {text!r} is no category{suggestion(symbol, known)}")
        category = chain()
        if not symbols or symbols.pop() != ")":
            raise InputError(f"a bracket is not closed in {text!r}")
        return category

    category = chain()
    if symbols:
        raise InputError(f"unexpected {symbols[-1]!r} in the category {text!r}")
    return category
