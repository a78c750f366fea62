"""The ground network as one flat array of scores, and the two sweeps that solve it.

Training lays all examples into one graph and inference lays in one, so both run the same sums.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.mln.compiler import Scope, Structure
from pento_nlu.mln.layout import Instances, Shape

IMPOSSIBLE = -1e5
"""A score whose exponential is 0. Unlike minus infinity, it can be subtracted from itself."""


@dataclass(frozen=True, slots=True)
class Link:
    """One edge in all examples. A run is the cells of one child under one value of its parent."""

    edge: Scope
    cells: slice
    parent: slice
    child: slice
    child_of_cell: IntArray
    parent_of_run: IntArray
    run_starts: IntArray
    run_lengths: IntArray

    def collect(self, scores: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Sums the child into its parent's scores. Returns each cell's odds and each run's sum."""
        odds = scores[self.child].take(self.child_of_cell)
        odds += scores[self.cells]
        highest = np.maximum.reduceat(odds, self.run_starts)
        odds -= highest.repeat(self.run_lengths)
        sums = np.add.reduceat(np.exp(odds, out=odds), self.run_starts)
        parent = scores[self.parent]
        parent += np.bincount(self.parent_of_run, highest + np.log(sums), len(parent))
        return odds, sums

    def distribute(self, marginals: FloatArray, odds: FloatArray, sums: FloatArray) -> None:
        """Fills in the marginals of the cells and the child from those of the parent."""
        share = marginals[self.parent].take(self.parent_of_run) / sums
        cells = np.multiply(odds, share.repeat(self.run_lengths), out=marginals[self.cells])
        child = marginals[self.child]
        child[:] = np.bincount(self.child_of_cell, cells, len(child))


class Graph:
    """Where each cell of each example lies among the scores: roots, other variables, edges."""

    def __init__(
        self, structure: Structure, shapes: Sequence[Shape], instances: Sequence[Instances]
    ) -> None:
        children = [edge[1:] for edge in structure.edges]
        roots = [(root,) for root in structure.roots]
        self.spans: dict[Scope, slice] = {}
        self.starts: dict[Scope, list[int]] = {}
        copies = {
            name: [len(found[name]) if name in found else 1 for found in instances]
            for name in (*structure.slots, *structure.hidden)
        }
        end = 0
        for scope in (*roots, *children, *structure.edges):
            self.starts[scope] = []
            first = end
            for shape, count in zip(shapes, copies[scope[-1]], strict=True):
                self.starts[scope].append(end)
                end += count * shape.sizes[scope]
            self.spans[scope] = slice(first, end)
        self.base = np.zeros(end)
        """The scores before any weight: those of the hard formulas."""
        self._root_starts = np.array([n for root in roots for n in self.starts[root]], np.intp)
        self._root_lengths = np.array([s.sizes[root] for root in roots for s in shapes], np.intp)
        self._roots = slice(self.spans[roots[-1]].stop)
        links = (self._link(edge, shapes, copies[edge[1]]) for edge in structure.edges)
        self.links = [link for link in links if link is not None]
        reaching = set(structure.slots)
        for parent, child in reversed(structure.edges):
            reaching.update([parent] * (child in reaching))
        self.upper = [link for link in self.links if link.edge[1] in reaching]
        """The links on the way to a slot. Below them all variables are hidden."""
        self.lower = [link for link in self.links if link.edge[1] not in reaching]
        self.slots_end = max(self.spans[slot,].stop for slot in structure.slots)
        self._root_names = structure.roots

    def sum_out_hidden(self, scores: FloatArray) -> list[tuple[FloatArray, FloatArray]]:
        """Collects the lower links, the deepest first, so that only the upper ones are left."""
        return [link.collect(scores) for link in reversed(self.lower)]

    def solve(self, scores: FloatArray, links: Sequence[Link]) -> FloatArray:
        """Turns scores into marginals, in place. Returns the log partition of each tree."""
        collected = [link.collect(scores) for link in reversed(links)]
        roots = scores[self._roots]
        partitions = np.logaddexp.reduceat(roots, self._root_starts)
        np.exp(roots - partitions.repeat(self._root_lengths), out=roots)
        for link in links:
            link.distribute(scores, *collected.pop())
        return partitions

    def likeliest(self, marginals: FloatArray) -> dict[str, int]:
        """Returns the values that are most probable together, in a solved graph of one example."""
        # For each value: the probability of the best values below it, given that one.
        below: dict[str, FloatArray] = {}
        joints = []
        for link in reversed(self.upper):
            parent, child = link.edge
            joint = marginals[link.cells]
            joints.append(joint * below[child][link.child_of_cell] if child in below else joint)
            best = np.maximum.reduceat(joints[-1], link.run_starts)
            below[parent] = below.get(parent, 1) * best / (marginals[link.parent] + 1e-300)
        chosen = {}
        for root in self._root_names:
            own = marginals[self.spans[root,]]
            chosen[root] = int((own * below[root] if root in below else own).argmax())
        for link in self.upper:
            run = chosen[link.edge[0]]
            start = link.run_starts[run]
            cell = start + joints.pop()[start : start + link.run_lengths[run]].argmax()
            chosen[link.edge[1]] = int(link.child_of_cell[cell])
        return chosen

    def _link(self, edge: Scope, shapes: Sequence[Shape], copies: Sequence[int]) -> Link | None:
        parent, child = edge[:1], edge[1:]
        child_of_cell, parent_of_run, run_lengths = [], [], []
        for number, (shape, count) in enumerate(zip(shapes, copies, strict=True)):
            pairs = shape.pairs[edge]
            first_parent = self.starts[parent][number] - self.spans[parent].start
            first_child = self.starts[child][number] - self.spans[child].start
            for copy in range(count):
                child_of_cell.append(pairs.children + (first_child + copy * shape.sizes[child]))
                parent_of_run.append(np.arange(first_parent, first_parent + shape.sizes[parent]))
                run_lengths.append(pairs.per_parent)
                for cell in pairs.impossible:
                    self.base[self.starts[edge][number] + copy * shape.sizes[edge] + cell] = (
                        IMPOSSIBLE
                    )
        if not run_lengths:
            return None
        lengths = np.concatenate(run_lengths)
        spans = self.spans[edge], self.spans[parent], self.spans[child]
        wiring = np.concatenate(child_of_cell), np.concatenate(parent_of_run)
        return Link(edge, *spans, *wiring, lengths.cumsum() - lengths, lengths)
