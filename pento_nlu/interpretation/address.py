"""How probable it is that an interpretation was asked of this robot, and is not just overheard.

The tagger gives the odds from the wording alone. What the words mean in the scene then moves them.
"""

from enum import Enum
from math import exp, log

from pento_nlu.domain import SlotKind
from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import (
    ECHOES,
    ILL_FORMED,
    PERSON,
    POSITIONS,
    RELATIONS,
    Cause,
    Clause,
    Description,
    Mark,
)
from pento_nlu.frame import ACTION
from pento_nlu.interpretation.interpretation import Act, Interpretation, Status, objects_of
from pento_nlu.semantics.analysis import Analysis, Reading

REPLY = 0.3
"""Below this the robot keeps silent, since one that answers other people's talk is a nuisance."""

_CONCEIVABLE = 0.08  # what the tagger must think of a request about a visible object, to be asked
_LOOKS = frozenset({"has", "kind", "place", "area", "ids", "selected"})
_STRANGE = frozenset({Cause.UNKNOWN, Cause.ASIDE, Cause.UNFINISHED, Cause.UNHEARD, Cause.LEFT_OUT})
_VERBLESS = frozenset({Mark.IMPLIED, Mark.CONTINUED})
_SURE = 0.95  # from which the tagger's belief counts as certain
_PLAIN = 0.85  # from which a command beside a remark is at least offered
_LIKELY = 0.8
_WITHOUT_TAGGER = 0.9
_SUREST = 1e-3  # keeps a probability off 0 and 1, so that its log odds are finite
_LESSON = 0.15  # the tagger knows requests, and a lesson is a statement


class Grounds(Enum):
    """What shows that the words are about this robot's world, and its log odds."""

    DESCRIBED = 2.0
    """An object is described by its looks, name or place."""
    COMPLETE = 1.6
    """The command is whole and has a value or a place, even if its object is "it"."""
    PRONOUN = 1.0
    """The command is whole, but has nothing besides its verb and "it"."""
    INCOMPLETE = -2.5
    """One of the robot's verbs comes with "it", or with words that the domain lacks."""
    NONE = -5.0


_SLIGHT = (Grounds.PRONOUN, Grounds.INCOMPLETE)

# More log odds.
_WHOLE = 2.5  # the grammar has a place for every word
_REMARK = -2.6  # some words were set aside
_STRANGE_WORD = -1.0  # for each word that is not understood or not used
_ENGAGED = 1.3  # the robot has just carried out a command, so "it" is likely its business
_NO_VERB = -3.0
_ILL_FORMED = -2.5
_OFFERED = 0.5  # the upper limit for a command that must be confirmed first


