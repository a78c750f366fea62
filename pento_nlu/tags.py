"""The base of the enums whose members also stand in files and messages."""

from enum import Enum


class Tag(str, Enum):
    """A member is its text: it equals it, hashes like it, and is printed and stored as it."""

    __hash__ = str.__hash__  # Enum's own is written in Python, and each word hashes many
    __str__ = str.__str__
    __format__ = str.__format__  # type: ignore[assignment]
