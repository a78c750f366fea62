"""A scalar of a binding as a number, a truth value or text that depends on the command."""

import ast
import operator
import re
from collections.abc import Callable
from math import isfinite, pi, remainder, tau
from typing import Any, TypeVar

from pento_nlu.bindings.variables import Inputs, LeftOut, Scope, Sort, Variable, given
from pento_nlu.domain.actions import TRUTHS
from pento_nlu.domain.documents import fault
from pento_nlu.errors import InputError
from pento_nlu.frame import NONE

Source = TypeVar("Source")

_VARIABLE = re.compile(r"\$(?:\{([^{}]+)\}|([^\W\d]\w*(?:\.\w+)*)|\$)")
_LONGEST = 200  # characters of arithmetic
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[tuple[str, int], Callable[..., float]] = {  # by name and number of arguments
    ("abs", 1): abs,
    ("round", 1): round,
    ("wrap", 1): lambda angle: remainder(angle, tau),
    ("min", 2): min,
    ("max", 2): max,
}


def sole_variable(scalar: str, scope: Scope) -> Variable | None:
    """Returns the variable if the scalar is nothing but one, and otherwise None."""
    found = _VARIABLE.fullmatch(scalar)
    return scope.variable(found[1] or found[2], scalar) if found and found[0] != "$$" else None


def is_constant(scalar: str) -> bool:
    return not _VARIABLE.search(scalar)


def template(
    scalar: str, getter: Callable[[str], Callable[[Source], object]]
) -> Callable[[Source], str]:
    """Compiles text with `$name` in it. `getter` checks a name, and returns what reads it."""
    names = (found[1] or found[2] for found in _VARIABLE.finditer(scalar))
    getters = {name: getter(name) for name in names if name}

    def fill(source: Source) -> str:
        def word(found: re.Match[str]) -> str:
            name = found[1] or found[2]
            return _in_words(getters[name](source)) if name else "$"

        return _VARIABLE.sub(word, scalar)

    return fill


def text(scalar: str, scope: Scope) -> Callable[[Inputs], str]:
    def getter(name: str) -> Callable[[Inputs], object]:
        variable = scope.variable(name, scalar)
        if variable.sort is Sort.POSE:
            raise fault(scalar, f"${name} is a pose, but this field takes text")

        def get(inputs: Inputs) -> object:
            try:
                return variable.get(inputs)
            except LeftOut:
                return NONE

        return get

    return template(scalar, getter)


def truth(scalar: str, scope: Scope) -> Callable[[Inputs], bool]:
    """Compiles `true` or `false`, or a slot whose values are such as `on` and `off`."""
    variable = sole_variable(scalar, scope)
    words = variable.values if variable else (scalar,)
    if not words or any(word.casefold() not in TRUTHS for word in words):
        raise fault(scalar, f"this field takes true or false, or a slot of on and off: {scalar}")
    if variable is None:
        return lambda inputs: TRUTHS[scalar.casefold()]
    return lambda inputs: TRUTHS[given(inputs, scalar.strip("${}")).value.casefold()]


def number(scalar: str, scope: Scope, owner: type = object) -> Callable[[Inputs], float]:
    """Compiles arithmetic on numbers, variables and the constants of the message type `owner`."""
    operands: dict[str, Callable[[Inputs], float]] = {"pi": lambda inputs: pi}

    def name_for(found: re.Match[str]) -> str:
        name = f"_{len(operands)}"
        operands[name] = _operand(found[1] or found[2] or "$", scalar, scope, owner)
        return name

    def compiled(node: ast.AST) -> Callable[[Inputs], float]:
        match node:
            case ast.Constant(int() | float() as value) if not isinstance(value, bool):
                return lambda inputs: value
            case ast.Name(name) if name in operands:
                return operands[name]
            case ast.Name(name) if (constant := _constant(name, owner)) is not None:
                return lambda inputs: constant
            case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
                return applied(_OPERATORS[type(sign)], operand)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return applied(_OPERATORS[type(sign)], left, right)
            case ast.Call(ast.Name(name), inner, []) if (name, len(inner)) in _FUNCTIONS:
                return applied(_FUNCTIONS[name, len(inner)], *inner)
        raise SyntaxError

    def applied(function: Callable[..., float], *nodes: ast.AST) -> Callable[[Inputs], float]:
        arguments = list(map(compiled, nodes))
        return lambda inputs: function(*(argument(inputs) for argument in arguments))

    if len(scalar) > _LONGEST:
        raise fault(scalar, f"a number's arithmetic may have {_LONGEST} characters at most")
    formula = _VARIABLE.sub(name_for, scalar).replace("\n", " ")
    try:
        calculate = compiled(ast.parse(formula, mode="eval").body)
    except (SyntaxError, ValueError):
        raise fault(
            scalar, f"{scalar!r} is no number; write it like 0.5, $angle or 2 * $angle + 1"
        ) from None
    return lambda inputs: _finite(calculate, inputs)


def _operand(name: str, scalar: str, scope: Scope, owner: type) -> Callable[[Inputs], float]:
    variable = scope.variable(name, scalar)
    if variable.sort is Sort.NUMBER:
        return variable.get
    numbers = {value: _constant(value, owner) for value in variable.values}
    if not numbers or None in numbers.values():
        way_out = "; give each of its values a binding, with `when`" if numbers else ""
        raise fault(scalar, f"${name} is {variable.sort}, but this field takes a number{way_out}")
    return lambda inputs: numbers[given(inputs, name).value] or 0


def _constant(word: str, owner: type) -> float | None:
    """Returns the number that a word stands for, in digits or as a message type's constant."""
    try:
        return float(word)
    except ValueError:
        value: Any = getattr(owner, word.upper().replace(" ", "_"), None)
        return value if isinstance(value, int | float) else None


def _finite(calculate: Callable[[Inputs], float], inputs: Inputs) -> float:
    try:
        if isfinite(result := calculate(inputs)):
            return result
    except InputError:
        raise
    except (ArithmeticError, ValueError):
        pass
    raise InputError("I cannot work that number out")


def _in_words(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.7g}" if abs(value) < 1e6 else f"{value:.0f}"  # as far as a float32 holds
    if hasattr(value, "__len__") and not isinstance(value, str):
        return ", ".join(map(_in_words, value))  # type: ignore[call-overload]
    return str(value)
