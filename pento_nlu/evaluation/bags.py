"""A bag as something to score: its recorded frames, its rows for another model, and its times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from pento_nlu.bags import BagOptions
from pento_nlu.bags.labels import confirmed_rows, read_labelled
from pento_nlu.bags.recording import Recording, Utterance
from pento_nlu.corpus import Row
from pento_nlu.errors import InputError, located
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.sections import Table
from pento_nlu.frame import Frame
from pento_nlu.messages.events import EventKind

_PERCENTILES = {"median": 50, "p5": 5, "p95": 95, "max": 100}
_OUTCOMES = (
    "executed_right",
    "executed_wrong",
    "executed_several",
    "asked",
    "not_executed",
    "rightly_ignored",
)
_TIMES = {
    "latency": "latency, word to frame",
    "execute_latency": "latency, commit to command",
    "lead": "lead time of the frame",
    "object_lead": "lead time of the objects",
    "prepare_lead": "lead time of the preparation",
}


@dataclass(frozen=True)
class BagEvaluation:
    """`rows` are the utterances that can be scored: committed, with gold and with a board."""

    recording: Recording

    @classmethod
    def read(cls, path: Path, options: BagOptions) -> "BagEvaluation":
        evaluation = cls(read_labelled(path, options))
        if not evaluation._committed:
            cut = "; ".join(("", *evaluation.recording.notes))
            raise InputError(f"{path}: it holds no finished utterance{cut}")
        return evaluation

    @property
    def has_frames(self) -> bool:
        return any(utterance.final for utterance in self._committed)

    @property
    def rows(self) -> list[Row]:
        return [utterance.row for utterance in self._scored]

    @property
    def notes(self) -> list[str]:
        """What the figures leave out."""
        committed, everything = self._committed, self.recording.utterances
        counts = {
            "withdrawn or unfinished, and not scored": len(everything) - len(committed),
            "without gold, and not scored": sum(not each.labelled for each in committed),
            "without a board, and not scored": sum(
                bool(each.row.gold and not each.row.scene.objects) for each in committed
            ),
            "without a recorded frame, which counts as wrong": self.has_frames
            * sum(not each.final for each in self._scored),
        }
        left_out = [f"{n} of {len(everything)} utterances: {why}" for why, n in counts.items() if n]
        return [*self.recording.notes, *left_out]

    def recorded(self) -> list[Prediction]:
        """What the nodes published, for each of `rows`."""
        return [_recorded(utterance) for utterance in self._scored]

    def times(self, rerun: Sequence[Prediction] | None = None) -> dict[str, list[float]]:
        """Seconds, by measure. Another model's frames on `rows` have lead times, but no latency."""
        if rerun is not None:
            by_id = {utterance.row.id: utterance for utterance in self._scored}
            return _lead_times([(by_id[each.row.id], each) for each in rerun])
        committed = self._committed
        answers = (answer for each in committed for answer in (*each.steps, each.final))
        commands = ((each, each.events_of(EventKind.EXECUTE)) for each in committed)
        meant = map(_with_outcome_as_gold, committed if self.has_frames else ())
        return {
            "latency": [answer.latency for answer in answers if answer],
            "execute_latency": [events[0].at - each.ended for each, events in commands if events],
            **_lead_times([(each, _recorded(each)) for each in meant if each.row.gold]),
            "prepare_lead": [lead for each in committed for lead in _prepare_lead(each)],
        }

    def figures(self, rerun: Sequence[Prediction] | None = None) -> dict[str, float]:
        """Such as `latency_median_ms`. A measure that the bag cannot give is left out."""
        figures: dict[str, float] = {
            "utterances": len(self._committed),
            "words": sum(len(utterance.row.words) for utterance in self._committed),
        }
        for measure, seconds in self.times(rerun).items():
            for name, value in _summary(seconds).items():
                figures[f"{measure}_{name}_ms"] = value
        return figures | (self._outcomes() if rerun is None else {})

    def tables(self, rerun: Sequence[Prediction] | None = None) -> list[Table]:
        rows = [
            [_TIMES[measure], str(len(seconds)), *(f"{v:.1f}" for v in _summary(seconds).values())]
            for measure, seconds in self.times(rerun).items()
            if seconds
        ]
        note = (
            "Lead time: how long before the commit the published values were right and stayed so; "
            "0 if they never were. Without gold, right is what was carried out."
        )
        times = Table("Times in milliseconds", ["measure", "count", *_PERCENTILES], rows, note)
        outcomes = self._outcomes() if rerun is None else {}
        counts = [[name.replace("_", " "), str(count)] for name, count in outcomes.items()]
        acts = Table("What the robot did", ["utterances with gold", "count"], counts)
        return [table for table in (times, acts) if table.rows]

    def _outcomes(self) -> dict[str, int]:
        """A right frame is not yet a right command: the dialogue may ask, refuse or ignore."""
        labelled = [utterance for utterance in self._committed if utterance.labelled]
        if "events" not in self.recording.roles or not labelled:
            return {}
        outcomes = [_outcome(utterance) for utterance in labelled]
        return {name: outcomes.count(name) for name in _OUTCOMES}

    @cached_property
    def _committed(self) -> list[Utterance]:
        committed = [each for each in self.recording.utterances if not each.withdrawn]
        # A recording that stops between a commit and its frame is no fault of the model's.
        if committed and not committed[-1].final and any(each.final for each in committed):
            committed.pop()
        return committed

    @cached_property
    def _scored(self) -> list[Utterance]:
        return [each for each in self._committed if each.row.gold and each.row.scene.objects]


