"""Whether a request stands where a request stands, given the remarks before and after it.

The tagger cannot outvote this. The word classes are those of the language file.
"""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from pento_nlu.domain.lexicon import Entry, Lexicon
from pento_nlu.forms import ECHOES, Cause, Issue
from pento_nlu.numerals import convert
from pento_nlu.semantics.beam import Step
from pento_nlu.semantics.parts import ASIDES, VERBS, Link, Part, Parts, Role

REMARK = (Part(Role.LINK, Link.REMARK),)

# What may put a request off, make it conditional or hand it to someone else, before or after it.
_COVERING = frozenset({"aside", "condition", "time", "report"})
_NEGATING = frozenset({"dont", "nicht"})
_DENYING = _NEGATING | {"denial", "bare_not"}
_RETRACTING = frozenset({"cancel", "better_not", "stop", "pause", "retraction"})
_LIMITING = frozenset({"limit", "except", "exception"})
_LEADING = frozenset({"relation", "in", "into", "of", "from", "with", "the", "a", "except"})
_LONGEST_LEADING = 3  # words
_LICENSING = frozenset({"consequence", "please", "opener", "link", "filler"})
_SUBORDINATING = frozenset({Link.IF, Link.UNLESS, Link.NOT})
_SET_PHRASES = frozenset({"idiom", "cancel"})
_BEARINGS = frozenset({"side", "line", "area"})
_OPENING = frozenset({"subject", "reason", "opening", "consequence"})


class Licence(NamedTuple):
    words: int
    """How many the remarks have."""
    issues: tuple[Issue, ...]
    is_explicit: bool
    """Whether each lead-in ends in a word that opens a request, such as "so" or "please"."""


def is_content(parts: Parts) -> bool:
    """Whether a phrase gives its clause a verb or an argument."""
    return any(role not in ASIDES or (role is Role.MARK and said in ECHOES) for role, said in parts)


