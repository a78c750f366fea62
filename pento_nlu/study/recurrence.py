"""Which of the paper's findings recur here, each by a paired test on the same utterances."""

from collections.abc import Iterator
from typing import NamedTuple

from pento_nlu.evaluation.estimates import paired_t_test
from pento_nlu.evaluation.metrics import SIGNIFICANCE, mark
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Cell, Table
from pento_nlu.study import paper
from pento_nlu.study.experiments import Findings, Setting

_SOURCES = {
    "Previous context helps": ("WERP", "WER", False),
    "The world helps": ("WERP", "ERP", False),
    "The words help": ("WERP", "WRP", False),
    "RMRS helps": ("WERP", "WEP", False),
    "RMRS helps without previous context": ("WER", "WE", False),
    "RMRS helps on recognised words": ("WERP", "WEP", True),
}
"""For each claim, the model with that source, the one without, and whether they hear ASR."""

_FEEDBACK = {"rules": "Hard-coded feedback helps", "mln": "The network's feedback helps"}


class FeedbackTest(NamedTuple):
    """The gain in the F-score from one kind of feedback over another."""

    gain: float
    changed: int
    t: float
    p_value: float
    """It is one-sided and has Bonferroni's correction, as in the paper."""


def feedback_test(findings: Findings, first: str, second: str) -> FeedbackTest:
    ours, theirs = (mark(findings.by_feedback[name].predictions) for name in (first, second))
    gains = ours.f_scores - theirs.f_scores
    t, p = paired_t_test(gains)
    corrected = min(1.0, p * len(paper.FEEDBACK_TESTS))
    return FeedbackTest(float(gains.mean()), int((gains != 0).sum()), t, corrected)


def recurrence(findings: Findings) -> Table:
    return Table(
        "Which findings recur",
        ["the paper finds", "here it", "measure", "our gain", "p", "paper"],
        [*_of_sources(findings), *_of_feedback(findings)],
        "Gains are in points. A finding recurs if its gain is significant at the 5% level: frames "
        "by an exact paired test, F-scores by the paper's t-test.",
        labels=2,
    )


def _of_sources(findings: Findings) -> Iterator[list[Cell]]:
    for claim, (fuller, lesser, recognised) in _SOURCES.items():
        settings = [Setting(sources, recognised=recognised) for sources in (fuller, lesser)]
        if settings[0] in findings.results:
            printed = paper.RECOGNISED if recognised else paper.COMBINATIONS
            gain, p_value = _frame_gain(*(findings.results[each] for each in settings))
            yield _line(claim, "frame", gain, p_value, printed[fuller][2] - printed[lesser][2])


def _of_feedback(findings: Findings) -> Iterator[list[Cell]]:
    for name, claim in _FEEDBACK.items():
        test = feedback_test(findings, name, "none")
        printed = paper.FEEDBACK[name][0] - paper.FEEDBACK["none"][0]
        yield _line(claim, "F-score", test.gain, test.p_value, printed)


def _frame_gain(first: Result, second: Result) -> tuple[float, float]:
    found = first.compared(second)["frames"]
    return (found.only_first - found.only_second) / len(first.framed), found.p_value


def _line(claim: str, measure: str, gain: float, p_value: float, printed: float) -> list[Cell]:
    verdict = "recurs" if gain > 0 else "is reversed"
    verdict = verdict if p_value < SIGNIFICANCE else "does not recur"
    return [claim, verdict, measure, f"{gain * 100:+.2f}", f"{p_value:.2g}", f"{printed:+.2f}"]
