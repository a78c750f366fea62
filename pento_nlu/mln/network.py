"""A network with its weights, and exact inference in one situation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Side, Structure, Term
from pento_nlu.mln.graph import IMPOSSIBLE, Graph
from pento_nlu.mln.joins import Evidence, Groundings
from pento_nlu.mln.layout import Instances, Layout
from pento_nlu.mln.tables import DynamicTable, StaticTable, Table, Weights


@dataclass(frozen=True)
class Network:
    """A Markov logic network. `weights` has one entry for each of the structure's terms."""

    structure: Structure
    weights: Sequence[Weights]

    @classmethod
    def untrained(cls, structure: Structure) -> "Network":
        """Each weight is its prior's mean. A formula with + variables has no weights yet."""
        weights = [
            Weights([], [], np.zeros((0, 0)))
            if term.rule.formula.plus
            else Weights([()], [()], np.full((1, 1), float(np.float32(term.rule.formula.mean))))
            for term in structure.terms
        ]
        return cls(structure, weights)

    def observe(self, values: Mapping[str, Sequence[str]], evidence: Evidence) -> "Situation":
        """Fix each slot's possible values, at least one, and the static evidence."""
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

    def weigh(self, found: Groundings, instances: Instances) -> FloatArray:
        """The summed weights of each table column; a row of them for each instance, if indexed."""
        side, row_of = self.side, self._row_of
        rows, values, owners = [], [], []
        for grounding, value in found:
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
    """A network with all that the static evidence allows worked out ahead of the queries."""

    def __init__(self, network: Network, layout: Layout) -> None:
        self._structure = network.structure
        self._layout = layout
        self._graphs: dict[tuple[int, ...], Graph] = {}
        self._settled = {scope: np.zeros(size) for scope, size in layout.shape.sizes.items()}
        self._open: list[tuple[_Bag, list[Table]]] = []
        self._steady: list[tuple[DynamicTable, FloatArray]] = []
        for bag in network.bags:
            tables: list[Table] = [
                (StaticTable if term.table.static else DynamicTable)(term, weights, columns, layout)
                for term, weights, columns in bag.members
            ]
            if not bag.side.static:
                self._open.append((bag, tables))
                continue
            summed = bag.weigh(bag.side.join(layout.evidence), {})
            for table in tables:
                if isinstance(table, DynamicTable):
                    self._steady.append((table, summed))
                else:
                    table.add(self._settled[table.scope], summed, layout.evidence, {})
        if not layout.instances({}):
            self._graphs[()] = self._graph({})

    def infer(self, evidence: Evidence) -> dict[str, FloatArray]:
        """Each slot's exact posterior, in the order of its values, given the dynamic evidence."""
        return {slot: posterior for slot, posterior, _ in self.decide(evidence)}

    def decide(self, evidence: Evidence) -> list[tuple[str, FloatArray, int]]:
        """Each slot, its posterior, and its value's number in the most probable whole."""
        graph, scores = self._scores(evidence)
        graph.solve(scores, graph.links)
        best = graph.likeliest(scores)
        # Copied, or whoever keeps a posterior would keep all the edges' cells with it.
        scores = scores[: graph.slots_end].copy()
        return [(slot, scores[graph.spans[slot,]], best[slot]) for slot in self._structure.slots]

    def probability(self, evidence: Evidence, allowed: Mapping[str, Sequence[int]]) -> float:
        """That each of these slots has one of the values with these numbers, all at once."""
        graph, scores = self._scores(evidence)
        clamped = scores.copy()
        for slot, numbers in allowed.items():
            own = clamped[graph.spans[slot,]]
            kept = own[numbers]
            own[:] = IMPOSSIBLE
            own[numbers] = kept
        lost = graph.solve(clamped, graph.links) - graph.solve(scores, graph.links)
        return min(float(np.exp(lost.sum())), 1.0)

    def _scores(self, evidence: Evidence) -> tuple[Graph, FloatArray]:
        evidence = {**self._layout.evidence, **evidence}
        instances = self._layout.instances(evidence)
        graph = self._graphs.get(counts := tuple(map(len, instances.values())))
        if graph is None:
            graph = self._graphs[counts] = self._graph(instances)
        scores, spans = graph.base.copy(), graph.spans
        for steady, summed in self._steady:
            steady.add_steadily(scores[spans[steady.scope]], summed, evidence, instances)
        for bag, tables in self._open:
            if found := bag.side.join(evidence):
                summed = bag.weigh(found, instances)
                for table in tables:
                    table.add(scores[spans[table.scope]], summed, evidence, instances)
        return graph, scores

    def _graph(self, instances: Instances) -> Graph:
        graph = Graph(self._structure, [self._layout.shape], [instances])
        for scope, settled in self._settled.items():
            graph.base[graph.spans[scope]].reshape(-1, len(settled))[:] += settled
        return graph
