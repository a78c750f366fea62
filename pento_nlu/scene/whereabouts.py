"""Puts a domain's places into a scene, and tells which place an object or the robot is at."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.scene.objects import Scene, SceneObject
from pento_nlu.scene.places import Place
from pento_nlu.scene.relations import Grade

# A place is only a point on the map. This many metres around it surely belong to it.
_FURNITURE_REACH = 1.5
_ROOM_REACH = 5.0


def with_places(scene: Scene, places: Mapping[str, Place]) -> Scene:
    """Adds an object for each place that the scene lacks, and keeps the places that it has."""
    places = {**{place.id: place for place in scene.places}, **places}
    if scene.places == tuple(places.values()):
        return scene
    objects = {thing.id: thing for thing in scene.objects if not thing.is_place}
    for place in places.values():
        if place.id not in objects:
            pose = scene.anchor.to_scene(place.pose) if place.pose and scene.anchor else None
            x, y = pose[:2] if pose else (None, None)
            name = {"name": place.id.replace("_", " ")}
            objects[place.id] = SceneObject(place.id, x, y, None, name, is_place=True)
    return replace(scene, objects=tuple(objects.values()), places=tuple(places.values()))


class Whereabouts:
    """Tells where things are: at the nearest place, and in every place that this is in."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.places = {place.id: place for place in scene.places}
        self._located = [name for name in self.places if scene[name].x is not None]
        self._points = scene.positions[[scene.index[name] for name in self._located], :2]

    def around(self, name: str | None) -> list[str]:
        """Returns the place itself and those that it is in, from the inside out."""
        chain: list[str] = []
        while name is not None and name in self.places and name not in chain:
            chain.append(name)
            name = self.places[name].within
        return chain

    def is_furniture(self, name: str) -> bool:
        """Tells whether the place is in another, and has none in it."""
        is_inside = self.places[name].within is not None
        return is_inside and all(place.within != name for place in self.places.values())

    def grades(self, points: FloatArray, name: str, is_surface: bool = False) -> IntArray:
        """Grades how clearly each point is at the place, as `LOOSE` if that cannot be told."""
        inside = np.array([name in self.around(other) for other in self._located], dtype=bool)
        if not inside.any():
            return np.full(len(points), int(Grade.LOOSE))
        gaps = np.linalg.norm(points[:, None] - self._points, axis=2)
        own, other = (gaps[:, part].min(axis=1, initial=np.inf) for part in (inside, ~inside))
        reach = _FURNITURE_REACH if is_surface or self.is_furniture(name) else _ROOM_REACH
        found = np.where(own <= reach, int(Grade.DIRECT), int(Grade.LOOSE))
        found[(own > other) | (own > 2 * reach)] = Grade.NOT  # never for an unknown position
        return found

    def reported_grade(self, reported: Iterable[str], name: str) -> Grade | None:
        """Grades something that is said to be at these places, if that settles it."""
        chains = [self.around(place) for place in reported]
        if any(name in chain for chain in chains):
            return Grade.DIRECT
        # What is said to be in the kitchen may still be on the kitchen's table.
        return Grade.NOT if any(chain[0] not in self.around(name) for chain in chains) else None

    def has_robot(self, name: str) -> bool:
        """Tells whether the robot is known to be at the place."""
        robot = self._scene.robot
        return bool(robot and self.grades(np.array([robot[:2]]), name)[0] == Grade.DIRECT)
