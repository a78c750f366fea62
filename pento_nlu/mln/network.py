"""A network with its weights, and exact inference in one situation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Side, Structure, Term
from pento_nlu.mln.graph import Graph, Instances, Layout
from pento_nlu.mln.joins import Evidence, Key


@dataclass(frozen=True)
class Weights:
    """A term's weights, by the values of the + variables of its bag and of its table."""

    rows: Sequence[Key]
    columns: Sequence[Key]
    matrix: FloatArray

    @cached_property
    def column_of(self) -> Mapping[Key, int]:
        return {key: number for number, key in enumerate(self.columns)}


@dataclass(frozen=True)
class Network:
    """A Markov logic network. `weights` has one entry for each of the structure's terms."""

    structure: Structure
    weights: Sequence[Weights]

    def observe(self, values: Mapping[str, Sequence[str]], evidence: Evidence) -> "Situation":
        """Fix each slot's possible values, at least one, and the lasting evidence."""
        return Situation(self, Layout(self.structure, values, evidence))

    def groundings(self) -> Iterator[tuple[Term, dict[str, str], float]]:
        """Each weight that is not 0, with its term and the values of its + variables."""
        for term, weights in zip(self.structure.terms, self.weights, strict=True):
            for row, column in zip(*weights.matrix.nonzero(), strict=True):
                values = weights.rows[row] + weights.columns[column]
                binding = dict(zip(term.bag.plus + term.table.plus, values, strict=True))
                yield term, binding, float(weights.matrix[row, column])

    @cached_property
    def bags(self) -> "list[_Bag]":
        """The terms, grouped so that the same words are looked up once for all of them."""
        groups: dict[object, list[tuple[Term, Weights]]] = {}
        for term, weights in zip(self.structure.terms, self.weights, strict=True):
            family = term.scope[-1] if term.bag.instance else None
            same = term.bag.join.atoms, term.bag.plus, family
            groups.setdefault(same, []).append((term, weights))
        return [_Bag(members) for members in groups.values()]


class _Bag:
    """Terms with the same bag, their weights side by side in one matrix."""

    def __init__(self, members: Sequence[tuple[Term, Weights]]) -> None:
        self.side: Side = members[0][0].bag
        self._variable = members[0][0].scope[-1]
        keys = dict.fromkeys(key for _, weights in members for key in weights.rows)
        self._row_of = {key: number for number, key in enumerate(keys)}
        self._matrix = np.zeros((len(keys), sum(len(weights.columns) for _, weights in members)))
        self.members: list[tuple[Term, Weights, slice]] = []
        end = 0
        for term, weights in members:
            columns = slice(end, end := end + len(weights.columns))
            self._matrix[[self._row_of[key] for key in weights.rows], columns] = weights.matrix
            self.members.append((term, weights, columns))

    def weigh(self, evidence: Evidence, instances: Instances) -> FloatArray:
        """The summed weights of each table column; a row of them for each instance, if indexed."""
        side, row_of = self.side, self._row_of
        rows, values, owners = [], [], []
        for grounding, value in side.join(evidence):
            if (row := row_of.get(side.key(grounding))) is not None:
                rows.append(row)
                values.append(value)
                if side.instance:
                    owners.append(instances[self._variable].get(side.instance(grounding), -1))
        shares = np.array(values)
        if side.instance:
            shares = shares * np.equal.outer(range(len(instances[self._variable])), owners)
        summed: FloatArray = shares.dot(self._matrix.take(rows, axis=0))
        return summed


