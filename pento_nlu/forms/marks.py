"""The marks that a clause can carry."""

from pento_nlu.tags import Tag


class Mark(Tag):
    """How a clause is meant, or how it was worded. The lexicon's `mark` class names the first."""

    # It asks nothing of the robot.
    NEGATED = "negated"
    NEITHER = "neither"
    """Its negation reaches over the next clause: "weder nehmen noch drehen"."""
    STATEMENT = "statement"
    """It states a fact: "the cross is red"."""
    SPEAKER = "speaker"
    """The speaker will do it: "let me turn it"."""
    WITHDRAWN = "withdrawn"
    POSTPONED = "postponed"
    """It only names a later time: "before you take it, …"."""
    IF = "if"
    """A condition that the scene can check, for the clauses after it."""
    UNLESS = "unless"

    # It refers to the last command.
    AGAIN = "again"
    REVERSE = "reverse"
    """It asks for the opposite: "the other way"."""
    BACK = "back"
    """It takes that command back: "undo that"."""
    ALSO = "also"
    OPPOSITE = "opposite"
    """It reverses itself: "left, sorry, the other way"."""

    # It answers, hesitates or is polite.
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    """The robot is to ask before it acts."""
    PRESUPPOSED = "presupposed"
    """It is taken for granted more than asked for: "before you take the bar, turn the cross"."""
    PLEASE = "please"
    THERE = "there"
    """It may be about a place that was just mentioned."""
    TO_SPEAKER = "to_speaker"
    """It has "me", "to me" or "for me"."""

    FOR_SOMEONE = "for_someone"
    """Its destination is worded with "for", which only a person can be."""

    # Its parts do not go together, or hardly do.
    MISFIT = "misfit"
    """A part has no slot in its action."""
    CONFLICT = "conflict"
    """Two parts contradict each other."""
    LIST = "list"
    """Two objects stand side by side with no "and"."""
    STRAINED = "strained"

    # What its action is like.
    UNABLE = "unable"
    """The domain has no action for its verb."""
    IMPLIED = "implied"
    """It had no verb, but only one action takes its parts."""
    AMOUNT = "amount"
    """It has one of its action's `amounts`, such as "180 degrees"."""
    TAKES_PLACE = "takes_place"
    """Its action has a place or a further object."""
    LACKS_OBJECT = "lacks_object"

    # How it was worded.
    DIRECTED = "directed"
    """Its place is one to go to."""
    CLOSED = "closed"
    """A final verb has ended it."""
    DEFINING = "defining"
    """It can only be a lesson, unlike "call the doctor now": "the towel is also called …"."""
    LIGHT = "light"
    """Its verb is a noun: "a quarter turn"."""
    FRONTED = "fronted"
    """Its place came before its object."""
    EXCLUDING = "excluding"
    """It has just said "not X"."""
    JUDGED = "judged"
    """It approves of something: "… is fine"."""
    VAGUE = "vague"
    """It is a statement with unknown words."""
    REASONED = "reasoned"
    """A "because" follows it."""
    LOCATED = "located"
    """It ends in a sentence that says where its object is: "it's in the hall"."""
    EXPECTED = "expected"
    """Its verb is "should be", which may only say where something is thought to lie."""
    DEPENDENT = "dependent"
    """It is an infinitive that needs a clause to stand in, as with the German "zu"."""

    # What it took from the clause before it.
    CONTINUED = "continued"
    """It took that clause's verb."""
    SAME_THEME = "same_theme"
    """It took that clause's object."""


ECHOES = frozenset({Mark.AGAIN, Mark.REVERSE, Mark.BACK})
"""The marks of a clause that refers to the last command."""
ILL_FORMED = frozenset({Mark.MISFIT, Mark.CONFLICT, Mark.LIST})
CONDITIONAL = frozenset({Mark.IF, Mark.UNLESS})
