"""A model's predictions and all that is measured on them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from pento_nlu.evaluation.faults import gold_faults
from pento_nlu.evaluation.groups import Breakdown, break_down
from pento_nlu.evaluation.incremental import Timing, timings
from pento_nlu.evaluation.metrics import Comparison, Scores, compare, mark, score
from pento_nlu.evaluation.outcomes import Outcome, Tally, count_reactions, outcome_of, tally
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.files import Json

ALL = "all"


@dataclass(frozen=True)
class Result:
    """One model's predictions for every utterance, labelled or not, and their figures."""

    model: str
    predictions: Sequence[Prediction]
    novel: frozenset[str] = frozenset()
    """In cross-validation, the ids of the rows that have a word which their training rows lack."""

    @cached_property
    def framed(self) -> list[Prediction]:
        """The predictions whose frames can be scored, since they mean exactly one command."""
        return [p for p in self.predictions if p.row.gold and not p.withdrawn]

    @cached_property
    def judged(self) -> list[Prediction]:
        """The predictions that have gold, if the run tells what the robot did about each."""
        is_known = all(prediction.conduct for prediction in self.predictions)
        return [p for p in self.predictions if is_known and p.row.meant is not None]

    @cached_property
    def scores(self) -> Scores:
        return score(self.framed)

    @cached_property
    def timings(self) -> dict[str, dict[str, Timing]]:
        """The incremental metrics by slot, and then by group of utterances."""
        return {slot: timings(self.framed, slot) for slot in self.scores.slots}

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        """The outcomes of all utterances and, since silence is easy, of each kind apart."""
        groups = {
            ALL: self.judged,
            "commands": [p for p in self.judged if p.row.meant],
            "nothing to do": [p for p in self.judged if not p.row.meant],
        }
        names = groups if all(groups.values()) else [ALL] * bool(self.judged)
        return {name: tally(groups[name]) for name in names}

    @cached_property
    def breakdown(self) -> Breakdown:
        marks = zip(self.framed, mark(self.framed).frames.tolist(), strict=True)
        return break_down(self.predictions, {p.row.id: right for p, right in marks}, self.novel)

    @cached_property
    def faults(self) -> dict[str, list[str]]:
        return gold_faults(self.predictions)

    def compared(self, other: "Result") -> dict[str, Comparison]:
        """Compares two results for the same rows, on each measure that both have."""
        found = {}
        if self.judged and other.judged:
            ours, theirs = (
                [outcome_of(p) is Outcome.RIGHT for p in r.judged] for r in (self, other)
            )
            found["outcomes"] = compare(ours, theirs, [p.row for p in self.judged])
        if self.framed:
            ours, theirs = (mark(result.framed).frames.tolist() for result in (self, other))
            found["frames"] = compare(ours, theirs, [p.row for p in self.framed])
        return found

    def to_dict(self) -> Json:
        data: Json = {"model": self.model, "reactions": count_reactions(self.predictions)}
        if self.tallies:
            plain = {name.replace(" ", "_"): _plain(each) for name, each in self.tallies.items()}
            data["outcomes"] = plain.pop(ALL) | plain
        if self.framed:
            incremental = {
                slot: {group: asdict(timing) for group, timing in groups.items()}
                for slot, groups in self.timings.items()
            }
            data |= {**asdict(self.scores), "incremental": incremental}
        optional = asdict(self.breakdown) | {"gold_faults": self.faults}
        return data | {key: value for key, value in optional.items() if value}


def _plain(tally: Tally) -> Json:
    data = asdict(tally)
    return {"utterances": tally.utterances, **data["shares"], "counts": data["counts"]}
