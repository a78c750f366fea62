"""How early and how steadily each slot is right, after Schlangen, Baumann and Atterer (2009)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pento_nlu.evaluation.estimates import Estimate, clusters_of, estimate
from pento_nlu.evaluation.predictions import Prediction

LENGTHS = {"1-6": range(1, 7), "7-8": range(7, 9), "9+": range(9, 1 << 30)}
"""The 2012 paper's short, normal and long utterances, in words."""


@dataclass(frozen=True, slots=True)
class Course:
    """When one slot became right in one utterance, in shares of its words, and how steadily."""

    first_correct: float | None
    first_final: float | None
    edit_overhead: float


@dataclass(frozen=True, slots=True)
class Timing:
    """The means of one slot's courses over some utterances.

    First correct and first final leave out the utterances that never get there. `never_right` is
    the share that is not right after the last word.
    """

    utterances: int
    first_correct: Estimate | None
    first_final: Estimate | None
    edit_overhead: Estimate | None
    never_right: Estimate | None

    @property
    def figures(self) -> tuple[Estimate | None, ...]:
        return self.first_correct, self.first_final, self.edit_overhead, self.never_right


def course(values: Sequence[str | None], gold: str) -> Course:
    """Measures one slot's values. The one change from unknown to right is no overhead."""
    words = len(values)
    settled = max((n + 1 for n, value in enumerate(values) if value != gold), default=0)
    edits = sum(before != after for before, after in pairwise([None, *values]))
    return Course(
        values.index(gold) / words if gold in values else None,
        settled / words if settled < words else None,
        (edits - (settled < words)) / words,
    )


def timing(predictions: Sequence[Prediction], slot: str) -> Timing:
    spoken = [p for p in predictions if p.steps and slot in p.row.gold]
    if not spoken:
        return Timing(0, None, None, None, None)
    courses = [course(_as_labelled(p, slot), p.row.gold[slot]) for p in spoken]
    clusters = clusters_of([p.row for p in spoken])

    def mean(measure: Callable[[Course], float | None]) -> Estimate | None:
        values = list(map(measure, courses))
        return estimate([v or 0 for v in values], [v is not None for v in values], clusters)

    return Timing(
        len(spoken),
        mean(lambda c: c.first_correct),
        mean(lambda c: c.first_final),
        mean(lambda c: c.edit_overhead),
        mean(lambda c: c.first_final is None),
    )


def _as_labelled(prediction: Prediction, slot: str) -> list[str | None]:
    """Returns the published values, with each right one spelt as the gold spells it."""
    label = prediction.row.gold[slot]
    return [label if prediction.is_right(slot, v) else v for v in prediction.published(slot)]


def timings(predictions: Sequence[Prediction], slot: str) -> dict[str, Timing]:
    """Times a slot in all utterances, by length, and where the object was not selected yet."""
    groups = {"all": predictions}
    for name, lengths in LENGTHS.items():
        groups[name] = [p for p in predictions if len(p.steps) in lengths]
    rows = [p.row for p in predictions if slot in p.row.gold]
    refers = sum(row.gold[slot] in row.scene.index for row in rows) > len(rows) / 2
    if refers and any(row.gold[slot] == row.scene.selected for row in rows):
        groups["not selected"] = [
            p for p in predictions if p.row.gold.get(slot) != p.row.scene.selected
        ]
    return {name: timing(group, slot) for name, group in groups.items()}


def accuracy_curve(
    predictions: Sequence[Prediction], slots: Sequence[str], points: int = 8
) -> list[tuple[float, float]]:
    """Returns how often all of `slots` are right, against the share of the words heard."""
    curves = []
    for p in predictions:
        if p.steps and not p.row.gold.keys().isdisjoint(slots):
            right = [[p.is_right(s, value) for value in p.published(s)] for s in slots]
            last_heard = -(-np.arange(1, points + 1) * len(p.steps) // points) - 1
            curves.append(np.all(right, axis=0)[last_heard])
    means = np.mean(curves, axis=0).tolist() if curves else []
    return [(n / points, mean) for n, mean in enumerate(means, 1)]
