"""What a clause takes from the one before it in the utterance, and what it does to that one."""

from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import (
    ATTRIBUTES,
    AUXILIARIES,
    CONDITIONAL,
    ECHOES,
    ILL_FORMED,
    IT,
    LEAVE,
    QUESTIONS,
    VACANT,
    Clause,
    Condition,
    Conditions,
    Description,
    Mark,
    contradict,
    joined,
    with_hints,
)
from pento_nlu.semantics.matching import Matcher
from pento_nlu.semantics.parts import Link
from pento_nlu.semantics.repairs import continued, mended

_TAKING = ("get", "pick")
_PUT = "put"

Sequenced = tuple[tuple[Clause, ...], Clause]
"""The earlier clauses, and the last one."""


def in_sequence(
    done: tuple[Clause, ...], clause: Clause, link: Link | None, matcher: Matcher
) -> Sequenced:
    """Returns the earlier clauses and the new one, each adjusted to the other."""
    before, last = done[:-1], done[-1]
    if link == Link.AFTER:  # nobody turns an object first and only then takes hold of it
        link = Link.THEN if last.verb in _TAKING and clause.is_about_it else Link.EARLIER
    if one := _as_one(clause, last, link, matcher):
        return before, one
    if not link and len(last.themes) > 1 and clause.verb and _is_bare_step(clause, last, matcher):
        # In "take the cross and the bar, turn left", the bar may be the next verb's.
        clause = clause._replace(themes=last.themes[-1:]).marked(Mark.UNSURE)
        last = matcher.match(last._replace(themes=last.themes[:-1])).clause
    last = last.marked(Mark.UNSURE, _casts_doubt(clause, last, link))
    if Mark.NEITHER in last.marks and Mark.CLOSED in clause.marks and not link:
        return done, clause.marked(Mark.NEGATED).marked(Mark.NEITHER)
    clause = _as_put(clause, last)
    if Mark.THERE in clause.marks and not clause.place:
        is_carried = clause.is_about_it and clause.verb in (_PUT, "get", "bring")
        if is_carried and last.is_request and last.place:
            return before, last  # "take it to the desk and leave it there"
        clause = _with_place_of(last, clause)
    is_caution = link == Link.BUT and matcher.searches(last)  # "find it, but don't touch it"
    if _retracts(clause, last, link) and not is_caution:
        return (*before, last.marked(Mark.WITHDRAWN)), clause._replace(themes=last.themes)
    last, clause = _sparing(last, clause), _sparing(clause, last)
    done = (*before, last)
    if not clause.marks.isdisjoint(CONDITIONAL):
        return _brought_forward(done, clause, matcher) if last.is_request else (done, clause)
    if last.verb and last.marks.isdisjoint(CONDITIONAL) and _is_elliptical(clause):
        clause = _completed(last, clause, link, matcher)
        return _sharing(done, clause, link, matcher)
    if clause.is_request and (link == Link.EARLIER or Mark.POSTPONED in last.marks):
        return _brought_forward(done, clause, matcher)  # "delete the cross, but first turn it"
    return _as_next_step(done, clause, link, matcher)


def _casts_doubt(clause: Clause, last: Clause, link: Link | None) -> bool:
    """Tells whether the clause may be a part of the last one, or may take it back."""
    if clause.verb == "do" and Mark.NEGATED in clause.marks and is_own(last.verb):
        return bool(clause.themes)  # "dig here without touching the cable"
    if clause.verb:
        # "No delete the cross, I need it" may well be a "don't".
        is_needed = (last.verb, clause.verb) == ("remove", "want")
        # "Put it in the corner, scrap that" may take the first back.
        is_scrapped = clause.verb == "remove" and last.has_manner and not link
        return clause.themes == (IT,) and (is_needed or is_scrapped)
    if link:  # "put it down when you've got it *from the hall*"
        return not clause.themes and any(map(_is_choice_among, clause.place))
    # In "löschen Sie das Kreuz mit ...", the object is no second clause, and "Sie" is no "it".
    is_cut = clause.themes and last.is_about_it and last.is_request
    # "Film the wreck *without the flash*."
    is_denied = Mark.NEGATED in clause.marks and any(t.says("named") for t in clause.themes)
    return is_denied or bool(is_cut and Mark.STATEMENT not in clause.marks)


