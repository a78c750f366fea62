"""A term's weights, and what they add to the scores in one situation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Term
from pento_nlu.mln.graph import Instances, Layout
from pento_nlu.mln.joins import Evidence, Groundings, Key


@dataclass(frozen=True)
class Weights:
    """A term's weights, by the values of the + variables of its bag and of its table."""

    rows: Sequence[Key]
    columns: Sequence[Key]
    matrix: FloatArray

    @cached_property
    def column_of(self) -> Mapping[Key, int]:
        return {key: number for number, key in enumerate(self.columns)}


class Table(ABC):
    """One term's table in one situation."""

    def __init__(self, term: Term, weights: Weights, columns: slice, layout: Layout) -> None:
        self.scope = term.scope
        self._term = term
        self._columns = columns
        self._column_of = weights.column_of
        self._cells = layout.cells[term.scope]

    @abstractmethod
    def add(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        """Add to the scope's scores, given its bag's summed weights."""

    def _entries(self, found: Groundings) -> list[tuple[Key, int, int, float]]:
        table, cell_of = self._term.table, self._term.cell
        return [
            (grounding, cell, column, value)
            for grounding, value in found
            if (cell := self._cells.get(cell_of(grounding))) is not None
            and (column := self._column_of.get(table.key(grounding))) is not None
        ]


class LastingTable(Table):
    def __init__(self, term: Term, weights: Weights, columns: slice, layout: Layout) -> None:
        super().__init__(term, weights, columns, layout)
        height, width = len(weights.columns), len(self._cells)
        entries = self._entries(term.table.join(layout.evidence))
        places = np.array([column * width + cell for _, cell, column, _ in entries], np.intp)
        values = [value for _, _, _, value in entries]
        self._matrix = np.bincount(places, values, height * width).reshape(height, width)

    def add(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        if self.scope[-1] in instances:
            scores = scores.reshape(-1, len(self._cells))
        scores += summed[..., self._columns].dot(self._matrix)


class PassingTable(Table):
    """Most words leave most predicates as they were, so the last result is kept."""

    def __init__(self, term: Term, weights: Weights, columns: slice, layout: Layout) -> None:
        super().__init__(term, weights, columns, layout)
        self._indexes = term.table.join.indexes(layout.evidence, term.table.passing)
        self._given: object = None
        self._added = np.zeros(0)

    def add_steadily(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        """As `add`, where `summed` is the same each time."""
        relations = [evidence.get(name, {}) for name in self._term.table.passing]
        given = relations, instances.get(self.scope[-1])
        if given != self._given:
            added = np.zeros(len(scores))
            self.add(added, summed, evidence, instances)
            self._given, self._added = ([*map(dict, relations)], given[1]), added
        scores += self._added

    def add(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        entries = self._entries(self._term.table.join(evidence, self._indexes))
        if self.scope[-1] not in instances:
            first = self._columns.start
            for _, cell, column, value in entries:
                scores[cell] += summed.item(first + column) * value
            return
        numbers, instance = instances[self.scope[-1]], self._term.table.instance
        size = len(numbers), len(self._column_of)
        weights = np.broadcast_to(summed[..., self._columns], size).tolist()
        places, addends = [], []
        for grounding, cell, column, value in entries:
            for owner in [numbers.get(instance(grounding))] if instance else numbers.values():
                if owner is not None:
                    places.append(owner * len(self._cells) + cell)
                    addends.append(weights[owner][column] * value)
        scores += np.bincount(np.array(places, np.intp), addends, len(scores))
