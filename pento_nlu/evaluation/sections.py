"""The parts of a result, which the terminal and the HTML report each draw in their own way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pento_nlu.evaluation.estimates import Estimate

Cell = str | Estimate | None
"""An estimate is shown in per cent, and None as a dash."""


@dataclass(frozen=True, slots=True)
class Table:
    """A table, whose first `labels` columns name the row while the others hold figures.

    The report shows a `headline` above its list of utterances.
    """

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    labels: int = 1
    headline: bool = False


@dataclass(frozen=True, slots=True)
class Curves:
    """Named lines of (x, y) points. Both axes run from 0 to 1 and are shown in per cent."""

    title: str
    x: str
    y: str
    lines: Mapping[str, Sequence[tuple[float, float]]]
    diagonal: bool = False


@dataclass(frozen=True, slots=True)
class HeatMap:
    """Rows of probabilities."""

    title: str
    cells: Sequence[Sequence[float]]


@dataclass(frozen=True, slots=True)
class Charts:
    """Some charts under one title. Only the report draws them."""

    title: str
    charts: Sequence[Curves | HeatMap]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Remarks:
    """A list of sentences under a title."""

    title: str
    items: Sequence[str]


Section = Table | Charts | Remarks


def cell_text(cell: Cell) -> tuple[str, str]:
    """Returns a cell's figure, and its interval if it has one."""
    if isinstance(cell, Estimate):
        return f"{cell.value * 100:.1f}", f"{cell.low * 100:.1f}–{cell.high * 100:.1f}"
    return "–" if cell is None else cell, ""
