"""What every kind of slot does, and what it is given to do it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from pento_nlu.domain import Action, Domain, Slot
from pento_nlu.forms import Clause, Description, Issue
from pento_nlu.frame import Command, Value
from pento_nlu.reference import Cells, Finder, Focus

# What is added to a reading's cost, on the scale of the senses' own.
MISFIT = 3.0
UNUSED = 2.6
MISSING = 1.5
UNLIKELY = 1.2
IMPLIED = 0.4
SLIGHT = 0.2


class Context(NamedTuple):
    """What the dialogue so far lends to the next clause."""

    focus: Focus = Focus()
    """The objects that "it" and "the other one" are about."""
    previous: Command | None = None
    """The last command carried out, which "again" refers to."""
    topics: tuple[Description, ...] = ()
    """What was last spoken of, in sight or not, the latest first."""


class Referent(NamedTuple):
    """The objects that one description may mean."""

    description: Description
    ids: tuple[str, ...]
    each: bool = False
    """Whether all of them are meant."""

    @property
    def is_clear(self) -> bool:
        return len(self.ids) == 1 or (self.each and bool(self.ids))


class Argument(NamedTuple):
    """What one slot may be in a scene."""

    values: tuple[Value, ...]
    """It is empty if nothing fits, or if nothing was said and the values cannot be listed."""
    issue: Issue | None = None
    referents: tuple[Referent, ...] = ()
    """For a slot that refers to objects, what each of its descriptions means."""
    each: bool = False
    """Whether there is one command for each value."""

    @property
    def is_settled(self) -> bool:
        return len(self.values) == 1 or self.each


class Unread:
    """The parts of a clause that no slot has taken yet."""

    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        """A slot may put it into a plainer form, such as "go to X" into a verb and its object."""
        self.themes = list(clause.themes)
        self.values = list(clause.values)
        self.place = list(clause.place)
        self.amounts = list(clause.amounts)
        self.text = clause.text
        self.took_speaker = False
        self.cost = 0.0
        self.fits = True


class Situation(NamedTuple):
    """All that a slot's candidates depend on, beside its own words."""

    finder: Finder
    cells: Cells | None
    """It is None in a domain without grids."""
    context: Context
    """The direct object gets the context before the clause. Other slots have it in focus."""
    clause: Clause
    theme: Argument | None = None
    """The direct object, once it is known."""


class Voice(Protocol):
    """The robot's words, in one scene."""

    domain: Domain

    def phrase(self, name: str, /, **parts: object) -> str:
        """Returns a reply of the language file, filled in."""

    def listed(self, items: Sequence[str], conjunction: str) -> str: ...

    def thing(self, value: Value, form: str = "") -> str:
        """Names an object, as in "the red X". `form` is `landmark_` after a preposition."""

    def which(self, ids: tuple[str, ...]) -> str:
        """Returns the question that tells these objects apart."""


class SlotType(ABC):
    """Reads, resolves, asks for and says the value of one slot of one action."""

    precedence = 1
    """Slots read a clause in this order, since a place can go to more than one."""

    def __init__(self, slot: Slot, action: Action) -> None:
        self.slot, self.action = slot, action

    @abstractmethod
    def read(self, unread: Unread) -> Any:
        """Takes this slot's part out of the clause, or returns None if it has none."""

    @abstractmethod
    def candidates(self, said: Any, situation: Situation) -> Argument:
        """Returns the values that `said`, as `read` gave it, allows here."""

    @abstractmethod
    def say(self, command: Mapping[str, Value], voice: Voice) -> str:
        """Returns the words for this slot's value in a command."""

    @abstractmethod
    def ask(self, argument: Argument, voice: Voice) -> str:
        """Returns the question for an argument that is not settled."""

    def answered(self, clause: Clause, answer: Clause, argument: Argument) -> list[Clause]:
        """Returns what an answer to that question may make of the clause, corrections aside."""
        return []
