"""Finds the objects that a description fits. Each description is grounded by itself."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.domain import Domain
from pento_nlu.grounding.symbolic.attributes import Attributes, LearnedWords
from pento_nlu.grounding.symbolic.locations import (
    COMPARISONS,
    REGIONS,
    STRETCHED,
    Match,
    compared,
    in_regions,
)
from pento_nlu.scene import Scene
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.relations import MAX_PAIRS, Grade, grades, grades_between
from pento_nlu.semantics.forms import ATTRIBUTES, RELATIONS, Condition, Conditions, Description

_POSSIBLE = 0.2
_SURE = 0.6
_RIVAL = 0.5  # an object that fits half as well as the best is still a candidate
_SPATIAL = REGIONS | COMPARISONS | RELATIONS
_RESTRICTING = (
    ATTRIBUTES | _SPATIAL | {"other", "selected", "among", "except", "non", "either", "ids"}
)


class Focus(NamedTuple):
    """What "it" and "the other one" are about."""

    ids: tuple[str, ...] = ()
    peers: Conditions = ()
    """What the last description said that its object was like."""
    is_group: bool = False
    """Whether all of `ids` were meant, and not one of them."""


class Finder:
    """One scene's."""

    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self.scene = scene
        self.attributes = Attributes(domain, scene, learned)
        self._domain = domain
        self._everything = np.arange(len(scene.objects))
        self._found: dict[tuple[Description, Focus, bool], Match] = {}

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.scene, self._domain.grids)

    def find(self, description: Description, focus: Focus, as_set: bool = False) -> Match:
        """`as_set` is for questions, which ask about every object that fits."""
        key = description, focus, as_set
        if (match := self._found.get(key)) is None:
            if len(self._found) > 2000:
                self._found.clear()
            match = self._found[key] = self._find(description, focus, as_set)
        return match

    def indices(self, ids: tuple[str, ...]) -> IntArray:
        index = self.scene.index
        return np.array(sorted(index[name] for name in ids if name in index), dtype=np.intp)

    def _find(self, description: Description, focus: Focus, as_set: bool) -> Match:
        determiner, conditions, hints = description
        as_set = as_set or is_plural(description)
        if hints and not _RESTRICTING.isdisjoint(condition.predicate for condition in conditions):
            match = self.within(self._everything, hints + conditions, focus, as_set)
            if len(match.objects) and not match.doubt and self._ids(match.objects) != focus.ids:
                return match
        is_bare = _RESTRICTING.isdisjoint(condition.predicate for condition in conditions)
        if determiner == "it" or (is_bare and determiner in ("the", "that") and not as_set):
            meant = self.indices(focus.ids)
            if not len(meant):
                return Match(self.within(self._everything, conditions, focus, as_set)[0], STRETCHED)
            return self.within(meant, conditions, focus, as_set)
        match = self.within(self._everything, conditions, focus, as_set)
        if determiner == "that" and not as_set and len(match.objects) > 1:
            pointed = np.intersect1d(match.objects, self.indices(focus.ids))
            return Match(pointed, match.doubt) if len(pointed) else match
        return match

    def within(
        self, objects: IntArray, conditions: Conditions, focus: Focus, as_set: bool
    ) -> Match:
        """Those of `objects` that meet the conditions."""
        predicates = {condition.predicate for condition in conditions}
        is_typed = not predicates.isdisjoint(_TYPING) or len(objects) < len(self._everything)
        fit, doubt = self._fit(conditions)
        if fit is not None:
            objects = objects[fit[objects] >= _POSSIBLE]
        if not predicates.isdisjoint(_SPATIAL) and not self.layout.is_known:
            conditions = tuple(c for c in conditions if c.predicate not in REGIONS | COMPARISONS)
            doubt = doubt or STRETCHED * (not predicates.isdisjoint(REGIONS | COMPARISONS))
        elif not predicates.isdisjoint(REGIONS):
            objects = in_regions(self.layout, objects, conditions)
        for condition in sorted(conditions, key=_is_superlative):
            if condition.predicate in _NARROWING and len(objects):
                options = _Options(focus, as_set, is_typed, "directly" in predicates)
                objects, own_doubt = _NARROWING[condition.predicate](
                    self, objects, condition, options
                )
                doubt = doubt or own_doubt
        if fit is not None and len(objects) > 1:
            objects = objects[fit[objects] > _RIVAL * fit[objects].max()]
        if not predicates.isdisjoint(_COMPARING) and self.layout.is_known:
            objects, own_doubt = compared(self.layout, objects, conditions, as_set, is_typed)
            doubt = doubt or own_doubt
        if fit is not None and len(objects) and fit[objects].min() < _SURE:
            doubt = doubt or STRETCHED
        return Match(objects, doubt)

    def _fit(self, conditions: Conditions) -> tuple[FloatArray | None, str]:
        """How well each object fits the attributes, and a word among them that means nothing."""
        fit, unknown = None, ""
        for condition in conditions:
            if condition.predicate in ATTRIBUTES:
                own = self.attributes.fit(condition)
                if own is not None:
                    fit = own if fit is None else np.minimum(fit, own)
                elif condition.predicate == "named" or not unknown:
                    unknown = condition.values[0]
            elif condition.predicate == "quality":
                own = self.attributes.fit(Condition("called", condition.values))
                if own is not None:
                    fit = own if fit is None else np.minimum(fit, own)
        # "The wobbly red cross": two properties that fit leave no room for an adjective to matter.
        known = sum(condition.predicate in ("has", "kind") for condition in conditions)
        is_flourish = known > 1 and conditions[0] == Condition("called", (unknown,))
        return fit, "" if is_flourish else unknown

    def _ids(self, objects: IntArray) -> tuple[str, ...]:
        return tuple(self.scene.ids[index] for index in objects.tolist())

    def _other(self, objects: IntArray, _: Condition, options: "_Options") -> Match:
        meant = self.indices(options.focus.ids)
        others = np.setdiff1d(objects, meant, assume_unique=True)
        if options.is_typed:
            return Match(others, STRETCHED * (not options.focus.ids and len(objects) == 1))
        if options.focus.peers:
            match = self.within(others, options.focus.peers, options.focus, as_set=True)
            if len(match.objects) or not len(meant):
                return match
        names = list(self._domain.properties)
        for shared in (names, names[-1:]) if len(meant) == 1 else ():
            fits = [self.attributes.alike(int(meant[0]), name)[others] for name in shared]
            if fits and (alike := np.min(fits, axis=0) >= _SURE).any():
                return Match(others[alike])
        return Match(others, STRETCHED * (len(self._everything) > 2))

    def _selected(self, objects: IntArray, _: Condition, options: "_Options") -> Match:
        selected = (self.scene.selected,) if self.scene.selected else options.focus.ids
        return Match(np.intersect1d(objects, self.indices(selected)))

    def _listed(self, objects: IntArray, condition: Condition, _: "_Options") -> Match:
        return Match(np.intersect1d(objects, self.indices(condition.values)))

    def _among(self, objects: IntArray, condition: Condition, options: "_Options") -> Match:
        match = self.find(condition.descriptions[0], options.focus, as_set=True)
        return Match(np.intersect1d(objects, match.objects), match.doubt)

    def _except(self, objects: IntArray, condition: Condition, options: "_Options") -> Match:
        """ "The bar, not the left one" compares the bars."""
        (excluded,) = condition.descriptions
        if excluded.having(_RESTRICTING) and not excluded.says("other"):
            as_set = condition.predicate == "non" and bool(excluded.having(RELATIONS))
            match = self.within(objects, excluded.conditions, options.focus, as_set)
            if match.doubt == STRETCHED and len(objects) == 1 and excluded.having(COMPARISONS):
                return Match(objects)
        else:
            match = self.find(excluded, options.focus)
        return Match(np.setdiff1d(objects, match.objects, assume_unique=True), match.doubt)

    def _either(self, objects: IntArray, condition: Condition, options: "_Options") -> Match:
        first, second = (
            self.within(objects, part.conditions, options.focus, as_set=True)
            for part in condition.descriptions
        )
        sure = [match.objects for match in (first, second) if not match.doubt]
        return Match(np.unique(np.concatenate(sure))) if sure else first

    def _related(self, objects: IntArray, condition: Condition, options: "_Options") -> Match:
        matches = [self.find(landmark, options.focus) for landmark in condition.descriptions]
        doubt = next((match.doubt for match in matches if match.doubt), "")
        landmarks = [match.objects for match in matches]
        if not all(map(len, landmarks)):
            return Match(objects[:0], doubt)
        relation = condition.values[0] if condition.values else ""
        if relation in ("same_color", "same_kind"):
            name = self._domain.noun if relation == "same_kind" else "color"
            fit = np.max(
                [self.attributes.alike(index, name) for index in landmarks[0][:99]], axis=0
            )
            return Match(np.setdiff1d(objects[fit[objects] >= _SURE], landmarks[0]), doubt)
        if relation in ("in", "on") and len(held := self._held(objects, landmarks[0], condition)):
            return Match(held, doubt)
        if (
            not self.layout.is_known
            or len(self._everything) * np.prod([*map(len, landmarks)]) > MAX_PAIRS
        ):
            return Match(objects, doubt or STRETCHED)
        if relation:
            found = grades(self.layout, relation, objects, landmarks[0])
        else:
            found = grades_between(self.layout, objects, *landmarks)
        match = best_graded(objects, found, options.as_set, options.is_typed, options.is_direct)
        return Match(match.objects, doubt or match.doubt)

    def _held(self, objects: IntArray, holders: IntArray, condition: Condition) -> IntArray:
        """Those with a property that names the landmark, as `room: kitchen` or `on: table1` does."""
        names = set(self._ids(holders))
        words = [
            c for c in condition.descriptions[0].conditions if c.predicate in ("named", "kind")
        ]
        names |= {word.values[0].rpartition("=")[2] for word in words}
        things = self.scene.objects
        return objects[
            [
                any(
                    isinstance(value, str) and value.casefold() in names
                    for name, value in things[index].properties.items()
                    if name not in self._domain.properties and name != "name"
                )
                for index in objects.tolist()
            ]
        ]


