"""The twelve pentominoes, their six colours, and the ways a piece can lie."""

from dataclasses import dataclass

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.scene import PropertyValue, SceneObject

Cell = tuple[int, int]
"""Column and row. Rows grow downward."""

Rgb = tuple[int, int, int]

# Each shape upright, as its letter is read.
_DRAWINGS = {
    "F": ".## ##. .#.",
    "I": "# # # # #",
    "L": "#. #. #. ##",
    "N": ".# .# ## #.",
    "P": "## ## #.",
    "T": "### .#. .#.",
    "U": "#.# ###",
    "V": "#.. #.. ###",
    "W": "#.. ##. .##",
    "X": ".#. ### .#.",
    "Y": ".# ## .# .#",
    "Z": "##. .#. .##",
}
SHAPES: dict[str, tuple[Cell, ...]] = {
    shape: tuple(
        (column, row)
        for row, line in enumerate(drawing.split())
        for column, mark in enumerate(line)
        if mark == "#"
    )
    for shape, drawing in _DRAWINGS.items()
}
COLORS: dict[str, Rgb] = {
    "blue": (48, 104, 216),
    "gray": (140, 140, 144),
    "green": (52, 168, 76),
    "orange": (244, 140, 32),
    "red": (216, 48, 48),
    "yellow": (240, 216, 48),
}
_DRAWN_COLORS: dict[str, Rgb] = COLORS | {
    "beige": (222, 198, 156),
    "black": (44, 44, 48),
    "brown": (132, 86, 48),
    "pink": (244, 156, 188),
    "purple": (140, 68, 184),
    "white": (248, 248, 248),
}
_UNKNOWN_SHAPE: tuple[Cell, ...] = ((0, 0), (1, 0), (0, 1), (1, 1))
_UNKNOWN_COLOR: Rgb = (176, 156, 196)


@dataclass(frozen=True, slots=True)
class Orientation:
    """How a piece lies: left and right swapped if `mirrored`, then turned clockwise."""

    degrees: float = 0
    mirrored: bool = False

    @classmethod
    def of(cls, piece: SceneObject) -> "Orientation":
        degrees = piece.properties.get("orientation")
        return cls(
            degrees if isinstance(degrees, int | float) else 0,
            piece.likeliest("mirrored") == "true",
        )

    @property
    def properties(self) -> dict[str, PropertyValue]:
        return {"orientation": self.degrees, "mirrored": "true" if self.mirrored else "false"}

    @property
    def matrix(self) -> FloatArray:
        """Takes a column vector on the upright shape to where it now lies, with y downward."""
        cos, sin = np.cos(np.radians(self.degrees)), np.sin(np.radians(self.degrees))
        side = -1 if self.mirrored else 1
        return np.array([[side * cos, -sin], [side * sin, cos]])

    def turned(self, degrees: float) -> "Orientation":
        return Orientation((self.degrees + degrees) % 360, self.mirrored)

    def flipped(self) -> "Orientation":
        """Returns the orientation with left and right swapped, as the piece lies now."""
        return Orientation(-self.degrees % 360, not self.mirrored)


def cells(shape: str | None, orientation: Orientation) -> tuple[Cell, ...]:
    """Returns a shape's squares from (0, 0), to the nearest quarter turn. None is a block."""
    upright = np.array(SHAPES.get(shape or "", _UNKNOWN_SHAPE))
    square = Orientation(round(orientation.degrees / 90) * 90, orientation.mirrored)
    turned = np.rint(upright @ square.matrix.T).astype(int)
    return tuple(sorted((column, row) for column, row in (turned - turned.min(axis=0)).tolist()))


def shape_of(thing: SceneObject) -> str | None:
    """Returns the letter of the object's shape, or None if it is no pentomino."""
    shape = (thing.likeliest("shape") or "").upper()
    return shape if shape in SHAPES else None


def cells_of(piece: SceneObject) -> tuple[Cell, ...]:
    """Returns the squares to draw for any object, as it lies."""
    return cells(shape_of(piece), Orientation.of(piece))


def color_of(piece: SceneObject) -> Rgb:
    """Returns the colour to draw any object in."""
    return _DRAWN_COLORS.get((piece.likeliest("color") or "").lower(), _UNKNOWN_COLOR)
