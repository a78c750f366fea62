"""A recording: the utterances of a bag, each with its board, frames, events and gold."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pento_nlu.bags.edits import RecordedEdit, bare_words
from pento_nlu.corpus import Row
from pento_nlu.errors import InputError
from pento_nlu.frame import Command, Frame
from pento_nlu.messages.events import EventKind

UNFINISHED = "the bag ends before it does"
"""Why an utterance counts as withdrawn if its end was not recorded."""


@dataclass(frozen=True, slots=True)
class RecordedFrame:
    """A recorded frame, and the seconds from its word to it. Only a final one has `readings`."""

    frame: Frame
    latency: float
    readings: str


@dataclass(frozen=True, slots=True)
class RecordedEvent:
    """An event of the dialogue node. `at` counts seconds from the utterance's first word."""

    kind: EventKind
    at: float
    command: Command
    text: str
    candidates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Utterance:
    """One recorded utterance. `row` has its words, and the scene and context at its end.

    `began` is the bag's time of the first word, in seconds; `heard`, for each word, and `ended`
    count from there. `steps` and `final` are None where no frame was recorded.
    """

    number: int
    row: Row
    began: float
    heard: tuple[float, ...]
    ended: float
    steps: tuple[RecordedFrame | None, ...]
    final: RecordedFrame | None
    edits: Sequence[RecordedEdit]
    events: tuple[RecordedEvent, ...]
    withdrawn: str = ""

    @property
    def labelled(self) -> bool:
        return self.row.meant is not None

    def events_of(self, *kinds: EventKind) -> list[RecordedEvent]:
        return [event for event in self.events if event.kind in kinds]

    @property
    def reason(self) -> str:
        """Why it was withdrawn, ignored or failed, as the nodes logged it. Empty if it was not."""
        logged = [event.text for event in self.events_of(EventKind.IGNORE, EventKind.FAILED)]
        return "; ".join(logged) or self.withdrawn


@dataclass(frozen=True)
class Recording:
    """The utterances of a bag. `notes` tell the user what is missing from it."""

    path: Path
    utterances: Sequence[Utterance]
    roles: frozenset[str]
    notes: tuple[str, ...] = ()

    def find(self, name: str) -> Utterance:
        """Finds an utterance by its number from 1 or its id, or the last that has these words."""
        for matches in (
            lambda utterance: name == str(utterance.number),
            lambda utterance: name == utterance.row.id,
            lambda utterance: f" {bare_words(name)} " in f" {bare_words(utterance.row.text)} ",
        ):
            if found := next(filter(matches, reversed(self.utterances)), None):
                return found
        raise InputError(
            f"{self.path}: no utterance is {name!r}; give a number from 1 to "
            f"{len(self.utterances)}, an id, or some of its words"
        )
