"""The slots that a model fills, and how a posterior becomes a belief."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain, SlotKind
from pento_nlu.frame import ACTION, NONE, Belief
from pento_nlu.scene import Scene

ABSENT = ""
"""This value of a slot says that the utterance has no such slot."""

UNLISTED = "<unlisted>"
"""This value of a slot stands for the number, text or description that the words give it."""

SETTLING = 3
"""From this many words on, a value is published at its slot's own threshold."""

_OBJECT_GROUPS = ("Target", "Landmark", "Neighbour", "Role")
GROUPS = ("Action", "Choice", *_OBJECT_GROUPS)

_OPEN_KINDS = (SlotKind.NUMBER, SlotKind.TEXT, SlotKind.DESCRIPTION)
_UNTRAINED_THRESHOLD = 0.85

Threshold = TypeVar("Threshold", float, FloatArray)


def least_probability(threshold: Threshold, words: int) -> Threshold:
    """Returns the threshold after so many words. It starts high, as the context may mislead."""
    return 1 - (1 - threshold) * min(words / SETTLING, 1) ** 2


@dataclass(frozen=True, slots=True)
class FrameSlot:
    """A slot as the network knows it. `group` is the `$Group` that stands for it in a template.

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

    def listed(self, value: str, scene: Scene) -> str:
        """Returns the value as the network knows it."""
        if UNLISTED not in self.values or value in self.values:
            return value
        return value if self.refers and value in scene.index else UNLISTED

    def allowed(self, denoted: Sequence[str], scene: Scene) -> Sequence[str]:
        """Returns the denoted values as the network knows them, or the unlisted one if none."""
        if UNLISTED not in self.values:
            return denoted or (UNLISTED,)
        return [self.listed(value, scene) for value in denoted] or (UNLISTED,)

    def shown(self, values: tuple[str, ...], said: Sequence[str], scene: Scene) -> tuple[str, ...]:
        """Returns the slot's values, with what was said last in the place of the unlisted one."""
        if said and UNLISTED in self.values and self.listed(said[-1], scene) == UNLISTED:
            at = values.index(UNLISTED)
            return (*values[:at], said[-1], *values[at + 1 :])
        return values

    def believe(
        self, values: Sequence[str], posterior: FloatArray, chosen: int, words: int
    ) -> Belief:
        best = None if values[chosen] in (ABSENT, UNLISTED) else values[chosen]
        probability = min(posterior.item(chosen), 1.0)
        # No guess beats a wrong guess: the robot may already be moving on it.
        value = best if probability > least_probability(self.threshold, words) else None
        return Belief(value, probability, best, values, posterior)


def frame_slots(domain: Domain) -> dict[str, FrameSlot]:
    """Returns the slots of a domain's commands. The first that refers to objects is the target."""
    target = next((slot.name for slot in domain.slots.values() if slot.refers), None)
    slots = {}
    for name, slot in domain.slots.items():
        uses = {a.name: s for a in domain.actions.values() for s in a.slots if s.name == name}
        values = slot.values or (NONE,)
        if any(use.kind in _OPEN_KINDS for use in uses.values()):
            values += (UNLISTED,)
        group = "Action" if name == ACTION else "Choice"
        if slot.refers:
            group = "Target" if name == target else "Landmark"
        slots[name] = FrameSlot(name, group, values, tuple(uses), _UNTRAINED_THRESHOLD)
    return slots
