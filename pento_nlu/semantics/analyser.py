"""Turns text into readings: the cheapest ways to cover the words with the parts of clauses."""

from collections.abc import Sequence
from functools import cached_property

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.lexicon import Entry
from pento_nlu.semantics.analysis import OFFERED, PLAUSIBLE, Analysis, Reading
from pento_nlu.semantics.assembler import Assembler
from pento_nlu.semantics.beam import Beam, Option, Path
from pento_nlu.semantics.composition import Composer
from pento_nlu.semantics.guidance import Guide
from pento_nlu.semantics.matching import matcher_of
from pento_nlu.semantics.prefixes import Prefix, Prefixes
from pento_nlu.semantics.quotations import with_text_as_heard, with_words
from pento_nlu.semantics.remarks import Remarks
from pento_nlu.semantics.wording import Names
from pento_nlu.syntax.chart import ChartParser, Column, Extras
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.words.repetitions import appended
from pento_nlu.words.tokens import tokenise


class Analyser:
    """Finds the readings of a text, and is fast when the text grows or shrinks at its end.

    The result never depends on earlier calls.
    """

    def __init__(self, domain: Domain, tree_parser: TreeParser | None = None) -> None:
        self._domain, self._lexicon = domain, domain.lexicon
        self._tree_parser = tree_parser
        self._chart = ChartParser(domain)
        self._meaning = Composer(domain.language, self._chart.grammar).meaning
        self._matcher = matcher_of(domain)
        self._beam = Beam(Assembler(self._matcher), self._meaning)
        self._prefixes = Prefixes(self._extend)

    def analyse(self, text: str, final: bool = False, names: Names = ()) -> Analysis:
        """Returns the readings of a text.

        The positions in `names` refer to the tokens of the same text's analysis without names.
        """
        prefix = self._prefix(tokenise(text), names, final)
        if (readings := prefix.readings.get(final)) is None:
            readings = self._readings(prefix, final)
            if final and prefix.tokens:
                readings = tuple(self._remarks.set_aside(prefix.tokens, names, readings))
            prefix.readings[final] = readings
        if readings[0].clauses and readings[0].clauses[-1].text:
            readings = tuple(with_text_as_heard(reading, text) for reading in readings)
        return Analysis(prefix.tokens, prefix.lemmas, readings, text, final)

    @cached_property
    def _remarks(self) -> Remarks:
        return Remarks(self._domain, self._read_whole)

    def _read_whole(self, tokens: Sequence[str], names: Names) -> tuple[Reading, ...]:
        return self._readings(self._prefix(tokens, names, final=True), final=True)

    def _prefix(self, tokens: Sequence[str], names: Names, final: bool) -> Prefix:
        extras: dict[int, Extras] = {}
        for start, end, entry in names:
            extras[end] = (*extras.get(end, ()), (end - start, entry))
        return self._prefixes.after(tuple(tokens), extras, final)

    def _extend(self, prefix: Prefix, token: str, extras: Extras) -> Prefix:
        before, tokens = prefix.paths[-1], appended(prefix.tokens, token, self._lexicon.hesitations)
        if len(tokens) <= len(prefix.tokens):
            doubled = (*prefix.tokens, token)
            if not (before[0].draft.open.text or self._is_meant_twice(doubled)):
                return prefix.shortened(len(tokens))
            tokens = doubled
        if may_be_text := self._may_dictate(before) and not self._ends_verb(before, tokens):
            extras = (*extras, (1, Entry("dictated", token)))
        column = self._chart.advance(prefix.columns, tokens, extras)
        # Text is never read as a command at the price of a word that is not understood.
        earlier = (
            [*map(_sound, prefix.paths)] if may_be_text and _has_text(before) else prefix.paths
        )
        paths = self._beam.advance(earlier, [(part.cost, part) for part in column.parts])
        if may_be_text and _has_text(paths):
            paths = _sound(paths)
        return Prefix(
            prefix,
            tokens,
            (*prefix.lemmas, self._lexicon.lemma(token)),
            (*prefix.columns, column),
            (*prefix.paths, paths),
            {},
        )

    def _is_meant_twice(self, tokens: Sequence[str]) -> bool:
        """Tells whether the last word is a letter or digit said again: "p p e", "one five five"."""
        is_letter = len(tokens[-1]) == 1 and tokens[-1].isalpha() and tokens[-1] == tokens[-2]
        is_spelt = is_letter and (tokens[-1],) not in self._lexicon.entries
        return is_spelt or self._lexicon.numerals.repeats_digit(tokens)

    def _ends_verb(self, before: list[Path], tokens: tuple[str, ...]) -> bool:
        """Tells whether the last word is no text, but ends a verb that takes one: "note down"."""
        uses = self._lexicon.entries.get(tokens[-2:], ()) if tokens[1:] else ()
        is_verb = any(e.word_class == "verb" and self._matcher.takes_text(e.meaning) for e in uses)
        return is_verb and not before[0].draft.open.text

    def _may_dictate(self, paths: list[Path]) -> bool:
        for path in paths:
            clause = path.draft.open
            if self._matcher.takes_text(clause.verb) and self._matcher.dictation(clause):
                return True
        return False

    def _readings(self, prefix: Prefix, final: bool) -> tuple[Reading, ...]:
        paths = prefix.paths[-1]
        if self._tree_parser and prefix.tokens:
            # A tree may change anywhere with each word, so its paths are found anew.
            guide = Guide(self._tree_parser.parse(prefix.tokens))
            paths = self._beam.search(_guided(prefix.columns, guide))
        found = self._beam.readings(paths, OFFERED if final else PLAUSIBLE)
        if final and SlotKind.DESCRIPTION in self._domain.kinds:
            return tuple(with_words(reading, prefix.tokens, self._meaning) for reading in found)
        return found


def _has_text(paths: list[Path]) -> bool:
    return any(path.draft.open.text and not path.draft.issues for path in paths)


def _sound(paths: list[Path]) -> list[Path]:
    return [path for path in paths if not path.draft.issues]


def _guided(columns: Sequence[Column], guide: Guide) -> list[list[Option]]:
    return [
        [(part.cost + guide.cost(part, end - part.length), part) for part in column.parts]
        for end, column in enumerate(columns[1:], 1)
    ]
