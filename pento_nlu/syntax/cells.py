"""A cell of the chart: the phrases over one stretch of words, and what two cells make together.

A cell has no position and never changes. So "the red" is worked out once, in whichever sentence and
in whichever of its synonyms it comes.
"""

from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from pento_nlu.syntax.categories import Category
from pento_nlu.syntax.grammar import PART, SKIP, Derivation, Grammar, Phrases

# These bound the work for a word. No phrase that people say to a robot comes near them.
MAX_LENGTH = 40
_MAX_COST = 6.5
_MAX_RIVALS = 6  # phrases of one category over the same words
_BEAM = 1.3  # by which one of those may cost more than another

_SHORT = 3  # words. A longer phrase hardly comes again, and would only give the collector work.
_REMEMBERED = 1000
_COST = attrgetter("cost")


@dataclass(slots=True, eq=False)
class Cell:
    parts: Phrases
    """The phrases that can be a part of a clause."""
    skips: Phrases
    """The parts that may also stand inside a phrase."""
    open: Phrases
    """The phrases that can go into a longer one."""
    categories: frozenset[Category]
    """The categories of the open phrases."""
    wanted_before: frozenset[Category]
    """What the open phrases take on their left."""
    wanted_after: frozenset[Category]
    """What the open phrases take on their right."""


class Cells:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._known_cell = lru_cache(_REMEMBERED)(self._cell)
        self._known_joint = lru_cache(_REMEMBERED)(self._joint)

    def of(self, phrases: Phrases) -> Cell:
        """The cell with the best of some phrases over the same words."""
        return (self._known_cell if phrases[0].length <= _SHORT else self._cell)(phrases)

    def joined(self, left: Cell, right: Cell) -> Phrases:
        """The phrases over the words of both."""
        takes_nothing = left.wanted_after.isdisjoint(right.categories)
        if takes_nothing and right.wanted_before.isdisjoint(left.categories):
            return ()
        is_short = left.open[0].length + right.open[0].length <= _SHORT
        return (self._known_joint if is_short else self._joint)(left.open, right.open)

    def carried(self, phrases: Phrases, skipped: Derivation) -> Phrases:
        """Extends the unfinished phrases over a filler, so that they can go on after it."""
        return tuple(
            Derivation(p.category, p.cost + skipped.cost, p.length + skipped.length, (p, skipped))
            for p in phrases
            if p.category.forward or p.category in self._grammar.taken_leftward
        )

    def _cell(self, phrases: Phrases) -> Cell:
        parts, skips, growing = [], [], []
        before: set[Category] = set()
        after: set[Category] = set()
        for phrase in _best(phrases):
            category = phrase.category
            if category is PART or category is SKIP:
                parts.append(phrase)
                if category is SKIP:
                    skips.append(phrase)
            elif phrase.cost <= _MAX_COST and phrase.length <= MAX_LENGTH:
                growing.append(phrase)
                if category.argument:
                    (after if category.forward else before).add(category.argument)
        categories = frozenset([phrase.category for phrase in growing])
        return Cell(
            (*parts,), (*skips,), (*growing,), categories, frozenset(before), frozenset(after)
        )

    def _joint(self, lefts: Phrases, rights: Phrases) -> Phrases:
        applied, found = self._grammar.applied, []
        functors = [left for left in lefts if left.category.forward]
        for right in rights:
            category = right.category
            for left in functors:
                if left.category.argument is category:
                    found += applied(left, right, 0)
            if category.argument and not category.forward:
                for left in lefts:
                    if left.category is category.argument:
                        found += applied(left, right, 1)
        return tuple(found)


def _best(phrases: Phrases) -> list[Derivation]:
    """The cheapest few of each category."""
    rivals: dict[Category, list[Derivation]] = {}
    kept = []
    for phrase in sorted(phrases, key=_COST):
        same = rivals.setdefault(phrase.category, [])
        if phrase.category is PART:
            is_good = len(same) < 2 * _MAX_RIVALS  # parts of different roles are no rivals
        else:
            is_good = not same or (len(same) < _MAX_RIVALS and phrase.cost < same[0].cost + _BEAM)
        if is_good:
            same.append(phrase)
            kept.append(phrase)
    return kept
