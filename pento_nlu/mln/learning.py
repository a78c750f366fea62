"""Learning: the weights that make the labels most probable given the evidence and the prior."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import optimize, sparse

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.mln.examples import Entries, Example, Vocabulary
from pento_nlu.mln.graph import IMPOSSIBLE, Graph
from pento_nlu.mln.joins import Key
from pento_nlu.mln.network import Network, Weights

MAX_COLUMNS = 500  # of a term that has a bag as well; the rarest keys get no weight
MAX_WEIGHTS = 200_000  # of one term
ITERATIONS = 60
SLIPS = 0.0


@dataclass(frozen=True, slots=True)
class _Block:
    """One term in all examples: its scores are `table @ (bags @ weights).ravel()`."""

    cells: slice
    weights: slice
    shape: tuple[int, int]
    bags: sparse.csr_matrix
    table: sparse.csr_matrix

    def scores(self, weights: FloatArray) -> FloatArray:
        scores: FloatArray = (
            self.table @ (self.bags @ weights[self.weights].reshape(self.shape)).ravel()
        )
        return scores

    def counts(self, marginals: FloatArray) -> FloatArray:
        """How often each weight's groundings are true, in expectation."""
        by_bag = (self.table.T @ marginals[self.cells]).reshape(self.bags.shape[0], self.shape[1])
        counts: FloatArray = (self.bags.T @ by_bag).ravel()
        return counts


