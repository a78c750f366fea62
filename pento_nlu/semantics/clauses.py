"""Puts the parts of an utterance together into clauses, one part at a time.

Speech has no reliable word order and no punctuation, so a clause is whatever parts belong together:
the next one begins at a word such as "and", or when a part comes that this one has already.
"""

from typing import NamedTuple

from pento_nlu.semantics.constants import Part
from pento_nlu.semantics.forms import (
    CANCEL,
    ECHOES,
    HALTS,
    HEADS,
    IT,
    LEAVE,
    POSITIONS,
    QUESTIONS,
    Clause,
    Conditions,
    Description,
    Flaw,
)
from pento_nlu.semantics.matching import Matcher
from pento_nlu.semantics.repairs import apposed, continued, contradict, hinted, mended

_EMPTY = Clause()
_MAX_TIMES = 10
_BROKEN_OFF = 1.5
_FLAWS = ("aside", "unheard")
_CONTENT_MARKS = ECHOES | {"statement", "speaker"}
_AUXILIARIES = ("want", "go", "do", LEAVE)


class Draft(NamedTuple):
    """An utterance so far."""

    done: tuple[Clause, ...] = ()
    open: Clause = _EMPTY
    link: str = ""
    """The word since the last part, such as "and", or "dangling" after a broken-off phrase."""
    joined_by: str = ""
    """How the open clause is linked to the one before."""
    flaws: tuple[Flaw, ...] = ()
    penalty: float = 0.0
    """For the clauses that are done."""


class Assembler:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def add(self, draft: Draft, part: Part) -> Draft:
        role, content = part
        if role == "link":
            return self._linked(draft, content)
        if draft.link == "reason":
            return draft  # "... because it is in the way" changes nothing
        if role == "unknown" or (role == "mark" and content in _FLAWS):
            flaw = Flaw(role, content) if role == "unknown" else Flaw(content)
            return draft._replace(flaws=(*draft.flaws[:3], flaw))
        if role == "dangling":
            return draft if draft.link else draft._replace(link="dangling")
        if role == "mark" and content not in _CONTENT_MARKS:
            marks = (content, "closed") if content == "negated" else (content,)
            return draft._replace(open=draft.open.marked(*marks))
        if part == ("verb", "check") and draft.open.verb in ("count", "describe"):
            return draft  # "how many crosses are there"
        if _begins_clause(draft, part):
            draft = self._closed(draft, part)
        clause = _with(draft.open, part, draft.link)
        return Draft(draft.done, clause, "", draft.joined_by, draft.flaws, draft.penalty)

    def finish(self, draft: Draft) -> tuple[tuple[Clause, ...], tuple[Flaw, ...], float]:
        """The clauses, flaws and penalty if the utterance ended here."""
        flaws = draft.flaws
        if draft.link in ("dangling", "or", "but"):
            flaws += (Flaw("unfinished"),)
        if not draft.open.is_empty:
            draft = self._closed(draft)
        elif draft.done and (draft.joined_by == "repair" or "negated" in draft.open.marks):
            # "Delete the cross, no" and "delete the cross, don't".
            withdrawn = tuple(clause.marked("withdrawn") for clause in draft.done)
            return (
                withdrawn,
                flaws,
                draft.penalty + _BROKEN_OFF * (draft.done[-1].verb not in HALTS),
            )
        elif draft.open.marks and not draft.done:
            return (draft.open,), flaws, draft.penalty
        elif "unsure" in draft.open.marks:
            flaws += (Flaw("unfinished"),)
        return draft.done, flaws, draft.penalty

    def _linked(self, draft: Draft, link: str) -> Draft:
        if link in ("stop", CANCEL):
            halts = tuple(clause for clause in draft.done if clause.verb in HALTS)
            return Draft((*halts, Clause(link)), flaws=draft.flaws)
        if link in ("repair", "pause"):
            return self._interrupted(draft, link)
        if draft.link == "reason" and link != "then":
            return draft
        if link == "not":
            if draft.open.verb or (draft.link and not draft.open.is_empty):
                draft = self._closed(draft)
            return draft._replace(open=draft.open.marked("negated"), link="")
        if draft.open.is_empty and link != "reason":
            return draft._replace(open=draft.open.marked("also") if not draft.done else draft.open)
        return draft._replace(link="and" if draft.link == "and" and link == "then" else link)

    def _interrupted(self, draft: Draft, link: str) -> Draft:
        if not draft.open.is_empty:
            # What is about to be replaced need not be complete, but it must make sense.
            closed = self._closed(draft)
            is_sound = closed.done[-1].marks.isdisjoint(("misfit", "conflict"))
            draft = closed._replace(penalty=draft.penalty) if is_sound else closed
        done = draft.done
        mendable = done[-1:] if done and done[-1].verb not in (*HALTS, CANCEL) else ()
        if link == "pause" and not any(clause.verb == "wait" for clause in done):
            done = (*done[: len(done) - len(mendable)], Clause("wait"), *mendable)
        if mendable:
            return Draft(done, _EMPTY, "", "repair", draft.flaws, draft.penalty)
        # With nothing to mend in this utterance, "no" is about the one before.
        marks = draft.open.marks | ({"no"} if link == "repair" else set())
        return Draft(done, Clause(marks=marks), "", "", draft.flaws, draft.penalty)

    def _closed(self, draft: Draft, following: Part | None = None) -> Draft:
        """The draft with its open clause done and a new one begun."""
        clause, done, begun = draft.open, draft.done, _EMPTY
        if following and following.role == "late_verb" and not draft.link and clause.themes[1:]:
            # "Take the cross and the bar goes left": the bar was the next clause's.
            begun = Clause(themes=clause.themes[-1:])
            clause = clause._replace(themes=clause.themes[:-1])
        if draft.joined_by == "repair":
            clause, done = mended(done[-1], clause), done[:-1]
        elif done and done[-1].verb not in (*HALTS, CANCEL):
            done, clause = _after(done, clause, draft.joined_by)
        clause, penalty = self._matcher.match(clause)
        if draft.link == "or":
            is_negated = "negated" in clause.marks
            clause, begun = (clause, begun.marked("negated")) if is_negated else _unsure(clause)
        return Draft((*done, clause), begun, "", draft.link, draft.flaws, draft.penalty + penalty)


