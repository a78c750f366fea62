"""Tells the requests of a finished utterance from the free talk around them.

The tagger says how probably each word belongs to a request. The search then runs once more, free to
set words aside where that is cheaper. `licensing` judges what those words may do to the request.
"""

from collections.abc import Sequence
from statistics import fmean

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import (
    ATTRIBUTES,
    CONDITIONAL,
    ILL_FORMED,
    LOOSE,
    QUESTIONS,
    Cause,
    Clause,
    Issue,
    Mark,
)
from pento_nlu.learned.tagger import RequestTagger, request_tagger
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.beam import Beam, Option, Path, Step
from pento_nlu.semantics.licensing import Licensing, is_content
from pento_nlu.semantics.parts import VERBS, Link, Role
from pento_nlu.semantics.talk import OF_TALK, Talk, has_unknown
from pento_nlu.syntax.grammar import Grammar

_SURE = 0.95  # from here on, the tagger outvotes the harmless words of talk
_LIKELY = 0.7
_DOUBTED = 0.35  # below this, it takes a repair for a retraction
_IMPERATIVE = 0.15  # the least that is believed of one: the tagger has not seen every robot's verbs
_UNLICENSED = 4.0  # by this the odds fall if no word such as "so" or "please" ends a lead-in
_ROBOT, _TEXT = "robot", "hello"  # what the tagger hears for the robot's name, and for dictation

_TROUBLED = ILL_FORMED | OF_TALK | {Mark.UNSURE, Mark.REASONED, Mark.UNABLE}
_HARMLESS = frozenset({"talk", "subject"})
_IMPERATIVES = frozenset(
    {"verb", "verb_of", "timed_verb", "finite", "serial", "search"}
    | {"question", "question_about", "teach_here", "before_gerund", "before_participle"}
)
_BEFORE_IMPERATIVE = frozenset(
    {"please", "addressee", "filler", "hesitation", "opener", "link", "and", "mark", "unknown"}
)

Found = list[tuple[Reading, Path]]


class Remarks:
    def __init__(self, domain: Domain, grammar: Grammar, beam: Beam) -> None:
        self._tagger = request_tagger(domain.language.code)
        self._lexicon = domain.lexicon
        self._licensing = Licensing(domain.lexicon)
        self._names = {token for name in domain.names for token in name}
        self._words = grammar.leaves((Entry("remark", ""),), 1)
        self._beam = beam

    def set_aside(
        self, tokens: Sequence[str], options: Sequence[list[Option]], plain: Found
    ) -> Found:
        """The readings with their remarks set aside, each with how probably it is asked for."""
        if self._tagger is None or not self._words:
            return plain
        (best, path), found = plain[0], plain
        inside = self._tagged(self._tagger, tokens, best)
        is_lost = any(issue.cause == Cause.UNHEARD for issue in best.issues)
        # The tagger takes every condition for talk, also one that the scene can check.
        is_checked = any(clause.marks & CONDITIONAL for clause in best.clauses)
        is_divided = not is_checked and _is_divided(list(path.steps()), inside)
        if not is_lost and (is_divided or not _is_whole(best)):
            talk = Talk(self._lexicon, tokens, inside)
            found = self._beam.readings(self._beam.search(talk.options(options, self._words[0])))
            if not any(map(_is_wanted, found[0][0].clauses)):
                found = _as_talk(plain)
        return [(self._judged(reading, path, tokens, inside), path) for reading, path in found]

    def _tagged(self, tagger: RequestTagger, tokens: Sequence[str], best: Reading) -> list[float]:
        heard = [_ROBOT if token in self._names else token for token in tokens]
        if dictated := len(best.clauses[-1].text.split()) if best.clauses else 0:
            heard[-dictated:] = [_TEXT]  # whatever it says, it is no request and forbids none
        inside: list[float] = tagger.probabilities(heard).tolist()
        return inside + inside[-1:] * (len(tokens) - len(inside))

    def _judged(
        self, reading: Reading, path: Path, tokens: Sequence[str], inside: Sequence[float]
    ) -> Reading:
        steps = list(path.steps())
        asked, issues = _asked(reading, steps, inside), reading.issues
        words, covering, is_explicit = self._licensing.judge(steps, tokens)
        if not is_explicit:
            asked /= asked + (1 - asked) * _UNLICENSED
        if reading.is_aside and asked > _SURE and _is_only_talkative(steps):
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
            has_subject=self._licensing.has_subject(tokens),
        )


def _as_request(clause: Clause) -> Clause:
    """In "take whichever one is red", the "is" may begin no statement after all."""
    if clause.action and Mark.STATEMENT in clause.marks:
        return clause.unmarked(Mark.STATEMENT).marked(Mark.UNSURE)
    return clause


def _as_talk(plain: Found) -> Found:
    """Talk with no request in it keeps its plain readings, which say what it refers to."""
    clauses = plain[0][0].clauses
    if not any(map(_is_wanted, clauses)):
        return plain
    doubt = Issue(
        Cause.ASIDE if any(clause.marks & OF_TALK for clause in clauses) else Cause.COVERED
    )
    return [(reading._replace(issues=(*reading.issues, doubt)), path) for reading, path in plain]


def _asked(reading: Reading, steps: Sequence[Step], inside: Sequence[float]) -> float:
    """The tagger's opinion of the least probable request's verb, or of all words if it has none."""
    chances = sorted(_of_verbs(steps, inside), reverse=True)
    content = [step for step in steps if is_content(step.parts)] or steps
    if not chances:
        return fmean(p for step in content for p in inside[step.start : step.end])
    # A negated verb is rightly improbable, so only as many count as there are requests.
    wanted = sum(_is_wanted(c) and Mark.CONTINUED not in c.marks for c in reading.clauses)
    if not wanted and any(map(_is_wanted, reading.clauses)):  # "don't take the cross but the bar"
        return max(inside[content[-1].start : content[-1].end])
    return chances[: max(wanted, 1)][-1]


def _of_verbs(steps: Sequence[Step], inside: Sequence[float]) -> list[float]:
    return [max(inside[step.start : step.end]) for step in steps if _has_verb(step)]


def _is_whole(reading: Reading) -> bool:
    """Whether the grammar knows every word and has a sound place for it."""
    if reading.issues or any(map(has_unknown, reading.phrases)):
        return False
    return not any(
        not clause.marks.isdisjoint(_TROUBLED) or (not clause.verb and len(reading.clauses) > 1)
        for clause in reading.clauses
        if not _is_checkable(clause)
    )


def _is_checkable(clause: Clause) -> bool:
    """Whether it is a condition on where an object is, or what it is like."""
    is_stated = clause.marks & _TROUBLED <= {Mark.STATEMENT} and len(clause.themes) == 1
    return is_stated and bool(clause.marks & CONDITIONAL)


def _is_divided(steps: Sequence[Step], inside: Sequence[float]) -> bool:
    """Whether the tagger takes one verb for a request, and another, not negated, for talk."""
    # A phrase such as "and leave it there" is a request by the lexicon's word.
    chances = _of_verbs([s for s in steps if (Role.LINK, Link.THEN) not in s.parts], inside)
    is_negated = any((Role.LINK, Link.NOT) in step.parts for step in steps)
    return not is_negated and bool(chances) and min(chances) < 1 - _SURE and max(chances) > _SURE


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


def _is_wanted(clause: Clause) -> bool:
    is_question = clause.verb in QUESTIONS and clause.marks.isdisjoint(CONDITIONAL)
    return not clause.is_empty and (clause.is_request or is_question)