def _as_next_step(
    done: tuple[Clause, ...], clause: Clause, link: Link | None, matcher: Matcher
) -> Sequenced:
    """Lets a clause with a verb of its own share its object with the one before it."""
    before, (last, clause) = done[:-1], _located_first(done[-1], clause)
    done = (*before, last)
    clause = clause.marked(Mark.UNSURE, _is_overshadowed(clause, last, link))
    # In "forget the middle, put it in the corner", "it" is not what lies in the middle.
    is_denied = Mark.NEGATED in last.marks and all(t.determiner == "some" for t in last.themes)
    is_aimless = (last.verb == LEAVE or is_denied) and not last.is_about_it
    is_aimless &= not any(theme.having(ATTRIBUTES) for theme in last.themes)
    is_contrary = (last.verb, clause.verb) == (LEAVE, "remove") and last.themes
    clause = clause.marked(Mark.UNSURE, (is_aimless or is_contrary) and clause.is_about_it)
    is_taken_back = clause.verb == "get" and clause.is_about_it and _is_delivery(last)
    clause = clause.marked(Mark.STRAINED, is_taken_back and not link)  # rather "take it there"
    if _is_delivery(last) and last.place and _has_source(clause):
        # In "the cup belongs on the shelf, take it from the desk", it has not been moved yet.
        done = (*before, last.marked(Mark.UNSURE))
    if Mark.STATEMENT in last.marks and last.place and not last.themes:
        clause = _within(clause, last.place)
    if not clause.themes and last.themes and not clause.not_themes:
        # In "put it on the desk, and park in the hall", it is hardly to be moved once more.
        is_moved_twice = clause.verb == _PUT and clause.place and _is_delivery(last)
        return done, clause.marked(Mark.SAME_THEME).marked(Mark.UNSURE, is_moved_twice)
    is_bare = Mark.LACKS_OBJECT in last.marks and not last.has_manner
    if is_bare and link == Link.AND and clause.themes:
        # "Pick up and turn the cross."
        last = matcher.match(last._replace(themes=clause.themes))[0]
        return (*before, last), clause._replace(themes=(IT,))
    if is_bare and last.verb in _TAKING:  # a lone "catch" or "hold" is rather an exclamation
        done = (*before, last.marked(Mark.UNSURE))
    earlier = last.themes[-1].conditions if last.themes else ()
    return done, clause._replace(
        themes=tuple(with_hints(theme, earlier) for theme in clause.themes)
    )


def _located_first(last: Clause, clause: Clause) -> tuple[Clause, Clause]:
    """Hands a late place on to the first step: "get the cup and bin it, *it's on the desk*"."""
    pronouns = [theme for theme in clause.themes if theme.determiner == "it"]
    place = tuple(c for theme in pronouns for c in theme.conditions if c.relation in ("in", "on"))
    if not (place and last.verb in _TAKING and len(last.themes) == len(clause.themes) == 1):
        return last, clause
    return last._replace(themes=(last.themes[0].narrowed(place),)), clause._replace(themes=(IT,))


def _has_source(clause: Clause) -> bool:
    """Tells whether it is about an "it" that is taken from somewhere."""
    pronouns = [theme for theme in clause.themes if theme.determiner == "it"]
    said = (*clause.place, *(c for theme in pronouns for c in theme.conditions))
    return bool(pronouns) and any(map(_is_choice_among, said))


def _is_bare_step(clause: Clause, last: Clause, matcher: Matcher) -> bool:
    """Tells whether both are requests, and the second lacks its object."""
    are_requests = clause.is_request and last.is_request and bool(last.verb)
    return are_requests and Mark.LACKS_OBJECT in matcher.match(clause).clause.marks


def _sparing(request: Clause, other: Clause) -> Clause:
    """Excludes what the other clause spares: "delete the red ones, but leave the cross"."""
    if other.verb == "do" and other.not_themes and not other.themes:  # "any will do but the cross"
        other = Clause(LEAVE, other.not_themes)
    is_denied = Mark.NEGATED in other.marks
    is_spared = not is_denied if other.verb == LEAVE else is_denied and other.verb == request.verb
    if not (is_spared and request.is_request) or other.is_about_it:
        return request
    themes = request.themes
    for spared in other.themes:
        themes = tuple(_without(theme, spared) for theme in themes)
    return request._replace(themes=themes)


