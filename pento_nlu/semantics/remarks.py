"""Tells the requests of a finished utterance from the free talk around them.

The tagger says how probably anything is asked, and in which words. Unless the grammar has a sound
place for every word, it reads only those: the gist. `licensing` then looks at what was left out.
"""

from collections.abc import Callable, Sequence

import numpy as np

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import LOOSE, UNCLEAR_IT, Cause, Issue, Mark
from pento_nlu.learned.tagger import RequestTagger, Tag, Tagging, request_tagger
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.gist import VERBS, Cutter, Gist
from pento_nlu.semantics.licensing.leads import is_unlicensed
from pento_nlu.semantics.licensing.losses import is_about_speaker
from pento_nlu.semantics.licensing.moods import has_subject, is_order
from pento_nlu.semantics.licensing.reservations import reservations
from pento_nlu.semantics.licensing.tails import defers_other_step, is_explained
from pento_nlu.semantics.licensing.talk import Talk
from pento_nlu.semantics.soundness import (
    asks_anything,
    is_all_commands,
    is_sound,
    is_subordinating,
    is_whole,
)
from pento_nlu.semantics.wording import Names, Wording

_TEXT = "hello"  # what the tagger hears for dictation
# Bounds on the tagger's probabilities.
_CONCEIVABLE = 0.02  # of a request, for its gist to be worth reading
_SURE = 0.85  # of a request, to be offered although the grammar reads all the words as none
_UNMISTAKABLE = 0.95  # the same, even if the grammar reads the gist as a statement
_DOUBTED = 0.6  # of a request, below which a reading of all the words may only be offered
_LEAST = 0.33  # believed of a whole command, whatever the tagger says
_ANSWER = 0.5  # of a request, for a gist without a verb to count
_CERTAIN = 0.3  # of a cut, to be acted on
_RIVAL = 0.5  # what a gist costs more than a whole reading that it competes with
_UNLICENSED = 0.6  # the factor on the odds if no word such as "so" ends a lead-in
_EXPLAINED = 8.0  # the same if nothing but a reason follows an order

# Word classes.
_REQUESTING = VERBS | {"wish", "finding", "arrival"}
_GOVERNING = VERBS | {"wish", "causative", "passive"}
_POLITE = frozenset({"please", "addressee", "filler", "hesitation", "opener", "link", "and"})
_FRONTED = frozenset({"in", "into", "from", "the", "place"})  # "in the hall, look for it"
_ARGUMENTS = frozenset({"value", "noun_value", "kind", "property", "place", "number"})
_INFLECTED = frozenset({"gerund", "participle", "past", "third_person"})
_HARMLESS = frozenset({"talk", "subject"})

Readings = Sequence[Reading]
ReadGist = tuple[Gist, Readings]
Reader = Callable[[Sequence[str], Names], Readings]
"""Gives the readings of some tokens, all of which count."""


