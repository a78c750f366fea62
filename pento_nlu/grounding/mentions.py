"""Where an utterance names objects, and what the words around a name say of the object's role."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from pento_nlu.grounding.naming import Namer, Naming
from pento_nlu.grounding.phrases import Chunk

_VERBS = frozenset({"verb", "finite", "question"})
_PREAMBLE = frozenset(
    {"filler", "opener", "weak_opener", "please", "aside", "hesitation", "before_verb", "wish"}
    | {"it", "that", "the", "a", "dont", "repair", "link"}
    | {"subject", "modal_verb", "manner"}
)


@dataclass(frozen=True, slots=True)
class Mention:
    """A named object. `link` is how it hangs on the verb, and `hints` is all else around it."""

    thing: str
    link: tuple[str, ...]
    hints: tuple[str, ...]


class Mentions:
    """The first and longest mention of each object, and the first verb, which they hang on."""

    def __init__(self, words: Sequence[Chunk], chunks: Sequence[Chunk], namer: Namer) -> None:
        """`words` are the tokens one by one, `chunks` the same as the lexicon groups them."""
        self._words, self._namer = words, namer
        self._verb = self._find_verb([chunk for chunk in chunks for _ in chunk.tokens])

    def verb(self) -> Iterator[str]:
        """Yields the first verb's spelling, and what the lexicon says that it means."""
        yield self._word(self._verb)
        yield from (f"<{m}>" for word in self._words[self._verb :][:1] for m in word.meanings)

    def outline(self) -> Iterator[str]:
        """Yields what follows the verb in its clause."""
        verb = self._word(self._verb)
        yield f"{verb} {self._word(self._verb + 1)}"
        clause = takewhile(lambda word: "and" not in word.classes, self._words[self._verb + 1 :])
        for word in clause:
            if word.part not in ("noun", "look", "article"):
                yield from (f"{verb} ... {_gist(word)}", f"... {_gist(word)}")

    def __iter__(self) -> Iterator[Mention]:
        return (self._mention(thing, *span) for thing, span in self._spans.items())

    @cached_property
    def _namings(self) -> list[Naming]:
        return list(self._namer.among(self._words))

    @cached_property
    def _spans(self) -> dict[str, tuple[int, int]]:
        return _first_mentions(self._namings)

    @cached_property
    def _how(self) -> dict[str, str]:
        return {naming.thing: naming.how for naming in reversed(self._namings)}

    @cached_property
    def _named(self) -> set[int]:
        return {n for start, end in self._spans.values() for n in range(start, end)}

    def _find_verb(self, chunks: Sequence[Chunk]) -> int:
        """Finds the first word that can be a verb. A known one beats an unknown word before it."""
        words = self._words
        candidates = (
            n
            for n, (word, chunk) in enumerate(zip(words, chunks, strict=True))
            if "copula" in word.classes
            or (_PREAMBLE.isdisjoint(chunk.classes) and not self._is_named(n))
        )
        one = next(candidates, len(words))
        if one < len(words) and words[one].part == "noun" and (other := next(candidates, None)):
            is_address = all(chunk.part == "filler" for chunk in chunks[one + 1 : other])
            if is_address and not _VERBS.isdisjoint(words[other].classes):
                return other
        return one

    def _is_named(self, number: int) -> bool:
        """Tells whether the word is in a name, without looking for the names after it."""
        spans = _first_mentions(self._namer.among(self._words, number + 1)).values()
        return any(start <= number < end for start, end in spans)

    def _mention(self, thing: str, start: int, end: int) -> Mention:
        head, spans = self._word(end - 1), self._spans.values()
        if any(s <= start and end <= e and e - s > end - start for s, e in spans):
            return Mention(thing, (), ("inside a longer name",))
        if start < self._verb:
            link = f"{head if self._words[end - 1].part == 'filler' else 'a name'} before the verb"
            return Mention(thing, (link,), (link, f"after {self._word(start - 1)}"))
        between = self._words[self._verb + 1 : start]
        if any("and" in word.classes for word in between):
            return Mention(thing, (), ("after and",))
        if end in self._named and self._words[start].part != "filler":
            return Mention(thing, (), ("before a name",))
        links = _links(between)
        later = _links(list(takewhile(lambda w: "and" not in w.classes, self._words[end:])))
        link = links[-1] if links else "object"
        if self._words[start].part == "filler":
            link = f"{link} {head}"
        order = f"#{min(self._count_things(self._verb + 1, start), 3) + 1}"
        verb = self._word(self._verb)
        hints = [f"by {self._how[thing]}", f"is {head}", f"before {self._word(end)}", order, link]
        hints += [f"{link} {order}", f"{verb} {link}", f"{verb} {order}"]
        hints.append(f"{link} then {later[0] if later else 'nothing'}")
        hints += [f"{links[-2]} then {link}"] if len(links) > 1 else []
        hints += ["in a later clause"] * any(word.part == "clause" for word in between)
        return Mention(thing, (link, order), (*hints,))

    def _count_things(self, start: int, end: int) -> int:
        """Counts the runs of nouns that end between the two places, and are followed by a link."""
        count, is_open = 0, False
        for number, word in enumerate(self._words[start:end], start):
            count += is_open and _is_link(word)
            is_noun = word.part == "noun" or ("it" in word.classes and word.part == "filler")
            is_open = not _is_link(word) and (is_open or is_noun or number in self._named)
        return count

    def _word(self, number: int) -> str:
        return self._words[number].tokens[0] if 0 <= number < len(self._words) else "$"


def _first_mentions(namings: Iterable[Naming]) -> dict[str, tuple[int, int]]:
    """Finds, for each object, the first run of words that name it."""
    spans: dict[str, tuple[int, int]] = {}
    for start, end, thing, _, _ in namings:
        first, last = spans.get(thing, (start, end))
        if start <= last:
            spans[thing] = first, max(end, last)
    return spans


def _is_link(word: Chunk) -> bool:
    return word.part in ("relation", "preposition") or not word.classes.isdisjoint(("of", "with"))


def _gist(word: Chunk) -> str:
    """Returns one text for alike prepositions: "into" counts as "to", and "beside" as "near"."""
    if "into" in word.classes:
        return "<to>"
    return f"<{word.meanings[0]}>" if word.part == "relation" and word.meanings else word.tokens[0]


def _links(words: Sequence[Chunk]) -> list[str]:
    """Lists the prepositions. Several with no noun between them, as "to the left of", are one."""
    links: list[str] = []
    is_open = False
    for word in words:
        if _is_link(word) and not (is_open and "of" in word.classes):
            links[len(links) - is_open :] = [_gist(word)]
        is_open = _is_link(word) or (is_open and word.part in ("article", "place"))
    return links