def corpus_of(recording: Recording, lang: str, everything: bool = False) -> list[Row]:
    """The confirmed commands. With `everything`, also the other utterances, to be labelled."""
    with located(recording.path):
        rows = {row.id: row for row in confirmed_rows(recording)}
    if everything:
        spoken = (each.row for each in recording.utterances if not each.withdrawn)
        rows = {row.id: rows.get(row.id, row) for row in spoken}
    if not rows:
        raise InputError(
            f"{recording.path}: it holds no confirmed command and no gold; "
            "list its utterances with --all, label them, and pass that file as --gold"
        )
    return [replace(row, lang=lang) for row in rows.values()]


def _recorded(utterance: Utterance) -> Prediction:
    steps: list[Frame] = []
    for answer in utterance.steps:  # where a frame is missing, the one before still stood
        steps.append(answer.frame if answer else steps[-1] if steps else {})
    return Prediction(utterance.row, tuple(steps), utterance.final.frame if utterance.final else {})


def _with_outcome_as_gold(utterance: Utterance) -> Utterance:
    executed = utterance.events_of(EventKind.EXECUTE)
    if utterance.labelled or not executed:
        return utterance
    return replace(utterance, row=replace(utterance.row, gold=executed[0].command))


def _lead_times(pairs: Sequence[tuple[Utterance, Prediction]]) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"lead": [], "object_lead": []}
    for utterance, prediction in pairs:
        gold, scene = prediction.row.gold, prediction.row.scene
        times["lead"].append(_lead(utterance, prediction, list(gold)))
        if objects := [slot for slot, value in gold.items() if value in scene.index]:
            times["object_lead"].append(_lead(utterance, prediction, objects))
    return times


def _lead(utterance: Utterance, prediction: Prediction, slots: Sequence[str]) -> float:
    gold, since = prediction.row.gold, utterance.ended
    frames = zip((*utterance.heard, since), (*prediction.steps, prediction.final), strict=True)
    for heard, frame in reversed(list(frames)):
        if any(slot not in frame or frame[slot].value != gold[slot] for slot in slots):
            break
        since = heard
    return max(0.0, utterance.ended - since)


def _prepare_lead(utterance: Utterance) -> Iterator[float]:
    """Nothing, unless the utterance led to a command on some object."""
    for executed in utterance.events_of(EventKind.EXECUTE)[:1]:
        objects = {
            pair for pair in executed.command.items() if pair[1] in utterance.row.scene.index
        }
        since = utterance.ended
        for event in reversed(utterance.events_of(EventKind.PREPARE, EventKind.CANCEL)):
            if event.at < utterance.ended:
                if event.kind == EventKind.CANCEL or objects.isdisjoint(event.command.items()):
                    break
                since = event.at
        if objects:
            yield utterance.ended - since


def _outcome(utterance: Utterance) -> str:
    gold, executed = utterance.row.gold, utterance.events_of(EventKind.EXECUTE)
    if gold and len(executed) > 1:  # a sequence or a plan, which one frame cannot judge
        return "executed_several"
    if executed:
        right = gold and gold.items() <= executed[0].command.items()
        return "executed_right" if right else "executed_wrong"
    if utterance.events_of(EventKind.ASK):
        return "asked"
    return "not_executed" if gold else "rightly_ignored"


def _summary(seconds: Sequence[float]) -> dict[str, float]:
    if not seconds:
        return {}
    values = np.percentile(seconds, list(_PERCENTILES.values())) * 1000
    return dict(zip(_PERCENTILES, values.tolist(), strict=True))
