"""Decides what to do about a task's interpretations: act, answer, ask, refuse or ignore."""

from collections.abc import Sequence
from typing import NamedTuple

from pento_nlu.dialogue.answers import answer, holds, is_about_cells, what_is_unknown
from pento_nlu.dialogue.describer import Describer
from pento_nlu.dialogue.events import Ask, Ignore, Say
from pento_nlu.dialogue.phrasebook import sentence
from pento_nlu.dialogue.questions import Question, asked_to_confirm, asked_to_specify
from pento_nlu.dialogue.reasons import ignored
from pento_nlu.dialogue.teaching import teach
from pento_nlu.domain import SlotKind
from pento_nlu.forms import ILL_FORMED, Cause, Description, Mark
from pento_nlu.frame import Command
from pento_nlu.interpretation import Act, Interpretation, Status
from pento_nlu.interpretation.address import REPLY
from pento_nlu.interpretation.ranking import is_sound
from pento_nlu.interpreter import Interpreter
from pento_nlu.numerals import Quantity
from pento_nlu.reference import restricted
from pento_nlu.slots.slot_type import Argument, Context, Referent

ACT = 0.8
"""From this probability on, the robot acts: a wrong action costs as much as four questions."""

_MISHEARD = frozenset({Cause.UNHEARD, Cause.UNFINISHED, Cause.ASIDE, Cause.COVERED})

Outcome = tuple[Command, ...] | Say | Ignore | Question


class Decision(NamedTuple):
    context: Context
    outcome: Outcome
    ends_sequence: bool = False
    """Whether the tasks that wait are dropped, since they may build on this one."""


def is_for_robot(interpretations: Sequence[Interpretation]) -> bool:
    """Tells whether a task's interpretations are together probable enough for a reply."""
    is_wanted = interpretations[0].act not in (Act.OTHER, Act.STOP)
    return is_wanted and sum(each.probability for each in interpretations) >= REPLY


class Policy:
    def __init__(self, interpreter: Interpreter, describer: Describer) -> None:
        self._interpreter, self._describer = interpreter, describer

    def decide(self, interpretations: Sequence[Interpretation], context: Context) -> Decision:
        """Decides on ranked interpretations. `context` is the one that held before them."""
        best = interpretations[0]
        if best.act in (Act.OTHER, Act.STOP):
            return Decision(best.context, ignored([best.clause], ()))
        if not is_for_robot(interpretations):
            return Decision(context, ignored([best.clause], best.issues), True)
        if best.act is Act.QUESTION:
            # "Do you see a cross? Take it": if there is none, "it" is nothing, and the robot asks.
            return Decision(best.context, self._answer(best))
        outcome: Outcome
        if best.act is Act.CONDITION:
            outcome = self._check(best)
        elif best.act is Act.TEACHING:
            outcome = self._teach(best)
        elif is_sound(best):
            outcome = self._act_or_ask(interpretations)
        else:
            outcome = self._not_understood(best)
        return Decision(best.context, outcome, isinstance(outcome, Say | Ignore))

    def _answer(self, question: Interpretation) -> Say | Ignore:
        # Talk around a question changes no answer, and answering does no harm.
        issues = tuple(i for i in question.issues if i.cause not in (Cause.ASIDE, Cause.COVERED))
        question = question._replace(issues=issues)
        if any(
            issue.cause in _MISHEARD for issue in issues
        ) or not question.clause.marks.isdisjoint(ILL_FORMED):
            return self._describer.refusal("unsure")
        return answer(question, self._interpreter.resolver, self._describer)

    def _check(self, condition: Interpretation) -> Outcome:
        describer = self._describer
        if is_about_cells(condition) or not condition.clause.marks.isdisjoint(ILL_FORMED):
            return describer.refusal("unsure")
        if unknown := what_is_unknown(condition, self._interpreter.resolver.finder, describer):
            return unknown
        is_met = holds(condition) != (Mark.UNLESS in condition.clause.marks)
        return () if is_met else describer.refusal("not_so")

    def _teach(self, lesson: Interpretation) -> Outcome:
        is_doubtful = lesson.probability < ACT or not lesson.clause.marks.isdisjoint(ILL_FORMED)
        if is_doubtful or any(issue.cause in _MISHEARD for issue in lesson.issues):
            return Ignore("it is not clearly a lesson")
        return teach(lesson, self._interpreter, self._describer)

    def _act_or_ask(self, interpretations: Sequence[Interpretation]) -> Outcome:
        best = interpretations[0]
        if best.status is Status.IMPOSSIBLE:
            return self._refusal(best)
        if best.status is Status.UNCLEAR:
            return asked_to_specify(best, self._describer)
        if best.probability < ACT and (either := _with_either_object(interpretations)):
            return asked_to_specify(either, self._describer)
        if best.probability < ACT or best.issues:
            return asked_to_confirm(best, self._describer)
        return best.commands

    def _refusal(self, refused: Interpretation) -> Say:
        describer, issue = self._describer, refused.refusal
        assert issue
        if issue.cause == Cause.OUT_OF_RANGE and refused.action:
            slot = next(s for s in refused.action.of_kind(SlotKind.NUMBER) if s.name == issue.words)
            say = describer.domain.lexicon.numerals.say
            low, high = say(Quantity(slot.low)), say(Quantity(slot.high, slot.unit))
            return describer.refusal("out_of_range", low=low, high=high)
        if issue.cause != Cause.ABSENT:
            return describer.refusal(issue.cause)
        absent = (r for each in refused.arguments.values() for r in each.referents if not r.ids)
        description = next((referent.description for referent in absent), Description("the"))
        return describer.refusal("absent", thing=describer.described(description))

    def _not_understood(self, found: Interpretation) -> Outcome:
        """Replies to a clause that has no action, or whose parts do not fit its action."""
        describer = self._describer
        if Mark.UNABLE in found.clause.marks:
            return describer.refusal("unable")
        if found.action or found.doubts:
            return Question(Ask(sentence(describer.phrase("unclear"))), found._replace(action=None))
        if not found.referents:
            return Ignore("it names no action")
        if found.refusal and SlotKind.DESCRIPTION not in describer.domain.kinds:
            return self._refusal(found)  # a robot that searches need not see it
        referent = found.referents[-1]
        thing = describer.described(referent.description)
        if referent.is_clear:
            thing = describer.things(referent.ids)
        return Question(Ask(sentence(describer.phrase("what_to_do", thing=thing))), found)


def _with_either_object(options: Sequence[Interpretation]) -> Interpretation | None:
    """Merges interpretations that differ only in their object into one that leaves it open."""
    best = options[0]
    slot = best.action.theme if best.action else None
    if slot is None or any(len(o.referents) != 1 or len(o.referents[0].ids) != 1 for o in options):
        return None
    rests = {tuple({**option.commands[0], slot.name: ""}.items()) for option in options}
    ids = tuple(dict.fromkeys(option.referents[0].ids[0] for option in options))
    if len(rests) > 1 or len(ids) < 2:
        return None
    theme = restricted(Description("the"), ids)
    return best._replace(
        clause=best.clause._replace(themes=(theme,)),
        arguments={**best.arguments, slot.name: Argument(ids, None, (Referent(theme, ids),))},
    )