class Situation:
    """A network with all that the lasting evidence allows worked out ahead of the queries."""

    def __init__(self, network: Network, layout: Layout) -> None:
        self._structure = network.structure
        self._layout = layout
        self._graphs: dict[tuple[int, ...], Graph] = {}
        self._settled = {scope: np.zeros(size) for scope, size in layout.shape.sizes.items()}
        self._open: list[tuple[_Bag, FloatArray | None, list[_Addend]]] = []
        for bag in network.bags:
            summed = bag.weigh(layout.evidence, {}) if bag.side.lasting else None
            addends = []
            for term, weights, columns in bag.members:
                addend = _Addend(term, weights, columns, layout)
                if summed is not None and term.table.lasting:
                    addend.add(self._settled[term.scope], summed, layout.evidence, {})
                else:
                    addends.append(addend)
            if addends:
                self._open.append((bag, summed, addends))

    def infer(self, evidence: Evidence) -> dict[str, FloatArray]:
        """Each slot's exact posterior, in the order of its values, given the passing evidence."""
        return {slot: posterior for slot, posterior, _ in self.decide(evidence)}

    def decide(self, evidence: Evidence) -> list[tuple[str, FloatArray, int]]:
        """Each slot, its posterior, and its value's number in the most probable whole."""
        evidence = {**self._layout.evidence, **evidence}
        instances = self._layout.instances(evidence)
        graph = self._graphs.get(counts := tuple(map(len, instances.values())))
        if graph is None:
            graph = self._graphs[counts] = self._graph(instances)
        scores, spans = graph.base.copy(), graph.spans
        for bag, lasting, addends in self._open:
            summed = bag.weigh(evidence, instances) if lasting is None else lasting
            for addend in addends:
                addend.add(scores[spans[addend.scope]], summed, evidence, instances)
        graph.solve(scores, graph.links)
        best = graph.likeliest(scores)
        # Copied, or whoever keeps a posterior would keep all the edges' cells with it.
        scores = scores[: graph.slots_end].copy()
        return [(slot, scores[spans[slot,]], best[slot]) for slot in self._structure.slots]

    def _graph(self, instances: Instances) -> Graph:
        graph = Graph(self._structure, [self._layout.shape], [instances])
        for scope, settled in self._settled.items():
            graph.base[graph.spans[scope]].reshape(-1, len(settled))[:] += settled
        return graph


class _Addend:
    """One term in one situation. A lasting table becomes a matrix; any other is read each time."""

    def __init__(self, term: Term, weights: Weights, columns: slice, layout: Layout) -> None:
        self.scope = term.scope
        self._term = term
        self._columns = columns
        self._column_of = weights.column_of
        self._cells = layout.cells[term.scope]
        self._matrix = None
        if term.table.lasting:
            self._matrix = np.zeros((len(weights.columns), len(self._cells)))
            if entries := self._entries(layout.evidence):
                _, cells, keys, values = zip(*entries, strict=True)
                np.add.at(self._matrix, (keys, cells), values)

    def add(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, instances: Instances
    ) -> None:
        indexed = self.scope[-1] in instances
        if self._matrix is not None:
            scores = scores.reshape(-1, len(self._cells)) if indexed else scores
            scores += summed[..., self._columns].dot(self._matrix)
        elif indexed:
            self._add_by_instance(scores, summed, evidence, instances[self.scope[-1]])
        else:
            first = self._columns.start
            for _, cell, column, value in self._entries(evidence):
                scores[cell] += summed[first + column] * value

    def _add_by_instance(
        self, scores: FloatArray, summed: FloatArray, evidence: Evidence, numbers: Mapping[Key, int]
    ) -> None:
        scores = scores.reshape(-1, len(self._cells))
        weights = np.broadcast_to(summed[..., self._columns], (len(scores), len(self._column_of)))
        instance = self._term.table.instance
        for grounding, cell, column, value in self._entries(evidence):
            owner = numbers.get(instance(grounding)) if instance else slice(None)
            if owner is not None:
                scores[owner, cell] += weights[owner, column] * value

    def _entries(self, evidence: Evidence) -> list[tuple[Key, int, int, float]]:
        table, cell_of = self._term.table, self._term.cell
        return [
            (grounding, cell, column, value)
            for grounding, value in table.join(evidence)
            if (cell := self._cells.get(cell_of(grounding))) is not None
            and (column := self._column_of.get(table.key(grounding))) is not None
        ]
