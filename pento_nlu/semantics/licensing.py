"""Checks whether the talk around a request negates, postpones, reports or narrows it.

The tagger cannot outvote this. The word classes are those of the language file.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.forms import ATTRIBUTES, LEAVE, LOOSE, Cause, Clause, Description, Issue
from pento_nlu.numerals import convert
from pento_nlu.semantics.gist import VERBS, Cutter, Gist
from pento_nlu.semantics.parts import Link
from pento_nlu.semantics.wording import Span, Wording

# Word classes that may put a request off, make it conditional or hand it to someone else.
_COVERING = frozenset({"aside", "condition", "time", "report"})
_NEGATING = frozenset({"dont", "nicht", "bare_not"})
_RESERVED = _NEGATING | {"denial", "condition", "time"}
_RETRACTING = frozenset({"cancel", "better_not", "retraction"})
_REPLACING = frozenset({"cancel", "repair", "or"})
_PROTESTING = frozenset({"protest", "dissent"})
_EXCEPTING = frozenset({"limit", "except", "unless_it_is", "exception"})

# Those that end the reach of such words.
_RESUMING = frozenset({"present", "consequence", "but_first"})
_BREAKING = frozenset({"consequence", "insisting"})
_NOW = frozenset({"present", "prompt"})
_CLAUSAL = frozenset({"verdict", "copula", "question", "subject"})
_SEPARATE = VERBS | {"reason", "consequence", "gerund", "participle"}

# Those with which a lead-in may end, a tail may begin, and an order may be opened.
_LICENSING = _BREAKING | {"please", "opener", "link", "filler", "idiom"}
_OPENING = _LICENSING | {"subject", "reason", "opening", "weak_opener", "search_for"}
_OPENING |= {"afterthought", "repair", "mark"}
_BEFORE_ORDER = frozenset({"filler", "hesitation", "mark", "repair"}) | _NOW

# Those that speak of objects and places.
_NAMING = frozenset({"kind", "plural_kind", "property", "place"})
_OTHERS = _NAMING | {"value"}
_NOMINAL = _NAMING | {"the"}
_RELATING = frozenset({"relation", "relation_the", "between", "no_such"})
_PREPOSITIONS = frozenset({"in", "into", "of", "from", "with", "relation", "relation_the", "all"})
_BEARINGS = frozenset({"side", "line", "area"})

_SIDED = frozenset({"side", "most"})  # predicates
_LATERAL = frozenset({"left", "right"})

_EVIDENT = 0.98  # from this probability on, the tagger alone may accept an unknown lead-in
_REPORTED = 2  # the last words of a lead-in that may report the request: "it *says here*"
_PURPOSE = 3  # words, at the least: "to", a verb and its object
_SHORT = 2  # words of a tail, which can then hardly be a sentence of its own


class Remark(NamedTuple):
    """A stretch of talk, and the phrases in it."""

    start: int
    end: int
    spans: list[Span]

    def having(self, classes: frozenset[str] | set[str]) -> list[Span]:
        return [span for span in self.spans if span.word_class in classes]

    def begins_with(self, classes: frozenset[str] | set[str]) -> list[Span]:
        return [span for span in self.having(classes) if span.start == self.start]

    def ends_with(self, classes: frozenset[str] | set[str]) -> list[Span]:
        return [span for span in self.having(classes) if span.end == self.end]


class Licensing:
    """Looks at the talk that one gist leaves out."""

    def __init__(self, wording: Wording, cutter: Cutter, gist: Gist) -> None:
        self._wording, self._cutter, self._gist = wording, cutter, gist
        self._has_mention, talk = cutter.has_mention(gist), cutter.talk(gist)
        self._remarks = [Remark(*each, wording.free(*each)) for each in talk]
        self._padding = cutter.padding(gist)
        self._leads = [remark for remark in self._remarks if remark.end < len(wording.tokens)]

    @property
    def is_unlicensed(self) -> bool:
        """Tells whether a lead-in fails to end in a word such as "so" or "please"."""
        is_licensed = all(lead.ends_with(_LICENSING) for lead in self._leads)
        return not (is_licensed or self._is_taken_up)

    @property
    def is_explained(self) -> bool:
        """Tells whether the request comes first, and nothing but its reason follows."""
        return self._is_followed_by(self._is_reason)

    @property
    def defers_other_step(self) -> bool:
        """Tells whether the request comes first, and what follows only puts off another."""
        has_time = all(tail.having({"time"}) for tail in self._remarks[-1:])
        return has_time and self._is_followed_by(self._is_contrast)

    def _is_followed_by(self, is_fitting: Callable[[Remark], bool]) -> bool:
        tails = [remark for remark in self._remarks if remark not in self._leads]
        is_first = all(lead.start == 0 and self._is_courtesy(lead) for lead in self._leads)
        return is_first and bool(tails) and all(map(is_fitting, tails))

    def _is_reason(self, tail: Remark) -> bool:
        is_linked = any(span.meaning == Link.REASON for span in tail.begins_with({"link"}))
        is_clause = tail.begins_with({"reason"}) and tail.having(_CLAUSAL | {"it"})
        return bool(is_linked or is_clause) or self._is_purpose(tail)

    def _is_courtesy(self, lead: Remark) -> bool:
        polite = lead.having({"opener", "please", "hesitation", "filler"})
        return all(any(s.start <= at < s.end for s in polite) for at in range(lead.start, lead.end))

    @property
    def is_about_speaker(self) -> bool:
        """Tells whether each longer remark has a subject, as "I have to take my pills" has."""
        longer = (
            self._wording.within(r.start, r.end) for r in self._remarks if r.end > r.start + 1
        )
        return all(any(span.word_class == "subject" for span in spans) for spans in longer)

    def reservations(self, clauses: Sequence[Clause], asked: float) -> Iterator[Issue]:
        """Yields the reasons to ask before acting. `asked` is the tagger's probability."""
        yield from self._governed()
        yield from self._questioned(clauses)
        yield from self._turned_round()
        for remark in self._remarks:
            is_lead = remark in self._leads
            covering = [*self._before(remark)] if is_lead else []
            if is_lead and any(clause.verb for clause in clauses):
                covering += self._governing(remark, asked)
            if remark.start and not (is_lead and self._has_mention):
                covering += self._after(remark)
            for span in covering:
                yield Issue(Cause.COVERED, self._wording.text(span.start, span.end))
            if not is_lead and any(clause.verb for clause in clauses) and self._may_go_on(remark):
                yield Issue(Cause.LEFT_OUT, self._wording.text(remark.start, remark.end))
            yield from self._measures(remark)
            yield from self._references(remark, clauses)

    def _governed(self) -> Iterator[Issue]:
        """Yields an issue for dropped words that govern the noun phrase after them.

        In "take your time over the cross", the cross belongs to "over", and not to "take".
        """
        wording = self._wording
        for start, end in self._padding:
            padding = Remark(start, end, wording.free(start, end))
            is_strange = not all(map(wording.classes_at, range(start, end)))
            is_governing = padding.ends_with(_PREPOSITIONS | {"before_quantity"})
            if is_strange and is_governing and "the" in wording.classes_at(end):
                yield Issue(Cause.LEFT_OUT, wording.text(start, end))

    def _turned_round(self) -> Iterator[Issue]:
        """Yields an issue if talk may swap left and right: "on *her* left", "*left means right*"."""
        wording = self._wording
        sides = [s for s in wording.spans if s.word_class == "side" and s.meaning in _LATERAL]
        kept = {side.start for side in sides if side.start in self._gist}
        for span in wording.spans:
            if span.word_class == "third_party" and span.end in kept:
                yield Issue(Cause.LEFT_OUT, wording.text(span.start, span.end + 1))
        for lead in self._leads if kept and not wording.has("speakers_side") else ():
            if {side.meaning for side in sides if lead.start <= side.start < lead.end} == _LATERAL:
                yield Issue(Cause.LEFT_OUT, wording.text(lead.start, lead.end))

    def _questioned(self, clauses: Sequence[Clause]) -> Iterator[Issue]:
        """Yields an issue if the verb is a part of a question: "did you take the cross"."""
        whole = Remark(0, len(self._wording.tokens), self._wording.spans)
        if any(clause.action for clause in clauses) and not whole.having(_BREAKING | {"please"}):
            for span in whole.begins_with({"inverting"}):
                yield Issue(Cause.COVERED, self._wording.text(span.start, span.end))

    def _before(self, lead: Remark) -> Iterator[Span]:
        """Yields the words of a lead-in that may negate, postpone or report the request.

        A "so" or "but" ends the reach of such words, but not that of an "if".
        """
        if self._is_tentative(lead):
            return
        yield from lead.begins_with({"if"})
        if self._is_broken_later(lead):
            return
        fresh = max((span.end for span in lead.having(_BREAKING)), default=lead.start)
        covering = _COVERING - {"report"} if self._is_taken_up else _COVERING
        reaching = [span for span in lead.having(covering) if span.start >= fresh]
        if not self._is_resumed(lead):
            meanwhile = {span.start for span in lead.having({"meanwhile"})}
            outer = (span for span in reaching if span.start == fresh or span.end == lead.end)
            yield from (span for span in outer if span.start not in meanwhile)
        last = (span for span in reaching if span.start >= lead.end - _REPORTED)
        yield from (span for span in last if span.word_class == "report")
        yield from lead.having({"aside"})
        # "I don't like it" negates its own verb, but "whatever you do, don't" the next one.
        if not self._negates_itself(lead):
            yield from lead.ends_with(_NEGATING | {"denial"})
        last_word = self._wording.classes_at(len(self._wording.tokens) - 1)
        if "link" in last_word and "present" not in last_word:
            yield from lead.having({"condition", "time"})  # "it is for after lunch, take it then"

    def _is_broken_later(self, lead: Remark) -> bool:
        """Tells whether it only leads to a mention: "I can do without *the cross*, so delete it"."""
        later = next((each for each in self._leads if each.start > lead.start), None)
        is_reason = later and later.begins_with({"therefore"}) and not lead.having(_COVERING)
        return bool(is_reason) and self._cutter.is_mentioned(lead.end)

    def _governing(self, lead: Remark, asked: float) -> Iterator[Span]:
        """Yields a final "to" or "you" that makes the verb a part of the lead-in's clause."""
        is_plain = not (lead.having(_RESERVED) or lead.ends_with({"agent"}))
        is_closed = self._is_tentative(lead) or self._negates_itself(lead) or self._is_taken_up
        if is_closed or (is_plain and asked > _EVIDENT):
            return
        opened = {lead.start, *(span.end for span in lead.having(_LICENSING))}
        is_subject = any(span.start in opened for span in lead.ends_with({"agent"}))
        if not (is_subject or lead.ends_with(_LICENSING) or self._cutter.is_mentioned(lead.end)):
            yield from lead.ends_with({"governor", "agent"})

    @property
    def _is_taken_up(self) -> bool:
        """Tells whether the speaker adopts a quoted request: "it says turn it, so do that"."""
        last = self._remarks[-1]
        return bool(last.start and last.begins_with({"taking_up"}) and not last.having(_COVERING))

    def _negates_itself(self, lead: Remark) -> bool:
        """Tells whether its "nicht" is about its own verb, as in "es passt nicht, dreh es"."""
        following = self._wording.classes_at(lead.end)
        is_clause = lead.end - lead.start > 1 and lead.having(_CLAUSAL)
        return bool(is_clause and lead.ends_with({"nicht"}) and following & {"finite", "link"})

    def _is_tentative(self, lead: Remark) -> bool:
        """Tells whether a negation is only polite: "you couldn't take it, could you"."""
        is_tagged = any(tail.having({"question_tag"}) for tail in self._remarks if tail.start)
        return is_tagged and any(span.end == lead.end for span in lead.begins_with({"tentative"}))

    def _is_resumed(self, lead: Remark) -> bool:
        """Tells whether the talk returns to the present: "… later, but first take it"."""
        wording = self._wording
        rest = wording.within(lead.end, len(wording.tokens))
        is_contrast = lead.ends_with({"time"}) and lead.having(_SEPARATE | {"subject"})
        is_now = is_contrast and any(span.word_class == "present" for span in rest)
        return bool(is_now or wording.classes_at(lead.end) & _RESUMING)

    def _after(self, tail: Remark) -> Iterator[Span]:
        """Yields the words after a request that may postpone, limit or retract it.

        Within a reason or a new sentence, only a retraction counts.
        """
        if not self._is_about_other_step(tail):
            own = min((span.start for span in tail.having(_SEPARATE)), default=tail.end)
            yield from (span for span in tail.having({"time"}) if span.start < own)
            if not (tail.begins_with({"reason"}) or _is_deadline(tail)):
                yield from tail.begins_with(_COVERING | _EXCEPTING)
            if not (tail.end == tail.start + 1 and tail.having({"mark"})):  # "... instead"
                yield from tail.having(_RETRACTING)
        last = max((span.start for span in tail.having({"property", "value"})), default=0)
        yield from (span for span in tail.having({"repair"}) if span.start < last)

    def _is_about_other_step(self, tail: Remark) -> bool:
        """Tells whether a tail has a step of its own: "take it, and turn the bar tomorrow"."""
        has_own = tail.having({"gerund"}) or (tail.having(_OTHERS) and tail.having(VERBS))
        is_step = tail.begins_with({"and"}) and has_own and not tail.having(_REPLACING)
        return bool(is_step) or self._is_contrast(tail)

    def _is_contrast(self, tail: Remark) -> bool:
        """Tells whether a tail sets later against now: "take it now, and the bar tomorrow"."""
        putting_off = min((s.start for s in tail.having(_COVERING | _RETRACTING)), default=tail.end)
        spans = self._wording.within(0, putting_off)
        now = min((s.end for s in spans if s.word_class in _NOW), default=tail.end)
        is_between = any(now <= span.start < putting_off for span in tail.having(_OTHERS))
        return is_between and not tail.having(_REPLACING)

    def _may_go_on(self, tail: Remark) -> bool:
        """Tells whether a tail may continue the request: "every minute", "from the tray"."""
        is_phrase = bool(tail.begins_with(_PREPOSITIONS))
        if is_phrase and self._has_measure(tail) and not tail.having({"subject"}):
            return True
        if self._is_purpose(tail):
            return False
        is_short = tail.end - tail.start <= _SHORT and not self._cutter.is_surely_talk(tail.start)
        return (is_phrase or is_short) and not tail.begins_with(_OPENING)

    def _is_purpose(self, tail: Remark) -> bool:
        """Tells whether a tail is like "to soften it": a verb stands where a place would."""
        if tail.end - tail.start < _PURPOSE or not tail.begins_with({"purpose"}):
            return False
        verb, following = map(self._wording.classes_at, (tail.start + 1, tail.start + 2))
        return verb <= VERBS and not following.isdisjoint(
            {"it", "the", "that", "a", "plural_thing"}
        )

    def _has_measure(self, remark: Remark) -> bool:
        numerals = self._wording.lexicon.numerals
        words = self._wording.tokens[remark.start + 1 : remark.end]  # the "in" is no inch
        return bool(remark.having({"number"})) or any(numerals.unit([word]) for word in words)

    def _measures(self, remark: Remark) -> Iterator[Issue]:
        """Yields an issue for each delay in a remark, and each measure that a slot could take."""
        wording, lexicon = self._wording, self._wording.lexicon
        is_over = remark in self._leads and remark.ends_with({"but_first"})
        delays = set() if is_over else {span.end for span in remark.having({"delay"})}
        for end in range(remark.start + 1, remark.end + 1) if lexicon.units or delays else ():
            for length, quantity in lexicon.numerals.ending(wording.tokens[remark.start : end])[:1]:
                units = [*lexicon.units, "second"] if end - length in delays else lexicon.units
                if any(quantity.unit and convert(quantity, unit) for unit in units):
                    yield Issue(Cause.LEFT_OUT, wording.text(end - length, end))

    def _references(self, remark: Remark, clauses: Sequence[Clause]) -> Iterator[Issue]:
        """Yields an issue if talk may say which object "it" is, or where counting starts."""
        themes = [theme for clause in clauses for theme in clause.themes]
        is_open = any(c.verb for c in clauses) and not any(t.having(ATTRIBUTES) for t in themes[:1])
        # Such talk comes first, or else right after: "take that away, the red one".
        is_placed = remark in self._leads or remark.begins_with({"the", "that"})
        # In "the cross has a piece on its left, take it", "it" may be that piece.
        has_thing = any(lead.having({"thing", "one"}) for lead in self._leads)
        is_related = remark.having({"by_it"}) and not remark.having(_NAMING)
        is_other = remark.having({"thing", "one"}) and remark.having({"relation", "side"})
        is_other = is_other or (has_thing and is_related)
        is_located = remark in self._leads and self._has_mention and is_other
        is_named = is_open and is_placed and self._names(remark)
        # In "delete the red ones, only spare the cross", the remark says which ones.
        is_spared = any(span.meaning == LEAVE for span in remark.spans) and self._names(remark)
        is_narrowed = is_spared and any(theme.is_any_or_all for theme in themes)
        if is_named or is_located or is_narrowed or self._leads_to_landmark(remark):
            yield LOOSE
        is_counted = any(theme.says("rank") for theme in themes) and remark.having(_BEARINGS)
        if is_counted or (remark not in self._leads and _has_other_side(remark, themes)):
            yield Issue(Cause.LEFT_OUT, self._wording.text(remark.start, remark.end))

    def _leads_to_landmark(self, remark: Remark) -> bool:
        """Tells whether the gist starts with a landmark: "one is next to *the cross*, take it"."""
        if remark not in self._leads or not self._wording.classes_at(remark.end) & _NOMINAL:
            return False
        return any(span.meaning not in ("in", "on", "from") for span in remark.ends_with(_RELATING))

    def _names(self, remark: Remark) -> bool:
        """Tells whether a remark names an object or place. The pronoun "I" is not the I piece."""
        others = {span.start for span in remark.having({"subject", "talk"})}
        return any(span.start not in others for span in remark.having(_NAMING))


def _has_other_side(tail: Remark, themes: Sequence[Description]) -> bool:
    """Tells whether a tail may turn a side round: "the one on your left, which for me is right"."""
    sides = {c.values[0] for theme in themes for c in theme.having(_SIDED)} & _LATERAL
    return bool(sides) and any(s.meaning in _LATERAL - sides for s in tail.having({"side"}))


def _is_deadline(tail: Remark) -> bool:
    """Tells whether a tail is like "before he sees it", which puts nothing off."""
    ends = {span.end for span in tail.begins_with({"deadline"})}
    return any(span.start in ends for span in tail.having({"subject"}))


def is_after_lead_in(tokens: Sequence[str], lexicon: Lexicon) -> bool:
    """Tells whether the words have a "so", "but" or "please" with no talk after it."""
    spans = list(lexicon.spans(tokens))
    ends = [end for _, end, entry in spans if entry.word_class in ("consequence", "please")]
    talk = (start for start, _, entry in spans if entry.word_class in _COVERING | {"subject"})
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
    is_all = all(own & (_PROTESTING | _LICENSING | {"addressee", "hesitation"}) for own in classes)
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
