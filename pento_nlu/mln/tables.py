"""A term's weights, and what they add to the scores in one situation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Term, cells_predicate
from pento_nlu.mln.grades import Grades
from pento_nlu.mln.joins import Evidence, Groundings, Key
from pento_nlu.mln.layout import Instances, Layout
from pento_nlu.mln.template import Argument, Atom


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
        self.reads = (*term.table.dynamic, term.scope[-1])
        """The predicates that it depends on, and the variable whose instances it fills."""
        self._term = term
        self._columns = columns
        self._column_of = weights.column_of
        self._cells = layout.cells[term.scope]

    @abstractmethod
    def add(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        """Adds to the scope's scores, given its bag's summed weights."""

    def _entries(self, found: Groundings) -> list[tuple[Key, int, int, float]]:
        table, cell_of = self._term.table, self._term.cell
        return [
            (grounding, cell, column, value)
            for grounding, value in found
            if (cell := self._cells.get(cell_of(grounding))) is not None
            and (column := self._column_of.get(table.key(grounding))) is not None
        ]


class StaticTable(Table):
    """A table that the static evidence fixes, as a matrix from columns to cells."""

    def __init__(self, term: Term, weights: Weights, columns: slice, layout: Layout) -> None:
        super().__init__(term, weights, columns, layout)
        self._matrix = np.zeros((len(weights.columns), len(self._cells)))
        if graded := _graded_atom(term, layout.evidence):
            self._fill_from_grades(*graded, layout)
        elif entries := self._entries(term.table.join(layout.evidence)):
            _, cells, rows, values = map(list, zip(*entries, strict=True))
            np.add.at(self._matrix, (np.array(rows), np.array(cells)), np.array(values))

    def _fill_from_grades(self, atom: Atom, grades: Grades, layout: Layout) -> None:
        """Joins the atom with the cells, a block of the array at a time."""
        term, (*subject, name) = self._term, atom.arguments
        variables = term.cell_arguments
        columns = layout.columns(self.scope, [variables.index(each) for each in subject], grades)
        keyed = [each for each in term.table.plus if each in variables]
        for values, cells in layout.groups(self.scope, [variables.index(each) for each in keyed]):
            cells = cells[columns[cells] >= 0]
            binding: dict[Argument, str] = dict(zip(keyed, values, strict=True))
            rows, targets = self._weighed(name, grades.names, binding)
            block = grades.matrix.take(rows, axis=0).take(columns[cells], axis=1)
            if name not in term.table.plus:  # all the names share one weight
                block, targets = block.sum(axis=0), targets[:1]
            self._matrix[np.array(targets, np.intp)[:, None], cells] += block

    def _weighed(
        self, name: Argument, names: Sequence[str], binding: Mapping[Argument, str]
    ) -> tuple[list[int], list[int]]:
        """Returns the numbers of the names that the argument can be, and their weights' columns."""
        each = (names if a == name else repeat(binding[a]) for a in self._term.table.plus)
        keys = zip(*each, strict=False) if self._term.table.plus else repeat(())
        found = [
            (row, column)
            for row, (graded, key) in enumerate(zip(names, keys, strict=False))
            if (column := self._column_of.get(key)) is not None
            and (isinstance(name, str) or name.text == graded)
        ]
        return [row for row, _ in found], [column for _, column in found]

    def add(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        if self.scope[-1] in instances:
            scores = scores.reshape(-1, len(self._cells))
        scores += summed[..., self._columns].dot(self._matrix)


class DynamicTable(Table):
    """A table that reads dynamic evidence, and so is joined anew for each query."""

    def __init__(self, term: Term, weights: Weights, columns: slice, layout: Layout) -> None:
        super().__init__(term, weights, columns, layout)
        self._indexes = term.table.join.indexes(layout.evidence, term.table.dynamic)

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
        weights = summed[..., self._columns].tolist()
        weights = weights if summed.ndim > 1 else [weights] * len(numbers)
        size = len(self._cells)
        for grounding, cell, column, value in entries:
            for owner in [numbers.get(instance(grounding))] if instance else numbers.values():
                if owner is not None:
                    scores[owner * size + cell] += weights[owner][column] * value


def _graded_atom(term: Term, evidence: Evidence) -> tuple[Atom, Grades] | None:
    """Returns the table's only evidence, if that grades nothing but the cell's own values."""
    atoms = [a for a in term.table.join.atoms if a.predicate != cells_predicate(term.scope)]
    if len(atoms) != 1 or atoms[0].negated:
        return None
    grades, (*subject, name) = evidence.get(atoms[0].predicate), atoms[0].arguments
    variables = {each for each in term.cell_arguments if isinstance(each, str)}
    is_plain = len(variables) == len(term.scope) and variables.issuperset(subject)
    fits = is_plain and name not in variables
    return (atoms[0], grades) if isinstance(grades, Grades) and fits else None
