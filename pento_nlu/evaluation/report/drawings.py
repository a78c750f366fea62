"""Any scene, laid out for the page in units of the usual gap between two objects."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.files import Json
from pento_nlu.pentomino.grids import CELLS
from pento_nlu.pentomino.shapes import COLORS, cells_of, shape_of
from pento_nlu.scene import PropertyValue, Scene, SceneObject

_NAMING = ("name", "kind", "type", "class", "shape", "names")
_FEWEST_STOREYS = 3  # so that low stacks are drawn to one scale
_TRAY_GAP = 1.35  # between objects that have no position, with room for their names


def drawing(scene: Scene) -> Json:
    on_board = bool(scene.objects) and all(map(_in_a_cell, scene.objects))
    cells = [[name, cell.x, cell.y] for name, cell in CELLS.items()] if on_board else []
    places = scene.positions[:, :2] if on_board else _places(scene)
    objects = list(map(_object, scene.objects, _boxes(places)))
    labels = Counter(thing["label"] for thing in objects)
    for thing in objects:
        if labels[thing["label"]] > 1:
            thing["label"] = f"{thing['label']} {thing['id']}".strip()
    return {"selected": scene.selected, "cells": cells, "objects": objects}


def _in_a_cell(thing: SceneObject) -> bool:
    return any((c.x, c.y) == (thing.x, thing.y) and c.holds(thing) for c in CELLS.values())


def _places(scene: Scene) -> FloatArray:
    """Returns positions as the speaker sees them. Objects without one lie in rows underneath."""
    placed = ~np.isnan(scene.positions[:, 0])
    places = np.zeros((len(placed), 2))
    top = 0.0
    if placed.any():
        ground = scene.positions[placed, :2]
        places[placed] = (ground - ground.min(axis=0)) / _usual_gap(ground)
        top = places[:, 1].max() + _TRAY_GAP
    loose = np.arange(np.count_nonzero(~placed))
    rows, columns = np.divmod(loose, max(1, math.ceil(len(loose) ** 0.5)))
    places[~placed] = np.column_stack([columns * _TRAY_GAP, top + rows * _TRAY_GAP])
    return places


def _usual_gap(points: FloatArray) -> float:
    """Returns the median distance to the nearest neighbour, but at least a visible one."""
    points = np.unique(points, axis=0)
    if len(points) < 2:
        return 1.0
    sample = points[:: len(points) // 200 + 1]
    distances = np.abs(sample[:, None] - points).max(axis=2)
    nearest = np.partition(distances, 1, axis=1)[:, 1]
    return float(max(np.median(nearest), np.ptp(points, axis=0).max() / (4 * len(points) ** 0.5)))


def _boxes(places: FloatArray) -> FloatArray:
    """Returns each object's x, y and height. A stack is seen from the side, in one square."""
    stacks = defaultdict(list)
    for number, place in enumerate(places.tolist()):
        stacks[tuple(place)].append(number)  # a scene lists a stack from the bottom up
    boxes = np.column_stack([places, np.ones(len(places))])
    if len(stacks) < len(places):
        for stack in stacks.values():
            height = 0.9 / max(len(stack), _FEWEST_STOREYS)
            boxes[stack, 1] += 0.45 - (np.arange(len(stack)) + 0.5) * height
            boxes[stack, 2] = height
    return boxes


def _object(thing: SceneObject, box: FloatArray) -> Json:
    color = _foremost(thing, "color").lower()
    noun = next(filter(None, (_foremost(thing, name) for name in _NAMING)), "")
    return {
        "id": thing.id,
        "at": box.round(3).tolist(),
        "noun": noun,
        "label": f"{color} {noun}".strip(),
        "color": "#{:02x}{:02x}{:02x}".format(*COLORS[color]) if color in COLORS else color,
        "squares": cells_of(thing) if shape_of(thing) else None,
        "details": ", ".join(f"{name} {_text(value)}" for name, value in thing.properties.items()),
    }


def _foremost(thing: SceneObject, name: str) -> str:
    """Returns a property's likeliest value, and of several the one that the scene lists first."""
    distribution = thing.distribution(name)
    return max(distribution, key=distribution.__getitem__, default="")


def _text(value: PropertyValue) -> str:
    if isinstance(value, Mapping):
        return "/".join(f"{name} {p:.0%}" for name, p in value.items() if p >= 0.1)
    if isinstance(value, tuple):
        return "/".join(value)
    return value if isinstance(value, str) else f"{value:g}"
