"""Figures by speaker and for new words, since a pooled one hides those who talk unlike the rest."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np

from pento_nlu.evaluation.estimates import Estimate, clusters_of, estimate, mean_of_shares
from pento_nlu.evaluation.outcomes import Outcome, outcome_of
from pento_nlu.evaluation.predictions import Prediction


@dataclass(frozen=True, slots=True)
class Group:
    """The shares of right outcomes and of right frames among some labelled utterances."""

    utterances: int
    right: Estimate | None
    frame: Estimate | None


@dataclass(frozen=True, slots=True)
class Breakdown:
    """The figures by group. `speakers` has the worst first, and is empty if only one spoke."""

    speakers: dict[str, Group]
    mean_of_speakers: Group | None
    new_words: Group | None


def break_down(
    predictions: Sequence[Prediction], frames: dict[str, bool], novel: Container[str]
) -> Breakdown:
    """Scores each group. `frames` tells by id if a frame is right, and `novel` if a word is new."""
    labelled = [p for p in predictions if p.row.meant is not None]
    spoken = defaultdict(list)
    for prediction in labelled:
        if prediction.row.speaker:
            spoken[prediction.row.speaker].append(prediction)
    groups = {name: _group(each, frames) for name, each in spoken.items() if len(spoken) > 1}
    mean = Group(
        sum(group.utterances for group in groups.values()),
        mean_of_shares([group.right.value for group in groups.values() if group.right]),
        mean_of_shares([group.frame.value for group in groups.values() if group.frame]),
    )
    new = [p for p in labelled if p.row.id in novel]
    return Breakdown(
        dict(sorted(groups.items(), key=lambda item: _merit(item[1]))),
        mean if groups else None,
        _group(new, frames) if new else None,
    )


def _group(predictions: Sequence[Prediction], frames: dict[str, bool]) -> Group:
    clusters = clusters_of([p.row for p in predictions])

    def share(marks: Sequence[bool | None]) -> Estimate | None:
        return estimate(np.array(marks, dtype=bool), [m is not None for m in marks], clusters)

    outcomes = map(outcome_of, predictions)
    return Group(
        len(predictions),
        share([None if outcome is None else outcome is Outcome.RIGHT for outcome in outcomes]),
        share([frames.get(p.row.id) for p in predictions]),
    )


def _merit(group: Group) -> list[float]:
    return [share.value if share else 1.0 for share in (group.right, group.frame)]
