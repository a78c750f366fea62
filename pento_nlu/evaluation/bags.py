"""A bag as something to score: what its nodes did, what another model would do, and its times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

import numpy as np

from pento_nlu.bags import BagOptions
from pento_nlu.bags.labels import read_labelled
from pento_nlu.bags.recording import UNFINISHED, Recording, Utterance
from pento_nlu.errors import InputError
from pento_nlu.evaluation.conduct import Conduct, Deed, Reaction
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.sections import Table
from pento_nlu.frame import ACTION, Command, Frame
from pento_nlu.messages.events import EventKind

_PERCENTILES = {"median": 50, "p5": 5, "p95": 95, "max": 100}
_TIMES = {
    "latency": "latency, word to frame",
    "execute_latency": "latency, commit to command",
    "lead": "lead time of the frame",
    "object_lead": "lead time of the objects",
    "prepare_lead": "lead time of the preparation",
}
_REACTIONS = {
    EventKind.PREPARE: Reaction.PREPARED,
    EventKind.CANCEL: Reaction.CANCELLED,
    EventKind.EXECUTE: Reaction.EXECUTED,
    EventKind.FAILED: Reaction.FAILED,
    EventKind.STOP: Reaction.STOPPED,
    EventKind.ASK: Reaction.ASKED,
    EventKind.SAY: Reaction.REPLIED,
    EventKind.IGNORE: Reaction.IGNORED,
}


@dataclass(frozen=True)
class BagEvaluation:
    """Gives a recording as predictions to score, and measures its latencies and lead times."""

    recording: Recording

    @classmethod
    def read(cls, path: Path, options: BagOptions) -> "BagEvaluation":
        evaluation = cls(read_labelled(path, options))
        if all(each.withdrawn == UNFINISHED for each in evaluation._utterances):
            cut = "; ".join(("", *evaluation.recording.notes))
            raise InputError(f"{path}: it holds no finished utterance{cut}")
        return evaluation

    @property
    def has_responses(self) -> bool:
        """Whether the stack's answers were recorded, and not only the words."""
        return self._has_frames or "events" in self.recording.roles

    @cached_property
    def recorded(self) -> list[Prediction]:
        """What the nodes published and did, for every utterance."""
        utterances = self._utterances
        return [
            _recorded(each, _conduct(each, after) if self._knows_conduct(each) else None)
            for each, after in zip_longest(utterances, utterances[1:])
        ]

    def notes(self, is_recorded: bool) -> list[str]:
        """Says what the figures leave out. Unless `is_recorded`, they are another model's."""
        everything, committed = self._utterances, self._committed
        counts = {
            "unfinished, and not scored": sum(u.withdrawn == UNFINISHED for u in everything),
            "without gold, and not scored": sum(not each.labelled for each in committed),
            "without a recorded frame, which counts as a wrong frame": is_recorded
            * sum(bool(each.row.gold and not each.final) for each in committed),
        }
        notes = [f"{n} of {len(everything)} utterances: {why}" for why, n in counts.items() if n]
        if is_recorded and "events" not in self.recording.roles:
            notes.append("the bag has no dialogue/events; --model shows what the robot would do")
        return [*self.recording.notes, *notes]

    def times(self, again: Sequence[Prediction] | None = None) -> dict[str, list[float]]:
        """Returns seconds by measure. A model that heard the bag `again` has only lead times."""
        if again is not None:
            return _lead_times(again)
        committed = self._committed
        frames = (frame for each in committed for frame in (*each.steps, each.final))
        commands = ((each, each.events_of(EventKind.EXECUTE)) for each in committed)
        return {
            "latency": [frame.latency for frame in frames if frame],
            "execute_latency": [events[0].at - each.ended for each, events in commands if events],
            **_lead_times(self.recorded),
        }

    def figures(self, again: Sequence[Prediction] | None = None) -> dict[str, float]:
        """Returns such figures as `latency_median_ms`, as far as the bag can give them."""
        figures: dict[str, float] = {
            "utterances": len(self._committed),
            "words": sum(len(utterance.row.words) for utterance in self._committed),
        }
        for measure, seconds in self.times(again).items():
            for name, value in _summary(seconds).items():
                figures[f"{measure}_{name}_ms"] = value
        return figures

    def tables(self, again: Sequence[Prediction] | None = None) -> list[Table]:
        rows = [
            [_TIMES[measure], str(len(seconds)), *(f"{v:.1f}" for v in _summary(seconds).values())]
            for measure, seconds in self.times(again).items()
            if seconds
        ]
        note = (
            "Lead time: how long before the commit the published values were right and stayed so; "
            "0 if they never were. Without gold, right is what was carried out."
        )
        columns = ["measure", "count", *_PERCENTILES]
        return [Table("Times in milliseconds", columns, rows, note)] if rows else []

    def _knows_conduct(self, utterance: Utterance) -> bool:
        return "events" in self.recording.roles or bool(utterance.withdrawn)

    @cached_property
    def _has_frames(self) -> bool:
        return any(utterance.final for utterance in self.recording.utterances)

    @cached_property
    def _utterances(self) -> list[Utterance]:
        """The utterances. The last is unfinished if the bag stops between its commit and frame."""
        utterances = list(self.recording.utterances)
        if self._has_frames and not (utterances[-1].final or utterances[-1].withdrawn):
            utterances[-1] = replace(utterances[-1], withdrawn=UNFINISHED)
        return utterances

    @cached_property
    def _committed(self) -> list[Utterance]:
        return [each for each in self._utterances if not each.withdrawn]


