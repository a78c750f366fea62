"""All weights of a network as one flat vector, which is what an optimiser works on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.mln.examples import Encoder, Entries, Example
from pento_nlu.mln.joins import Key
from pento_nlu.mln.network import Network
from pento_nlu.mln.tables import Weights

MAX_WEIGHTS = 200_000  # of one term; the rarest keys get none
MAX_COLUMNS = 500  # of a term that has a bag as well


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a term's weights lie. `row_of` and `column_of` renumber the keys, or give -1."""

    span: slice
    rows: list[Key]
    columns: list[Key]
    row_of: IntArray
    column_of: IntArray

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)


class Parameters:
    """Gives a weight to each pair of a term's commonest bag keys and table keys."""

    def __init__(self, encoder: Encoder, examples: Sequence[Example]) -> None:
        self.structure = encoder.structure
        self.places: list[Placement] = []
        self._size = 0
        for number, owner in enumerate(encoder.owners):
            is_new = owner == number
            self.places.append(
                self._place(number, encoder, examples) if is_new else self.places[owner]
            )
        formulas = [term.rule.formula for term in self.structure.terms]
        self.means = self.spread([formula.mean for formula in formulas])
        self.deviations = self.spread([formula.deviation for formula in formulas])

    def spread(self, numbers: Sequence[float]) -> FloatArray:
        """Repeats each term's number for each of its weights."""
        spread = np.zeros(self._size)
        for place, number in zip(self.places, numbers, strict=True):
            spread[place.span] = number
        return spread

    def network(self, weights: FloatArray) -> Network:
        matrices = [
            Weights(p.rows, p.columns, weights[p.span].reshape(p.shape)) for p in self.places
        ]
        return Network(self.structure, matrices)

    def weights_of(self, network: Network) -> FloatArray:
        """Flattens a network's weights, the reverse of `network`. A key that it lacks gets 0."""
        weights = np.zeros(self._size)
        for place, known in zip(self.places, network.weights, strict=True):
            row_of = {key: number for number, key in enumerate(known.rows)}
            rows = np.pad(known.matrix, (0, 1))[[row_of.get(key, -1) for key in place.rows]]
            columns = [known.column_of.get(key, -1) for key in place.columns]
            weights[place.span] = rows[:, columns].ravel()
        return weights

    def _place(self, number: int, encoder: Encoder, examples: Sequence[Example]) -> Placement:
        sharers = [n for n, owner in enumerate(encoder.owners) if owner == number]
        tables = [example.tables[n] for n in sharers for example in examples]
        bags = [example.bags[n] for n in sharers for example in examples]
        term = self.structure.terms[number]
        # A side without a `+` has one weight, which keeps its prior if no example bears on it.
        columns: list[Key] = [()]
        rows, row_of = columns, np.zeros(1, np.intp)
        column_of = row_of
        if term.table.plus:
            limit = MAX_COLUMNS if term.bag.join.atoms else MAX_WEIGHTS
            columns, column_of = _commonest(list(encoder.columns[number]), tables, limit)
        if term.bag.plus:
            limit = MAX_WEIGHTS // max(len(columns), 1)
            rows, row_of = _commonest(list(encoder.rows[number]), bags, limit)
        span = slice(self._size, self._size + len(rows) * len(columns))
        self._size = span.stop
        return Placement(span, rows, columns, row_of, column_of)


def _commonest(keys: list[Key], sides: Sequence[Entries], limit: int) -> tuple[list[Key], IntArray]:
    instances, cells, numbers = np.concatenate([side.places for side in sides], axis=1)
    counts = np.bincount(numbers[(instances >= 0) & (cells >= 0)])
    kept = np.argsort(-counts, kind="stable")[: min(limit, np.count_nonzero(counts))]
    renumbered = np.full(len(keys), -1)
    renumbered[kept] = np.arange(len(kept))
    return [keys[number] for number in kept], renumbered
