"""What the robot did, held against what was meant: right, wrong, asked, refused or ignored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from pento_nlu.evaluation.conduct import Reaction
from pento_nlu.evaluation.estimates import Estimate, clusters_of, estimate
from pento_nlu.evaluation.judging import is_right
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.frame import Command


class Outcome(Enum):
    """How a labelled utterance ended. Only `RIGHT` and `WRONG` apply where nothing was meant."""

    RIGHT = "right"
    """It carried out all that was meant, in order, and nothing else."""
    WRONG = "wrong"
    """It carried out something else, or did only a part and said nothing of the rest."""
    ASKED = "asked"
    """It did nothing wrong, and asked a question."""
    REFUSED = "refused"
    """It did nothing wrong, and replied instead of going on."""
    IGNORED = "ignored"
    """It neither acted nor spoke."""


@dataclass(frozen=True, slots=True)
class Tally:
    """The share of each outcome among some utterances."""

    utterances: int
    counts: Mapping[str, int]
    shares: Mapping[str, Estimate | None]


AFTER_YES = "right_after_yes"
"""Beside the outcomes: the utterances that are right at once, or once the question is answered."""

_SHORTFALLS = {
    Reaction.ASKED: Outcome.ASKED,
    Reaction.REFUSED: Outcome.REFUSED,
    Reaction.REPLIED: Outcome.REFUSED,
    Reaction.FAILED: Outcome.REFUSED,
}


def outcome_of(prediction: Prediction) -> Outcome | None:
    """Returns how an utterance ended, or None if what was meant or done is not known."""
    meant, conduct = prediction.row.meant, prediction.conduct
    if meant is None or conduct is None:
        return None
    if _fulfils(prediction, conduct.commands):
        return Outcome.RIGHT
    if not is_right(conduct.commands, meant[: len(conduct.commands)]):
        return Outcome.WRONG
    spoken = {deed.reaction for deed in conduct.deeds}
    silent = Outcome.WRONG if conduct.commands else Outcome.IGNORED
    return next((each for reaction, each in _SHORTFALLS.items() if reaction in spoken), silent)


def is_right_after_yes(prediction: Prediction) -> bool:
    outcome, conduct = outcome_of(prediction), prediction.conduct
    if conduct and outcome is Outcome.ASKED:
        return _fulfils(prediction, [*conduct.commands, *conduct.once_answered])
    return outcome is Outcome.RIGHT


def _fulfils(prediction: Prediction, commands: Sequence[Command]) -> bool:
    """Tells whether the commands are those meant. For a script's steps, the frame is judged."""
    row, conduct = prediction.row, prediction.conduct
    is_understood = (prediction.is_right(slot, prediction.best(slot)) for slot in row.gold)
    are_its_steps = bool(commands and conduct and conduct.in_steps) and all(is_understood)
    return are_its_steps or is_right(commands, row.meant or ())


def tally(predictions: Sequence[Prediction]) -> Tally:
    """Counts the outcomes of predictions, each of which must have one."""
    outcomes = list(map(outcome_of, predictions))
    hits = {each.value: [outcome is each for outcome in outcomes] for each in Outcome}
    hits[AFTER_YES] = list(map(is_right_after_yes, predictions))
    clusters, each = clusters_of([p.row for p in predictions]), [1] * len(predictions)
    return Tally(
        len(predictions),
        {name: sum(found) for name, found in hits.items()},
        {name: estimate(found, each, clusters) for name, found in hits.items()},
    )


def count_reactions(predictions: Sequence[Prediction]) -> dict[str, int]:
    """Counts what the robot did, which needs no gold."""
    counts = Counter(p.conduct.reaction for p in predictions if p.conduct)
    return {reaction.value: count for reaction, count in counts.most_common()}