def _without(theme: Description, spared: Description) -> Description:
    if not theme.is_any_or_all or contradict(theme.conditions + spared.conditions):
        return theme
    if theme.says("other"):  # "of the red ones, leave the cross and take the other"
        peers = (c.descriptions[0] for c in spared.conditions if _is_choice_among(c))
        own = [c for c in theme.conditions if c.predicate != "other"]
        theme = theme._replace(conditions=(*own, *(Condition("among", (), (p,)) for p in peers)))
        theme = with_hints(theme, spared.conditions)
    return theme.narrowed((Condition("except", (), (spared,)),))


def _is_choice_among(condition: Condition) -> bool:
    return condition.predicate == "among" or condition.relation == "from"


def _with_place_of(last: Clause, clause: Clause) -> Clause:
    """Fills in "there" from the last clause: "go to the bed, put it there"."""
    if clause.verb == _PUT and len(last.themes) == 1 and last.themes[0].says("place"):
        return clause._replace(place=joined("to", last.themes[0])).marked(Mark.DIRECTED)
    return clause


def _is_delivery(clause: Clause) -> bool:
    is_to_speaker = clause.verb == "bring" and Mark.TO_SPEAKER in clause.marks
    return clause.is_request and (is_to_speaker or (clause.verb == _PUT and bool(clause.place)))


def _as_put(clause: Clause, last: Clause) -> Clause:
    """Reads "leave" as "put" in "fetch the cup, and leave the cup on the desk"."""
    if not (clause.verb == LEAVE and clause.place and last.is_request and last.themes):
        return clause
    own, earlier = ([theme.having(ATTRIBUTES) for theme in c.themes] for c in (clause, last))
    is_same = own == earlier or (not own and clause.relation == "on")  # "and leave on the desk"
    is_put = is_same and Mark.NEGATED not in clause.marks
    return clause._replace(verb=_PUT) if is_put else clause


def _within(clause: Clause, place: Conditions) -> Clause:
    """Narrows vague themes to a place: "look at the top row and take the last one"."""
    themes = (
        theme if theme.having(ATTRIBUTES) or theme.determiner == "it" else theme.narrowed(place)
        for theme in clause.themes
    )
    return clause._replace(themes=tuple(themes))


def _as_one(clause: Clause, last: Clause, link: Link | None, matcher: Matcher) -> Clause | None:
    """Merges two clauses if the second only repeats or completes the first."""
    matched = matcher.match(clause).clause
    if clause.verb in QUESTIONS and _repeats(clause, last, matcher):
        return last  # "count them, how many are there"
    if clause.verb == "count" and last == Clause("describe"):
        return clause  # "what is" and "the number of"
    if last.verb == "check" and last.themes and clause.is_about_it and matcher.searches(matched):
        return clause._replace(themes=last.themes)  # "is the cup in the hall? Go and look"
    if (cell := _free_cell(last)) and Mark.THERE in clause.marks and not clause.place:
        # "If the corner is free, put it there" needs no check, since a taken cell is refused.
        placed = clause._replace(place=cell).marked(Mark.DIRECTED).unmarked(Mark.THERE)
        return placed if clause.verb == _PUT else None
    is_wanted = clause == Clause("want", (IT,), marks=clause.marks & {Mark.CLOSED})
    if _only_urges(matched, last, link) or (is_wanted and last.values and link != Link.THEN):
        return last  # "turn it left, and I want it now"
    if not link and _says_again(matched, last):
        return clause
    return _resumed(clause, last, link, matcher)


def _free_cell(clause: Clause) -> Conditions:
    """Returns the place, if the clause is the condition that it is free."""
    said = clause.themes[0].conditions if clause.themes and Mark.IF in clause.marks else ()
    return tuple(c for c in said if c != VACANT) if VACANT in said else ()


def _brought_forward(done: tuple[Clause, ...], clause: Clause, matcher: Matcher) -> Sequenced:
    """Puts the new clause before the last one, and lets it name their shared object."""
    is_postponed = Mark.POSTPONED in done[-1].marks
    last = done[-1].unmarked(Mark.POSTPONED).marked(Mark.PRESUPPOSED, is_postponed)
    if clause.is_about_it and last.themes and (clause.themes or _lacks_object(clause, matcher)):
        clause, last = clause._replace(themes=last.themes), last._replace(themes=(IT,))
    elif last.is_about_it and not clause.is_request:
        last = last.marked(Mark.UNSURE)  # "delete it if there is a bar"
    return (*done[:-1], matcher.match(clause)[0]), last