def probability_of_address(interpretation: Interpretation, analysis: Analysis) -> float:
    reading, clause = analysis.readings[0], interpretation.clause
    if reading.asked is None and reading.is_aside:
        return 0.0
    asked = _WITHOUT_TAGGER if reading.asked is None else reading.asked
    is_lesson = interpretation.act is Act.TEACHING and not reading.has_remarks
    asked = min(max(asked, _LESSON if is_lesson else _SUREST), 1 - _SUREST)
    strange = sum(issue.cause in _STRANGE for issue in interpretation.issues)
    grounds = _grounds(interpretation, reading)
    if grounds is Grounds.PRONOUN and reading.has_subject:
        grounds = Grounds.NONE  # "we have to remove it" is said in every meeting
    odds = log(asked / (1 - asked)) + grounds.value + _STRANGE_WORD * strange
    is_engaged = interpretation.context.previous is not None and interpretation.action is not None
    if is_engaged and grounds is not Grounds.DESCRIBED:
        odds += _ENGAGED
    if reading.has_remarks:
        odds += _REMARK
    elif not strange:
        odds += _WHOLE
    if any(issue.cause == Cause.GUESSED for issue in interpretation.issues):
        odds += _STRANGE_WORD - _WHOLE
    is_verbless = not (clause.verb and clause.marks.isdisjoint(_VERBLESS)) and not _goes_on(
        interpretation
    )
    is_weak = (
        strange
        or grounds is Grounds.PRONOUN
        or (reading.has_remarks and not (clause.has_manner or is_engaged))
    )
    if is_verbless and (is_weak or not interpretation.action):
        odds += _NO_VERB
    if not clause.marks.isdisjoint(ILL_FORMED) or (clause.verb == "do" and not clause.action):
        odds += _ILL_FORMED
    has_reason = reading.has_remarks or any(Mark.NEGATED in c.marks for c in reading.clauses)
    # "And then let's pick it" opens no dialogue with a robot.
    is_told = is_engaged or reading.is_order or (asked > _SURE and has_reason)
    is_offhand = grounds in _SLIGHT and not is_told and clause.is_about_it
    if (is_offhand and interpretation.commands) or (
        grounds is not Grounds.DESCRIBED and _may_be_unseen(interpretation)
    ):
        odds = min(odds, _OFFERED)
    # With nothing to correct, the "no" of "no delete it" may be a learner's "don't".
    if Mark.NO in clause.marks and asked < _LIKELY and not interpretation.context.previous:
        odds = min(odds, _OFFERED)
    # People rarely describe one of the robot's objects beside one of its verbs by chance.
    deserves_reply = asked > _CONCEIVABLE and _is_concrete(interpretation, reading)
    # A remark names the object of a sure request, but the grammar has not found it there.
    is_loose = any(issue.cause == Cause.LOOSE for issue in reading.issues)
    deserves_reply |= asked > _SURE and is_loose and bool(interpretation.action)
    # "We're done with this one, so you can bin it."
    deserves_reply |= asked > _PLAIN and bool(interpretation.commands) and reading.has_remarks
    return max(1 / (1 + exp(-odds)), REPLY * deserves_reply)


def _goes_on(interpretation: Interpretation) -> bool:
    """Tells whether a request takes up the last command: "again", "the other one too"."""
    marks, previous = interpretation.clause.marks, interpretation.context.previous
    is_repeated = (
        previous and interpretation.action and previous.get(ACTION) == interpretation.action.name
    )
    is_other = any(theme.says("other") for theme in interpretation.clause.themes)
    return bool(is_repeated and (marks & ECHOES or (is_other and Mark.CONTINUED in marks)))


def _takes_up_peer(found: Interpretation) -> bool:
    """Tells whether it is about "the other one", and the last command has left just one."""
    is_other = any(r.description.says("other") and len(r.ids) == 1 for r in found.referents)
    return is_other and found.context.previous is not None


def _may_be_unseen(interpretation: Interpretation) -> bool:
    """Tells whether the object may be anything out of sight, like the "it" of "where is it"."""
    theme = interpretation.action.theme if interpretation.action else None
    is_told = interpretation.clause.values or Mark.TO_SPEAKER in interpretation.clause.marks
    if interpretation.context.previous and all(r.ids for r in interpretation.referents):
        return False  # it is what the robot has just dealt with
    return bool(theme and theme.kind is SlotKind.DESCRIPTION and not is_told)


def _is_concrete(interpretation: Interpretation, reading: Reading) -> bool:
    """Tells whether a request is possible, has a verb, and has an object that is described."""
    clause, referents = interpretation.clause, interpretation.referents
    is_possible = interpretation.action and interpretation.status is not Status.IMPOSSIBLE
    if not (is_possible and clause.marks.isdisjoint(_VERBLESS) and any(r.ids for r in referents)):
        return False
    described = reading.clauses if clause.is_about_it else (clause,)
    return any(_describes(theme) for each in described for theme in each.themes)


