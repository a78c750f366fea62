"""A template becomes a forest of variables, and terms that are products of arrays.

Each variable takes exactly one value, and a formula mentions at most two of them. As long as the
formulas tie them into no loop, two sweeps over the forest give the exact posterior.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.mln.joins import Join, Picker
from pento_nlu.mln.template import MAX_FORMULAS, Argument, Atom, Constant, Formula, Hidden, Template

Scope = tuple[str, ...]
"""One variable, or a parent and its child. A cell is one value for each."""


@dataclass(frozen=True)
class Signature:
    """What a template may mention.

    `static` and `dynamic` give the evidence predicates with their arities: the first are observed
    once, the second with each query. The slot `sought_entity` is written `SoughtEntity(x)`. A
    formula with `$Name` stands for one formula for each slot of that group.
    """

    slots: Sequence[str]
    static: Mapping[str, int]
    dynamic: Mapping[str, int]
    groups: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rule:
    """A formula for particular slots. In `queries`, a predicate is a variable's name."""

    formula: Formula
    evidence: tuple[Atom, ...]
    queries: tuple[Atom, ...]


@dataclass(frozen=True, slots=True)
class Side:
    """Half a term's atoms, and how to read a grounding of them."""

    join: Join
    plus: tuple[str, ...]
    key: Picker
    instance: Picker | None
    dynamic: tuple[str, ...]

    @property
    def static(self) -> bool:
        return self.instance is None and not self.dynamic


@dataclass(frozen=True, slots=True)
class Term:
    """A weighted rule. It adds `bag @ weights @ table` to the scores of its scope's cells.

    The table has the atoms that depend on the cell, the bag has all others.
    """

    rule: Rule
    scope: Scope
    bag: Side
    table: Side
    cell: Picker
    cell_arguments: tuple[Argument, ...]
    """What the formula calls the value of each variable of the scope."""

    @property
    def static(self) -> bool:
        return self.bag.static and self.table.static


@dataclass(frozen=True, slots=True)
class Constraint:
    """A hard rule: of its scope's cells, only those exist that `join` finds."""

    rule: Rule
    join: Join
    cell: Picker


@dataclass(frozen=True)
class Structure:
    """A compiled template. In `edges`, each parent comes before its children."""

    template: Template
    slots: tuple[str, ...]
    hidden: Mapping[str, Hidden]
    roots: tuple[str, ...]
    edges: tuple[Scope, ...]
    terms: tuple[Term, ...]
    constraints: Mapping[Scope, Constraint]

    @property
    def predicates(self) -> frozenset[str]:
        """The evidence that it reads."""
        rules = [t.rule for t in self.terms] + [c.rule for c in self.constraints.values()]
        names = {atom.predicate for rule in rules for atom in rule.evidence}
        names.update(name for h in self.hidden.values() for name in (h.values, h.index) if name)
        return frozenset(names)

    def root_of(self, variable: str) -> str:
        parents = (parent for parent, child in self.edges if child == variable)
        return next(map(self.root_of, parents), variable)


def cells_predicate(scope: Scope) -> str:
    """Names the predicate that lists a scope's cells like evidence. No template can write it."""
    return repr(scope)


def predicate_of(slot: str) -> str:
    return "".join(part[:1].upper() + part[1:] for part in slot.split("_"))


def compile_template(template: Template, signature: Signature) -> Structure:
    hidden: dict[str, Hidden] = {}
    for declared in template.hidden:
        with located(template.source, declared.line):
            _check_hidden(declared, signature, hidden)
        hidden[declared.name] = declared
    rules: list[Rule] = []
    forest = _Forest([*signature.slots, *hidden], hidden)
    for formula in template.formulas:
        with located(template.source, formula.line):
            for rule in _expand(formula, signature, hidden):
                forest.tie([atom.predicate for atom in rule.queries])
                rules.append(rule)
                if len(rules) > MAX_FORMULAS:
                    raise InputError(f"more formulas than the limit of {MAX_FORMULAS}")
    roots, edges = forest.rooted(signature.slots)
    # A hidden variable that is tied to no slot changes no slot's posterior.
    order = [*roots, *(child for _, child in edges)]
    terms, constraints = [], dict[Scope, Constraint]()
    for rule in (rule for rule in rules if rule.queries[0].predicate in order):
        queries = sorted(rule.queries, key=lambda atom: order.index(atom.predicate))
        scope = tuple(atom.predicate for atom in queries)
        with located(template.source, rule.formula.line):
            if not rule.formula.hard:
                terms.append(_term(rule, queries, signature))
            elif scope in constraints:
                raise InputError("these two variables already have a hard formula")
            else:
                constraints[scope] = _constraint(rule, queries, signature)
    used = {name: declared for name, declared in hidden.items() if name in order}
    return Structure(template, (*signature.slots,), used, roots, edges, (*terms,), constraints)


