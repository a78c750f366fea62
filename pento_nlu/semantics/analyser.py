"""From text to readings: the cheapest ways to cover the words with the parts of clauses."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pento_nlu.domain import Domain
from pento_nlu.semantics.analysis import OFFERED, Analysis, Reading
from pento_nlu.semantics.clauses import Assembler, Draft
from pento_nlu.semantics.composition import Composer
from pento_nlu.semantics.guidance import Guide
from pento_nlu.semantics.matching import matcher_of
from pento_nlu.syntax.chart import ChartParser, Column
from pento_nlu.syntax.grammar import Derivation
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.words.repetitions import appended
from pento_nlu.words.tokens import tokenise

_BEAM = 2.6  # wide enough that a misfit in the cheapest path leaves another
_MAX_PATHS = 12
_REMEMBERED = 600  # prefixes; at least the longest utterance

_REMEMBERED_DRAFTS = 2000
_FIRST, _COST = itemgetter(0), attrgetter("cost")


class _Path(NamedTuple):
    """A way through the words so far."""

    cost: float
    """Of the phrases, and of the draft's finished clauses."""
    draft: Draft
    phrases: tuple[Derivation, ...]


class _Prefix:
    """The state after some tokens. It never changes, so a revoked word leaves no trace."""

    __slots__ = ("analysis", "columns", "lemmas", "paths", "previous", "tokens")

    def __init__(
        self,
        previous: "_Prefix | None",
        tokens: tuple[str, ...],
        lemmas: tuple[str, ...],
        columns: tuple[Column, ...],
        paths: tuple[list[_Path], ...],
    ) -> None:
        self.previous = previous
        self.tokens, self.lemmas, self.columns, self.paths = tokens, lemmas, columns, paths
        self.analysis: Analysis | None = None


class Analyser:
    """A pure function of the text, which is fast when the text grows or shrinks at its end."""

    def __init__(self, domain: Domain, tree_parser: TreeParser | None = None) -> None:
        self._lexicon = domain.lexicon
        self._tree_parser = tree_parser
        self._chart = ChartParser(domain)
        self._meaning = Composer(domain.language, self._chart.grammar).meaning
        assembler = Assembler(matcher_of(domain))
        # Different words often mean the same, so these spare most of the work for a new sentence.
        self._added = lru_cache(_REMEMBERED_DRAFTS)(assembler.add)
        self._finished = lru_cache(_REMEMBERED_DRAFTS)(assembler.finish)
        self._start = _Prefix(None, (), (), (Column(),), ([_Path(0.0, Draft(), ())],))
        self._extended = lru_cache(_REMEMBERED)(self._extend)

    def analyse(self, text: str) -> Analysis:
        prefix = self._start
        for token in tokenise(text):
            prefix = self._extended(prefix, token)
        if prefix.analysis is None:
            paths = self._guided(prefix) if self._tree_parser else prefix.paths[-1]
            prefix.analysis = Analysis(prefix.tokens, prefix.lemmas, self._readings(paths))
        return prefix.analysis

    def _extend(self, prefix: _Prefix, token: str) -> _Prefix:
        tokens = appended(prefix.tokens, token, self._lexicon.hesitations)
        if len(tokens) <= len(prefix.tokens):
            while prefix.previous and len(prefix.tokens) > len(tokens):
                prefix = prefix.previous
            return prefix
        column = self._chart.advance(prefix.columns, token)
        lemmas = (*prefix.lemmas, self._lexicon.lemma(token))
        paths = (*prefix.paths, self._paths(prefix.paths, column))
        return _Prefix(prefix, tokens, lemmas, (*prefix.columns, column), paths)

    def _guided(self, prefix: _Prefix) -> list[_Path]:
        """A tree may change anywhere with each word, so its paths are found anew."""
        assert self._tree_parser
        paths = [self._start.paths[0]]
        if prefix.tokens:
            guide = Guide(self._tree_parser.parse(prefix.tokens))
            for column in prefix.columns[1:]:
                paths.append(self._paths(paths, column, guide))
        return paths[-1]

    def _paths(
        self, before: Sequence[list[_Path]], column: Column, guide: Guide | None = None
    ) -> list[_Path]:
        """The best paths that end with one of the column's parts."""
        steps = []
        for phrase in column.parts:
            start = len(before) - phrase.length
            cost = phrase.cost + guide.cost(phrase, start) if guide else phrase.cost
            for path in before[start]:
                steps.append((path.cost + cost, path, phrase))
        steps.sort(key=_FIRST)
        found: dict[Draft, _Path] = {}
        limit = inf
        for cost, path, phrase in steps:
            if cost > limit or len(found) == _MAX_PATHS:
                break
            draft = self._added(path.draft, self._meaning(phrase))
            cost += draft.penalty - path.draft.penalty
            limit = min(limit, cost + _BEAM)
            found.setdefault(draft, _Path(cost, draft, (*path.phrases, phrase)))
        return sorted(found.values(), key=_FIRST)

    def _readings(self, paths: list[_Path]) -> tuple[Reading, ...]:
        found: dict[object, Reading] = {}
        limit = inf
        for cost, draft, phrases in paths:
            if cost > limit:
                break  # finishing a draft never makes it cheaper
            clauses, flaws, penalty = self._finished(draft)
            reading = Reading(clauses, flaws, cost - draft.penalty + penalty, phrases)
            limit = min(limit, reading.cost + OFFERED)
            if reading.cost < found.setdefault((clauses, flaws), reading).cost:
                found[clauses, flaws] = reading
        return tuple(sorted([r for r in found.values() if r.cost <= limit], key=_COST))
