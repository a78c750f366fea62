"""A clause: a verb and its arguments, by their roles."""

from typing import NamedTuple

from pento_nlu.forms.descriptions import Conditions, Description
from pento_nlu.forms.marks import CONDITIONAL, ECHOES, Mark

QUESTIONS = frozenset({"check", "count", "locate", "describe"})
HALTS = frozenset({"stop", "wait"})
CANCEL = "cancel"
LEAVE = "leave"
TEACH = "teach"
AUXILIARIES = frozenset({"want", "go", "do", "give", LEAVE})
"""Verbs that a later one may complete: "I want it to be turned"."""


class Amount(NamedTuple):
    """A number as it was said."""

    value: float
    unit: str = ""
    slot: str = ""
    """The slot that its words name, as in "a speed of three"."""


class Limit(NamedTuple):
    """Words that limit a command and that no slot lists, such as "slowly"."""

    kind: str
    """`little` is as good as one step. `manner` matters only to an action with a number.

    With `slot`, the words are a slot's name, which says nothing new to an action that has it.
    """
    words: str


class Clause(NamedTuple):
    """One command or question, or as much of one as has been said.

    It holds its arguments by role. Which slot takes which is up to the action's slots.
    """

    verb: str = ""
    """The verb's meaning, such as "get"."""
    themes: tuple[Description, ...] = ()
    """The direct objects, in order."""
    values: tuple[str, ...] = ()
    """Each is written `slot=value`."""
    place: Conditions = ()
    """It says where, and holds the objects that a word such as "to" or "with" joins."""
    marks: frozenset[Mark] = frozenset()
    particles: tuple[str, ...] = ()
    times: int = 0
    """How often it is to be done, or 0 if that was not said."""
    action: str = ""
    """The domain's action, once the verb has been matched to one."""
    not_themes: tuple[Description, ...] = ()
    not_values: tuple[str, ...] = ()
    not_place: Conditions = ()
    amounts: tuple[Amount, ...] = ()
    limits: tuple[Limit, ...] = ()
    text: str = ""
    """Words that are dictated, and not read."""

    @property
    def has_manner(self) -> bool:
        """Whether it has an argument other than its direct objects."""
        return bool(self.values or self.place or self.amounts or self.text)

    @property
    def is_empty(self) -> bool:
        """Whether it says nothing yet of what to do or to what."""
        return not (
            self.verb
            or self.themes
            or self.has_manner
            or self.times
            or self.not_themes
            or self.not_values
            or self.not_place
            or self.particles
            or not self.marks.isdisjoint(ECHOES)
        )

    @property
    def is_about_it(self) -> bool:
        """Whether it has no object of its own, or only "it" or "that one"."""
        return all(
            theme.determiner in ("it", "that") and theme.having(_EMPTY) == theme.conditions
            for theme in self.themes
        )

    @property
    def is_request(self) -> bool:
        """Whether the robot is asked to carry it out, as far as this clause alone can tell."""
        return self.verb not in _NO_REQUESTS and self.marks.isdisjoint(_NOT_REQUESTED)

    @property
    def relation(self) -> str:
        """The relation, if its place is just one."""
        said = [c for c in self.place if c.predicate not in ("anywhere", "directly")]
        return said[0].relation if len(said) == 1 else ""

    def marked(self, mark: Mark, applies: object = True) -> "Clause":
        is_new = applies and mark not in self.marks
        return self._replace(marks=self.marks | {mark}) if is_new else self

    def unmarked(self, *marks: Mark) -> "Clause":
        return self if self.marks.isdisjoint(marks) else self._replace(marks=self.marks - {*marks})


_EMPTY = frozenset({"one", "thing", "many", "them", "someone", "words"})
_NO_REQUESTS = QUESTIONS | HALTS | {CANCEL, LEAVE, TEACH}
_NOT_REQUESTED = CONDITIONAL | {
    Mark.NEGATED,
    Mark.STATEMENT,
    Mark.SPEAKER,
    Mark.WITHDRAWN,
    Mark.POSTPONED,
}
