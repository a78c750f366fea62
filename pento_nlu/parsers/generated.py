"""A treebank for a domain that has none: generated sentences, with the trees of the grammar."""

from collections.abc import Iterable, Iterator

from pento_nlu.corpus import Row
from pento_nlu.domain import Domain
from pento_nlu.interpretation.denotations import fittest_reading
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.parsers.grammar_trees import GrammarParser
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.syntax.trees import Tree
from pento_nlu.training.generator import generate, sentences

_COMMANDS = 1000
_OTHER_SENTENCES = 500


def generated_treebank(domain: Domain, kind: type[Tree]) -> list[Tree]:
    """Generates trees of commands, as their scenes resolve them, and of other sentences."""
    readings = list(intended_readings(domain, generate(domain, _COMMANDS)))
    others = map(Analyser(domain).analyse, sentences(domain, _OTHER_SENTENCES))
    readings += [(analysis, analysis.readings[0]) for analysis in others if analysis.tokens]
    grammar = GrammarParser(domain, kind)
    return [grammar.tree_of(analysis, reading) for analysis, reading in readings]


def intended_readings(domain: Domain, rows: Iterable[Row]) -> Iterator[tuple[Analysis, Reading]]:
    """Yields, for each generated row, the reading that it got its label from."""
    analyser = Analyser(domain)
    for row in rows:
        analysis = analyser.analyse(row.text)
        yield analysis, fittest_reading(analysis, Resolver(domain, row.scene), row.previous)
