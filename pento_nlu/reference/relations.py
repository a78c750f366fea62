"""Narrows down objects by how they lie to landmarks that have been found already."""

from functools import cached_property
from math import prod

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.domain import Domain
from pento_nlu.forms import LOOSE, Condition
from pento_nlu.reference.attributes import SURE, Attributes
from pento_nlu.reference.holding import Holding
from pento_nlu.reference.locations import best_graded, related
from pento_nlu.reference.matches import Manner, Match
from pento_nlu.scene import Scene
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.relations import HOLDING, MAX_PAIRS, Grade

_MAX_EXAMPLES = 100  # objects that "the same colour as" is compared with


class Relations:
    """Judges the conditions `relation`, `between` and `offset` in one scene."""

    def __init__(self, domain: Domain, scene: Scene, attributes: Attributes) -> None:
        self._domain, self._scene, self._attributes = domain, scene, attributes

    @cached_property
    def layout(self) -> Layout:
        return Layout(self._scene, self._domain.grids)

    @cached_property
    def holding(self) -> Holding:
        return Holding(self._domain, self._scene, self._attributes.names)

    def narrow(
        self, objects: IntArray, condition: Condition, landmarks: list[IntArray], manner: Manner
    ) -> Match:
        """Keeps the objects that meet the condition, given what its descriptions fit."""
        relation = condition.values[-1] if condition.values else ""
        if (match := self._held(objects, relation, condition, landmarks[0], manner)) is not None:
            return match
        if not all(map(len, landmarks)):
            return Match(objects[:0])
        if relation in ("same_color", "same_kind"):
            name = self._domain.noun if relation == "same_kind" else "color"
            fits = [self._attributes.alike(index, name) for index in landmarks[0][:_MAX_EXAMPLES]]
            alike = objects[np.max(fits, axis=0)[objects] >= SURE]
            return Match(np.setdiff1d(alike, landmarks[0]))
        pairs = len(self._scene.ids) * prod(map(len, landmarks))
        if pairs > MAX_PAIRS or not self.layout.locates(objects, *landmarks):
            return Match(objects, LOOSE)
        return related(self.layout, objects, condition, landmarks, manner)

    def _held(
        self,
        objects: IntArray,
        relation: str,
        condition: Condition,
        holders: IntArray,
        manner: Manner,
    ) -> Match | None:
        """Judges a relation by properties and places, or returns None to leave it to geometry."""
        if relation not in HOLDING and not (relation == "next_to" and self._scene.places):
            return None
        holding = self.holding
        names = [self._scene.ids[index] for index in holders.tolist()]
        places = [name for name in names if name in holding.whereabouts.places]
        if places and len(places) == len(names):
            grades = [holding.grades(objects, place, relation == "on") for place in places]
            found = np.min(grades, axis=0)
            if relation in HOLDING or (found <= Grade.CLEAR).any():  # "at the pharmacy"
                return best_graded(objects, found, manner)
        if relation not in HOLDING:
            return None
        held = holding.reported(objects, holders, condition.descriptions[0])
        return Match(held) if len(held) else None