def _unsure(clause: Clause) -> tuple[Clause, Clause]:
    return clause.marked("unsure"), _EMPTY.marked("unsure")


def _after(
    done: tuple[Clause, ...], clause: Clause, link: str
) -> tuple[tuple[Clause, ...], Clause]:
    """What a clause takes from the one before it, and what it does to that one."""
    *before, last = done
    if clause.verb in QUESTIONS and clause.verb == last.verb and not clause.themes + clause.place:
        return tuple(before), last  # "count them, how many are there"
    if _retracts(clause, last, link):
        return (*before, last.marked("withdrawn")), clause._replace(themes=last.themes)
    was_negated = "negated" in last.marks
    if clause.verb in ("", "do") and last.verb and not clause.particles:
        if link == "but" or (was_negated and link == "then"):
            last = last._replace(marks=last.marks - {"negated"})
        return done, continued(last, clause._replace(marks=clause.marks - {"also"}))
    if was_negated and link == "and" and last.verb not in _AUXILIARIES:
        clause = clause.marked("unsure")  # "don't take it and turn it" may forbid both
    if not clause.themes and last.themes and not clause.not_themes:
        return done, clause.marked("unsure" if was_negated and link != "but" else "same_theme")
    if link == "and" and clause.themes and not (last.themes or last.values or last.place):
        # "Pick up and turn the cross."
        return (*before, last._replace(themes=clause.themes)), clause._replace(themes=(IT,))
    earlier = last.themes[-1].conditions if last.themes else ()
    return done, clause._replace(themes=tuple(hinted(theme, earlier) for theme in clause.themes))


def _retracts(clause: Clause, last: Clause, link: str) -> bool:
    """ "Delete the cross, don't delete it", or "..., leave it"."""
    is_denial = "negated" in clause.marks and clause.verb in ("", "do", last.verb)
    return (
        (is_denial or (clause.verb == LEAVE and link not in ("and", "then")))
        and clause.themes in ((), (IT,), last.themes)
        and clause.values in ((), last.values)
        and clause.place in ((), last.place)
    )


