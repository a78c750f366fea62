"""What the analyser makes of some words, and its JSON form for the way between nodes."""

import json
from typing import Any, NamedTuple

from pento_nlu.errors import InputError
from pento_nlu.forms import Clause, Condition, Description, Flaw
from pento_nlu.semantics.notation import show_clauses
from pento_nlu.syntax.grammar import Derivation

PLAUSIBLE = 0.95
"""A reading that costs this much more than the best no longer competes with it."""

OFFERED = 2.0
"""Up to this much more, it is still offered: it may be the one that answers a question."""


class Reading(NamedTuple):
    """One way to understand the words. It is whole if it has no flaws."""

    clauses: tuple[Clause, ...]
    flaws: tuple[Flaw, ...]
    cost: float
    phrases: tuple[Derivation, ...] = ()
    """The derivations, side by side over all tokens. They do not travel in JSON."""

    @property
    def is_aside(self) -> bool:
        return any(flaw.kind == "aside" for flaw in self.flaws)

    def __str__(self) -> str:
        return show_clauses(self.clauses, self.flaws)


class Analysis(NamedTuple):
    tokens: tuple[str, ...]
    """Normalised, and without words that were only said twice."""
    lemmas: tuple[str, ...]
    readings: tuple[Reading, ...]
    """At least one, the cheapest first."""

    @property
    def plausible(self) -> list[Reading]:
        limit = self.readings[0].cost + PLAUSIBLE
        return [reading for reading in self.readings if reading.cost < limit]


def analysis_to_json(analysis: Analysis) -> str:
    readings = [reading[:3] for reading in analysis.readings]
    return _ENCODER.encode([analysis.tokens, analysis.lemmas, readings])


def analysis_from_json(text: str) -> Analysis:
    try:
        tokens, lemmas, (best, *others) = json.loads(text)
        return Analysis(tuple(tokens), tuple(lemmas), tuple(map(_reading, (best, *others))))
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"this is no analysis of a parser node: {error}") from None


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=sorted)


def _reading(data: Any) -> Reading:
    clauses, flaws, cost = data
    return Reading(tuple(map(_clause, clauses)), tuple(map(Flaw._make, flaws)), float(cost))


def _clause(data: Any) -> Clause:
    """A matched clause has no exclusions left, so they need no reading."""
    verb, themes, values, place, marks, particles, times, action, *_ = data
    themes, place = tuple(map(_description, themes)), _conditions(place)
    return Clause(
        verb, themes, tuple(values), place, frozenset(marks), tuple(particles), times, action
    )


def _description(data: Any) -> Description:
    determiner, conditions, hints = data
    return Description(determiner, _conditions(conditions), _conditions(hints))


def _conditions(data: Any) -> tuple[Condition, ...]:
    return tuple(
        [
            Condition(predicate, tuple(values), tuple(map(_description, descriptions)))
            for predicate, values, descriptions in data
        ]
    )
