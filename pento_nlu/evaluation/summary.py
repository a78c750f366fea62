"""The tables and charts that describe one run of a model."""

from collections.abc import Mapping, Sequence

from pento_nlu.evaluation.incremental import Timing, accuracy_curve
from pento_nlu.evaluation.metrics import Comparison, Scores, labelled_slots, reliability
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.sections import Charts, Curves, Table

_MOST_SLOTS = 5  # in one chart, and in the table of timings
TIMING_NOTE = (
    "In per cent of the utterance's words, counting those before the deciding one. First correct "
    "and first final leave out the utterances that never get there; never right is the share that "
    "is wrong or unknown after the last word. Edit overhead is needless changes for each word."
)


def scores_table(runs: Mapping[str, Scores]) -> Table:
    return Table(
        "Accuracy",
        ["model", "utterances", "frame", "slot", "F-score", "calibration error"],
        [
            [name, str(s.utterances), s.frame, s.slot, s.f_score, error_text(s.calibration_error)]
            for name, s in runs.items()
        ],
        "In per cent, with 95% intervals. Frame and slot judge the most probable values at the "
        "end. The F-score judges the published ones, and counts unknown as a miss.",
    )


def slots_table(scores: Scores) -> Table:
    return Table(
        "Slots",
        ["slot", "utterances", "accuracy", "left unknown", "calibration error"],
        [
            [name, str(s.accuracy.count), s.accuracy, s.unknown, error_text(s.calibration_error)]
            for name, s in scores.slots.items()
            if s.accuracy
        ],
    )


def timings_table(timings: Mapping[str, Mapping[str, Timing]]) -> Table:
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


def comparison_table(comparison: Comparison, first: str, second: str) -> Table:
    counts = map(str, (comparison.only_first, comparison.only_second))
    return Table(
        f"Against {second}",
        ["model", "verdict", "frames won", "frames lost", "p"],
        [[first, comparison.verdict, *counts, f"{comparison.p_value:.2g}"]],
        "An exact paired test of frame accuracy, two-sided, at the 5% level.",
        labels=2,
    )


def progress_curves(title: str, predictions: Sequence[Prediction]) -> Curves:
    slots = labelled_slots([prediction.row for prediction in predictions])
    lines = {slot: accuracy_curve(predictions, [slot]) for slot in slots[:_MOST_SLOTS]}
    if len(slots) > 1:
        lines["whole frame"] = accuracy_curve(predictions, slots)
    return Curves(title, "words heard", "right", lines)


def charts(runs: Mapping[str, Sequence[Prediction]]) -> Charts:
    calibration = {}
    for name, predictions in runs.items():
        bins = reliability(predictions, labelled_slots([p.row for p in predictions]))
        calibration[name] = [(p, accuracy) for p, accuracy, _ in bins]
    return Charts(
        "Curves",
        [
            *(progress_curves(f"While speaking: {name}", run) for name, run in runs.items()),
            Curves("Calibration", "probability given", "right", calibration, diagonal=True),
        ],
    )


def error_text(error: float | None) -> str | None:
    return None if error is None else f"{error:.3f}"
