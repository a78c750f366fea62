"""How probable it is that each object of a scene has a property or goes by a name."""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import ATTRIBUTES, Condition, Conditions
from pento_nlu.scene import Scene
from pento_nlu.words.tokens import fold, tokenise

POSSIBLE = 0.2
SURE = 0.6
"""An object that fits between these two is a candidate, but one to ask about."""

UNREPORTED = 0.3
"""A property that nobody reported is unknown, not false: enough to ask about, not to act on."""

LearnedWords = Callable[[str], FloatArray | None]
"""How well a word that the lexicon lacks fits each object, if a model has learned it."""

NAMING = ("name", "names", "label", "type", "class", "category", "kind")
"""The properties that say what an object is called."""


class Attributes:
    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self._domain, self._scene = domain, scene
        self.learned: LearnedWords = learned or (lambda _: None)
        self._tables: dict[str, tuple[dict[str, FloatArray], FloatArray]] = {}

    def joint_fit(self, conditions: Conditions) -> tuple[FloatArray | None, str]:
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
        # "The wobbly red cross": two properties that fit leave no room for an adjective to matter.
        is_flourish = known > 1 and conditions[0] == Condition("called", (unknown,))
        return fit, "" if is_flourish else unknown

    def fit(self, condition: Condition) -> FloatArray | None:
        """None for a word that means nothing in this scene."""
        predicate, (meaning,), _ = condition
        if predicate in ("has", "kind"):
            name, _, value = meaning.partition("=")
            values, default = self._table(name)
            valued = values.get(fold(value), default)
            named = self._named(fold(value), predicate == "kind") if self._has_names else None
            return valued if named is None else np.maximum(valued, named)
        named = self._named(meaning, predicate == "named")
        fit = self.learned(meaning) if named is None else named
        if fit is None and predicate == "named" and self._is_no_nickname(meaning):
            partly = self._named(meaning, is_head=False)  # "the tape" may be the tape measure
            return np.zeros(len(self._scene.objects)) if partly is None else UNREPORTED * partly
        return fit

    def alike(self, index: int, name: str) -> FloatArray:
        """How probably each object shares a property with this one."""
        values, default = self._table(name)
        return next((fit for fit in values.values() if fit[index] > 0.5), default)

    def _is_no_nickname(self, noun: str) -> bool:
        """Where objects have names, or the noun is a common one, "no such thing" is the answer."""
        entries = self._domain.lexicon.entries.get((noun,), ())
        return self._has_names or Entry("name", noun) in entries

    def _named(self, word: str, is_head: bool) -> FloatArray | None:
        if (word, is_head) not in self._names:
            return None
        fit = np.zeros(len(self._scene.objects))
        fit[self._names[word, is_head]] = 1.0
        return fit

    def _table(self, name: str) -> tuple[dict[str, FloatArray], FloatArray]:
        if name not in self._tables:
            distributions = [thing.distribution(name) for thing in self._scene.objects]
            default = np.array([0.0 if found else UNREPORTED for found in distributions])
            values: dict[str, FloatArray] = {}
            for index, found in enumerate(distributions):
                for value, probability in found.items():
                    key = _value(self._domain, name, value)
                    if key not in values:
                        values[key] = default.copy()
                    values[key][index] += probability
            self._tables[name] = values, default
        return self._tables[name]

    @cached_property
    def _has_names(self) -> bool:
        return any(not thing.properties.keys().isdisjoint(NAMING) for thing in self._scene.objects)

    @cached_property
    def _names(self) -> dict[tuple[str, bool], list[int]]:
        """By word and whether it is the head: "the coffee" is not the coffee machine."""
        holders: dict[tuple[str, str], list[int]] = {}
        for index, thing in enumerate(self._scene.objects):
            for name, value in thing.properties.items():
                if isinstance(value, str):
                    holders.setdefault((name, value), []).append(index)
                elif not isinstance(value, int | float):
                    for likely in (v for v, p in thing.distribution(name).items() if p > 0.5):
                        holders.setdefault((name, likely), []).append(index)
        naming: dict[tuple[str, bool], list[int]] = {}
        others: dict[tuple[str, bool], list[int]] = {}
        for (name, value), indices in holders.items():
            found = naming if name in NAMING or name == self._domain.noun else others
            words = _words(self._domain, value) if name != "grid" else ()
            for key in (*((word, False) for word in words), *((w, True) for w in words[-1:])):
                found.setdefault(key, []).extend(indices)
        return others | naming


@lru_cache(4096)
def _value(domain: Domain, name: str, reported: str) -> str:
    """The domain's own value, also when a detector reports one of its words: "grey", "cup"."""
    folded = fold(reported.strip())
    if not any(fold(value) == folded for value in domain.properties.get(name, ())):
        for entry in domain.lexicon.entries.get(tokenise(folded[:200].replace("_", " ")), ()):
            if entry.word_class in ("kind", "property") and entry.meaning.startswith(f"{name}="):
                return fold(entry.meaning.partition("=")[2])
    return folded


@lru_cache(4096)
def _words(domain: Domain, name: str) -> tuple[str, ...]:
    lemmas = map(domain.lexicon.lemma, tokenise(name[:200].replace("_", " ")))
    return tuple(_value(domain, domain.noun, lemma) for lemma in lemmas)
