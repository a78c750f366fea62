"""Finds the objects that a description fits. Each description is grounded by itself."""

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.domain import Domain
from pento_nlu.forms import (
    ATTRIBUTES,
    HEADS,
    LOOSE,
    RELATIONS,
    Cause,
    Condition,
    Conditions,
    Description,
    Issue,
)
from pento_nlu.reference.attributes import POSSIBLE, SURE, Attributes, LearnedWords
from pento_nlu.reference.locations import (
    COMPARISONS,
    REGIONS,
    compared,
    in_regions,
    in_top_grid,
    read_count,
)
from pento_nlu.reference.matches import Focus, Manner, Match, loose_if
from pento_nlu.reference.names import Closeness
from pento_nlu.reference.relations import Relations
from pento_nlu.reference.superlatives import ORDERINGS, alone, outstanding
from pento_nlu.reference.viewpoint import (
    FROM_ROBOT,
    YOU,
    around_robot,
    depends_on_viewpoint,
    from_viewpoint,
)
from pento_nlu.scene import Scene
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.viewpoint import COMPASS

LANDMARKED = RELATIONS | {"offset"}
"""The predicates that place an object by other objects."""

_RIVAL = 0.5  # an object that fits half as well as the best is still a candidate
_REMEMBERED = 2000
_BEARINGS = frozenset({*COMPASS, "left", "right", "front", "back"})
_LISTS = frozenset({"ids", "place"})
_TYPING = ATTRIBUTES | _LISTS | {"among", "either"}
_LOCATING = REGIONS | COMPARISONS
_COMPARING = _LOCATING | ORDERINGS
_EXCLUDING = frozenset({"except", "non"})
_NARROWING = (
    LANDMARKED | _LISTS | _EXCLUDING | {"other", "selected", "among", "either", "alone", FROM_ROBOT}
)
_RESTRICTING = ATTRIBUTES | _LOCATING | _NARROWING | ORDERINGS | {"compass"}