def _sharing(
    done: tuple[Clause, ...], clause: Clause, link: Link | None, matcher: Matcher
) -> Sequenced:
    """Gives the last clause a unit or an object that only the new one says."""
    last = done[-1]
    if link == Link.OR and len(last.amounts) == len(clause.amounts) == 1:  # "two or three feet"
        amount = last.amounts[0]._replace(unit=last.amounts[0].unit or clause.amounts[0].unit)
        return (*done[:-1], last._replace(amounts=(amount,))), clause
    # "Add five milliliters of water and two of ethanol to the beaker."
    if link != Link.AND or not (
        Mark.LACKS_OBJECT in last.marks and last.amounts and clause.amounts
    ):
        return done, clause
    if clause.themes == (IT,) and clause.place:
        clause = clause._replace(themes=())
    shared = last._replace(themes=matcher.match(clause).clause.themes)
    return (*done[:-1], matcher.match(shared).clause), clause


def _lacks_object(clause: Clause, matcher: Matcher) -> bool:
    matched = matcher.match(clause).clause
    return not matched.action or Mark.LACKS_OBJECT in matched.marks


def _completed(last: Clause, fragment: Clause, link: Link | None, matcher: Matcher) -> Clause:
    # "Take the red ones but the cross".
    is_exception = link == Link.BUT and Mark.NEGATED not in last.marks | fragment.marks
    fragment = fragment.marked(Mark.CONFLICT, is_exception).unmarked(Mark.ALSO)
    # In "it should be moved to the desk", the desk is not a second thing to move to.
    fragment = fragment.marked(Mark.STRAINED, not link and Mark.CLOSED in last.marks)
    if link in (Link.BUT, Link.THEN):
        last = last.unmarked(Mark.NEGATED)
    # In "bring it to the desk, and back to the hall", it may be the robot that goes on.
    is_carried = last.themes and last.relation and Mark.TAKES_PLACE in last.marks
    is_onward = is_carried and fragment.relation == "to" and not fragment.themes
    clause = continued(last, fragment.marked(Mark.UNSURE, is_onward or link == Link.PAUSE))
    matched, _ = matcher.match(clause)
    is_bare = fragment.place and not (fragment.themes or fragment.relation)
    is_destination = is_bare and Mark.TAKES_PLACE not in matched.marks
    is_sound = matched.marks.isdisjoint(ILL_FORMED) and not is_destination
    if not clause.is_request or is_sound or is_exception:
        return clause
    # In "fahr zwei Meter und dann zum Tor", the same verb stands for another action.
    anew = fragment._replace(verb=last.verb)
    if is_own(last.verb) and not last.themes and _is_whole(matcher.match(anew).clause):
        return anew
    # In "turn off fan 3 and 5", the 5 is hardly a temperature to set it to.
    is_mere_value = len(fragment.values + fragment.amounts) == 1 and not fragment.themes
    fragment = fragment.marked(Mark.UNSURE, link == Link.AND and is_mere_value)
    # In "turn it left, and now into the corner", the verb does not carry over after all.
    return fragment._replace(themes=clause.themes if last.themes else fragment.themes)


def _is_whole(matched: Clause) -> bool:
    return bool(matched.action) and matched.marks.isdisjoint(ILL_FORMED | {Mark.LACKS_OBJECT})


def _repeats(question: Clause, last: Clause, matcher: Matcher) -> bool:
    is_same = last.verb in (question.verb, matcher.match(question)[0].verb)
    return is_same and not (question.themes or question.place)


def _only_urges(clause: Clause, last: Clause, link: Link | None) -> bool:
    """Tells whether the clause only insists on the last one: "I want the cross, take it"."""
    is_same = clause.action == last.action and clause.is_request and last.is_request
    is_repeated = clause.themes == last.themes
    if is_repeated and last.verb in _TAKING and all(t.determiner == "the" for t in last.themes):
        link = None  # nothing is taken twice
    is_about_same = clause.is_about_it or (is_repeated and not link)
    # "Ann needs the cup, take it to her."
    goals = [each for condition in clause.place for each in condition.descriptions]
    has_more = clause.has_manner and not (last.place and goals and all(map(_is_someone, goals)))
    is_bare = bool(clause.action) and is_about_same and not (has_more or clause.times)
    is_once = last.place or (last.themes and not last.has_manner and link != Link.THEN)
    is_redirected = Mark.TO_SPEAKER in clause.marks and last.place
    return (
        is_same
        and is_bare
        and bool(is_once)
        and not is_redirected
        and clause.marks.isdisjoint(ECHOES)
    )


