"""How often the frames are right at the end of the utterance, and whether probabilities hold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pento_nlu.arrays import BoolArray, FloatArray
from pento_nlu.corpus import Row
from pento_nlu.evaluation.estimates import Estimate, clusters_of, estimate, sign_flip_test
from pento_nlu.evaluation.predictions import Prediction

SIGNIFICANCE = 0.05
_BINS = 10


@dataclass(frozen=True, slots=True)
class Marks:
    """Which slots are right, with one row for each utterance and one column for each slot.

    A slot is `judged` if the labels or the guess give it a value, so that the many slots which an
    utterance rightly lacks do not flatter the model.
    """

    right: BoolArray
    judged: BoolArray

    @property
    def frames(self) -> BoolArray:
        return np.asarray(self.right.all(axis=1))

    @property
    def hits(self) -> BoolArray:
        return self.right & self.judged

    @property
    def f_scores(self) -> FloatArray:
        """Each utterance's F-score. A wrong value costs precision, a missing one recall."""
        hits = self.hits.sum(axis=1)
        return np.asarray(2 * hits / np.maximum(hits + self.judged.sum(axis=1), 1))


@dataclass(frozen=True, slots=True)
class SlotScores:
    """How often one slot is right or left unknown, and how well its probabilities hold."""

    accuracy: Estimate | None
    unknown: Estimate | None
    calibration_error: float | None


@dataclass(frozen=True, slots=True)
class Scores:
    """The frames' metrics. `frame` and `slot` judge the best guess, the rest what is published."""

    utterances: int
    frame: Estimate | None
    slot: Estimate | None
    f_score: Estimate | None
    published_frame: Estimate | None
    calibration_error: float | None
    slots: Mapping[str, SlotScores]


@dataclass(frozen=True, slots=True)
class Comparison:
    """How often only one of two models is right, and whether chance explains the gap."""

    only_first: int
    only_second: int
    p_value: float

    @property
    def verdict(self) -> str:
        if self.p_value >= SIGNIFICANCE:
            return "no significant difference"
        return "better" if self.only_first > self.only_second else "worse"


def labelled_slots(rows: Sequence[Row]) -> list[str]:
    """Returns the slots that any row labels, commonest first. No other slot is scored."""
    return [slot for slot, _ in Counter(slot for row in rows for slot in row.gold).most_common()]


def mark(predictions: Sequence[Prediction], *, published: bool = False) -> Marks:
    """Judges the most probable values, or only those that passed their slot's threshold."""
    slots = labelled_slots([prediction.row for prediction in predictions])
    right, judged = np.zeros((2, len(predictions), len(slots)), dtype=np.bool_)
    for n, prediction in enumerate(predictions):
        final = prediction.final.items()
        guess = {slot: belief.value if published else belief.best for slot, belief in final}
        right[n] = [prediction.is_right(slot, guess.get(slot)) for slot in slots]
        judged[n] = ~right[n] | [slot in prediction.row.gold for slot in slots]
    return Marks(right, judged)


def score(predictions: Sequence[Prediction]) -> Scores:
    rows = [prediction.row for prediction in predictions]
    slots, clusters, each = labelled_slots(rows), clusters_of(rows), np.ones(len(rows))
    best, published = mark(predictions), mark(predictions, published=True)

    def slot_scores(column: int, slot: str) -> SlotScores:
        labelled = [slot in row.gold for row in rows]
        unknown = [
            slot in p.row.gold and (slot not in p.final or p.final[slot].value is None)
            for p in predictions
        ]
        return SlotScores(
            estimate(best.hits[:, column], best.judged[:, column], clusters),
            estimate(unknown, labelled, clusters),
            calibration_error(predictions, [slot]),
        )

    return Scores(
        utterances=len(rows),
        frame=estimate(best.frames, each, clusters),
        slot=estimate(best.hits.sum(axis=1), best.judged.sum(axis=1), clusters),
        f_score=estimate(published.f_scores, each, clusters),
        published_frame=estimate(published.frames, each, clusters),
        calibration_error=calibration_error(predictions, slots),
        slots={slot: slot_scores(column, slot) for column, slot in enumerate(slots)},
    )


def reliability(
    predictions: Sequence[Prediction], slots: Sequence[str]
) -> list[tuple[float, float, int]]:
    """Returns mean probability, accuracy and count for each tenth of the probability scale."""
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(_BINS)]
    for prediction in predictions:
        for slot in slots:
            if (value := prediction.best(slot)) is not None and prediction.is_judged(slot):
                p = prediction.final[slot].probability
                right = prediction.is_right(slot, value)
                bins[min(int(p * _BINS), _BINS - 1)].append((p, right))
    means = [(np.mean(values, axis=0), len(values)) for values in bins if values]
    return [(float(p), float(accuracy), count) for (p, accuracy), count in means]


def calibration_error(predictions: Sequence[Prediction], slots: Sequence[str]) -> float | None:
    """Returns the expected gap between a value's probability and how often it is right."""
    bins = reliability(predictions, slots)
    total = sum(count for _, _, count in bins)
    return sum(abs(p - accuracy) * count for p, accuracy, count in bins) / total if total else None


def compare(first: Sequence[bool], second: Sequence[bool], rows: Sequence[Row]) -> Comparison:
    """Compares two models by a paired test, given for each row whether each was right."""
    gains = np.array(first, dtype=np.intp) - np.array(second, dtype=np.intp)
    p_value = sign_flip_test(gains, clusters_of(rows))
    return Comparison(int((gains > 0).sum()), int((gains < 0).sum()), p_value)
