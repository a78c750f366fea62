"""The search for the cheapest ways to lay phrases side by side over the words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pento_nlu.semantics.analysis import OFFERED, Reading
from pento_nlu.semantics.assembler import Assembler, Draft
from pento_nlu.semantics.parts import Parts
from pento_nlu.syntax.grammar import Derivation

_WIDTH = 2.6  # wide enough that a misfit in the cheapest path leaves another
_MAX_PATHS = 12
_REMEMBERED = 2000
_SHORT = 2  # phrases. A draft of more hardly comes again.
_FIRST, _COST = itemgetter(0), attrgetter("cost")

Option = tuple[float, Derivation, Parts]
"""A phrase that ends at a word, with what it costs there and what it means."""


class Step(NamedTuple):
    """A phrase of a path, where it starts, and what it was taken to mean."""

    start: int
    phrase: Derivation
    parts: Parts

    @property
    def end(self) -> int:
        return self.start + self.phrase.length


@dataclass(slots=True, eq=False)
class Path:
    """A way through the words so far."""

    cost: float
    """Of the phrases, and of the draft's finished clauses."""
    draft: Draft
    phrases: tuple[Derivation, ...]
    meanings: tuple[Parts, ...]

    def steps(self) -> Iterator[Step]:
        start = 0
        for phrase, parts in zip(self.phrases, self.meanings, strict=True):
            yield Step(start, phrase, parts)
            start += phrase.length


START = [Path(0.0, Draft(), (), ())]


class Beam:
    def __init__(self, assembler: Assembler) -> None:
        self._add = assembler.add
        # Different words often mean the same, so this serves for new sentences too.
        self._added = lru_cache(_REMEMBERED)(assembler.add)
        self._finished = assembler.finish

    def advance(self, before: Sequence[list[Path]], options: Iterable[Option]) -> list[Path]:
        """The best paths that end with one of the options. `before` has those to each word."""
        steps = [
            (path.cost + cost, path, phrase, parts)
            for cost, phrase, parts in options
            for path in before[-phrase.length]
        ]
        steps.sort(key=_FIRST)
        found: dict[Draft, Path] = {}
        limit = inf
        for cost, path, phrase, parts in steps:
            if cost > limit or len(found) == _MAX_PATHS:
                break
            add = self._added if len(path.phrases) <= _SHORT else self._add
            if (draft := add(path.draft, parts)) is None or draft in found:
                continue
            cost += draft.penalty - path.draft.penalty
            if cost + _WIDTH < limit:
                limit = cost + _WIDTH
            found[draft] = Path(cost, draft, (*path.phrases, phrase), (*path.meanings, parts))
        return sorted(found.values(), key=_COST)

    def search(self, options: Iterable[Iterable[Option]]) -> list[Path]:
        """The best paths through a whole utterance, given the options at each word."""
        paths = [START]
        for each in options:
            paths.append(self.advance(paths, each))
        return paths[-1]

    def readings(self, paths: list[Path], margin: float = OFFERED) -> list[tuple[Reading, Path]]:
        """What the paths come to if the utterance ends here, within `margin` of the cheapest."""
        endings, limit = [], inf
        for path in paths:
            if path.cost > limit:
                break  # finishing a draft hardly makes it cheaper
            clauses, issues, penalty = self._finished(path.draft)
            cost = path.cost - path.draft.penalty + penalty
            if cost + margin < limit:
                limit = cost + margin
            endings.append((cost, clauses, issues, path))
        endings.sort(key=_FIRST)
        found: dict[object, tuple[Reading, Path]] = {}
        for cost, clauses, issues, path in endings:
            if cost <= limit and (clauses, issues) not in found:
                found[clauses, issues] = Reading(clauses, issues, cost, path.phrases), path
        return list(found.values())
