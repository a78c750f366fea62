"""The slots that a model fills, and how a posterior becomes a belief."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pento_nlu.arrays import FloatArray
from pento_nlu.frame import NONE, Belief
from pento_nlu.scene import Scene

ABSENT = ""
"""Among a slot's values: the utterance has no such slot."""

_SETTLING = 3  # words
_OBJECT_GROUPS = ("Target", "Landmark", "Role")
GROUPS = ("Action", "Choice", *_OBJECT_GROUPS)


Threshold = TypeVar("Threshold", float, FloatArray)


def least_probability(threshold: Threshold, words: int) -> Threshold:
    """During the first words it is mostly the context that speaks, so they must be surer."""
    return 1 - (1 - threshold) * min(words / _SETTLING, 1) ** 2


@dataclass(frozen=True, slots=True)
class FrameSlot:
    """`group` is the `$Group` that stands for it in a template.

    An object slot takes the scene's ids as well as `values`. `actions` are those that use the
    slot. A value is published once its probability passes `threshold`.
    """

    name: str
    group: str
    values: tuple[str, ...]
    actions: tuple[str, ...]
    threshold: float = 0.6

    @property
    def refers(self) -> bool:
        return self.group in _OBJECT_GROUPS

    def values_in(self, scene: Scene) -> tuple[str, ...]:
        return (scene.ids + self.values if self.refers else self.values) or (NONE,)

    def believe(
        self, values: Sequence[str], posterior: FloatArray, chosen: int, words: int
    ) -> Belief:
        best, probability = values[chosen] or None, min(posterior.item(chosen), 1.0)
        # No guess beats a wrong guess: the robot may already be moving on it.
        value = best if probability > least_probability(self.threshold, words) else None
        return Belief(value, probability, best, values, posterior)