def _recorded(utterance: Utterance, conduct: Conduct | None) -> Prediction:
    steps: list[Frame] = []
    for step in utterance.steps:  # where a frame is missing, the one before still stood
        steps.append(step.frame if step else steps[-1] if steps else {})
    row = utterance.row
    return Prediction(
        replace(row, gold={}, commands=None) if utterance.withdrawn == UNFINISHED else row,
        tuple(steps),
        utterance.final.frame if utterance.final else {},
        conduct,
        ahead=[utterance.ended - heard for heard in utterance.heard],
        withdrawn=bool(utterance.withdrawn),
        began=utterance.began,
    )


def _conduct(utterance: Utterance, after: Utterance | None) -> Conduct:
    deeds = list(_deeds(utterance))
    if utterance.withdrawn and not utterance.events_of(EventKind.IGNORE):
        deeds.append(Deed(0.0, Reaction.IGNORED, utterance.withdrawn))
    answered = _executed(after) if after and utterance.events_of(EventKind.ASK) else []
    # A bag does not say which actions are scripts or goals, but only those become other actions.
    actions = [command.get(ACTION) for command in (*_executed(utterance), *answered)]
    in_steps = len(actions) > 1 and utterance.row.gold.get(ACTION) not in (None, *actions)
    return Conduct(deeds, in_steps, answered)


def _deeds(utterance: Utterance) -> Iterator[Deed]:
    """Yields what the robot did, without the "Okay" that it says as a command starts."""
    follows_command = False
    for event in utterance.events:
        if event.kind in _REACTIONS and not (follows_command and event.kind is EventKind.SAY):
            at = event.at - utterance.ended
            yield Deed(at, _REACTIONS[event.kind], event.text, event.command or None)
        follows_command = event.kind is EventKind.EXECUTE


def _executed(utterance: Utterance) -> list[Command]:
    return [event.command for event in utterance.events_of(EventKind.EXECUTE)]


def _lead_times(predictions: Sequence[Prediction]) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"lead": [], "object_lead": [], "prepare_lead": []}
    for prediction in (each for each in predictions if not each.withdrawn):
        known, conduct = prediction.row.scene.index, prediction.conduct
        if prediction.final and (wanted := prediction.intended):
            times["lead"].append(prediction.lead(wanted))
            if objects := {slot: value for slot, value in wanted.items() if value in known}:
                times["object_lead"].append(prediction.lead(objects))
        if conduct and (lead := conduct.prepare_lead(known)) is not None:
            times["prepare_lead"].append(lead)
    return times


def _summary(seconds: Sequence[float]) -> dict[str, float]:
    if not seconds:
        return {}
    values = np.percentile(seconds, list(_PERCENTILES.values())) * 1000
    return dict(zip(_PERCENTILES, values.tolist(), strict=True))
