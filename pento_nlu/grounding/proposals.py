"""Where the grammar finds no command that the network believes, its own best frame may be one."""

from collections.abc import Iterable, Mapping

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.forms import Cause, Clause, Condition, Description, Issue
from pento_nlu.frame import ACTION, NONE
from pento_nlu.grounding import bounds
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.grounding.judge import belief_in_proposed
from pento_nlu.grounding.slots import ABSENT, UNLISTED
from pento_nlu.interpretation import Interpretation, Status
from pento_nlu.interpretation.address import probability_of_address
from pento_nlu.interpretation.examples.arguments import clause_of
from pento_nlu.interpretation.ranking import is_sound
from pento_nlu.interpretation.tasks import Candidate, Task
from pento_nlu.reference import restricted
from pento_nlu.scene.grids import cell_of
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.filling import fill
from pento_nlu.slots.slot_type import Context

_LEAST = 0.8  # below this, the grammar's own question is of more use than an offer


def own_frame(
    parsed: Iterable[Interpretation], analysis: Analysis, context: Context, grounder: Grounder
) -> Task | None:
    """Proposes the network's frame as the only task, if it is probable and nothing forbids it.

    `parsed` has the best interpretation of each task that the grammar found.
    """
    domain, recorded = grounder.resolver.domain, grounder.model.usage.words
    if not recorded:
        return None
    found = list(parsed)
    is_settled = any(f.is_ready and is_sound(f) and f.probability >= _LEAST for f in found)
    if is_settled or bounds.is_reserved(analysis, found, domain):
        return None
    command, probability = grounder.likeliest(analysis, context.previous)
    if (clause := _clause_of(command, domain)) is None:
        return None
    proposed = grounder.resolver.resolve(clause, context)
    is_kept = all(bounds.keeps(proposed, each, analysis) for each in found)
    if proposed.status is not Status.READY or not is_kept:
        return None
    is_in_hand = [referent.ids for referent in proposed.referents] == [context.focus.ids]
    is_a_guess = any(bounds.is_a_guess(proposed, each, grounder.resolver.finder) for each in found)
    if (is_a_guess and not is_in_hand) or bounds.removes_unasked(proposed, found):
        return None
    probability = belief_in_proposed(probability)
    # The tagger never saw the recordings, and takes their nicknames for talk.
    if not bounds.is_order_with_nickname(analysis, recorded, domain):
        probability *= probability_of_address(proposed, analysis)
    issues = list(bounds.new_words(analysis, found, recorded, domain))
    if any(bounds.contradicts(proposed, each, grounder) for each in found):
        issues.append(Issue(Cause.GUESSED))
    if probability < _LEAST or (issues and any(each.commands for each in found)):
        return None
    return Task((Candidate(clause),), tuple(issues[:1]), analysis, probability=probability)


def _clause_of(command: Mapping[str, str], domain: Domain) -> Clause | None:
    """Builds the clause that asks for just this command, if each slot has a listed value."""
    action = domain.actions.get(command.get(ACTION, NONE))
    if action is None:
        return None
    arguments: dict[str, object] = {}
    cell: tuple[Condition, ...] = ()
    for slot in action.slots:
        value = command.get(slot.name, NONE)
        if value in (NONE, ABSENT, UNLISTED):
            if slot.default is None or value == UNLISTED:
                return None
        elif slot.kind is SlotKind.PLACE and domain.grids:
            cell = _cell(value, domain)
        else:
            arguments[slot.name] = (
                restricted(Description("the"), (value,)) if slot.refers else value
            )
    clause = clause_of(action, arguments, domain)
    return fill(clause._replace(place=clause.place + cell), action).clause


def _cell(name: str, domain: Domain) -> tuple[Condition, ...]:
    """Returns the conditions that single out a cell, or none if the label names no cell."""
    cells = (cell_of(c) for grid in domain.grids.values() for c in grid.cells if c.id == name)
    if (cell := next(cells, None)) is None:
        return ()
    grid, column, row = cell
    lines = {"row": row, "column": column}
    return (
        *(Condition("line", (axis, str(number + 1), "start")) for axis, number in lines.items()),
        Condition("area", (grid,)),
    )
