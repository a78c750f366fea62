"""A network and its evidence in pracmln's StandardGrammar, with the same posterior.

Each weight becomes a conjunction with constants for its + variables. pracmln knows only true and
false, so an atom with a number, `Property(p, red) = 0.8`, becomes `PropertyValue(p, red, 0.8)`,
and a formula stands once for each number that occurs, with its weight multiplied by it.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from urllib.parse import quote

from pento_nlu.errors import InputError
from pento_nlu.mln.compiler import Rule, Structure, Term, predicate_of
from pento_nlu.mln.joins import Evidence, Join, Key
from pento_nlu.mln.layout import Layout
from pento_nlu.mln.network import Network
from pento_nlu.mln.tables import Weights
from pento_nlu.mln.template import Argument, Atom, Constant

MAX_EXPORTED_FORMULAS = 1_000_000

_Place = tuple[str, int]
"""A predicate, and the position of one of its arguments."""


@dataclass(frozen=True, slots=True)
class Case:
    """One database: each slot's possible values, and all the evidence."""

    name: str
    values: Mapping[str, Sequence[str]]
    evidence: Evidence


def constant(value: str) -> str:
    """Quotes a value as pracmln reads and prints it. The empty one is `"%"`."""
    return f'"{quote(value, safe="=", errors="surrogatepass") or "%"}"'


def predicate(name: str) -> str:
    return re.sub("[^A-Za-z0-9]", lambda match: f"_{ord(match[0]):x}", predicate_of(name))


class Export:
    """The weights that the cases use, and the cases' databases."""

    def __init__(self, network: Network, cases: Sequence[Case]) -> None:
        self._structure = structure = network.structure
        graded = {p for c in cases for p, r in c.evidence.items() if set(r.values()) - {1}}
        self._worlds = [(case.name, _world(structure, case, graded)) for case in cases]
        self._formulas: list[tuple[Rule, float, tuple[Atom, ...]]] = []
        shapes = [(*c.rule.queries, *c.rule.evidence) for c in structure.constraints.values()]
        for term, weights in zip(structure.terms, network.weights, strict=True):
            for sign, atoms in _crisp_forms(term.rule, structure, graded):
                count = len(self._formulas)
                self._instantiate(term, weights, sign, atoms)
                if len(self._formulas) > count:
                    shapes.append(atoms)
        # pracmln drops a predicate that no formula uses, and then cannot be asked about it.
        self._idle = [Atom(slot, ("x",)) for slot in structure.slots]
        self._types = _types([*shapes, *((atom,) for atom in self._idle)])
        self._constants = defaultdict[str, set[str]](set)
        for atoms in (*shapes, *(atoms for _, _, atoms in self._formulas)):
            for place, argument in _places(atoms):
                if isinstance(argument, Constant):
                    self._constants[self._types[place]].add(argument.text)

    def mln(self) -> Iterator[str]:
        """Yields the lines of the `.mln` file."""
        yield "// grammar: StandardGrammar; logic: FirstOrderLogic; closed world on the evidence"
        yield f"// queries: {', '.join(map(predicate, self._structure.slots))}"
        for name, types in self._signatures().items():
            yield f"{predicate(name)}({', '.join(types)}{'!' * self._is_variable(name)})"
        yield from ("", *(f"0.0 {_text(atom)}" for atom in self._idle))
        for rule in (constraint.rule for constraint in self._structure.constraints.values()):
            denied = (replace(atom, negated=True) for atom in rule.queries)
            yield " v ".join(map(_text, (*denied, *rule.evidence))) + "."
        last = None
        for rule, weight, atoms in self._formulas:
            if rule is not last:
                yield f"\n// {ascii(rule.formula.text)[1:-1]}"
            last = rule
            yield f"{weight!r} {' ^ '.join(map(_text, atoms))}"

    def db(self) -> Iterator[str]:
        """Yields the lines of the `.db` file: one database for each case."""
        signatures = self._signatures()
        for number, (name, world) in enumerate(self._worlds):
            yield f"{'---' if number else ''}\n// {constant(name)}"
            domains = {kind: set(self._constants[kind]) for kind in self._types.values()}
            for relation, types in signatures.items():
                for key in world.get(relation, ()):
                    for kind, value in zip(types, key, strict=True):
                        domains[kind].add(value)
            for kind, values in domains.items():
                yield f"{kind} = {{{', '.join(map(constant, sorted(values or {''})))}}}"
            for relation, types in signatures.items():
                true = world.get(relation, {})
                if self._is_variable(relation):
                    yield from _excluded(
                        relation, true, [sorted(domains[t] or {""}) for t in types]
                    )
                else:
                    yield from (_fact(relation, key) for key in true)

    def _instantiate(self, term: Term, weights: Weights, sign: int, atoms: Sequence[Atom]) -> None:
        join = Join(atoms)
        numbers = [name for atom in atoms for name in atom.variables if name.startswith("#")]
        fixed = (*term.bag.plus, *term.table.plus, *numbers)
        pick, rows = join.picker(fixed), {key: n for n, key in enumerate(weights.rows)}
        keys = {pick(found) for _, world in self._worlds for found, true in join(world) if true}
        middle, end = len(term.bag.plus), len(fixed) - len(numbers)
        for key in sorted(keys):
            row, column = rows.get(key[:middle]), weights.column_of.get(key[middle:end])
            if row is None or column is None:
                continue
            if weight := sign * float(weights.matrix[row, column]) * prod(map(float, key[end:])):
                binding = dict(zip(fixed, key, strict=True))
                self._formulas.append((term.rule, weight, tuple(_bind(atoms, binding))))
        if len(self._formulas) > MAX_EXPORTED_FORMULAS:
            raise InputError(
                f"these rows need more formulas than the limit of {MAX_EXPORTED_FORMULAS:,}; "
                "export fewer at a time"
            )

    def _signatures(self) -> dict[str, list[str]]:
        signatures = defaultdict(list)
        for (name, _), kind in sorted(self._types.items()):
            signatures[name].append(kind)
        return signatures

    def _is_variable(self, name: str) -> bool:
        return name in self._structure.slots or name in self._structure.hidden


