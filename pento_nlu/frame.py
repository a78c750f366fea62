"""A frame: what the robot believes of each slot after some words."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pento_nlu.arrays import FloatArray

ACTION = "action"
"""The slot that names what to do."""

NONE = "none"
"""The value of a slot that the action does not use, or that no object fits."""

SPEAKER = "speaker"
"""The value of a description slot for "me"."""

_JSON = json.JSONEncoder(ensure_ascii=False)


class Described(dict[str, Any]):
    """What was said of something that need not be in sight. It is never changed, so it hashes."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def without_words(self) -> "Described":
        said = ((key, value) for key, value in self.items() if key != "words")
        return Described({k: v.without_words() if isinstance(v, Described) else v for k, v in said})


Value = str | float | Described
"""What a slot holds in a command: an id, a listed value or text; a number; or a description."""


@dataclass(frozen=True, slots=True)
class Belief:
    """What is believed of one slot. `value` is `best` once that is probable enough, else None."""

    value: str | None
    probability: float
    best: str | None = field(repr=False)
    values: Sequence[str] = field(repr=False, compare=False)
    posterior: FloatArray = field(repr=False, compare=False)

    @property
    def distribution(self) -> dict[str, float]:
        return dict(zip(self.values, self.posterior.tolist(), strict=True))


Frame = Mapping[str, Belief]

Command = Mapping[str, Value]
"""A frame with every slot decided, such as `{"action": "take", "argument": "a1", ...}`."""


def decided(frame: Frame) -> dict[str, str | None]:
    """Returns each slot's value, or None for unknown."""
    return {slot: belief.value for slot, belief in frame.items()}


def as_text(value: Value) -> str:
    """Writes a value as text, as a frame holds it: a number in digits, a description as JSON."""
    return value if isinstance(value, str) else _JSON.encode(value)
