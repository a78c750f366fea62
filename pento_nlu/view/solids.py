"""The view as solids and text in the scene's own coordinates: right, toward the speaker, up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, cos, radians, sin, sqrt
from textwrap import wrap
from typing import Literal

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.messages.geometry import Vector
from pento_nlu.pentomino.shapes import SHAPES, Orientation, color_of, shape_of
from pento_nlu.perception.tracking import REMEMBERED
from pento_nlu.printing import printable
from pento_nlu.scene import Pose, SceneObject
from pento_nlu.view.state import View

Color = tuple[float, float, float, float]
Form = Literal["cubes", "disc", "ball", "lines", "arrow", "text"]

_WHITE, _GRAY = (1.0, 1.0, 1.0, 1.0), (0.62, 0.64, 0.7, 1.0)
_ACCENT = (0.25, 0.9, 0.85, 1.0)
_SQUARE = 0.13  # the side of a piece's square, in units of the room that an object has
_NAMED = 100  # in a larger scene only the probable objects get a name


@dataclass(frozen=True, slots=True)
class Solid:
    """One marker for rviz. `key` names it within its `group` for as long as it is shown.

    `size` is the width of a cube, disc, ball, line or shaft, or the height of a letter.
    """

    group: str
    key: str
    form: Form
    points: Sequence[Vector]
    size: float
    color: Color
    text: str = ""
    degrees: float = 0.0


class Stage:
    """Lays out one scene for rviz. Objects without a position are lined up in front."""

    def __init__(self, view: View) -> None:
        self._view = view
        grids = view.domain.grids.values() if view.has_grids else ()
        self._cells = [(cell, grid.cell) for grid in grids for cell in grid.cells]
        positions = view.scene.positions.copy()
        unplaced = np.isnan(positions[:, 0])
        cells = np.array([_place(cell) for cell, _ in self._cells]).reshape(-1, 3)
        known = np.vstack([positions[~unplaced], cells])
        self._room = min((side for _, side in self._cells), default=0) or _spacing(known)
        left, front = (known[:, 0].min(), known[:, 1].max()) if len(known) else (0.5, -1.0)
        row, column = np.divmod(np.arange(unplaced.sum()), ceil(sqrt(unplaced.sum())) or 1)
        positions[unplaced, 0] = left + column * self._room
        positions[unplaced, 1] = front + (row + 1.5) * self._room
        everything = np.vstack([positions, cells]) if len(known) + len(row) else np.zeros((1, 3))
        self._low, self._high = everything.min(axis=0), everything.max(axis=0)
        # Places and the robot are seen from as far as the whole map, however close things lie.
        self._wide = max(self._room, float((self._high - self._low).max()) / 6)
        places = zip(view.scene.ids, positions.tolist(), strict=True)
        self._places: dict[str, Vector] = {key: (x, y, z) for key, (x, y, z) in places}

    def scenery(self) -> Iterator[Solid]:
        """Yields the solids that change only with the scene."""
        for cell, side in self._cells:
            x, y, _ = _place(cell)
            yield Solid("grids", cell.id, "lines", _outline(x, y, 0, side), side * 0.015, _GRAY)
        for thing in self._view.scene.objects:
            yield self._site(thing) if thing.is_place else self._body(thing)
        if robot := self._view.scene.robot:
            yield from self._robot(robot)
        if selected := self._view.scene.selected:
            ring = _outline(*self._places[selected], self._room * 0.92)
            yield Solid("selected", "", "lines", ring, self._room * 0.035, _WHITE)

    def beliefs(self) -> Iterator[Solid]:
        """Yields the solids that change with every word."""
        view = self._view
        chances = view.chances
        for key, (x, y, z) in self._places.items():
            chance = chances.get(key, 0.0)
            room = self._wide if view.scene[key].is_place else self._room
            if chance >= 0.005:  # the disc's area is the probability
                tint = (*_ACCENT[:3], 0.8 if key in view.prepared else 0.35)
                yield Solid("probabilities", key, "disc", [(x, y, z)], room * sqrt(chance), tint)
            name = "" if shape_of(view.scene[key]) else view.name(key)
            figure = f"{chance:.0%}" if chances else ""
            if (name or figure) and (chance >= 0.005 or len(self._places) <= _NAMED):
                lines = wrap(f"{name} {figure}".strip(), 10)
                spot = x, y + (0.33 + 0.08 * len(lines)) * room, z + 0.05 * room
                color = _WHITE if chance >= 0.005 or not chances else _GRAY
                yield Solid("labels", key, "text", [spot], room * 0.16, color, "\n".join(lines))
        yield from self._destination()
        yield from self._captions()

    def _site(self, place: SceneObject) -> Solid:
        ring = _outline(*self._places[place.id], self._wide * 0.4)
        return Solid("places", place.id, "lines", ring, self._wide * 0.015, _GRAY)

    def _robot(self, robot: Pose) -> Iterator[Solid]:
        size, turn = self._wide * 0.25, radians(robot.heading)
        here = robot.x, robot.y, size * 0.1
        ahead = robot.x - size * 1.3 * sin(turn), robot.y - size * 1.3 * cos(turn), here[2]
        yield Solid("robot", "body", "disc", [here], size, _WHITE)
        yield Solid("robot", "heading", "arrow", [here, ahead], size * 0.12, _WHITE)

    def _body(self, thing: SceneObject) -> Solid:
        red, green, blue = (part / 255 for part in color_of(thing))
        alpha = 0.35 if thing.likeliest(REMEMBERED) == "true" else 1.0
        color, (x, y, z) = (red, green, blue, alpha), self._places[thing.id]
        if (shape := shape_of(thing)) is None:
            size = self._room * 0.45
            return Solid("objects", thing.id, "ball", [(x, y, z + size / 2)], size, color)
        side, lies = self._room * _SQUARE, Orientation.of(thing)
        squares = np.array(SHAPES[shape], dtype=np.float64)
        squares -= (squares.min(axis=0) + squares.max(axis=0)) / 2
        offsets = (squares @ lies.matrix.T * side).tolist()
        centres = [(x + right, y + toward, z + side / 2) for right, toward in offsets]
        return Solid("objects", thing.id, "cubes", centres, side, color, degrees=lies.degrees)

    def _destination(self) -> Iterator[Solid]:
        thing, goal = self._view.route
        if goal is None:
            return
        x, y, z = self._places.get(goal.id) or _place(goal)
        ring = _outline(x, y, z + 0.01 * self._room, self._room * 0.84)
        yield Solid("destination", "place", "lines", ring, self._room * 0.05, _ACCENT)
        if thing and (start := self._places[thing.id])[:2] != (x, y):
            lift = 0.25 * self._room
            ends = [(start[0], start[1], start[2] + lift), (x, y, z + lift)]
            yield Solid("destination", "way", "arrow", ends, self._room * 0.06, _ACCENT)

    def _captions(self) -> Iterator[Solid]:
        view, (left, back, floor), (right, front, _) = self._view, self._low, self._high
        size = max(right - left + self._room, front - back + self._room, 5 * self._room) / 24
        middle, margin = (left + right) / 2, self._room * 0.6
        words = _wrapped(" ".join(view.words) + ("" if view.closed else " ..."))
        slots = "\n".join(view.frame_texts())
        for group, text, x, y, scale, color in (
            ("words", words, middle, back - margin - 2 * size, 1.3, _WHITE),
            ("frame", slots, right + margin + 5.5 * size, (back + front) / 2, 0.9, _ACCENT),
            ("reply", _wrapped(view.said), middle, front + margin + 2 * size, 1.0, _ACCENT),
        ):
            if text:
                yield Solid(group, "", "text", [(x, y, floor)], size * scale, color, text)


def _place(cell: SceneObject) -> Vector:
    return cell.x or 0.0, cell.y or 0.0, 0.0


def _spacing(positions: FloatArray) -> float:
    """Returns a distance that most objects keep from their nearest neighbours."""
    sample = positions[:: len(positions) // 100 + 1]
    distances = np.linalg.norm(sample[:, None] - positions[None], axis=2)
    nearest = np.where(distances > 0, distances, np.inf).min(axis=1, initial=np.inf)
    nearest = nearest[np.isfinite(nearest)]
    return float(np.percentile(nearest, 25)) if len(nearest) else 1.0


def _outline(x: float, y: float, z: float, side: float) -> list[Vector]:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
    return [(x + right * side / 2, y + toward * side / 2, z) for right, toward in corners]


def _wrapped(text: str) -> str:
    return "\n".join(wrap(printable(text), 48)[-2:])
