"""A frame: what the robot believes of each slot after some words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pento_nlu.arrays import FloatArray

ACTION = "action"
"""The slot that names what to do."""

NONE = "none"
"""The value of a slot that the action does not use, or that no object fits."""


@dataclass(frozen=True, slots=True)
class Belief:
    """One slot. `value` is None while nothing is probable enough; `best` is the guess anyway."""

    value: str | None
    probability: float
    best: str | None = field(repr=False)
    values: Sequence[str] = field(repr=False, compare=False)
    posterior: FloatArray = field(repr=False, compare=False)

    @property
    def distribution(self) -> dict[str, float]:
        return dict(zip(self.values, self.posterior.tolist(), strict=True))


Frame = Mapping[str, Belief]

Command = Mapping[str, str]
"""A frame with every slot decided, such as `{"action": "take", "argument": "a1", ...}`."""


def decided(frame: Frame) -> dict[str, str | None]:
    """Each slot's value, or None for unknown."""
    return {slot: belief.value for slot, belief in frame.items()}
