"""The conditions that refer to other objects: relations, exclusions, "the other one"."""

from collections.abc import Callable, Mapping
from math import prod
from typing import TYPE_CHECKING

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.forms import ATTRIBUTES, RELATIONS, Condition
from pento_nlu.reference.attributes import SURE
from pento_nlu.reference.locations import COMPARISONS, REGIONS, related
from pento_nlu.reference.matches import STRETCHED, Focus, Manner, Match
from pento_nlu.scene.relations import MAX_PAIRS

if TYPE_CHECKING:
    from pento_nlu.reference.descriptions import Finder

_MAX_EXAMPLES = 100  # objects that "the same colour as" is compared with


class Narrowing:
    """Each method keeps those of some objects that meet one condition."""

    def __init__(self, finder: "Finder", focus: Focus, manner: Manner) -> None:
        self._finder, self._focus, self._manner = finder, focus, manner

    def other(self, objects: IntArray, _: Condition) -> Match:
        finder, focus = self._finder, self._focus
        meant = finder.indices(focus.ids)
        others = np.setdiff1d(objects, meant, assume_unique=True)
        if self._manner.is_typed:
            return Match(others, STRETCHED * (not focus.ids and len(objects) == 1))
        if focus.peers:
            match = finder.within(others, focus.peers, focus, as_set=True)
            if len(match.objects) or not len(meant):
                return match
        names = list(finder.domain.properties)
        for shared in (names, [finder.domain.noun]) if len(meant) == 1 and names else ():
            fits = [finder.attributes.alike(int(meant[0]), name)[others] for name in shared]
            if (alike := np.min(fits, axis=0) >= SURE).any():
                return Match(others[alike])
        return Match(others, STRETCHED * (len(finder.scene.ids) > 2))

    def selected(self, objects: IntArray, _: Condition) -> Match:
        selected = self._finder.scene.selected
        ids = (selected,) if selected else self._focus.ids
        return Match(np.intersect1d(objects, self._finder.indices(ids)))

    def listed(self, objects: IntArray, condition: Condition) -> Match:
        return Match(np.intersect1d(objects, self._finder.indices(condition.values)))

    def among(self, objects: IntArray, condition: Condition) -> Match:
        match = self._finder.find(condition.descriptions[0], self._focus, as_set=True)
        return Match(np.intersect1d(objects, match.objects), match.doubt)

    def without(self, objects: IntArray, condition: Condition) -> Match:
        """In "the bar, not the left one", it is the bars that are compared."""
        (excluded,) = condition.descriptions
        if excluded.having(RESTRICTING) and not excluded.says("other"):
            is_relation = condition.predicate == "non" and bool(excluded.having(RELATIONS))
            as_set = is_relation or (excluded.says("many") and not excluded.says("most"))
            match = self._finder.within(objects, excluded.conditions, self._focus, as_set)
            if match.doubt == STRETCHED and len(objects) == 1 and excluded.having(COMPARISONS):
                return Match(objects)
        else:
            match = self._finder.find(excluded, self._focus)
        return Match(np.setdiff1d(objects, match.objects, assume_unique=True), match.doubt)

    def either(self, objects: IntArray, condition: Condition) -> Match:
        matches = [
            self._finder.within(objects, part.conditions, self._focus, as_set=True)
            for part in condition.descriptions
        ]
        sure = [match.objects for match in matches if not match.doubt]
        return Match(np.unique(np.concatenate(sure))) if sure else matches[0]

    def related(self, objects: IntArray, condition: Condition) -> Match:
        finder = self._finder
        landmarks, doubt = finder.landmarks(condition, self._focus)
        relation = condition.values[0] if condition.values else ""
        if relation in ("in", "on") and len(held := self._held(objects, landmarks[0], condition)):
            return Match(held, doubt)
        if not all(map(len, landmarks)):
            return Match(objects[:0], doubt)
        if relation in ("same_color", "same_kind"):
            name = finder.domain.noun if relation == "same_kind" else "color"
            fits = [finder.attributes.alike(index, name) for index in landmarks[0][:_MAX_EXAMPLES]]
            alike = objects[np.max(fits, axis=0)[objects] >= SURE]
            return Match(np.setdiff1d(alike, landmarks[0]), doubt)
        pairs = len(finder.scene.ids) * prod(map(len, landmarks))
        is_anything = (
            doubt and len(landmarks[0]) == len(finder.scene.ids) > 2
        )  # "above it", unknown
        if not finder.layout.is_known or is_anything or pairs > MAX_PAIRS:
            return Match(objects, doubt or STRETCHED)
        match = related(finder.layout, objects, relation, landmarks, self._manner)
        return Match(match.objects, doubt or match.doubt)

    def _held(self, objects: IntArray, holders: IntArray, condition: Condition) -> IntArray:
        """Those with a property that names the landmark, such as `room: kitchen` or `on: t1`."""
        finder = self._finder
        nouns = condition.descriptions[0].having(frozenset({"named", "kind"}))
        names = {*finder.ids(holders), *(noun.values[0].rpartition("=")[2] for noun in nouns)}
        looks = {*finder.domain.properties, "name"}

        def is_held(index: int) -> bool:
            properties = finder.scene.objects[index].properties.items()
            values = (v for key, v in properties if key not in looks and isinstance(v, str))
            return any(value in names or value.casefold() in names for value in values)

        return np.array(list(filter(is_held, objects.tolist())), dtype=np.intp)


NARROWING: Mapping[str, Callable[[Narrowing, IntArray, Condition], Match]] = {
    "other": Narrowing.other,
    "selected": Narrowing.selected,
    "ids": Narrowing.listed,
    "among": Narrowing.among,
    "except": Narrowing.without,
    "non": Narrowing.without,
    "either": Narrowing.either,
    "relation": Narrowing.related,
    "between": Narrowing.related,
}
RESTRICTING = ATTRIBUTES | REGIONS | COMPARISONS | frozenset(NARROWING)
"""The predicates that not every object meets."""
