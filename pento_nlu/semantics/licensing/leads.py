"""Finds the words before a request that may negate, postpone, question or report it."""

from collections.abc import Iterator, Sequence

from pento_nlu.forms import Cause, Clause, Issue
from pento_nlu.semantics.gist import VERBS
from pento_nlu.semantics.licensing.talk import (
    BREAKING,
    CLAUSAL,
    COVERING,
    LICENSING,
    SEPARATE,
    Remark,
    Talk,
)
from pento_nlu.semantics.wording import Span

_NEGATING = frozenset({"dont", "nicht", "bare_not"})
_RESERVED = _NEGATING | {"denial", "condition", "time"}
_QUOTING = frozenset({"with", "between", "before_quantity"})  # "people start *with* take it"
_RESUMING = frozenset({"present", "consequence", "but_first"})
_EVIDENT = 0.98  # from this probability on, the tagger alone may accept an unknown lead-in
_REPORTED = 2  # the last words of a lead-in that may report the request: "it *says here*"


def is_unlicensed(talk: Talk) -> bool:
    """Tells whether a lead-in fails to end in a word such as "so" or "please"."""
    is_licensed = all(lead.ends_with(LICENSING) for lead in talk.leads)
    return not (is_licensed or _is_taken_up(talk))


def questioned(talk: Talk, clauses: Sequence[Clause]) -> Iterator[Issue]:
    """Yields an issue if the verb is a part of a question: "did you take the cross"."""
    whole = Remark(0, len(talk.wording.tokens), talk.wording.spans)
    opening = [] if whole.having(BREAKING | {"please"}) else whole.begins_with({"inverting"})
    if any(clause.action for clause in clauses):
        for span in opening + whole.having({"doubting"}):
            yield Issue(Cause.COVERED, talk.wording.text(span.start, span.end))


def covering_before(talk: Talk, lead: Remark) -> Iterator[Span]:
    """Yields the words of a lead-in that may negate, postpone or report the request.

    A "so" or "but" ends the reach of such words, but not that of an "if".
    """
    if _is_tentative(talk, lead):
        return
    yield from lead.begins_with({"if"})
    if lead.begins_with({"number", "a"}) and not lead.having(CLAUSAL):
        beside = talk.wording.within(lead.end - 1, lead.end + 1)
        yield from (s for s in beside if s.word_class == "and")  # "one more slip and it goes"
    if _is_broken_later(talk, lead):
        return
    fresh = max((span.end for span in lead.having(BREAKING)), default=lead.start)
    covering = COVERING - {"report"} if _is_taken_up(talk) else COVERING
    reaching = [span for span in lead.having(covering) if span.start >= fresh]
    if not _is_resumed(talk, lead):
        # "While I think" puts nothing off, but "while the crew is inside" may.
        persons = {span.start for span in lead.having({"subject", "it"})}
        meanwhile = {span.start for span in lead.having({"meanwhile"}) if span.end in persons}
        starts = fresh, lead.after({"filler"}).start  # "just before lunch"
        outer = (span for span in reaching if span.start in starts or span.end == lead.end)
        yield from (span for span in outer if span.start not in meanwhile)
    last = (span for span in reaching if span.start >= lead.end - _REPORTED)
    yield from (span for span in last if span.word_class == "report")
    yield from lead.having({"aside", "ban", "weder", "forewarning"})
    # "I don't like it" negates its own verb, but "whatever you do, don't" the next one.
    if not _negates_itself(talk, lead):
        yield from lead.ends_with(_NEGATING | {"denial"})
    last_word = talk.wording.classes_at(len(talk.wording.tokens) - 1)
    if "link" in last_word and "present" not in last_word:
        yield from lead.having({"condition", "time"})  # "it is for after lunch, take it then"


def governing(talk: Talk, lead: Remark, asked: float) -> Iterator[Span]:
    """Yields a final "to" or "you" that makes the verb a part of the lead-in's clause."""
    is_plain = not (lead.having(_RESERVED) or lead.ends_with({"agent"}))
    is_closed = _is_tentative(talk, lead) or _negates_itself(talk, lead) or _is_taken_up(talk)
    if is_closed or (is_plain and asked > _EVIDENT):
        return
    if talk.wording.classes_at(lead.end) & VERBS and not lead.ends_with(LICENSING):
        yield from lead.ends_with(_QUOTING)
    opened = {lead.start, *(span.end for span in lead.having(LICENSING))}
    is_subject = any(span.start in opened for span in lead.ends_with({"agent"}))
    if not (is_subject or lead.ends_with(LICENSING) or talk.cutter.is_mentioned(lead.end)):
        yield from lead.ends_with({"governor", "agent"})


def _is_broken_later(talk: Talk, lead: Remark) -> bool:
    """Tells whether it only leads to a mention: "I can do without *this*, so bin it"."""
    later = next((each for each in talk.leads if each.start > lead.start), None)
    is_reason = later and later.begins_with({"therefore"}) and not lead.having(COVERING)
    return bool(is_reason) and talk.cutter.is_mentioned(lead.end)


def _is_taken_up(talk: Talk) -> bool:
    """Tells whether the speaker adopts a quoted request: "it says turn it, so do that"."""
    last = talk.remarks[-1]
    return bool(last.start and last.begins_with({"taking_up"}) and not last.having(COVERING))


def _negates_itself(talk: Talk, lead: Remark) -> bool:
    """Tells whether its "nicht" is about its own verb, as in "es passt nicht, dreh es"."""
    following = talk.wording.classes_at(lead.end)
    is_clause = lead.end - lead.start > 1 and lead.having(CLAUSAL)
    return bool(is_clause and lead.ends_with({"nicht"}) and following & {"finite", "link"})


def _is_tentative(talk: Talk, lead: Remark) -> bool:
    """Tells whether a negation is only polite: "you couldn't take it, could you"."""
    is_tagged = any(tail.having({"question_tag"}) for tail in talk.remarks if tail.start)
    return is_tagged and any(span.end == lead.end for span in lead.begins_with({"tentative"}))


def _is_resumed(talk: Talk, lead: Remark) -> bool:
    """Tells whether the talk returns to the present: "… later, but first take it"."""
    wording = talk.wording
    rest = wording.within(lead.end, len(wording.tokens))
    is_contrast = lead.ends_with({"time"}) and lead.having(SEPARATE | {"subject"})
    is_now = is_contrast and any(span.word_class == "present" for span in rest)
    return bool(is_now or wording.classes_at(lead.end) & _RESUMING)