def _is_someone(description: Description) -> bool:
    """Tells whether it is "him", "her" or "them"."""
    return description.determiner == "it" and bool(description.conditions)


def _says_again(clause: Clause, last: Clause) -> bool:
    """Tells whether the clause restates the last one: "roll a yard, roll ahead a yard"."""
    is_covered = set(last.values) <= set(clause.values) and set(last.amounts) <= set(clause.amounts)
    same = clause._replace(values=last.values, amounts=last.amounts, verb=last.verb)
    return bool(last.action and is_covered) and same == last


def _resumed(clause: Clause, last: Clause, link: Link | None, matcher: Matcher) -> Clause | None:
    """Merges two halves of one command: "turn and face east", "turn ten degrees, turn left"."""
    if not (last.is_request and clause.is_request and last.action):
        return None
    if link == Link.AND and clause == Clause(amounts=clause.amounts) and not last.amounts:
        return last._replace(amounts=clause.amounts)  # "turn right, and ninety degrees"
    is_goal = clause == Clause(place=clause.place, marks=frozenset({Mark.DIRECTED}))
    # "Off it, and into the bin", "two to the left, and one up".
    is_one_way = not last.place or all(c.predicate == "step" for c in last.place + clause.place)
    if link == Link.AND and is_goal and Mark.TAKES_PLACE in last.marks and is_one_way:
        return last._replace(place=last.place + clause.place).marked(Mark.DIRECTED)
    is_bare = not (last.themes or last.has_manner or last.limits or last.times)
    lacks_value = matcher.lacks_value(last)
    is_begun = lacks_value or (is_own(last.verb) and Mark.LACKS_OBJECT in last.marks)
    if is_begun and is_bare and clause.verb and not link:
        return clause  # "move, rotate ten degrees"
    if not lacks_value:
        return None
    is_joined = link is None or (link == Link.AND and is_bare)
    if not (is_joined and matcher.share_action(last.verb, clause.verb)):
        return None
    rest = mended(last, clause._replace(verb=""))._replace(verb=clause.verb, action="")
    whole = matcher.match(rest.unmarked(Mark.STRAINED)).clause
    return whole if whole.marks.isdisjoint(ILL_FORMED) and not whole.place else None


def _is_elliptical(clause: Clause) -> bool:
    if clause.verb == "do":
        return not clause.particles and bool(clause.times or clause.marks & ECHOES)
    return not (clause.verb or clause.particles or Mark.STATEMENT in clause.marks)


def _retracts(clause: Clause, last: Clause, link: Link | None) -> bool:
    """Tells whether the clause takes back the last one: "delete the cross, don't delete it"."""
    is_denial = Mark.NEGATED in clause.marks and clause.verb in ("", "do", last.verb)
    return (
        (is_denial or (clause.verb == LEAVE and link not in (Link.AND, Link.THEN)))
        and (clause.is_about_it or clause.themes == last.themes)
        and clause.values in ((), last.values)
        and clause.place in ((), last.place)
    )


def _is_overshadowed(clause: Clause, last: Clause, link: Link | None) -> bool:
    """Tells whether the negation or statement before the clause may extend over it."""
    if Mark.VAGUE in last.marks or (Mark.STATEMENT in last.marks and not last.themes):
        return not (link or (clause.themes and clause.is_about_it))
    if last.verb in QUESTIONS and not (link or clause.themes) and clause.is_request:
        return True  # "is the cross to be deleted"
    if last.verb == LEAVE and not (last.themes or link):
        return True  # "stay clear", "skip taking it"
    if Mark.NEGATED not in last.marks or link == Link.BUT:
        return False
    if link == Link.AND:
        return last.verb not in AUXILIARIES  # "don't take it and turn it" may forbid both
    is_broken_off = not (last.themes or last.has_manner)  # "don't take, delete the bar"
    return is_broken_off or not (clause.themes or clause.amounts or Mark.CLOSED in clause.marks)
