"""What the words so far and the previous command make true."""

from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import pairwise

from pento_nlu.frame import ACTION
from pento_nlu.grounding.mentions import Mentions
from pento_nlu.grounding.naming import Namer
from pento_nlu.grounding.phrase_evidence import READERS, Reader, Segments
from pento_nlu.grounding.phrases import Chunk, Chunker, Segment, phrases_of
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
    **dict.fromkeys(READERS, 2),
    "Matches": 3,
    "Resembles": 3,
    "Mention": 2,
    "Follows": 2,
    "Outline": 1,
    "Verb": 1,
}


class WordEvidence:
    """Works out the predicates that are used. `Word` is the method `_word`, and so on."""

    def __init__(
        self, analysis: Analysis, previous: Mapping[str, str], chunker: Chunker, namer: Namer
    ) -> None:
        self._tokens, self._lemmas, self._before = analysis.tokens, analysis.lemmas, previous
        self._chunker, self._namer = chunker, namer

    def of(self, predicates: Collection[str]) -> dict[str, Relation]:
        return {
            p: self._by_phrase(READERS[p]) if p in READERS else getattr(self, f"_{p.lower()}")()
            for p in predicates
        }

    def _word(self) -> Relation:
        return {(lemma,): 1.0 for lemma in self._lemmas}

    def _term(self) -> Relation:
        return {(feature,): 1.0 for chunk in self._chunks for feature in chunk.features}

    def _pair(self) -> Relation:
        labels = ["^", *(c.label for c in self._chunks if not c.is_minor)]
        return {(f"{one} {other}",): 1.0 for one, other in pairwise(labels)}

    def _previous(self) -> Relation:
        return dict.fromkeys(self._before.items(), 1.0)

    def _context(self) -> Relation:
        selected = self._namer.scene.selected
        state = "nothing" if selected is None else "another" if self._before else "something"
        state = "the same" if selected in self._before.values() else state
        facts = f"{state} selected", f"{state} selected after {self._before.get(ACTION, 'nothing')}"
        return {(fact,): 1.0 for fact in facts}

    def _salient(self) -> Relation:
        atoms: dict[Key, float] = {(value, "previous"): 1.0 for value in self._before.values()}
        if (selected := self._namer.scene.selected) is not None:
            atoms[selected, "selected"] = 1.0
            atoms |= {(selected, fact): 1.0 for (fact,) in self._context()}
        return atoms

    def _phrase(self) -> Relation:
        return {(name,): 1.0 for name in self._phrases}

    def _by_phrase(self, reader: Reader) -> Relation:
        return {(name, value): 1.0 for name, around in self._around for value in reader(*around)}

    def _matches(self) -> Relation:
        atoms: dict[Key, float] = {}
        for name, phrase in self._phrases.items():
            for _, _, thing, how, probability in self._namer.among(phrase.content):
                atoms[name, thing, how] = probability
        return atoms

    def _resembles(self) -> Relation:
        atoms: dict[Key, float] = {}
        for name, phrase in self._phrases.items():
            for thing, how, probability in self._namer.resembling(phrase.content):
                atoms[name, thing, how] = max(probability, atoms.get((name, thing, how), 0))
        return atoms

    def _verb(self) -> Relation:
        return {(feature,): 1.0 for feature in self._mentions.verb()}

    def _outline(self) -> Relation:
        return {(feature,): 1.0 for feature in self._mentions.outline()}

    def _mention(self) -> Relation:
        return {(found.thing, hint): 1.0 for found in self._mentions for hint in found.hints}

    def _follows(self) -> Relation:
        return {(found.thing, link): 1.0 for found in self._mentions for link in found.link}

    @cached_property
    def _around(self) -> list[tuple[str, tuple[Segments, Segment, Segments]]]:
        """Each phrase by its name, with those before and after it."""
        phrases = list(self._phrases.values())
        return [
            (name, (phrases[:n], phrases[n], phrases[n + 1 :]))
            for n, name in enumerate(self._phrases)
        ]

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(list(map(self._chunker.word, self._tokens)), self._chunks, self._namer)

    @cached_property
    def _chunks(self) -> list[Chunk]:
        return list(self._chunker.chunks(self._tokens))

    @cached_property
    def _phrases(self) -> dict[str, Segment]:
        return {str(number): phrase for number, phrase in enumerate(phrases_of(self._chunks), 1)}
