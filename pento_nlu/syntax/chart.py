"""The grammar parser: a chart that grows by one column a word. Columns never change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.lexicon import Branch, Entry
from pento_nlu.numerals import Quantity
from pento_nlu.syntax.categories import Category
from pento_nlu.syntax.grammar import PART, SKIP, Derivation, Grammar

# These bound the work for a word. No phrase that people say to a robot comes near them.
_MAX_COST = 6.5
_MAX_LENGTH = 40
_MAX_RIVALS = 6  # phrases of one category over the same words
_BEAM = 1.3  # by which one of those may cost more than another

Extras = tuple[tuple[int, Entry], ...]
"""Phrases that end at a word and that the lexicon lacks, such as a name in the scene, by length."""

_ByLength = dict[int, list[Derivation]]


@dataclass(slots=True)
class Column:
    """What ends after one word."""

    parts: list[Derivation] = field(default_factory=list)
    """The phrases that can be a part of a clause."""
    arguments: dict[Category, list[Derivation]] = field(default_factory=dict)
    """Those that a later word may take as its argument, by their category."""
    functors: dict[Category, list[Derivation]] = field(default_factory=dict)
    """Those that take an argument on their right, by its category."""
    begun: list[tuple[Branch, int]] = field(default_factory=list)
    """Lexicon phrases that may go on, and their length so far."""


class ChartParser:
    def __init__(self, domain: Domain) -> None:
        self.grammar = Grammar(domain.language)
        self._lexicon = domain.lexicon
        self._takes_numbers = SlotKind.NUMBER in domain.kinds
        self._numbers_things = not domain.grids  # "lamp two", where "the cross two up" is a step

    def advance(self, columns: Sequence[Column], tokens: Sequence[str], extras: Extras) -> Column:
        """The column after the last token. The chart starts as `[Column()]`."""
        column = Column()
        waiting: _ByLength = {}
        leaves = self._look_up(columns[-1], tokens[-1], column)
        if quantities := self._lexicon.numerals.ending(tokens):
            leaves = self._with_quantity(leaves, columns, tokens, column, *quantities[0])
        _file(leaves, waiting)
        for length, entry in extras:
            _file(self.grammar.leaves((entry,), length), waiting)
        while waiting:
            length = min(waiting)
            before = columns[-length]
            for phrase in _best(waiting.pop(length)):
                if phrase.category is PART:
                    column.parts.append(phrase)
                elif phrase.category is SKIP:
                    column.parts.append(phrase)
                    self._skip(before, phrase, column)
                elif phrase.cost <= _MAX_COST and length <= _MAX_LENGTH:
                    self._enter(phrase, column)
                    self._combine(before, phrase, waiting)
        return column

    def _look_up(self, before: Column, token: str, column: Column) -> list[Derivation]:
        leaves: list[Derivation] = []
        if token in self._lexicon.hesitations:
            column.begun += [(b, length + 1) for b, length in before.begun if length < _MAX_LENGTH]
        for branch, length in (*before.begun, (self._lexicon.root, 0)):
            if following := branch.following.get(token):
                leaves += self.grammar.leaves(following.entries, length + 1)
                if following.following:
                    column.begun.append((following, length + 1))
        # Every word can be something, so that every utterance has a reading.
        is_known = following is not None and following.entries
        guesses = (Entry("stray", token),) if is_known else self._lexicon.guesses(token)
        leaves += self.grammar.leaves(guesses, 1)
        return leaves

    def _with_quantity(
        self,
        leaves: list[Derivation],
        columns: Sequence[Column],
        tokens: Sequence[str],
        column: Column,
        length: int,
        quantity: Quantity,
    ) -> list[Derivation]:
        """A number is read whole: there are no "two feet" in "twenty two feet"."""
        numerals, (value, unit) = self._lexicon.numerals, quantity
        leaves = [
            leaf
            for leaf in leaves
            if not (leaf.length < length and numerals.read([tokens[-leaf.length]]))
            or (leaf.entry and leaf.entry.word_class == "stray")
        ]
        entries = []
        if unit or self._takes_numbers:
            entries.append(
                Entry("quantity" if unit else "bare_quantity", f"{value} {unit}".strip())
            )
        if not unit and value >= 0 and value == int(value):
            number = Entry("number", str(int(value)))
            entries += [] if any(leaf.entry == number for leaf in leaves) else [number]
            entries += [Entry("numeral", number.meaning)] if self._numbers_things else []
        leaves += self.grammar.leaves(tuple(entries), length)
        for branch, before in (*columns[-length].begun, (self._lexicon.root, 0)):
            if following := branch.following.get(quantity):
                leaves += self.grammar.leaves(following.entries, before + length)
                column.begun.append((following, before + length))
        return list(dict.fromkeys(leaves))

    def _combine(self, before: Column, phrase: Derivation, waiting: _ByLength) -> None:
        category = phrase.category
        for functor in before.functors.get(category, ()):
            _file(self.grammar.applied(functor, phrase, 0), waiting)
        if category.argument and not category.forward:
            for argument in before.arguments.get(category.argument, ()):
                _file(self.grammar.applied(argument, phrase, 1), waiting)

    def _skip(self, before: Column, skipped: Derivation, column: Column) -> None:
        """What could go on before a filler can go on after it."""
        for old, new in ((before.functors, column.functors), (before.arguments, column.arguments)):
            for category, phrases in old.items():
                new.setdefault(category, []).extend(
                    self.grammar.applied(phrase, skipped, None)[0]
                    for phrase in phrases[: 2 * _MAX_RIVALS]
                    if phrase.length + skipped.length <= _MAX_LENGTH
                )

    def _enter(self, phrase: Derivation, column: Column) -> None:
        category = phrase.category
        if category.argument and category.forward:
            column.functors.setdefault(category.argument, []).append(phrase)
        if category in self.grammar.taken_leftward:
            column.arguments.setdefault(category, []).append(phrase)


def _file(phrases: Iterable[Derivation], waiting: _ByLength) -> None:
    for phrase in phrases:
        waiting.setdefault(phrase.length, []).append(phrase)


def _best(phrases: list[Derivation]) -> list[Derivation]:
    """Of phrases over the same words, the cheapest few of each category."""
    phrases.sort(key=attrgetter("cost"))
    rivals: dict[Category, list[Derivation]] = {}
    kept = []
    for phrase in phrases:
        same = rivals.setdefault(phrase.category, [])
        if phrase.category is PART:
            is_good = len(same) < 2 * _MAX_RIVALS  # parts of different roles are no rivals
        else:
            is_good = not same or (len(same) < _MAX_RIVALS and phrase.cost < same[0].cost + _BEAM)
        if is_good:
            same.append(phrase)
            kept.append(phrase)
    return kept
