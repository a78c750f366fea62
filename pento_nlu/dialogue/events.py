"""What the dialogue asks of the robot and tells the user."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pento_nlu.frame import Command
from pento_nlu.tags import Tag


class Reply(Tag):
    """What the robot does by saying something."""

    ACCEPTED = "accepted"
    """It takes on a command."""
    ANSWER = "answer"
    """It answers a question, or tells what a command has found out."""
    REFUSAL = "refusal"
    REPORT = "report"
    """It tells what has become of something."""


@dataclass(frozen=True, slots=True)
class Prepare:
    """Begin something reversible: look at, point at, move toward. Unknown slots are None."""

    frame: Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class Cancel:
    """The preparation is withdrawn."""


@dataclass(frozen=True, slots=True)
class Execute:
    """Carry out a command, then report to `Dialogue.finish` under this number."""

    frame: Command
    number: int


@dataclass(frozen=True, slots=True)
class Stop:
    """Halt everything: the preparation and the running command."""


@dataclass(frozen=True, slots=True)
class Ask:
    """A clarifying question, and the object ids or slot values that it offers."""

    text: str
    candidates: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Say:
    """A reply. To a question, `answer` is "yes", "no" or a count."""

    text: str
    answer: str | None = None
    kind: Reply = field(default=Reply.REPORT, compare=False)


@dataclass(frozen=True, slots=True)
class Ignore:
    """An utterance was not acted on. The reason is for the log, not for the speaker."""

    reason: str


Event = Prepare | Cancel | Execute | Stop | Ask | Say | Ignore