class _Options(NamedTuple):
    focus: Focus
    as_set: bool
    is_typed: bool
    """Whether the description says what the object is like, and not only where it is."""
    is_direct: bool


_NARROWING = {
    "other": Finder._other,
    "selected": Finder._selected,
    "ids": Finder._listed,
    "among": Finder._among,
    "except": Finder._except,
    "non": Finder._except,
    "either": Finder._either,
    "relation": Finder._related,
    "between": Finder._related,
}
_TYPING = ATTRIBUTES | {"among", "either", "ids"}
_COMPARING = COMPARISONS | {"line"}


def best_graded(
    objects: IntArray, found: IntArray, as_set: bool, is_typed: bool, is_direct: bool
) -> Match:
    """One object is the best there is. A set is all that clearly stand in the relation."""
    if as_set:
        return Match(objects[found <= (Grade.DIRECT if is_direct else Grade.CLEAR)])
    best = int(found.min(initial=Grade.NOT))
    if best == Grade.NOT:
        return Match(objects[:0])
    enough = Grade.CLEAR if is_direct or not is_typed else Grade.FAIR
    return Match(objects[found == best], STRETCHED * (best > enough))


def restricted(description: Description, ids: tuple[str, ...]) -> Description:
    """The description as it applies among these objects alone."""
    determiner = (
        "the" if description.determiner in ("it", "that", "bare") else description.determiner
    )
    return Description(determiner, (Condition("ids", ids), *description.conditions))


def is_plural(description: Description) -> bool:
    return description.determiner == "every" or any(
        c.predicate == "many" or (c.predicate == "count" and c.values != ("1",))
        for c in description.conditions
    )


def _is_superlative(condition: Condition) -> bool:
    """These compare whatever the other conditions have left, so they come last."""
    return condition.predicate in ("except", "non") or condition.values[:1] in (
        ("nearest",),
        ("farthest",),
    )
