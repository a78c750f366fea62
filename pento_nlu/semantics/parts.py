"""What one phrase adds to its clause."""

from typing import Any, NamedTuple

from pento_nlu.tags import Tag


class Role(Tag):
    """The job of a part in its clause. The lexicon's λ terms build parts by these names."""

    VERB = "verb"
    LATE_VERB = "late_verb"
    """A verb that follows its object."""
    PARTICLE = "particle"
    THEME = "theme"
    """A direct object."""
    PARTNER = "partner"
    """An object after "with" or "for"."""
    AT = "at"
    TO = "to"
    SOURCE = "source"
    """Where the object is now, which says which one it is."""
    VALUE = "value"
    QUANTITY = "quantity"
    LIMIT = "limit"
    AMOUNT = "amount"
    """One of an action's `amounts`."""
    TIMES = "times"
    TEXT = "text"
    """One dictated word."""
    NOT_THEME = "not_theme"
    NOT_VALUE = "not_value"
    NOT_AT = "not_at"
    LINK = "link"
    MARK = "mark"
    UNKNOWN = "unknown"
    DANGLING = "dangling"
    """A determiner or a preposition whose phrase has not come."""


class Link(Tag):
    """What stands between two parts. The lexicon's `link` class names them."""

    AND = "and"
    OR = "or"
    THEN = "then"
    BUT = "but"
    NOT = "not"
    IF = "if"
    UNLESS = "unless"
    REASON = "reason"
    EARLIER = "earlier"
    """What follows is to be done first."""
    FIRST = "first"
    """The clause that it stands in is to be done first, if that clause began with "but"."""
    AFTER = "after"
    """What follows comes first ("after you turn it"), unless "afterwards" is meant."""
    LATER = "later"
    """What follows is to be done afterwards: "before you take it"."""
    SUCCESS = "success"
    """What follows needs the step before it to succeed, as every step does: "if you find one"."""
    REPAIR = "repair"
    AFTERTHOUGHT = "afterthought"
    """A repair word that may also come after the correction: "right, I mean"."""
    CANCEL = "cancel"
    STOP = "stop"
    PAUSE = "pause"
    CUE = "cue"
    """A word that only opens the utterance, as in "right, turn it"."""
    INVERTED = "inverted"
    """The verb of a question stands before its subject."""


class Part(NamedTuple):
    role: Role
    content: Any


Parts = tuple[Part, ...]

EXCLUSIONS = frozenset({Role.NOT_THEME, Role.NOT_VALUE, Role.NOT_AT})
VERBS = frozenset({Role.VERB, Role.LATE_VERB})
