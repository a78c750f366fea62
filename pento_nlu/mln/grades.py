"""A relation held as an array, so that a large scene need not be spelt out atom by atom."""

from collections.abc import Collection, ItemsView, Iterator, Mapping, Sequence
from functools import cached_property

from pento_nlu.arrays import FloatArray

Key = tuple[str, ...]
"""The arguments of an atom."""


class Grades(Mapping[Key, float]):
    """How well each name fits each subject. An atom is a subject's arguments and then a name.

    `matrix` has a row for each name and a column for each subject. A grade of 0 is no atom.
    """

    def __init__(self, subjects: Sequence[Key], names: Sequence[str], matrix: FloatArray) -> None:
        self.subjects, self.names, self.matrix = subjects, names, matrix

    @cached_property
    def column_of(self) -> Mapping[Key, int]:
        return dict(zip(self.subjects, range(len(self.subjects)), strict=True))

    def with_name(self, name: str) -> Collection[tuple[Key, float]]:
        """Returns the atoms that end in this name."""
        if name not in self.names:
            return ()
        grades = self.matrix[self.names.index(name)].tolist()
        pairs = zip(self.subjects, grades, strict=True)
        return [((*subject, name), grade) for subject, grade in pairs if grade]

    def with_subject(self, subject: Key) -> Collection[tuple[Key, float]]:
        """Returns the atoms that begin with these arguments."""
        if (column := self.column_of.get(subject)) is None:
            return ()
        pairs = zip(self.names, self.matrix[:, column].tolist(), strict=True)
        return [((*subject, name), grade) for name, grade in pairs if grade]

    def items(self) -> ItemsView[Key, float]:
        return self._atoms.items()

    def __getitem__(self, key: Key) -> float:
        return self._atoms[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._atoms)

    def __len__(self) -> int:
        return len(self._atoms)

    @cached_property
    def _atoms(self) -> dict[Key, float]:
        rows, columns = self.matrix.nonzero()
        grades = self.matrix[rows, columns].tolist()
        found = zip(rows.tolist(), columns.tolist(), grades, strict=True)
        return {(*self.subjects[column], self.names[row]): grade for row, column, grade in found}
