"""Tells whether the words after a request limit or retract it, or only explain it."""

from collections.abc import Callable, Iterator

from pento_nlu.semantics.gist import VERBS
from pento_nlu.semantics.licensing.talk import (
    CLAUSAL,
    COVERING,
    LICENSING,
    NAMING,
    NOW,
    OPENING,
    PREPOSITIONS,
    SEPARATE,
    Remark,
    Talk,
)
from pento_nlu.semantics.parts import Link
from pento_nlu.semantics.wording import Span

_RETRACTING = frozenset({"cancel", "better_not", "retraction"})
_REPLACING = frozenset({"cancel", "repair", "or"})
_EXCEPTING = frozenset({"limit", "except", "unless_it_is", "exception", "not_having"})
_HARMLESS = LICENSING | {"speaker"}
_MENDABLE = frozenset({"property", "value", "side_adjective"})
_OTHERS = NAMING | {"value"}
_OBJECTS = frozenset({"it", "the", "that", "a", "plural_thing"})
_PURPOSE = 3  # words, at the least: "to", a verb and its object
_SHORT = 2  # words of a tail, which can then hardly be a sentence of its own


def covering_after(talk: Talk, tail: Remark) -> Iterator[Span]:
    """Yields the words after a request that may postpone, limit or retract it.

    Within a reason or a new sentence, only a retraction counts.
    """
    if tail.begins_with({"subject"}) or (
        tail.begins_with({"the", "a"}) and tail.having({"copula"})
    ):
        # In "paint it *once* the plaster is dry", the gist has kept the condition's first word.
        before = talk.wording.within(tail.start - 1, tail.start)
        yield from (span for span in before if span.word_class == "condition")
    if not _is_about_other_step(talk, tail):
        own = min((span.start for span in tail.having(SEPARATE)), default=tail.end)
        yield from (span for span in tail.having({"time"}) if span.start < own)
        # The "as" of "as long as" begins no reason.
        reason = max((span.end for span in tail.begins_with({"reason"})), default=0)
        first = [] if _is_deadline(tail) else tail.begins_with(COVERING | _EXCEPTING)
        yield from (span for span in first if span.end > reason)
        # An "instead" right after the request is about what came before it.
        marks = [] if tail.having(_OTHERS | VERBS) else tail.begins_with({"mark"})
        harmless = {span[:2] for span in marks}
        yield from (span for span in tail.having(_RETRACTING) if span[:2] not in harmless)
    if tail in talk.leads:  # "take it, actually that's silly, turn it"
        yield from tail.begins_with({"repair"})
    last = max((span.start for span in tail.having(_MENDABLE)), default=0)
    yield from (span for span in tail.having({"repair"}) if span.start < last)


def may_go_on(talk: Talk, tail: Remark) -> bool:
    """Tells whether a tail may continue the request: "every minute", "from the tray"."""
    if _is_narrowing(tail) or _is_relative(tail):
        return True
    is_phrase = bool(tail.begins_with(PREPOSITIONS))
    if is_phrase and _has_measure(talk, tail) and not tail.having({"subject"}):
        return True
    if is_purpose(talk, tail):
        return False
    is_for = tail.begins_with({"search_for"}) and not tail.begins_with(_HARMLESS)
    if is_for and tail.having({"proper_name"}):
        return True
    is_short = tail.end - tail.start <= _SHORT and not talk.cutter.is_surely_talk(tail.start)
    return (is_phrase or is_short) and not tail.begins_with(OPENING)


def is_explained(talk: Talk) -> bool:
    """Tells whether the request comes first, and nothing but its reason follows."""
    return _is_followed_by(talk, _is_reason)


def defers_other_step(talk: Talk) -> bool:
    """Tells whether the request comes first, and what follows only puts off another."""
    has_time = all(tail.having({"time"}) for tail in talk.remarks[-1:])
    return has_time and _is_followed_by(talk, _is_contrast)


def _is_followed_by(talk: Talk, is_fitting: Callable[[Talk, Remark], bool]) -> bool:
    tails = [remark for remark in talk.remarks if remark not in talk.leads]
    is_first = all(lead.start == 0 and _is_courtesy(lead) for lead in talk.leads)
    return is_first and bool(tails) and all(is_fitting(talk, tail) for tail in tails)


def _is_courtesy(lead: Remark) -> bool:
    polite = lead.having({"opener", "please", "hesitation", "filler"})
    return all(any(s.start <= at < s.end for s in polite) for at in range(lead.start, lead.end))


def _is_reason(talk: Talk, tail: Remark) -> bool:
    is_linked = any(span.meaning == Link.REASON for span in tail.begins_with({"link"}))
    is_clause = tail.begins_with({"reason", "therefore"}) and tail.having(CLAUSAL | {"it"})
    return bool(is_linked or is_clause) or is_purpose(talk, tail)


def is_purpose(talk: Talk, tail: Remark) -> bool:
    """Tells whether a tail is like "to soften it": a verb stands where a place would."""
    if tail.end - tail.start < _PURPOSE or not tail.begins_with({"purpose"}):
        return False
    verb, following = map(talk.wording.classes_at, (tail.start + 1, tail.start + 2))
    return verb <= VERBS and not following.isdisjoint(_OBJECTS)


def _is_narrowing(tail: Remark) -> bool:
    """Tells whether a tail is like "just a crack" or "only from the tray"."""
    start = max((span.end for span in tail.begins_with({"filler"})), default=tail.start)
    rest = tail._replace(start=start)
    is_phrase = start > tail.start and rest.begins_with(PREPOSITIONS) and not tail.having(CLAUSAL)
    return bool(is_phrase or (rest.begins_with({"a"}) and tail.end - start == _SHORT))


def _is_relative(tail: Remark) -> bool:
    """Tells whether a tail is like "that's on it", which says which object is meant."""
    ends = {span.end for span in tail.begins_with({"which"})}
    is_placed = any(span.start in ends for span in tail.having({"relation"}))
    return is_placed and not tail.having({"verdict"})


def _is_deadline(tail: Remark) -> bool:
    """Tells whether a tail is like "before he sees it", which puts nothing off."""
    ends = {span.end for span in tail.begins_with({"deadline"})}
    return any(span.start in ends for span in tail.having({"subject", "the", "copula"}))


def _is_about_other_step(talk: Talk, tail: Remark) -> bool:
    """Tells whether a tail has a step of its own: "take it, and turn the bar tomorrow"."""
    has_own = tail.having({"gerund"}) or (tail.having(_OTHERS) and tail.having(VERBS))
    is_step = tail.begins_with({"and"}) and has_own and not tail.having(_REPLACING)
    return bool(is_step) or _is_contrast(talk, tail)


def _is_contrast(talk: Talk, tail: Remark) -> bool:
    """Tells whether a tail sets later against now: "take it now, and the bar tomorrow"."""
    putting_off = min((s.start for s in tail.having(COVERING | _RETRACTING)), default=tail.end)
    spans = talk.wording.within(0, putting_off)
    now = min((s.end for s in spans if s.word_class in NOW), default=tail.end)
    is_between = any(now <= span.start < putting_off for span in tail.having(_OTHERS))
    return is_between and not tail.having(_REPLACING)


def _has_measure(talk: Talk, remark: Remark) -> bool:
    numerals = talk.wording.lexicon.numerals
    words = talk.wording.tokens[remark.start + 1 : remark.end]  # the "in" is no inch
    return bool(remark.having({"number"})) or any(numerals.unit([word]) for word in words)
