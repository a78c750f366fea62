"""Matches a clause to one of the domain's actions, and says how well its parts fit the slots."""

from functools import lru_cache

from pento_nlu.domain import Action, Domain
from pento_nlu.forms import (
    CANCEL,
    ECHOES,
    HALTS,
    ILL_FORMED,
    LEAVE,
    QUESTIONS,
    Clause,
    Condition,
    Description,
)
from pento_nlu.semantics.repairs import contradict, hinted
from pento_nlu.semantics.slots import IMPLIED, MISFIT, MISSING, UNLIKELY, filled, placed_on_theme

_VAGUE_VERBS = ("", "do", "give", "want")
_RECOMPUTED = frozenset({"misfit", "unable", "takes_place", "lacks_object", "excluding"})


class Matcher:
    """Adds the marks `misfit` (a part has no slot), `conflict`, `unable` and what it lacks."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._verbs = {action: verb for verb, action in reversed([*domain.verb_actions.items()])}
        self._owners: dict[str, list[str]] = {}
        for action in domain.actions.values():
            for slot in action.choices:
                for value in slot.values:
                    self._owners.setdefault(f"{slot.name}={value}", []).append(action.name)
        self.match = lru_cache(4096)(self._match)

    def verb_of(self, action: str) -> str:
        return self._verbs.get(action, "")

    def _match(self, clause: Clause) -> tuple[Clause, float]:
        """The clause with its action, and what that adds to the cost of its reading."""
        if not clause.marks.isdisjoint(_RECOMPUTED):
            clause = clause._replace(marks=clause.marks - _RECOMPUTED)
        if clause.not_themes or clause.not_values or clause.not_place:
            matched, cost = self.match(_without_exclusions(clause))
            return matched, cost + IMPLIED * ("negated" in matched.marks - clause.marks)
        is_bare = len(clause.themes) > 1 or not clause.verb or "continued" in clause.marks
        if "judged" in clause.marks and clause.themes and is_bare:
            clause = clause.marked("statement")  # "delete the cross, and the bar is fine"
        verb, fits = self._meaning(clause)
        if action := self._domain.actions.get(self._domain.verb_actions.get(verb, "")):
            clause, cost, fits = self._as_command(clause, action, verb, fits)
        else:
            clause, cost = _as_other(clause, verb)
            fits = fits and not (verb in QUESTIONS and (clause.values or clause.times))
        if not fits and "continued" in clause.marks and clause.is_request:
            return self.match(_by_itself(clause))
        if not fits:
            clause = clause.marked("misfit")
        if contradict(clause.place) or any(contradict(t.conditions) for t in clause.themes):
            clause = clause.marked("conflict")
        cost += UNLIKELY * (sum(map(_says_nothing, clause.themes)) + ("strained" in clause.marks))
        return clause, cost + MISFIT * (not clause.marks.isdisjoint(ILL_FORMED))

    def _as_command(
        self, clause: Clause, action: Action, verb: str, fits: bool
    ) -> tuple[Clause, float, bool]:
        is_implied = not clause.verb
        if fits:
            clause = clause._replace(verb=verb, particles=()).marked(*["implied"] * is_implied)
        clause, cost, has_slots = filled(clause._replace(action=action.name), action)
        is_own = all(action.name in self._owners.get(value, ()) for value in clause.values)
        cost = IMPLIED * is_implied + (cost if clause.is_request else cost / 3)
        return clause, cost, fits and has_slots and is_own

    def _meaning(self, clause: Clause) -> tuple[str, bool]:
        """What the verb means with its particles and place, and whether they all go with it."""
        verb, uses = clause.verb, self._domain.verbs
        if "amount" in clause.marks and verb in _VAGUE_VERBS and clause.action:
            verb = self.verb_of(clause.action)
        elif not verb:
            return self._implied(clause), True
        fits = True
        for particle in clause.particles:
            fits = fits and particle in uses.get(verb, ())
            verb = uses.get(verb, {}).get(particle, verb)
        if clause.place:
            placed = uses.get(verb, {}).get("to" if "directed" in clause.marks else "at", "")
            verb = placed if placed in self._domain.verb_actions else verb
        verb = self._domain.fallback(verb)
        if "amount" in clause.marks:
            fits = fits and self._domain.verb_actions.get(verb) == clause.action
        return verb, fits and not verb.endswith("...")

    def _implied(self, clause: Clause) -> str:
        """No verb is needed in "the cross, clockwise", if only one action can go clockwise."""
        if not clause.themes or not clause.marks.isdisjoint(("also", "statement")):
            return ""
        if clause.values:
            owners = self._owners.get(clause.values[0], [])
            return self.verb_of(owners[0]) if len(owners) == 1 else ""
        if "away" in clause.particles:
            return "remove"
        return "put" if "directed" in clause.marks else ""


def _as_other(clause: Clause, verb: str) -> tuple[Clause, float]:
    """For a clause that is about none of the domain's actions."""
    if verb in QUESTIONS or verb == LEAVE:
        return placed_on_theme(clause), 0.2 * bool(clause.place)
    if verb == "do":
        return clause, UNLIKELY * (clause.marks.isdisjoint(ECHOES) and not clause.times)
    if verb and verb not in HALTS and verb != CANCEL:
        return clause.marked("unable"), MISSING
    return placed_on_theme(clause) if "statement" in clause.marks and clause.themes else clause, 0.0


def _by_itself(clause: Clause) -> Clause:
    """In "turn it left, and now into the corner", the verb does not carry over after all."""
    values = () if "directed" in clause.marks else clause.values
    marks = clause.marks - {"continued", "also", "amount"}
    return clause._replace(verb="", action="", values=values, marks=marks)


def _without_exclusions(clause: Clause) -> Clause:
    """An exclusion narrows down what else was said; if nothing was, it negates the clause."""
    if clause.not_themes:
        if clause.themes and "negated" not in clause.marks:
            themes = (
                t if t.hints else hinted(t, clause.not_themes[0].conditions) for t in clause.themes
            )
            excluded = tuple(Condition("except", (), (theme,)) for theme in clause.not_themes)
            clause = clause._replace(themes=tuple(t.narrowed(excluded) for t in themes))
        else:
            clause = clause.marked("negated")._replace(themes=clause.themes or clause.not_themes)
    if clause.not_values and (not clause.values or set(clause.values) & set(clause.not_values)):
        clause = clause.marked("negated")._replace(values=clause.not_values)
    if clause.not_place:
        if clause.place:
            excluded = (Condition("non", (), (Description("every", clause.not_place),)),)
            clause = clause._replace(place=clause.place + excluded)
        else:
            clause = clause.marked("negated")._replace(place=clause.not_place)
    return clause._replace(not_themes=(), not_values=(), not_place=())


def _says_nothing(theme: Description) -> bool:
    """People seldom say "the one" or "the piece" without what follows it, even as a landmark."""
    is_generic = all(condition.predicate in ("one", "thing") for condition in theme.conditions)
    return (is_generic and theme.determiner == "the") or any(
        _says_nothing(other) for condition in theme.conditions for other in condition.descriptions
    )


@lru_cache(16)
def matcher_of(domain: Domain) -> Matcher:
    return Matcher(domain)
