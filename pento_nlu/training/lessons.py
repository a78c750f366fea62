"""Rows of a corpus as examples for the network."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from random import Random

from pento_nlu.corpus import Row, Word
from pento_nlu.domain import Domain
from pento_nlu.errors import located
from pento_nlu.grounding.evidence import UNPARSED, Observer, SceneHabits, reads_parse, signature_of
from pento_nlu.grounding.slots import ABSENT
from pento_nlu.mln import Template, compile_template
from pento_nlu.mln.examples import Example, Vocabulary
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.training.inventory import slots_of
from pento_nlu.words.repetitions import appended
from pento_nlu.words.tokens import tokenise


class Lessons:
    def __init__(
        self, rows: Sequence[Row], domain: Domain, template: Template, parser: TreeParser | None
    ) -> None:
        self.domain, self._parser = domain, parser
        self.slots = slots_of(rows, domain)
        self.habits = SceneHabits.fit([row.scene for row in rows])
        self.vocabulary = Vocabulary(compile_template(template, signature_of(self.slots)))
        self._predicates = self.vocabulary.structure.predicates

    def examples(self, row: Row) -> list[Example]:
        """The transcript, and what a recogniser made of it if that differs."""
        gold = {name: row.gold.get(name, ABSENT) for name in self.slots}
        examples = []
        with located(f"row {row.id!r}"):
            observer = Observer(row.scene, self.domain, self.slots, self.habits, self._predicates)
            for text in dict.fromkeys(map(_text, (row.words, row.asr or row.words))):
                analysis = self._analyse(text)
                heard = observer.hear(
                    analysis, observer.choose(analysis, row.previous), row.previous
                )
                evidence = {**observer.lasting, **heard}
                examples.append(self.vocabulary.ground(observer.values, evidence, gold))
        return examples

    def beginnings(self, row: Row) -> list[Example]:
        """Given a context, whole utterances do not show how far it can be trusted by itself."""
        if not (row.previous or row.scene.selected) or len(row.words) < 2:
            return []
        count = Random(row.id).randint(1, len(row.words) * 2 // 3)
        return self.examples(replace(row, words=row.words[:count], asr=None))

    def prefixes(self, row: Row) -> Iterator[Analysis]:
        return (self._analyse(_text(row.words[:n])) for n in range(1, len(row.words) + 1))

    def _analyse(self, text: str) -> Analysis:
        """Parsing would be most of the training time, so it is left out where nothing reads it."""
        if reads_parse(self._predicates):
            return self._analyser.analyse(text)
        lexicon = self.domain.lexicon
        nothing: tuple[str, ...] = ()
        tokens = reduce(lambda a, b: appended(a, b, lexicon.hesitations), tokenise(text), nothing)
        return Analysis(tokens, tuple(map(lexicon.lemma, tokens)), (UNPARSED,))

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self.domain, self._parser)


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
