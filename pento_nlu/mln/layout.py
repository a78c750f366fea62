"""The cells of one situation: each variable's values, and the pairs of them that edges allow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product, repeat
from operator import itemgetter
from typing import TypeVar

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.errors import InputError
from pento_nlu.mln.compiler import Scope, Structure, cells_predicate
from pento_nlu.mln.grades import Grades
from pento_nlu.mln.joins import MAX_GROUNDINGS, Evidence, Key, Relation

_Item = TypeVar("_Item")

Instances = Mapping[str, Mapping[Key, int]]
"""For each hidden variable with an index: the things that there is one for, numbered."""


@dataclass(frozen=True, slots=True)
class Pairs:
    """The cells of an edge, sorted by the parent's value."""

    children: IntArray
    per_parent: IntArray
    impossible: list[int]


@dataclass(frozen=True, slots=True)
class Shape:
    """How many cells each scope has in a situation, and how those of the edges are wired."""

    sizes: Mapping[Scope, int]
    pairs: Mapping[Scope, Pairs]


class Layout:
    """The numbered cells of each scope in one situation, and the evidence that lasts in it."""

    def __init__(
        self, structure: Structure, values: Mapping[str, Sequence[str]], evidence: Evidence
    ) -> None:
        self._hidden = structure.hidden
        self.cells: dict[Scope, dict[Key, int]] = {}
        for slot in structure.slots:
            self.cells[slot,] = {(value,): number for number, value in enumerate(values[slot])}
        for name, hidden in structure.hidden.items():
            found = evidence.get(hidden.values) or [("",)]
            self.cells[name,] = {key: number for number, key in enumerate(found)}
        self._pairs = pairs = {e: self._pair(structure, e, evidence) for e in structure.edges}
        self._columns: dict[object, IntArray] = {}
        self.shape = Shape({scope: len(cells) for scope, cells in self.cells.items()}, pairs)
        ranges = {cells_predicate(scope): self._range(scope, structure) for scope in self.cells}
        self.evidence = {**evidence, **ranges}

    def instances(self, evidence: Evidence) -> Instances:
        return {
            name: {key: number for number, key in enumerate(evidence.get(hidden.index, ()))}
            for name, hidden in self._hidden.items()
            if hidden.index
        }

    def columns(self, scope: Scope, positions: Sequence[int], grades: Grades) -> IntArray:
        """Returns each cell's column of `grades`, by its values at these positions, or -1."""
        key = scope, *positions, id(grades)
        if key not in self._columns:
            if len(positions) == 1:
                values = self.cells[scope[positions[0]],]
                own = np.array(list(map(grades.column_of.get, values, repeat(-1))), np.intp)
                self._columns[key] = own[self._numbers(scope, positions[0])]
            else:
                subjects = map(itemgetter(*positions), self.cells[scope])
                found = list(map(grades.column_of.get, subjects, repeat(-1)))
                self._columns[key] = np.array(found, np.intp)
        return self._columns[key]

    def groups(self, scope: Scope, positions: Sequence[int]) -> Iterator[tuple[Key, IntArray]]:
        """Yields the cells, grouped by their values at these positions."""
        numbers = [self._numbers(scope, position) for position in positions]
        for chosen in product(*(self.cells[scope[n],].items() for n in positions)):
            within = np.ones(len(self.cells[scope]), bool)
            for own, (_, number) in zip(numbers, chosen, strict=True):
                within &= own == number
            yield tuple(value for (value,), _ in chosen), np.flatnonzero(within)

    def _range(self, scope: Scope, structure: Structure) -> Relation:
        """Returns the scope's cells as a relation that can be joined with the evidence."""
        if len(scope) == 1 or scope in structure.constraints:
            return dict.fromkeys(self.cells[scope], 1.0)
        parents, children = list(self.cells[scope[:1]]), [v for (v,) in self.cells[scope[1:]]]
        return Grades(parents, children, np.ones((len(children), len(parents))))

    def _numbers(self, scope: Scope, position: int) -> IntArray:
        """Returns the number of each cell's value at this position."""
        values = np.arange(len(self.cells[scope[position],]))
        if len(scope) == 1:
            return values
        pairs = self._pairs[scope]
        return pairs.children if position else values.repeat(pairs.per_parent)

    def _pair(self, structure: Structure, edge: Scope, evidence: Evidence) -> Pairs:
        parents, children = ([value for (value,) in self.cells[name,]] for name in edge)
        if constraint := structure.constraints.get(edge):
            allowed = [
                constraint.cell(found) for found, value in constraint.join(evidence) if value
            ]
            return self._allowed_pairs(edge, allowed, parents, children)
        if len(parents) * len(children) > MAX_GROUNDINGS:
            raise InputError(
                f"{edge[0]} and {edge[1]} have more pairs of values than the limit of "
                f"{MAX_GROUNDINGS:,}; restrict them with a hard formula in the template"
            )
        self.cells[edge] = _numbered(product(parents, children))
        each = np.tile(np.arange(len(children)), len(parents))
        return Pairs(each, np.full(len(parents), len(children), np.intp), [])

    def _allowed_pairs(
        self, edge: Scope, cells: list[Key], parents: Sequence[str], children: Sequence[str]
    ) -> Pairs:
        # The sweeps need a cell for each of the parent's values, if only an impossible one.
        possible = len(cells)
        owners, partners = (
            np.array(list(map(_numbered(values).get, map(itemgetter(n), cells), repeat(-1))), int)
            for n, values in enumerate((parents, children))
        )
        is_kept = (owners >= 0) & (partners >= 0)
        lone = np.flatnonzero(np.bincount(owners[is_kept], minlength=len(parents)) == 0)
        cells = cells + [(parents[number], children[0]) for number in lone.tolist()]
        owners, partners = np.append(owners, lone), np.append(partners, 0 * lone)
        kept = np.flatnonzero(np.append(is_kept, lone >= 0))
        order = kept[owners[kept].argsort(kind="stable")]
        self.cells[edge] = _numbered(map(cells.__getitem__, order.tolist()))
        impossible = np.flatnonzero(order >= possible).tolist()
        return Pairs(partners[order], np.bincount(owners[order]), impossible)


def _numbered(items: Iterable[_Item]) -> dict[_Item, int]:
    return dict(zip(items, count(), strict=False))
