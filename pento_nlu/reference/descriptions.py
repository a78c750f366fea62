"""Finds the objects that a description fits. Each description is grounded by itself."""

from functools import cached_property

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.domain import Domain
from pento_nlu.forms import ATTRIBUTES, Condition, Conditions, Description
from pento_nlu.reference.attributes import POSSIBLE, SURE, Attributes, LearnedWords
from pento_nlu.reference.locations import COMPARISONS, REGIONS, compared, in_regions
from pento_nlu.reference.matches import STRETCHED, Focus, Manner, Match
from pento_nlu.reference.narrowing import NARROWING, RESTRICTING, Narrowing
from pento_nlu.scene import Scene
from pento_nlu.scene.layout import Layout

_RIVAL = 0.5  # an object that fits half as well as the best is still a candidate
_REMEMBERED = 2000
_TYPING = ATTRIBUTES | {"among", "either", "ids"}
_LOCATING = REGIONS | COMPARISONS


class Finder:
    """One scene's."""

    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self.domain, self.scene = domain, scene
        self.attributes = Attributes(domain, scene, learned)
        self._everything = np.arange(len(scene.objects))
        self._found: dict[tuple[Description, Focus, bool], Match] = {}

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.scene, self.domain.grids)

    def find(self, description: Description, focus: Focus, as_set: bool = False) -> Match:
        """`as_set` is for questions, which ask about every object that fits."""
        key = description, focus, as_set
        if (match := self._found.get(key)) is None:
            if len(self._found) > _REMEMBERED:
                self._found.clear()
            match = self._found[key] = self._find(description, focus, as_set)
        return match

    def within(
        self, objects: IntArray, conditions: Conditions, focus: Focus, as_set: bool
    ) -> Match:
        """Those of `objects` that meet the conditions. Superlatives come last."""
        said = {condition.predicate for condition in conditions}
        is_typed = not said.isdisjoint(_TYPING) or len(objects) < len(self._everything)
        manner = Manner(as_set, is_typed, "directly" in said)
        fit, doubt = self.attributes.joint_fit(conditions)
        is_located = not said.isdisjoint(_LOCATING)
        if is_located and not self.layout.is_known:
            is_located, doubt = False, doubt or STRETCHED
        if fit is not None:
            objects = objects[fit[objects] >= POSSIBLE]
        if is_located:
            objects = in_regions(self.layout, objects, conditions)
        for condition in sorted((c for c in conditions if c[0] in NARROWING), key=_is_superlative):
            narrow = NARROWING[condition.predicate]
            objects, own_doubt = narrow(Narrowing(self, focus, manner), objects, condition)
            doubt = doubt or own_doubt
        if fit is not None and len(objects) > 1:
            objects = objects[fit[objects] > _RIVAL * fit[objects].max()]
        if is_located:
            objects, own_doubt = compared(self.layout, objects, conditions, manner)
            doubt = doubt or own_doubt
        if fit is not None and len(objects) and fit[objects].min() < SURE:
            doubt = doubt or STRETCHED
        return Match(objects, doubt)

    def landmarks(self, relation: Condition, focus: Focus) -> tuple[list[IntArray], str]:
        """The objects that each of a relation's descriptions fits, and any doubt about them."""
        matches = [self.find(landmark, focus) for landmark in relation.descriptions]
        doubt = next((match.doubt for match in matches if match.doubt), "")
        return [match.objects for match in matches], doubt

    def indices(self, ids: tuple[str, ...]) -> IntArray:
        index = self.scene.index
        return np.array(sorted(index[name] for name in ids if name in index), dtype=np.intp)

    def ids(self, objects: IntArray) -> tuple[str, ...]:
        names = self.scene.ids
        return tuple([names[index] for index in objects.tolist()])

    def _find(self, description: Description, focus: Focus, as_set: bool) -> Match:
        determiner, conditions, hints = description
        as_set = as_set or is_plural(description)
        is_bare = not description.having(RESTRICTING)
        if hints and not is_bare:
            match = self.within(self._everything, hints + conditions, focus, as_set)
            if len(match.objects) and not match.doubt and self.ids(match.objects) != focus.ids:
                return match
        is_anaphor = determiner == "it" or (
            is_bare and determiner in ("the", "that") and not as_set
        )
        if is_anaphor and len(meant := self.indices(focus.ids)):
            return self.within(meant, conditions, focus, as_set)
        match = self.within(self._everything, conditions, focus, as_set)
        if is_anaphor:
            return Match(match.objects, STRETCHED)
        if determiner == "that" and not as_set and len(match.objects) > 1:
            pointed = np.intersect1d(match.objects, self.indices(focus.ids))
            return Match(pointed, match.doubt) if len(pointed) else match
        return match


def restricted(description: Description, ids: tuple[str, ...]) -> Description:
    """The description as it applies among these objects alone."""
    determiner, conditions, _ = description
    determiner = "the" if determiner in ("it", "that", "bare") else determiner
    return Description(determiner, (Condition("ids", ids), *conditions))


def is_plural(description: Description) -> bool:
    return description.determiner == "every" or any(
        c.predicate == "many" or (c.predicate == "count" and c.values != ("1",))
        for c in description.conditions
    )


def _is_superlative(condition: Condition) -> bool:
    is_extreme = condition.values[:1] in (("nearest",), ("farthest",))
    return is_extreme or condition.predicate in ("except", "non")
