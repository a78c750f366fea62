"""The half of a term that does not depend on the cell: the words, and the weights that they sum."""

from collections.abc import Sequence

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Structure, Term
from pento_nlu.mln.joins import Evidence
from pento_nlu.mln.layout import Instances
from pento_nlu.mln.tables import Weights


class Bag:
    """Terms with the same bag. Their weights lie side by side, so a word is looked up once."""

    def __init__(self, members: Sequence[tuple[Term, Weights]]) -> None:
        self.side = members[0][0].bag
        self._variable = members[0][0].scope[-1]
        self.reads = (*self.side.dynamic, *[self._variable] * bool(self.side.instance))
        """The predicates that it depends on, and the variable if it depends on its instances."""
        keys = dict.fromkeys(key for _, weights in members for key in weights.rows)
        self._row_of = {key: number for number, key in enumerate(keys)}
        self._matrix = np.zeros((len(keys), sum(len(weights.columns) for _, weights in members)))
        self.members: list[tuple[Term, Weights, slice]] = []
        """Each term with its weights, and the columns that these have among all."""
        end = 0
        for term, weights in members:
            columns = slice(end, end := end + len(weights.columns))
            self._matrix[[self._row_of[key] for key in weights.rows], columns] = weights.matrix
            self.members.append((term, weights, columns))

    def weigh(self, evidence: Evidence, instances: Instances) -> FloatArray | None:
        """Returns the summed weights of each column, or None if no grounding has a weight.

        If the bag is about an indexed variable, there is a row of them for each instance.
        """
        side, row_of, key = self.side, self._row_of, self.side.key
        found = [
            (row, value, grounding)
            for grounding, value in side.join(evidence)
            if (row := row_of.get(key(grounding))) is not None
        ]
        if not found:
            return None
        rows, values, groundings = zip(*found, strict=True)
        if side.instance:
            numbers = instances[self._variable]
            shares = np.zeros((len(numbers), len(rows)))
            for column, owner in enumerate(map(numbers.get, map(side.instance, groundings))):
                if owner is not None:
                    shares[owner, column] = values[column]
        else:
            shares = np.array(values)
        summed: FloatArray = shares.dot(self._matrix.take(rows, axis=0))
        return summed


def bags_of(structure: Structure, weights: Sequence[Weights]) -> list[Bag]:
    groups: dict[object, list[tuple[Term, Weights]]] = {}
    for term, own in zip(structure.terms, weights, strict=True):
        family = term.scope[-1] if term.bag.instance else None
        groups.setdefault((term.bag.join.atoms, term.bag.plus, family), []).append((term, own))
    return [Bag(members) for members in groups.values()]
