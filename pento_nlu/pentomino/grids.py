"""Where the cells of the board lie in a scene."""

from dataclasses import dataclass

from pento_nlu.scene import PropertyValue, SceneObject

WIDTH, HEIGHT = 4, 7


@dataclass(frozen=True, slots=True)
class BoardCell:
    """One cell, a unit square around `x` and `y`."""

    grid: str
    column: int
    row: int
    x: float
    y: float

    @property
    def properties(self) -> dict[str, PropertyValue]:
        return {"grid": self.grid, "row": self.row, "column": self.column}

    def holds(self, piece: SceneObject) -> bool:
        return all(piece.properties.get(name) == value for name, value in self.properties.items())


CELLS = {
    f"{grid}.{column}-{row}": BoardCell(grid, column, row, left + column, top + row)
    for grid, columns, rows, left, top in (("top", 4, 3, 0.5, 0.5), ("bottom", 3, 3, 1.0, 4.5))
    for row in range(rows)
    for column in range(columns)
}
