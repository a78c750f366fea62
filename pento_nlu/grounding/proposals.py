"""Where the grammar finds no whole command, the network's own best frame may be one.

Recordings show only what people ask for, and never what they forbid or put off. So the network
cannot judge such words, and makes no proposal beside them.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.forms import (
    RELATIONS,
    Cause,
    Clause,
    Condition,
    Description,
    Issue,
    Mark,
)
from pento_nlu.frame import ACTION, NONE
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.grounding.judge import belief_in_proposed
from pento_nlu.grounding.slots import ABSENT, UNLISTED
from pento_nlu.interpretation import Interpretation, Status
from pento_nlu.interpretation.address import probability_of_address
from pento_nlu.interpretation.examples.arguments import clause_of
from pento_nlu.interpretation.tasks import Candidate, Task
from pento_nlu.reference import is_plural, restricted
from pento_nlu.scene.grids import cell_of
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.filling import fill
from pento_nlu.slots.slot_type import Context

_LEAST = 0.8  # below this, the grammar's own question is of more use than an offer

_RESERVING = frozenset(
    {"dont", "dont_want", "not", "bare_not", "nicht", "no_such", "denial", "instead_of"}
    | {"condition", "if", "time", "before", "after", "report", "aside", "talk"}
    | {"limit", "little", "except", "exception", "all_but", "or"}
    | {"stop", "pause", "cancel", "better_not", "retraction"}
)
"""The word classes that may negate, postpone, limit or take back a command."""

_NEVER_OUTVOTED = frozenset({Cause.UNHEARD, Cause.ASIDE, Cause.OCCUPIED, Cause.OUT_OF_RANGE})
_UNFIT = frozenset({Mark.UNABLE, Mark.LIST, Mark.EXCLUDING})
_LOOKS = frozenset({"has", "kind", "thing", "one"})


def own_frame(
    parsed: Iterable[Interpretation], analysis: Analysis, context: Context, grounder: Grounder
) -> Task | None:
    """The network's frame as the utterance's only task, if it is probable and nothing forbids it.

    `parsed` has the best interpretation of each task that the grammar found.
    """
    resolver = grounder.resolver
    if not grounder.model.usage.words:
        return None
    found = list(parsed)
    is_settled = any(each.is_ready and each.probability >= _LEAST for each in found)
    if is_settled or _is_reserved(analysis, found, resolver.domain):
        return None
    command, probability = grounder.likeliest(analysis, context.previous)
    if (clause := _clause_of(command, resolver.domain)) is None:
        return None
    proposed = resolver.resolve(clause, context)
    if proposed.status is not Status.READY or not all(_keeps(proposed, f, analysis) for f in found):
        return None
    if not any(each.is_ready for each in found):  # to replace a whole command, it gets no credit
        probability = belief_in_proposed(probability)
    probability *= probability_of_address(proposed, analysis)
    is_in_hand = [referent.ids for referent in proposed.referents] == [context.focus.ids]
    if not is_in_hand and any(map(_is_ambiguous, found)):
        return None
    issues = list(_new_words(analysis, found, grounder.model.usage.words, resolver.domain))
    if any(_contradicts(proposed, each, grounder) for each in found):
        issues.append(Issue(Cause.GUESSED))
    if probability < _LEAST or (issues and any(each.commands for each in found)):
        return None
    return Task((Candidate(clause),), tuple(issues[:1]), analysis, probability=probability)


def _is_reserved(analysis: Analysis, found: Sequence[Interpretation], domain: Domain) -> bool:
    """Whether the words say something that one frame has no room for."""
    reading = analysis.readings[0]
    clauses = [clause for clause in reading.clauses if Mark.REMARK not in clause.marks]
    issues = (*reading.issues, *(issue for each in found for issue in each.issues))
    return (
        len({clause.action for clause in clauses} - {""}) > 1
        or any(map(_says_more, clauses))
        or any(issue.cause in _NEVER_OUTVOTED for issue in issues)
        or any(issue.cause == Cause.COVERED and issue.words for issue in issues)
        or any(
            entry.word_class in _RESERVING for *_, entry in domain.lexicon.spans(analysis.tokens)
        )
    )


def _says_more(clause: Clause) -> bool:
    is_counted = clause.times > 1 or clause.amounts or clause.limits
    is_several = len(clause.themes) > 1 or any(map(is_plural, clause.themes))
    is_fit = clause.is_request and clause.marks.isdisjoint(_UNFIT)
    return bool(is_counted or is_several or clause.text or not is_fit)


def _keeps(proposed: Interpretation, found: Interpretation, analysis: Analysis) -> bool:
    """Whether the proposal has what the grammar found, and makes up nothing that was not said."""
    said, reading = found.clause, analysis.readings[0]
    if not found.action or (Mark.IMPLIED in said.marks and found.action is not proposed.action):
        return True
    if found.action is not proposed.action or not set(said.values) <= set(proposed.clause.values):
        return False
    is_open = any(not a.is_settled and a is not found.theme for a in found.arguments.values())
    return not is_open or bool(reading.issues or reading.has_remarks)


def _is_ambiguous(found: Interpretation) -> bool:
    """Whether several objects are just as they were described, so that no words tell them apart."""
    return any(
        len(ids) > 1 and description.conditions == description.having(_LOOKS)
        for description, ids, _ in found.referents
    )


def _contradicts(proposed: Interpretation, found: Interpretation, grounder: Grounder) -> bool:
    """Whether the proposed object lacks a look or a relation that was said of it.

    Positions do not count, since people word them loosely, nor do the speakers' usual confusions.
    """
    if not (found.referents and proposed.referents):
        return False
    resolver, (name,) = grounder.resolver, proposed.referents[0].ids
    thing = resolver.scene[name]
    looks = {f"{key}={thing.likeliest(key)}" for key in thing.properties}
    excused = {(said,) for said, meant in grounder.model.usage.confusions if meant in looks}
    conditions = found.referents[-1].description.having(_LOOKS | RELATIONS)
    wanted = Description("every", tuple(c for c in conditions if c.values not in excused))
    return name not in resolver.finder.ids(resolver.finder.find(wanted, resolver.focus).objects)


def _new_words(
    analysis: Analysis, found: Sequence[Interpretation], recorded: frozenset[str], domain: Domain
) -> Iterator[Issue]:
    """An issue for each word that neither the grammar nor any recording accounts for."""
    reading = analysis.readings[0]
    issues = (*reading.issues, *(issue for each in found for issue in each.issues))
    blamed = {word for issue in issues for word in issue.words.split()}
    for token, lemma in zip(analysis.tokens, analysis.lemmas, strict=True):
        is_parsed = token in domain.lexicon.tokens and not (reading.has_remarks or token in blamed)
        if not (is_parsed or lemma in recorded):
            yield Issue(Cause.GUESSED, token)


def _clause_of(command: Mapping[str, str], domain: Domain) -> Clause | None:
    """The clause that asks for just this command, if each of its slots has a listed value."""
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
    """The conditions that single out a cell. With none, for a stray label, it is not ready."""
    cells = (cell_of(c) for grid in domain.grids.values() for c in grid.cells if c.id == name)
    if (cell := next(cells, None)) is None:
        return ()
    grid, column, row = cell
    lines = {"row": row, "column": column}
    return (
        *(Condition("line", (axis, str(number + 1), "start")) for axis, number in lines.items()),
        Condition("area", (grid,)),
    )