def _begins_clause(draft: Draft, part: Part) -> bool:
    clause, role = draft.open, part.role
    link = "" if draft.link == "dangling" else draft.link
    if clause.is_empty:
        return False
    if role in ("verb", "late_verb"):
        if link or "statement" in clause.marks:
            return bool(link) or role == "verb"
        if clause.verb:
            return not (role == "late_verb" and clause.verb in _AUXILIARIES)
        return role == "verb" and "closed" in clause.marks
    if role.startswith("not_"):
        return False
    if link == "but":
        return not (clause.not_themes or clause.not_values or clause.not_place)
    if role == "theme" and link in ("and", "or"):
        is_full = clause.values or clause.place or clause.times or "closed" in clause.marks
        return bool(is_full or not clause.themes)
    if part == ("mark", "speaker"):
        return True
    return bool(link) or (role == "theme" and "closed" in clause.marks and bool(clause.themes))


def _with(clause: Clause, part: Part, link: str) -> Clause:
    role, content = part
    match role:
        case "verb":
            return clause._replace(verb=content)
        case "late_verb":
            return clause._replace(verb=content, marks=clause.marks - {"statement"} | {"closed"})
        case "theme":
            return _with_theme(clause, content, link)
        case "partner":
            clause = clause.marked("partner") if clause.themes else clause
            return clause._replace(themes=(*clause.themes, content))
        case "at":
            return clause._replace(place=clause.place + content)
        case "to":
            return _with_destination(clause, content)
        case "source":
            themes = clause.themes or (IT,)
            return clause._replace(themes=tuple(theme.narrowed(content) for theme in themes))
        case "value" | "particle" | "not_value" | "not_theme":
            return _with_another(clause, f"{role}s", content)
        case "not_at":
            return clause._replace(not_place=clause.not_place + content)
        case "times" | "amount":
            return _with_times(clause, *content.rpartition("=")[::2])
    return clause.marked(content)


def _with_theme(clause: Clause, theme: Description, link: str) -> Clause:
    if not clause.themes:
        return clause._replace(themes=(theme,))
    *before, last = clause.themes
    if link in ("and", "or"):
        if not last.having(HEADS) and not last.says("one"):
            last = hinted(last, theme.conditions)  # "the red and the blue bar"
        is_choice = link == "or" and "negated" not in clause.marks
        marks = clause.marks - {"list"} | ({"unsure"} if is_choice else set())
        return clause._replace(themes=(*before, last, hinted(theme, last.conditions)), marks=marks)
    both = apposed(last, theme)
    if not contradict(both.conditions):
        is_doubled = last.says("thing") + theme.says("thing") > 1 or "bare" in (
            last.determiner,
            theme.determiner,
        )
        marks = clause.marks | {"list"} if is_doubled else clause.marks
        return clause._replace(themes=(*before, both), marks=marks)
    if not last.having(HEADS) and not last.says("one"):
        return clause._replace(themes=(*before, theme))  # "the red the blue cross"
    # "The cross the bar" is a list only if "and the cup" follows.
    return clause._replace(themes=(*clause.themes, theme), marks=clause.marks | {"list"})


def _with_destination(clause: Clause, place: Conditions) -> Clause:
    # In "move the cross in the top row to the middle", the top row is hardly where it is to go.
    is_second = all(any(c.predicate in POSITIONS for c in p) for p in (clause.place, place))
    marks = (
        ("directed", "strained") if is_second and "directed" not in clause.marks else ("directed",)
    )
    return clause._replace(place=clause.place + place).marked(*marks)


def _with_another(clause: Clause, field: str, content: object) -> Clause:
    known = getattr(clause, field)
    if content in known:
        return clause
    clause = clause._replace(**{field: (*known, content)})  # type: ignore[arg-type]
    slots = {value.partition("=")[0] for value in clause.values}
    return clause.marked("conflict") if len(slots) < len(clause.values) else clause


def _with_times(clause: Clause, action: str, count: str) -> Clause:
    """ "Twice" counts any action; an amount such as "180 degrees" belongs to one."""
    if action:
        clause = clause._replace(action=action, marks=clause.marks | {"amount"})
    times = max(clause.times, 1) * int(count) if count.isdecimal() else 0
    return clause._replace(times=times) if 0 < times <= _MAX_TIMES else clause.marked("conflict")
