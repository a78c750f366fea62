"""How probable it is that each object of a scene has a property or goes by a name."""

from collections.abc import Callable

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import ATTRIBUTES, Cause, Condition, Conditions, Issue
from pento_nlu.reference.names import Closeness, Names
from pento_nlu.reference.spelling import spelling_of, words_of
from pento_nlu.scene import Scene
from pento_nlu.words.tokens import fold

POSSIBLE = 0.2
SURE = 0.6
"""An object that fits between these two is a candidate, but one to ask about."""

UNREPORTED = 0.3
"""A property that nobody reported is unknown, not false: enough to ask about, not to act on."""

LearnedWords = Callable[[str], FloatArray | None]
"""How well a word that the lexicon lacks fits each object, if a model has learned it."""

_NOUNS = ("kind", "named")


class Attributes:
    """Judges the conditions that say what an object is like. A fit is a probability for each."""

    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self._domain, self._scene = domain, scene
        self.names = Names(domain, scene)
        self.learned: LearnedWords = learned or (lambda _: None)
        self._tables: dict[str, tuple[dict[str, FloatArray], FloatArray]] = {}
        self._named_fits: dict[tuple[str, Closeness], FloatArray | None] = {}

    def joint_fit(self, conditions: Conditions) -> tuple[FloatArray | None, Issue | None]:
        """How well each object fits all the attributes, and any word that means nothing."""
        fit, unknown, known = None, "", 0
        for condition in conditions:
            predicate = condition.predicate
            if predicate not in ATTRIBUTES and predicate != "quality":
                continue
            known += predicate in ("has", "kind")
            if (own := self.fit(condition)) is not None:
                fit = own if fit is None else np.minimum(fit, own)
            elif predicate == "named" or (predicate == "called" and not unknown):
                unknown = condition.values[0]
            elif known and not self._domain.grids and _is_last(condition, conditions):
                unknown = unknown or condition.values[0]  # "the oven light", "slice the loaf thin"
        # "The wobbly red cross": two properties that fit leave no room for an adjective to matter.
        is_flourish = known > 1 and conditions[0] == Condition("called", (unknown,))
        return fit, Issue(Cause.UNKNOWN, unknown) if unknown and not is_flourish else None

    def fit(self, condition: Condition) -> FloatArray | None:
        """How well each object fits one attribute. None for a word that means nothing here."""
        predicate, (meaning,), _ = condition
        closeness = Closeness.HEAD if predicate in _NOUNS else Closeness.WORD
        if predicate in ("has", "kind"):
            name, _, value = meaning.partition("=")
            values, default = self._table(name)
            valued = values.get(fold(value), default)
            named = self._named(value, closeness) if self._has_names else None
            return valued if named is None else np.maximum(valued, named)
        if (named := self._named(meaning, closeness)) is not None:
            return named
        noun, _, number = meaning.rpartition(" ")
        if predicate == "named" and noun and number.isdecimal():
            return self._only(self.names.numbered(noun, number))
        fit = self.learned(meaning)
        if fit is None and predicate == "named" and self._is_no_nickname(meaning):
            # "The tape" may be the tape measure, but "the coffee" is never the coffee table.
            partly = self.names.called(meaning, Closeness.WORD) or self.names.in_compounds(meaning)
            return UNREPORTED * self._only(partly) * ~self._scene.is_place
        return fit

    def alike(self, index: int, name: str) -> FloatArray:
        """How probably each object shares a property with this one."""
        values, default = self._table(name)
        return next((fit for fit in values.values() if fit[index] > 0.5), default)

    def named_places(self, conditions: Conditions) -> list[int]:
        """The places that a description names, which are the only ones that it can mean."""
        named: list[int] = []
        for condition in conditions:
            predicate, values, descriptions = condition
            if predicate in ("place", "ids"):
                named += [self._scene.index[name] for name in values if name in self._scene.index]
            elif predicate in _NOUNS:
                named += self.names.called(_word(condition), Closeness.HEAD)
            elif predicate in ("either", "among"):
                named += [n for part in descriptions for n in self.named_places(part.conditions)]
        return [n for n in named if self._scene.is_place[n]]

    def exactly_named(self, objects: IntArray, conditions: Conditions) -> IntArray:
        """Keeps those whose whole name was said, if any: "desk lamp" is not "desk lamp north"."""
        said = [c for c in conditions if c.predicate in ATTRIBUTES or c.predicate == "quality"]
        if not (any(c.predicate in _NOUNS for c in said) and self._has_names):
            return objects
        for first in range(len(said)):
            tokens = tuple(token for c in said[first:] for token in words_of(_word(c)))
            ranks = self.names.precedence(tokens, said[-1].predicate == "named")[objects]
            if (best := ranks.min()) < np.inf:
                return np.compress(ranks == best, objects)
        return objects

    @property
    def _has_names(self) -> bool:
        return bool(self._scene.places or self.names.are_reported)

    def _is_no_nickname(self, noun: str) -> bool:
        """Whether an unmatched noun means "no such thing": objects have names, or it is common."""
        entries = self._domain.lexicon.entries.get((noun,), ())
        return self.names.are_reported or Entry("name", noun) in entries

    def _named(self, name: str, closeness: Closeness) -> FloatArray | None:
        if (name, closeness) not in self._named_fits:
            called = self.names.called(name, closeness)
            self._named_fits[name, closeness] = self._only(called) if called else None
        return self._named_fits[name, closeness]

    def _only(self, objects: list[int]) -> FloatArray:
        fit = np.zeros(len(self._scene.objects))
        fit[objects] = 1.0
        return fit

    def _table(self, name: str) -> tuple[dict[str, FloatArray], FloatArray]:
        """The fit of each value that some object has for a property, and that of any other."""
        if name not in self._tables:
            spelling = spelling_of(self._domain)
            distributions = [thing.distribution(name) for thing in self._scene.objects]
            default = np.array([0.0 if found else UNREPORTED for found in distributions])
            if name == self._domain.noun:
                default[self._scene.is_place] = 0.0  # a place is what its name says
            values: dict[str, FloatArray] = {}
            for index, found in enumerate(distributions):
                for value, probability in found.items():
                    key = spelling.value(name, value)
                    if key not in values:
                        values[key] = default.copy()
                    values[key][index] += probability
            self._tables[name] = values, default
        return self._tables[name]


def _is_last(condition: Condition, conditions: Conditions) -> bool:
    return all(
        later.predicate == "words" for later in conditions[conditions.index(condition) + 1 :]
    )


def _word(condition: Condition) -> str:
    """The word in an attribute: "red" for `has("color=red")`."""
    return condition.values[0].rpartition("=")[2]
