"""Clarifying questions, and how an answer completes the command that was asked about."""

from collections.abc import Iterator
from dataclasses import dataclass

from pento_nlu.dialogue.events import Ask
from pento_nlu.dialogue.tasks import Task, commands_of
from pento_nlu.dialogue.wording import Wording
from pento_nlu.domain import LANDMARK
from pento_nlu.frame import Command
from pento_nlu.grounding.symbolic.descriptions import restricted
from pento_nlu.grounding.symbolic.locations import STRETCHED
from pento_nlu.grounding.symbolic.resolver import Resolution, Resolver
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.semantics.forms import ATTRIBUTES, HALTS, ILL_FORMED, IT, Clause, Description, Flaw
from pento_nlu.semantics.repairs import mended

_MAX_OFFERED = 3
_YES_OR_NO = ("yes", "no")


@dataclass(frozen=True)
class Question:
    ask: Ask
    task: Task
    """What "yes" leads to, if anything."""
    resolution: Resolution

    @property
    def wants_yes(self) -> bool:
        return self.task.is_confirmed


def asked_to_confirm(
    resolution: Resolution, task: Task, doubt: str, resolver: Resolver, wording: Wording
) -> Question:
    parts = wording.command(resolver, commands_of(resolution))
    is_word = doubt not in ("", STRETCHED)
    text = wording.reply("confirm_word" if is_word else "confirm", word=doubt, **parts)
    # "Yes" is to these very objects, and only while they are still like this.
    themes = tuple(_pinned(r.description, r.ids, r.each) for r in resolution.referents)
    confirmed = Task((_settled(resolution)._replace(themes=themes),), is_confirmed=True)
    return Question(Ask(text, resolution.focus.ids), confirmed, resolution)


def asked_to_specify(
    resolution: Resolution, task: Task, resolver: Resolver, wording: Wording
) -> Question:
    assert resolution.action
    flaws = task.flaws
    if resolution.doubt not in ("", STRETCHED):
        flaws += (Flaw("unknown", resolution.doubt),)
    return Question(_ask(resolution, resolver, wording), Task((), flaws), resolution)


def completion(
    question: Question, analysis: Analysis, resolver: Resolver, previous: Command | None
) -> tuple[Task, Reading] | None:
    """The task that an answer makes of the question, and the reading with the clauses after it."""
    found = []
    for reading in analysis.readings if question.resolution.action else ():
        clauses = [clause for clause in reading.clauses if clause.verb not in HALTS]
        if reading.flaws or not (clauses and _can_answer(clauses[0], question)):
            continue
        for order, merged in enumerate(_merged(question.resolution, clauses[0])):
            clause = resolver.matcher.match(merged)[0]
            if clause.marks.isdisjoint(ILL_FORMED):
                option = resolver.resolve(clause, question.resolution.focus, previous)
                merit = option.status, not option.doubt, -order, _answered(option, question)
                found.append((merit, clause, reading._replace(clauses=tuple(clauses[1:]))))
    if not found or not _can_answer(_first(analysis), question):
        return None
    _, clause, rest = max(found, key=lambda option: option[0])
    return Task((clause,), question.task.flaws), rest


def _ask(resolution: Resolution, resolver: Resolver, wording: Wording) -> Ask:
    action = resolution.action
    assert action
    unclear = [referent.ids for referent in resolution.referents if not referent.is_clear]
    open_slots = {slot: values for slot, values in resolution.slots.items() if len(values) > 1}
    if unclear and len(unclear[0]) == len(resolver.scene.ids) > _MAX_OFFERED:
        return Ask(wording.reply("which_object", verb=action.verb), unclear[0])
    if unclear or open_slots.keys() == {LANDMARK}:
        ids = unclear[0] if unclear else open_slots[LANDMARK]
        offers = [wording.one_of(resolver, name, ids) for name in ids[:_MAX_OFFERED]]
        if len(ids) > _MAX_OFFERED or None in offers:
            return Ask(wording.reply("which", count=len(ids)), ids)
        return Ask(
            wording.reply(
                "which_of_two", first=", ".join(map(str, offers[:-1])), second=offers[-1]
            ),
            ids,
        )
    if not open_slots:
        return Ask(wording.reply("which_object", verb=action.verb))
    slot, values = next(iter(open_slots.items()))
    if action.place and slot == action.place.name:
        return Ask(wording.reply("where", verb=action.verb), values)
    words = wording.listed([wording.value(slot, value) for value in values], "or")
    return Ask(wording.reply("which_value", values=words), values)


def _first(analysis: Analysis) -> Clause:
    return next((c for c in analysis.readings[0].clauses if c.verb not in HALTS), Clause())


def _can_answer(clause: Clause, question: Question) -> bool:
    """A fragment can, and so can the same command said again with more in it."""
    action = question.resolution.clause.action
    if clause.verb in ("", "do") or "implied" in clause.marks:
        return (
            not clause.is_empty
            and "negated" not in clause.marks
            and "statement" not in clause.marks
        )
    is_whole = any(theme.having(ATTRIBUTES) and theme.says("kind") for theme in clause.themes)
    return clause.is_request and clause.action == action and not is_whole


def _merged(asked: Resolution, answer: Clause) -> Iterator[Clause]:
    """What the answer may mean: it narrows down what was asked about, or else it corrects it."""
    clause = _settled(asked)
    answer = answer._replace(verb="", action="", marks=answer.marks & {"directed", "unsure"})
    answer = answer._replace(themes=tuple(theme for theme in answer.themes if theme != IT))
    unclear = next((n for n, r in enumerate(asked.referents) if not r.is_clear), None)
    landmarks = asked.slots.get(LANDMARK, ())
    theme = answer.themes[0] if answer.themes else Description("the")
    if unclear is not None and (answer.themes or answer.place):
        rest = answer._replace(themes=())
        for said, others in (theme, rest), (theme.narrowed(rest.place), rest._replace(place=())):
            if said.conditions or said.determiner != "the":
                themes = list(clause.themes)
                themes[unclear] = restricted(said, asked.referents[unclear].ids)
                yield mended(clause._replace(themes=tuple(themes)), others)
    elif len(landmarks) > 1 and clause.place and clause.place[-1].descriptions:
        said = restricted(theme.narrowed(answer.place), landmarks)
        yield clause._replace(place=(clause.place[-1]._replace(descriptions=(said,)),))
    elif answer.place and not answer.themes and "takes_place" in clause.marks:
        yield clause._replace(place=clause.place + answer.place)
    corrected = mended(clause, answer)
    # "The green one", when only blue ones were offered, may as well be a mishearing.
    is_odd = unclear is not None and answer.themes and not theme.says("kind")
    yield corrected.marked("unsure") if is_odd else corrected


def _answered(option: Resolution, question: Question) -> int:
    """How far the choice has narrowed."""
    return -sum(len(r.ids) for r in option.referents) - sum(map(len, option.slots.values()))


def _settled(resolution: Resolution) -> Clause:
    """The clause with "it" and "again" spelt out, since the question changes what they refer to."""
    themes = tuple(
        _pinned(r.description, r.ids, r.each)
        if r.description.determiner in ("it", "that") or r.description.says("other")
        else r.description
        for r in resolution.referents
    )
    marks = resolution.clause.marks - {"unsure", "also", "no"}
    return resolution.clause._replace(themes=themes, marks=marks)


def _pinned(description: Description, ids: tuple[str, ...], each: bool) -> Description:
    looks = tuple(c for c in description.conditions if c.predicate in ("has", "kind"))
    return restricted(Description("every" if each else "the", looks), ids)
