"""Tells by its wording what a whole utterance is: an order, a protest, or a mere lead-in."""

from collections.abc import Sequence

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.semantics.gist import VERBS
from pento_nlu.semantics.licensing.talk import COVERING, LICENSING, NOW, Remark
from pento_nlu.semantics.wording import Wording

_PROTESTING = frozenset({"protest", "dissent"})
_BEFORE_ORDER = frozenset({"filler", "hesitation", "mark", "repair"}) | NOW


def is_after_lead_in(tokens: Sequence[str], lexicon: Lexicon) -> bool:
    """Tells whether the words have a "so", "but" or "please" with no talk after it."""
    spans = list(lexicon.spans(tokens))
    ends = [end for _, end, entry in spans if entry.word_class in ("consequence", "please")]
    talk = (start for start, _, entry in spans if entry.word_class in COVERING | {"subject"})
    return bool(ends) and max(talk, default=-1) < max(ends)


def is_lead_in(wording: Wording) -> bool:
    """Tells whether a whole utterance only leads up to more: "don't", "he said", "if it rains"."""
    talk = Remark(0, len(wording.tokens), wording.free(0, len(wording.tokens)))
    is_one_clause = len({span.start for span in talk.having({"subject"})}) < 2
    is_condition = talk.begins_with({"condition"}) and not talk.begins_with({"meanwhile"})
    is_time = any(span.end == talk.end for span in talk.begins_with({"time"}))
    is_open = talk.ends_with({"dont", "report"}) and not talk.begins_with({"dissent", "pause"})
    return bool(
        (is_condition and is_one_clause) or is_time or is_open or wording.has("forewarning")
    )


def is_protest(lexicon: Lexicon, tokens: Sequence[str]) -> bool:
    """Tells whether a whole utterance says no more than "enough" or "no, no"."""
    wording = Wording(lexicon, tokens)
    classes = [wording.classes_at(place) for place in range(len(tokens))]
    is_idiom = wording.has("idiom")  # "no problem"
    is_all = all(own & (_PROTESTING | LICENSING | {"addressee", "hesitation"}) for own in classes)
    return is_all and not is_idiom and any(own & _PROTESTING for own in classes)


def has_subject(wording: Wording) -> bool:
    """Tells whether "we" or "you" precedes its verb, other than in a reason or with "please"."""
    spans = wording.spans
    inverted = {span.end for span in spans if span.word_class in ("modal_verb", "please")}
    fresh = max(
        (span.end for span in spans if span.word_class == "therefore" and span.start), default=0
    )
    agents = (span for span in spans if span.word_class == "agent" and span.start >= fresh)
    is_stated = any(span.start not in inverted for span in agents)
    return is_stated and not wording.has("please")


def is_order(wording: Wording) -> bool:
    """Tells whether it is worded as an order: with "please", "could you" or the verb first."""
    classes = {span.word_class for span in wording.spans}
    is_direct = wording.begins_with(VERBS | {"modal_verb"}, after=_BEFORE_ORDER)
    return bool(classes & {"please", "addressee"}) or (is_direct and "doubting" not in classes)
