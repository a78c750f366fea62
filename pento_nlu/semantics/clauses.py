"""Puts the parts of an utterance together into clauses, one part at a time.

Speech has no reliable word order and no punctuation, so a clause is whatever parts belong together:
the next one begins at a word such as "and", or when a part comes that this one has already.
"""

from functools import reduce
from typing import NamedTuple

from pento_nlu.forms import CANCEL, ECHOES, HALTS, QUESTIONS, Clause, Flaw
from pento_nlu.semantics.constants import Part, Parts
from pento_nlu.semantics.filling import begins_clause, with_part
from pento_nlu.semantics.matching import Matcher
from pento_nlu.semantics.repairs import mended
from pento_nlu.semantics.sequences import in_sequence

_EMPTY = Clause()
_BROKEN_OFF = 1.8  # the cost of ending on a repair word
_ABANDONED = 2.3  # of going on from a clause that says too little
_CUE = -4.0  # what it saves for "right" to open an utterance rather than be a direction
_MAX_FLAWS = 4
_CONTENT_MARKS = ECHOES | {"statement", "speaker"}
_ENDS = HALTS | {CANCEL}


class Draft(NamedTuple):
    """An utterance so far."""

    done: tuple[Clause, ...] = ()
    open: Clause = _EMPTY
    link: str = ""
    """The word since the last part, such as "and"."""
    joined_by: str = ""
    """How the open clause is linked to the one before."""
    flaws: tuple[Flaw, ...] = ()
    penalty: float = 0.0
    """For the clauses that are done."""
    dangling: str = ""
    """The kind of word that began a phrase which has not come."""


