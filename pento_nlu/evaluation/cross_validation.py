"""Each row is predicted by a model that saw nothing of its dialogue or speaker."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pento_nlu.corpus import Row
from pento_nlu.domain import load_domain
from pento_nlu.evaluation.folds import Fold, in_parallel, parts
from pento_nlu.evaluation.predictions import Prediction, as_recognised
from pento_nlu.evaluation.rehearsal import Rehearsal
from pento_nlu.syntax.tree_parsers import load_parser
from pento_nlu.training import load_template, train
from pento_nlu.words.tokens import tokenise


@dataclass(frozen=True, slots=True)
class Recipe:
    """The flags of `train`, as names and paths, which each worker process loads for itself."""

    domain: str | None = None
    template: str | None = None
    parser: str | None = None


def cross_validate(
    rows: Sequence[Row],
    folds: Sequence[Fold],
    recipe: Recipe,
    recognised: bool,
    after_fold: Callable[[], object],
) -> list[Prediction]:
    """Returns the held-out predictions, in the order of the rows."""
    jobs = [partial(_trial, recipe, recognised, *parts(rows, fold)) for fold in folds]
    predictions: dict[int, Prediction] = {}
    for fold, found in zip(folds, in_parallel(jobs, after_fold), strict=True):
        predictions.update(zip(fold, found, strict=True))
    return [predictions[place] for place in sorted(predictions)]


def novel_rows(rows: Sequence[Row], folds: Sequence[Fold]) -> frozenset[str]:
    """Returns the ids of the rows whose transcript has a word that occurs in no other fold."""
    words = [set(tokenise(row.text)) for row in rows]
    spread = Counter(word for fold in folds for word in {w for n in fold for w in words[n]})
    pairs = zip(rows, words, strict=True)
    return frozenset(row.id for row, own in pairs if any(spread[word] == 1 for word in own))


def _trial(
    recipe: Recipe, recognised: bool, training: Sequence[Row], held_out: Sequence[Row]
) -> list[Prediction]:
    model = train(
        training,
        load_domain(recipe.domain) if recipe.domain else None,
        load_template(recipe.template) if recipe.template else None,
        load_parser(recipe.parser) if recipe.parser else None,
    )
    heard = map(as_recognised, held_out) if recognised else held_out
    return list(Rehearsal(model).run(heard))
