"""What the set operations are given, and what they give."""

from typing import NamedTuple

from pento_nlu.arrays import IntArray
from pento_nlu.forms import LOOSE, Conditions, Issue


class Match(NamedTuple):
    """The objects that fit. With a `doubt`, they are only the best that there is."""

    objects: IntArray
    doubt: Issue | None = None
    """A word that meant nothing here, or `LOOSE` for what is not known to fit or fits loosely."""


def loose_if(is_loose: bool) -> Issue | None:
    return LOOSE if is_loose else None


class Focus(NamedTuple):
    """What "it" and "the other one" are about."""

    ids: tuple[str, ...] = ()
    peers: Conditions = ()
    """What the last description said that its object was like."""
    is_group: bool = False
    """Whether all of `ids` were meant, and not one of them."""


class Manner(NamedTuple):
    """How a description's conditions are to be read."""

    as_set: bool = False
    """Whether all that fit are meant, as in a question or a plural, and not just the best."""
    is_typed: bool = False
    """Whether the description says what the object is like, and not only where it is."""
    is_direct: bool = False
    """Whether it says "directly", so that only the first in a direction will do."""
    is_counted: bool = False
    """Whether it has an ordinal. "The third in the row of the cross" counts the cross too."""
