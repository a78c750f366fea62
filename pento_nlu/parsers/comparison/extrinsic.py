"""What the rest of the stack makes of a parser's trees: logical forms and frames."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from statistics import fmean
from time import process_time

from pento_nlu.corpus import Row
from pento_nlu.domain import Domain
from pento_nlu.errors import InputError
from pento_nlu.evaluation.sections import Cell, Table
from pento_nlu.frame import ACTION
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.model import Model
from pento_nlu.parsers.comparison.contenders import Contender, spelling
from pento_nlu.parsers.comparison.intrinsic import Shares, is_perfect, pooled
from pento_nlu.parsers.generated import intended_readings
from pento_nlu.parsers.grammar_trees import GrammarParser
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.syntax.trees import ConstituentTree, DependencyTree, Tree

FormTest = Callable[[Analysis, Reading], bool]

_MEASURES = ("perfect", "failed", "exact form", "if perfect", "right action", "right frame")


@dataclass(frozen=True, slots=True)
class Trial:
    """A command, and as much as is known of how it should be understood."""

    row: Row
    model: Model
    trees: Mapping[type[Tree], Tree]
    is_exact: FormTest | None


def generated_trials(model: Model, rows: Sequence[Row]) -> Iterator[Trial]:
    kinds: tuple[type[Tree], ...] = DependencyTree, ConstituentTree
    grammars = {kind: GrammarParser(model.domain, kind) for kind in kinds}
    for row, (analysis, reading) in zip(rows, intended_readings(model.domain, rows), strict=True):
        trees = {kind: grammar.tree_of(analysis, reading) for kind, grammar in grammars.items()}
        yield Trial(row, model, trees, _is_form_of(reading))


def annotated_trials(
    rows: Sequence[Row], model_for: Callable[[Sequence[str]], Model], trees: Sequence[Tree]
) -> Iterator[Trial]:
    """Yields a trial for each row, with the trees that the treebanks have for its sentence."""
    golds: dict[str, dict[type[Tree], Tree]] = {}
    for tree in trees:
        golds.setdefault(spelling(tree.words), {})[type(tree)] = tree
    for row in rows:
        words = [word.text for word in row.words]
        yield Trial(row, model_for(words), golds.get(spelling(words), {}), _has_roles_of(row))


def extrinsic_table(
    title: str, note: str, trials: Sequence[Trial], contenders: Sequence[Contender]
) -> Table:
    rows: list[list[Cell]] = []
    for contender in contenders:
        shares, seconds = zip(*_attempts(contender, trials), strict=True)
        time = f"{fmean(seconds) * 1000:.2f}"
        rows.append([contender.name, contender.trained_on, *pooled(shares).values(), time])
    columns = ["parser", "trained on", *_MEASURES, "ms a sentence"]
    return Table(f"{title} ({len(trials):,} commands)", columns, rows, note, labels=2)


def _attempts(contender: Contender, trials: Sequence[Trial]) -> Iterator[tuple[Shares, float]]:
    # The models of the folds were all trained with the same words, so one analyser serves them.
    domain = trials[0].model.domain
    analyser, grounder_of = Analyser(domain, contender.parser), cache(Grounder)
    judge = _parse_judge(contender, domain)
    for trial in trials:
        row, grounder = trial.row, grounder_of(trial.model)
        start = process_time()
        analysis = analyser.analyse(row.text)
        seconds = process_time() - start
        grounder.see(row.scene)
        frame = grounder.ground(analysis, row.previous)
        values = {slot: belief.best for slot, belief in frame.items() if belief.best is not None}
        # The form is judged before the scene has a say, so that it shows what the parser chose.
        reading = analysis.readings[0]
        exact = trial.is_exact(analysis, reading) if trial.is_exact else None
        perfect = judge(trial.trees)
        forms = perfect, bool(reading.issues), exact, exact if perfect else None
        marks = *forms, values.get(ACTION) == row.gold.get(ACTION), values == row.gold
        counts = [(int(bool(mark)), int(mark is not None)) for mark in marks]
        yield dict(zip(_MEASURES, counts, strict=True)), seconds


def _parse_judge(
    contender: Contender, domain: Domain
) -> Callable[[Mapping[type[Tree], Tree]], bool | None]:
    """Returns a test for a perfect parse, which gives None without a gold tree of its kind."""
    parser = contender.parser or GrammarParser(domain)

    def judge(golds: Mapping[type[Tree], Tree]) -> bool | None:
        for gold in golds.values():
            if isinstance(tree := parser.parse(gold.words), type(gold)):
                return is_perfect(tree, gold)
        return None

    return judge


def _is_form_of(gold: Reading) -> FormTest:
    return lambda _, reading: (reading.clauses, reading.issues) == (gold.clauses, gold.issues)


def _has_roles_of(row: Row) -> FormTest | None:
    """Returns a test that the phrases which a row's frames link are arguments of a verb."""
    try:
        wanted = {
            spelling(row.words[number].text for number in element["tokens"])
            for frame in row.meta.get("frames", ())
            for element in frame["elements"]
            if element.get("entity") and len(element["tokens"]) > 1
        }
    except (AttributeError, LookupError, TypeError):
        raise InputError(
            f"row {row.id!r}: each of meta.frames needs 'elements', "
            "and each of those the numbers of its 'tokens', from 0"
        ) from None

    def test(analysis: Analysis, reading: Reading) -> bool:
        ends = accumulate((phrase.length for phrase in reading.phrases), initial=0)
        return wanted <= {spelling(analysis.tokens[start:end]) for start, end in pairwise(ends)}

    return test if wanted else None
