"""Where an utterance names objects, and what the words around a name say of the object's role."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pento_nlu.grounding.phrases import Chunk
from pento_nlu.scene import Scene
from pento_nlu.words.tokens import fold

Synonyms = Mapping[str, Sequence[str]]

_MOST_SYNONYMS = 20  # a word with more is a tag that all kinds of objects have
_LONGEST_NAME = 3  # words
_SEPARATORS = re.compile(r"[-_\s]+")
_PREAMBLE = frozenset(
    {"filler", "opener", "weak_opener", "please", "aside", "hesitation", "before_verb", "wish"}
    | {"it", "that", "the", "a", "dont"}
)


def fit_synonyms(scenes: Iterable[Scene]) -> Synonyms:
    """Names that some object had in one list, or beside it as its kind."""
    things = [thing for scene in scenes for thing in scene.objects]
    lists = [v for thing in things for v in thing.properties.values() if isinstance(v, tuple)]
    listed = {_spoken(name) for names in set(lists) for name in names}
    synonyms = defaultdict[str, set[str]](set)
    for thing in things if listed else ():
        names = listed.intersection(
            _spoken(v) for p in thing.properties for v in thing.distribution(p)
        )
        for name in names:
            synonyms[name] |= names - {name}
    return {
        name: sorted(others)
        for name, others in sorted(synonyms.items())
        if 0 < len(others) <= _MOST_SYNONYMS
    }


def _spoken(name: str) -> str:
    return fold(_SEPARATORS.sub("", name))


class Names:
    """Finds the objects that a meaning such as `color=red`, or a name such as "tea pot", fits."""

    def __init__(self, scene: Scene, synonyms: Synonyms) -> None:
        self.scene = scene
        self._synonyms = synonyms

    @cached_property
    def holders(self) -> dict[str, list[tuple[str, str, float]]]:
        """Each object's id, how it fits (a property, "name" or "synonym"), and how probably."""
        holders = defaultdict(list)
        for thing in self.scene.objects:
            for name in thing.properties:
                for value, probability in thing.distribution(name).items():
                    holders[fold(f"{name}={value}")].append((thing.id, name, probability))
                    if len(value) > 1:
                        holders[_spoken(value)].append((thing.id, "name", probability))
        others = defaultdict[str, list[tuple[str, str, float]]](list)
        for name in holders.keys() & self._synonyms.keys():
            for synonym in self._synonyms[name]:
                others[synonym] += [(thing, "synonym", p) for thing, _, p in holders[name]]
        return {**others, **holders}

    def among(self, words: Sequence[Chunk]) -> Iterator[tuple[int, int, str, str, float]]:
        """Each run of words that fits an object: its start and end, and the holder."""
        for start, word in enumerate(words):
            keys = [(start + 1, fold(meaning)) for meaning in word.meanings if "=" in meaning]
            before = ""
            for end, last in enumerate(words[start : start + _LONGEST_NAME], start + 1):
                written = "".join(last.tokens)
                spellings = dict.fromkeys((written, written.removesuffix("s"), *last.lemmas[:1]))
                keys += [(end, before + spelling) for spelling in spellings]
                before += written
            for end, key in keys:
                for holder in self.holders.get(key, ()):
                    yield start, end, *holder


@dataclass(frozen=True, slots=True)
class Mention:
    """`link` is the gist of how the name hangs on the verb; `hints` is all else around it."""

    thing: str
    link: tuple[str, ...]
    hints: tuple[str, ...]


class Mentions:
    """The first and longest mention of each object, in a sequence of single words."""

    def __init__(self, words: Sequence[Chunk], chunks: Sequence[Chunk], names: Names) -> None:
        self._words = words
        self._spans: dict[str, tuple[int, int]] = {}
        self._how: dict[str, str] = {}
        for start, end, thing, how, _ in names.among(words):
            self._how.setdefault(thing, how)
            first, last = self._spans.get(thing, (start, end))
            if start <= last:
                self._spans[thing] = first, max(end, last)
        self._named = {n for start, end in self._spans.values() for n in range(start, end)}
        owners = [chunk for chunk in chunks for _ in chunk.tokens]
        self._verb = next(
            (
                n
                for n, chunk in enumerate(owners)
                if n not in self._named
                and _PREAMBLE.isdisjoint(chunk.classes)
                and len(words[n].tokens[0]) > 1
            ),
            len(words),
        )

    @property
    def verb(self) -> str:
        return self._word(self._verb)

    def outline(self) -> Iterator[str]:
        yield f"{self.verb} {self._word(self._verb + 1)}"
        for word in self._words[self._verb + 1 :]:
            if word.part == "clause":
                break
            if word.part not in ("noun", "look", "article"):
                yield f"{self.verb} ... {word.tokens[0]}"
                yield f"... {word.tokens[0]}"

    def __iter__(self) -> Iterator[Mention]:
        return (self._mention(thing, *span) for thing, span in self._spans.items())

    def _mention(self, thing: str, start: int, end: int) -> Mention:
        hints = [
            "named",
            f"by {self._how[thing]}",
            f"is {self._word(end - 1)}",
            f"before {self._word(end)}",
            f"after {self._word(start - 1)}",
        ]
        if any(s <= start and end <= e and e - s > end - start for s, e in self._spans.values()):
            return Mention(thing, (), ("inside a longer name",))
        if start < self._verb:
            return Mention(
                thing, ("before the verb", f"{self._word(end - 1)} before the verb"), (*hints,)
            )
        between = self._words[self._verb + 1 : start]
        if any(word.part == "clause" for word in between):
            hints.append("in a later clause")
            if any("and" in word.classes for word in between):
                return Mention(thing, (), ("after and",))
        if end in self._named or (end < len(self._words) and self._words[end].part == "noun"):
            hints.append("before a noun")
        links = _links(between)
        later = _links(self._words[end:], first_clause=True)
        link = links[-1] if links else "object"
        if self._words[start].part == "filler":
            link = f"{link} {self._word(start)}"
        order = f"#{min(len(links), 3)}"
        hints += [order, link, f"{link} {order}", f"{self.verb} {link}", f"{self.verb} {order}"]
        hints.append(f"{link} then {later[0] if later else 'nothing'}")
        if len(links) > 1:
            hints += [f"{links[-2]} then {link}", f"behind {links[0]}"]
        return Mention(thing, (link, order), (*hints,))

    def _word(self, number: int) -> str:
        return self._words[number].tokens[0] if 0 <= number < len(self._words) else "$"


def _links(words: Sequence[Chunk], first_clause: bool = False) -> list[str]:
    """The prepositions, a run of them counting as its last."""
    links: list[str] = []
    running = False
    for word in words:
        if first_clause and "and" in word.classes:
            break
        linking = word.part in ("relation", "preposition") or not word.classes.isdisjoint(
            ("of", "with")
        )
        if linking:
            links[len(links) - running :] = word.tokens
        running = linking
    return links
