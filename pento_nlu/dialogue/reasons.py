"""Why the robot keeps silent, in plain words, for the log and the report."""

from collections.abc import Sequence

from pento_nlu.dialogue.events import Ignore
from pento_nlu.forms import CANCEL, HALTS, LEAVE, Cause, Clause, Issue, Mark
from pento_nlu.semantics.notation import show_clauses

_OF_MARKS = {
    Mark.NEGATED: "it is negated",
    Mark.WITHDRAWN: "it was taken back",
    Mark.POSTPONED: "it is put off",
    Mark.SPEAKER: "the speaker will do it",
    Mark.STATEMENT: "it is a statement",
}
_OF_VERBS = dict.fromkeys((*HALTS, CANCEL), "it only calls something off") | {
    LEAVE: "it says to leave something alone"
}
_OF_CAUSES = {
    Cause.UNHEARD: "a word was not heard",
    Cause.COVERED: "a remark may negate, postpone or report it",
    Cause.ASIDE: "it has a word that belongs to talk",
    Cause.UNKNOWN: "it has an unknown word",
    Cause.UNFINISHED: "it breaks off",
}


def ignored(clauses: Sequence[Clause], issues: Sequence[Issue]) -> Ignore:
    """Gives the plainest reason that applies, and then the logical form."""
    marks = {mark for clause in clauses for mark in clause.marks}
    causes = {issue.cause for issue in issues}
    reasons = (
        *(reason for mark, reason in _OF_MARKS.items() if mark in marks),
        *(_OF_VERBS[clause.verb] for clause in clauses if clause.verb in _OF_VERBS),
        *(reason for cause, reason in _OF_CAUSES.items() if cause in causes),
        "it sounds like talk" if any(clause.action for clause in clauses) else "it names no action",
    )
    return Ignore(f"it asks nothing of the robot, as {reasons[0]}: {show_clauses(clauses, issues)}")
