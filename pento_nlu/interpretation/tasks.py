"""Turns the readings of a finished utterance into tasks: one a clause, to be taken in order."""

from collections.abc import Sequence
from itertools import pairwise, starmap, zip_longest
from typing import NamedTuple

from pento_nlu.domain import SlotKind
from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import (
    ECHOES,
    HALTS,
    ILL_FORMED,
    IT,
    LEAVE,
    QUESTIONS,
    Cause,
    Clause,
    Issue,
    Mark,
)
from pento_nlu.interpretation.interpretation import Act, Interpretation, Status
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.interpretation.whereabouts import with_remarks
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.slots.slot_type import Context

_CLOSE = 0.48  # what a reading may cost more than the best, and still make the robot ask
_SHARPNESS = 2.9  # nats for one unit of cost, so that such a reading has odds of 1 to 4
_FETCHING = ("get", "bring"), ("get", "put")


class Candidate(NamedTuple):
    """One thing that a task may be."""

    clause: Clause
    cost: float = 0.0
    """How much less the grammar likes it than the best: a negative log prior."""


class Task(NamedTuple):
    """One clause of an utterance, waiting for its turn.

    It is resolved only then, in the scene that the task before it has left.
    """

    candidates: tuple[Candidate, ...]
    """What the clause may be, the best first."""
    issues: tuple[Issue, ...] = ()
    """The issues of the whole utterance, which apply to every candidate."""
    analysis: Analysis | None = None
    """The utterance that it is a part of. None once the robot has asked about it."""
    is_confirmed: bool = False
    probability: float | None = None
    """The probability that it is asked of the robot, if a similar example decides that."""


def tasks_of(
    analysis: Analysis, readings: Sequence[Reading], resolver: Resolver, context: Context
) -> list[Task]:
    readings = [with_remarks(each, analysis.tokens, resolver.domain, context) for each in readings]
    issues = readings[0].issues
    rivals = [
        (reading.cost - readings[0].cost, [c for c in reading.clauses if _is_task(c)])
        for reading in readings
        if reading.issues in (issues, ())
    ]
    best = rivals[0][1]
    is_cut = any(starmap(_is_cut_off, pairwise(best)))
    if is_cut or (len(best) > 1 and any(map(_is_senseless, best))):
        # What makes no sense may have been meant to change the rest.
        issues += (Issue(Cause.UNFINISHED),)
    has_gist = readings[-1].set_aside > readings[0].set_aside
    if has_gist or len({len(clauses) for _, clauses in rivals}) > 1:
        # They disagree on how many things were said, so the scene must decide now.
        outcomes = [_outcome(clauses, resolver, context) for _, clauses in rivals]
        merit = max(merit for merit, _ in outcomes)
        if has_gist and outcomes[0][0] == merit:
            # Words are set aside only where the reading of them all makes less sense.
            return tasks_of(analysis, readings[:-1], resolver, context)
        fitting = [pair for pair in zip(rivals, outcomes, strict=True) if pair[1][0] == merit]
        rivals = [rival for rival, _ in fitting]
        close = (wanted for (cost, _), (_, wanted) in fitting if cost < rivals[0][0] + _CLOSE)
        if len(set(filter(None, close))) > 1:
            issues += (Issue(Cause.AMBIGUOUS),)
        rivals = [rival for rival in rivals if len(rival[1]) == len(rivals[0][1])]
    if rivals[0][1][1:] and not resolver.domain.grids:
        found = list(resolver.resolve_all(rivals[0][1], context))
        issues += (Issue(Cause.COVERED),) * any(map(_may_limit, found, found[1:], rivals[0][1][1:]))
    tasks = []
    for number in range(len(rivals[0][1])):
        costs: dict[Clause, float] = {}
        for cost, clauses in rivals:
            costs.setdefault(clauses[number], _SHARPNESS * cost)
        tasks.append(Task(tuple(map(Candidate._make, costs.items())), issues, analysis))
    return tasks


def _is_task(clause: Clause) -> bool:
    return clause.verb not in HALTS and not clause.is_empty


def _is_senseless(clause: Clause) -> bool:
    is_unclear_sparing = clause.verb == LEAVE and Mark.UNSURE in clause.marks
    return is_unclear_sparing or not clause.marks.isdisjoint(ILL_FORMED)


def _is_cut_off(before: Clause, clause: Clause) -> bool:
    """Tells whether a clause is rather the rest of the one before: "the piece that *have* ..."."""
    if before.verb in QUESTIONS:
        return Mark.UNSURE in clause.marks
    is_idle = clause.verb == "do" and clause.is_request and clause.marks.isdisjoint(ECHOES)
    return is_idle and not clause.is_about_it


def _may_limit(step: Interpretation, following: Interpretation, clause: Clause) -> bool:
    """Tells whether what follows a command is no step, and may say how it is to be done.

    Such are "and five percent humidity", "and up a little" and "but not with the wire brush".
    `clause` is what follows, as it was said.
    """
    if step.act is not Act.REQUEST:
        return False
    is_strange = bool(following.refusal or following.doubts) and not clause.is_about_it
    if following.act is Act.OTHER:
        # "Turn it left without lifting it", unlike "find it, but don't touch it".
        is_at_hand = step.action and not step.action.of_kind(SlotKind.DESCRIPTION)
        is_other_deed = is_own(step.clause.verb) and following.action is not step.action
        is_about_same = bool(is_at_hand and (clause.is_about_it or is_other_deed))
        is_forbidden = Mark.NEGATED in clause.marks and (is_strange or is_about_same)
        return is_forbidden or (clause.verb == LEAVE and is_strange)
    if following.act in (Act.REQUEST, Act.ANSWER) and not following.action:
        return not (clause.marks & ECHOES or (clause.verb and clause.themes == (IT,)))
    return is_strange and Mark.CONTINUED in clause.marks


def _outcome(
    clauses: list[Clause], resolver: Resolver, context: Context
) -> tuple[tuple[Status, bool], tuple[object, ...]]:
    """Returns how well the clauses' requests fit the scene, and what they come to."""
    worst = Status.READY, True
    wanted: list[object] = []
    for found, after in zip_longest(resolver.resolve_all(clauses, context), clauses[1:]):
        if found.act in (Act.REQUEST, Act.ANSWER):
            worst = min(worst, (found.status, not found.doubts))
            # "Get the cup, bring it" comes to the same as "bring the cup".
            if not (after and after.is_about_it and (found.clause.verb, after.verb) in _FETCHING):
                wanted += found.effect or [None]
    return worst, tuple(wanted)
