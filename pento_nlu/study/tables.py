"""The findings as the paper's tables and figures, ours beside theirs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pento_nlu.evaluation.estimates import clusters_of, estimate
from pento_nlu.evaluation.incremental import LENGTHS
from pento_nlu.evaluation.metrics import mark, score
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Cell, Charts, Section, Table
from pento_nlu.evaluation.summary import TIMING_NOTE, progress_curves
from pento_nlu.study import paper
from pento_nlu.study.differences import differences
from pento_nlu.study.experiments import (
    DEFAULT_MODEL,
    PAPER_MODEL,
    STEPWISE,
    Findings,
    Setting,
    with_source_labels,
)
from pento_nlu.study.recurrence import feedback_test, recurrence

_MEASURES = ("F-score", "paper", "slot", "paper", "frame", "paper")
_SOURCES = {"W": "world", "E": "words", "R": "RMRS", "P": "previous"}
_FEEDBACK = {"none": "none", "rules": "hard-coded", "mln": "MLN"}


def sections(findings: Findings) -> Iterator[Section]:
    yield _overview(findings)
    yield recurrence(findings)
    yield differences(findings)
    yield Table(
        "Baselines",
        ["baseline", "accuracy", "paper"],
        [
            [name, ours, _printed(paper.BASELINES[name])]
            for name, ours in findings.baselines.items()
        ],
        "The paper's table 1.",
    )
    yield _combinations(findings, recognised=False)
    if PAPER_MODEL._replace(recognised=True) in findings.results:
        yield _combinations(findings, recognised=True)
    yield _feedback(findings)
    yield _feedback_tests(findings)
    for setting in PAPER_MODEL, DEFAULT_MODEL:
        yield _incremental(findings.results[setting])
    yield _curves(findings)
    yield Charts(
        "Heat maps",
        findings.heat_maps,
        "The paper's figure 9: each piece's probability in per cent, among 25 that are alike, by "
        "the last fold's model. They cover the area of the top grid, where pieces are taken from.",
    )


def _overview(findings: Findings) -> Table:
    rows: list[list[Cell]] = []
    for recognised, printed in (False, paper.COMBINATIONS), (True, paper.RECOGNISED):
        for setting in PAPER_MODEL, DEFAULT_MODEL:
            if result := findings.results.get(setting._replace(recognised=recognised)):
                like = score(
                    [replace(p, row=with_source_labels(p.row)) for p in result.predictions]
                )
                corrected = result.scores.frame if setting == DEFAULT_MODEL else None
                theirs = _printed(printed[paper.FULL][2])
                rows.append([result.model, like.frame, theirs, like.published_frame, corrected])
    return Table(
        "Frame accuracy",
        ["model", "source's labels", "paper", "with our thresholds", "corrected labels"],
        rows,
        "In per cent, with 95% intervals. The 2012 model is the paper's template on this engine; "
        "the default model is what training gives with no flags.",
    )


def _combinations(findings: Findings, *, recognised: bool) -> Table:
    rows = []
    for sources, printed in (paper.RECOGNISED if recognised else paper.COMBINATIONS).items():
        result = findings.results[Setting(sources, recognised=recognised)]
        ticks = ["yes" if letter in sources else None for letter in _SOURCES]
        rows.append([*ticks, *_beside(result, printed)])
    return Table(
        "Recognised words" if recognised else "Sources of evidence",
        [*_SOURCES.values(), *_MEASURES],
        rows,
        "The brackets of the paper's table 2: trained on transcripts, tested on recognised words."
        if recognised
        else "The paper's table 2. World and RMRS enter only through formulas with words, and RMRS "
        "only with the world, so some rows are one model.",
        labels=len(_SOURCES),
    )


def _feedback(findings: Findings) -> Table:
    rows: list[list[Cell]] = []
    for (context, fed_back), result in findings.hard_coded.items():
        names = "hard-coded" if fed_back else "none", "hard-coded" + ", with context" * context
        rows.append([*names, *_beside(result, [None] * 3 if context else paper.HARD_CODED)])
    for feedback, result in findings.by_feedback.items():
        rows.append([_FEEDBACK[feedback], "MLN", *_beside(result, paper.FEEDBACK[feedback])])
    return Table(
        "Feedback",
        ["feedback", "predictor", *_MEASURES],
        rows,
        "The paper's table 3. Feedback ranks the parser's readings, and so reaches the 2012 model "
        "through rule 6 alone. The paper's hard-coded predictor had no previous context.",
        labels=2,
    )


def _feedback_tests(findings: Findings) -> Table:
    rows = []
    for (first, second), printed in paper.FEEDBACK_TESTS.items():
        gain, changed, t, p = feedback_test(findings, first, second)
        figures = f"{gain * 100:+.2f}", str(changed), f"{t:.2f}", f"{p:.2g}"
        rows.append([_FEEDBACK[first], _FEEDBACK[second], *figures, printed])
    return Table(
        "Feedback tests",
        ["feedback", "over", "F-score gain", "utterances changed", "t", "p", "paper"],
        rows,
        f"One-sided paired t-tests over {len(findings.rows)} utterances, with Bonferroni's "
        f"correction for {len(rows)} comparisons.",
        labels=2,
    )


def _incremental(result: Result) -> Table:
    rows: list[list[Cell]] = []
    for slot in paper.SLOTS:
        for group, timing in result.timings[slot].items():
            row: list[Cell] = [slot, group, str(timing.utterances)]
            tables = paper.FIRST_CORRECT, paper.FIRST_FINAL, paper.EDIT_OVERHEAD
            for ours, table in zip(timing.figures, tables, strict=False):
                row += ours, _printed(table[slot].get(group))
            rows.append([*row, timing.never_right])
    columns = "first correct", "paper", "first final", "paper", "edit overhead", "paper"
    return Table(
        f"Word by word: {result.model}",
        ["slot", "words", "utterances", *columns, "never right"],
        rows,
        f"The paper's table 4. {TIMING_NOTE}",
        labels=2,
    )


def _curves(findings: Findings) -> Charts:
    curves = []
    for result in (findings.results[setting] for setting in STEPWISE):
        normal = [p for p in result.predictions if len(p.steps) in LENGTHS["7-8"]]
        curves.append(progress_curves(result.model, normal))
    return Charts("Curves", curves, "The paper's figures 7 and 8: utterances of 7 or 8 words.")


def _beside(result: Result, printed: Sequence[float | None]) -> list[Cell]:
    f_scores = mark(result.predictions).f_scores
    clusters = clusters_of([prediction.row for prediction in result.predictions])
    f_score = estimate(f_scores, [1] * len(f_scores), clusters)
    pairs = zip((f_score, result.scores.slot, result.scores.frame), printed, strict=True)
    return [cell for ours, theirs in pairs for cell in (ours, _printed(theirs))]


def _printed(figure: float | None) -> str | None:
    return None if figure is None else f"{figure:.2f}"
