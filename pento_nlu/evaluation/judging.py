"""Whether the commands that a robot carried out are the ones that were meant."""

import json
from collections.abc import Mapping, Sequence
from math import isclose

Slots = Mapping[str, object]
"""A command, or the part of one that is to be judged."""

_TOLERANCE = 0.01  # ten feet are 3.048 meters, and a label may say 3.05


def same(got: object, wanted: object) -> bool:
    """Tells whether two values agree: names exactly, numbers within 1%, descriptions by content.

    A number or a description may also be given as the text that stands for it in a frame.
    """
    if isinstance(got, str) and isinstance(wanted, str):
        return got == wanted
    got, wanted = from_text(got), from_text(wanted)
    if isinstance(got, Mapping) and isinstance(wanted, Mapping):
        # The wording is free, and whoever has a name need not also be called a person.
        unjudged = {"words", "type"} if "name" in wanted else {"words"}
        keys = (got.keys() | wanted.keys()) - unjudged
        return bool(keys) and all(_plain(got.get(key)) == _plain(wanted.get(key)) for key in keys)
    if isinstance(got, int | float) and isinstance(wanted, int | float):
        return isclose(got, wanted, rel_tol=_TOLERANCE)
    return got == wanted


def fits(command: Slots, wanted: Slots) -> bool:
    """Tells whether a command is the one wanted. A slot that `wanted` leaves out is not judged."""
    return all(same(command.get(slot), value) for slot, value in wanted.items())


def is_right(executed: Sequence[Slots], wanted: Sequence[Slots]) -> bool:
    """Tells whether all that was wanted was carried out, in order, and nothing else."""
    return len(executed) == len(wanted) and all(map(fits, executed, wanted))


def is_harmful(executed: Sequence[Slots], wanted: Sequence[Slots]) -> bool:
    """Tells whether something was carried out unasked, or more often than was asked."""
    return any(executed.count(done) > sum(fits(done, each) for each in wanted) for done in executed)


def from_text(value: object) -> object:
    """Returns the number or description that a frame's text stands for, or else the value."""
    if not isinstance(value, str) or value[:1] not in "{-0123456789":
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value


def _plain(value: object) -> object:
    """Makes a description's values comparable, so that "2" is 2, and "Robin" is "robin"."""
    value = from_text(value)
    return value.casefold() if isinstance(value, str) else value
