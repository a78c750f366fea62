"""What keeps the robot from simply doing what it heard."""

from typing import NamedTuple

from pento_nlu.tags import Tag


class Cause(Tag):
    """Why something that was said is not simply carried out."""

    # The robot offers the command, or ignores it.
    ASIDE = "aside"
    """It has a word that belongs to talk, such as "if", "said" or "he"."""
    COVERED = "covered"
    """A remark beside it may negate, postpone or report it."""
    UNHEARD = "unheard"
    """The recogniser missed a word."""
    UNKNOWN = "unknown"
    """A word has no place in the reading, or means nothing in the scene."""
    UNFINISHED = "unfinished"
    """A phrase was broken off."""
    AMBIGUOUS = "ambiguous"
    """The readings disagree on how many things were asked for."""
    LOOSE = "loose"
    """An object fits only loosely, or the speaker was unsure."""
    LEFT_OUT = "left_out"
    """No slot took a number, or a word such as "slowly"."""
    GUESSED = "guessed"
    """A word's meaning, or the command itself, is a guess."""
    UNSTEADY = "unsteady"
    """An object that would change the command was in sight a moment ago."""
    CONFIRM = "confirm"
    """The action always asks first."""

    # The robot asks for a value.
    MISSING = "missing"

    # The robot refuses.
    ABSENT = "absent"
    """No object fits."""
    NO_PLACE = "no_place"
    OCCUPIED = "occupied"
    OUT_OF_RANGE = "out_of_range"


class Issue(NamedTuple):
    """A cause, and the words at fault if there are any."""

    cause: Cause
    words: str = ""


LOOSE = Issue(Cause.LOOSE)
UNCLEAR_IT = Issue(Cause.LOOSE, "it")
"""A remark that was set aside may say what the request's "it" is."""
