"""What the analyser makes of some words, and its JSON form for the way between nodes."""

import json
from typing import Any, NamedTuple

from pento_nlu.errors import InputError
from pento_nlu.forms import Amount, Cause, Clause, Condition, Description, Issue, Limit
from pento_nlu.semantics.notation import show_clauses
from pento_nlu.syntax.grammar import Derivation

PLAUSIBLE = 0.95
"""A reading that costs this much more than the best no longer competes with it."""

OFFERED = 2.0
"""A reading that costs up to this much more is still kept, since it may answer a question."""


class Reading(NamedTuple):
    """One way to understand the words. It is whole if it has no issues."""

    clauses: tuple[Clause, ...]
    issues: tuple[Issue, ...]
    cost: float
    phrases: tuple[Derivation, ...] = ()
    """The derivations, side by side over all tokens. They do not travel in JSON."""
    asked: float | None = None
    """The tagger's probability that the robot is asked for this, known at the commit."""
    set_aside: int = 0
    """How many words were set aside as free talk."""
    has_subject: bool = False
    """Whether it is worded as a statement: "we have to …", "then you …"."""
    is_order: bool = True
    """Whether it is worded as people seldom talk among themselves: "take it", "could you …"."""

    @property
    def has_remarks(self) -> bool:
        return self.set_aside > 0

    @property
    def is_aside(self) -> bool:
        return any(issue.cause == Cause.ASIDE for issue in self.issues)

    def __str__(self) -> str:
        return show_clauses(self.clauses, self.issues)


class Analysis(NamedTuple):
    tokens: tuple[str, ...]
    """The words in normal form, without accidental repetitions."""
    lemmas: tuple[str, ...]
    readings: tuple[Reading, ...]
    """There is at least one reading, and the cheapest comes first."""
    text: str = ""
    """The words as they were heard."""
    final: bool = False
    """Whether the utterance is over. Only then are its remarks told from its requests."""

    @property
    def plausible(self) -> list[Reading]:
        limit = self.readings[0].cost + PLAUSIBLE
        return [reading for reading in self.readings if reading.cost < limit]


def analysis_to_json(analysis: Analysis) -> str:
    readings = [reading[:3] + reading[4:] for reading in analysis.readings]
    return _ENCODER.encode([analysis.tokens, analysis.lemmas, readings, *analysis[3:]])


def analysis_from_json(text: str) -> Analysis:
    """Reads an analysis. Later fields may be missing, as in the bags of the first release."""
    try:
        tokens, lemmas, (best, *others), *more = json.loads(text)
        return Analysis(tuple(tokens), tuple(lemmas), tuple(map(_reading, (best, *others))), *more)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"this is no analysis of a parser node: {error}") from None


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=sorted)


def _reading(data: Any) -> Reading:
    clauses, issues, cost, *more = data
    issues = tuple([Issue(Cause(cause), words) for cause, words in issues])
    return Reading(tuple(map(_clause, clauses)), issues, float(cost), (), *more)


def _clause(data: Any) -> Clause:
    """Reads a clause. Its exclusions are skipped, since a matched clause has none left."""
    verb, themes, values, place, marks, particles, times, action, _, _, _, *more = data
    amounts, limits, text = more or ((), (), "")
    return Clause(
        verb,
        tuple(map(_description, themes)),
        tuple(values),
        _conditions(place),
        frozenset(marks),
        tuple(particles),
        times,
        action,
        amounts=tuple(map(Amount._make, amounts)),
        limits=tuple(map(Limit._make, limits)),
        text=text,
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
