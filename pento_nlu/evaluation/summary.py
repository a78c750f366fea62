"""The tables and charts that describe one run of a model."""

from collections.abc import Iterator, Mapping, Sequence

from pento_nlu.evaluation.incremental import Timing, accuracy_curve
from pento_nlu.evaluation.metrics import Scores, compare, labelled_slots, reliability
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Charts, Curves, Section, Table

_MOST_SLOTS = 5  # in one chart, and in the table of timings
TIMING_NOTE = (
    "In per cent of the utterance's words, counting those before the deciding one. First correct "
    "and first final leave out the utterances that never get there; never right is the share that "
    "is wrong or unknown after the last word. Edit overhead is needless changes for each word."
)


def summary(results: Sequence[Result]) -> Iterator[Section]:
    """The first result in full, and a second one beside it."""
    first, *others = results
    yield _scores_table(results)
    for other in others:
        yield _comparison_table(first, other)
    yield _slots_table(first.scores)
    yield _timings_table(first.timings)
    yield _charts(results)


def _scores_table(results: Sequence[Result]) -> Table:
    return Table(
        "Accuracy",
        ["model", "utterances", "frame", "slot", "F-score", "calibration error"],
        [
            [name, str(s.utterances), s.frame, s.slot, s.f_score, error_text(s.calibration_error)]
            for name, s in ((result.model, result.scores) for result in results)
        ],
        "In per cent, with 95% intervals. Frame and slot judge the most probable values at the "
        "end. The F-score judges the published ones, and counts unknown as a miss.",
    )


def _slots_table(scores: Scores) -> Table:
    return Table(
        "Slots",
        ["slot", "utterances", "accuracy", "left unknown", "calibration error"],
        [
            [name, str(s.accuracy.count), s.accuracy, s.unknown, error_text(s.calibration_error)]
            for name, s in scores.slots.items()
            if s.accuracy
        ],
    )


def _timings_table(timings: Mapping[str, Mapping[str, Timing]]) -> Table:
    columns = ["first correct", "first final", "edit overhead", "never right"]
    figures = [
        (slot, group, t)
        for slot, groups in list(timings.items())[:_MOST_SLOTS]
        for group, t in groups.items()
        if t.utterances
    ]
    return Table(
        "Word by word",
        ["slot", "words", "utterances", *columns],
        [[slot, group, str(t.utterances), *t.figures] for slot, group, t in figures],
        TIMING_NOTE,
        labels=2,
    )


def _comparison_table(first: Result, second: Result) -> Table:
    comparison = compare(first.predictions, second.predictions)
    counts = map(str, (comparison.only_first, comparison.only_second))
    return Table(
        f"Against {second.model}",
        ["model", "verdict", "frames won", "frames lost", "p"],
        [[first.model, comparison.verdict, *counts, f"{comparison.p_value:.2g}"]],
        "An exact paired test of frame accuracy, two-sided, at the 5% level.",
        labels=2,
    )


def progress_curves(title: str, predictions: Sequence[Prediction]) -> Curves:
    slots = labelled_slots([prediction.row for prediction in predictions])
    lines = {slot: accuracy_curve(predictions, [slot]) for slot in slots[:_MOST_SLOTS]}
    if len(slots) > 1:
        lines["whole frame"] = accuracy_curve(predictions, slots)
    return Curves(title, "words heard", "right", lines)


def _charts(results: Sequence[Result]) -> Charts:
    curves = [progress_curves(f"While speaking: {r.model}", r.predictions) for r in results]
    lines = {
        r.model: [point[:2] for point in reliability(r.predictions, list(r.scores.slots))]
        for r in results
    }
    calibration = Curves("Calibration", "probability given", "right", lines, diagonal=True)
    return Charts("Curves", [*curves, calibration])


def error_text(error: float | None) -> str | None:
    return None if error is None else f"{error:.3f}"
