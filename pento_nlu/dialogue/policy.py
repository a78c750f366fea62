"""Decides what to do about one task: act, answer, ask, refuse or ignore."""

from typing import NamedTuple

from pento_nlu.dialogue.answers import answer
from pento_nlu.dialogue.clarification import Question, asked_to_confirm, asked_to_specify
from pento_nlu.dialogue.events import Ask, Ignore, Say
from pento_nlu.dialogue.tasks import Task, commands_of, doubt_of
from pento_nlu.dialogue.wording import Wording
from pento_nlu.forms import (
    ATTRIBUTES,
    ILL_FORMED,
    POSITIONS,
    QUESTIONS,
    RELATIONS,
    Clause,
    Description,
)
from pento_nlu.frame import Command
from pento_nlu.interpretation.resolver import Resolution, Resolver, Status
from pento_nlu.reference.descriptions import restricted
from pento_nlu.reference.matches import STRETCHED, Focus
from pento_nlu.semantics.notation import show_clauses

_RECOGNISABLE = POSITIONS | RELATIONS | {"has", "kind", "area", "ids"}
_MAX_FLAWS = 2  # with more, it is no command that was misheard but talk of something else


class Decision(NamedTuple):
    focus: Focus
    commands: tuple[Command, ...] = ()
    reply: Say | Ignore | Question | None = None
    ends_sequence: bool = True


class Policy:
    def __init__(self, resolver: Resolver, wording: Wording) -> None:
        self._resolver, self._wording = resolver, wording

    def decide(self, task: Task, focus: Focus, previous: Command | None) -> Decision:
        clauses = [self._meant(clause, previous) for clause in task.alternatives]
        options = [self._resolver.resolve(clause, focus, previous) for clause in clauses]
        first = options[0]
        if first.clause.verb in QUESTIONS:
            return self._answer([o for o in options if o.clause.verb == first.clause.verb], task)
        if not first.clause.is_request:
            reason = f"not a request: {show_clauses([first.clause])}"
            return Decision(first.focus, reply=Ignore(reason), ends_sequence=False)
        sound = [
            option
            for option in options
            if option.action
            and option.clause.is_request
            and option.clause.marks.isdisjoint(ILL_FORMED | {"unable"})
        ]
        best = max(sound, key=lambda option: (option.status, not option.doubt), default=first)
        if not task.is_confirmed and not _is_addressed(best, task):
            return Decision(focus, reply=Ignore("it does not seem to be about the scene"))
        reply = self._act_or_ask(best, sound, task) if sound else self._not_understood(first, task)
        if isinstance(reply, Say | Ignore | Question):
            return Decision(best.focus, reply=reply)
        return Decision(best.focus, reply, ends_sequence=False)

    def _meant(self, clause: Clause, previous: Command | None) -> Clause:
        """Fragments that make a request only in their context."""
        if clause.verb or not clause.marks.isdisjoint(("also", "no")):
            return clause
        if any(theme.determiner == "any" and theme.having(ATTRIBUTES) for theme in clause.themes):
            return self._resolver.matcher.match(clause._replace(verb="check"))[0]
        if previous and not clause.themes and (clause.values or "directed" in clause.marks):
            return clause.marked("also", "unsure")
        if not previous and "please" in clause.marks and not (clause.values or clause.place):
            return self._resolver.matcher.match(clause._replace(verb="want"))[0]
        return clause

    def _answer(self, options: list[Resolution], task: Task) -> Decision:
        best = max(
            options, key=lambda option: (not option.doubt, option.status > Status.IMPOSSIBLE)
        )
        if task.flaws or not best.clause.marks.isdisjoint(ILL_FORMED | {"negated", "withdrawn"}):
            return Decision(best.focus, reply=Ignore("the question was not understood"))
        reply = answer(best, self._resolver, self._wording)
        # "Do you see a cross? Take it": if there is none, "it" is nothing, and the robot will ask.
        return Decision(best.focus, reply=reply, ends_sequence=False)

    def _act_or_ask(
        self, best: Resolution, sound: list[Resolution], task: Task
    ) -> tuple[Command, ...] | Say | Question:
        resolver, wording = self._resolver, self._wording
        if best.status is Status.IMPOSSIBLE:
            return self._refusal(best)
        if best.status is Status.UNCLEAR:
            return asked_to_specify(best, task, resolver, wording)
        commands, doubt = commands_of(best), doubt_of(best, task)
        rivals = [
            option
            for option in sound
            if option.status is Status.READY
            and not option.doubt
            and commands_of(option) != commands
        ]
        if rivals and (merged := _with_either_object(best, rivals)):
            return asked_to_specify(merged, task, resolver, wording)
        if rivals or doubt:
            return asked_to_confirm(best, task, doubt, resolver, wording)
        return commands

    def _refusal(self, resolution: Resolution) -> Say:
        absent = next((r for r in resolution.referents if not r.ids), None)
        if absent:
            return Say(
                self._wording.reply("absent", thing=self._wording.described(absent.description))
            )
        return Say(self._wording.reply("occupied" if resolution.is_occupied else "no_place"))

    def _not_understood(self, resolution: Resolution, task: Task) -> Say | Ignore | Question:
        """There is no action, or the parts do not fit it."""
        clause, wording = resolution.clause, self._wording
        if "unable" in clause.marks:
            return Say(wording.reply("unable"))
        if resolution.action:
            return Question(Ask(wording.reply("unclear")), Task(()), resolution)
        if task.flaws or resolution.doubt or not resolution.referents:
            return Ignore("it names no action")
        if resolution.status is Status.IMPOSSIBLE:
            return self._refusal(resolution)
        referent = resolution.referents[-1]
        thing = wording.described(referent.description)
        if referent.is_clear:
            thing = wording.things(self._resolver, referent.ids)
        return Question(Ask(wording.reply("what_to_do", thing=thing)), Task(()), resolution)


def _is_addressed(resolution: Resolution, task: Task) -> bool:
    """Whether this is worth a reply. The more is unknown, the more must speak of the scene."""
    clause = resolution.clause
    unknown = len(task.flaws) + (resolution.doubt not in ("", STRETCHED))
    described = any(theme.having(_RECOGNISABLE) for theme in clause.themes)
    if not resolution.action:
        return not unknown and (described or "unable" in clause.marks)
    if described or (clause.values and clause.themes):
        return unknown <= _MAX_FLAWS
    is_cut_off = any(flaw.kind != "unknown" for flaw in task.flaws)
    return not unknown or (unknown == 1 and (is_cut_off or bool(clause.values or clause.themes)))


def _with_either_object(best: Resolution, rivals: list[Resolution]) -> Resolution | None:
    """If the readings differ only in their one object, the resolution that leaves it open."""
    options = [best, *rivals]
    if any(o.action is not best.action or o.slots != best.slots for o in options):
        return None
    if any(len(option.focus.ids) != 1 or len(option.referents) != 1 for option in options):
        return None
    ids = tuple(dict.fromkeys(option.focus.ids[0] for option in options))
    theme = restricted(Description("the"), ids)
    referent = best.referents[0]._replace(description=theme, ids=ids, each=False)
    clause = best.clause._replace(themes=(theme,))
    return best._replace(clause=clause, referents=(referent,)) if len(ids) > 1 else None
