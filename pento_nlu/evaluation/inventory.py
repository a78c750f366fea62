"""Which values each slot can take, as the frames of a run show it. A bag has no model to ask."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pento_nlu.evaluation.judging import from_text
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.frame import SPEAKER
from pento_nlu.grounding.slots import ABSENT, UNLISTED
from pento_nlu.scene import Scene


@dataclass(frozen=True, slots=True)
class SlotValues:
    """What one slot of a model's frames can hold."""

    names: Sequence[str]
    """The values that do not depend on the scene or the words."""
    refers: bool
    """Whether the slot also takes the scene's objects."""
    is_open: bool
    """Whether it also takes a number, a text or a description from the words."""

    def allows(self, value: object, scene: Scene) -> bool:
        if str(value) in self.names or (self.refers and value in scene.ids):
            return True
        is_name = isinstance(from_text(value), str) and value != SPEAKER
        return self.is_open and not (self.refers and is_name)


def inventory_of(predictions: Sequence[Prediction]) -> dict[str, SlotValues]:
    """Returns what each slot can hold, in the order of the frames."""
    offers = defaultdict[str, dict[tuple[str, ...], None]](dict)
    referring = set()
    for prediction in predictions:
        objects = prediction.row.scene.index
        # What was said takes the place of `UNLISTED`, which therefore shows early if at all.
        for frame in (*prediction.steps[:1], prediction.final):
            for slot, belief in frame.items():
                offer = tuple(belief.values)
                if objects and objects.keys() <= set(offer):
                    referring.add(slot)
                    offer = tuple(value for value in offer if value not in objects)
                offers[slot][offer] = None
    return {slot: _values(list(seen), slot in referring) for slot, seen in offers.items()}


def _values(offers: Sequence[tuple[str, ...]], refers: bool) -> SlotValues:
    unfilled = [offer for offer in offers if UNLISTED in offer]
    names = dict.fromkeys(name for offer in unfilled or offers for name in offer)
    return SlotValues([n for n in names if n not in (ABSENT, UNLISTED)], refers, bool(unfilled))
