"""The constants of the lexicon's λ terms, with their types and the logical form that each builds.

Types: `e` an object, `t` conditions on it, `d` a description, `v` a symbol, `s` parts of a clause.
A condition is always about the innermost variable, so the form need not keep the variable itself.
"""

from collections.abc import Callable
from typing import Any

from pento_nlu.forms import Amount, Condition, Conditions, Description, Limit
from pento_nlu.semantics.parts import VERBS, Part, Parts, Role
from pento_nlu.semantics.terms import Constant, read_type

_MANY = Condition("many")
_PRONOUNS = {
    "all": Description("it", (_MANY,)),
    "them": Description("it", (Condition("them"),)),
    "someone": Description("it", (Condition("someone"),)),
    "me": Description("me"),
    "you": Description("you"),
}


def _constant(signature: str, build: Callable[..., Any]) -> Constant:
    *arguments, result = map(read_type, signature.split())
    return Constant(tuple(arguments), result, build)


def _condition(predicate: str, signature: str = "") -> Constant:
    symbols = signature.count("v")

    def build(_: None, *arguments: Any) -> Conditions:
        return (Condition(predicate, arguments[:symbols], arguments[symbols:]),)

    return _constant(f"e {signature} t", build)


def _sides(predicate: str) -> Constant:
    """Makes a constant with a condition for each side, as one word may name two: "top left"."""
    return _constant(
        "e v t", lambda _, sides: tuple(Condition(predicate, (side,)) for side in sides.split())
    )


def _connective(predicate: str, signature: str) -> Constant:
    return _constant(
        signature,
        lambda *parts: (Condition(predicate, (), tuple(Description("every", p) for p in parts)),),
    )


def _determiner(name: str) -> Constant:
    return _constant("e>t d", lambda predicate: Description(name, predicate(None)))


def _part(role: Role, kind: str) -> Constant:
    if kind == "e>t":
        return _constant("e>t s", lambda predicate: (Part(role, predicate(None)),))
    return _constant(f"{kind} s", lambda content: (Part(role, content),))


def _each(description: Description) -> Description:
    if description.determiner == "it":
        return Description("it", (_MANY,))
    return description._replace(determiner="every")


def _single(description: Description) -> Description:
    kept = tuple(c for c in description.conditions if c.predicate not in ("many", "count"))
    return Description("some", kept)


def _late(parts: Parts) -> Parts:
    """Marks verbs as late and puts them first, since they decide which clause a negation is in."""
    verbs = tuple(Part(Role.LATE_VERB, part.content) for part in parts if part.role in VERBS)
    return verbs + tuple(part for part in parts if part.role not in VERBS)


def _quantity(symbol: str) -> Parts:
    """Reads a quantity from `VALUE` or `VALUE UNIT`, either of which may end in `=SLOT`."""
    quantity, _, slot = symbol.partition("=")
    value, _, unit = quantity.partition(" ")
    return (Part(Role.QUANTITY, Amount(float(value), unit, slot)),)


def _for_slot(symbol: str, slot: str) -> str:
    """Assigns a quantity to a slot, unless a nearer word has named one.

    In "two laps at a speed of three", two is not the speed.
    """
    quantity, _, named = symbol.partition("=")
    return f"{quantity}={slot}" if named in ("", "duration") else symbol


def _numbered(_: None, noun: Callable[[None], Conditions], number: str) -> Conditions:
    """Joins a noun and a number into one name, as in "lamp 2"."""
    *others, (predicate, values, _related) = [c for c in noun(None) if c != _MANY] or [_MANY]
    if predicate not in ("kind", "named"):
        return *noun(None), Condition("called", (number,))
    return *others, Condition("named", (f"{values[0].rpartition('=')[2]} {number}",))


_PLAIN = "one many other selected corner edge anywhere vacant directly alone owned someone"
_WITH_SYMBOL = "thing kind has named called place quality area rank count counted_from compass"
_SYMBOL_ROLES = "verb particle value amount times link mark unknown dangling text"

CONSTANTS: dict[str, Constant] = {
    **{name: _condition(name) for name in _PLAIN.split()},
    **{name: _condition(name, "v") for name in _WITH_SYMBOL.split()},
    "side": _sides("side"),
    "most": _sides("most"),
    "extreme": _constant("e v t", lambda _, how: (Condition("extreme", tuple(how.split())),)),
    "numbered": _constant("e e>t v t", _numbered),
    "line": _condition("line", "v v v"),
    "step": _condition("step", "v v"),
    "relation": _condition("relation", "v d"),
    "offset": _condition("offset", "v v d"),
    "between": _condition("between", "d d"),
    "among": _condition("among", "d"),
    "except": _condition("except", "d"),
    "non": _connective("non", "t t"),
    "either": _connective("either", "t t t"),
    **{name: _determiner(name) for name in ("the", "that", "some", "any", "every", "bare")},
    "pronoun": _constant("v d", lambda kind: _PRONOUNS.get(kind, Description("it"))),
    "narrowed": _constant("d e>t d", lambda described, by: described.narrowed(by(None))),
    "each": _constant("d d", _each),
    "single": _constant("d d", _single),
    **{name: _part(Role(name), "v") for name in _SYMBOL_ROLES.split()},
    **{role: _part(role, "d") for role in (Role.THEME, Role.PARTNER, Role.NOT_THEME)},
    **{role: _part(role, "e>t") for role in (Role.AT, Role.TO, Role.SOURCE, Role.NOT_AT)},
    "valued": _constant(
        "v s", lambda both: tuple(map(Part, (Role.VERB, Role.VALUE), both.split(" ", 1)))
    ),
    "quantity": _constant("v s", _quantity),
    "for_slot": _constant("v v v", _for_slot),
    "limit": _constant("v v s", lambda kind, words: (Part(Role.LIMIT, Limit(kind, words)),)),
    "not_value": _constant(
        "s s", lambda parts: tuple(Part(Role.NOT_VALUE, part.content) for part in parts)
    ),
    "late": _constant("s s", _late),
    "nothing": _constant("s", tuple),
}
