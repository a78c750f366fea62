"""What a camera above the simulated board would see."""

import numpy as np

from pento_nlu.arrays import ByteArray
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.pentomino.shapes import Rgb, cells_of, color_of
from pento_nlu.scene import Scene

_COLUMNS, _ROWS = 480, 640
_CELL, _SQUARE = 84, 14  # pixels
_LEFT, _TOP = (_COLUMNS - WIDTH * _CELL) / 2, (_ROWS - HEIGHT * _CELL) / 2
_RIGHT, _BOTTOM = _COLUMNS - _LEFT, _ROWS - _TOP
_TABLE, _LINE = (238, 234, 226), (200, 196, 188)

CORNERS = (_LEFT, _TOP, _RIGHT, _TOP, _RIGHT, _BOTTOM, _LEFT, _BOTTOM)
"""The picture's calibration: x and y of the board's corners, clockwise from the far left."""


def draw_board(scene: Scene) -> ByteArray:
    """Draws an RGB picture. A scene of another size is scaled to the board."""
    picture = np.full((_ROWS, _COLUMNS, 3), _TABLE, dtype=np.uint8)
    for cell in CELLS.values():
        left, top = _LEFT + (cell.x - 0.5) * _CELL, _TOP + (cell.y - 0.5) * _CELL
        _fill(picture, left, top, _CELL + 1, _LINE)
        _fill(picture, left + 1, top + 1, _CELL - 1, _TABLE)
    for piece in scene.objects:
        if piece.x is None or piece.y is None:
            continue
        x = _LEFT + piece.x / (scene.width or WIDTH) * WIDTH * _CELL
        y = _TOP + piece.y / (scene.height or HEIGHT) * HEIGHT * _CELL
        squares = np.array(cells_of(piece))
        for across, down in (squares - (squares.max(axis=0) + 1) / 2) * _SQUARE:
            _fill(picture, x + across, y + down, _SQUARE, color_of(piece))
    return picture


def _fill(picture: ByteArray, left: float, top: float, side: int, color: Rgb) -> None:
    rows, columns = (slice(max(round(at), 0), max(round(at) + side, 0)) for at in (top, left))
    picture[rows, columns] = color
