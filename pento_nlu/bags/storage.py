"""What any storage gives: its channels, and their messages still serialised."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Protocol

LOST_MESSAGES = "lost_messages"
"""The key, in a bag's custom data, under which the recorder counts what it could not write."""


@dataclass(frozen=True, slots=True)
class Channel:
    """A topic and its type. `definition` is in `.msg` syntax, or empty."""

    topic: str
    type: str
    definition: str = ""


Record = tuple[Channel, int, bytes]
"""A message's channel, the nanosecond at which it was recorded, and its CDR."""


class Storage(Protocol):
    """One file of a bag, whole or cut off."""

    def channels(self) -> set[Channel]:
        """Returns the channels that have a message."""

    def records(self, channels: Collection[Channel]) -> Iterator[Record]:
        """Yields the messages of these channels in the order of recording."""
