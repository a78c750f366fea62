"""The grammar parser: a chart that grows by one column a word. Columns never change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from operator import attrgetter

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.lexicon import Branch, Entry
from pento_nlu.numerals import DIFFERENCE, Quantity
from pento_nlu.syntax.categories import Category
from pento_nlu.syntax.disfluencies import is_false_start, last_quantity, restart_of
from pento_nlu.syntax.grammar import PART, SKIP, Derivation, Grammar

# These bound the work for a word. No phrase that people say to a robot comes near them.
_MAX_COST = 6.5
_MAX_LENGTH = 40
_MAX_RIVALS = 6  # phrases of one category over the same words
_BEAM = 1.3  # by which one of those may cost more than another
# What a phrase saves, on the scale of the senses' costs.
_OWN_WORD = 0.5  # for each further word of a wording that the domain lists, up to three
_CORRECTED = 1.5  # "ward two, no, twelve" is no "ward two" with something after it

_LONGEST_REPAIR = 6
_REPAIRING = ("repair", "hesitation", "pause")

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
        self._leaves = lru_cache(4096)(self._discounted)

    def advance(self, columns: Sequence[Column], tokens: Sequence[str], extras: Extras) -> Column:
        """The column after the last token. The chart starts as `[Column()]`."""
        column = Column()
        waiting: _ByLength = {}
        leaves = self._look_up(columns, tokens, column)
        if found := last_quantity(tokens, self._lexicon):
            length, quantity = found
            label = (
                f"={DIFFERENCE}" if self._lexicon.numerals.is_difference(tokens[-length:]) else ""
            )
            leaves = [leaf for leaf in leaves if not self._splits_number(leaf, tokens, length)]
            leaves += self._quantity(columns, column, length, quantity, label)
            if extra := restart_of(quantity, tokens[:-length], tokens[-length], self._lexicon):
                leaves += self._quantity(columns, column, length + extra, quantity, label)
            elif not quantity.unit and (extra := self._replaced(columns, tokens, length)):
                leaves += self._quantity(
                    columns, column, length + extra, quantity, label, _CORRECTED
                )
            leaves = _distinct(leaves)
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

    def _look_up(
        self, columns: Sequence[Column], tokens: Sequence[str], column: Column
    ) -> list[Derivation]:
        leaves: list[Derivation] = []
        token, root = tokens[-1], (self._lexicon.root, 0)
        begun = [*columns[-1].begun, root]
        if self._lexicon.is_hesitation(token):
            column.begun += [(b, length + 1) for b, length in begun[:-1] if length < _MAX_LENGTH]
        if is_false_start(tokens[-3:-1], token, self._lexicon):
            begun = [(b, length + 1) for b, length in (*columns[-2].begun, root)] + begun
        for branch, length in begun:
            if following := branch.following.get(token):
                leaves += self.grammar.leaves(following.entries, length + 1)
                if following.preferred and length:
                    saved = _OWN_WORD * min(length, 3)
                    leaves += self._leaves(following.preferred, length + 1, saved)
                if following.following:
                    column.begun.append((following, length + 1))
        # Every word can be something, so that every utterance has a reading.
        is_known = (following and following.entries) or self._lexicon.numerals.read([token])
        guesses = (Entry("stray", token),) if is_known else self._lexicon.guesses(token)
        leaves += self.grammar.leaves(guesses, 1)
        return leaves

    def _splits_number(self, leaf: Derivation, tokens: Sequence[str], length: int) -> bool:
        """A number is read whole: there are no "two feet" in "twenty two feet"."""
        is_inside = leaf.length < length and self._lexicon.numerals.read([tokens[-leaf.length]])
        return bool(is_inside) and _class_of(leaf) != "stray"

    def _quantity(
        self,
        columns: Sequence[Column],
        column: Column,
        length: int,
        quantity: Quantity,
        label: str,
        saved: float = 0.0,
    ) -> list[Derivation]:
        """What a quantity may be: a slot's value, a count, or a part of the domain's words."""
        value, unit = quantity
        entries = []
        if unit or self._takes_numbers:
            word_class = "quantity" if unit else "bare_quantity"
            entries.append(Entry(word_class, f"{value} {unit}".strip() + label))
        if not unit and value >= 0 and value == int(value):
            classes = ("number", "numeral") if self._numbers_things else ("number",)
            entries += [Entry(word_class, str(int(value))) for word_class in classes]
        leaves = list(self._leaves(tuple(entries), length, saved))
        for branch, before in (*columns[-length].begun, (self._lexicon.root, 0)):
            if following := branch.following.get(quantity):
                leaves += self._leaves(following.entries, before + length, saved)
                column.begun.append((following, before + length))
        return leaves

    def _replaced(self, columns: Sequence[Column], tokens: Sequence[str], length: int) -> int:
        """How many words before the last number are a bare number and a word that corrects it."""
        start = len(tokens) - length
        end, is_repair = start, False
        while start - end < _LONGEST_REPAIR:
            words = [part for part in columns[end].parts if _class_of(part) in _REPAIRING]
            if not words:
                break
            longest = max(words, key=attrgetter("length"))
            is_repair |= any(_class_of(word) == "repair" for word in words)
            end -= longest.length
        earlier = self._lexicon.numerals.ending(tokens[:end]) if is_repair else []
        return start - end + earlier[0][0] if earlier and not earlier[0][1].unit else 0

    def _discounted(
        self, entries: tuple[Entry, ...], length: int, saved: float
    ) -> tuple[Derivation, ...]:
        leaves = self.grammar.leaves(entries, length)
        return tuple(replace(leaf, cost=leaf.cost - saved) for leaf in leaves) if saved else leaves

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


def _class_of(phrase: Derivation) -> str:
    return phrase.entry.word_class if phrase.entry else ""


def _distinct(leaves: list[Derivation]) -> list[Derivation]:
    """The language may list a number that the numerals know too."""
    found = {(leaf.length, *((p.entry, p.sense) for _, p in leaf.walk())): leaf for leaf in leaves}
    return list(found.values())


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