def _grounds(interpretation: Interpretation, reading: Reading) -> Grounds:
    clause, action = interpretation.clause, interpretation.action
    said = (clause, *(each for each in reading.clauses if each.verb or clause.is_about_it))
    if _is_about_anybody(clause, reading):
        return Grounds.INCOMPLETE
    is_named = any(r.ids and r.description.says("named") for r in interpretation.referents)
    if (
        interpretation.act is Act.TEACHING
        or (is_named and not interpretation.doubts)
        or any(_describes(theme) for each in said for theme in objects_of(each))
    ):
        return Grounds.DESCRIBED
    if clause.verb == "count" and any(theme.says("thing") for theme in clause.themes):
        return Grounds.PRONOUN  # "how many pieces are there"
    if action is None:
        return Grounds.NONE
    if _goes_on(interpretation) or _takes_up_peer(interpretation):
        return Grounds.DESCRIBED
    is_direct = not (reading.has_remarks or reading.has_subject)
    is_objectless = action.theme is None or action.theme.default is not None
    if (
        is_direct
        and not is_objectless
        and any(_is_thing_with_more(theme) for theme in clause.themes)
    ):
        return Grounds.INCOMPLETE  # "take the crooked-looking piece", "go to aisle nine"
    if interpretation.status is Status.IMPOSSIBLE:
        is_measured = is_objectless and any(amount.unit for amount in clause.amounts)
        return Grounds.COMPLETE if is_measured else Grounds.NONE
    if is_objectless:
        return _grounds_without_object(interpretation, reading, is_direct)
    return _grounds_without_description(interpretation, is_direct)


def _grounds_without_object(found: Interpretation, reading: Reading, is_direct: bool) -> Grounds:
    if found.clause.has_manner or found.status is Status.READY:
        return Grounds.DESCRIBED
    if not is_direct or reading.issues:
        return Grounds.NONE
    # "Set a timer" says more than "turn".
    is_long = is_own(found.clause.verb) and any(phrase.length > 2 for phrase in reading.phrases)
    return Grounds.PRONOUN if is_long else Grounds.INCOMPLETE


def _grounds_without_description(found: Interpretation, is_direct: bool) -> Grounds:
    clause = found.clause
    if found.status is not Status.READY:
        # "Turn it" only lacks a value, and "greet" only an object.
        return Grounds.INCOMPLETE if clause.is_about_it and is_direct else Grounds.NONE
    if clause.has_manner and not _has_only_pronouns(clause):
        return Grounds.COMPLETE
    if clause.is_about_it:
        is_odd = any(r.description.says("them") and len(r.ids) == 1 for r in found.referents)
        return Grounds.INCOMPLETE if is_odd or Mark.THERE in clause.marks else Grounds.PRONOUN
    return Grounds.INCOMPLETE if is_direct and found.doubts else Grounds.NONE


def _has_only_pronouns(clause: Clause) -> bool:
    """Tells whether the place has only pronouns as landmarks: "put that next to it"."""
    landmarks = [each for condition in clause.place for each in condition.descriptions]
    is_vague = bool(landmarks) and all(each.determiner == "it" for each in landmarks)
    return is_vague and not (clause.values or clause.amounts)


def _describes(description: Description) -> bool:
    if description.determiner == "me":
        return True
    looks = description.having(_LOOKS)
    is_thing = description.says("thing") or description.says("one")
    others = (other for condition in description.conditions for other in condition.descriptions)
    if looks and not _is_spelt_out(description):
        return True
    is_placed = len(description.having(POSITIONS)) >= (1 if is_thing else 2)
    return is_placed or any(map(_describes, others))


def _is_about_anybody(clause: Clause, reading: Reading) -> bool:
    """Tells whether it is no order, and speaks of "people" or "somebody", as any talk does."""
    objects = objects_of(clause)
    is_chat = reading.has_remarks or reading.has_subject or Mark.ALSO in clause.marks
    people = (each for each in objects if each.is_a(PERSON) and len(each.having(_LOOKS)) == 1)
    is_general = any(
        each.determiner in ("bare", "every")
        or (each.determiner == "some" and not each.having(RELATIONS))
        for each in people
    )
    return is_general and not reading.is_order and (is_chat or len(objects) > 1)


def _is_thing_with_more(description: Description) -> bool:
    is_qualified = description.says("thing") and len(description.conditions) > 1
    names = (c.values[0] for c in description.conditions if c.predicate == "named")
    return is_qualified or any(name[-1:].isdecimal() and " " in name for name in names)


def _is_spelt_out(description: Description) -> bool:
    """Tells whether a description is mere letters, as in "the s r i system", unlike "the T"."""
    looks = description.having(_LOOKS)
    is_lettered = all(
        c.predicate == "kind" and len(c.values[0].partition("=")[2]) == 1 for c in looks
    )
    is_odd = len(looks) > 1 or description.says("named") or description.says("called")
    return is_lettered and (is_odd or description.determiner == "bare")