class Learner:
    """Gives each term's commonest keys a place in one flat vector of weights."""

    def __init__(self, vocabulary: Vocabulary, examples: Sequence[Example]) -> None:
        self.structure = vocabulary.structure
        self._vocabulary = vocabulary
        self.kept: list[tuple[IntArray, IntArray]] = []
        self.spans: list[slice] = []
        end = 0
        for number, term in enumerate(self.structure.terms):
            limit = MAX_COLUMNS if term.bag.join.atoms else MAX_WEIGHTS
            columns = _commonest([example.tables[number] for example in examples], limit)
            limit = MAX_WEIGHTS // max(len(columns), 1)
            rows = _commonest([example.bags[number] for example in examples], limit)
            self.kept.append((rows, columns))
            self.spans.append(slice(end, end := end + len(rows) * len(columns)))
        sizes = [span.stop - span.start for span in self.spans]
        self.means = np.repeat([t.rule.formula.mean for t in self.structure.terms], sizes)
        self._deviations = np.repeat(
            [t.rule.formula.deviation for t in self.structure.terms], sizes
        )

    def batch(self, examples: Sequence[Example]) -> "Batch":
        graph = Graph(self.structure, [e.shape for e in examples], [e.instances for e in examples])
        blocks = [self._block(number, examples, graph) for number in range(len(self.spans))]
        return Batch(graph, blocks, examples, self.structure.slots)

    def fit(self, batch: "Batch", start: FloatArray | None = None) -> FloatArray:
        """The most probable weights. A search from `start`, if given, is cut shorter."""
        if not self._deviations.any():
            return self.means
        origin = self.means if start is None else start
        # Steps are scaled by the curvature, or rare words would take many times as long to learn.
        curvature = batch.curvature(origin)
        scale = self._deviations / np.sqrt(1 + curvature * self._deviations**2)
        precision = np.where(self._deviations > 0, self._deviations, 1) ** -2.0

        def objective(step: FloatArray) -> tuple[float, FloatArray]:
            weights = origin + scale * step
            loss, gradient = batch.loss(weights)
            pull = (weights - self.means) * precision
            return loss + float(pull @ (weights - self.means)) / 2, (gradient + pull) * scale

        options = {
            "maxiter": ITERATIONS if start is None else ITERATIONS // 2,
            "ftol": 1e-5,
            "maxcor": 6,
        }
        found = optimize.minimize(
            objective, np.zeros_like(origin), jac=True, method="L-BFGS-B", options=options
        )
        weights: FloatArray = origin + scale * found.x
        return weights

    def calibration(self, held_out: Sequence[tuple["Batch", FloatArray]]) -> FloatArray:
        """For each weight a factor, one a tree, that best fits batches that it was not learned on."""
        structure = self.structure
        roots = [structure.roots.index(structure.root_of(t.scope[0])) for t in structure.terms]
        tree = np.repeat(roots, [span.stop - span.start for span in self.spans]).astype(np.intp)
        learned = self._deviations > 0

        def objective(factors: FloatArray) -> tuple[float, FloatArray]:
            # A weak pull toward 1 keeps a few faultless rows from making the model certain.
            loss, gradient = 5 * float(((factors - 1) ** 2).sum()), 10 * (factors - 1)
            for batch, weights in held_out:
                part, slope = batch.loss(weights * np.where(learned, factors[tree], 1))
                loss += part
                gradient += np.bincount(tree, slope * weights * learned, len(factors))
            return loss, gradient

        ones = np.ones(len(structure.roots))
        found = optimize.minimize(
            objective, ones, jac=True, method="L-BFGS-B", bounds=[(0.2, 3)] * len(ones), tol=1e-4
        )
        return np.where(learned, found.x[tree], 1)

    def network(self, weights: FloatArray) -> Network:
        matrices = [
            Weights(rows, columns, weights[span].reshape(len(rows), len(columns)))
            for (rows, columns), span in zip(self._keys(), self.spans, strict=True)
        ]
        return Network(self.structure, matrices)

    def weights_of(self, network: Network) -> FloatArray:
        """The reverse of `network`. Keys that it has no weight for get 0."""
        parts = [np.zeros(0)]
        for (rows, columns), known in zip(self._keys(), network.weights, strict=True):
            row_of = {key: number for number, key in enumerate(known.rows)}
            padded = np.pad(known.matrix, (0, 1))[[row_of.get(key, -1) for key in rows]]
            parts.append(padded[:, [known.column_of.get(key, -1) for key in columns]].ravel())
        return np.concatenate(parts)

    def _keys(self) -> Iterator[tuple[list[Key], list[Key]]]:
        for number, (rows, columns) in enumerate(self.kept):
            row_keys = list(self._vocabulary.rows[number])
            column_keys = list(self._vocabulary.columns[number])
            yield [row_keys[n] for n in rows], [column_keys[n] for n in columns]

    def _block(self, number: int, examples: Sequence[Example], graph: Graph) -> _Block:
        term, (rows, columns) = self.structure.terms[number], self.kept[number]
        row_of = _renumbering(rows, len(self._vocabulary.rows[number]))
        column_of = _renumbering(columns, len(self._vocabulary.columns[number]))
        span = graph.spans[term.scope]
        bags, table = _Triples(), _Triples()
        first_bag = 0
        for example, start in zip(examples, graph.starts[term.scope], strict=True):
            bag, entries = example.bags[number], example.tables[number]
            copies = len(example.instances.get(term.scope[-1], [()]))
            owners = np.arange(copies)[:, None] if entries.instances is None else entries.instances
            cells = start - span.start + owners * example.shape.sizes[term.scope] + entries.cells
            own_bag = first_bag + (0 if bag.instances is None else owners)
            table.add(cells, own_bag * len(columns), column_of[entries.keys], entries.values)
            if term.bag.join.atoms or not bags:  # terms without a bag share one constant row
                own_bag = first_bag + (0 if bag.instances is None else bag.instances)
                bags.add(own_bag, 0, row_of[bag.keys], bag.values)
            if term.bag.join.atoms:
                first_bag += 1 if bag.instances is None else copies
        count = max(first_bag, 1)
        return _Block(
            span,
            self.spans[number],
            (len(rows), len(columns)),
            bags.matrix(count, len(rows)),
            table.matrix(span.stop - span.start, count * len(columns)),
        )


