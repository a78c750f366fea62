"""Exact inference in one situation, for query after query.

A word changes few predicates. So what each term adds to the scores is kept, and is worked out
again only when a predicate that it reads has changed.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.bags import Bag
from pento_nlu.mln.compiler import Scope, Structure
from pento_nlu.mln.graph import IMPOSSIBLE, Graph
from pento_nlu.mln.joins import Evidence
from pento_nlu.mln.layout import Instances, Layout
from pento_nlu.mln.tables import DynamicTable, StaticTable, Table

Decision = list[tuple[str, FloatArray, int]]
"""Each slot, its posterior, and its value's number in the most probable whole."""


class Situation:
    """A network with all that the static evidence allows worked out ahead of the queries.

    The relations of a query are compared with those of the next, so they must not be changed.
    """

    def __init__(self, structure: Structure, bags: Sequence[Bag], layout: Layout) -> None:
        self._structure, self._layout = structure, layout
        self._settled = {scope: np.zeros(size) for scope, size in layout.shape.sizes.items()}
        self._open: list[tuple[Bag, list[tuple[Table, int]]]] = []
        self._depths = Counter[Scope]()
        for bag in bags:
            if tables := self._open_tables(bag):
                self._open.append((bag, tables))
        self._graphs: dict[tuple[int, ...], Graph] = {}
        self._given: Evidence | None = None
        self._instances = layout.instances({})
        self._summed: dict[Bag, FloatArray | None] = {}
        self._graph = self._graph_of(self._instances)
        self._layers = self._blank_layers(self._graph)
        self._decision: Decision | None = None

    def infer(self, evidence: Evidence) -> dict[str, FloatArray]:
        """Returns each slot's exact posterior, in the order of its values, given the evidence."""
        return {slot: posterior for slot, posterior, _ in self.decide(evidence)}

    def decide(self, evidence: Evidence) -> Decision:
        self._update(evidence)
        if self._decision is None:
            graph, scores = self._graph, self._layers.sum(axis=0)
            graph.sum_out_hidden(scores)
            graph.solve(scores, graph.upper)
            best = graph.likeliest(scores)
            # Copied, or whoever keeps a posterior would keep all the edges' cells with it.
            scores = scores[: graph.slots_end].copy()
            self._decision = [(s, scores[graph.spans[s,]], best[s]) for s in self._structure.slots]
        return self._decision

    def probability(self, evidence: Evidence, allowed: Mapping[str, Sequence[int]]) -> float:
        """Returns the probability that all these slots have one of their numbered values."""
        self._update(evidence)
        graph, scores = self._graph, self._layers.sum(axis=0)
        graph.sum_out_hidden(scores)
        clamped = scores.copy()
        for slot, numbers in allowed.items():
            own = clamped[graph.spans[slot,]]
            kept = own[numbers]
            own[:] = IMPOSSIBLE
            own[numbers] = kept
        lost = graph.solve(clamped, graph.upper) - graph.solve(scores, graph.upper)
        return min(float(np.exp(lost.sum())), 1.0)

    def _open_tables(self, bag: Bag) -> list[tuple[Table, int]]:
        """Settles a bag's static tables, and returns the others, each with its layer."""
        layout, tables = self._layout, []
        summed = bag.weigh(layout.evidence, {}) if bag.side.static else None
        for term, weights, columns in bag.members:
            kind = StaticTable if term.table.static else DynamicTable
            table: Table = kind(term, weights, columns, layout)
            if not term.static:
                self._depths[term.scope] += 1
                tables.append((table, self._depths[term.scope]))
            elif summed is not None:
                table.add(self._settled[term.scope], summed, layout.evidence, {})
        return tables

    def _update(self, given: Evidence) -> None:
        """Brings the layers up to date with a query's evidence."""
        before, self._given = self._given, None  # after an error, the next query starts afresh
        evidence = {**self._layout.evidence, **given}
        if before is None:
            self._summed.clear()
        before = before or {}
        changed = {name for name in {**before, **given} if given.get(name) != before.get(name)}
        if self._instances and (instances := self._layout.instances(evidence)) != self._instances:
            self._rearrange(instances)
            changed.update(instances)
        layers, spans, instances = self._layers, self._graph.spans, self._instances
        for bag, tables in self._open:
            if is_new := not changed.isdisjoint(bag.reads) or bag not in self._summed:
                self._summed[bag] = bag.weigh(evidence, instances)
            for table, layer in tables:
                if is_new or not changed.isdisjoint(table.reads):
                    scores, self._decision = layers[layer, spans[table.scope]], None
                    scores.fill(0)
                    if (summed := self._summed[bag]) is not None:
                        table.add(scores, summed, evidence, instances)
        self._given = {**given}

    def _rearrange(self, instances: Instances) -> None:
        """Makes room for other instances, and keeps what the variables without an index have."""
        graph = self._graph_of(instances)
        layers = self._blank_layers(graph)
        for scope in self._depths:
            if scope[-1] not in instances:
                layers[:, graph.spans[scope]] = self._layers[:, self._graph.spans[scope]]
        self._instances, self._graph, self._layers, self._decision = instances, graph, layers, None

    def _blank_layers(self, graph: Graph) -> FloatArray:
        """Returns the rows whose sum is the scores: what is settled, then blanks for terms."""
        layers = np.zeros((1 + max(self._depths.values(), default=0), len(graph.base)))
        layers[0] = graph.base
        return layers

    def _graph_of(self, instances: Instances) -> Graph:
        counts = tuple(map(len, instances.values()))
        if counts not in self._graphs:
            graph = self._graphs[counts] = Graph(self._structure, [self._layout.shape], [instances])
            for scope, settled in self._settled.items():
                graph.base[graph.spans[scope]].reshape(-1, len(settled))[:] += settled
        return self._graphs[counts]
