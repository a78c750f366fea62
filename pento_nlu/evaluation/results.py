"""A model's predictions and all that is measured on them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from pento_nlu.evaluation.incremental import Timing, timings
from pento_nlu.evaluation.metrics import Scores, score
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.files import Json


@dataclass(frozen=True)
class Result:
    model: str
    predictions: Sequence[Prediction]

    @cached_property
    def scores(self) -> Scores:
        return score(self.predictions)

    @cached_property
    def timings(self) -> dict[str, dict[str, Timing]]:
        """By slot, then by group of utterances."""
        return {slot: timings(self.predictions, slot) for slot in self.scores.slots}

    def to_dict(self) -> Json:
        incremental = {
            slot: {group: asdict(timing) for group, timing in groups.items()}
            for slot, groups in self.timings.items()
        }
        return {"model": self.model, **asdict(self.scores), "incremental": incremental}
