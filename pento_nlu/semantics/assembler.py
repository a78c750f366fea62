"""Puts the parts of an utterance together into clauses, one part at a time.

Speech has no reliable word order and no punctuation, so a clause is whatever parts belong together:
the next one begins at a word such as "and", or when a part comes that this one has already.
"""

from functools import lru_cache
from typing import NamedTuple

from pento_nlu.forms import (
    CANCEL,
    ECHOES,
    HALTS,
    QUESTIONS,
    Cause,
    Clause,
    Issue,
    Mark,
)
from pento_nlu.semantics.matching import Dictation, Matcher
from pento_nlu.semantics.parts import Link, Part, Parts, Role
from pento_nlu.semantics.repairs import mended
from pento_nlu.semantics.roles import begins_clause, with_part
from pento_nlu.semantics.sequences import in_sequence

_EMPTY = Clause()
_BROKEN_OFF = 1.8  # the cost of ending on a repair word
_ABANDONED = 2.3  # the cost of going on from a clause that says too little
_DICTATION = 1.0  # the cost of reading words as text, so that a wording in the domain wins
_CUE = -4.0  # what it saves for "right" to open an utterance rather than be a direction
_MAX_ISSUES = 4
_REMEMBERED = 1000
_NOTED = frozenset({Role.UNKNOWN, Role.DANGLING, Role.LIMIT})
_UNFINISHED_AFTER = frozenset({Link.OR, Link.BUT})
_CONTENT_MARKS = ECHOES | {Mark.STATEMENT, Mark.SPEAKER}
_ENDS = HALTS | {CANCEL}
_BEFORE_TEXT = (Part(Role.PARTICLE, "text"),)  # such as "that" or "saying"
_UNFINISHED = Issue(Cause.UNFINISHED)

Ending = tuple[tuple[Clause, ...], tuple[Issue, ...], float]


class Draft(NamedTuple):
    """The clauses that have been assembled from the words so far."""

    done: tuple[Clause, ...] = ()
    open: Clause = _EMPTY
    link: Link | None = None
    """The word since the last part, such as "and"."""
    joined_by: Link | None = None
    """How the open clause is linked to the one before."""
    issues: tuple[Issue, ...] = ()
    penalty: float = 0.0
    """What the finished clauses add to the cost."""
    dangling: str = ""
    """The kind of word that began a phrase which has not come."""


