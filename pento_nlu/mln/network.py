"""A network with its weights."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pento_nlu.mln.bags import Bag, bags_of
from pento_nlu.mln.compiler import Structure, Term
from pento_nlu.mln.joins import Evidence
from pento_nlu.mln.layout import Layout
from pento_nlu.mln.situation import Situation
from pento_nlu.mln.tables import Weights


@dataclass(frozen=True)
class Network:
    """A Markov logic network. `weights` has one entry for each of the structure's terms."""

    structure: Structure
    weights: Sequence[Weights]

    @classmethod
    def untrained(cls, structure: Structure) -> "Network":
        """Sets each weight to its prior's mean. A formula with + variables has no weights yet."""
        weights = [
            Weights([], [], np.zeros((0, 0)))
            if term.rule.formula.plus
            else Weights([()], [()], np.full((1, 1), float(np.float32(term.rule.formula.mean))))
            for term in structure.terms
        ]
        return cls(structure, weights)

    def observe(self, values: Mapping[str, Sequence[str]], evidence: Evidence) -> Situation:
        """Fixes each slot's possible values, at least one, and the static evidence."""
        return Situation(self.structure, self._bags, Layout(self.structure, values, evidence))

    def groundings(self) -> Iterator[tuple[Term, dict[str, str], float]]:
        """Yields each weight that is not 0, with its term and the values of its + variables."""
        for term, weights in zip(self.structure.terms, self.weights, strict=True):
            for row, column in zip(*weights.matrix.nonzero(), strict=True):
                values = weights.rows[row] + weights.columns[column]
                binding = dict(zip(term.bag.plus + term.table.plus, values, strict=True))
                yield term, binding, float(weights.matrix[row, column])

    def of_one_slot(self, slot: str, keeps: Callable[[Term], bool]) -> "Network":
        """Returns the network of a slot that is tied to nothing, with some of its terms."""
        terms = self.structure.terms
        kept = [n for n, term in enumerate(terms) if term.scope == (slot,) and keeps(term)]
        own = tuple(terms[number] for number in kept)
        structure = Structure(self.structure.template, (slot,), {}, (slot,), (), own, {})
        return Network(structure, [self.weights[number] for number in kept])

    @cached_property
    def _bags(self) -> list[Bag]:
        return bags_of(self.structure, self.weights)