class Finder:
    """Finds what descriptions mean in one scene, and remembers it.

    The objects are narrowed down by what they are like, then by where they lie and by other
    objects, and last by superlatives, which compare those that are left.
    """

    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self.domain, self.scene = domain, scene
        self.attributes = Attributes(domain, scene, learned)
        self.names = self.attributes.names
        self.seen: IntArray = np.flatnonzero(~scene.is_place)
        """All objects but the places."""
        self._relations = Relations(domain, scene, self.attributes)
        self._found: dict[tuple[Description, Focus, bool], Match] = {}

    @property
    def layout(self) -> Layout:
        return self._relations.layout

    def find(self, description: Description, focus: Focus, as_set: bool = False) -> Match:
        """The objects that fit best, or with `as_set` all that fit, as a question needs them."""
        key = description, focus, as_set
        if (match := self._found.get(key)) is None:
            if len(self._found) > _REMEMBERED:
                self._found.clear()
            match = self._found[key] = self._find(description, focus, as_set)
        return match

    def within(
        self, objects: IntArray, conditions: Conditions, focus: Focus, as_set: bool
    ) -> Match:
        """Keeps those of `objects` that meet the conditions."""
        if not conditions:
            return Match(objects)
        conditions = self._with_named_bearing(objects, conditions, focus)
        if any(map(depends_on_viewpoint, conditions)):
            conditions = from_viewpoint(self.layout, conditions)
        said = {condition.predicate for condition in conditions}
        is_typed = not said.isdisjoint(_TYPING) or len(objects) < len(self.seen)
        is_typed |= "other" in said and not said.isdisjoint(LANDMARKED)
        manner = Manner(as_set, is_typed, "directly" in said, "rank" in said)
        fit, doubt = self.attributes.joint_fit(conditions)
        if fit is not None:
            objects = objects[fit[objects] >= POSSIBLE]
        if not said.isdisjoint(REGIONS) and self.layout.locates(objects):
            objects = in_regions(self.layout, objects, conditions)
        elif not said.isdisjoint(REGIONS):
            doubt = doubt or LOOSE
        if "alone" in said:  # which must not decide in which grid "the top" is
            objects = in_top_grid(self.layout, objects, conditions)
        for condition in sorted([c for c in conditions if c.predicate in _NARROWING], key=_turn):
            objects, own_doubt = self._narrow(objects, condition, focus, manner)
            doubt = doubt or own_doubt
        if fit is not None and len(objects) > 1:
            objects = objects[fit[objects] > _RIVAL * fit[objects].max()]
        if not said.isdisjoint(_COMPARING):
            objects, own_doubt = self._compare(objects, conditions, manner)
            doubt = doubt or own_doubt
        if fit is not None and len(objects) > 1 and not as_set:
            objects = self.attributes.exactly_named(objects, conditions)
        if fit is not None and len(objects) and fit[objects].min() < SURE:
            doubt = doubt or LOOSE
        return Match(objects, doubt)

    def landmarks(self, relation: Condition, focus: Focus) -> tuple[list[IntArray], Issue | None]:
        """The objects that each of a relation's descriptions fits, and any doubt about them."""
        matches = [self._referred_to(landmark, focus) for landmark in relation.descriptions]
        doubt = next((match.doubt for match in matches if match.doubt), None)
        return [match.objects for match in matches], doubt

    def has_seen(self, place: str) -> bool:
        """Whether the robot is at a place or knows of something there. If not, anything may be."""
        return self._relations.holding.has_seen(place)

    def unseen_place(self, conditions: Conditions, focus: Focus) -> str | None:
        """A place that the conditions put something at, and of which nothing is known."""
        for condition in (c for c in conditions if c.predicate in LANDMARKED):
            for objects in self.landmarks(condition, focus)[0] if self.scene.places else ():
                for name in self.ids(objects):
                    if not self.has_seen(name):
                        return name
        return None

    def indices(self, ids: tuple[str, ...]) -> IntArray:
        """The set of the objects with these ids, as far as they are still in the scene."""
        index = self.scene.index
        return np.array(sorted(index[name] for name in ids if name in index), dtype=np.intp)

    def ids(self, objects: IntArray) -> tuple[str, ...]:
        names = self.scene.ids
        return tuple([names[index] for index in objects.tolist()])

    def _find(self, description: Description, focus: Focus, as_set: bool) -> Match:
        determiner, conditions, hints = _with_superlative(description)
        if description == YOU:
            return Match(self.seen[:0])
        as_set = as_set or is_plural(description)
        is_bare = not description.having(_RESTRICTING)
        if hints and not is_bare:
            match = self._search(hints + conditions, focus, as_set)
            if len(match.objects) and not match.doubt and self.ids(match.objects) != focus.ids:
                return match
        is_anaphor = determiner == "it" or (
            is_bare and determiner in ("the", "that") and not as_set
        )
        if is_anaphor and len(meant := self.indices(focus.ids)):
            return self.within(meant, conditions, focus, as_set)
        match = self._search(conditions, focus, as_set)
        if is_anaphor or _is_part(conditions):
            return Match(match.objects, LOOSE)
        if determiner == "that" and not as_set and len(match.objects) > 1:
            pointed = np.intersect1d(match.objects, self.indices(focus.ids))
            return Match(pointed, match.doubt) if len(pointed) else match
        return match

    def _with_named_bearing(
        self, objects: IntArray, conditions: Conditions, focus: Focus
    ) -> Conditions:
        """Goes by name if each candidate's has a bearing: the north pier may lie to the south."""
        if self.names.words.isdisjoint(_BEARINGS):
            return conditions
        said = [c for c in conditions if c.predicate in ("compass", "most")]
        if len(said) != 1 or (bearing := said[0].values[0]) not in _BEARINGS:
            return conditions
        rest = tuple(condition for condition in conditions if condition not in said)
        named = {n for each in _BEARINGS for n in self.names.called(each, Closeness.WORD)}
        if not named.issuperset(self.within(objects, rest, focus, True).objects.tolist()):
            return conditions
        meant = np.array(self.names.called(bearing, Closeness.WORD), np.intp)
        return Condition("ids", self.ids(meant)), *rest

    def _referred_to(self, description: Description, focus: Focus, as_set: bool = False) -> Match:
        """What a description inside another fits. "At six" is hardly about all nine objects."""
        objects, doubt = self.find(description, focus, as_set)
        is_miscounted = any(count != len(objects) for count in description.counts)
        return Match(objects, doubt or loose_if(is_miscounted))

    def _search(self, conditions: Conditions, focus: Focus, as_set: bool) -> Match:
        places = self.attributes.named_places(conditions) if self.scene.places else ()
        objects = np.union1d(self.seen, places) if places else self.seen
        return self.within(objects, conditions, focus, as_set)

    def _narrow(
        self, objects: IntArray, condition: Condition, focus: Focus, manner: Manner
    ) -> Match:
        predicate, values, descriptions = condition
        if condition.relation == "from" and (of_them := self._of_them(objects, condition, focus)):
            return of_them
        if predicate in LANDMARKED:
            landmarks, doubt = self.landmarks(condition, focus)
            if doubt and len(landmarks[0]) == len(self.seen) > 2:  # "above it", with "it" unknown
                return Match(objects, doubt)
            match = self._relations.narrow(objects, condition, landmarks, manner)
            return Match(match.objects, doubt or match.doubt)
        if predicate in _EXCLUDING:
            return self._without(objects, condition, focus)
        if predicate == FROM_ROBOT:
            return around_robot(self.layout, objects, values[0], manner)
        if predicate == "alone":
            return alone(self.layout, objects)
        if predicate == "other":
            return self._others(objects, focus, manner)
        if predicate == "either":
            matches = [self.within(objects, part.conditions, focus, True) for part in descriptions]
            sure = [match for match in matches if not match.doubt]
            in_order_said = dict.fromkeys(n for match in sure for n in match.objects.tolist())
            return Match(np.array([*in_order_said], np.intp)) if sure else matches[0]
        if predicate == "among":
            match = self._referred_to(descriptions[0], focus, as_set=True)
            return Match(np.intersect1d(objects, match.objects), match.doubt)
        if predicate == "selected":
            values = (self.scene.selected,) if self.scene.selected else focus.ids
        return Match(np.intersect1d(objects, self.indices(values)))

    def _compare(self, objects: IntArray, conditions: Conditions, manner: Manner) -> Match:
        ordering = next((c for c in conditions if c.predicate in ORDERINGS), None)
        ranks = [c for c in conditions if c.predicate == "rank" and ordering]  # "second nearest"
        spatial = tuple([c for c in conditions if c.predicate in _LOCATING and c not in ranks])
        doubt = None
        if spatial and self.layout.locates(objects):
            objects, doubt = compared(self.layout, objects, spatial, manner)
        elif spatial:
            doubt = LOOSE
        if ordering is None or not len(objects):
            return Match(objects, doubt)
        rank = read_count(ranks[0].values[0]) if ranks else 1
        match = outstanding(self.scene, self.layout, objects, ordering, rank)
        return Match(match.objects, doubt or match.doubt)

    def _others(self, objects: IntArray, focus: Focus, manner: Manner) -> Match:
        """Resolves "the other one". Without a noun, it is of the kind that was last spoken of."""
        meant = self.indices(focus.ids)
        others = np.setdiff1d(objects, meant, assume_unique=True)
        if manner.is_typed:
            # "The other cross" needs two, unless the first has just been removed.
            is_gone = bool(focus.ids) and not len(meant)
            return Match(others, loose_if(len(objects) == 1 and not is_gone))
        if focus.peers:
            match = self.within(others, focus.peers, focus, as_set=True)
            if len(match.objects) or not len(meant):
                return match
        names = list(self.domain.properties)
        for shared in (names, [self.domain.noun]) if len(meant) == 1 and names else ():
            fits = [self.attributes.alike(int(meant[0]), name)[others] for name in shared]
            if (alike := np.min(fits, axis=0) >= SURE).any():
                return Match(others[alike])
        return Match(others, loose_if(len(self.seen) > 2))

    def _of_them(self, objects: IntArray, source: Condition, focus: Focus) -> Match | None:
        """Reads "from" as "among" where that fits, as in "the top one from the green ones"."""
        (group,) = source.descriptions
        if group.having(HEADS - {"thing"}) and not group.counts:
            return None
        match = self._narrow(objects, Condition("among", (), (group,)), focus, Manner())
        return match if len(match.objects) and group.having(ATTRIBUTES) else None

    def _without(self, objects: IntArray, condition: Condition, focus: Focus) -> Match:
        """Drops what is excluded. In "the bar, not the left one", only the bars are compared."""
        (excluded,) = condition.descriptions
        names = [c.values[0] for c in excluded.conditions if c.predicate == "named"]
        if names and len(objects) == 1 and not len(self.find(excluded, focus).objects):
            return Match(objects, Issue(Cause.UNKNOWN, names[0]))  # "the book except the index"
        if excluded.having(_RESTRICTING) and not excluded.says("other"):
            is_relation = condition.predicate == "non" and bool(excluded.having(RELATIONS))
            as_set = is_relation or (excluded.says("many") and not excluded.says("most"))
            match = self.within(objects, excluded.conditions, focus, as_set)
            if match.doubt == LOOSE and len(objects) == 1 and excluded.having(COMPARISONS):
                return Match(objects)
            landmarks = (self.landmarks(c, focus)[0][0] for c in excluded.having(RELATIONS))
            if is_relation and not all(map(len, landmarks)):  # "not on my watch"
                return Match(objects, LOOSE)
        else:
            match = self.find(excluded, focus)
        return Match(np.setdiff1d(objects, match.objects, assume_unique=True), match.doubt)


