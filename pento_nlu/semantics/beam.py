"""The search for the cheapest ways to lay phrases side by side over the words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from operator import attrgetter, itemgetter

from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.assembler import Assembler, Draft
from pento_nlu.semantics.parts import Parts
from pento_nlu.syntax.grammar import Derivation

_WIDTH = 2.6  # wide enough that a misfit in the cheapest path leaves another
_MAX_PATHS = 20
_REMEMBERED = 2000
_SHORT = 2  # phrases. A draft of more hardly comes again.
_FIRST, _COST = itemgetter(0), attrgetter("cost")

Option = tuple[float, Derivation]
"""A phrase that ends at a word, with what it costs there."""


@dataclass(slots=True, eq=False)
class Path:
    """A way through the words so far."""

    cost: float
    """The cost of the phrases, plus the penalty of the draft's finished clauses."""
    draft: Draft
    phrases: tuple[Derivation, ...]


START = [Path(0.0, Draft(), ())]


class Beam:
    def __init__(self, assembler: Assembler, meaning: Callable[[Derivation], Parts]) -> None:
        self._add, self._meaning = assembler.add, meaning
        # Different words often mean the same, so this serves for new sentences too.
        self._added = lru_cache(_REMEMBERED)(assembler.add)
        self._finished = assembler.finish

    def advance(self, before: Sequence[list[Path]], options: Iterable[Option]) -> list[Path]:
        """Returns the best paths that end with one of the options.

        `before` holds the best paths up to each earlier word.
        """
        steps = [
            (path.cost + cost, path, phrase)
            for cost, phrase in options
            for path in before[-phrase.length]
        ]
        steps.sort(key=_FIRST)
        found: dict[Draft, Path] = {}
        limit = inf
        for cost, path, phrase in steps:
            if cost > limit or len(found) == _MAX_PATHS:
                break
            add = self._added if len(path.phrases) <= _SHORT else self._add
            if (draft := add(path.draft, phrase.meaning or self._meaning(phrase))) is None:
                continue
            cost += draft.penalty - path.draft.penalty
            longer = Path(cost, draft, (*path.phrases, phrase))
            if found.setdefault(draft, longer) is longer and cost + _WIDTH < limit:
                limit = cost + _WIDTH
        return sorted(found.values(), key=_COST)

    def search(self, options: Iterable[Iterable[Option]]) -> list[Path]:
        """Returns the best paths through a whole utterance, given the options at each word."""
        paths = [START]
        for each in options:
            paths.append(self.advance(paths, each))
        return paths[-1]

    def readings(self, paths: list[Path], margin: float) -> tuple[Reading, ...]:
        """Returns the readings within `margin` of the cheapest, if the utterance ends here."""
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
        found: dict[object, Reading] = {}
        for cost, clauses, issues, path in endings:
            if cost > limit:
                break
            found.setdefault((clauses, issues), Reading(clauses, issues, cost, path.phrases))
        return tuple(found.values())
