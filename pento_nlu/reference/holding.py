"""What is in, on or from something else: by its properties, or by the places around it."""

from functools import cached_property

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.domain import Domain
from pento_nlu.forms import Description
from pento_nlu.reference.names import Names
from pento_nlu.reference.spelling import words_of
from pento_nlu.scene import Scene
from pento_nlu.scene.relations import Grade
from pento_nlu.scene.whereabouts import Whereabouts

_NOUNS = frozenset({"named", "kind", "place"})


class Holding:
    """Judges where objects are. Any property but looks may say so: `room: kitchen`, `on: t1`."""

    def __init__(self, domain: Domain, scene: Scene, names: Names) -> None:
        self._domain, self._scene, self._names = domain, scene, names
        self.whereabouts = Whereabouts(scene)

    def reported(self, objects: IntArray, holders: IntArray, landmark: Description) -> IntArray:
        """Keeps the objects with a property whose value is a holder's id or the landmark's noun."""
        ids = [self._scene.ids[holder] for holder in holders.tolist()]
        held = [n for name in ids for n in self._said_to_be_at(name)]
        # With "the left tray", it is not enough to be on some tray.
        if not len(holders) or landmark.having(_NOUNS) == landmark.conditions:
            nouns = (noun.values[0].rpartition("=")[2] for noun in landmark.having(_NOUNS))
            held += [n for noun in nouns for n in self._said_to_be_at(noun)]
        return np.intersect1d(objects, np.array(held, dtype=np.intp))

    def grades(self, objects: IntArray, place: str, is_surface: bool = False) -> IntArray:
        """How clearly each object is at a place. `LOOSE` if nothing tells."""
        scene, whereabouts = self._scene, self.whereabouts
        found = whereabouts.grades(scene.positions[objects, :2], place, is_surface)
        for at, index in enumerate(objects.tolist()):
            name = scene.ids[index]
            if name in whereabouts.places:
                found[at] = Grade.DIRECT if place in whereabouts.around(name)[1:] else Grade.NOT
            elif (grade := whereabouts.reported_grade(self._places[index], place)) is not None:
                found[at] = grade
        return found

    def has_seen(self, place: str) -> bool:
        """Whether the robot is at the place, or knows of something that is."""
        if place not in self.whereabouts.places or self.whereabouts.has_robot(place):
            return True
        things = [
            n for n, name in enumerate(self._scene.ids) if name not in self.whereabouts.places
        ]
        return bool((self.grades(np.array(things, dtype=np.intp), place) <= Grade.CLEAR).any())

    @cached_property
    def _places(self) -> list[list[str]]:
        """For each object, the places that its properties name."""
        places: list[list[str]] = [[] for _ in self._scene.objects]
        for place in self.whereabouts.places:
            for index in self._said_to_be_at(place):
                places[index].append(place)
        return places

    def _said_to_be_at(self, name: str) -> list[int]:
        return [
            index
            for index, key, probability in self._names.holders(words_of(name))
            if probability > 0.5 and not (self._names.is_naming(key) or self._is_looks(key))
        ]

    def _is_looks(self, name: str) -> bool:
        """Whether the domain lists this property, and not with its places for values."""
        values = self._domain.properties.get(name)
        return values is not None and self.whereabouts.places.keys().isdisjoint(values)
