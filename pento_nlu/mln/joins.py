"""Evidence, and the groundings of a conjunction that it makes true."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from operator import itemgetter

from pento_nlu.errors import InputError
from pento_nlu.mln.grades import Grades
from pento_nlu.mln.grades import Key as Key
from pento_nlu.mln.template import Argument, Atom, Constant

Relation = Mapping[Key, float]
"""The true atoms of a predicate, each with its value: 1, a probability, a count or any number."""

Evidence = Mapping[str, Relation]
"""Predicates by name. The world is closed: what is not listed has the value 0."""

Groundings = Collection[tuple[Key, float]]
Index = Callable[[Key], Groundings]
Picker = Callable[[Key], Key]

MAX_GROUNDINGS = 5_000_000  # of one formula in one situation
_NOTHING: Relation = {}


class Join:
    """A conjunction. A grounding is all its atoms' arguments, and their values' product."""

    def __init__(self, atoms: Iterable[Atom]) -> None:
        self.atoms = _connected_first(list(atoms))
        self._columns: dict[Argument, int] = {}
        self._steps: list[_Step] = []
        width = 0
        for atom in self.atoms:
            self._steps.append(_Step(atom, self._columns))
            if not atom.negated:
                for column, name in enumerate(atom.arguments, width):
                    self._columns.setdefault(name, column)
                width += len(atom.arguments)
        self._first = self._steps[0] if self.atoms and not self.atoms[0].negated else None
        self._further = list(enumerate(self._steps))[bool(self._first) :]

    def picker(self, arguments: Iterable[Argument]) -> Picker:
        """Returns a function from a grounding to the values of these arguments."""
        return _picker([self._columns[name] for name in arguments])

    def indexes(self, evidence: Evidence, changing: Collection[str]) -> list[Index | None]:
        """Builds the indexes that hold for all calls in which only these predicates differ."""
        return [
            step.index(evidence) if number and step.atom.predicate not in changing else None
            for number, step in enumerate(self._steps)
        ]

    def __call__(self, evidence: Evidence, indexes: Sequence[Index | None] = ()) -> Groundings:
        groundings = self._first.matches(evidence) if self._first else [((), 1.0)]
        for number, step in self._further:
            if not groundings:
                break
            groundings = step.extend(
                groundings, (indexes and indexes[number]) or step.index(evidence)
            )
        return groundings


class _Step:
    """Joins one more atom to the groundings of those before it."""

    def __init__(self, atom: Atom, columns: Mapping[Argument, int]) -> None:
        self.atom = atom
        numbered = list(enumerate(atom.arguments))
        first = {name: atom.arguments.index(name) for name in atom.variables}
        fixed = [(n, argument.text) for n, argument in numbered if isinstance(argument, Constant)]
        self._constants = tuple(text for _, text in fixed)
        self._at_constants = _picker([n for n, _ in fixed])
        self._repeats = [(n, first[v]) for n, v in numbered if isinstance(v, str) and first[v] < n]
        shared = [name for name in first if name in columns]
        self._ours = _picker([first[name] for name in shared])
        is_plain = not (fixed or self._repeats)
        self._is_by_name = is_plain and shared == list(atom.arguments[-1:])
        self._is_by_subject = is_plain and shared == list(atom.arguments[:-1])
        self._theirs = _picker([columns[name] for name in shared])

    def matches(self, evidence: Evidence) -> Groundings:
        found: Groundings = evidence.get(self.atom.predicate, _NOTHING).items()
        if found and (constants := self._constants):
            at_constants = self._at_constants
            found = [item for item in found if at_constants(item[0]) == constants]
        for one, other in self._repeats:
            found = [item for item in found if item[0][one] == item[0][other]]
        return found

    def index(self, evidence: Evidence) -> Index:
        """Indexes the matches by the values of the variables that earlier atoms have too."""
        relation = evidence.get(self.atom.predicate)
        if isinstance(relation, Grades) and self._is_by_subject:
            return relation.with_subject
        if isinstance(relation, Grades) and self._is_by_name:
            return cache(lambda key: relation.with_name(*key))
        index: dict[Key, list[tuple[Key, float]]] = defaultdict(list)
        for item in self.matches(evidence):
            index[self._ours(item[0])].append(item)
        return lambda key: index.get(key, ())

    def extend(self, groundings: Groundings, index: Index) -> Groundings:
        extended: list[tuple[Key, float]] = []
        for row, value in groundings:
            partners = index(self._theirs(row))
            if self.atom.negated:
                extended.append((row, value * (1 - sum(truth for _, truth in partners))))
            else:
                extended += [(row + key, value * factor) for key, factor in partners]
            if len(extended) > MAX_GROUNDINGS:
                raise InputError(
                    f"a formula with {self.atom.predicate} has more groundings than the limit of "
                    f"{MAX_GROUNDINGS:,}; let its atoms share variables"
                )
        return extended


def _picker(columns: Sequence[int]) -> Picker:
    if len(columns) > 1:
        return itemgetter(*columns)
    return itemgetter(slice(columns[0], columns[0] + 1) if columns else slice(0))


def _connected_first(atoms: list[Atom]) -> tuple[Atom, ...]:
    """Orders atoms to avoid cross products where it can, with the negated ones last."""
    ordered: list[Atom] = []
    bound: set[str] = set()
    while atoms:
        best = min(atoms, key=lambda atom: (atom.negated, bound.isdisjoint(atom.variables)))
        atoms.remove(best)
        ordered.append(best)
        bound.update(best.variables)
    return tuple(ordered)
