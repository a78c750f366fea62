"""Logical forms as people read them: `get(listener, {x | green(x) ∧ box(x)})`."""

from collections.abc import Sequence

from pento_nlu.forms import (
    QUESTIONS,
    Clause,
    Condition,
    Conditions,
    Description,
    Flaw,
)

_VARIABLES = "xyzuvw"
_SILENT = ("one", "many", "them")
_ASKING = {"count": "count-and-answer", "locate": "locate-and-answer"}
_OPERATORS = ("again", "reverse", "back", "unsure", "statement", "withdrawn")


def show_clauses(clauses: Sequence[Clause], flaws: Sequence[Flaw] = ()) -> str:
    """Clauses in sequence. What has not been said yet is a λ variable; flaws follow in brackets."""
    shown = "; ".join(_clause(clause) for clause in clauses if not clause.is_empty)
    notes = [f"[{flaw.kind}{flaw.text and ': '}{flaw.text}]" for flaw in dict.fromkeys(flaws)]
    return " ".join(filter(None, [shown, *notes])) or "∅"


def predicate_name(condition: Condition) -> tuple[str, tuple[str, ...]]:
    """`has("color=red")` is the predicate `red`: its name, and the arguments that remain."""
    predicate, values, _ = condition
    if predicate in ("has", "kind", "named", "called", "thing", "quality", "relation", "side"):
        return values[0].rpartition("=")[2].replace(" ", "_"), ()
    if predicate == "most":
        return f"{values[0]}most", ()
    if predicate == "line":
        return values[0], values[1:2] if values[2] == "start" else values[1:]
    return predicate, values


def _clause(clause: Clause) -> str:
    if clause.verb == "check" and clause.themes:
        seen = ["see(self, x)", *filter(None, [_conditions(clause.themes[0].conditions, 0)])]
        return f"check-and-answer(∃x.{' ∧ '.join(seen)})"
    arguments = [_description(theme, 0) for theme in clause.themes]
    if clause.verb in QUESTIONS:
        return f"{_ASKING.get(clause.verb, clause.verb)}({', '.join(arguments)})"
    unsaid = "" if clause.verb or clause.action else "λV."
    if "lacks_object" in clause.marks:
        unsaid, arguments = "λo.", [*arguments, "o"]
    arguments += [value.partition("=")[2] for value in clause.values]
    if clause.place:
        arguments.append(f"at {_description(Description('the', clause.place), 0)}")
    if clause.times > 1:
        arguments.append(f"×{clause.times}")
    verb = "_".join([clause.verb.rstrip("!.") or clause.action or "V", *_particles(clause)])
    agent = "speaker" if "speaker" in clause.marks else "listener"
    shown = f"{verb}({', '.join([agent, *arguments])})"
    for operator in _OPERATORS:
        shown = f"{operator}({shown})" if operator in clause.marks else shown
    return unsaid + "¬" * ("negated" in clause.marks) + shown


def _particles(clause: Clause) -> list[str]:
    """Only those that may change what the verb means: "pick up" is just `get`."""
    return [p.lstrip(".") for p in clause.particles if p not in ("up", "down")]


def _description(description: Description, depth: int) -> str:
    conditions = _conditions(description.conditions, depth)
    if description.determiner == "it" and not conditions:
        return "it"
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
