"""What `eval` finds: for a model on a corpus, by cross-validation, or in a bag."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pento_nlu.bags import BagOptions
from pento_nlu.corpus import Row
from pento_nlu.errors import InputError, located
from pento_nlu.evaluation.cross_validation import Recipe, cross_validate, novel_rows
from pento_nlu.evaluation.faults import fault_notes
from pento_nlu.evaluation.folds import default_grouping, split
from pento_nlu.evaluation.listing import entries_of, listing_table
from pento_nlu.evaluation.metrics import Comparison
from pento_nlu.evaluation.predictions import Prediction, as_recognised
from pento_nlu.evaluation.rehearsal import Rehearsal
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Section, Table
from pento_nlu.evaluation.summary import summary
from pento_nlu.evaluation.terminal import progress_bar
from pento_nlu.files import Json
from pento_nlu.model import Model

Spoken = TypeVar("Spoken")
Models = Sequence[tuple[str, Model]]

_COMPARISON_KEYS = {"frames": "comparison", "outcomes": "outcome_comparison"}


@dataclass(frozen=True)
class Assessment:
    """All that `eval` shows. `results` has the model's, then that of `--against` if given."""

    results: Sequence[Result]
    remarks: Sequence[str] = ()
    bag_figures: Json = field(default_factory=dict)
    bag_tables: Sequence[Table] = ()

    @property
    def notes(self) -> list[str]:
        """What the figures leave out, and the usual reasons for one that is far too low."""
        return [*self.remarks, *fault_notes(self.results[0].faults)]

    @property
    def is_worse(self) -> bool:
        return any(comparison.verdict == "worse" for comparison in self._comparisons.values())

    def sections(self, listed: bool = False) -> list[Section]:
        listing = [listing_table(self.results[0])] if listed else []
        return [*listing, *summary(self.results), *self.bag_tables]

    def to_dict(self, listed: bool = False) -> Json:
        data, *others = (
            result.to_dict() | ({"list": entries_of(result)} if listed else {})
            for result in self.results
        )
        for other in others:
            data["against"] = other
        for measure, comparison in self._comparisons.items():
            data[_COMPARISON_KEYS[measure]] = asdict(comparison) | {"verdict": comparison.verdict}
        return data | ({"bag": self.bag_figures} if self.bag_figures else {})

    @cached_property
    def _comparisons(self) -> dict[str, Comparison]:
        return self.results[0].compared(self.results[1]) if len(self.results) > 1 else {}


def of_model(rows: Sequence[Row], model: str, against: str | None, recognised: bool) -> Assessment:
    models = _load(model, against)
    return Assessment(_run_rows(models, rows, recognised), _mismatches(models, rows))


def of_folds(
    corpus: Path,
    rows: Sequence[Row],
    count: int,
    by: str | None,
    recipe: Recipe,
    against: str | None,
    recognised: bool,
) -> Assessment:
    models = _load(against)
    by = by or default_grouping(rows)
    with located(corpus):
        folds = split(rows, count, by)
    with progress_bar(len(folds), "folds") as bar:
        predictions = cross_validate(rows, folds, recipe, recognised, bar.update)
    result = Result(f"{len(folds)} folds by {by}", predictions, novel_rows(rows, folds))
    is_idle = not (recipe.domain or any(prediction.commands for prediction in predictions))
    notes = ["nothing was carried out; a --domain gives the folds' models actions"] * is_idle
    results = [result, *_run_rows(models, rows, recognised)]
    return Assessment(results, notes + _mismatches(models, rows))


def of_bag(
    path: Path, options: BagOptions, model: str | None, against: str | None, fallback: str
) -> Assessment:
    """Scores `model` on a bag. Without one it scores the recording, or `fallback` on bare words."""
    from pento_nlu.evaluation.bags import BagEvaluation  # a robot may lack rosbags

    models = _load(model, against)
    bag = BagEvaluation.read(path, options)
    if against and all(each.row.meant is None for each in bag.recorded):
        raise InputError(f"{path}: no utterance has gold to compare on; give gold with --gold")
    is_recorded = model is None and bag.has_responses
    if model is None and not is_recorded:
        models = [*_load(fallback), *models]
    results = [Result("recorded", bag.recorded)] * is_recorded
    results += _run(models, bag.recorded, Rehearsal.run_again)
    notes = bag.notes(is_recorded)
    again = None if is_recorded else results[0].predictions
    return Assessment(results, notes, bag.figures(again), bag.tables(again))


def _load(*names: str | None) -> Models:
    return [(name, Model.load(name)) for name in names if name is not None]


def _run_rows(models: Models, rows: Sequence[Row], recognised: bool) -> list[Result]:
    return _run(models, list(map(as_recognised, rows)) if recognised else rows, Rehearsal.run)


def _run(
    models: Models,
    spoken: Sequence[Spoken],
    run: Callable[[Rehearsal, Sequence[Spoken]], Iterable[Prediction]],
) -> list[Result]:
    results = []
    for name, model in models:
        predictions = []
        with progress_bar(len(spoken), "utterances") as bar:
            for prediction in run(Rehearsal(model), spoken):
                predictions.append(prediction)
                bar.update()
        results.append(Result(name, predictions))
    return results


def _mismatches(models: Models, rows: Sequence[Row]) -> list[str]:
    notes = []
    for name, model in models:
        spoken = model.domain.language.code
        if foreign := sum(row.lang not in ("", spoken) for row in rows):
            notes.append(f"{name} is for {spoken!r}, but {foreign} of {len(rows)} rows are not")
        if not model.domain.actions:
            notes.append(f"{name} has no actions to carry out; train it with a --domain")
    return notes
