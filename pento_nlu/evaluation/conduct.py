"""What a robot did about one utterance, whether a bag recorded it or a session was just run."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import Enum

from pento_nlu.frame import Command


class Reaction(Enum):
    """One kind of thing that a robot does. Of several, the first listed describes the whole."""

    ASKED = "asked"
    FAILED = "failed"
    """It tried a command, which did not succeed."""
    REFUSED = "refused"
    EXECUTED = "carried out"
    REPLIED = "replied"
    """It said something else. A bag's refusals are here too, as its messages do not mark them."""
    STOPPED = "stopped"
    IGNORED = "ignored"
    PREPARED = "prepared"
    CANCELLED = "cancelled"
    """It withdrew its preparation."""


_PREPARING = (Reaction.PREPARED, Reaction.CANCELLED)


@dataclass(frozen=True, slots=True)
class Deed:
    """One thing that the robot did. `at` is in seconds from the commit, and negative before it."""

    at: float
    reaction: Reaction
    text: str = ""
    command: Command | None = None


@dataclass(frozen=True, slots=True)
class Conduct:
    """All that the robot did about an utterance, but for the "Okay" that accepts a command."""

    deeds: Sequence[Deed]
    in_steps: bool = False
    """Whether the commands are the steps of a script or a plan, not the action that was said."""
    once_answered: Sequence[Command] = ()
    """What it went on to carry out when its question was answered."""

    @property
    def commands(self) -> list[Command]:
        executed = (deed for deed in self.deeds if deed.reaction is Reaction.EXECUTED)
        return [deed.command for deed in executed if deed.command]

    @property
    def reaction(self) -> Reaction:
        shown = {deed.reaction for deed in self.deeds}.difference(_PREPARING)
        return next((each for each in Reaction if each in shown), Reaction.IGNORED)

    @property
    def reason(self) -> str:
        """What the robot said or logged. It is empty if it simply carried out or stopped."""
        if self.reaction is Reaction.STOPPED:
            return ""
        return " / ".join(dict.fromkeys(deed.text for deed in self.deeds if deed.text))

    def prepare_lead(self, objects: Container[object]) -> float | None:
        """Returns how many seconds before the commit it had prepared for the right object.

        None unless its first command names one of `objects`.
        """
        first = next(iter(self.commands), {})
        named = {(slot, value) for slot, value in first.items() if value in objects}
        lead = 0.0
        for deed in reversed(self.deeds):
            if deed.reaction in _PREPARING and deed.at < 0:
                if named.isdisjoint((deed.command or {}).items()):
                    break
                lead = -deed.at
        return lead if named else None
