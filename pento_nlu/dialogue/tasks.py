"""Turns the readings of a finished utterance into tasks: one a clause, to be taken in order."""

from collections.abc import Sequence
from typing import NamedTuple

from pento_nlu.forms import HALTS, ILL_FORMED, Clause, Flaw
from pento_nlu.frame import ACTION, Command
from pento_nlu.interpretation.resolver import Resolution, Resolver, Status
from pento_nlu.reference.matches import STRETCHED, Focus
from pento_nlu.semantics.analysis import Reading


class Task(NamedTuple):
    """It is resolved only when its turn comes, on the scene that the one before has left."""

    alternatives: tuple[Clause, ...]
    """The clause in each plausible reading, the best first."""
    flaws: tuple[Flaw, ...] = ()
    is_confirmed: bool = False


def tasks_of(
    readings: Sequence[Reading], resolver: Resolver, focus: Focus, previous: Command | None
) -> list[Task]:
    flaws = readings[0].flaws
    rivals = [
        [clause for clause in reading.clauses if clause.verb not in HALTS and not clause.is_empty]
        for reading in readings
        if reading.flaws in (flaws, ())
    ]
    if len(rivals[0]) > 1 and any(clause.marks & ILL_FORMED for clause in rivals[0]):
        flaws += (Flaw("unfinished"),)  # what makes no sense may have been meant to change the rest
    if len({len(clauses) for clauses in rivals}) > 1:
        # They disagree on how many things were asked for, so the scene must decide now.
        merits = [_merit(clauses, resolver, focus, previous) for clauses in rivals]
        rivals = [c for c, merit in zip(rivals, merits, strict=True) if merit == max(merits)]
        counts = {sum(clause.is_request for clause in clauses) for clauses in rivals}
        flaws += (Flaw("ambiguous"),) * (len(counts - {0}) > 1)
        rivals = [clauses for clauses in rivals if len(clauses) == len(rivals[0])]
    return [Task(tuple(dict.fromkeys(clauses)), flaws) for clauses in zip(*rivals, strict=True)]


def commands_of(resolution: Resolution) -> tuple[Command, ...]:
    """Those of a ready resolution: one for each object that is meant, and each repetition."""
    action = resolution.action
    assert action
    shared = {ACTION: action.name} | {slot: values[0] for slot, values in resolution.slots.items()}
    ids = dict.fromkeys(name for referent in resolution.referents for name in referent.ids)
    each = [shared | {action.theme.name: name} for name in ids] if action.theme else [shared]
    return tuple(command for command in each for _ in range(resolution.clause.times or 1))


def doubt_of(resolution: Resolution, task: Task) -> str:
    """The word that was not understood, `STRETCHED` for any other doubt, or nothing."""
    if task.is_confirmed:
        return ""
    flaw = next((flaw.text or STRETCHED for flaw in task.flaws), "")
    return flaw or resolution.doubt


def _merit(
    clauses: list[Clause], resolver: Resolver, focus: Focus, previous: Command | None
) -> tuple[Status, bool]:
    worst = Status.READY, True
    for clause in clauses:
        resolution = resolver.resolve(clause, focus, previous)
        focus = resolution.focus
        worst = (
            min(worst, (resolution.status, not resolution.doubt)) if clause.is_request else worst
        )
    return worst
