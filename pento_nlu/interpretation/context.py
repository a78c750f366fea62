"""Completes a clause from the last command: "again", "the other way", "and the blue one"."""

from pento_nlu.domain import Action, Domain
from pento_nlu.forms import ECHOES, Clause
from pento_nlu.frame import ACTION, Command
from pento_nlu.semantics.matching import matcher_of
from pento_nlu.semantics.repairs import continued

_CONTINUES = ECHOES | {"also", "no"}


def completed(clause: Clause, previous: Command | None, domain: Domain) -> Clause:
    if "opposite" in clause.marks and clause.action:
        return _reversed(clause, domain.actions[clause.action], clause.values)
    last = domain.actions.get(previous.get(ACTION, "")) if previous else None
    goes_on = not clause.marks.isdisjoint(_CONTINUES) or (clause.verb == "do" and clause.times)
    if not (previous and last and goes_on):
        return clause
    values = tuple(f"{s.name}={previous[s.name]}" for s in last.choices if s.name in previous)
    if clause.verb in ("", "do") and not clause.is_empty:
        matcher = matcher_of(domain)
        earlier = Clause(matcher.verb_of(last.name), values=values)
        clause = matcher.match(continued(earlier, clause))[0]
    if clause.action != last.name or clause.values or clause.marks.isdisjoint(ECHOES):
        return clause
    is_back = "back" in clause.marks
    if is_back and not last.undo:
        return clause if clause.place else clause.marked("unable")
    if "reverse" in clause.marks or (is_back and last.undo == "opposite"):
        return _reversed(clause, last, values)
    return clause._replace(values=values)


def _reversed(clause: Clause, action: Action, values: tuple[str, ...]) -> Clause:
    """The clause with the other value in each slot that has just two."""
    pairs = [slot for slot in action.choices if len(slot.values) == 2]
    both = (f"{slot.name}={value}" for slot in pairs for value in slot.values)
    others = tuple(value for value in both if value not in values)
    return clause._replace(values=others) if values and others else clause.marked("misfit")
