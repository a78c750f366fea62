"""Tells the requests of a finished utterance from the free talk around them.

The tagger says how probably each word belongs to a request. The search then runs once more, free to
set words aside where that is cheaper. `licensing` judges what those words may do to the request.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import log
from statistics import fmean

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import (
    ATTRIBUTES,
    CONDITIONAL,
    ILL_FORMED,
    POSITIONS,
    QUESTIONS,
    RELATIONS,
    Cause,
    Clause,
    Condition,
    Description,
    Issue,
    Mark,
)
from pento_nlu.learned.tagger import request_tagger
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.beam import Beam, Option, Path, Step
from pento_nlu.semantics.licensing import REMARK, Licensing, is_content
from pento_nlu.semantics.parts import VERBS, Link, Part, Parts, Role
from pento_nlu.syntax.grammar import Derivation, Grammar

_TRUST = 0.9  # what the tagger's log odds count for, against the grammar's costs
_SUREST = 0.02  # it is never taken to be surer than this, or than one less this
_SET_ASIDE = 0.5  # the cost of each word of a remark, even where the tagger is sure of it
_MENTIONED = 0.3  # what it saves for a word of a remark to be part of a description
_UNMENTIONED = 1.5  # what it costs to pass over a word for an object, which "it" may refer to
_IMPERATIVE = 0.15  # the least that is believed of one: the tagger has not seen every robot's verbs
_UNLICENSED = 4.0  # by this the odds fall if no word such as "so" or "please" ends a lead-in
_SURE = 0.95  # from here on, the tagger outvotes the harmless words of talk
_HARMLESS = frozenset({"talk", "subject", "gerund", "participle"})
_NAMING = frozenset({"kind", "plural_kind", "property", "place"})
_RELATING = frozenset({"relation", "between", "relation_the", "except", "not"})
_IMPERATIVES = frozenset({"verb", "finite", "serial", "question", "question_about", "teach_here"})
_BEFORE_IMPERATIVE = frozenset(
    {"please", "addressee", "filler", "hesitation", "opener", "link", "and", "mark", "unknown"}
)
_ANY = Description("some", (Condition("one"),))
_ROBOT, _TEXT = "robot", "hello"  # what the tagger hears for the robot's name, and for dictation
_OF_TALK = frozenset({Mark.STATEMENT, Mark.VAGUE, Mark.SPEAKER, Mark.JUDGED})
_TROUBLED = ILL_FORMED | _OF_TALK | {Mark.UNSURE, Mark.REASONED, Mark.UNABLE}
_TELLING = (ATTRIBUTES | POSITIONS | RELATIONS | {"area", "selected"}) - {"named", "called"}

Found = list[tuple[Reading, Path]]


class Remarks:
    def __init__(self, domain: Domain, grammar: Grammar, beam: Beam) -> None:
        self._tagger = request_tagger(domain.language.code)
        self._lexicon = domain.lexicon
        self._licensing = Licensing(domain.lexicon)
        self._names = {token for name in domain.names for token in name}
        self._leaves = grammar.leaves((Entry("remark", ""),), 1)
        self._beam = beam

    def set_aside(
        self, tokens: Sequence[str], options: Sequence[list[Option]], plain: Found
    ) -> Found:
        """The readings with their remarks set aside, each with how probably it is asked for."""
        if self._tagger is None or not self._leaves:
            return plain
        best, found = plain[0][0], plain
        heard = [_ROBOT if token in self._names else token for token in tokens]
        if dictated := len(best.clauses[-1].text.split()) if best.clauses else 0:
            heard[-dictated:] = [_TEXT]  # whatever it says, it is no request and forbids none
        inside: list[float] = self._tagger.probabilities(heard).tolist()
        inside += inside[-1:] * (len(tokens) - len(inside))
        is_lost = any(issue.cause == Cause.UNHEARD for issue in best.issues)
        if not (is_lost or (_is_whole(best) and not _is_divided(plain[0][1], inside))):
            found = self._beam.readings(self._beam.search(self._options(tokens, options, inside)))
        if not any(map(_is_wanted, found[0][0].clauses)) and found is not plain:
            # Talk with no request in it keeps its plain readings, which say what it refers to.
            is_talk = any(clause.marks & _OF_TALK for clause in best.clauses)
            doubt = (Issue(Cause.ASIDE if is_talk else Cause.COVERED),)
            is_wanted = any(map(_is_wanted, best.clauses))
            found = (
                [(r._replace(issues=r.issues + doubt), p) for r, p in plain] if is_wanted else plain
            )
        return [(self._judged(reading, path, tokens, inside), path) for reading, path in found]

    def _options(
        self, tokens: Sequence[str], options: Sequence[list[Option]], inside: Sequence[float]
    ) -> Iterator[list[Option]]:
        bounded = [min(max(p, _SUREST), 1 - _SUREST) for p in inside]
        kept = [-_TRUST * log(p) for p in bounded]
        dropped = [0.0, *accumulate(_SET_ASIDE - _TRUST * log(1 - p) for p in bounded)]
        spans = [(end, entry.word_class) for _, end, entry in self._lexicon.spans(tokens)]
        # In talk, "I" is no bar and "why" no Y.
        subjects = {end for end, word_class in spans if word_class in ("subject", "talk")}
        relating = {end for end, word_class in spans if word_class in _RELATING}
        relating -= {end for end, word_class in spans if word_class == "in"}  # "look at the cross"
        naming = {end for end, word_class in spans if word_class in _NAMING} - subjects
        for end, each in enumerate(options, 1):
            cost = dropped[end] - dropped[end - 1] + _UNMENTIONED * (end in naming)
            found: list[Option] = [(cost, self._leaves[0], REMARK)]
            for cost, phrase, parts in each:
                start = end - phrase.length
                if start + 1 in subjects and _first_word(phrase) == "kind":
                    continue
                if is_content(parts) or _is_talk(parts):
                    # A phrase is one thing: if a part of it is asked for, so is the rest.
                    is_unit = is_content(parts) and not _has_unknown(phrase)
                    own = phrase.length * min(kept[start:end]) if is_unit else sum(kept[start:end])
                    found.append((cost + own, phrase, parts))
                elif parts != (Part(Role.LINK, Link.REASON),):
                    found.append((max(cost, -_SET_ASIDE), phrase, parts))
                is_theme = len(parts) == 1 and parts[0].role is Role.THEME
                if (
                    is_theme
                    and _tells(parts[0].content)
                    and not (end in subjects and _has_unknown(phrase))
                ):
                    saved = _MENTIONED * (phrase.length - cost)
                    # In "something fell behind the cross, take it", "it" may be anything.
                    mention = (Part(Role.MENTION, _ANY if start in relating else parts[0].content),)
                    found.append((dropped[end] - dropped[start] - saved, phrase, mention))
            yield found

    def _judged(
        self, reading: Reading, path: Path, tokens: Sequence[str], inside: Sequence[float]
    ) -> Reading:
        steps = list(path.steps())
        content = [step for step in steps if is_content(step.parts)] or steps
        chances = sorted(
            (max(inside[s.start : s.end]) for s in content if _has_verb(s)), reverse=True
        )
        if not chances:
            chances = [fmean(p for step in content for p in inside[step.start : step.end])]
        # A negated verb is rightly improbable, so only as many count as there are requests.
        wanted = sum(_is_wanted(c) and Mark.CONTINUED not in c.marks for c in reading.clauses)
        words, issues, is_licensed = self._licensing.judge(steps, tokens)
        asked = chances[: max(wanted, 1)][-1]
        if not is_licensed:
            asked = asked / (asked + (1 - asked) * _UNLICENSED)
        if reading.is_aside and asked > _SURE and _is_only_talkative(steps):
            kept = tuple(issue for issue in reading.issues if issue.cause != Cause.ASIDE)
            reading, words = reading._replace(issues=kept), words + 1
        if not (words or reading.is_aside) and _is_imperative(steps):
            asked = max(asked, _IMPERATIVE)
        return reading._replace(
            issues=reading.issues + issues,
            asked=asked,
            set_aside=words,
            has_subject=self._licensing.has_subject(tokens),
        )


def _is_whole(reading: Reading) -> bool:
    """Whether the grammar knows every word and has a sound place for it. Then none is set aside."""
    if reading.issues or any(map(_has_unknown, reading.phrases)):
        return False
    return not any(
        not clause.marks.isdisjoint(_TROUBLED) or (not clause.verb and len(reading.clauses) > 1)
        for clause in reading.clauses
    )


def _is_divided(path: Path, inside: Sequence[float]) -> bool:
    """Whether the tagger takes one verb for a request and another one for talk."""
    steps = list(path.steps())
    chances = [max(inside[step.start : step.end]) for step in steps if _has_verb(step)]
    is_negated = any(part == (Role.LINK, Link.NOT) for step in steps for part in step.parts)
    return not is_negated and bool(chances) and min(chances) < 1 - _SURE and max(chances) > _SURE


@lru_cache(4096)
def _has_unknown(phrase: Derivation) -> bool:
    return any(
        part.entry and part.entry.word_class.endswith("unknown") for _, part in phrase.walk()
    )


@lru_cache(4096)
def _first_word(phrase: Derivation) -> str:
    """The word class that the phrase begins with."""
    return next(part.entry.word_class for _, part in phrase.walk() if part.entry)


def _is_only_talkative(steps: Sequence[Step]) -> bool:
    """Whether all words of talk within the request are harmless ones, as in "could it be turned"."""
    talk = [step for step in steps if (Role.MARK, Cause.ASIDE) in step.parts]
    return all(_first_word(step.phrase) in _HARMLESS for step in talk)


def _is_imperative(steps: Sequence[Step]) -> bool:
    """Whether a verb comes first, or after at most a name and a plain way of asking."""
    for step in steps:
        first = _first_word(step.phrase)
        if is_content(step.parts):
            return _has_verb(step) and first in _IMPERATIVES
        if first not in _BEFORE_IMPERATIVE:
            break
    return False


def _has_verb(step: Step) -> bool:
    return any(part.role in VERBS for part in step.parts)


def _is_wanted(clause: Clause) -> bool:
    is_question = clause.verb in QUESTIONS and clause.marks.isdisjoint(CONDITIONAL)
    return not clause.is_empty and (clause.is_request or is_question)


def _is_talk(parts: Parts) -> bool:
    """Whether a phrase that gives no argument still speaks against its clause."""
    return any(
        role in (Role.UNKNOWN, Role.DANGLING) or said == Cause.ASIDE or said in _OF_TALK
        for role, said in parts
    )


def _tells(description: Description) -> bool:
    """Whether a description may single out an object, so that "it" can mean that one."""
    if description.determiner == "bare":
        return bool(description.having(_TELLING & ATTRIBUTES))
    return description.determiner != "it" and bool(description.having(_TELLING))
