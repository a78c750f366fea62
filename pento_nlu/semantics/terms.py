"""Typed λ terms: read from text, checked against a type, and compiled to Python functions.

Applying a compiled term to its argument is β-reduction: the constants build the logical form, so
what is left when all arguments are there is the normal form.

A term becomes the text of a Python lambda. Nothing that a language file says gets into that text as
code: variables are renamed, symbols are quoted, and a constant must be one of those that are given.
"""

import re
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, NamedTuple

from pento_nlu.errors import InputError, suggestion
from pento_nlu.limits import MAX_NESTING

Type = str | tuple["Type", "Type"]
"""A basic type's letter, or a function's argument and result."""

SYMBOL: Type = "v"
MEANING = "$"
Compiled = Callable[[str], Any]
_Scope = Mapping[str, tuple[str, Type]]  # each variable's name in Python, and its type
_CONJOINED = ("t", "s")
_MAX_SYMBOLS = 20 * MAX_NESTING


class Constant(NamedTuple):
    arguments: tuple[Type, ...]
    result: Type
    build: Callable[..., Any]


def read_type(text: str) -> Type:
    """Reads a type such as `e>t` or `(e>t)>d`."""
    reader = _Reader(text, {})
    kind = reader.type()
    reader.expect("")
    return kind


def show_type(kind: Type) -> str:
    return kind if isinstance(kind, str) else f"({show_type(kind[0])}>{show_type(kind[1])})"


def compile_term(text: str, kind: Type, constants: Mapping[str, Constant]) -> Compiled:
    """Compiles a term to a function of the value of `$`."""
    reader = _Reader(text, constants)
    code = reader.term(kind, {MEANING: ("meaning", SYMBOL)})
    reader.expect("")
    compiled: Compiled = eval(f"lambda meaning: {code}", {"__builtins__": {}, **reader.called})
    return compiled


class _Reader:
    """Reads and checks in one pass: the expected type flows down to each λ."""

    def __init__(self, text: str, constants: Mapping[str, Constant]) -> None:
        self._symbols = re.findall(r"[^\Wλ]+|\S", text.replace("\\", "λ").replace("&", "∧"))[::-1]
        self._constants = constants
        self._numbers = count()
        self.called: dict[str, Callable[..., Any]] = {}
        """The constants that the term uses, by their names in Python."""
        if len(self._symbols) > _MAX_SYMBOLS or sum(map(text.count, "(λ\\>")) > MAX_NESTING:
            raise InputError(f"a term may have at most {MAX_NESTING} brackets and λs")

    def type(self) -> Type:
        kind: Type
        if self._accept("("):
            kind = self.type()
            self.expect(")")
        else:
            kind = self._name()
        return (kind, self.type()) if self._accept(">") else kind

    def term(self, kind: Type, scope: _Scope) -> str:
        """Reads the next term, and returns it as a Python expression."""
        if self._accept("λ"):
            name = self._name()
            self.expect(".")
            if isinstance(kind, str):
                raise InputError(f"λ{name} is one argument too many: expected the type {kind}")
            variable = f"x{next(self._numbers)}"
            return f"lambda {variable}: {self.term(kind[1], {**scope, name: (variable, kind[0])})}"
        first = self._application(kind, scope)
        if not self._accept("∧"):
            return first
        if kind not in _CONJOINED:
            raise InputError(f"∧ cannot join terms of the type {show_type(kind)}")
        return f"{first} + {self.term(kind, scope)}"

    def expect(self, symbol: str) -> None:
        found = self._symbols.pop() if self._symbols else ""
        if found != symbol:
            raise InputError(f"expected {symbol or 'the end'!r}, found {found or 'the end'!r}")

    def _application(self, kind: Type, scope: _Scope) -> str:
        name = MEANING if self._accept(MEANING) else self._name()
        found: Type
        if name in scope:
            term, found = self._variable(name, scope)
        elif kind == SYMBOL and self._symbols[-1:] != ["("]:
            return repr(name)
        elif name in self._constants:
            term, found = self._constant(self._constants[name], scope)
        else:
            raise InputError(f"unknown name {name!r}{suggestion(name, [*self._constants, *scope])}")
        if found != kind:
            raise InputError(f"{name} has the type {show_type(found)}, not {show_type(kind)}")
        return term

    def _variable(self, name: str, scope: _Scope) -> tuple[str, Type]:
        variable, kind = scope[name]
        if isinstance(kind, str) or not self._accept("("):
            return variable, kind
        argument = self.term(kind[0], scope)
        self.expect(")")
        return f"{variable}({argument})", kind[1]

    def _constant(self, constant: Constant, scope: _Scope) -> tuple[str, Type]:
        arguments = []
        for number, kind in enumerate(constant.arguments):
            self.expect("," if number else "(")
            arguments.append(self.term(kind, scope))
        if arguments:
            self.expect(")")
        function = f"f{next(self._numbers)}"
        self.called[function] = constant.build
        return f"{function}({', '.join(arguments)})", constant.result

    def _name(self) -> str:
        name = self._symbols.pop() if self._symbols else ""
        if not re.fullmatch(r"[^\Wλ]+", name):
            raise InputError(f"expected a name, found {name or 'the end'!r}")
        return name

    def _accept(self, symbol: str) -> bool:
        found = self._symbols[-1:] == [symbol]
        if found:
            self._symbols.pop()
        return found