class Assembler:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._ending = lru_cache(_REMEMBERED)(self._end)

    def add(self, draft: Draft, parts: Parts) -> Draft | None:
        """Returns the draft after one more phrase, or None if the phrase cannot come here."""
        clause = draft.open
        is_text = parts and parts[0].role is Role.TEXT
        if self._matcher.takes_text(clause.verb) and (dictation := self._matcher.dictation(clause)):
            if is_text:
                penalty = draft.penalty + _DICTATION * (not clause.text)
                clause = with_part(clause, parts[0], None)
                return draft._replace(open=clause, link=None, penalty=penalty)
            if parts == _BEFORE_TEXT:
                return None if clause.text else draft
            if dictation is Dictation.NOW:
                return None
        elif is_text or parts == _BEFORE_TEXT:
            return None
        for part in parts:
            draft = self._with(draft, part)
        return draft

    def finish(self, draft: Draft) -> Ending:
        """Returns the clauses, issues and penalty if the utterance ended here."""
        done, clause, link, joined_by, issues, penalty, dangling = draft
        # A word such as "the" changes none of these, so its clauses are those of the word before.
        clauses, own_issues, own_penalty = self._ending(done, clause, link, joined_by)
        if dangling or link in _UNFINISHED_AFTER:
            issues += (_UNFINISHED,)
        return clauses, issues + own_issues, penalty + own_penalty

    def _end(
        self, done: tuple[Clause, ...], clause: Clause, link: Link | None, joined_by: Link | None
    ) -> Ending:
        if not clause.is_empty or (joined_by == Link.REPAIR and Mark.TO_SPEAKER in clause.marks):
            closed = self._closed(Draft(done, clause, link, joined_by))
            return closed.done, (), closed.penalty
        if not done:
            return (clause,) if clause.marks else (), (), 0.0
        if joined_by == Link.REPAIR or Mark.NEGATED in clause.marks:
            # "Delete the cross, no" and "delete the cross, don't".
            return tuple(c.marked(Mark.WITHDRAWN, c.verb != "check") for c in done), (), _BROKEN_OFF
        if clause.limits or not clause.marks.isdisjoint((Mark.IF, Mark.UNLESS, Mark.UNSURE)):
            return done, (_UNFINISHED,), 0.0  # "delete the cross if"
        return done, (), 0.0

    def _with(self, draft: Draft, part: Part) -> Draft:
        role, content = part
        if role is Role.LINK:
            return self._linked(draft, content)
        if draft.link == Link.REASON:
            return draft  # until the commit, "... because it is in the way" changes nothing
        if role in _NOTED or (role is Role.MARK and content not in _CONTENT_MARKS):
            return _noted(draft, part)
        if part == (Role.VERB, "check") and draft.open.verb in ("count", "describe"):
            return draft  # "how many crosses are there"
        if role is Role.VERB and content in QUESTIONS and draft[:2] == ((), _EMPTY):
            draft = self._without_lead_in(draft, content)
        if draft.dangling == "preposition" and role not in (Role.AT, Role.TO, Role.VALUE):
            draft = _with_issue(draft, _UNFINISHED)  # only "to the, in the corner" loses nothing
        elif draft.dangling == "determiner" and role is Role.AT and not self._matcher.has_grids:
            draft = _with_issue(draft, _UNFINISHED)  # "the inside of the box" is not the box
        is_other = role is Role.VERB and self._matcher.implies_other(draft.open, content)
        if is_other or begins_clause(draft.open, draft.link, part):
            draft = self._closed(draft, part)
        clause = with_part(draft.open, part, draft.link)
        return Draft(draft.done, clause, None, draft.joined_by, draft.issues, draft.penalty)

    def _without_lead_in(self, draft: Draft, question: str) -> Draft:
        """Drops unknown words before a question, as "quick question" changes no answer."""
        if self._matcher.match(Clause(question)).clause.action:
            return draft
        return draft._replace(issues=tuple(i for i in draft.issues if i.cause != Cause.UNKNOWN))

    def _linked(self, draft: Draft, link: Link) -> Draft:
        is_later_step = draft.link in (Link.AND, Link.THEN) and not draft.open.is_empty
        match link:
            case Link.STOP | Link.PAUSE if is_later_step:
                # "Move two feet, then stop". In "... then wait in the hall", the verb ends here.
                return draft._replace(link=link) if link == Link.PAUSE else draft
            case Link.CANCEL if draft.open.verb == "check":
                return draft  # "is there a cross or not"
            case Link.STOP | Link.CANCEL:
                return self._ended(draft, link)
            case Link.AFTERTHOUGHT if draft.joined_by == Link.REPAIR and not draft.open.is_empty:
                return draft  # "left, er, right, I mean"
            case Link.AFTERTHOUGHT if Mark.LIST in draft.open.marks and len(draft.open.themes) == 2:
                clause = draft.open.unmarked(Mark.LIST)  # "the red bar, the blue bar I mean"
                return draft._replace(open=clause._replace(themes=clause.themes[1:]))
            case Link.REPAIR | Link.AFTERTHOUGHT | Link.PAUSE:
                return self._interrupted(draft, is_pause=link == Link.PAUSE)
            case Link.OR if draft.dangling:
                return self._interrupted(draft, is_pause=False)
            case Link.SUCCESS:
                step = self._matcher.match(draft.open).clause
                if step.is_request and step.themes:
                    return self._joined(draft, Link.THEN)
                return _with_issue(draft, Issue(Cause.ASIDE))
        if draft.link == Link.REASON and link != Link.THEN:
            return draft
        return self._joined(draft, link)

    def _joined(self, draft: Draft, link: Link) -> Draft:
        clause = draft.open
        match link:
            case Link.INVERTED:  # "delete the cross is a bad idea" is neither command nor question
                is_told = clause.verb and clause.is_request and not draft.link
                return _with_issue(draft, Issue(Cause.ASIDE)) if is_told else draft
            case Link.CUE:
                return draft._replace(penalty=_CUE) if clause.is_empty and not draft.done else draft
            case Link.EARLIER | Link.FIRST if _is_put_first(draft, link):
                return draft._replace(joined_by=Link.EARLIER, penalty=draft.penalty + _CUE)
            case Link.FIRST:
                return draft
            case Link.NOT | Link.IF | Link.UNLESS:
                if clause.verb or (not clause.is_empty and (draft.link or link != Link.NOT)):
                    draft = self._closed(draft)
                mark = Mark.NEGATED if link == Link.NOT else Mark(link)
                return draft._replace(open=draft.open.marked(mark), link=None)
            case Link.LATER if not clause.verb:
                return draft._replace(open=clause.marked(Mark.POSTPONED))
            case Link.REASON:
                return draft._replace(open=clause.marked(Mark.REASONED), link=link)
        if clause.is_empty:
            return draft if draft.done else draft._replace(open=clause.marked(Mark.ALSO))
        return draft._replace(
            link=Link.AND if (draft.link, link) == (Link.AND, Link.THEN) else link
        )

    def _ended(self, draft: Draft, link: Link) -> Draft:
        """Withdraws all that was asked. The last clause is kept for "stop, no, the bar"."""
        done = draft.done if draft.open.is_empty else self._closed(draft).done
        halts = tuple(clause for clause in done if clause.verb in HALTS)
        last = [clause.marked(Mark.WITHDRAWN) for clause in done if clause.verb not in _ENDS][-1:]
        return Draft((*halts[:1], *last, Clause(str(link))), issues=draft.issues)

    def _interrupted(self, draft: Draft, is_pause: bool) -> Draft:
        if draft.dangling:  # a repair word explains why the phrase never came
            # In "the cross under the, no, the bar", the bar may be the landmark or the object.
            is_open = draft.dangling == "preposition" and draft.open.verb != "put"
            clause = draft.open.marked(Mark.UNSURE, is_open and draft.open.themes)
            draft = draft._replace(open=clause, penalty=draft.penalty - _BROKEN_OFF)
        if not draft.open.is_empty:
            # What is about to be replaced need not be complete, but it must make sense.
            closed = self._closed(draft._replace(link=None))
            is_sound = closed.done[-1].marks.isdisjoint((Mark.MISFIT, Mark.CONFLICT))
            draft = closed._replace(penalty=draft.penalty) if is_sound else closed
        done = list(draft.done)
        if not is_pause and len(done) > 1 and done[-1].verb == "stop":
            done[-2:] = done[-1], done[-2].unmarked(Mark.WITHDRAWN)
        is_mendable = bool(done) and done[-1].verb not in _ENDS
        if is_pause and not any(clause.verb in HALTS for clause in done):
            done.insert(len(done) - is_mendable, Clause("wait"))
        if is_mendable:
            return Draft(tuple(done), _EMPTY, None, Link.REPAIR, draft.issues, draft.penalty)
        # With nothing to mend in this utterance, "no" is about the one before.
        begun = Clause(marks=draft.open.marks).marked(Mark.NO, not is_pause)
        return Draft(tuple(done), begun, None, None, draft.issues, draft.penalty)

    def _closed(self, draft: Draft, following: Part | None = None) -> Draft:
        """Returns the draft with its open clause done and a new one begun."""
        clause, done, begun = draft.open, draft.done, _EMPTY
        if following and following.role is Role.LATE_VERB and not draft.link and clause.themes[1:]:
            # "Take the cross and the bar goes left": the bar was the next clause's.
            begun = Clause(themes=clause.themes[-1:])
            clause = clause._replace(themes=clause.themes[:-1])
        if draft.joined_by == Link.REPAIR:
            # In "turn left and take a picture, no, turn right", it may be the turn that was wrong.
            verb = clause.verb if clause.verb != done[-1].verb else ""
            clause = mended(done[-1], clause)
            done = tuple(old.marked(Mark.UNSURE, verb and old.verb == verb) for old in done[:-1])
        elif done and done[-1].verb not in _ENDS:
            done, clause = in_sequence(done, clause, draft.joined_by, self._matcher)
        elif done and Mark.DEPENDENT in clause.marks:
            clause = clause.marked(Mark.NEGATED)  # "hör auf, das Kreuz zu drehen"
        clause, penalty = self._matcher.match(clause)
        if following and clause.is_request and not (clause.action and _has_substance(clause)):
            penalty += _ABANDONED
        if draft.link == Link.OR:
            mark = Mark.NEGATED if Mark.NEGATED in clause.marks else Mark.UNSURE
            clause, begun = clause.marked(mark), begun.marked(mark)
        return Draft(
            (*done, clause), begun, None, draft.link, draft.issues, draft.penalty + penalty
        )


