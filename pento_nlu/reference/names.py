"""Finds the objects of a scene that go by a name."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain
from pento_nlu.reference.spelling import Words, spelling_of, words_of
from pento_nlu.reference.spotting import Span, Spotter, spotter_of
from pento_nlu.scene import Scene

NAMING = ("name", "names", "label", "type", "class", "category", "kind")
"""The properties that say what an object is called."""

_Value = tuple[str, str]  # a property and one of its values

_SHORTEST_PART = 4  # letters of a compound's last part


class Closeness(IntEnum):
    """How much of an object's name was said."""

    EXACT = 0
    WHOLE = 1  # "glass" for "glasses", "cup" for "mug"
    HEAD = 2  # "lamp" for "desk lamp"
    WORD = 3  # "desk" for "desk lamp"


class Holder(NamedTuple):
    """An object that has a name, the property that says so, and how probable that is."""

    object: int
    property: str
    probability: float


class Names:
    """The names in one scene. Any property's value counts as one, but those in `NAMING` first."""

    def __init__(self, domain: Domain, scene: Scene) -> None:
        self._domain, self._scene = domain, scene
        self._spelling = spelling_of(domain)

    @cached_property
    def are_reported(self) -> bool:
        """Whether the things that were seen have names at all."""
        reported = [thing.properties for thing in self._scene.objects if not thing.is_place]
        return not set().union(*reported).isdisjoint(NAMING)

    @property
    def words(self) -> frozenset[str]:
        return self._spotter.words

    def spans(self, tokens: Sequence[str]) -> list[Span]:
        """Each run of tokens that is the whole name of an object, a place or a listed kind."""
        return self._spotter.spans(tokens)

    def is_plural(self, tokens: Sequence[str]) -> bool:
        return self._spotter.is_plural(tokens)

    def holders(
        self, tokens: Sequence[str], closeness: Closeness = Closeness.WHOLE
    ) -> list[Holder]:
        """Finds the objects with a value that these tokens name at least as closely as asked."""
        return [
            Holder(index, value[0], probability)
            for value in self._values(tuple(tokens), closeness)
            for index, probability in self._holders[value].items()
        ]

    def called(self, name: str, closeness: Closeness) -> list[int]:
        """The objects that probably go by this name. A colour counts only if no name fits."""
        values = self._values(words_of(name), closeness)
        named = self._likely([value for value in values if self.is_naming(value[0])])
        return named or self._likely(values)

    def precedence(self, tokens: Words, is_verbatim: bool) -> FloatArray:
        """How strong each object's claim to a whole name is, with 0 the best and infinity none.

        A thing's own name counts for more than its type, and either for more than a place's. If
        the tokens are verbatim, "glass" has more of a claim to "glass" than "glasses" has.
        """
        ranks = np.full(len(self._scene.objects), np.inf)
        exact = self._values(tokens, Closeness.EXACT)
        for value in self._values(tokens, Closeness.WHOLE):
            if self.is_naming(value[0]):
                rank = (value[0] != "name") + (is_verbatim and value not in exact) / 2
                holders = list(self._holders[value])
                ranks[holders] = np.minimum(ranks[holders], rank)
        ranks[self._scene.is_place] += 2
        return ranks

    def numbered(self, noun: str, number: str) -> list[int]:
        """The objects called `noun` that have the number elsewhere than right after that word."""
        objects = self._scene.objects
        ids = self._spelling.keys((*words_of(noun), number)).written
        with_number = set(self.called(number, Closeness.WORD))
        fitting = self.called(noun, Closeness.WORD)
        # An id such as lamp_1 counts only for a thing that has no name: a tracker may have set it.
        return [
            n for n in fitting if n in with_number or objects[n].number("number") == int(number)
        ] or [
            n
            for n in fitting
            if objects[n].properties.keys().isdisjoint(("name", "number"))
            and any(key in ids for key in self._spelling.name(objects[n].id).whole)
        ]

    def in_compounds(self, noun: str) -> list[int]:
        """The objects whose name is a compound that ends in this noun, as German ones are."""
        keys = self._spelling.keys(words_of(noun)).written if len(noun) >= _SHORTEST_PART else ()
        names = (text for key, text in self._spotter.texts.items() if key.endswith(keys))
        return [n for name in names for n in self.called(name, Closeness.WHOLE)]

    def is_naming(self, name: str) -> bool:
        """Whether a property says what an object is called."""
        return name in NAMING or name == self._domain.noun

    def _values(self, tokens: Words, closeness: Closeness) -> list[_Value]:
        written, singular = self._spelling.keys(tokens)
        keys = written if closeness is Closeness.EXACT else written + singular
        found = (item for key in keys for item in self._index.get(key, {}).items())
        return list(dict.fromkeys(value for value, own in found if own <= closeness))

    def _likely(self, values: list[_Value]) -> list[int]:
        return [n for value in values for n, p in self._holders[value].items() if p > 0.5]

    @cached_property
    def _spotter(self) -> Spotter:
        domain = self._domain
        seen = {(kind, "") for kind in domain.properties.get(domain.noun, ())}
        objects = self._scene.objects
        for name in filter(self.is_naming, set().union(*[thing.properties for thing in objects])):
            for thing in objects:
                kind = thing.properties.get(domain.noun) if name != domain.noun else ""
                for text in thing.distribution(name):
                    seen.add((text, kind if isinstance(kind, str) else ""))
        return spotter_of(domain, frozenset(seen))

    @cached_property
    def _holders(self) -> dict[_Value, dict[int, float]]:
        """The objects that may have each value, and how probably."""
        holders: dict[_Value, dict[int, float]] = defaultdict(dict)
        for index, thing in enumerate(self._scene.objects):
            for name, value in thing.properties.items():
                if isinstance(value, str):
                    holders[name, value][index] = 1.0
                elif not isinstance(value, int | float):
                    for text, probability in thing.distribution(name).items():
                        holders[name, text][index] = probability
        return {value: found for value, found in holders.items() if value[0] != "grid"}

    @cached_property
    def _index(self) -> dict[str, dict[_Value, Closeness]]:
        """For each key, the properties and values that it is found in."""
        index: dict[str, dict[_Value, Closeness]] = defaultdict(dict)
        for value in self._holders:
            for keys, closeness in zip(self._spelling.name(value[1])[1:], Closeness, strict=True):
                for key in keys:
                    index[key].setdefault(value, closeness)
        return index
