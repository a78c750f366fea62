"""Many examples in one graph: their loss and its gradient, for any weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.mln.examples import Entries, Example
from pento_nlu.mln.graph import IMPOSSIBLE, Graph
from pento_nlu.mln.parameters import Parameters


@dataclass(frozen=True, slots=True)
class _Block:
    """One term in all examples: its scores are `table @ (bags @ weights).ravel()`."""

    cells: slice
    weights: slice
    shape: tuple[int, int]
    bags: sparse.csr_matrix
    table: sparse.csr_matrix

    def add_scores(self, scores: FloatArray, weights: FloatArray) -> None:
        by_bag = self.bags @ weights[self.weights].reshape(self.shape)
        scores[self.cells] += self.table @ by_bag.ravel()

    def add_counts(self, counts: FloatArray, marginals: FloatArray) -> None:
        """Adds how often each weight's groundings are expected to be true."""
        by_bag = (self.table.T @ marginals[self.cells]).reshape(self.bags.shape[0], self.shape[1])
        counts[self.weights] += (self.bags.T @ by_bag).ravel()


class Batch:
    def __init__(self, parameters: Parameters, examples: Sequence[Example]) -> None:
        structure = parameters.structure
        graph = Graph(structure, [e.shape for e in examples], [e.instances for e in examples])
        self._graph, self._slots = graph, structure.slots
        self._blocks = [_block(parameters, n, examples, graph) for n in range(len(structure.terms))]
        self._chance = -np.array([sum(log(e.shape.sizes[s,]) for s in e.gold) for e in examples])
        self._example_of = np.zeros(len(graph.base), np.intp)
        for scope, starts in graph.starts.items():
            span = graph.spans[scope]
            self._example_of[span] = np.arange(len(examples)).repeat(np.diff([*starts, span.stop]))
        self._wrong = np.zeros(graph.slots_end)
        for slot in self._slots:
            for example, start in zip(examples, graph.starts[slot,], strict=True):
                if slot in example.gold:
                    self._wrong[start : start + example.shape.sizes[slot,]] = IMPOSSIBLE
                    self._wrong[start + example.gold[slot]] = 0

    def loss(self, weights: FloatArray, slips: float = 0.0) -> tuple[float, FloatArray]:
        """Returns the labels' negative log probability, and its gradient.

        `slips` is the odds that an example was labelled at random. It keeps one that contradicts
        all others from pulling at the weights.
        """
        graph, free = self._graph, self._scores(weights)
        # Summing out what no label touches gives the same messages with and without the labels.
        collected = graph.sum_out_hidden(free)
        clamped = free.copy()
        clamped[: len(self._wrong)] += self._wrong
        partitions = graph.solve(free, graph.upper) - graph.solve(clamped, graph.upper)
        free -= clamped
        losses = partitions.reshape(-1, len(self._chance)).sum(axis=0)
        if slips:
            tolerant = -np.logaddexp(-losses, np.log(slips) + self._chance)
            free *= np.exp(tolerant - losses).take(self._example_of)
            losses = tolerant
        for link in graph.lower:
            link.distribute(free, *collected.pop())
        gradient = np.zeros_like(weights)
        for block in self._blocks:
            block.add_counts(gradient, free)
        return float(losses.sum()), gradient

    def curvature(self, weights: FloatArray) -> FloatArray:
        """Estimates the second derivative of the loss by each weight."""
        marginals = self._marginals(weights)
        variances = (marginals * (1 - marginals)).clip(0)
        curvature = np.zeros_like(weights)
        for block in self._blocks:
            squared = replace(block, bags=block.bags.power(2), table=block.table.power(2))
            squared.add_counts(curvature, variances)
        return curvature

    def posteriors(self, weights: FloatArray) -> Mapping[str, list[FloatArray]]:
        """Returns each slot's posterior in each example."""
        marginals, graph = self._marginals(weights), self._graph
        return {
            slot: np.split(marginals[: graph.spans[slot,].stop], graph.starts[slot,])[1:]
            for slot in self._slots
        }

    def _marginals(self, weights: FloatArray) -> FloatArray:
        scores = self._scores(weights)
        self._graph.solve(scores, self._graph.links)
        return scores

    def _scores(self, weights: FloatArray) -> FloatArray:
        scores = self._graph.base.copy()
        for block in self._blocks:
            block.add_scores(scores, weights)
        return scores


def _block(
    parameters: Parameters, number: int, examples: Sequence[Example], graph: Graph
) -> _Block:
    term, place = parameters.structure.terms[number], parameters.places[number]
    height, width = place.shape
    span = graph.spans[term.scope]
    copies = np.array([len(e.instances.get(term.scope[-1], [()])) for e in examples])
    sizes = np.array([example.shape.sizes[term.scope] for example in examples])
    # A bag for each instance, or for each example, or, where it has no atoms, one for all.
    bags_each = copies if term.bag.instance else np.full(len(examples), bool(term.bag.join.atoms))
    first_bag = bags_each.cumsum() - bags_each
    count = max(int(bags_each.sum()), 1)

    with_bag = examples if term.bag.join.atoms else examples[:1]
    owner, instance, _, key, value = _stacked([e.bags[number] for e in with_bag], place.row_of)
    bags = sparse.csr_matrix((value, (first_bag[owner] + instance, key)), shape=(count, height))

    tables = [example.tables[number] for example in examples]
    owner, instance, cell, key, value = _stacked(tables, place.column_of)
    if term.table.instance is None and (copies != 1).any():  # an entry counts for each instance
        times = copies[owner]
        instance = np.arange(times.sum()) - (times.cumsum() - times).repeat(times)
        owner, cell, key, value = (each.repeat(times) for each in (owner, cell, key, value))
    rows = (np.array(graph.starts[term.scope]) - span.start)[owner] + instance * sizes[owner] + cell
    columns = (first_bag[owner] + (instance if term.bag.instance else 0)) * width + key
    table = sparse.csr_matrix(
        (value, (rows, columns)), shape=(span.stop - span.start, count * width)
    )
    return _Block(span, place.span, place.shape, bags, table)


def _stacked(sides: Sequence[Entries], numbers: IntArray) -> tuple[NDArray[Any], ...]:
    """Stacks the entries that have a weight: example, instance, cell, renumbered key and value."""
    owners = np.arange(len(sides), dtype=np.int32).repeat([len(side.values) for side in sides])
    instances, cells, keys = np.concatenate([side.places for side in sides], axis=1)
    keys, values = numbers[keys].astype(np.int32), np.concatenate([side.values for side in sides])
    used = (keys >= 0) & (instances >= 0) & (cells >= 0)
    return tuple(each[used] for each in (owners, instances, cells, keys, values))