def _world(structure: Structure, case: Case, graded: Collection[str]) -> Evidence:
    """Returns the evidence's true atoms, and the possible ones of slots and hidden variables."""
    layout = Layout(structure, case.values, case.evidence)
    atoms: dict[str, Iterable[Key]] = {}
    for name, relation in case.evidence.items():
        atoms[name] = [key for key, value in relation.items() if value]
        if name in graded:
            atoms[f"{name}Value"] = [(*key, repr(float(v))) for key, v in relation.items() if v]
    indices = layout.instances(case.evidence)
    for name in (*structure.slots, *structure.hidden):
        atoms[name] = [i + cell for i in indices.get(name, [()]) for cell in layout.cells[name,]]
    return {name: dict.fromkeys(keys, 1.0) for name, keys in atoms.items()}


def _crisp_forms(
    rule: Rule, structure: Structure, graded: Collection[str]
) -> Iterator[tuple[int, tuple[Atom, ...]]]:
    """Yields signed conjunctions that add up to the rule. The negation of a number x is 1 - x."""
    choices: list[list[tuple[int, tuple[Atom, ...]]]] = []
    for position, atom in enumerate(rule.evidence):
        valued = Atom(f"{atom.predicate}Value", (*atom.arguments, f"#{position}"))
        if atom.predicate not in graded:
            choices.append([(1, (atom,))])
        else:
            choices.append([(1, ()), (-1, (valued,))] if atom.negated else [(1, (valued,))])
    for atom in rule.queries:
        hidden = structure.hidden.get(atom.predicate)
        guard = (Atom(hidden.index, atom.arguments[:1]),) if hidden and hidden.index else ()
        choices.append([(1, (*guard, atom))])
    for chosen in product(*choices):
        yield prod(sign for sign, _ in chosen), tuple(a for _, atoms in chosen for a in atoms)


def _places(atoms: Iterable[Atom]) -> Iterator[tuple[_Place, Argument]]:
    for atom in atoms:
        for position, argument in enumerate(atom.arguments):
            yield (atom.predicate, position), argument


def _types(formulas: Iterable[Sequence[Atom]]) -> dict[_Place, str]:
    """Names each argument's domain. Those that share a variable somewhere share their domain."""
    groups: dict[_Place, set[_Place]] = {}
    for atoms in formulas:
        first: dict[Argument, _Place] = {}
        for place, argument in _places(atoms):
            other = place if isinstance(argument, Constant) else first.setdefault(argument, place)
            merged = groups.get(place, {place}) | groups.get(other, {other})
            groups |= dict.fromkeys(merged, merged)
    names = {place: min(group) for place, group in groups.items()}
    return {place: f"of{predicate(name)}{n + 1}" for place, (name, n) in names.items()}


def _excluded(name: str, possible: Collection[Key], domains: Sequence[list[str]]) -> Iterator[str]:
    """Yields evidence against the values of a variable's domain that it cannot take."""
    *indices, values = domains
    for index in product(*indices):
        # An index that has no such variable gets one all the same; fixing it spares the worlds.
        allowed = [value for value in values if (*index, value) in possible] or values[:1]
        yield from (f"!{_fact(name, (*index, value))}" for value in values if value not in allowed)


def _bind(atoms: Iterable[Atom], binding: Mapping[str, str]) -> Iterator[Atom]:
    for atom in atoms:
        arguments = (
            Constant(binding[a]) if isinstance(a, str) and a in binding else a
            for a in atom.arguments
        )
        yield replace(atom, arguments=tuple(arguments))


def _fact(name: str, key: Key) -> str:
    return f"{predicate(name)}({', '.join(map(constant, key))})"


def _text(atom: Atom) -> str:
    def argument(name: Argument) -> str:
        if isinstance(name, Constant):
            return constant(name.text)
        return name if re.fullmatch("[a-z][a-z0-9]*", name) else f"x_{name.encode().hex()}"

    arguments = ", ".join(map(argument, atom.arguments))
    return f"{'!' * atom.negated}{predicate(atom.predicate)}({arguments})"
