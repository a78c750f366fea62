"""The board at a terminal. A character is two squares, one above the other."""

from collections.abc import Mapping

from rich.color import Color
from rich.style import Style
from rich.text import Text

from pento_nlu.pentomino.shapes import Rgb, cells_of, color_of
from pento_nlu.scene import SceneObject
from pento_nlu.scene.grids import Grid, cell_name, cell_of
from pento_nlu.view.state import View

ACCENT: Rgb = (64, 224, 208)
COLUMNS, LINES = 44, 19
"""The most columns and lines of the terminal that a board takes."""

_WIDTH, _HEIGHT = 11, 3  # of a cell, in characters
_PIECE = 6  # columns of a cell that the piece takes; its label has the others
_TILES: tuple[Rgb, Rgb] = (32, 33, 37), (43, 44, 50)
_INK: Rgb = (235, 238, 245)
_FAINT: Rgb = (132, 134, 144)
_GHOST: Rgb = (76, 78, 86)
DIM = Style(color=Color.from_rgb(*_FAINT))
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def board_lines(view: View, chances: Mapping[str, float]) -> list[Text]:
    """Draws the grids and their pieces, or a list if there are none or they would not fit."""
    grids = sorted(view.domain.grids.values(), key=lambda grid: grid.origin[::-1])
    cells = {cell_name(*cell): t for t in view.scene.objects if (cell := cell_of(t))}
    fits = sum(grid.rows * _HEIGHT + 1 for grid in grids) - 1 <= LINES and all(
        grid.columns * _WIDTH <= COLUMNS for grid in grids
    )
    if not (view.has_grids and fits and len(cells) == len(view.scene.objects)):
        return _listing(view, chances)
    return [line for grid in grids for line in (Text(), *_grid(view, grid, cells, chances))][1:]


def paint(ink: Rgb, paper: Rgb | None = None, bold: bool = False) -> Style:
    return Style(color=Color.from_rgb(*ink), bgcolor=paper and Color.from_rgb(*paper), bold=bold)


def bar(share: float, width: int) -> Text:
    halves = round(share * width * 2)
    filled = "━" * (halves // 2) + "╸" * (halves % 2)
    return Text.assemble((filled, paint(ACCENT)), ("─" * (width - len(filled)), paint(_GHOST)))


def _grid(
    view: View, grid: Grid, cells: Mapping[str, SceneObject], chances: Mapping[str, float]
) -> list[Text]:
    indent = (COLUMNS - grid.columns * _WIDTH) // 2
    lines = [Text(" " * indent) for _ in range(grid.rows * _HEIGHT)]
    goal = view.route[1]
    for row in range(grid.rows):
        for column in range(grid.columns):
            name, paper = cell_name(grid.name, column, row), _TILES[(row + column) % 2]
            if thing := cells.get(name):
                drawn = _piece(view, thing, chances.get(thing.id), paper)
            else:
                drawn = _empty(paper, marked=goal is not None and goal.id == name)
            for line, part in zip(lines[row * _HEIGHT :], drawn, strict=False):
                line.append_text(part)
    return lines


def _empty(paper: Rgb, marked: bool) -> list[Text]:
    drawing = ("┌─       ─┐", "   here", "└─       ─┘") if marked else ("", "     ·", "")
    style = paint(ACCENT, paper, bold=True) if marked else paint(_GHOST, paper)
    return [Text.assemble((line.ljust(_WIDTH), style)) for line in drawing]


def _piece(view: View, thing: SceneObject, chance: float | None, paper: Rgb) -> list[Text]:
    paper = _mixed(paper, ACCENT, 0.3 * (chance or 0.0))
    squares = cells_of(thing)
    width, height = (max(axis) + 1 for axis in zip(*squares, strict=True))
    left, top = (_PIECE + 1 - width) // 2, (2 * _HEIGHT - height) // 2
    filled = {(left + column, top + row) for column, row in squares}
    labels = (
        ((thing.likeliest("shape") or "")[:1] * (view.name(thing.id) != thing.id), _FAINT),
        ("" if chance is None else f"{chance:.0%}", _INK if (chance or 0) >= 0.05 else _FAINT),
        (_mark(view, thing), ACCENT),
    )
    lines = []
    for line, (label, ink) in enumerate(labels):
        pairs = (((x, 2 * line) in filled, (x, 2 * line + 1) in filled) for x in range(_PIECE))
        shape = "".join(map(_BLOCKS.__getitem__, pairs))
        text = (label if label.isprintable() else "").rjust(_WIDTH - _PIECE - 1) + " "
        lines.append(
            Text.assemble((shape, paint(color_of(thing), paper)), (text, paint(ink, paper)))
        )
    return lines


def _mark(view: View, thing: SceneObject) -> str:
    if thing.id in view.offered:
        return "?"
    if thing.id in view.prepared and not view.closed:
        return "◀"
    return "●" * (thing.id == view.scene.selected)


def _listing(view: View, chances: Mapping[str, float]) -> list[Text]:
    things = view.scene.objects
    if len(things) > LINES:
        things = tuple(sorted(things, key=lambda thing: -chances.get(thing.id, 0.0)))[: LINES - 1]
    lines = []
    for thing in things:
        chance = chances.get(thing.id, 0.0)
        name = Text(view.name(thing.id))
        name.truncate(24, overflow="ellipsis", pad=True)
        swatch, mark = ("■ ", paint(color_of(thing))), (_mark(view, thing), paint(ACCENT))
        lines.append(Text.assemble(swatch, name, " ", bar(chance, 10), f"{chance:5.0%} ", mark))
    if more := len(view.scene.objects) - len(things):
        lines.append(Text(f"  and {more} more", DIM))
    return lines


def _mixed(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
