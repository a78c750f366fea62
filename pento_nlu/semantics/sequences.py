"""What a clause takes from the one before it in the utterance, and what it does to that one."""

from pento_nlu.forms import AUXILIARIES, ECHOES, IT, LEAVE, QUESTIONS, Clause
from pento_nlu.semantics.matching import Matcher
from pento_nlu.semantics.repairs import continued, hinted


def in_sequence(
    done: tuple[Clause, ...], clause: Clause, link: str, matcher: Matcher
) -> tuple[tuple[Clause, ...], Clause]:
    """The earlier clauses and the new one, as each is in the light of the other."""
    before, last = done[:-1], done[-1]
    if clause.verb in QUESTIONS and clause.verb == last.verb and not clause.themes + clause.place:
        return before, last  # "count them, how many are there"
    if _retracts(clause, last, link):
        return (*before, last.marked("withdrawn")), clause._replace(themes=last.themes)
    if last.verb and _is_elliptical(clause):
        if link == "but" and "negated" not in last.marks | clause.marks:
            clause = clause.marked("conflict")  # "take the red ones but the cross"
        if link in ("but", "then"):
            last = last._replace(marks=last.marks - {"negated"})
        return done, continued(last, clause._replace(marks=clause.marks - {"also"}))
    if clause.is_request and (link == "earlier" or "postponed" in last.marks):
        # "delete the cross, but first turn it"
        last = last._replace(marks=last.marks - {"postponed"})
        if clause.is_about_it:
            clause, last = clause._replace(themes=last.themes), last._replace(themes=(IT,))
        return (*before, matcher.match(clause)[0]), last
    if _is_overshadowed(clause, last, link):
        clause = clause.marked("unsure")
    if not clause.themes and last.themes and not clause.not_themes:
        return done, clause.marked("same_theme")
    if link == "and" and clause.themes and not (last.themes or last.values or last.place):
        # "Pick up and turn the cross."
        return (*before, last._replace(themes=clause.themes)), clause._replace(themes=(IT,))
    earlier = last.themes[-1].conditions if last.themes else ()
    return done, clause._replace(themes=tuple(hinted(theme, earlier) for theme in clause.themes))


def _is_elliptical(clause: Clause) -> bool:
    if clause.verb == "do":
        return not clause.particles and bool(clause.times or clause.marks & ECHOES)
    return not (clause.verb or clause.particles or "statement" in clause.marks)


def _retracts(clause: Clause, last: Clause, link: str) -> bool:
    """As in "delete the cross, don't delete it", or "..., leave it"."""
    is_denial = "negated" in clause.marks and clause.verb in ("", "do", last.verb)
    return (
        (is_denial or (clause.verb == LEAVE and link not in ("and", "then")))
        and (clause.is_about_it or clause.themes == last.themes)
        and clause.values in ((), last.values)
        and clause.place in ((), last.place)
    )


def _is_overshadowed(clause: Clause, last: Clause, link: str) -> bool:
    """Whether the clause may still be under the negation, or within the remark, before it."""
    if "remark" in last.marks or ("statement" in last.marks and not last.themes):
        return not (link or (clause.themes and clause.is_about_it))
    if "negated" not in last.marks or link == "but":
        return False
    if link == "and":
        return last.verb not in AUXILIARIES  # "don't take it and turn it" may forbid both
    is_broken_off = not (last.themes or last.values or last.place)  # "don't take, delete the bar"
    return is_broken_off or not (clause.themes or "closed" in clause.marks)
