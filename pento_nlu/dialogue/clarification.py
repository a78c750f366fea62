"""Clarifying questions, and how an answer completes the command that was asked about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pento_nlu.dialogue.events import Ask
from pento_nlu.dialogue.tasks import Task, commands_of
from pento_nlu.dialogue.wording import Wording
from pento_nlu.domain import LANDMARK, Action
from pento_nlu.forms import (
    ATTRIBUTES,
    HALTS,
    ILL_FORMED,
    IT,
    Clause,
    Condition,
    Description,
    Flaw,
)
from pento_nlu.frame import Command
from pento_nlu.interpretation.resolver import Resolution, Resolver
from pento_nlu.reference.descriptions import restricted
from pento_nlu.reference.matches import STRETCHED
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.semantics.repairs import mended
from pento_nlu.semantics.slots import joined, relation_of

_MAX_OFFERED = 3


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
    return Question(
        _ask(resolution, resolution.action, resolver, wording), Task((), flaws), resolution
    )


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


def _ask(resolution: Resolution, action: Action, resolver: Resolver, wording: Wording) -> Ask:
    if unclear := [referent.ids for referent in resolution.referents if not referent.is_clear]:
        if len(unclear[0]) == len(resolver.scene.ids) > _MAX_OFFERED:
            return Ask(wording.reply("which_object", verb=action.verb), unclear[0])
        return _which(unclear[0], resolver, wording)
    slot, values = next(item for item in resolution.slots.items() if len(item[1]) > 1)
    if action.place and slot == action.place.name:
        return Ask(wording.reply("where", verb=action.verb), values)
    if slot != _landmark_slot(action):
        words = wording.listed([wording.value(slot, value) for value in values], "or")
        return Ask(wording.reply("which_value", values=words), values)
    if resolution.clause.place:
        return _which(values, resolver, wording)
    return Ask(wording.reply("which_partner"), values)


def _which(ids: tuple[str, ...], resolver: Resolver, wording: Wording) -> Ask:
    offers = [wording.one_of(resolver, name, ids) or "" for name in ids[:_MAX_OFFERED]]
    if len(ids) > _MAX_OFFERED or not all(offers):
        return Ask(wording.reply("which", count=len(ids)), ids)
    return Ask(wording.reply("which_of_two", first=", ".join(offers[:-1]), second=offers[-1]), ids)


def _landmark_slot(action: Action) -> str:
    return action.partner.name if action.partner else LANDMARK


def _first(analysis: Analysis) -> Clause:
    return next((c for c in analysis.readings[0].clauses if c.verb not in HALTS), Clause())


def _can_answer(clause: Clause, question: Question) -> bool:
    """A fragment can, and so can the same command said again with more in it."""
    action = question.resolution.clause.action
    if clause.verb in ("", "do") or "implied" in clause.marks:
        is_denial = "negated" in clause.marks and (clause.verb or not clause.themes)
        return not (clause.is_empty or is_denial or "statement" in clause.marks)
    is_whole = any(theme.having(ATTRIBUTES) and theme.says("kind") for theme in clause.themes)
    return clause.is_request and clause.action == action and not is_whole


def _merged(asked: Resolution, answer: Clause) -> Iterator[Clause]:
    """What the answer may mean: it narrows down what was asked about, or else it corrects it."""
    assert asked.action
    clause, is_denial = _settled(asked), "negated" in answer.marks
    themes = tuple(theme for theme in answer.themes if theme != IT)
    if is_denial:  # "not the red one"
        excluded = (Condition("except", (), (theme,)) for theme in themes or (IT,))
        themes = (Description("the", tuple(excluded)),)
    marks = answer.marks & {"directed", "unsure"}
    answer = answer._replace(verb="", action="", themes=themes, marks=marks)
    unclear = next((n for n, r in enumerate(asked.referents) if not r.is_clear), None)
    if unclear is not None:
        yield from _narrowed(clause, unclear, asked.referents[unclear].ids, answer)
    elif "takes_place" in clause.marks:
        yield from _placed(clause, asked.action, asked.slots, answer)
    if is_denial:
        return
    corrected = mended(clause, answer)
    # "The green one", when only blue ones were offered, may as well be a mishearing.
    is_odd = unclear is not None and any(not theme.says("kind") for theme in themes)
    yield corrected.marked("unsure") if is_odd else corrected


def _narrowed(clause: Clause, index: int, ids: tuple[str, ...], answer: Clause) -> Iterator[Clause]:
    """The answer to "which one?". A place in it may belong to the object or to the command."""
    theme, rest = (
        answer.themes[0] if answer.themes else Description("the"),
        answer._replace(themes=()),
    )
    options = [(theme, rest)] if answer.themes else []
    if answer.place and "directed" not in answer.marks:
        options.append((theme.narrowed(rest.place), rest._replace(place=())))
    for said, others in options:
        themes = (*clause.themes[:index], restricted(said, ids), *clause.themes[index + 1 :])
        yield mended(clause._replace(themes=themes), others)


def _placed(
    clause: Clause, action: Action, slots: Mapping[str, tuple[str, ...]], answer: Clause
) -> Iterator[Clause]:
    """The answer to "where?", or to "which one?" about a landmark or a second object."""
    landmarks = slots.get(_landmark_slot(action), ())
    relation = relation_of(clause) or (action.partner.values[0] if action.partner else "")
    if answer.themes and relation and len(landmarks) > 1:
        said = restricted(answer.themes[0].narrowed(answer.place), landmarks)
        yield clause._replace(place=joined(relation, said))
    elif relation_of(clause) and relation_of(answer) == relation and len(landmarks) > 1:
        said = restricted(answer.place[-1].descriptions[0], landmarks)
        yield clause._replace(place=joined(relation, said))
    elif answer.place and not answer.themes:
        yield clause._replace(place=clause.place + answer.place)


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