def restricted(description: Description, ids: tuple[str, ...]) -> Description:
    """The description as it applies among these objects alone."""
    determiner, conditions, _ = description
    determiner = "the" if determiner in ("it", "that", "bare") else determiner
    return Description(determiner, (Condition("ids", ids), *conditions))


def is_plural(description: Description) -> bool:
    """Whether the description is about several objects at once."""
    for predicate, values, _ in description.conditions:
        if predicate == "many" or (predicate == "count" and values != ("1",)):
            return True
    return description.determiner == "every"


def _is_part(conditions: Conditions) -> bool:
    """Whether it is a side of one object, and not one of several: "the front of the cart"."""
    if [condition.predicate for condition in conditions[:2]] != ["most", "among"]:
        return False
    whole = conditions[1].descriptions[0]
    return whole.says("kind") and not is_plural(whole)


def _with_superlative(description: Description) -> Description:
    """Reads "the cup that is the highest" as "the highest cup"."""
    last = description.conditions[-1] if description.conditions else Condition("")
    if last.predicate != "among" or description.having(_LOCATING):
        return description
    said = last.descriptions[0].conditions
    is_superlative = {condition.predicate for condition in said} - {"one"} == {"most"}
    conditions = (*description.conditions[:-1], *said)
    return description._replace(conditions=conditions) if is_superlative else description


def _turn(condition: Condition) -> int:
    """Orders the conditions: lists of ids first, and last those that compare what is left."""
    if condition.predicate in _LISTS:
        return 0
    is_comparing = condition.values in (("nearest",), ("farthest",))
    return 2 if is_comparing or condition.predicate in _EXCLUDING else 1
