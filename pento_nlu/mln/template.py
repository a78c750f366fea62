"""The template language: one first-order formula, or one hidden variable, a line."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from pento_nlu.errors import InputError, located
from pento_nlu.files import read_text
from pento_nlu.limits import MAX_DEFINITION_BYTES

MAX_ATOMS = 8  # in one formula
MAX_FORMULAS = 2000  # after groups have been expanded
MAX_WEIGHT = 100.0

_TOKEN = re.compile(r'(?://|#).*|"[^"]*"|-?[0-9]+(?:\.[0-9]+)?|[+$]?[^\W\d]\w*|<=>|=>|\S')
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SPELLINGS = {"∧": "^", "⇒": "=>", "¬": "!"}
_UNSOLVED = {
    "v": "write each alternative as a formula of its own",
    "∨": "write each alternative as a formula of its own",
    "<=>": "write a conjunction instead",
    "EXIST": "declare a hidden variable instead",
}


@dataclass(frozen=True, slots=True)
class Constant:
    text: str


Argument = str | Constant
"""A variable's name, a `$Group`, or a quoted constant."""


@dataclass(frozen=True, slots=True)
class Atom:
    predicate: str
    arguments: tuple[Argument, ...]
    negated: bool = False

    @property
    def variables(self) -> tuple[str, ...]:
        return tuple(name for name in self.arguments if isinstance(name, str))


@dataclass(frozen=True, slots=True)
class Formula:
    """`premises => conclusions`. A plain conjunction has no premises.

    It has one weight for each combination of values of the variables in `plus`, and each weight
    has a Gaussian prior. Each slot of a `$Group` has weights of its own, unless they are `shared`.
    A hard formula has no weight: it always holds.
    """

    line: int
    text: str
    premises: tuple[Atom, ...]
    conclusions: tuple[Atom, ...]
    plus: tuple[str, ...]
    mean: float
    deviation: float
    shared: bool
    hard: bool

    @property
    def predicates(self) -> frozenset[str]:
        return frozenset(atom.predicate for atom in self.premises + self.conclusions)


@dataclass(frozen=True, slots=True)
class Hidden:
    """A variable that is summed out. It takes one of the things of which `values` is true.

    With `index`, there is one such variable for each thing of which that predicate is true.
    """

    line: int
    name: str
    values: str
    index: str | None


@dataclass(frozen=True, slots=True)
class Template:
    source: str
    text: str
    formulas: tuple[Formula, ...]
    hidden: tuple[Hidden, ...]

    @classmethod
    def read(cls, path: Path) -> "Template":
        return cls.parse(read_text(path, MAX_DEFINITION_BYTES), str(path))

    @classmethod
    def parse(cls, text: str, source: str = "template") -> "Template":
        formulas, hidden = [], []
        for number, line in enumerate(text.split("\n"), 1):
            with located(source, number):
                reader = _LineReader(line, number)
                if reader.skip("hidden"):
                    hidden.append(reader.hidden())
                elif reader.tokens:
                    formulas.append(reader.formula())
                if len(formulas) + len(hidden) > MAX_FORMULAS:
                    raise InputError(f"more formulas than the limit of {MAX_FORMULAS}")
        return cls(source, text, tuple(formulas), tuple(hidden))

    def without(self, predicates: Collection[str]) -> "Template":
        """Returns the template less every formula that uses one of the predicates."""
        dropped = {f.line for f in self.formulas if not f.predicates.isdisjoint(predicates)}
        lines = enumerate(self.text.split("\n"), 1)
        return self.parse("\n".join("" if n in dropped else s for n, s in lines), self.source)


class _LineReader:
    def __init__(self, line: str, number: int) -> None:
        found = [m for m in _TOKEN.finditer(line) if not m[0].startswith(("//", "#"))]
        self.tokens = [_SPELLINGS.get(match[0], match[0]) for match in reversed(found)]
        self._text = line[: found[-1].end()].strip() if found else ""
        self._number = number
        self._plus: dict[str, None] = {}

    def skip(self, token: str) -> bool:
        found = self.tokens[-1:] == [token]
        if found:
            self.tokens.pop()
        return found

    def hidden(self) -> Hidden:
        name = self._name("the hidden variable's name")
        self._expect("(")
        first = self._name("the predicate that gives its values")
        second = self._name("the predicate that gives its values") if self.skip(",") else None
        self._expect(")")
        self._end("the end of the line")
        return Hidden(self._number, name, second or first, second and first)

    def formula(self) -> Formula:
        shared = self.skip("shared")
        mean = self._weight() if self.tokens and _NUMBER.fullmatch(self.tokens[-1]) else None
        deviation = self._weight() if self.skip("~") else None
        if deviation is not None and deviation < 0:
            raise InputError("the deviation after ~ cannot be negative")
        first = self._conjunction()
        premises, conclusions = (first, self._conjunction()) if self.skip("=>") else ((), first)
        hard = self.skip(".")
        self._end("^ or the end of the line")
        if hard and (shared or self._plus or (mean, deviation) != (None, None)):
            raise InputError("a hard formula has no weights; remove the final dot, or the weights")
        if len(premises + conclusions) > MAX_ATOMS:
            raise InputError(f"more atoms than the limit of {MAX_ATOMS} in one formula")
        prior = mean or 0.0, 1.0 if deviation is None else deviation
        return Formula(
            self._number, self._text, premises, conclusions, (*self._plus,), *prior, shared, hard
        )

    def _conjunction(self) -> tuple[Atom, ...]:
        atoms = [self._atom()]
        while self.skip("^"):
            atoms.append(self._atom())
        return tuple(atoms)

    def _atom(self) -> Atom:
        negated = self.skip("!")
        predicate = self._name("a predicate such as Word(+w)")
        self._expect("(")
        arguments = [self._argument()]
        while self.skip(","):
            arguments.append(self._argument())
        self._expect(")")
        return Atom(predicate, tuple(arguments), negated)

    def _argument(self) -> Argument:
        token = self.tokens[-1] if self.tokens else ""
        name = token.removeprefix("+")
        if len(token) > 1 and token[0] == '"':
            return Constant(self.tokens.pop()[1:-1])
        if self.skip("_"):
            return f"_{len(self.tokens)}"
        if not (name[:1].islower() or (token[:1] == "$" and len(token) > 1)):
            raise self._unexpected('a variable in lower case, or a constant in "quotes"')
        if self.tokens.pop() != name:
            self._plus[name] = None
        return name

    def _name(self, wanted: str) -> str:
        token = self.tokens[-1] if self.tokens else ""
        if not token.removeprefix("$")[:1].isupper() or token in _UNSOLVED:
            raise self._unexpected(wanted)
        return self.tokens.pop()

    def _weight(self) -> float:
        if not (self.tokens and _NUMBER.fullmatch(self.tokens[-1])):
            raise self._unexpected("a number")
        number = float(self.tokens.pop())
        if abs(number) > MAX_WEIGHT:
            raise InputError(f"a weight must lie between -{MAX_WEIGHT:g} and {MAX_WEIGHT:g}")
        return number

    def _expect(self, token: str) -> None:
        if not self.skip(token):
            raise self._unexpected(repr(token))

    def _end(self, wanted: str) -> None:
        if self.tokens:
            raise self._unexpected(wanted)

    def _unexpected(self, wanted: str) -> InputError:
        if not self.tokens:
            return InputError(f"expected {wanted}, but the line ends")
        token = self.tokens[-1]
        if token in _UNSOLVED:
            return InputError(f"{token!r} cannot be solved exactly; {_UNSOLVED[token]}")
        return InputError(f"expected {wanted}, not {token!r:.40}")
