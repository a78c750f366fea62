"""The pieces of a picture as a scene: in pixels, or on the board if its corners are known."""

from collections.abc import Sequence
from math import atan2, degrees

import cv2
import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.errors import InputError
from pento_nlu.pentomino.finder import Piece, find_pieces
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.pentomino.shapes import Orientation
from pento_nlu.perception.pictures import Pixels
from pento_nlu.scene import PropertyValue, Scene, SceneObject


class Calibration:
    """Takes pixels to the board, given its four corners clockwise from the far left."""

    def __init__(self, corners: Sequence[float]) -> None:
        if len(corners) != 8 or not np.isfinite(corners).all():
            raise InputError("corners must be 8 numbers: x and y of each corner, in pixels")
        seen = np.array(corners, np.float32).reshape(4, 2)
        sides = np.roll(seen, -1, axis=0) - seen
        following = np.roll(sides, -1, axis=0)
        if not (sides[:, 0] * following[:, 1] > sides[:, 1] * following[:, 0]).all():
            raise InputError(
                "the corners must go clockwise around the board, as the speaker sees it: "
                "far left, far right, near right, near left"
            )
        board = np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32)
        self._homography = cv2.getPerspectiveTransform(seen, board)

    def on_board(self, pixels: FloatArray) -> FloatArray:
        return np.asarray(cv2.perspectiveTransform(pixels[None], self._homography)[0], np.float64)


def see(picture: Pixels, calibration: Calibration | None = None) -> Scene:
    """Returns the pieces at their centroids. Their ids mean nothing in the next picture."""
    pieces = sorted(find_pieces(picture), key=lambda piece: piece.match.centre[1])
    objects = tuple(_object(f"p{n}", piece, calibration) for n, piece in enumerate(pieces, 1))
    rows, columns = picture.shape[:2]
    return Scene(objects, WIDTH, HEIGHT) if calibration else Scene(objects, columns, rows)


def _object(name: str, piece: Piece, calibration: Calibration | None) -> SceneObject:
    match = piece.match
    points = match.pixels(np.array([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)]))
    if calibration:
        points = calibration.on_board(points)
    x, y = points[0].round(3 if calibration else 1).tolist()
    properties: dict[str, PropertyValue] = {"color": piece.colors} if piece.colors else {}
    properties["shape"] = match.shapes
    properties |= _orientation(points[1:] - points[0], match.template.period).properties
    for cell in CELLS.values() if calibration else ():
        if max(abs(x - cell.x), abs(y - cell.y)) <= 0.5:
            properties |= cell.properties
    return SceneObject(name, x, y, None, properties)


def _orientation(axes: FloatArray, period: int) -> Orientation:
    """Returns the turn that best takes the upright shape's x and y to these two rows."""
    (a, b), (c, d) = axes.tolist()
    side = -1 if a * d < b * c else 1
    return Orientation(round(degrees(atan2(side * b - c, side * a + d))) % period, side < 0)
