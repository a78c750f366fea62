"""Finds talk that may say how a domain's own verb is meant, or which thing is to be sought.

The ways to take or put a visible thing are few, and the lexicon knows them. But a domain's verb may
come with any word of its trade, and so may a description. Beside these, talk is only set aside if
it is idle or a sentence of its own.
"""

from collections.abc import Iterator, Sequence

from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import Clause
from pento_nlu.semantics.gist import VERBS
from pento_nlu.semantics.licensing.tails import is_purpose
from pento_nlu.semantics.licensing.talk import (
    CLAUSAL,
    LICENSING,
    OPENING,
    PREPOSITIONS,
    Remark,
    Talk,
)
from pento_nlu.semantics.parts import Link

_IDLE = frozenset({"filler", "hesitation", "please", "idiom", "addressee"})
_NOUNS = frozenset({"kind", "plural_kind"})
_NOUN_PHRASE = 3  # words
_JOINING = frozenset({"and", "link"})
_EXPLAINING = CLAUSAL | {"reason", "therefore"}
_SENTENCE = OPENING | CLAUSAL | {"denial"}
_ORDERING = VERBS | {"dont", "bare_not", "nicht", "gerund"}
_CIRCUMSTANTIAL = PREPOSITIONS | {"from_object", "before_quantity", "gerund", "causative", "little"}
_CIRCUMSTANTIAL |= {"between"}


def modifying(talk: Talk, clauses: Sequence[Clause]) -> Iterator[Remark]:
    """Yields the stretches that were left out and may be a part of what is asked."""
    has_own_verb = any(is_own(clause.verb) for clause in clauses)
    is_sought = any(theme.says("words") for clause in clauses for theme in clause.themes)
    for gap in talk.dropped if has_own_verb or is_sought else ():
        is_in_request = gap.start > 0 and not talk.cutter.is_mentioned(gap.start - 1)
        if is_sought and gap.having({"dont"}) and gap.ends_with({"it"}):
            continue  # "find a towel, but don't touch it"
        if (
            (is_in_request and _is_strange_insertion(talk, gap))
            or (is_in_request and is_sought and _is_attribute(talk, gap))
            or (has_own_verb and gap in talk.remarks and _is_manner(talk, gap))
        ):
            yield gap


def _is_strange_insertion(talk: Talk, gap: Remark) -> bool:
    """Tells whether an unknown word stands within a request: "a *finely diced* onion"."""
    is_phrase = gap in talk.leads and not gap.having(_EXPLAINING | _JOINING)
    is_strange = not all(map(talk.wording.classes_at, range(gap.start, gap.end)))
    return is_strange and bool(is_phrase or gap in talk.padding)


def _is_attribute(talk: Talk, gap: Remark) -> bool:
    """Tells whether it goes on from a noun: "a bucket *that does not leak*", "*for a child*"."""
    if gap in talk.leads or talk.wording.classes_at(gap.start - 1).isdisjoint(_NOUNS):
        return False
    if gap.begins_with(_IDLE | {"opener", "speaker"}) or is_purpose(talk, gap):
        return False
    if gap.ends_with({"repair"}):  # it only takes words back
        return False
    if gap.begins_with({"search_for"}):
        return bool(gap.having({"a"})) and not gap.having({"subject"})
    is_relative = gap.begins_with({"relating", "which_lies"}) and not gap.having(
        {"verdict", "there"}
    )
    is_apposed = gap.begins_with({"the"}) and gap.end - gap.start <= _NOUN_PHRASE  # "the firm kind"
    is_phrase = not gap.having(_EXPLAINING) and (is_apposed or not gap.begins_with(_SENTENCE))
    return bool(is_relative or is_phrase)


def _is_manner(talk: Talk, remark: Remark) -> bool:
    if remark.having({"proviso", "limit"}):
        return True
    if remark in talk.leads:  # "off the heat", "keeping it upright", "let the nurse"
        rest = remark.after(_IDLE | {"opener"})
        if rest.end == rest.start + 1 and _is_prefix(talk, rest.start):
            return True
        is_governing = rest.begins_with(VERBS) and not rest.ends_with(LICENSING | _JOINING)
        is_marked = rest.begins_with(_CIRCUMSTANTIAL) or (is_governing and rest.having({"the"}))
        is_marked = is_marked or (rest.start < rest.end and remark.begins_with(PREPOSITIONS))
        return bool(is_marked) and not (rest.having(_EXPLAINING) or rest.ends_with({"but_first"}))
    return _goes_on(remark) and not is_purpose(talk, remark)


def _is_prefix(talk: Talk, place: int) -> bool:
    """Tells whether an unknown word may make another verb of the next: "*steam* clean"."""
    wording = talk.wording
    is_strange = wording.classes_at(place) <= {"quality"}
    return is_strange and not wording.classes_at(place + 1).isdisjoint(VERBS)


def _goes_on(tail: Remark) -> bool:
    """Tells whether a tail is neither idle nor a sentence: "every minute", "but keep it level"."""
    rest = tail.after(_IDLE)
    if rest.start == rest.end:
        return False
    if rest.begins_with({"search_for"}):
        return not rest.begins_with(LICENSING | {"speaker"})
    if rest.begins_with({"reason"}) and rest.after({"reason"}).begins_with({"a"}):
        return not rest.having(CLAUSAL)  # "as a time lapse"
    joined = rest.after(_JOINING | _IDLE)
    is_joined = any(span.meaning != Link.REASON for span in rest.begins_with(_JOINING))
    if is_joined and joined.begins_with(_ORDERING):
        return True
    is_phrase = joined.after({"opener", "particle"}).start < tail.end and not rest.having(
        _EXPLAINING
    )
    is_set_off = is_joined or rest.start > tail.start or bool(rest.begins_with({"no_such"}))
    return (is_phrase and is_set_off) or not rest.begins_with(_SENTENCE)
