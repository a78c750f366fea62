"""The simulated board: a scene that commands change."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from pento_nlu.errors import InputError, suggestion
from pento_nlu.frame import ACTION, NONE, Command, Described, as_text
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.pentomino.shapes import COLORS, SHAPES, Orientation
from pento_nlu.scene import Scene, SceneObject

_TURNS: dict[str, dict[str, Callable[[Orientation], Orientation]]] = {
    "rotate": {"cw": lambda lies: lies.turned(90), "ccw": lambda lies: lies.turned(-90)},
    "mirror": {"hor": Orientation.flipped, "vert": lambda lies: lies.flipped().turned(180)},
}


class Board:
    """Holds any scene. An action that is not Pentomino's only selects its object."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def carry_out(self, command: Command) -> None:
        """Change the scene, or leave it as it is and raise `InputError` with the reason."""
        name, action = as_text(command.get("argument", NONE)), command.get(ACTION, NONE)
        is_pentominos = "argument" in command and action in ("take", "delete", "put", *_TURNS)
        is_described = isinstance(command.get("argument"), Described)
        if is_described or (name not in self.scene.index and not is_pentominos):
            return  # it is about something out of sight
        if name not in self.scene.index:
            raise InputError("that piece is not on the board")
        others = tuple(thing for thing in self.scene.objects if thing.id != name)
        if action == "delete":
            self.scene = replace(self.scene, objects=others, selected=None)
            return
        piece, option = self.scene[name], as_text(command.get("option", NONE))
        if action in _TURNS:
            piece = _turned(piece, action, option)
        elif action == "put" and command.get("landmark", NONE) == NONE and not _is_foreign(option):
            piece = _moved(piece, option, others)
        self.scene = replace(self.scene, objects=(*others, piece), selected=name)


def simulated_robot(command: Command, scene: Scene) -> Scene:
    """A robot for a `Session`, which gives the scene after the command."""
    board = Board(scene)
    board.carry_out(command)
    return board.scene


def _is_foreign(place: str) -> bool:
    """Whether it is a cell in a grid of another domain."""
    grid, dot, _ = place.rpartition(".")
    return bool(dot) and all(cell.grid != grid for cell in CELLS.values())


def _turned(piece: SceneObject, action: str, option: str) -> SceneObject:
    if option not in _TURNS[action]:
        raise InputError(f"cannot {action} {option!r}{suggestion(option, _TURNS[action])}")
    orientation = _TURNS[action][option](Orientation.of(piece))
    return replace(piece, properties={**piece.properties, **orientation.properties})


def _moved(piece: SceneObject, place: str, others: tuple[SceneObject, ...]) -> SceneObject:
    if place not in CELLS:
        raise InputError(f"the board has no cell {place!r}")
    cell = CELLS[place]
    if any(map(cell.holds, others)):
        raise InputError("that cell is occupied")
    piece = replace(piece, properties={**piece.properties, **cell.properties})
    return piece if piece.x is None else replace(piece, x=cell.x, y=cell.y)


def random_scene(seed: int, pieces: int = 9) -> Scene:
    """Upright pieces in random cells. About one in six is below, more once the top is full."""
    if not 0 <= pieces <= len(CELLS):
        raise InputError(f"the board holds 0 to {len(CELLS)} pieces, not {pieces}")
    random = Random(seed)
    top = [cell for cell in CELLS.values() if cell.grid == "top"]
    bottom = [cell for cell in CELLS.values() if cell.grid != "top"]
    below = max(pieces // 6, pieces - len(top))
    places = random.sample(top, pieces - below) + random.sample(bottom, below)
    objects = []
    for number, cell in enumerate(places, 1):
        looks = {"color": random.choice(list(COLORS)), "shape": random.choice(list(SHAPES))}
        objects.append(SceneObject(f"p{number}", cell.x, cell.y, None, looks | cell.properties))
    return Scene(tuple(objects), WIDTH, HEIGHT)
