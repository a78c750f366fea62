"""Whether a part belongs to the open clause, and what it makes of it."""

from pento_nlu.forms import (
    AUXILIARIES,
    ECHOES,
    HEADS,
    IT,
    POSITIONS,
    Clause,
    Condition,
    Conditions,
    Description,
)
from pento_nlu.semantics.constants import Part
from pento_nlu.semantics.repairs import apposed, contradict, hinted
from pento_nlu.semantics.slots import joined

MAX_TIMES = 10


def begins_clause(clause: Clause, link: str, part: Part) -> bool:
    """`link` is the word between the two, such as "and"."""
    role = part.role
    if clause.is_empty or role.startswith("not_"):
        return False
    if role in ("verb", "late_verb"):
        if link or "statement" in clause.marks:
            return bool(link) or role == "verb"
        if clause.verb:
            is_made = clause == Clause("do", clause.themes)  # "make it turn"
            return not (is_made or (role == "late_verb" and clause.verb in AUXILIARIES))
        return role == "verb" and "closed" in clause.marks
    if link == "but":
        return not (clause.not_themes or clause.not_values or clause.not_place)
    if role == "theme" and link in ("and", "or"):
        is_full = clause.values or clause.place or clause.times or "closed" in clause.marks
        return bool(is_full or not clause.themes)
    is_second_theme = (
        role == "theme" and "closed" in clause.marks and any(clause.themes + clause.not_themes)
    )
    return bool(link) or is_second_theme or part == ("mark", "speaker")


def with_part(clause: Clause, part: Part, link: str) -> Clause:
    role, content = part
    if "excluding" in clause.marks:
        clause = clause._replace(marks=clause.marks - {"excluding"})
        if not link and role in ("at", "to") and clause.not_place:
            role = "not_at"  # "not on the target in the corner"
        elif not link and role in ("theme", "value", "at", "to"):
            clause = clause.marked(*_after_exclusion(clause, role))
    match role:
        case "verb" | "late_verb":
            return _with_verb(clause, content, is_late=role == "late_verb")
        case "theme":
            return _with_theme(clause, content, link)
        case "partner":
            return _with_partner(clause, content)
        case "at" | "to":
            return _with_place(clause, content, is_directed=role == "to")
        case "source":
            return clause._replace(
                themes=tuple(t.narrowed(content) for t in clause.themes or (IT,))
            )
        case "value" | "particle":
            return _with_another(clause, f"{role}s", content)
        case "not_value" | "not_theme" | "not_at":
            return _with_exclusion(clause, role, content)
        case "times" | "amount":
            return _with_times(clause, *content.rpartition("=")[::2])
    return clause.marked(content)


def _with_verb(clause: Clause, verb: str, is_late: bool) -> Clause:
    if is_late:
        return clause._replace(verb=verb, marks=clause.marks - {"statement"} | {"closed"})
    # "The cross is a red one" has the words of a question, and "out of these, take one" those of
    # "take out", but not their order.
    if clause.particles or (verb == "check" and clause.themes):
        clause = clause.marked("conflict")
    return clause._replace(verb=verb)


def _with_theme(clause: Clause, theme: Description, link: str) -> Clause:
    if not clause.themes:
        return clause._replace(themes=(theme,)).marked(*["fronted"] * bool(clause.place))
    *before, last = clause.themes
    is_headless = not (last.having(HEADS) or last.says("one") or last.determiner == "it")
    if link == "or" and "negated" not in clause.marks:
        either = Description("the", (Condition("either", (), (last, theme)),))
        return clause._replace(themes=(*before, either)).marked("unsure")
    if link in ("and", "or") and last.says("except"):  # "all except the cross and the bar"
        return clause._replace(
            themes=(*before, last.narrowed((Condition("except", (), (theme,)),)))
        )
    if link in ("and", "or"):
        last = hinted(last, theme.conditions) if is_headless else last  # "the red and the blue bar"
        themes = (*before, last, hinted(theme, last.conditions))
        return clause._replace(themes=themes, marks=clause.marks - {"list"})
    both = apposed(last, theme)
    if not contradict(both.conditions):
        is_bare = "bare" in (last.determiner, theme.determiner) and theme.determiner != "it"
        is_doubled = last.says("thing") and theme.says("thing")
        return clause._replace(themes=(*before, both)).marked(*["list"] * (is_bare or is_doubled))
    if is_headless:
        return clause._replace(themes=(*before, theme))  # "the red the blue cross"
    # "The cross the bar" is a list only if "and the cup" follows.
    return clause._replace(themes=(*clause.themes, theme)).marked("list")


def _with_partner(clause: Clause, partner: Description) -> Clause:
    if not clause.themes or (clause.verb == "do" and clause.is_about_it):
        is_second = clause.verb not in ("", "do", "remove") and not clause.marks & ECHOES
        if not is_second or clause.values:
            return clause._replace(themes=(partner,))  # "do that with the bar too"
    return clause._replace(place=clause.place + joined("with", partner))


def _with_place(clause: Clause, place: Conditions, is_directed: bool) -> Clause:
    filled = clause._replace(place=clause.place + place)
    if not is_directed or "directed" in clause.marks:
        return filled
    # In "move the cross in the top row to the middle", the top row is hardly where it is to go.
    is_second = all(any(c.predicate in POSITIONS for c in said) for said in (clause.place, place))
    return filled.marked("directed", *["strained"] * is_second)


def _with_exclusion(clause: Clause, role: str, content: Conditions) -> Clause:
    if role == "not_at":
        return clause._replace(not_place=clause.not_place + content).marked("excluding")
    return _with_another(clause, f"{role}s", content).marked("excluding")


def _after_exclusion(clause: Clause, role: str) -> list[str]:
    """What comes right after "not the red one" may still be a part of what is excluded."""
    if role == "theme":
        return ["unsure"] * bool(clause.not_themes and not clause.themes)
    return ["strained"] * bool(role == "at" and clause.not_themes and clause.themes)


def _with_another(clause: Clause, field: str, content: object) -> Clause:
    known = getattr(clause, field)
    if content in known:
        return clause
    clause = clause._replace(**{field: (*known, content)})  # type: ignore[arg-type]
    slots = {value.partition("=")[0] for value in clause.values}
    return clause.marked("conflict") if len(slots) < len(clause.values) else clause


def _with_times(clause: Clause, action: str, count: str) -> Clause:
    """A word such as "twice" counts any action; an amount such as "180 degrees" belongs to one."""
    if action:
        clause = clause._replace(action=action).marked("amount")
    times = max(clause.times, 1) * int(count) if count.isdecimal() else 0
    return clause._replace(times=times) if 0 < times <= MAX_TIMES else clause.marked("conflict")