def _check_hidden(declared: Hidden, signature: Signature, earlier: Collection[str]) -> None:
    arities = {**signature.static, **signature.dynamic}
    if declared.name in {*arities, *earlier, *signature.slots, *map(predicate_of, signature.slots)}:
        raise InputError(f"the name {declared.name} is taken; choose another")
    for name, known in (declared.values, signature.static), (declared.index, arities):
        unary = [predicate for predicate, arity in known.items() if arity == 1]
        if name is not None and name not in unary:
            raise InputError(f"a hidden variable cannot range over {name}{suggestion(name, unary)}")


def _expand(formula: Formula, signature: Signature, hidden: Mapping[str, Hidden]) -> Iterator[Rule]:
    atoms = formula.premises + formula.conclusions
    names = (name for atom in atoms for name in (atom.predicate, *atom.variables))
    groups = {name: signature.groups.get(name[1:]) for name in names if name[0] == "$"}
    for name, members in groups.items():
        if members is None:
            known = (f"${group}" for group in signature.groups)
            raise InputError(f"unknown group {name}{suggestion(name, known)}")
    variables = {predicate_of(slot): slot for slot in signature.slots} | {h: h for h in hidden}
    arities = {**signature.static, **signature.dynamic}
    for slots in product(*(members or () for members in groups.values())):
        chosen = dict(zip(groups, slots, strict=True))
        evidence, queries = [], []
        for position, written in enumerate(atoms):
            atom = _with_constants(written, chosen)
            arity = arities.get(atom.predicate)
            # A slot may be named like evidence: `Side(s)` is a slot, and `Side(p, s)` is not.
            is_slot = arity is None or (atom.predicate in variables and len(atom.arguments) < arity)
            if not is_slot:
                _check_arity(atom, arities[atom.predicate])
                evidence.append(atom)
            else:
                queries.append(_query(atom, variables | chosen, hidden, arities))
            is_premise = position < len(formula.premises)
            if formula.premises and is_premise == (is_slot != formula.hard):
                sides = ("evidence", "slots")[:: -1 if formula.hard else 1]
                raise InputError(
                    f"{atom.predicate} is on the wrong side: write {sides[0]} before => and "
                    f"{sides[1]} after it"
                )
        yield Rule(formula, tuple(evidence), tuple(queries))


def _with_constants(atom: Atom, slots: Mapping[str, str]) -> Atom:
    arguments = (
        Constant(slots[a]) if isinstance(a, str) and a in slots else a for a in atom.arguments
    )
    return replace(atom, arguments=tuple(arguments))


def _check_arity(atom: Atom, arity: int) -> None:
    if len(atom.arguments) != arity:
        plural = "s" * (arity > 1)
        raise InputError(
            f"{atom.predicate} takes {arity} argument{plural}, not {len(atom.arguments)}"
        )


def _query(
    atom: Atom, variables: Mapping[str, str], hidden: Mapping[str, Hidden], others: Collection[str]
) -> Atom:
    if atom.predicate not in variables:
        hint = suggestion(atom.predicate, [*variables, *others])
        raise InputError(f"{atom.predicate} is neither evidence nor a slot of this model{hint}")
    name = variables[atom.predicate]
    _check_arity(atom, 2 if name in hidden and hidden[name].index else 1)
    if atom.negated:
        raise InputError(f"only evidence can be negated; give {atom.predicate} a negative weight")
    return replace(atom, predicate=name)


