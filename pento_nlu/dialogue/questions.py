"""The robot's clarifying questions."""

from dataclasses import dataclass

from pento_nlu.dialogue.describer import Describer
from pento_nlu.dialogue.events import Ask
from pento_nlu.dialogue.phrasebook import sentence
from pento_nlu.forms import Cause, Clause, Description, Issue, Mark
from pento_nlu.frame import as_text
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.tasks import Candidate, Task
from pento_nlu.reference import restricted
from pento_nlu.slots import slot_types
from pento_nlu.slots.slot_type import Referent, SlotType

_PREFACES = {
    Cause.UNKNOWN: "confirm_word",
    Cause.GUESSED: "confirm_word",
    Cause.LEFT_OUT: "confirm_without",
}
# These are about the words, and not about the scene, so no answer to "which one?" removes them.
_LASTING = frozenset(Cause) - {Cause.LOOSE, Cause.LEFT_OUT, Cause.CONFIRM, Cause.UNSTEADY}


@dataclass(frozen=True)
class Question:
    ask: Ask
    about: Interpretation
    offer: Task | None = None
    """The task that a "yes" starts."""
    slot: SlotType | None = None
    """The slot that is asked for."""
    issues: tuple[Issue, ...] = ()
    """The issues that the command still has once the question is answered."""


def asked_to_confirm(about: Interpretation, describer: Describer) -> Question:
    """Asks whether to do a command, and names any word that is unknown or left out."""
    issue = next((i for i in about.doubts if i.words and i.cause in _PREFACES), None)
    reply, word = (_PREFACES[issue.cause], issue.words) if issue else ("confirm", "")
    text = describer.phrase(reply, word=word, **describer.command(about.commands))
    # "Yes" is to these very objects, and only while they are still like this.
    clause = settled(about)._replace(themes=tuple(map(_pinned, about.referents)))
    offer = Task((Candidate(clause),), is_confirmed=True)
    ids = tuple(name for referent in about.referents for name in referent.ids)
    return Question(Ask(sentence(text), ids), about, offer, issues=remaining_issues(about))


def asked_to_specify(about: Interpretation, describer: Describer) -> Question:
    assert about.action
    slot = next(s for s in slot_types(about.action) if not about.arguments[s.slot.name].is_settled)
    argument = about.arguments[slot.slot.name]
    unclear = (referent.ids for referent in argument.referents if not referent.is_clear)
    candidates = next(unclear, tuple(map(as_text, argument.values)))
    ask = Ask(sentence(slot.ask(argument, describer)), candidates)
    return Question(ask, about, slot=slot, issues=remaining_issues(about))


def settled(about: Interpretation) -> Clause:
    """Returns the clause with "it" and "again" spelt out, as a question changes their meaning."""
    themes = tuple(
        _pinned(r)
        if r.description.determiner in ("it", "that") or r.description.says("other")
        else r.description
        for r in about.referents
    )
    return about.clause._replace(themes=themes).unmarked(Mark.UNSURE, Mark.ALSO, Mark.NO)


def remaining_issues(about: Interpretation) -> tuple[Issue, ...]:
    """Returns the doubts that resolving the answered clause would not find again."""
    own = {argument.issue for argument in about.arguments.values()}
    is_found_again = about.clause.amounts or about.clause.limits
    left_out = {i for i in about.doubts if i.cause == Cause.LEFT_OUT and not is_found_again} - own
    return tuple(i for i in about.doubts if i.cause in _LASTING or i in left_out)


def _pinned(referent: Referent) -> Description:
    description, ids, each = referent
    if not ids:
        return description
    looks = tuple(c for c in description.conditions if c.predicate in ("has", "kind", "place"))
    return restricted(Description("every" if each else "the", looks), ids)
