"""How an answer completes the command that the robot asked about."""

from collections.abc import Iterator
from enum import Enum, auto

from pento_nlu.dialogue.questions import Question, settled
from pento_nlu.domain import SlotKind
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.forms import (
    ATTRIBUTES,
    HALTS,
    ILL_FORMED,
    IT,
    Cause,
    Clause,
    Condition,
    Description,
    Mark,
)
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.interpretation.tasks import Candidate, Task
from pento_nlu.interpretation.whereabouts import near
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.semantics.repairs import mended
from pento_nlu.slots.slot_type import Context

_DENIALS = frozenset({Mark.NO, Mark.NEGATED, Mark.WITHDRAWN})
# After "yes", only these word classes make the rest more than chat.
_QUALIFYING = frozenset(
    {"condition", "time", "dont", "bare_not", "nicht", "link", "cancel", "stop", "pause", "limit"}
    | {"kind", "property", "value", "noun_value", "place", "number", "retraction", "exception"}
)


class Verdict(Enum):
    YES = auto()
    NO = auto()


def verdict_of(analysis: Analysis, lexicon: Lexicon) -> Verdict | None:
    """Returns yes or no if the utterance says that, and nothing that changes the command."""
    best = analysis.readings[0]
    clauses = [clause for clause in best.clauses if clause.verb != "wait"]
    if len(clauses) == 1 and not best.issues and _is_bare(clause := clauses[0]):
        if not clause.marks.isdisjoint(_DENIALS):
            return Verdict.NO
        is_yes = Mark.YES in clause.marks or clause.verb
        return Verdict.YES if is_yes and Mark.UNSURE not in clause.marks else None
    if any(issue.cause == Cause.UNHEARD for issue in best.issues):
        return None
    spans = list(lexicon.spans(analysis.tokens))
    opening = {entry.word_class for start, _, entry in spans if not start}
    has_number = any(lexicon.numerals.read([token]) for token in analysis.tokens)
    if has_number or any(entry.word_class in _QUALIFYING for start, _, entry in spans if start):
        return None
    return Verdict.YES if "assent" in opening else Verdict.NO if "dissent" in opening else None


def completion(
    question: Question, analysis: Analysis, resolver: Resolver, context: Context
) -> tuple[Task, Reading] | None:
    """Returns the task that an answer completes, and a reading of the clauses after it."""
    about = question.about
    if question.slot and question.slot.slot.kind is SlotKind.TEXT:
        dictated = Candidate(settled(about)._replace(text=analysis.text.strip()))
        return Task((dictated,), question.issues), Reading((), (), 0.0)
    answers = [(reading, _said(reading)) for reading in analysis.readings]
    # "One minute" is a halt, unless it answers "How long?".
    is_halt = not answers[0][1]
    likely = [answers[0], *(each for each in answers if each[0].set_aside or is_halt)]
    if not (about.action and any(said and _can_answer(said[0], about) for _, said in likely)):
        return None
    found = []
    for reading, clauses in answers:
        if not (clauses and _can_answer(clauses[0], about)):
            continue
        if reading.issues and (clauses[1:] or clauses[0].verb or question.offer):
            continue
        for order, merged in enumerate(_merged(question, clauses[0])):
            # An answer among words that are not understood is only offered.
            clause = resolver.matcher.match(merged.marked(Mark.UNSURE, reading.issues)).clause
            if clause.marks.isdisjoint(ILL_FORMED):
                option = resolver.resolve(clause, about.context._replace(previous=context.previous))
                if question.offer and option.effect == about.effect and not clauses[0].verb:
                    continue  # only "yes" accepts an offer as it is
                if reading.issues and not option.commands:
                    continue
                if about.refusal and option.refusal == about.refusal and clauses[0].verb:
                    continue  # it is a new command, which does not take over what was refused
                merit = (
                    not reading.issues,
                    option.status,
                    not option.doubts,
                    -order,
                    -_openness(option),
                )
                found.append((merit, clause, reading._replace(clauses=tuple(clauses[1:]))))
    if not found:
        return None
    _, clause, rest = max(found, key=lambda option: option[0])
    return Task((Candidate(clause),), question.issues), rest


def following(question: Question, tasks: list[Task]) -> list[Task]:
    """Keeps the place of "What shall I do with the desk?" for the answer "take the can"."""
    about = question.about
    places = [name for r in about.referents if r.description.says("place") for name in r.ids]
    if about.action or len(places) != 1:
        return tasks
    first, *others = tasks
    placed = (each._replace(clause=near(each.clause, places[0])) for each in first.candidates)
    return [first._replace(candidates=tuple(placed)), *others]


def _is_bare(clause: Clause) -> bool:
    return clause.is_empty or (clause.verb == "do" and clause.is_about_it and not clause.has_manner)


def _said(reading: Reading) -> list[Clause]:
    clauses = [clause for clause in reading.clauses if clause.verb not in HALTS]
    return [clause for clause in clauses if Mark.STATEMENT not in clause.marks] or clauses


def _can_answer(clause: Clause, about: Interpretation) -> bool:
    """Tells whether a clause may be an answer: a fragment, or the same command with more in it."""
    if clause.verb in ("", "do") or Mark.IMPLIED in clause.marks:
        is_denial = Mark.NEGATED in clause.marks and (clause.verb or not clause.themes)
        is_blank = clause.is_empty and Mark.TO_SPEAKER not in clause.marks
        is_stated = Mark.STATEMENT in clause.marks and (
            len(clause.themes) != 1 or clause.is_about_it
        )
        return not (is_blank or is_denial or is_stated)
    is_whole = any(theme.having(ATTRIBUTES) and theme.says("kind") for theme in clause.themes)
    return clause.is_request and clause.action == about.clause.action and not is_whole


def _merged(question: Question, answer: Clause) -> Iterator[Clause]:
    """Yields what an answer may mean: it gives what was asked for, or corrects the command."""
    about, slot = question.about, question.slot
    clause, is_denial = settled(about), Mark.NEGATED in answer.marks
    themes = tuple(theme for theme in answer.themes if theme != IT)
    if is_denial:  # "not the red one"
        excluded = (Condition("except", (), (theme,)) for theme in themes or (IT,))
        themes = (Description("the", tuple(excluded)),)
    marks = answer.marks & {Mark.DIRECTED, Mark.UNSURE, Mark.TO_SPEAKER}
    answer = answer._replace(verb="", action="", themes=themes, marks=marks)
    if slot:
        numbers = answer.amounts if answer.themes else ()  # alone, it tells "ward 2" from "ward 12"
        rest = answer._replace(themes=(), place=(), amounts=numbers)
        for answered in slot.answered(clause, answer, about.arguments[slot.slot.name]):
            yield mended(answered, rest) if slot.slot.refers else answered
    if not is_denial:
        # "The green one", when only blue ones were offered, may as well be a mishearing.
        was_offered = any(not referent.is_clear for referent in about.referents)
        is_odd = was_offered and any(
            not (theme.says("kind") or theme.says("place")) for theme in themes
        )
        yield mended(clause, answer).marked(Mark.UNSURE, is_odd)


def _openness(interpretation: Interpretation) -> int:
    """Returns how many values are left to choose from."""
    return sum(len(argument.values) for argument in interpretation.arguments.values())
