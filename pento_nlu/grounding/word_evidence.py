"""What the words so far and the previous command make true."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from pento_nlu.frame import ACTION, Command
from pento_nlu.grounding.mentions import Mentions, Names
from pento_nlu.grounding.phrases import Chunk, Chunker, Phrase, phrases_of
from pento_nlu.mln import Key, Relation
from pento_nlu.semantics.analysis import Analysis

WORD_PREDICATES = {
    "Word": 1,
    "Term": 1,
    "Pair": 1,
    "Previous": 2,
    "Context": 1,
    "Salient": 2,
    "Phrase": 1,
    "Says": 2,
    "Means": 2,
    "Places": 2,
    "Cue": 2,
    "Toward": 2,
    "Relates": 2,
    "Matches": 3,
    "Mention": 2,
    "Follows": 2,
    "Outline": 1,
    "Verb": 1,
}


class WordEvidence:
    """Each predicate is the method of the same name, and is worked out only if it is used."""

    def __init__(
        self,
        analysis: Analysis,
        previous: Command,
        chunker: Chunker,
        names: Names,
    ) -> None:
        self._tokens, self._lemmas, self._before = analysis.tokens, analysis.lemmas, previous
        self._chunker, self._names = chunker, names

    def of(self, predicates: Collection[str]) -> dict[str, Relation]:
        return {p: getattr(self, f"_{p.lower()}")() for p in predicates}

    def _word(self) -> Relation:
        return {(lemma,): 1.0 for lemma in self._lemmas}

    def _term(self) -> Relation:
        return {(feature,): 1.0 for chunk in self._chunks for feature in chunk.features}

    def _pair(self) -> Relation:
        labels = ["^", *(c.label for c in self._chunks if c.part not in ("filler", "article"))]
        return {(f"{one} {other}",): 1.0 for one, other in pairwise(labels)}

    def _previous(self) -> Relation:
        return dict.fromkeys(self._before.items(), 1.0)

    def _context(self) -> Relation:
        selected = self._names.scene.selected
        state = "nothing" if selected is None else "another"
        state = "the same" if selected in self._before.values() else state
        facts = f"{state} selected", f"{state} selected after {self._before.get(ACTION, 'nothing')}"
        return {(fact,): 1.0 for fact in facts}

    def _salient(self) -> Relation:
        atoms: dict[Key, float] = {(value, "previous"): 1.0 for value in self._before.values()}
        if (selected := self._names.scene.selected) is not None:
            atoms[selected, "selected"] = 1.0
            atoms |= {(selected, fact): 1.0 for (fact,) in self._context()}
        return atoms

    def _phrase(self) -> Relation:
        return {(name,): 1.0 for name in self._phrases}

    def _says(self) -> Relation:
        return {
            (name, feature): 1.0
            for name, phrase in self._phrases.items()
            for chunk in phrase.content
            for feature in (chunk.lemmas if chunk.part != "place" else ())
        }

    def _means(self) -> Relation:
        return {
            (name, part): 1.0
            for name, phrase in self._phrases.items()
            for chunk in phrase.content
            for part in (chunk.meanings if chunk.part != "place" else ())
        }

    def _places(self) -> Relation:
        return {
            (name, part): 1.0
            for name, phrase in self._phrases.items()
            for chunk in phrase.content
            if chunk.part == "place"
            for meaning in chunk.meanings or chunk.lemmas
            for part in (meaning, *meaning.split())
        }

    def _toward(self) -> Relation:
        phrases = list(self._phrases.values())
        return {
            (name, side): 1.0
            for number, name in enumerate(self._phrases)
            for side in _sides(phrases[number], phrases[max(number - 1, 0) : number + 2])
        }

    def _relates(self) -> Relation:
        return {
            (name, direction): 1.0
            for name, phrase in self._phrases.items()
            for chunk in phrase.opening
            for direction in _directions(chunk)
        }

    def _cue(self) -> Relation:
        phrases = list(self._phrases.values())
        return {
            (name, cue): 1.0
            for number, name in enumerate(self._phrases)
            for cue in _cues(phrases[:number], phrases[number], phrases[number + 1 :])
        }

    def _matches(self) -> Relation:
        atoms: dict[Key, float] = {}
        for name, phrase in self._phrases.items():
            for _, _, thing, how, probability in self._names.among(phrase.content):
                atoms[name, thing, how] = probability
        return atoms

    def _verb(self) -> Relation:
        return {(self._mentions.verb,): 1.0}

    def _outline(self) -> Relation:
        return {(feature,): 1.0 for feature in self._mentions.outline()}

    def _mention(self) -> Relation:
        return {(found.thing, hint): 1.0 for found in self._mentions for hint in found.hints}

    def _follows(self) -> Relation:
        return {(found.thing, link): 1.0 for found in self._mentions for link in found.link}

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(list(map(self._chunker.word, self._tokens)), self._chunks, self._names)

    @cached_property
    def _chunks(self) -> list[Chunk]:
        return list(self._chunker.chunks(self._tokens))

    @cached_property
    def _phrases(self) -> dict[str, Phrase]:
        return {str(number): phrase for number, phrase in enumerate(phrases_of(self._chunks), 1)}


_DIRECTIONS = {"left": "left", "right": "right", "above": "top", "below": "bottom"}
_OPPOSITES = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def _directions(chunk: Chunk) -> Iterator[str]:
    """Where the thing that was spoken of before lies, as seen from the one that follows."""
    parts = (part for meaning in chunk.meanings for part in meaning.split("_"))
    for direction in filter(None, map(_DIRECTIONS.get, parts if chunk.part == "relation" else ())):
        yield _OPPOSITES[direction] if "relation_to_it" in chunk.classes else direction


def _named_sides(phrases: Sequence[Phrase]) -> set[str]:
    places = (chunk for phrase in phrases for chunk in phrase.content if chunk.part == "place")
    return {part for chunk in places for meaning in chunk.meanings for part in meaning.split()}


def _sides(phrase: Phrase, around: Sequence[Phrase]) -> list[str]:
    """Next to "left", "middle" is about the other axis only."""
    sides = _named_sides([phrase])
    if "middle" in sides:
        near = sides if not sides.isdisjoint(_OPPOSITES) else _named_sides(around)
        across, down = (
            not near.isdisjoint(("left", "right")),
            not near.isdisjoint(("top", "bottom")),
        )
        sides -= {"middle"}
        sides |= (
            {"middle"}
            if across and down
            else {"mid y"}
            if across
            else {"mid x"}
            if down
            else {"mid x", "mid y"}
        )
    return sorted(sides)


def _cues(before: Sequence[Phrase], phrase: Phrase, after: Sequence[Phrase]) -> Iterator[str]:
    """What hints at how a phrase bears on the object that the utterance is about."""
    place = f"#{min(len(before), 3) + 1}"
    link = "relation" if phrase.has("relation") else "no relation"
    yield from (link, place, place if after else f"{place} and last")
    yield from (feature for chunk in phrase.opening for feature in chunk.features)
    yield from (f"{link}, {part}" for part in ("look", "place") if phrase.has(part))
    if after:
        yield f"{place} before {after[0].opening[0].label}"
    if not before:
        return
    if phrase.has("relation") and before[-1].content[-1].part == "place":
        yield f"relation after {before[-1].content[-1].label}"
    yield from (
        f"{place} of {chunk.label}" for chunk in before[0].opening if chunk.part == "clause"
    )
    for earlier in before[1:]:
        yield from (
            f"after {c.label}" for c in earlier.opening if c.part not in ("article", "filler")
        )
    if before[-1].has("relation"):
        yield f"{link} right after a relation"
        if not (before[-1].has("look") or before[-1].has("place")):
            noun = before[-1].content[-1].label
            yield f"after a relation to {noun}"
            yield from (
                f"after {c.label} {noun}" for c in before[-1].opening if c.part == "relation"
            )
    if not (before[-1].has("look") or before[-1].has("place")):
        yield f"{link} after {before[-1].content[-1].label}"
    if phrase.has("look"):
        yield f"{link}, {'another' if any(p.has('look') for p in before) else 'first'} look"
    if any(later.has("clause") for later in after):
        yield "before another clause"
    if any(earlier.has("clause") for earlier in (*before[1:], phrase)):
        yield "in a later clause"
