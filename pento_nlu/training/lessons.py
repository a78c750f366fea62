"""Rows of a corpus as examples for the network."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, reduce

from pento_nlu.corpus import Row, Word
from pento_nlu.domain import Domain
from pento_nlu.errors import located
from pento_nlu.grounding.evidence import Observer
from pento_nlu.grounding.scene_evidence import Scales
from pento_nlu.grounding.slots import ABSENT, FrameSlot
from pento_nlu.mln import Structure
from pento_nlu.mln.examples import Example, Vocabulary
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.words.repetitions import appended
from pento_nlu.words.tokens import tokenise

_UNPARSED = (Reading((), (), 0.0, ()),)


class Lessons:
    def __init__(
        self,
        domain: Domain,
        parser: TreeParser | None,
        slots: Mapping[str, FrameSlot],
        scales: Scales,
        structure: Structure,
    ) -> None:
        self._domain, self._parser, self._slots = domain, parser, slots
        self._observer = Observer(domain, scales, structure.predicates)
        self.vocabulary = Vocabulary(structure)

    def examples(self, row: Row) -> list[Example]:
        """The transcript, and what a recogniser made of it if that differs."""
        values = {name: slot.values_in(row.scene) for name, slot in self._slots.items()}
        gold = {name: row.gold.get(name, ABSENT) for name in self._slots}
        examples = []
        with located(f"row {row.id!r}"):
            lasting = self._observer.see(row.scene)
            for text in dict.fromkeys(map(_text, (row.words, row.asr or row.words))):
                analysis = self.analyse(text)
                reading = self._observer.choose(analysis, row.previous)
                heard = self._observer.hear(analysis, reading, row.previous)
                examples.append(self.vocabulary.ground(values, {**lasting, **heard}, gold))
        return examples

    def prefixes(self, row: Row) -> Iterator[Analysis]:
        return (self.analyse(_text(row.words[:n])) for n in range(1, len(row.words) + 1))

    def analyse(self, text: str) -> Analysis:
        """Parsing would be most of the training time, so it is left out where nothing reads it."""
        if self._observer.reads_parse:
            return self._analyser.analyse(text)
        lexicon = self._domain.lexicon
        nothing: tuple[str, ...] = ()
        tokens = reduce(lambda a, b: appended(a, b, lexicon.hesitations), tokenise(text), nothing)
        return Analysis(tokens, tuple(map(lexicon.lemma, tokens)), _UNPARSED)

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self._domain, self._parser)


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
