"""What each phrase of an utterance says, and what hints at whom it says it of."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from pento_nlu.grounding.phrases import Chunk, Segment

Segments = Sequence[Segment]
Reader = Callable[[Segments, Segment, Segments], Iterable[str]]
"""Takes a phrase with those before and after it, and gives a predicate's values for it."""

_DIRECTIONS = {"left": "left", "right": "right", "above": "top", "below": "bottom"}
_OPPOSITES = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}
# Beside "left", "middle" is about the other axis only. By: (left or right, top or bottom) is said.
_MIDDLES = {
    (False, False): ("mid x", "mid y"),
    (True, False): ("mid y",),
    (False, True): ("mid x",),
    (True, True): ("middle",),
}


def _says(before: Segments, phrase: Segment, after: Segments) -> Iterator[str]:
    for chunk in phrase.content:
        if chunk.part != "place":
            yield from (*chunk.spellings, *chunk.stems[:1])


def _means(before: Segments, phrase: Segment, after: Segments) -> Iterator[str]:
    return (m for chunk in phrase.content if chunk.part != "place" for m in chunk.meanings)


def _places(before: Segments, phrase: Segment, after: Segments) -> Iterator[str]:
    for chunk in phrase.content:
        if chunk.part == "place":
            for meaning in chunk.meanings or chunk.lemmas:
                yield from (meaning, *meaning.split())
            # Not all words for one side are as telling: "in front" is often said while pointing.
            yield f"'{' '.join(chunk.lemmas)}'"


def _toward(before: Segments, phrase: Segment, after: Segments) -> Iterator[str]:
    """Yields the name of each `Side` that the phrase speaks of."""
    if not phrase.has("place"):
        return
    said = list(_places((), phrase, ()))
    sides = [side for side in said if side in _OPPOSITES]
    yield from sides
    yield from (n for chunk in phrase.content for n in ("corner", "edge") if n in chunk.classes)
    if "middle" in said:
        near = sides or [s for other in (*before[-1:], *after[:1]) for s in _places((), other, ())]
        yield from _MIDDLES["left" in near or "right" in near, "top" in near or "bottom" in near]


def _relates(before: Segments, phrase: Segment, after: Segments) -> Iterator[str]:
    """Yields where the last relation word puts the target, as seen from the phrase's referent."""
    for chunk in [chunk for chunk in phrase.opening if chunk.part == "relation"][-1:]:
        parts = (part for meaning in chunk.meanings for part in meaning.split("_"))
        inverted = phrase.inverted or "relation_to_it" in chunk.classes
        for direction in filter(None, map(_DIRECTIONS.get, parts)):
            yield _OPPOSITES[direction] if inverted else direction


def _cues(before: Segments, phrase: Segment, after: Segments) -> Iterator[str]:
    """Yields all that may tell whether the phrase is about the target, a landmark or neither."""
    order = f"#{min(len(before), 3) + 1}"
    link = "relation" if phrase.has("relation") else "no relation"
    yield from (link, order, order if after else f"{order} and last")
    yield from (feature for chunk in phrase.opening for feature in chunk.features)
    yield from (f"{link}, {part}" for part in ("look", "place") if phrase.has(part))
    if any(chunk.needs_landmark for chunk in phrase.opening):
        yield "landmark"
    if phrase.has("place") and all(_is_loose(c) for c in phrase.content if c.part == "place"):
        yield "loose place"
    if after:
        yield f"{order} before {after[0].opening[0].label}"
    if not before:
        return
    yield from (f"{order} of {c.label}" for c in before[0].opening if c.part == "clause")
    yield from _cues_behind(before, phrase, link)
    if any(later.has("clause") for later in after):
        yield "before another clause"
    if any(earlier.has("clause") for earlier in (*before[1:], phrase)):
        yield "in a later clause"


def _is_loose(place: Chunk) -> bool:
    """Tells whether it is a mere adverb for up or down, which people say while they point."""
    is_adverb = "side_adverb" in place.classes and "side" not in place.classes
    return is_adverb and not {"top", "bottom"}.isdisjoint(place.meanings)


def _cues_behind(before: Segments, phrase: Segment, link: str) -> Iterator[str]:
    last, last_word = before[-1], before[-1].content[-1]
    for earlier in before[1:]:
        yield from (f"after {c.label}" for c in earlier.opening if not c.is_minor)
    if phrase.has("relation") and last_word.part == "place":
        yield f"relation after {last_word.label}"
    if last.has("relation"):
        yield f"{link} right after a relation"
    if not (last.has("look") or last.has("place")):
        yield f"{link} after {last_word.label}"
    if any(earlier.has("relation") and earlier.has("look") for earlier in before):
        yield f"{link} after a landmark"
    for part in "look", "place":
        if phrase.has(part):
            yield f"{link}, {'another' if any(p.has(part) for p in before) else 'first'} {part}"


READERS: Mapping[str, Reader] = {
    "Says": _says,
    "Means": _means,
    "Places": _places,
    "Toward": _toward,
    "Relates": _relates,
    "Cue": _cues,
}
"""The predicates of a phrase and a name."""