class Remarks:
    def __init__(self, domain: Domain, read: Reader) -> None:
        self._tagger = request_tagger(domain.language.code)
        self._lexicon = domain.lexicon
        self._read = read

    def set_aside(self, tokens: Sequence[str], names: Names, plain: Readings) -> Readings:
        """Returns the readings without their remarks, each with how probably it is asked for."""
        if self._tagger is None:
            return plain
        best, wording = plain[0], Wording(self._lexicon, tokens, names)
        asked, tags = self._tagged(self._tagger, wording, best)
        cutter = Cutter(wording, tags)
        is_overruled = asked > _SURE and (
            not asks_anything(best)
            or _begins_with_reason(best, wording, cutter)
            or _begins_with_idle_value(best, cutter)
        )
        readings = None
        if asked > _CONCEIVABLE and (is_overruled or not is_whole(best)):
            readings = self._of_gist(wording, cutter, names, best, asked)
        if readings is None:
            asked, issues = _of_all_words(best, asked, wording)
            readings = [r._replace(asked=asked, issues=r.issues + issues) for r in plain]
            if asked > _SURE:
                readings += self._rivals(wording, cutter, names, best, asked)
        if asked > _UNMISTAKABLE:
            readings = [_as_offered(reading) for reading in readings]
        subject, order = has_subject(wording), is_order(wording)
        return [reading._replace(has_subject=subject, is_order=order) for reading in readings]

    def _of_gist(
        self, wording: Wording, cutter: Cutter, names: Names, plain: Reading, asked: float
    ) -> Readings | None:
        """Returns the readings of the gist, or None if those of all the words are to stand."""
        if (found := self._read_gist(cutter, wording, names)) is None:
            return None
        gist, readings = found
        clauses, talk = readings[0].clauses, Talk(wording, cutter, gist)
        if len(gist) == len(wording.tokens) and not is_whole(readings[0]):
            return None
        # In the answer "not the upper one, and the cross", the denial is no remark.
        is_denial = any(Mark.NEGATED in c.marks and not c.verb for c in plain.clauses[:1])
        if (asked < _ANSWER or is_denial) and not any(c.verb or c.action for c in clauses):
            return None
        doubts = list(reservations(talk, clauses, asked))
        if is_whole(plain) and not asks_anything(plain):
            if not (talk.remarks and asks_anything(readings[0])):
                return None
            if any(clause.verb for clause in clauses):  # and not just an answer with a "sorry"
                doubts.append(Issue(Cause.COVERED))
        if _may_be_miscut(talk, readings[0], plain):
            doubts.append(LOOSE)
        doubts.sort(key=UNCLEAR_IT.__eq__)  # only the first is kept, and this may yet be removed
        return [
            reading._replace(
                issues=(*reading.issues, *doubts[:1]),
                phrases=plain.phrases,
                asked=_as_licensed(asked, talk),
                # With all words kept, it is whole only on the tagger's word.
                set_aside=max(len(wording.tokens) - len(gist), 1),
            )
            for reading in readings
        ]

    def _rivals(
        self, wording: Wording, cutter: Cutter, names: Names, plain: Reading, asked: float
    ) -> Readings:
        """Returns the gist's reading as a fallback, in case the plain one misfits the scene."""
        gist = next(cutter.gists(), ())
        is_misled = cutter.has_misleading_talk(gist)
        has_clause = len(plain.clauses) > 1 and cutter.talk(gist)
        if is_subordinating(plain) or not (is_misled or has_clause):
            return []
        return [
            each._replace(cost=plain.cost + _RIVAL)
            for each in (self._of_gist(wording, cutter, names, plain, asked) or ())[:1]
            if len(each.clauses) < len(plain.clauses)
            or (is_misled and each.clauses != plain.clauses)
        ]

    def _read_gist(self, cutter: Cutter, wording: Wording, names: Names) -> ReadGist | None:
        """Returns the first gist that the grammar reads whole, or else the likeliest."""
        likeliest: ReadGist | None = None
        for gist in cutter.gists():
            if likeliest and cutter.certainty(gist) < _CERTAIN:
                continue
            uses = _names_in(gist, [*names, *_as_requested(wording, gist)])
            readings = self._read([wording.tokens[place] for place in gist], uses)
            if likeliest and _loses_referent(cutter, likeliest, (gist, readings)):
                continue
            if is_whole(readings[0]):
                return gist, readings
            likeliest = likeliest or (gist, readings)
        return likeliest

    def _tagged(self, tagger: RequestTagger, wording: Wording, best: Reading) -> Tagging:
        heard = wording.nameless
        if not (dictated := len(best.clauses[-1].text.split()) if best.clauses else 0):
            return tagger.read(heard, wording.known)
        # Whatever it says, it is one word of the request, and forbids nothing.
        heard[-dictated:] = [_TEXT]
        asked, tags = tagger.read(heard, (each for each in wording.known if each[1] < len(heard)))
        text = np.eye(len(Tag))[[Tag.REQUEST] * (len(wording.tokens) - len(heard) + 1)]
        return Tagging(asked, np.vstack([tags[:-1], text]))


def _may_be_miscut(talk: Talk, reading: Reading, plain: Reading) -> bool:
    """Tells whether the gist, of which this is the reading, may have too few or too many words."""
    cutter, clauses = talk.cutter, reading.clauses
    # With only a name unknown, what was left out may well be another step.
    is_shorter = is_all_commands(plain) and len(plain.clauses) > len(clauses)
    loses_step = is_shorter and not (is_about_speaker(talk) or is_whole(plain))
    # A mention is no command of its own: "*the cup in the hall*, put it on the desk".
    is_implied = len(clauses) > 1 and not clauses[0].marks.isdisjoint((Mark.IMPLIED, Mark.AMOUNT))
    gains_step = is_implied and cutter.is_mentioned(talk.gist[0])
    return loses_step or gains_step or cutter.is_guessing or cutter.certainty(talk.gist) < _CERTAIN


def _as_licensed(asked: float, talk: Talk) -> float:
    """Moves the tagger's probability by how the talk is joined to the request."""
    if defers_other_step(talk):
        asked = max(asked, _UNMISTAKABLE)  # the tagger's doubt is about that step
    odds = (_UNLICENSED if is_unlicensed(talk) else 1) * (_EXPLAINED if is_explained(talk) else 1)
    return asked * odds / (asked * odds + 1 - asked)


