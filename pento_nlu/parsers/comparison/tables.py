"""The whole comparison: which parsers take part, and on what they are measured."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pento_nlu.corpus import Row
from pento_nlu.evaluation.sections import Table
from pento_nlu.model import Model
from pento_nlu.parsers.comparison.cases import Case, cases_table
from pento_nlu.parsers.comparison.contenders import (
    Contender,
    HeldOut,
    Treebank,
    cross_validated,
    spelling,
    trained_on,
)
from pento_nlu.parsers.comparison.extrinsic import (
    annotated_trials,
    extrinsic_table,
    generated_trials,
)
from pento_nlu.parsers.comparison.intrinsic import intrinsic_table
from pento_nlu.parsers.generated import generated_treebank
from pento_nlu.syntax.tree_parsers import GRAMMAR
from pento_nlu.syntax.trees import ConstituentTree, DependencyTree
from pento_nlu.training import train
from pento_nlu.training.generator import generate

_GENERATED = "generated trees"
_TERMS = (
    "'Perfect': every labelled arc or phrase is right. 'Failed': the best reading is not whole. "
    "'If perfect': exact forms among the perfect parses. 'Right frame': the action and all its "
    "slots. Time is CPU time from text to logical form. "
)
_ON_FRAMES = _TERMS + (
    "Gold trees are the in-domain treebank's. There are no gold forms, so 'exact form' means that "
    "each phrase which meta.frames links to an object is an argument of a verb. Frames come from "
    "models cross-validated on this corpus with the grammar parser."
)
_ON_GENERATED = _TERMS + (
    "Gold trees, forms and frames are those of the grammar's reading that the scene allows, so "
    "they favour the grammar and the parsers trained on its trees, and other schemes are rarely "
    "perfect. No command here is among the generated trees."
)


@dataclass(frozen=True)
class ParserComparison:
    """The parsers and the data of one run of `eval-parsers`."""

    model: Model
    own: Sequence[Contender]
    out_of_domain: Sequence[Treebank]
    in_domain: Sequence[Treebank]
    tests: Sequence[Treebank]
    corpora: Mapping[str, Sequence[Row]]
    cases: Mapping[str, Sequence[Case]]
    generated: int
    folds: int

    def tables(self, report: Callable[[str], object]) -> Iterator[Table]:
        domain = self.model.domain
        kinds = (DependencyTree, ConstituentTree) if self.generated else ()
        generated = [Treebank(_GENERATED, generated_treebank(domain, kind)) for kind in kinds]
        contenders = [Contender(GRAMMAR, f"lexicon of {domain.name}", None), *self.own]
        for treebank in (*generated, *self.out_of_domain):
            report(f"Training the {treebank.parser_name} parser on {treebank.name}")
            contenders.append(trained_on(treebank))
        for treebank in self.in_domain:
            report(f"Cross-validating the {treebank.parser_name} parser on {treebank.name}")
            contenders.append(cross_validated(treebank, self.folds))
        for treebank in (*self.in_domain, *self.tests):
            yield intrinsic_table(f"Intrinsic, on {treebank.name}", treebank, contenders, domain)
        for name, rows in self.corpora.items():
            report(f"Cross-validating models on {name}")
            yield self._on_frames(name, rows, contenders)
        for name, cases in self.cases.items():
            yield cases_table(f"Extrinsic, on {name}", cases, contenders, self.model)
        if generated:
            yield from self._on_generated(generated[0], contenders)

    def _on_frames(self, name: str, rows: Sequence[Row], contenders: Sequence[Contender]) -> Table:
        models = HeldOut(rows, lambda row: [row.text], partial(train, tune=False), self.folds)
        trees = [tree for treebank in self.in_domain for tree in treebank.trees]
        trials = list(annotated_trials(rows, models, trees))
        general = Contender(GRAMMAR, f"lexicon of {trials[0].model.domain.name}", None)
        contenders = [contender if contender.parser else general for contender in contenders]
        return extrinsic_table(f"Extrinsic, on {name}", _ON_FRAMES, trials, contenders)

    def _on_generated(self, known: Treebank, contenders: Sequence[Contender]) -> Iterator[Table]:
        seen = {spelling(tree.words) for tree in known.trees}
        rows = generate(self.model.domain, self.generated, seed=1)
        rows = [row for row in rows if spelling([row.text]) not in seen]
        if trials := list(generated_trials(self.model, rows)):
            yield extrinsic_table("Extrinsic, on generated text", _ON_GENERATED, trials, contenders)