class Batch:
    """Examples laid into one graph."""

    def __init__(
        self,
        graph: Graph,
        blocks: Sequence[_Block],
        examples: Sequence[Example],
        slots: Sequence[str],
    ) -> None:
        self._graph, self._blocks, self._slots = graph, blocks, slots
        # Summing out what no label touches gives the same messages with and without the labels.
        labelled = set(slots)
        for link in reversed(graph.links):
            if link.edge[1] in labelled:
                labelled.add(link.edge[0])
        self._upper = [link for link in graph.links if link.edge[1] in labelled]
        self._lower = [link for link in graph.links if link.edge[1] not in labelled]
        self._size = len(examples)
        self._example_of = np.zeros(len(graph.base), np.intp)
        for scope, starts in graph.starts.items():
            span = graph.spans[scope]
            self._example_of[span] = np.arange(len(examples)).repeat(np.diff([*starts, span.stop]))
        self._wrong = np.zeros(max(graph.spans[slot,].stop for slot in slots))
        for slot in slots:
            for example, start in zip(examples, graph.starts[slot,], strict=True):
                if slot in example.gold:
                    self._wrong[start : start + example.shape.sizes[slot,]] = IMPOSSIBLE
                    self._wrong[start + example.gold[slot]] = 0

    def loss(self, weights: FloatArray) -> tuple[float, FloatArray]:
        """The labels' negative log probability, and its gradient."""
        free = self._scores(weights)
        collected = [link.collect(free) for link in reversed(self._lower)]
        clamped = free.copy()
        clamped[: len(self._wrong)] += self._wrong
        partitions = self._graph.solve(free, self._upper) - self._graph.solve(clamped, self._upper)
        free -= clamped
        losses = partitions.reshape(-1, self._size).sum(axis=0)
        if SLIPS:
            tolerant = -np.logaddexp(-losses, np.log(SLIPS))
            free[: len(self._example_of)] *= np.exp(tolerant - losses)[self._example_of]
            losses = tolerant
        for link in self._lower:
            link.distribute(free, *collected.pop())
        return float(losses.sum()), np.concatenate([[], *(b.counts(free) for b in self._blocks)])

    def curvature(self, weights: FloatArray) -> FloatArray:
        """Roughly, the second derivative of the loss by each weight."""
        marginals = self._marginals(weights)
        variance = marginals * (1 - marginals)
        squared = (
            _Block(b.cells, b.weights, b.shape, b.bags.power(2), b.table.power(2))
            for b in self._blocks
        )
        return np.concatenate([[], *(block.counts(variance.clip(0)) for block in squared)])

    def posteriors(self, weights: FloatArray) -> Mapping[str, list[FloatArray]]:
        """For each slot, its posterior in each example."""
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
            scores[block.cells] += block.scores(weights)
        return scores


class _Triples(list[tuple[IntArray, IntArray, FloatArray]]):
    """The entries of a sparse matrix, gathered piece by piece."""

    def add(
        self, rows: IntArray | int, offsets: IntArray | int, keys: IntArray, values: FloatArray
    ) -> None:
        rows, columns, values = np.broadcast_arrays(rows, offsets + keys, values * (keys >= 0))
        used = values != 0
        self.append((rows[used].astype(np.int32), columns[used].astype(np.int32), values[used]))

    def matrix(self, height: int, width: int) -> sparse.csr_matrix:
        rows, columns, values = map(np.concatenate, zip(*self, strict=True))
        return sparse.csr_matrix((values, (rows, columns)), shape=(height, width))


def _commonest(sides: Sequence[Entries], limit: int) -> IntArray:
    counts = np.bincount(np.concatenate([side.keys[side.values != 0] for side in sides]))
    return np.argsort(-counts, kind="stable")[: min(limit, np.count_nonzero(counts))]


def _renumbering(kept: IntArray, size: int) -> IntArray:
    numbers = np.full(size, -1)
    numbers[kept] = np.arange(len(kept))
    return numbers
