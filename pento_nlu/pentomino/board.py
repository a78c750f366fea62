"""The simulated board: a scene that commands change."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from pento_nlu.errors import InputError, suggestion
from pento_nlu.frame import ACTION, NONE, Command, Described, as_text
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.pentomino.shapes import COLORS, SHAPES, Orientation, shape_of
from pento_nlu.scene import Scene, SceneObject

_SLOTS = {ACTION, "argument", "option"}
_TURNS: dict[str, dict[str, Callable[[Orientation], Orientation]]] = {
    "rotate": {"cw": lambda lies: lies.turned(90), "ccw": lambda lies: lies.turned(-90)},
    "mirror": {"hor": Orientation.flipped, "vert": lambda lies: lies.flipped().turned(180)},
}


def simulated_robot(command: Command, scene: Scene) -> Scene:
    """Returns the scene after a command, or raises `InputError` if the board cannot carry it out.

    It stands in for any robot. Another domain's command succeeds, and only selects its object.
    """
    name, action = command.get("argument", NONE), command.get(ACTION, NONE)
    is_move = _is_pentomino_move(command)
    if not isinstance(name, str) or name not in scene.index:
        if is_move:
            raise InputError("that piece is not on the board")
        return scene  # it is about a place, or something out of sight
    others = tuple(thing for thing in scene.objects if thing.id != name)
    if action == "delete":
        return replace(scene, objects=others, selected=None)
    piece, option = scene[name], as_text(command.get("option", NONE))
    if is_move and action in _TURNS:
        piece = _turned(piece, action, option)
    elif is_move and action == "put" and not _is_foreign(option):
        piece = _moved(piece, option, others)
    return replace(scene, objects=(*others, piece), selected=name)


def _is_pentomino_move(command: Command) -> bool:
    """Tells by the slots too, since other domains also have a "put" or a "rotate"."""
    filled = {slot for slot, value in command.items() if value != NONE}
    return (
        command.get(ACTION) in ("take", "delete", "put", *_TURNS)
        and filled <= _SLOTS <= command.keys()
        and not isinstance(command["argument"], Described)
    )


def _is_foreign(place: str) -> bool:
    """Tells whether it is a cell in a grid of another domain."""
    grid, dot, _ = place.rpartition(".")
    return bool(dot) and all(cell.grid != grid for cell in CELLS.values())


def _turned(piece: SceneObject, action: str, option: str) -> SceneObject:
    if option not in _TURNS[action]:
        if shape_of(piece) is None:
            return piece  # another domain has its own words for the way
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
    """Puts upright pieces into random cells, about one in six into the lower grid."""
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
