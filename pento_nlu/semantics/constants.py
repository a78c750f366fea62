"""The constants of the lexicon's λ terms, with their types and the logical form that each builds.

Types: `e` an object, `t` conditions on it, `d` a description, `v` a symbol, `s` parts of a clause.
A condition is always about the innermost variable, so the form need not keep the variable itself.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pento_nlu.forms import Condition, Conditions, Description
from pento_nlu.semantics.terms import Constant, read_type


class Part(NamedTuple):
    """What one phrase adds to its clause."""

    role: str
    content: Any


Parts = tuple[Part, ...]
_MANY = Condition("many")
_PRONOUNS = {"all": (_MANY,), "them": (Condition("them"),)}


def _constant(signature: str, build: Callable[..., Any]) -> Constant:
    *arguments, result = map(read_type, signature.split())
    return Constant(tuple(arguments), result, build)


def _condition(predicate: str, signature: str = "") -> Constant:
    symbols = signature.count("v")

    def build(_: None, *arguments: Any) -> Conditions:
        return (Condition(predicate, arguments[:symbols], arguments[symbols:]),)

    return _constant(f"e {signature} t", build)


def _sides(predicate: str) -> Constant:
    """One word may name two sides: "top left"."""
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


def _part(role: str, kind: str) -> Constant:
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
    """The verb comes first: it decides which clause its negation belongs to."""
    verbs = tuple(Part("late_verb", p.content) for p in parts if p.role.endswith("verb"))
    return verbs + tuple(part for part in parts if not part.role.endswith("verb"))


_PLAIN = "one many other selected corner edge anywhere vacant directly"
_WITH_SYMBOL = "thing kind has named called quality area rank count counted_from"
_SYMBOL_PARTS = "verb particle value amount times link mark unknown dangling"

CONSTANTS: dict[str, Constant] = {
    **{name: _condition(name) for name in _PLAIN.split()},
    **{name: _condition(name, "v") for name in _WITH_SYMBOL.split()},
    "side": _sides("side"),
    "most": _sides("most"),
    "line": _condition("line", "v v v"),
    "step": _condition("step", "v v"),
    "relation": _condition("relation", "v d"),
    "between": _condition("between", "d d"),
    "among": _condition("among", "d"),
    "except": _condition("except", "d"),
    "non": _connective("non", "t t"),
    "either": _connective("either", "t t t"),
    **{name: _determiner(name) for name in ("the", "that", "some", "any", "every", "bare")},
    "pronoun": _constant("v d", lambda kind: Description("it", _PRONOUNS.get(kind, ()))),
    "narrowed": _constant("d e>t d", lambda described, by: described.narrowed(by(None))),
    "each": _constant("d d", _each),
    "single": _constant("d d", _single),
    **{role: _part(role, "v") for role in _SYMBOL_PARTS.split()},
    **{role: _part(role, "d") for role in ("theme", "partner", "not_theme")},
    **{role: _part(role, "e>t") for role in ("at", "to", "source", "not_at")},
    "not_value": _constant("s s", lambda parts: tuple(Part("not_value", p.content) for p in parts)),
    "late": _constant("s s", _late),
    "nothing": _constant("s", tuple),
}
