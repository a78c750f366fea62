"""Grids of cells that objects lie in."""

from dataclasses import dataclass
from functools import cached_property

from pento_nlu.scene.objects import SceneObject


@dataclass(frozen=True)
class Grid:
    """A grid of cells. `origin` is its top left corner in the scene, and `cell` a cell's side."""

    name: str
    columns: int
    rows: int
    origin: tuple[float, float] = (0.0, 0.0)
    cell: float = 1.0

    @cached_property
    def cells(self) -> tuple[SceneObject, ...]:
        """Each cell as an object with the id `grid.column-row`, so that words can describe it."""
        return tuple(
            SceneObject(
                cell_name(self.name, column, row),
                self.origin[0] + (column + 0.5) * self.cell,
                self.origin[1] + (row + 0.5) * self.cell,
                properties={"grid": self.name, "row": row, "column": column},
            )
            for row in range(self.rows)
            for column in range(self.columns)
        )


def cell_name(grid: str, column: int, row: int) -> str:
    return f"{grid}.{column}-{row}"


def cell_of(thing: SceneObject) -> tuple[str, int, int] | None:
    """Returns the grid, column and row that an object's properties report."""
    if "grid" not in thing.properties:
        return None
    grid = thing.likeliest("grid")
    column, row = thing.number("column"), thing.number("row")
    if grid is None or column is None or row is None:
        return None
    return grid.strip().casefold(), int(column), int(row)