class _Forest:
    def __init__(self, variables: Sequence[str], hidden: Mapping[str, Hidden]) -> None:
        self._neighbours: dict[str, list[str]] = {name: [] for name in variables}
        self._indexed = {name for name, declared in hidden.items() if declared.index}

    def tie(self, names: Sequence[str]) -> None:
        if not names:
            raise InputError("the formula mentions no slot, so it changes nothing")
        if len(names) > 2 or len(set(names)) < len(names):
            raise InputError(
                "a formula can mention one or two slots or hidden variables, each once"
            )
        if len(names) == 1 or names[1] in self._neighbours[names[0]]:
            return
        first, second = names
        if any(child == second for _, child in self._edges_from(first)):
            raise InputError(
                f"tying {first} to {second} closes a loop, which cannot be solved exactly; "
                "remove one of the formulas that tie them through other slots"
            )
        for name in self._indexed.intersection(names):
            if self._neighbours[name] or self._indexed.issuperset(names):
                raise InputError(
                    f"{name} has an index, so it can be tied to one plain variable only"
                )
        self._neighbours[first].append(second)
        self._neighbours[second].append(first)

    def rooted(self, slots: Sequence[str]) -> tuple[tuple[str, ...], tuple[Scope, ...]]:
        roots, edges = [], list[Scope]()
        for slot in slots:
            if all(child != slot for _, child in edges):
                roots.append(slot)
                edges += self._edges_from(slot)
        return tuple(roots), tuple(edges)

    def _edges_from(self, root: str) -> list[Scope]:
        edges: list[Scope] = [(root, child) for child in self._neighbours[root]]
        for parent, child in edges:  # grows as it is read: breadth first
            edges.extend((child, name) for name in self._neighbours[child] if name != parent)
        return edges


def _term(rule: Rule, queries: Sequence[Atom], signature: Signature) -> Term:
    scope = tuple(atom.predicate for atom in queries)
    cells = Atom(cells_predicate(scope), tuple(atom.arguments[-1] for atom in queries))
    index = queries[-1].arguments[0] if len(queries[-1].arguments) == 2 else None
    if isinstance(index, Constant) or index in (*rule.formula.plus, *cells.variables):
        raise InputError(f"the first argument of {scope[-1]} must be a plain variable of its own")
    bag, table = _split(rule.evidence, set(cells.variables), index)
    if not set(cells.arguments) <= _bound(table):
        table.append(cells)
    bag_side, table_side = (_side(atoms, rule.formula, index, signature) for atoms in (bag, table))
    return Term(
        rule, scope, bag_side, table_side, table_side.join.picker(cells.arguments), cells.arguments
    )


def _split(
    atoms: Sequence[Atom], reached: set[str], index: str | None
) -> tuple[list[Atom], list[Atom]]:
    """Splits off the atoms that shared variables connect to the reached ones: (bag, table)."""
    bag, table = list(atoms), []
    while joined := [atom for atom in bag if not reached.isdisjoint(atom.variables)]:
        bag = [atom for atom in bag if atom not in joined]
        table += joined
        reached.update(name for atom in joined for name in atom.variables if name != index)
    return bag, table


def _bound(atoms: Sequence[Atom]) -> set[str]:
    return {name for atom in atoms if not atom.negated for name in atom.variables}


def _side(atoms: Sequence[Atom], formula: Formula, index: str | None, signature: Signature) -> Side:
    bound = _bound(atoms)
    for atom in atoms:
        if not bound.issuperset(atom.variables):
            raise InputError(f"each variable of !{atom.predicate} must also stand in another atom")
    # Words make few atoms true and a scene many, whose index is also kept from word to word.
    join = Join(sorted(atoms, key=lambda atom: atom.predicate not in signature.dynamic))
    plus = tuple(name for name in formula.plus if name in bound)
    instance = join.picker([index]) if index in bound else None
    dynamic = tuple(atom.predicate for atom in atoms if atom.predicate in signature.dynamic)
    return Side(join, plus, join.picker(plus), instance, dynamic)


def _constraint(rule: Rule, queries: Sequence[Atom], signature: Signature) -> Constraint:
    values = [name for atom in queries for name in atom.arguments[-1:] if isinstance(name, str)]
    atom = rule.evidence[0] if len(rule.evidence) == 1 and rule.formula.premises else None
    if (
        atom is None
        or atom.negated
        or atom.predicate not in signature.static
        or len(set(values)) != 2
        or set(atom.variables) != set(values)
    ):
        raise InputError(
            "a hard formula must say which pairs of values two variables can take in a scene, "
            "as in: Argument(p) ^ Landmark(q) => Near(p, q)."
        )
    join = Join([atom])
    return Constraint(rule, join, join.picker(values))
