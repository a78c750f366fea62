"""Tables as plain text, and progress bars."""

import sys
import textwrap
from collections.abc import Iterable
from typing import NoReturn

from tqdm import tqdm

from pento_nlu.evaluation.sections import Cell, Remarks, Section, Table, cell_text
from pento_nlu.printing import printable

_WIDTH = 100
_ITEM = textwrap.TextWrapper(_WIDTH, initial_indent="- ", subsequent_indent="  ")


def progress_bar(total: int, unit: str, *, always: bool = False) -> "tqdm[NoReturn]":
    """Returns a bar that shows at a terminal. With `always` it shows in a log too, slowly."""
    watched = sys.stderr.isatty()
    return tqdm(
        total=total,
        unit=f" {unit}",
        disable=not (watched or always),
        leave=not watched,
        mininterval=0.1 if watched else 10,
        smoothing=0,
    )


def as_text(sections: Iterable[Section]) -> str:
    """Returns the tables and remarks as text. Charts are left out."""
    parts = []
    for section in sections:
        if isinstance(section, Table):
            parts.append(_table(section))
        elif isinstance(section, Remarks):
            items = (_ITEM.fill(_cell(item)) for item in section.items)
            parts.append("\n".join([section.title, *items]))
    return "\n\n".join(parts)


def _table(table: Table) -> str:
    lines = [list(map(_cell, row)) for row in [table.columns, *table.rows]]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    body = ("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
    return "\n".join([_cell(table.title), *body, *textwrap.wrap(table.note, _WIDTH)])


def _cell(cell: Cell) -> str:
    figure, interval = cell_text(cell)
    return printable(f"{figure:>4} ({interval})" if interval else figure)
