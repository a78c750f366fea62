"""The central type: one thing that a clause may mean, here and now."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from pento_nlu.domain import Action
from pento_nlu.forms import Cause, Clause, Description, Issue
from pento_nlu.frame import ACTION, Command, Described
from pento_nlu.slots.slot_type import Argument, Context, Referent

UNNAMED = "argument"
"""The slot of the objects in a clause that has no action."""

_REFUSED = frozenset({Cause.ABSENT, Cause.NO_PLACE, Cause.OCCUPIED, Cause.OUT_OF_RANGE})


class Act(Enum):
    """What the speaker does with a clause."""

    REQUEST = auto()
    """Asks for an action, whether or not the robot has it."""
    QUESTION = auto()
    """Asks about the scene."""
    CONDITION = auto()
    """Makes what follows depend on the scene."""
    ANSWER = auto()
    """Says yes or no, or gives a part of a command without a verb."""
    STOP = auto()
    TEACHING = auto()
    """Gives a thing or a place a new name."""
    OTHER = auto()
    """Asks nothing of the robot."""


class Status(IntEnum):
    """How far the arguments are from making a command, from worst to best."""

    IMPOSSIBLE = 0
    UNCLEAR = 1
    READY = 2


class Interpretation(NamedTuple):
    act: Act
    clause: Clause
    """The clause, completed with what it takes from the last command."""
    action: Action | None
    arguments: Mapping[str, Argument]
    """What each slot of the action may be."""
    issues: tuple[Issue, ...]
    context: Context
    """The context for the next clause."""
    probability: float = 1.0
    """The probability that this is what the speaker wants of the robot."""

    @property
    def theme(self) -> Argument | None:
        """Returns the direct object."""
        return theme_of(self.action, self.arguments)

    @property
    def referents(self) -> tuple[Referent, ...]:
        theme = self.theme
        return theme.referents if theme else ()

    @property
    def status(self) -> Status:
        if self.refusal:
            return Status.IMPOSSIBLE
        is_settled = all(argument.is_settled for argument in self.arguments.values())
        return Status.READY if is_settled and self.action else Status.UNCLEAR

    @property
    def refusal(self) -> Issue | None:
        """Returns why it cannot be carried out."""
        return next((issue for issue in self.issues if issue.cause in _REFUSED), None)

    @property
    def doubts(self) -> tuple[Issue, ...]:
        """Returns why it should be confirmed even once every slot is settled."""
        return tuple(
            [i for i in self.issues if i.cause not in _REFUSED and i.cause != Cause.MISSING]
        )

    @property
    def is_ready(self) -> bool:
        """Tells whether it is a request that needs neither a question nor a refusal."""
        return self.act is Act.REQUEST and not self.issues and self.status is Status.READY

    @property
    def effect(self) -> tuple[object, ...]:
        """Returns what the commands come to, however they were worded."""
        return tuple(
            tuple(v.without_words() if isinstance(v, Described) else v for v in command.values())
            for command in self.commands
        )

    @property
    def commands(self) -> tuple[Command, ...]:
        """Returns a command for each object and repetition, or none while a slot is open."""
        if not self.action or self.status is not Status.READY:
            return ()
        shared = {ACTION: self.action.name} | {s: a.values[0] for s, a in self.arguments.items()}
        slot, theme = self.action.theme, self.theme
        each = (
            [shared | {slot.name: value} for value in theme.values] if slot and theme else [shared]
        )
        return tuple(command for command in each for _ in range(self.clause.times or 1))


def objects_of(clause: Clause) -> tuple[Description, ...]:
    """Returns a clause's direct objects, and then the landmarks of its place."""
    return *clause.themes, *(each for condition in clause.place for each in condition.descriptions)


def theme_of(action: Action | None, arguments: Mapping[str, Argument]) -> Argument | None:
    """Returns the direct object among a clause's arguments."""
    if not action:
        return arguments.get(UNNAMED)
    return arguments.get(action.theme.name) if action.theme else None
