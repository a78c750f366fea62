"""The grammar parser: a chart that grows by one column a word. Columns never change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.lexicon import Branch, Entry
from pento_nlu.numerals import DIFFERENCE, Quantity
from pento_nlu.syntax.cells import MAX_LENGTH, Cell, Cells
from pento_nlu.syntax.disfluencies import is_false_start, last_quantity, restart_of
from pento_nlu.syntax.grammar import Derivation, Grammar, Phrases

# What a phrase saves, on the scale of the senses' costs.
_OWN_WORD = 0.5  # for each further word of a wording that the domain lists, up to three
_CORRECTED = 1.5  # "ward two, no, twelve" is no "ward two" with something after it

_REMEMBERED = 1000
_LONGEST_REPAIR = 6
_VERB_FORMS = ("verb", "finite", "participle", "third_person")
_NAMES = ("place", "long_name", "halting_name")
_REPAIRING = ("repair", "hesitation", "pause")

Extras = tuple[tuple[int, Entry], ...]
"""Phrases that end at a word and that the lexicon lacks, such as a name in the scene, by length."""

_Begun = list[tuple[Branch, int]]
_ByLength = dict[int, Phrases]


@dataclass(slots=True, eq=False)
class Column:
    """What ends after one word."""

    parts: list[Derivation]
    """The phrases that can be a part of a clause."""
    cells: list[Cell]
    """The cells with a phrase that later words may go on with."""
    begun: _Begun
    """Lexicon phrases that may go on, and their length so far."""


FIRST_COLUMN = Column([], [], [])
"""The column before the first word."""


class ChartParser:
    def __init__(self, domain: Domain) -> None:
        self.grammar = Grammar(domain.language)
        self._cells = Cells(self.grammar)
        self._lexicon = domain.lexicon
        self._takes_numbers = SlotKind.NUMBER in domain.kinds
        self._numbers_things = not domain.grids  # "lamp two", where "the cross two up" is a step
        self._leaves = lru_cache(_REMEMBERED)(self._discounted)
        self._alone = lru_cache(_REMEMBERED)(self._by_itself)

    def advance(self, columns: Sequence[Column], tokens: Sequence[str], extras: Extras) -> Column:
        """The column after the last token."""
        column = Column([], [], [])
        waiting = self._look_up(columns, tokens, column.begun)
        if found := last_quantity(tokens, self._lexicon):
            waiting = self._with_quantity(waiting, columns, tokens, column.begun, *found)
        if self._numbers_things and (rank := self._lexicon.numerals.rank_ending(tokens)):
            extras = (*extras, *self._unlisted_ordinal(*rank, waiting))
        for length, entry in extras:
            _file(self.grammar.leaves((entry,), length), waiting)
        while waiting:
            length = min(waiting)
            cell, before = self._cells.of(waiting.pop(length)), columns[-length].cells
            column.parts += cell.parts
            if cell.skips:
                column.cells += self._carried(before, cell.skips)
            if cell.open:
                column.cells.append(cell)
                for left in before:
                    if phrases := self._cells.joined(left, cell):
                        _file(phrases, waiting)
        return column

    def _look_up(
        self, columns: Sequence[Column], tokens: Sequence[str], going_on: _Begun
    ) -> _ByLength:
        """The lexicon's phrases that end at the last token. Unfinished ones go to `going_on`."""
        token, root, begun = tokens[-1], self._lexicon.root, columns[-1].begun
        if begun and self._lexicon.is_hesitation(token):
            going_on += [(branch, length + 1) for branch, length in begun if length < MAX_LENGTH]
        if is_false_start(tokens[-3:-1], token, self._lexicon):
            begun = [(b, length + 1) for b, length in (*columns[-2].begun, (root, 0))] + begun
        found = {1: self._alone(token)}
        for branch, length in begun:
            if following := branch.following.get(token):
                _file(self.grammar.leaves(following.entries, length + 1), found)
                if following.preferred:
                    saved = _OWN_WORD * min(length, 3)
                    _file(self._leaves(following.preferred, length + 1, saved), found)
                if following.following:
                    going_on.append((following, length + 1))
        if (first := root.following.get(token)) and first.following:
            going_on.append((first, 1))
        return found

    def _by_itself(self, token: str) -> Phrases:
        """Returns a word's own phrases, with guesses, so that every utterance has a reading."""
        branch = self._lexicon.root.following.get(token)
        entries = branch.entries if branch else ()
        if entries and all(entry.word_class in _VERB_FORMS for entry in entries):
            guesses: tuple[Entry, ...] = (Entry("verb_as_name", token),)
        elif entries or self._lexicon.numerals.read([token]):
            guesses = (Entry("stray", token),)
        else:
            guesses = self._lexicon.guesses(token)
        return self.grammar.leaves(entries, 1) + self.grammar.leaves(guesses, 1)

    def _unlisted_ordinal(self, length: int, rank: int, listed: _ByLength) -> Extras:
        is_listed = any(_class_of(leaf) == "ordinal" for leaf in listed.get(length, ()))
        return () if is_listed else ((length, Entry("ordinal", str(rank))),)

    def _with_quantity(
        self,
        listed: _ByLength,
        columns: Sequence[Column],
        tokens: Sequence[str],
        going_on: _Begun,
        length: int,
        quantity: Quantity,
    ) -> _ByLength:
        """The lexicon's phrases, and those of the quantity that ends at the last token."""
        label = f"={DIFFERENCE}" if self._lexicon.numerals.is_difference(tokens[-length:]) else ""
        leaves = [
            leaf
            for each in listed.values()
            for leaf in each
            if not self._splits_number(leaf, tokens, length)
        ]
        leaves += self._quantity(columns, going_on, length, quantity, label)
        if extra := restart_of(quantity, tokens[:-length], tokens[-length], self._lexicon):
            leaves += self._quantity(columns, going_on, length + extra, quantity, label)
        elif not quantity.unit and (extra := self._replaced(columns, tokens, length)):
            leaves += self._quantity(columns, going_on, length + extra, quantity, label, _CORRECTED)
        # A name may end inside the longest number: "dim lamp two, fifty percent".
        for rest, own in self._lexicon.numerals.ending(tokens)[1:] if quantity.unit else ():
            if own.unit and _longest_name(columns[-rest]) > length - rest > 0:
                leaves += self._quantity(columns, going_on, rest, own, label)
        found: _ByLength = {}
        for leaf in _distinct(leaves):
            _file((leaf,), found)
        return found

    def _splits_number(self, leaf: Derivation, tokens: Sequence[str], length: int) -> bool:
        """Whether a phrase begins inside a number: there are no "two feet" in "twenty two feet"."""
        is_inside = leaf.length < length and self._lexicon.numerals.read([tokens[-leaf.length]])
        return bool(is_inside) and _class_of(leaf) != "stray"

    def _quantity(
        self,
        columns: Sequence[Column],
        going_on: _Begun,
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
                going_on.append((following, before + length))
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

    def _discounted(self, entries: tuple[Entry, ...], length: int, saved: float) -> Phrases:
        leaves = self.grammar.leaves(entries, length)
        return tuple(replace(leaf, cost=leaf.cost - saved) for leaf in leaves) if saved else leaves

    def _carried(self, before: list[Cell], skips: Phrases) -> list[Cell]:
        """The cells before a filler, each with the filler at its end."""
        carried: _ByLength = {}
        for skipped in skips:
            for cell in before:
                _file(self._cells.carried(cell.open, skipped), carried)
        return [cell for cell in map(self._cells.of, carried.values()) if cell.open]


def _class_of(phrase: Derivation) -> str:
    return phrase.entry.word_class if phrase.entry else ""


def _longest_name(column: Column) -> int:
    """The length of the longest name of a place or an object that ends at this column."""
    last = (list(part.walk())[-1][1] for part in column.parts)
    return max((leaf.length for leaf in last if _class_of(leaf) in _NAMES), default=0)


def _distinct(leaves: list[Derivation]) -> list[Derivation]:
    """Drops repeated leaves: the language may list a number that the numerals know too."""
    found = {(leaf.length, *((p.entry, p.sense) for _, p in leaf.walk())): leaf for leaf in leaves}
    return list(found.values())


def _file(phrases: Phrases, by_length: _ByLength) -> None:
    """Adds phrases, which must all be of one length, under that length."""
    if phrases:
        length = phrases[0].length
        by_length[length] = by_length.get(length, ()) + phrases
