"""Writes logical forms for people to read: `get(listener, {x | green(x) ∧ box(x)})`."""

from collections.abc import Sequence

from pento_nlu.domain.verbs import shown
from pento_nlu.forms import (
    QUESTIONS,
    Clause,
    Condition,
    Conditions,
    Description,
    Issue,
    Mark,
)

_VARIABLES = "xyzuvw"
_SILENT = ("one", "many", "them", "someone", "owned", "words")
_ASKING = {"count": "count-and-answer", "locate": "locate-and-answer"}
_OPERATORS = (
    *(Mark.AGAIN, Mark.REVERSE, Mark.BACK, Mark.UNSURE, Mark.STATEMENT, Mark.WITHDRAWN),
    *(Mark.IF, Mark.UNLESS),
)
_NAMED = ("has", "kind", "named", "called", "place", "thing", "quality", "relation", "side")


def show_clauses(clauses: Sequence[Clause], issues: Sequence[Issue] = ()) -> str:
    """Writes clauses in order, with λ variables for what is unsaid and issues in brackets."""
    forms = "; ".join(_clause(clause) for clause in clauses if not clause.is_empty)
    notes = [f"[{cause}{words and ': '}{words}]" for cause, words in dict.fromkeys(issues)]
    return " ".join(filter(None, [forms, *notes])) or "∅"


def predicate_name(condition: Condition) -> tuple[str, tuple[str, ...]]:
    """Returns a condition's name and remaining arguments: `has("color=red")` is `red`."""
    predicate, values, _ = condition
    if predicate in _NAMED:
        return values[0].rpartition("=")[2].replace(" ", "_"), ()
    if predicate == "most":
        return f"{values[0]}most", ()
    if predicate == "line":
        return values[0], values[1:2] if values[2] == "start" else values[1:]
    return predicate, values


def _clause(clause: Clause) -> str:
    form = _predication(clause)
    for operator in _OPERATORS:
        form = f"{operator}({form})" if operator in clause.marks else form
    unsaid = "λo." if Mark.LACKS_OBJECT in clause.marks else ""
    if not (clause.verb or clause.action):
        unsaid = "λV."
    return unsaid + "¬" * (Mark.NEGATED in clause.marks) + form


def _predication(clause: Clause) -> str:
    if clause.verb == "check" and clause.themes:
        seen = ["see(self, x)", *filter(None, [_conditions(clause.themes[0].conditions, 0)])]
        return f"check-and-answer(∃x.{' ∧ '.join(seen)})"
    arguments = [_description(theme, 0) for theme in clause.themes]
    if clause.verb in QUESTIONS:
        return f"{_ASKING.get(clause.verb, clause.verb or 'remark')}({', '.join(arguments)})"
    arguments += ["o"] if Mark.LACKS_OBJECT in clause.marks else []
    arguments += [value.partition("=")[2] for value in clause.values]
    arguments += [f"{amount.value:g} {amount.unit}".strip() for amount in clause.amounts]
    arguments += [
        repr(words) for words in (*(each.words for each in clause.limits), clause.text) if words
    ]
    if clause.place:
        arguments.append(f"at {_description(Description('the', clause.place), 0)}")
    if clause.times > 1:
        arguments.append(f"×{clause.times}")
    name = clause.action if "/" in clause.verb else shown(clause.verb)
    # Only the particles that may change what the verb means: "pick up" is just `get`.
    particles = [shown(p) for p in clause.particles if p not in ("up", "down")]
    agent = "speaker" if Mark.SPEAKER in clause.marks else "listener"
    return (
        f"{'_'.join([name or clause.action or 'V', *particles])}({', '.join([agent, *arguments])})"
    )


def _description(description: Description, depth: int) -> str:
    conditions = _conditions(description.conditions, depth)
    if description.determiner in ("it", "me", "you") and not conditions:
        return description.determiner
    quantifier = {"every": "∀", "some": "∃", "any": "∃", "it": "it∩"}
    prefix = quantifier.get(description.determiner, "")
    return f"{prefix}{{{_variable(depth)} | {conditions or 'true'}}}"


def _conditions(conditions: Conditions, depth: int) -> str:
    return " ∧ ".join(_condition(c, depth) for c in conditions if c.predicate not in _SILENT)


def _condition(condition: Condition, depth: int) -> str:
    if condition.predicate in ("non", "either"):
        parts = " ∨ ".join(_conditions(part.conditions, depth) for part in condition.descriptions)
        return f"{'¬' * (condition.predicate == 'non')}({parts})"
    name, values = predicate_name(condition)
    others = (_description(other, depth + 1) for other in dict.fromkeys(condition.descriptions))
    return f"{name}({', '.join([_variable(depth), *values, *others])})"


def _variable(depth: int) -> str:
    return _VARIABLES[depth] if depth < len(_VARIABLES) else f"x{depth}"
