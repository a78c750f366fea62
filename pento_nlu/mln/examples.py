"""Labelled situations, grounded once into arrays so that learning need not read evidence again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, repeat

import numpy as np
from numpy.typing import NDArray

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Side, Structure, Term
from pento_nlu.mln.joins import Evidence, Key
from pento_nlu.mln.layout import Instances, Layout, Shape


@dataclass(frozen=True, slots=True)
class Entries:
    """A side's groundings. `places` has three rows: each one's instance, cell and key.

    An instance or cell is 0 where the side has none, and -1 where the situation lacks it.
    """

    places: NDArray[np.int32]
    values: FloatArray


@dataclass(frozen=True, slots=True)
class Example:
    """One situation. `gold` numbers the right values; a slot that it lacks is summed out."""

    shape: Shape
    instances: Instances
    bags: Sequence[Entries]
    tables: Sequence[Entries]
    gold: Mapping[str, int]


class Encoder:
    """Turns situations into arrays, and numbers each term's keys as they turn up."""

    def __init__(self, structure: Structure, sharing: bool = True) -> None:
        self.structure = structure
        self.owners: list[int] = []
        """For each term, the first that has the same weights."""
        first: dict[int, int] = {}
        for number, term in enumerate(structure.terms):
            shares = sharing and term.rule.formula.shared
            self.owners.append(
                first.setdefault(term.rule.formula.line, number) if shares else number
            )
        self.rows, self.columns = self._numberings(), self._numberings()

    def _numberings(self) -> list[defaultdict[Key, int]]:
        numberings = [defaultdict[Key, int](count().__next__) for _ in self.owners]
        return [numberings[owner] for owner in self.owners]

    def ground(
        self,
        values: Mapping[str, Sequence[str]],
        evidence: Evidence,
        gold: Mapping[str, str],
        like: Example | None = None,
    ) -> Example:
        """Encodes a situation. It reuses the tables of `like`, an example in the same scene."""
        layout = Layout(self.structure, values, evidence)
        instances = layout.instances(evidence)
        bags, tables = [], []
        for number, term in enumerate(self.structure.terms):
            bags.append(_entries(term, term.bag, self.rows[number], layout, instances))
            if like and term.table.static:
                tables.append(like.tables[number])
            else:
                tables.append(_entries(term, term.table, self.columns[number], layout, instances))
        known = {s: layout.cells[s,][v,] for s, v in gold.items() if (v,) in layout.cells[s,]}
        for parent, child in self.structure.constraints:
            pair = gold.get(parent), gold.get(child)
            if {parent, child} <= known.keys() and pair not in layout.cells[parent, child]:
                del known[child]  # a label that breaks a hard formula teaches nothing
        return Example(layout.shape, instances, bags, tables, known)


def _entries(
    term: Term, side: Side, numbers: Mapping[Key, int], layout: Layout, instances: Instances
) -> Entries:
    found = side.join(layout.evidence)
    groundings = [grounding for grounding, _ in found]
    places = np.zeros((3, len(groundings)), np.int32)
    if side.instance:
        owners = instances[term.scope[-1]]
        places[0] = list(map(owners.get, map(side.instance, groundings), repeat(-1)))
    if side is term.table:
        cells = layout.cells[term.scope]
        places[1] = list(map(cells.get, map(term.cell, groundings), repeat(-1)))
    places[2] = list(map(numbers.__getitem__, map(side.key, groundings)))
    return Entries(places, np.array([value for _, value in found], dtype=np.float64))