def _is_put_first(draft: Draft, link: Link) -> bool:
    """Tells whether it is like "…, but turn the bar first" or "…, dreh vorher den Balken"."""
    is_inside = link == Link.EARLIER and draft.done and not (draft.open.themes or draft.link)
    is_open = is_inside and Mark.CLOSED not in draft.open.marks and not draft.open.has_manner
    return bool(draft.open.verb and (draft.joined_by == Link.BUT or is_open))


def _noted(draft: Draft, part: Part) -> Draft:
    """Adds a part that fills no argument, such as a mark, a limit or an unknown word."""
    (role, content), clause = part, draft.open
    if role is Role.DANGLING:
        return Draft(*draft[:-1], max(draft.dangling, content))
    if role is Role.LIMIT:
        return draft._replace(open=with_part(clause, part, None))
    if role is Role.UNKNOWN:
        # In "the cross is hideous, delete it", the word is no part of the command.
        if Mark.STATEMENT in clause.marks and not (clause.verb or draft.link):
            return draft._replace(open=clause.marked(Mark.VAGUE))
        return _with_issue(draft, Issue(Cause.UNKNOWN, content))
    if content in (Cause.ASIDE, Cause.UNHEARD):
        return _with_issue(draft, Issue(Cause(content)))
    return draft._replace(open=clause.marked(content).marked(Mark.CLOSED, content == Mark.NEGATED))


def _with_issue(draft: Draft, issue: Issue) -> Draft:
    done, clause, link, joined_by, issues, penalty, dangling = draft
    is_news = len(issues) < _MAX_ISSUES or all(issue.cause != old.cause for old in issues)
    issues += (issue,) if is_news else ()
    return Draft(done, clause, link, joined_by, issues, penalty, dangling)


def _has_substance(clause: Clause) -> bool:
    return bool(clause.themes or clause.has_manner or Mark.LACKS_OBJECT not in clause.marks)
