"""Where the cells of the board lie in a scene, as the Pentomino domain file has them."""

from dataclasses import dataclass

import yaml

from pento_nlu.files import DATA, read_text
from pento_nlu.scene import PropertyValue, SceneObject
from pento_nlu.scene.grids import cell_name, cell_of

_GRIDS = yaml.safe_load(read_text(DATA / "domains" / "pentomino.yaml"))["grids"]
WIDTH: int = max(grid["origin"][0] + grid["columns"] for grid in _GRIDS.values())
HEIGHT: int = max(grid["origin"][1] + grid["rows"] for grid in _GRIDS.values())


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
        return cell_of(piece) == (self.grid, self.column, self.row)


CELLS = {
    cell_name(name, column, row): BoardCell(
        name, column, row, grid["origin"][0] + column + 0.5, grid["origin"][1] + row + 0.5
    )
    for name, grid in _GRIDS.items()
    for row in range(grid["rows"])
    for column in range(grid["columns"])
}