def _of_all_words(
    reading: Reading, asked: float, wording: Wording
) -> tuple[float, tuple[Issue, ...]]:
    """Returns how probably a reading of all the words is asked for, and any doubt about that."""
    clauses = reading.clauses
    if asked > _DOUBTED or not any(clause.action and clause.is_request for clause in clauses):
        return asked, ()
    if not is_sound(reading):
        return asked, () if reading.issues else (LOOSE,)
    if any(Mark.NEGATED in c.marks and (c.action or not c.verb) for c in clauses):
        return max(asked, _LEAST), ()  # the tagger's doubt is about that clause
    is_unfamiliar = any(clause.action and (clause.amounts or clause.text) for clause in clauses)
    # A wish may be about the past: "hätte ich es doch genommen".
    requesting = _REQUESTING if asked > _CONCEIVABLE else _REQUESTING - {"wish"}
    is_direct = wording.begins_with(requesting, after=_POLITE) or _states_need(wording)
    is_direct |= wording.has("addressee")
    is_direct |= wording.has("place") and wording.begins_with(VERBS, after=_POLITE | _FRONTED)
    is_list = is_whole(reading) and is_all_commands(reading) and not wording.has("agent")
    joints = {span.end for span in wording.spans if span.word_class == "and"}
    has_sequel = any(span.word_class == "agent" and span.start in joints for span in wording.spans)
    is_threat = has_sequel or (len(clauses) > 1 and not is_list)  # "turn it and we lose the game"
    if not (is_unfamiliar or (is_direct and not (is_threat or wording.has("doubting")))):
        return asked, (LOOSE,)
    # The tagger has not seen every robot's commands, but it knows "... oh wait, I still need it".
    is_mended = any(span.word_class in ("repair", "pause") for span in wording.spans)
    last = wording.classes_at(len(wording.tokens) - 1)
    is_argument = last & _ARGUMENTS or clauses[-1].amounts or clauses[-1].text
    return max(asked, _LEAST), (LOOSE,) if is_mended and not is_argument else ()


def _states_need(wording: Wording) -> bool:
    """Tells whether it is like "the cup should be moved" or "the hall needs a chair"."""
    is_need = wording.has("in_need") or wording.has("is_to")
    return is_need and not (wording.has("subject") or wording.has("it"))


def _as_offered(reading: Reading) -> Reading:
    """Turns a statement into a doubtful request, so that a stray "is" does not silence it."""
    if asks_anything(reading) or reading.is_aside or len(reading.clauses) != 1:
        return reading
    clause = reading.clauses[0].unmarked(Mark.STATEMENT).marked(Mark.UNSURE)
    return reading._replace(clauses=(clause,)) if clause.action and clause.is_request else reading


def _loses_referent(cutter: Cutter, longer: ReadGist, shorter: ReadGist) -> bool:
    """Tells whether the shorter gist drops the object: "*the rotten apple*, bin it"."""
    is_cut = cutter.has_mention(longer[0]) and not cutter.has_mention(shorter[0])
    is_open = all(clause.is_about_it for clause in shorter[1][0].clauses)
    plain = longer[1][0]
    is_named = any(theme.says("kind") for clause in plain.clauses for theme in clause.themes)
    return is_cut and is_open and is_named and is_sound(plain)


def _as_requested(wording: Wording, gist: Gist) -> Names:
    """Returns the further uses that words have within a request: "if you *turned* it"."""
    kept = [span for span in wording.spans if span.start in gist]
    if any(span.word_class == "doubting" for span in kept):
        return []
    first = min((s.start for s in kept if s.word_class in _GOVERNING), default=len(wording.tokens))
    return [
        (start, end, Entry("verb" if word_class in _INFLECTED else "harmless", meaning))
        for start, end, word_class, meaning in kept
        if word_class in _HARMLESS or (word_class in _INFLECTED and start < first)
    ]


def _names_in(gist: Gist, names: Names) -> Names:
    """Returns the names that a gist keeps whole, with their places among its tokens."""
    return [
        (gist.index(start), gist.index(start) + end - start, entry)
        for start, end, entry in names
        if all(place in gist for place in range(start, end))
    ]


def _begins_with_reason(plain: Reading, wording: Wording, cutter: Cutter) -> bool:
    """Tells whether the first clause is only a reason: "I need a long one, so take the bar"."""
    joints = (span.start for span in wording.spans if span.word_class == "therefore")
    is_reason = any(start > 1 and cutter.is_surely_talk(start - 1) for start in joints)
    wishes = (span.end - 1 for span in wording.spans if span.word_class == "wish")
    is_reason |= any(map(cutter.is_surely_talk, wishes)) and not wording.has("sequel")
    return is_reason and len(plain.clauses) > 1 and not is_subordinating(plain)


def _begins_with_idle_value(plain: Reading, cutter: Cutter) -> bool:
    """Tells whether a first word of mere talk was read as a value: "*right*, where was I, turn"."""
    first = plain.phrases[0].walk() if plain.phrases else ()
    is_value = any(leaf.entry and leaf.entry.word_class == "value" for _, leaf in first)
    return is_value and cutter.is_surely_talk(0)