class Assembler:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def add(self, draft: Draft, parts: Parts) -> Draft:
        """The draft after one more phrase."""
        return reduce(self._with, parts, draft)

    def _with(self, draft: Draft, part: Part) -> Draft:
        role, content = part
        if role == "link":
            return self._linked(draft, content)
        if draft.link == "reason":
            return draft  # "... because it is in the way" changes nothing
        if role in ("unknown", "dangling") or (role == "mark" and content not in _CONTENT_MARKS):
            return _noted(draft, role, content)
        if part == ("verb", "check") and draft.open.verb in ("count", "describe"):
            return draft  # "how many crosses are there"
        if role == "verb" and content in QUESTIONS and draft[:2] == ((), _EMPTY):
            # Answering does no harm, and a lead-in such as "quick question" changes no answer.
            draft = draft._replace(flaws=tuple(f for f in draft.flaws if f.kind != "unknown"))
        if draft.dangling == "preposition" and role not in ("at", "to", "value"):
            draft = _flawed(draft, Flaw("unfinished"))  # only "to the, in the corner" loses nothing
        if begins_clause(draft.open, draft.link, part):
            draft = self._closed(draft, part)
        clause = with_part(draft.open, part, draft.link)
        return Draft(draft.done, clause, "", draft.joined_by, draft.flaws, draft.penalty)

    def finish(self, draft: Draft) -> tuple[tuple[Clause, ...], tuple[Flaw, ...], float]:
        """The clauses, flaws and penalty if the utterance ended here."""
        clause, flaws = draft.open, draft.flaws
        if draft.dangling or draft.link in ("or", "but"):
            flaws += (Flaw("unfinished"),)
        if not clause.is_empty:
            draft = self._closed(draft)
        elif not draft.done:
            return (clause,) if clause.marks else (), flaws, draft.penalty
        elif draft.joined_by == "repair" or "negated" in clause.marks:
            # "Delete the cross, no" and "delete the cross, don't".
            withdrawn = tuple(earlier.marked("withdrawn") for earlier in draft.done)
            return withdrawn, flaws, draft.penalty + _BROKEN_OFF
        return draft.done, flaws, draft.penalty

    def _linked(self, draft: Draft, link: str) -> Draft:
        if link in ("stop", CANCEL):
            return self._ended(draft, link)
        if link == "afterthought":  # "left, er, right, I mean"
            is_after = draft.joined_by == "repair" and not draft.open.is_empty
            return draft if is_after else self._interrupted(draft, "repair")
        if link in ("repair", "pause") or (link == "or" and draft.dangling):
            return self._interrupted(draft, "pause" if link == "pause" else "repair")
        if draft.link == "reason" and link != "then":
            return draft
        if link == "inverted":  # "delete the cross is a bad idea" is neither command nor question
            is_told = draft.open.verb and draft.open.is_request and not draft.link
            return _flawed(draft, Flaw("aside")) if is_told else draft
        if link == "cue":
            return draft._replace(penalty=_CUE) if draft == Draft() else draft
        if link == "not":
            if draft.open.verb or (draft.link and not draft.open.is_empty):
                draft = self._closed(draft)
            return draft._replace(open=draft.open.marked("negated"), link="")
        if link == "later" and not draft.open.verb:
            return draft._replace(open=draft.open.marked("postponed"))  # "before you take it, ..."
        if draft.open.is_empty and link != "reason":
            return draft if draft.done else draft._replace(open=draft.open.marked("also"))
        return draft._replace(link="and" if (draft.link, link) == ("and", "then") else link)

    def _ended(self, draft: Draft, link: str) -> Draft:
        """All that was asked for is off. The last clause stays in view for "stop, no, the bar"."""
        done = draft.done if draft.open.is_empty else self._closed(draft).done
        halts = tuple(clause for clause in done if clause.verb in HALTS)
        last = [clause.marked("withdrawn") for clause in done if clause.verb not in _ENDS][-1:]
        return Draft((*halts[:1], *last, Clause(link)), flaws=draft.flaws)

    def _interrupted(self, draft: Draft, link: str) -> Draft:
        if draft.dangling:  # a repair word explains why the phrase never came
            draft = draft._replace(penalty=draft.penalty - _BROKEN_OFF)
        if not draft.open.is_empty:
            # What is about to be replaced need not be complete, but it must make sense.
            closed = self._closed(draft._replace(link=""))
            is_sound = closed.done[-1].marks.isdisjoint(("misfit", "conflict"))
            draft = closed._replace(penalty=draft.penalty) if is_sound else closed
        done = list(draft.done)
        if link == "repair" and len(done) > 1 and done[-1].verb == "stop":
            done[-2:] = done[-1], done[-2]._replace(marks=done[-2].marks - {"withdrawn"})
        is_mendable = bool(done) and done[-1].verb not in _ENDS
        if link == "pause" and not any(clause.verb in HALTS for clause in done):
            done.insert(len(done) - is_mendable, Clause("wait"))
        if is_mendable:
            return Draft(tuple(done), _EMPTY, "", "repair", draft.flaws, draft.penalty)
        # With nothing to mend in this utterance, "no" is about the one before.
        begun = Clause(marks=draft.open.marks | ({"no"} if link == "repair" else set()))
        return Draft(tuple(done), begun, "", "", draft.flaws, draft.penalty)

    def _closed(self, draft: Draft, following: Part | None = None) -> Draft:
        """The draft with its open clause done and a new one begun."""
        clause, done, begun = draft.open, draft.done, _EMPTY
        if following and following.role == "late_verb" and not draft.link and clause.themes[1:]:
            # "Take the cross and the bar goes left": the bar was the next clause's.
            begun = Clause(themes=clause.themes[-1:])
            clause = clause._replace(themes=clause.themes[:-1])
        if draft.joined_by == "repair":
            clause, done = mended(done[-1], clause), done[:-1]
        elif done and done[-1].verb not in _ENDS:
            done, clause = in_sequence(done, clause, draft.joined_by, self._matcher)
        elif done and "dependent" in clause.marks:
            clause = clause.marked("negated")  # "hör auf, das Kreuz zu drehen"
        clause, penalty = self._matcher.match(clause)
        if following and clause.is_request and not (clause.action and _has_substance(clause)):
            penalty += _ABANDONED
        if draft.link == "or":
            mark = "negated" if "negated" in clause.marks else "unsure"
            clause, begun = clause.marked(mark), begun.marked(mark)
        return Draft((*done, clause), begun, "", draft.link, draft.flaws, draft.penalty + penalty)


def _noted(draft: Draft, role: str, content: str) -> Draft:
    """For the parts that say how words are to be taken, and add nothing to the clause."""
    clause = draft.open
    if role == "dangling":
        return draft._replace(dangling=max(draft.dangling, content))
    if role == "unknown":
        # In "the cross is hideous, delete it", the word is no part of the command.
        is_remark = "statement" in clause.marks and not (clause.verb or draft.link)
        return (
            draft._replace(open=clause.marked("remark"))
            if is_remark
            else _flawed(draft, Flaw(role, content))
        )
    if content in ("aside", "unheard"):
        return _flawed(draft, Flaw(content))
    return draft._replace(open=clause.marked(content, *["closed"] * (content == "negated")))


def _flawed(draft: Draft, flaw: Flaw) -> Draft:
    is_news = len(draft.flaws) < _MAX_FLAWS or all(flaw.kind != old.kind for old in draft.flaws)
    return draft._replace(flaws=(*draft.flaws, flaw)) if is_news else draft


def _has_substance(clause: Clause) -> bool:
    return bool(
        clause.themes or clause.values or clause.place or "lacks_object" not in clause.marks
    )
