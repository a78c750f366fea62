"""Decides whether a part belongs to the open clause, and which of its roles it fills."""

from pento_nlu.domain.verbs import is_stem
from pento_nlu.forms import (
    AUXILIARIES,
    CONDITIONAL,
    ECHOES,
    HEADS,
    IT,
    PERSON,
    POSITIONS,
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
from pento_nlu.semantics.parts import EXCLUSIONS, VERBS, Link, Part, Role
from pento_nlu.semantics.repairs import apposed, with_landmark

_MAX_TIMES = 10
_LISTS = {
    Role.VALUE: "values",
    Role.PARTICLE: "particles",
    Role.QUANTITY: "amounts",
    Role.LIMIT: "limits",
    Role.NOT_VALUE: "not_values",
    Role.NOT_THEME: "not_themes",
}
_PREPOSITIONAL = frozenset({"away", "out"})  # the particles that "off" and "out" are
_OWN_SENSE = ECHOES | {Mark.NEGATED, Mark.TO_SPEAKER}  # with these, "do" and "give" are whole verbs
_ONE = (Condition("one"),)
_BIT = Condition("thing", ("bit",))
_LISTING = (Link.AND, Link.OR)


def begins_clause(clause: Clause, link: Link | None, part: Part) -> bool:
    """Tells whether a part begins a new clause. `link` is the word before it, such as "and"."""
    role = part.role
    if clause.is_empty or role in EXCLUSIONS:
        return False
    if role in VERBS:
        return _begins_with_verb(clause, link, role)
    if link == Link.BUT:
        # "Now the bar, but clockwise."
        is_varied = role is Role.VALUE and clause.verb in ("", "do") and not clause.values
        return not (is_varied or clause.not_themes or clause.not_values or clause.not_place)
    is_closed = Mark.CLOSED in clause.marks
    if role is Role.THEME and link in _LISTING:
        is_whole = clause.has_manner or clause.times or (clause.particles and not clause.verb)
        return bool(is_whole or is_closed or not clause.themes)
    if role is Role.PARTICLE and link == Link.THEN and is_stem(clause.verb):
        return False  # "rühr sie dann um"
    if role is Role.VALUE and is_closed and clause.verb in ("get", "pick"):
        return True  # "das Kreuz nehmen, nach links drehen"
    is_second_theme = role is Role.THEME and is_closed and any(clause.themes + clause.not_themes)
    return bool(link) or is_second_theme or part == (Role.MARK, Mark.SPEAKER)


def with_part(clause: Clause, part: Part, link: Link | None) -> Clause:
    role, content = part
    if Mark.EXCLUDING in clause.marks:
        clause = clause.unmarked(Mark.EXCLUDING)
        role = _within_exclusion(clause, role, link)
        if not link and role is not Role.NOT_AT:
            clause = _after_exclusion(clause, part)
    match role:
        case Role.VERB | Role.LATE_VERB:
            return _with_verb(clause, content, is_late=role is Role.LATE_VERB)
        case Role.THEME:
            return _with_theme(clause, content, link)
        case Role.PARTNER:
            return _with_partner(clause, content)
        case Role.AT | Role.TO | Role.SOURCE:
            return _with_place(clause, content, role)
        case Role.NOT_AT:
            return clause._replace(not_place=clause.not_place + content).marked(Mark.EXCLUDING)
        case Role.TIMES | Role.AMOUNT:
            return _with_times(clause, *content.rpartition("=")[::2])
        case Role.TEXT:
            return clause._replace(text=f"{clause.text} {content}".lstrip())
        case Role.MARK:
            return clause.marked(content)
    return _with_another(clause, _LISTS[role], content).marked(Mark.EXCLUDING, role in EXCLUSIONS)


def _begins_with_verb(clause: Clause, link: Link | None, role: Role) -> bool:
    is_early = role is Role.VERB
    if link or Mark.STATEMENT in clause.marks:
        return bool(link) or is_early
    if not clause.marks.isdisjoint(CONDITIONAL):
        is_whole = clause.themes or VACANT in clause.place
        return bool(is_whole) and (is_early or bool(clause.verb))
    if clause.verb:
        # "Make it turn", "give it turn to the left".
        is_light = clause.verb == "do" or (clause.verb == "give" and bool(clause.themes))
        is_made = is_light and not (clause.place or clause.particles or clause.marks & _OWN_SENSE)
        return not (is_made or (not is_early and clause.verb in AUXILIARIES))
    return is_early and Mark.CLOSED in clause.marks


def _with_verb(clause: Clause, verb: str, is_late: bool) -> Clause:
    if is_late:
        return clause._replace(verb=verb).unmarked(Mark.STATEMENT).marked(Mark.CLOSED)
    # "The cross is a red one" has the words of a question, and "out of these, take one" those of
    # "take out", but not their order.
    is_disordered = clause.particles or (verb == "check" and clause.themes)
    # In "the cross to the bar, pick that up", the "to" belongs to other words.
    is_strayed = Mark.DIRECTED in clause.marks and verb in ("get", "pick")
    return (
        clause._replace(verb=verb)
        .marked(Mark.CONFLICT, is_disordered)
        .marked(Mark.UNSURE, is_strayed)
    )


def _with_theme(clause: Clause, theme: Description, link: Link | None) -> Clause:
    if not clause.themes:
        return clause._replace(themes=(theme,)).marked(Mark.FRONTED, clause.place)
    is_resumed = theme == IT and clause.verb and not (link or Mark.DIRECTED in clause.marks)
    if is_resumed and clause.relation and len(clause.themes) == 1 and not clause.is_about_it:
        # In "the cup on the desk, bring it", the desk is where the cup is.
        return clause._replace(themes=(clause.themes[0].narrowed(clause.place),), place=())
    *before, last = clause.themes
    is_headless = not (last.having(HEADS) or last.says("one") or last.determiner == "it")
    if link == Link.OR and Mark.NEGATED not in clause.marks:
        either = Description("the", (Condition("either", (), (last, theme)),))
        return clause._replace(themes=(*before, either)).marked(Mark.UNSURE)
    if link in _LISTING and last.says("except"):  # "all except the cross and the bar"
        last = last.narrowed((Condition("except", (), (theme,)),))
        return clause._replace(themes=(*before, last))
    if link in _LISTING:
        if is_headless and not last.is_a(PERSON):  # "the red and the blue bar"
            last = with_hints(last, theme.conditions)
        themes = (*before, last, with_hints(theme, last.conditions))
        return clause._replace(themes=themes).unmarked(Mark.LIST)
    if clause.verb and not (before or clause.place) and _is_recipient(last, theme):
        return clause._replace(themes=(theme,), place=joined("to", last)).marked(Mark.DIRECTED)
    # In "das Ziel ist es, das Kreuz zu legen", "es" is not the cross.
    clause = clause.marked(Mark.UNSURE, last == IT and Mark.STATEMENT in clause.marks)
    # Nor is the red one in "take the red one off the laptop" a laptop.
    clause = clause.marked(Mark.UNSURE, not _PREPOSITIONAL.isdisjoint(clause.particles))
    if (
        is_headless and last.says("most") and (theme.says("many") or theme.counts)
    ):  # "das obere der beiden Kreuze"
        return clause._replace(themes=(*before, last.narrowed((Condition("among", (), (theme,)),))))
    is_landmark = not is_headless and last.determiner != "it"  # "the cross, take the one above it"
    if is_landmark and (beside := with_landmark(theme.conditions, last)) != theme.conditions:
        return clause._replace(themes=(*before, theme._replace(conditions=beside)))
    is_single = last.having(HEADS) and not (last.counts or last.says("many"))
    # "The cross, take the other one" is not the cross.
    clause = clause.marked(Mark.UNSURE, theme.says("other") and is_single)
    # In "the cross is above a piece, take that", either may be meant.
    is_new = any(d.determiner == "some" for c in last.conditions for d in c.descriptions)
    clause = clause.marked(Mark.UNSURE, is_new and theme.determiner == "that")
    # In "put the cross in the corner, er, the centre", the centre is not where the cross is.
    is_mere_side = theme.conditions and theme.having(POSITIONS) == theme.conditions
    clause = clause.marked(Mark.STRAINED, is_mere_side and Mark.DIRECTED in clause.marks)
    both = apposed(last, theme)
    is_mixed = (
        last.is_a(PERSON) != theme.is_a(PERSON) and both.says("kind") and last.determiner != "it"
    )
    if not (contradict(both.conditions) or (is_mixed and theme.determiner != "it")):
        # In "a pear, get me one", "one" is as good as "it".
        is_pronoun = theme.determiner == "it" or (clause.verb and theme.conditions == _ONE)
        is_bare = "bare" in (last.determiner, theme.determiner) and not is_pronoun
        is_doubled = last.says("thing") and theme.says("thing")
        is_doubled |= theme.determiner == "some" and _BIT in theme.conditions  # "feed it a bit"
        is_doubled |= last == IT and theme.says("place")  # "move it to the desk" is no "move to"
        is_doubled |= bool(before) and theme == IT and last.says("place")  # "... and trash it"
        return clause._replace(themes=(*before, both)).marked(Mark.LIST, is_bare or is_doubled)
    if is_headless and not last.is_a(PERSON):
        return clause._replace(themes=(*before, theme))  # "the red the blue cross"
    # "The cross the bar" is a list only if "and the cup" follows.
    return clause._replace(themes=(*clause.themes, theme)).marked(Mark.LIST)


def _is_recipient(first: Description, second: Description) -> bool:
    """Tells whether the first of two objects receives the second: "give Ann the knife"."""
    is_someone = first.is_a(PERSON) or (first.says("them") and first.determiner == "it")
    return (
        is_someone
        and second.says("kind")
        and not second.is_a(PERSON)
        and second.determiner != "every"
    )


def _with_partner(clause: Clause, partner: Description) -> Clause:
    if not clause.themes or (clause.verb == "do" and clause.is_about_it):
        is_second = clause.verb not in ("", "do", "remove") and not clause.marks & ECHOES
        if not is_second or clause.values:
            return clause._replace(themes=(partner,))  # "do that with the bar too"
    return clause._replace(place=clause.place + joined("with", partner))


def _with_place(clause: Clause, place: Conditions, role: Role) -> Clause:
    if role is Role.SOURCE and not (clause.themes or clause.verb):  # "from the top row, take ..."
        return clause._replace(place=clause.place + place)
    if role is Role.SOURCE:
        # In "to the corner of the lower one", the "of" is not about the object.
        is_late = Mark.DIRECTED in clause.marks and any(c.predicate == "among" for c in place)
        themes = tuple(theme.narrowed(place) for theme in clause.themes or (IT,))
        clause = clause.marked(Mark.STRAINED, Mark.DIRECTED in clause.marks and clause.place)
        return clause._replace(themes=themes).marked(Mark.UNSURE, is_late)
    filled = clause._replace(place=clause.place + place)
    if role is Role.AT or Mark.DIRECTED in clause.marks:
        return filled
    # In "move the cross in the top row to the middle", the top row is hardly where it is to go.
    is_second = all(any(c.predicate in POSITIONS for c in said) for said in (clause.place, place))
    is_late = Mark.CLOSED in clause.marks and clause.verb == "get"  # "nehmen, in die Mitte legen"
    return filled.marked(Mark.DIRECTED).marked(Mark.STRAINED, is_second or is_late)


def _within_exclusion(clause: Clause, role: Role, link: Link | None) -> Role:
    """Returns the role of a part that follows an exclusion, and may go on with it."""
    if not link and role in (Role.AT, Role.TO) and clause.not_place:
        return Role.NOT_AT  # "not on the target in the corner"
    is_exception = clause.not_themes and any(theme.is_any_or_all for theme in clause.themes)
    if link == Link.AND and role is Role.THEME and is_exception:
        return Role.NOT_THEME  # "clear the target except the cross and the bar"
    return role


def _after_exclusion(clause: Clause, part: Part) -> Clause:
    """Marks a clause as doubtful if the part after "not the red one" may be excluded too."""
    role, content = part
    if role is Role.THEME and clause.not_themes and not clause.themes:
        is_other = contradict(clause.not_themes[-1].conditions + content.conditions)
        return clause.marked(Mark.UNSURE, not is_other)
    return clause.marked(Mark.STRAINED, role is Role.AT and clause.not_themes and clause.themes)


def _with_another(clause: Clause, field: str, content: object) -> Clause:
    known = getattr(clause, field)
    if content in known:
        return clause
    clause = clause._replace(**{field: (*known, content)})  # type: ignore[arg-type]
    slots = {value.partition("=")[0] for value in clause.values}
    return clause.marked(Mark.CONFLICT, len(slots) < len(clause.values))


def _with_times(clause: Clause, action: str, count: str) -> Clause:
    """Multiplies the repetitions. "Twice" fits any action, but "180 degrees" implies one."""
    if action:
        clause = clause._replace(action=action).marked(Mark.AMOUNT)
    times = max(clause.times, 1) * int(count) if count.isdecimal() else 0
    return clause._replace(times=times) if 0 < times <= _MAX_TIMES else clause.marked(Mark.CONFLICT)
