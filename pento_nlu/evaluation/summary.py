"""The tables and charts that describe one run of a model."""

from collections.abc import Iterator, Mapping, Sequence

from pento_nlu.evaluation.groups import Breakdown
from pento_nlu.evaluation.incremental import Timing, accuracy_curve
from pento_nlu.evaluation.metrics import Scores, labelled_slots, reliability
from pento_nlu.evaluation.outcomes import Outcome, count_reactions
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Cell, Charts, Curves, Section, Table

_MOST_SPEAKERS = 5
_MOST_SLOTS = 5  # in one chart, and in the table of timings
TIMING_NOTE = (
    "In per cent of the utterance's words, counting those before the deciding one. First correct "
    "and first final leave out the utterances that never get there; never right is the share that "
    "is wrong or unknown after the last word. Edit overhead is needless changes for each word."
)


def summary(results: Sequence[Result]) -> Iterator[Section]:
    """Yields the first result in full, and a second one beside it."""
    first, *others = results
    if any(result.judged for result in results):
        yield _outcomes_table(results)
    if any(p.conduct and p.row.meant is None for r in results for p in r.predictions):
        yield _reactions_table(results)
    for other in others:
        yield _comparison_table(first, other)
    if (groups := _groups_table(first.breakdown)).rows:
        yield groups
    if first.framed:
        yield _scores_table(results)
        yield _slots_table(first.scores)
        yield _timings_table(first.timings)
        yield _charts(results)


def _outcomes_table(results: Sequence[Result]) -> Table:
    rows: list[list[Cell]] = [
        [result.model, group, str(tally.utterances), *tally.shares.values()]
        for result in results
        for group, tally in result.tallies.items()
    ]
    return Table(
        "What the robot did",
        ["model", "gold", "utterances", *(each.value for each in Outcome), "right after a yes"],
        rows,
        "In per cent, with 95% intervals. Right: it carried out just what was meant, which may be "
        "nothing. Wrong: it carried out something else, or silently only a part. In a recording, "
        "the yes is whatever the speaker answered.",
        labels=2,
        headline=True,
    )


def _reactions_table(results: Sequence[Result]) -> Table:
    counts = {result.model: count_reactions(result.predictions) for result in results}
    names = list(dict.fromkeys(name for found in counts.values() for name in found))
    rows = [
        [model, *map(str, (sum(found.values()), *(found.get(name, 0) for name in names)))]
        for model, found in counts.items()
        if found
    ]
    return Table(
        "Reactions, with or without gold", ["model", "utterances", *names], rows, headline=True
    )


def _groups_table(breakdown: Breakdown) -> Table:
    speakers = list(breakdown.speakers.items())
    groups = [
        (f"mean of {len(speakers)} speakers", breakdown.mean_of_speakers),
        *((f"speaker {name}", group) for name, group in speakers[:_MOST_SPEAKERS]),
        ("with a word that training lacked", breakdown.new_words),
    ]
    return Table(
        "The hardest cases",
        ["group", "utterances", "right", "frame"],
        [[name, str(g.utterances), g.right, g.frame] for name, g in groups if g],
        "The worst speakers come first. The mean's interval counts each speaker once, so it is the "
        "one to go by for other people.",
    )


def _scores_table(results: Sequence[Result]) -> Table:
    return Table(
        "Frames",
        ["model", "utterances", "frame", "slot", "F-score", "calibration error"],
        [
            [name, str(s.utterances), s.frame, s.slot, s.f_score, _decimals(s.calibration_error)]
            for name, s in ((result.model, result.scores) for result in results)
        ],
        "Of the utterances that mean one command. Frame and slot judge the most probable values "
        "at the end. The F-score judges the published ones, and counts unknown as a miss.",
    )


def _slots_table(scores: Scores) -> Table:
    return Table(
        "Slots",
        ["slot", "utterances", "accuracy", "left unknown", "calibration error"],
        [
            [name, str(s.accuracy.count), s.accuracy, s.unknown, _decimals(s.calibration_error)]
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
    return Table(
        f"Against {second.model}",
        ["measure", "verdict", "won", "lost", "p"],
        [
            [measure, c.verdict, str(c.only_first), str(c.only_second), f"{c.p_value:.2g}"]
            for measure, c in first.compared(second).items()
        ],
        f"The utterances that only one of the two gets right, as {first.model} sees it. The tests "
        "are exact, paired and two-sided, at the 5% level.",
        labels=2,
        headline=True,
    )


def progress_curves(title: str, predictions: Sequence[Prediction]) -> Curves:
    slots = labelled_slots([prediction.row for prediction in predictions])
    lines = {slot: accuracy_curve(predictions, [slot]) for slot in slots[:_MOST_SLOTS]}
    if len(slots) > 1:
        lines["whole frame"] = accuracy_curve(predictions, slots)
    return Curves(title, "words heard", "right", lines)


def _charts(results: Sequence[Result]) -> Charts:
    curves = [progress_curves(f"While speaking: {r.model}", r.framed) for r in results]
    lines = {
        r.model: [point[:2] for point in reliability(r.framed, list(r.scores.slots))]
        for r in results
    }
    calibration = Curves("Calibration", "probability given", "right", lines, diagonal=True)
    return Charts("Curves", [*curves, calibration])


def _decimals(error: float | None) -> str | None:
    return None if error is None else f"{error:.3f}"
