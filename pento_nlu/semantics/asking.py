"""How probably a reading is asked of the robot, by the tagger and by how it is worded."""

from collections.abc import Sequence
from statistics import fmean

from pento_nlu.forms import (
    ATTRIBUTES,
    CONDITIONAL,
    LOOSE,
    QUESTIONS,
    Cause,
    Clause,
    Mark,
)
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.beam import Path, Step
from pento_nlu.semantics.licensing import Licensing, is_content
from pento_nlu.semantics.parts import VERBS, Link, Role
from pento_nlu.semantics.talk import has_unknown

SURE = 0.95  # from here on, the tagger outvotes the harmless words of talk
_LIKELY = 0.7  # from here on, it outvotes an "is" within an imperative
_DOUBTED = 0.35  # below this, it takes a repair for a retraction
_IMPERATIVE = 0.15  # the least that is believed of one: the tagger has not seen every robot's verbs
_UNLICENSED = 4.0  # by this the odds fall if no word such as "so" or "please" ends a lead-in

_HARMLESS = frozenset({"talk", "subject"})
_IMPERATIVES = frozenset(
    {"verb", "verb_of", "timed_verb", "finite", "serial", "search"}
    | {"question", "question_about", "teach_here", "before_gerund", "before_participle"}
)
_BEFORE_IMPERATIVE = frozenset(
    {"please", "addressee", "filler", "hesitation", "opener", "link", "and", "mark", "unknown"}
)


def judged(
    reading: Reading,
    path: Path,
    tokens: Sequence[str],
    inside: Sequence[float],
    licensing: Licensing,
) -> Reading:
    """The reading with `asked`, and with the issues that its remarks raise."""
    steps = list(path.steps())
    asked, issues = _asked(reading, steps, inside), reading.issues
    words, covering, is_explicit = licensing.judge(steps, tokens)
    if not is_explicit:
        asked /= asked + (1 - asked) * _UNLICENSED
    if reading.is_aside and asked > SURE and _is_only_talkative(steps):
        issues, words = tuple(i for i in issues if i.cause != Cause.ASIDE), words + 1
    if asked < _DOUBTED and any(map(_is_repair, steps[1:])) and not _is_argument(steps[-1]):
        issues += (LOOSE,)
    clauses, is_imperative = reading.clauses, _is_imperative(steps)
    if is_imperative and asked > _LIKELY and len(clauses) == 1:
        clauses = (_as_request(clauses[0]),)
    if is_imperative and not (words or reading.is_aside):
        asked = max(asked, _IMPERATIVE)
    return reading._replace(
        clauses=clauses,
        issues=issues + covering,
        asked=asked,
        set_aside=words,
        has_subject=licensing.has_subject(tokens),
    )


def is_wanted(clause: Clause) -> bool:
    """Whether it is a request or a question."""
    is_question = clause.verb in QUESTIONS and clause.marks.isdisjoint(CONDITIONAL)
    return not clause.is_empty and (clause.is_request or is_question)


def of_verbs(steps: Sequence[Step], inside: Sequence[float]) -> list[float]:
    """The tagger's probability for each verb."""
    return [max(inside[step.start : step.end]) for step in steps if _has_verb(step)]


def _as_request(clause: Clause) -> Clause:
    """In "take whichever one is red", the "is" may begin no statement after all."""
    if clause.action and Mark.STATEMENT in clause.marks:
        return clause.unmarked(Mark.STATEMENT).marked(Mark.UNSURE)
    return clause


def _asked(reading: Reading, steps: Sequence[Step], inside: Sequence[float]) -> float:
    """The tagger's opinion of the least probable request's verb, or of all words if it has none."""
    chances = sorted(of_verbs(steps, inside), reverse=True)
    content = [step for step in steps if is_content(step.parts)] or steps
    if not chances:
        return fmean(p for step in content for p in inside[step.start : step.end])
    # A negated verb is rightly improbable, so only as many count as there are requests.
    wanted = sum(is_wanted(c) and Mark.CONTINUED not in c.marks for c in reading.clauses)
    if not wanted and any(map(is_wanted, reading.clauses)):  # "don't take the cross but the bar"
        return max(inside[content[-1].start : content[-1].end])
    return chances[: max(wanted, 1)][-1]


def _is_only_talkative(steps: Sequence[Step]) -> bool:
    """Whether all words of talk within the request are harmless, as in "could it be turned"."""
    talk = (step for step in steps if (Role.MARK, Cause.ASIDE) in step.parts)
    return all(_first_class(step) in _HARMLESS for step in talk)


def _is_imperative(steps: Sequence[Step]) -> bool:
    """Whether a verb comes first, or after at most a name and a plain way of asking."""
    for step in steps:
        if is_content(step.parts):
            return _has_verb(step) and _first_class(step) in _IMPERATIVES
        if _first_class(step) not in _BEFORE_IMPERATIVE:
            break
    return False


def _first_class(step: Step) -> str:
    return next(part.entry.word_class for _, part in step.phrase.walk() if part.entry)


def _has_verb(step: Step) -> bool:
    return any(part.role in VERBS for part in step.parts)


def _is_argument(step: Step) -> bool:
    """Whether it is something that a repair would put in the place of another."""
    return not has_unknown(step.phrase) and any(
        role in (Role.QUANTITY, Role.VALUE) or (role is Role.THEME and said.having(ATTRIBUTES))
        for role, said in step.parts
    )


def _is_repair(step: Step) -> bool:
    return (Role.LINK, Link.REPAIR) in step.parts
