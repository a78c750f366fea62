"""Labelled situations, grounded once into arrays so that learning need not read evidence again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, repeat

import numpy as np
from numpy.typing import NDArray

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.compiler import Side, Structure, Term
from pento_nlu.mln.graph import Instances, Layout, Shape
from pento_nlu.mln.joins import Evidence, Key

Indices = NDArray[np.int32]


@dataclass(frozen=True, slots=True)
class Entries:
    """A side's groundings: the numbers of their keys, their values, and where they count.

    `instances` is None if they count for all; `cells` is None in a bag.
    """

    keys: Indices
    values: FloatArray
    instances: Indices | None
    cells: Indices | None


@dataclass(frozen=True, slots=True)
class Example:
    """One situation. `gold` numbers the right values; a slot that it lacks is summed out."""

    shape: Shape
    instances: Instances
    bags: Sequence[Entries]
    tables: Sequence[Entries]
    gold: Mapping[str, int]


class Vocabulary:
    """Grounds examples, and numbers the keys of each term's bag and table as they turn up."""

    def __init__(self, structure: Structure) -> None:
        self.structure = structure
        self.rows = [defaultdict[Key, int](count().__next__) for _ in structure.terms]
        self.columns = [defaultdict[Key, int](count().__next__) for _ in structure.terms]

    def ground(
        self, values: Mapping[str, Sequence[str]], evidence: Evidence, gold: Mapping[str, str]
    ) -> Example:
        layout = Layout(self.structure, values, evidence)
        instances = layout.instances(evidence)
        bags, tables = [], []
        for term, rows, columns in zip(self.structure.terms, self.rows, self.columns, strict=True):
            bags.append(_entries(term, term.bag, rows, layout, instances))
            tables.append(_entries(term, term.table, columns, layout, instances))
        known = {s: layout.cells[s,][v,] for s, v in gold.items() if (v,) in layout.cells[s,]}
        for parent, child in self.structure.constraints:
            if {parent, child} <= known.keys():  # labels that break a hard formula teach nothing
                if (gold[parent], gold[child]) not in layout.cells[parent, child]:
                    del known[child]
        return Example(layout.shape, instances, bags, tables, known)


def _entries(
    term: Term, side: Side, numbers: Mapping[Key, int], layout: Layout, instances: Instances
) -> Entries:
    found = side.join(layout.evidence)
    groundings = [grounding for grounding, _ in found]
    size = len(groundings)
    values = np.array([value for _, value in found], dtype=np.float64)
    keys = np.fromiter(map(numbers.__getitem__, map(side.key, groundings)), np.int32, size)
    places: list[Indices | None] = []
    for picker, known in (
        (side.instance, instances.get(term.scope[-1], {})),
        (term.cell if side is term.table else None, layout.cells[term.scope]),
    ):
        if picker is None:
            places.append(None)
            continue
        place = np.fromiter(map(known.get, map(picker, groundings), repeat(-1)), np.int32, size)
        if size and place.min() < 0:  # about a value that this variable cannot take
            values[place < 0] = 0
        places.append(place)
    return Entries(keys, values, *places)
