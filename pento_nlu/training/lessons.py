"""Rows of a corpus as examples for the network."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from random import Random
from typing import NamedTuple

from pento_nlu.corpus import Row
from pento_nlu.domain import Domain
from pento_nlu.errors import located
from pento_nlu.grounding.evidence import (
    UNPARSED,
    Observer,
    SceneStatistics,
    reads_parse,
    signature_of,
)
from pento_nlu.grounding.reading_evidence import ReadingEvidence
from pento_nlu.grounding.slots import ABSENT
from pento_nlu.grounding.usage import Usage
from pento_nlu.interpretation.denotations import fittest_reading
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Template, compile_template
from pento_nlu.mln.examples import Encoder, Example
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.training.inventory import slots_of
from pento_nlu.words.edits import Word
from pento_nlu.words.repetitions import appended
from pento_nlu.words.tokens import tokenise

_FORGOTTEN = 0.4  # the share of rows that are learned as if no command had come before


class Lesson(NamedTuple):
    """The examples that one row gives."""

    examples: list[Example]
    whole: list[Example]
    """These are not cut short: the transcript, and a recogniser's version if that differs."""


class Lessons:
    """Holds the slots and the template that some rows are learned with, and encodes each row."""

    def __init__(
        self, rows: Sequence[Row], domain: Domain, template: Template, parser: TreeParser | None
    ) -> None:
        self.domain, self._parser = domain, parser
        self.slots = slots_of(rows, domain)
        self.statistics = SceneStatistics.fit([row.scene for row in rows], domain)
        self.encoder = Encoder(compile_template(template, signature_of(self.slots)))
        self._predicates = self.encoder.structure.predicates

    def lesson(self, row: Row, is_generated: bool = False) -> Lesson:
        """Encodes a row. A generated one is marked, or its flawless parse would be trusted."""
        texts = [*dict.fromkeys(map(_text, (row.words, row.asr or row.words)))]
        heard = [(self._analyse(text, final=True), row.previous) for text in texts]
        if row.previous and Random(row.id).random() < _FORGOTTEN:
            heard[0] = heard[0][0], None
        heard += [(self._analyse(text), row.previous) for text in _beginnings(row)]
        examples: list[Example] = []
        with located(f"row {row.id!r}"):
            resolver = Resolver(self.domain, row.scene)
            observer = Observer(resolver, self.slots, self.statistics, self._predicates)
            gold = {
                name: slot.listed(row.gold.get(name, ABSENT), resolver.scene)
                for name, slot in self.slots.items()
            }
            for analysis, previous in heard:
                reading = fittest_reading(analysis, resolver, previous)
                meant = ReadingEvidence.of_last_clause(analysis, reading, resolver, previous)
                meant.is_like_generated = is_generated
                evidence = {**observer.static, **observer.hear(analysis, meant, previous)}
                like = examples[0] if examples else None
                examples.append(self.encoder.ground(observer.values, evidence, gold, like))
        return Lesson(examples, examples[: len(texts)])

    def usage(self, rows: Sequence[Row]) -> Usage:
        """Returns how the speakers of these rows talk."""
        target = next((slot.name for slot in self.slots.values() if slot.group == "Target"), "")
        uses = (
            (tokenise(_text(row.words)), row.scene[name] if name in row.scene.index else None)
            for row in rows
            for name in [row.gold.get(target, ABSENT)]
        )
        return Usage.fit(uses, self.domain.lexicon)

    def prefixes(self, row: Row) -> Iterator[Analysis]:
        return (self._analyse(_text(row.words[:n])) for n in range(1, len(row.words) + 1))

    def _analyse(self, text: str, final: bool = False) -> Analysis:
        """Analyses a text, and skips the slow parse unless the template reads it."""
        if reads_parse(self._predicates):
            return self._analyser.analyse(text, final)
        lexicon = self.domain.lexicon
        nothing: tuple[str, ...] = ()
        tokens = reduce(lambda a, b: appended(a, b, lexicon.hesitations), tokenise(text), nothing)
        return Analysis(tokens, tuple(map(lexicon.lemma, tokens)), (UNPARSED,))

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self.domain, self._parser)


def _beginnings(row: Row) -> list[str]:
    """Cuts a row with a context short, to show how far the context alone can be trusted."""
    if not (row.previous or row.scene.selected) or len(row.words) < 2:
        return []
    return [_text(row.words[: Random(row.id).randint(1, len(row.words) * 2 // 3)])]


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
