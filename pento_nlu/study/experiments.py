"""Trains and tests each variant of the paper's model, and the default model, on the same folds."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from pento_nlu.corpus import Row
from pento_nlu.errors import InputError
from pento_nlu.evaluation.estimates import Estimate
from pento_nlu.evaluation.folds import default_grouping, in_parallel, parts, split
from pento_nlu.evaluation.predictions import Prediction, as_recognised, predict
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import HeatMap
from pento_nlu.frame import NONE
from pento_nlu.grounding.grounder import Feedback
from pento_nlu.interpreter import Interpreter
from pento_nlu.mln import Template
from pento_nlu.study import paper
from pento_nlu.study.baselines import hard_coded, majorities
from pento_nlu.study.heat_maps import heat_maps
from pento_nlu.training import load_template, train
from pento_nlu.training.inventory import domain_for

DEFAULT = "default"
"""In place of a combination: what `train` gives with no flags."""

_NAMES = {
    DEFAULT: "default model",
    paper.FULL: "2012 model",
    paper.WITHOUT_CONTEXT: "2012 model, no previous context",
}
_PREDICATES = {
    "W": {"Property", "Position"},
    "E": {"Word", "EP"},
    "R": {"RMRS"},
    "P": {"Previous", "Selected"},
}


class Setting(NamedTuple):
    """One way to test one model. `sources` are letters of `paper.COMBINATIONS`, or `DEFAULT`."""

    sources: str
    feedback: Feedback = "none"
    recognised: bool = False


PAPER_MODEL = Setting(paper.FULL)
DEFAULT_MODEL = Setting(DEFAULT, "rules")
STEPWISE = (PAPER_MODEL, Setting(paper.WITHOUT_CONTEXT), DEFAULT_MODEL)
"""The settings that are followed word by word. The others need no thresholds."""

_HARD_CODED = ((False, True), (True, False), (True, True))


@dataclass(frozen=True)
class Findings:
    """All that the study measured. The keys of `hard_coded` are (context, feedback)."""

    rows: Sequence[Row]
    folds: int
    grouping: str
    baselines: Mapping[str, Estimate | None]
    results: Mapping[Setting, Result]
    hard_coded: Mapping[tuple[bool, bool], Result]
    heat_maps: Sequence[HeatMap]

    @property
    def by_feedback(self) -> dict[str, Result]:
        """The paper's model, by what ranks the parser's readings."""
        results = self.results.items()
        return {s.feedback: r for s, r in results if s._replace(feedback="none") == PAPER_MODEL}


class Study:
    """Plans the experiments on a corpus, and runs them."""

    def __init__(self, rows: Sequence[Row], folds: int) -> None:
        for row in rows:
            if missing := [slot for slot in paper.SLOTS if slot not in row.gold]:
                raise InputError(
                    f"row {row.id!r} has no gold {missing[0]}; the study needs the paper's slots "
                    f"({', '.join(paper.SLOTS)}), and `eval --folds` takes any corpus"
                )
        self._rows = rows
        self._source_rows = list(map(with_source_labels, rows))
        self._grouping = default_grouping(rows)
        self._folds = split(rows, folds, self._grouping)
        # Combinations that leave the same formulas are one model, which is trained once.
        self._alike = defaultdict[str, list[str]](list)
        for sources in paper.COMBINATIONS:
            self._alike[_template(sources).text].append(sources)

    @property
    def trainings(self) -> int:
        return (len(self._alike) + 1) * len(self._folds)

    def run(self, after_training: Callable[[], object]) -> Findings:
        recognised = all(row.asr is not None for row in self._rows)
        jobs = []
        for sources in DEFAULT, *(alike[0] for alike in self._alike.values()):
            rows = self._rows if sources == DEFAULT else self._source_rows
            settings = list(_settings(sources, recognised))
            jobs += [partial(_trial, settings, *parts(rows, fold)) for fold in self._folds]
        predictions = defaultdict[Setting, list[Prediction]](list)
        maps: dict[str, HeatMap] = {}
        for found, fold_maps in in_parallel(jobs, after_training):
            maps |= {heat_map.title: heat_map for heat_map in fold_maps}
            for setting, part in found.items():
                predictions[setting] += part
        results = {setting: Result(name_of(setting), p) for setting, p in predictions.items()}
        for first, *others in self._alike.values():
            results |= {Setting(sources): results[Setting(first)] for sources in others}
        rows, domain = self._source_rows, domain_for(self._rows)
        return Findings(
            self._rows,
            len(self._folds),
            self._grouping,
            majorities(rows, self._folds),
            results,
            {key: Result("rules", list(hard_coded(domain, rows, *key))) for key in _HARD_CODED},
            [maps[title] for title in sorted(maps)],
        )


def _settings(sources: str, recognised: bool) -> Iterator[Setting]:
    plain = DEFAULT_MODEL if sources == DEFAULT else Setting(sources)
    yield plain
    if recognised and sources in (*paper.RECOGNISED, DEFAULT):
        yield plain._replace(recognised=True)
    if sources == paper.FULL:
        yield from (Setting(sources, "rules"), Setting(sources, "mln"))


def _trial(
    settings: Sequence[Setting], training: Sequence[Row], held_out: Sequence[Row]
) -> tuple[dict[Setting, list[Prediction]], list[HeatMap]]:
    """Trains the model that the settings share, and tests it in each."""
    plain = settings[0]
    if plain == DEFAULT_MODEL:
        model = train(training)
    else:
        transcribed = [replace(row, asr=None) for row in training]
        model = train(transcribed, template=_template(plain.sources), tune=plain in STEPWISE)
    predictions = {}
    for setting in settings:
        heard = map(as_recognised, held_out) if setting.recognised else held_out
        interpreter = Interpreter(model, setting.feedback)
        predictions[setting] = list(predict(interpreter, heard, stepwise=setting in STEPWISE))
    maps = heat_maps(name_of(plain), model) if plain in (PAPER_MODEL, DEFAULT_MODEL) else ()
    return predictions, list(maps)


def name_of(setting: Setting) -> str:
    name = _NAMES.get(setting.sources, setting.sources)
    return f"{name}, recognised words" if setting.recognised else name


def with_source_labels(row: Row) -> Row:
    """Restores the paper's options, some of which are a piece's id where ours is `none`."""

    def relabelled(frame: Mapping[str, Any], key: str) -> Mapping[str, Any]:
        option = str(row.meta.get(key, frame.get("option", "")))
        return {**frame, "option": NONE if option == "na" else option} if option else frame

    previous = row.previous and relabelled(row.previous, "previous_option_raw")
    return replace(row, gold=relabelled(row.gold, "option_raw"), previous=previous)


def _template(sources: str) -> Template:
    left_out = (names for letter, names in _PREDICATES.items() if letter not in sources)
    return load_template("paper").without(set().union(*left_out))
