"""Writes a reading as the flat EP and RMRS atoms of Kennington and Schlangen (2012), figure 4."""

from itertools import count
from typing import NamedTuple

from pento_nlu.forms import HEADS, Clause, Conditions, Description, Mark
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.notation import predicate_name

_QUANTIFIERS = {"the": "def", "that": "def", "some": "indef", "any": "indef", "bare": "udef"}


class Predication(NamedTuple):
    """An elementary predication: its anchor, its predicate and the variable that it introduces."""

    anchor: str
    predicate: str
    variable: str

    def __str__(self) -> str:
        return f"EP({self.anchor},{self.predicate},{self.variable})"


class Argument(NamedTuple):
    """A variable in a role (ARG1, ARG2, BV) of the predication with that anchor."""

    role: str
    anchor: str
    variable: str

    def __str__(self) -> str:
        return f"RMRS({self.role},{self.anchor},{self.variable})"


def atoms(reading: Reading) -> list[Predication | Argument]:
    writer = _Writer()
    for clause in reading.clauses:
        writer.clause(clause)
    for issue in reading.issues:
        if issue.words:
            writer.predication(issue.words)
    return writer.atoms


class _Writer:
    def __init__(self) -> None:
        self.atoms: list[Predication | Argument] = []
        self._numbers = count(1)

    def predication(self, predicate: str, *arguments: str, variable: str | None = None) -> str:
        """Adds a predication and returns its variable, which is a new event unless given."""
        anchor = self._fresh("a")
        variable = self._fresh("e") if variable is None else variable
        self.atoms.append(Predication(anchor, predicate, variable))
        self.atoms += [Argument(f"ARG{n}", anchor, x) for n, x in enumerate(arguments, 1)]
        return variable

    def clause(self, clause: Clause) -> None:
        themes = [self._description(theme) for theme in clause.themes]
        if not (clause.verb or clause.values or clause.place):
            return
        event = self.predication(clause.verb or "unknown_verb", self._fresh("u"), *themes)
        for value in clause.values:
            self.predication(value.partition("=")[2], event)
        self._conditions(clause.place, event)
        if Mark.NEGATED in clause.marks:
            self.predication("neg", event)

    def _description(self, description: Description) -> str:
        variable = self._fresh("x")
        if description.determiner == "it":
            self.predication("pron", variable=variable)
        else:
            anchor = self._fresh("a")
            quantifier = _QUANTIFIERS.get(description.determiner, description.determiner)
            self.atoms += [Predication(anchor, quantifier, ""), Argument("BV", anchor, variable)]
            if not description.having(HEADS):
                self.predication("NN", variable=variable)
        self._conditions(description.conditions, variable)
        return variable

    def _conditions(self, conditions: Conditions, variable: str) -> None:
        for condition in conditions:
            name, values = predicate_name(condition)
            if condition.predicate in HEADS:
                self.predication(name, variable=variable)
            elif condition.predicate != "one":
                others = map(self._description, dict.fromkeys(condition.descriptions))
                self.predication("_".join((name, *values)), variable, *others)

    def _fresh(self, sort: str) -> str:
        return f"{sort}{next(self._numbers)}"
