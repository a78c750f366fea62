"""Which objects the words name, by the scene's names and by the synonyms that a corpus shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import yaml

from pento_nlu.domain import Domain
from pento_nlu.files import DATA, read_text
from pento_nlu.grounding.phrases import Chunk
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.reference.names import Closeness
from pento_nlu.reference.spelling import spelling_of, words_of
from pento_nlu.scene import Scene

Synonyms = Mapping[str, Sequence[str]]
"""For the key of a name, the keys of the other names that such objects had."""

_MOST_SYNONYMS = 20  # a word with more is a tag that all kinds of objects have
_LONGEST_NAME = 3  # words


class Naming(NamedTuple):
    """A run of words that fits an object."""

    start: int
    end: int
    thing: str
    how: str
    """The property that the words mean, `name` for a value as it is spelt, or `synonym`."""
    probability: float


def fit_synonyms(scenes: Iterable[Scene], domain: Domain) -> Synonyms:
    """Finds the names that some object had in one list, or beside it as its kind."""
    spelling = spelling_of(domain)

    def keys(names: Iterable[str]) -> set[str]:
        return {key for name in names for key in spelling.keys(words_of(name)).written[:1]}

    things = [thing for scene in scenes for thing in scene.objects]
    lists = {v for thing in things for v in thing.properties.values() if isinstance(v, tuple)}
    listed = keys(name for names in lists for name in names)
    synonyms = defaultdict[str, set[str]](set)
    for thing in things if listed else ():
        names = listed & keys(v for p in thing.properties for v in thing.distribution(p))
        for name in names:
            synonyms[name] |= names - {name}
    return {
        name: sorted(others)
        for name, others in sorted(synonyms.items())
        if 0 < len(others) <= _MOST_SYNONYMS
    }


@cache
def _resemblances() -> Mapping[str, Sequence[str]]:
    """Returns, for a meaning such as `color=purple`, the others that people use its words for."""
    listed = yaml.safe_load(read_text(DATA / "word_classes" / "resemblances.yaml"))
    alike = defaultdict[str, list[str]](list)
    for name, values in listed.items():
        for one, others in values.items():
            for other in others:
                alike[f"{name}={one}"].append(f"{name}={other}")
                alike[f"{name}={other}"].append(f"{name}={one}")
    return alike


class Namer:
    """Asks one scene's name matcher about the words, and remembers its answers."""

    def __init__(self, resolver: Resolver, synonyms: Synonyms) -> None:
        self.scene, self._resolver, self._synonyms = resolver.scene, resolver, synonyms
        self._known: dict[object, list[tuple[str, str, float]]] = {}

    def among(self, words: Sequence[Chunk], before: int | None = None) -> Iterator[Naming]:
        """Yields each run of words that fits an object, or only those that start `before` one."""
        for start, word in enumerate(words[:before]):
            for meaning in word.meanings:
                if "=" in meaning:
                    for each in self._meaning(meaning):
                        yield Naming(start, start + 1, *each)
            tokens: tuple[str, ...] = ()
            for end, last in enumerate(words[start : start + _LONGEST_NAME], start + 1):
                tokens += last.tokens
                if tokens not in self._known:
                    self._known[tokens] = self._spelt(tokens)
                for each in self._known[tokens]:
                    yield Naming(start, end, *each)

    def resembling(self, words: Sequence[Chunk]) -> Iterator[tuple[str, str, float]]:
        """Yields each object with a value like one that was said, the property and how probably."""
        for meaning in (meaning for word in words for meaning in word.meanings):
            for other in _resemblances().get(meaning, ()):
                yield from self._meaning(other)

    def _meaning(self, meaning: str) -> list[tuple[str, str, float]]:
        if meaning not in self._known:
            name, _, value = meaning.partition("=")
            holders = self._resolver.finder.names.holders(words_of(value))
            ids = self.scene.ids
            self._known[meaning] = [(ids[n], name, p) for n, own, p in holders if own == name]
        return self._known[meaning]

    def _spelt(self, tokens: tuple[str, ...]) -> list[tuple[str, str, float]]:
        names, ids = self._resolver.finder.names, self.scene.ids
        written, singular = spelling_of(self._resolver.domain).keys(tokens)
        keys = [key for key in written + singular if len(key) > 1]  # "is" is no plural of "I"
        # The domain's other words for a value count as its meaning, and not once more as its name.
        found = (names.holders((key,), Closeness.EXACT) for key in keys)
        if holders := next(filter(None, found), None):
            return [(ids[n], "name", probability) for n, _, probability in holders]
        others = (other for key in keys for other in self._synonyms.get(key, ()))
        return [(ids[n], "synonym", p) for other in others for n, _, p in names.holders((other,))]
