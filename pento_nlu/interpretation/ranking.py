"""Ranks what a task may mean, and says how probable each meaning is."""

from collections.abc import Callable
from math import exp

from pento_nlu.forms import ECHOES, ILL_FORMED, LOOSE, Cause, Clause, Issue, Mark
from pento_nlu.interpretation.address import probability_of_address
from pento_nlu.interpretation.fragments import expand_fragment
from pento_nlu.interpretation.interpretation import Act, Interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.interpretation.tasks import Task
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.slots.slot_type import Context

Judge = Callable[[Analysis, Interpretation], float]
"""How probable the network finds an interpretation's command, given the utterance."""

_STILL_OFFERED = 0.6  # the network can turn a command into a question, but not into silence
_SURELY_ASKED = 0.95
_UNSOUND = ILL_FORMED | {Mark.UNABLE}


def ranked(task: Task, resolver: Resolver, context: Context, judge: Judge) -> list[Interpretation]:
    """Returns the interpretations that fit the scene best (at least one), likeliest first.

    Those that come to the same commands are one. What their probabilities lack of 1 is the
    probability that nothing of the kind was asked for.
    """
    found = [
        (
            resolver.resolve(expand_fragment(clause, task.analysis, resolver, context), context),
            exp(-cost),
        )
        for clause, cost in task.candidates
    ]
    first = found[0][0]
    if first.act in (Act.REQUEST, Act.ANSWER):
        rivals = [pair for pair in found if is_sound(pair[0])] or found[:1]
    else:
        kind = first.act, first.clause.verb
        rivals = [pair for pair in found if (pair[0].act, pair[0].clause.verb) == kind]
    merit = max(_merit(interpretation) for interpretation, _ in rivals)
    merged: dict[object, tuple[Interpretation, float]] = {}
    for interpretation, prior in rivals:
        if _merit(interpretation) == merit:
            merged.setdefault(interpretation.effect, (interpretation, prior))
    beliefs = [
        judge(task.analysis, each) if task.analysis and each.commands else 1.0
        for each, _ in merged.values()
    ]
    weights = [prior * belief for (_, prior), belief in zip(merged.values(), beliefs, strict=True)]
    # The rivals share what the network believes of the best of them.
    scale = max(*beliefs, _STILL_OFFERED) / (sum(weights) or 1.0)
    weighed = [
        _weighed(each, task, weight * scale)
        for (each, _), weight in zip(merged.values(), weights, strict=True)
    ]
    return sorted(weighed, key=lambda interpretation: -interpretation.probability)


def is_sound(interpretation: Interpretation) -> bool:
    """Tells whether it asks for one of the robot's actions, with parts that all fit it."""
    is_request = interpretation.act is Act.REQUEST and interpretation.action is not None
    return is_request and interpretation.clause.marks.isdisjoint(_UNSOUND)


def _merit(interpretation: Interpretation) -> tuple[int, ...]:
    """Returns a sort key. A request should above all be possible, and a question free of doubt."""
    status, is_sure = interpretation.status, not interpretation.doubts
    if interpretation.act is Act.REQUEST:
        return bool(status), is_sure, status
    return is_sure, bool(status)


def _weighed(interpretation: Interpretation, task: Task, share: float) -> Interpretation:
    if task.is_confirmed:
        doubts = interpretation.doubts
        issues = tuple(issue for issue in interpretation.issues if issue not in doubts)
        return interpretation._replace(issues=issues)
    issues = task.issues + interpretation.issues
    if interpretation.action and interpretation.action.confirm:
        issues += (Issue(Cause.CONFIRM),)
    reading = task.analysis.readings[0] if task.analysis else None
    if reading and _may_continue_by_chance(reading, interpretation.clause):
        issues += (LOOSE,)  # "and the cross is nice" is not "and the cross"
    interpretation = interpretation._replace(issues=issues)
    if task.probability is not None:
        return interpretation._replace(probability=task.probability)
    addressed = probability_of_address(interpretation, task.analysis) if task.analysis else 1.0
    return interpretation._replace(probability=share * addressed)


def _may_continue_by_chance(reading: Reading, clause: Clause) -> bool:
    """Tells whether a clause has the verb of the one before only since talk was set aside."""
    marks = (each.marks for each in (clause, *reading.clauses))
    is_verbless = any(Mark.CONTINUED in own and own.isdisjoint(ECHOES) for own in marks)
    return is_verbless and reading.has_remarks and (reading.asked or 0) < _SURELY_ASKED
