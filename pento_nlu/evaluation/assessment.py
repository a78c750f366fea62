"""What `eval` finds: for a model on a corpus, by cross-validation, or in a bag."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pento_nlu.bags import BagOptions
from pento_nlu.corpus import Row
from pento_nlu.errors import InputError, located
from pento_nlu.evaluation.cross_validation import Recipe, cross_validate
from pento_nlu.evaluation.folds import default_grouping, split
from pento_nlu.evaluation.metrics import Comparison, compare, labelled_slots
from pento_nlu.evaluation.predictions import as_recognised, predict
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Section, Table
from pento_nlu.evaluation.summary import summary
from pento_nlu.evaluation.terminal import progress_bar
from pento_nlu.files import Json
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model


@dataclass(frozen=True)
class Assessment:
    """`results` has the model's, then that of the one it is held against. A bag without gold has
    none. `notes` say what the figures leave out."""

    results: Sequence[Result]
    notes: Sequence[str] = ()
    bag_figures: Json = field(default_factory=dict)
    bag_tables: Sequence[Table] = ()

    @property
    def is_worse(self) -> bool:
        return len(self.results) > 1 and self._comparison.verdict == "worse"

    def sections(self) -> list[Section]:
        return [*(summary(self.results) if self.results else ()), *self.bag_tables]

    def to_dict(self) -> Json:
        data = self.results[0].to_dict() if self.results else {}
        if len(self.results) > 1:
            data["against"] = self.results[1].to_dict()
            data["comparison"] = asdict(self._comparison) | {"verdict": self._comparison.verdict}
        return data | ({"bag": self.bag_figures} if self.bag_figures else {})

    @property
    def _comparison(self) -> Comparison:
        return compare(self.results[0].predictions, self.results[1].predictions)


def of_model(rows: Sequence[Row], model: str, against: str | None, recognised: bool) -> Assessment:
    models = _load(model, against)
    return Assessment(_run(models, rows, recognised), _mismatches(models, rows))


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
    result = Result(f"{len(folds)} folds by {by}", predictions)
    return Assessment([result, *_run(models, rows, recognised)], _mismatches(models, rows))


def of_bag(
    path: Path, options: BagOptions, model: str | None, against: str | None, fallback: str
) -> Assessment:
    """Without `model` the recorded frames are scored, or `fallback` if the bag has none."""
    from pento_nlu.evaluation.bags import BagEvaluation  # needs rosbags, which a robot may lack

    models = _load(model, against)
    bag = BagEvaluation.read(path, options)
    rows = bag.rows
    if not rows:
        if models:
            raise InputError(f"{path}: no utterance has gold and a board; give gold with --gold")
        return Assessment([], bag.notes, bag.figures(), bag.tables())
    recorded = model is None and bag.has_frames
    if model is None and not recorded:
        models = _load(fallback) + models
    results = [Result("recorded", bag.recorded())] * recorded + _run(models, rows, recognised=False)
    rerun = None if recorded else results[0].predictions
    notes = [*bag.notes, *_mismatches(models, rows)]
    return Assessment(results, notes, bag.figures(rerun), bag.tables(rerun))


def _load(*names: str | None) -> list[tuple[str, Model]]:
    return [(name, Model.load(name)) for name in names if name is not None]


def _run(
    models: Sequence[tuple[str, Model]], rows: Sequence[Row], recognised: bool
) -> list[Result]:
    heard = list(map(as_recognised, rows)) if recognised else rows
    results = []
    for name, model in models:
        predictions = []
        with progress_bar(len(rows), "rows") as bar:
            for prediction in predict(Interpreter(model), heard):
                predictions.append(prediction)
                bar.update()
        results.append(Result(name, predictions))
    return results


def _mismatches(models: Sequence[tuple[str, Model]], rows: Sequence[Row]) -> list[str]:
    """The usual reasons for a figure that is far too low."""
    notes = []
    for name, model in models:
        spoken = model.domain.language.code
        if foreign := sum(row.lang not in ("", spoken) for row in rows):
            notes.append(f"{name} is for {spoken!r}, but {foreign} of {len(rows)} rows are not")
        if missing := [slot for slot in labelled_slots(rows) if slot not in model.slots]:
            notes.append(f"{name} lacks slots that are scored: {', '.join(map(repr, missing))}")
    return notes