def is_after_lead_in(tokens: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether nothing that belongs to talk has come since the last "so", "but" or "please"."""
    spans = list(lexicon.spans(tokens))
    ends = [end for _, end, entry in spans if entry.word_class in ("consequence", "please")]
    talk = (start for start, _, entry in spans if entry.word_class in _COVERING | {"subject"})
    return bool(ends) and max(talk, default=-1) < max(ends)


class Licensing:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def judge(self, steps: Sequence[Step], tokens: Sequence[str]) -> Licence:
        """What the remarks may do to the clauses beside them."""
        issues: list[Issue] = []
        words, has_verb, is_licensed = 0, False, True
        covering = _COVERING - {"time"} if self._is_for_now(steps, tokens) else _COVERING
        for has_content, run in groupby(steps, lambda step: is_content(step.parts)):
            gap = list(run)
            has_verb = has_verb or any(part.role in VERBS for step in gap for part in step.parts)
            aside = [step for step in gap if _is_remark(step.parts)]
            if has_content or not aside:
                continue
            words += sum(step.phrase.length for step in aside)
            remark = tokens[aside[0].start : aside[-1].end]
            issues += self._measures(remark)
            issues += self._bearings(remark) if any(map(_counts_off, steps)) else ()
            is_topic = not has_verb and any(
                role in VERBS for step in steps for role, _ in step.parts
            )
            if gap[0].start > 0 and not is_topic:
                issues += self._after(remark, aside[0] != gap[0], covering)
                issues += _subordinating(gap[: gap.index(aside[0])], tokens)
            if gap[-1].end < len(tokens):
                lead = tokens[gap[0].start : gap[-1].end]
                issues += self._before(lead, aside[-1].end - gap[0].start, covering)
                issues += self._embedding(tokens, gap[0].start, aside[-1].end, aside[-1] == gap[-1])
                is_licensed = is_licensed and (aside[-1] != gap[-1] or self._ends_in_licence(lead))
        return Licence(words, tuple(issues[:1]), is_licensed)

    def has_subject(self, tokens: Sequence[str]) -> bool:
        """Whether "we" or "you" stands before its verb. In "could you" it does not."""
        spans = list(self._lexicon.spans(tokens))
        inverted = {end for _, end, entry in spans if entry.word_class in ("modal_verb", "please")}
        is_polite = any(entry.word_class == "please" for _, _, entry in spans)
        agents = (start for start, _, entry in spans if entry.word_class == "agent")
        return not is_polite and any(start not in inverted for start in agents)

    def _bearings(self, remark: Sequence[str]) -> Iterator[Issue]:
        """ "From right to left" or "in the top row" says which one "the first" is."""
        for start, end, entry in self._lexicon.spans(remark):
            if entry.word_class in _BEARINGS and end - start < len(remark):
                yield Issue(Cause.LEFT_OUT, " ".join(remark))

    def _is_for_now(self, steps: Sequence[Step], tokens: Sequence[str]) -> bool:
        """Whether a "now" follows the verb outside all remarks: "take it now, we turn it later"."""
        spans = self._lexicon.spans(tokens)
        starts = {start for start, _, entry in spans if entry.word_class == "present"}
        request = dropwhile(lambda step: not is_content(step.parts), steps)
        kept = takewhile(lambda step: not _is_remark(step.parts), request)
        return any(step.start <= start < step.end for step in kept for start in starts)

    def _outside_phrases(self, tokens: Sequence[str]) -> list[tuple[int, int, Entry]]:
        """The words' uses, but for those within a set phrase: "never mind" negates nothing."""
        spans = list(self._lexicon.spans(tokens))
        phrases = [(at, to) for at, to, entry in spans if entry.word_class in _SET_PHRASES]
        return [
            (start, end, entry)
            for start, end, entry in spans
            if not any(at <= start and end <= to and to - at > end - start for at, to in phrases)
        ]

    def _embedding(
        self, tokens: Sequence[str], start: int, end: int, is_direct: bool
    ) -> list[Issue]:
        """A "you" right after a remark may go on with it: "I wasn't suggesting you take it"."""
        spans = [(at, to, entry.word_class) for at, to, entry in self._lexicon.spans(tokens)]
        if not any(at == end and word_class == "agent" for at, _, word_class in spans):
            return []
        lead = [(to, word_class) for at, to, word_class in spans if start <= at < end]
        fresh = max((to for to, word_class in lead if word_class in _LICENSING), default=start)
        is_denied = any(to > fresh and word_class in _DENYING for to, word_class in lead)
        return (
            [Issue(Cause.COVERED, tokens[end])] if fresh < end and (is_direct or is_denied) else []
        )

    def _ends_in_licence(self, lead: Sequence[str]) -> bool:
        spans = self._lexicon.spans(lead)
        return any(end == len(lead) and e.word_class in _LICENSING for _, end, e in spans)

    def _measures(self, remark: Sequence[str]) -> Iterator[Issue]:
        """A distance or an angle that the robot has a slot for is never mere talk."""
        for end in range(1, len(remark) + 1):
            for length, quantity in self._lexicon.numerals.ending(remark[:end])[:1]:
                if any(quantity.unit and convert(quantity, unit) for unit in self._lexicon.units):
                    yield Issue(Cause.LEFT_OUT, " ".join(remark[end - length : end]))

    def _before(
        self, lead: Sequence[str], remark_end: int, covering: frozenset[str]
    ) -> Iterator[Issue]:
        """Only "so" or "but" ends the reach of what a lead-in says."""
        spans = self._outside_phrases(lead)
        ends = (end for _, end, entry in spans if entry.word_class == "consequence")
        fresh = max(ends, default=0)
        subjects = [end for _, end, entry in spans if entry.word_class == "subject"]
        for start, end, (word_class, _) in spans:
            is_governing = word_class == "governor" and end >= remark_end
            # "Could someone ..." asks whoever comes before the verb.
            is_governing |= (
                word_class == "modal_verb" and start == fresh and remark_end == len(lead)
            )
            # "I don't like it" negates its own verb, but "don't, whatever you do," the next one.
            is_negating = word_class in _NEGATING and start < min(subjects, default=len(lead))
            if fresh <= start < remark_end and (
                word_class in covering or is_governing or is_negating
            ):
                yield Issue(Cause.COVERED, " ".join(lead[start:end]))

    def _after(
        self, tail: Sequence[str], is_linked: bool, covering: frozenset[str]
    ) -> Iterator[Issue]:
        """A remark must begin as a sentence does, or it may be the rest of the request."""
        spans = list(self._lexicon.spans(tail))
        if not (is_linked or any(not start and e.word_class in _OPENING for start, _, e in spans)):
            yield Issue(Cause.LEFT_OUT, " ".join(tail))
        is_cut_off = any(end == len(tail) and e.word_class in _LEADING for _, end, e in spans)
        if is_cut_off and len(tail) <= _LONGEST_LEADING:
            yield Issue(Cause.UNFINISHED)  # "delete the cross next to"
        reasons = (
            start for start, _, entry in spans if entry.word_class in ("reason", "consequence")
        )
        reason = min(reasons, default=len(tail))
        for start, end, (word_class, _) in spans:
            is_covering = start < reason and word_class in covering | _LIMITING
            if is_covering or word_class in _RETRACTING:
                yield Issue(Cause.COVERED, " ".join(tail[start:end]))


def _subordinating(links: Sequence[Step], tokens: Sequence[str]) -> Iterator[Issue]:
    """The "if" or "not" between a request and a remark makes the remark a part of the request."""
    for step in links:
        if any(role is Role.LINK and link in _SUBORDINATING for role, link in step.parts):
            yield Issue(Cause.COVERED, " ".join(tokens[step.start : step.end]))


def _counts_off(step: Step) -> bool:
    """Whether it singles an object out by its rank among others."""
    return any(role is Role.THEME and said.having({"rank", "most"}) for role, said in step.parts)


def _is_remark(parts: Parts) -> bool:
    return parts == REMARK or any(part.role is Role.MENTION for part in parts)
