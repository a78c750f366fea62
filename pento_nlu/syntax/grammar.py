"""A language's senses and rules, and the derivations that they build."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from pento_nlu.domain.documents import place_of
from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Entry
from pento_nlu.errors import InputError, located
from pento_nlu.syntax.categories import Category, basic, read_category

PART = basic("S")
SKIP = basic("SKIP")
_SENSE = re.compile(r"(?:([^:=]+)=>)?([^:]+):([^@]+)(?:@ *(-?\d{1,3}(?:\.\d+)?))? *")
_LONGER = 1.1  # what each further word saves, in the classes where the longest phrase wins
_REMEMBERED = 4000  # more would lengthen the pauses of the garbage collector


@dataclass(frozen=True, slots=True, eq=False)
class Sense:
    """A category with its λ term. A rule also has the category that it changes."""

    category: Category
    term: str
    cost: float
    place: str
    changes: Category | None = None


@dataclass(slots=True, eq=False)
class Derivation:
    """A phrase and how it was built. It has no position, so one object serves wherever it recurs.

    A leaf has a sense and an entry, a rule's result a sense and one child, and an application two
    children. A phrase followed by a word that may be skipped has two children and no functor.
    """

    category: Category
    cost: float
    length: int
    children: tuple["Derivation", ...] = ()
    functor: int | None = None
    sense: Sense | None = None
    entry: Entry | None = None

    def walk(self, start: int = 0) -> Iterator[tuple[int, "Derivation"]]:
        """Itself and all its parts, top down and left to right, each with where it starts."""
        yield start, self
        for child in self.children:
            yield from child.walk(start)
            start += child.length


class Grammar:
    """Builds derivations, each together with those that the rules make of it."""

    def __init__(self, language: Language) -> None:
        self.senses = {
            str(name): tuple(_sense(text, language, is_rule=False) for text in texts)
            for name, texts in language.classes.items()
        }
        self._longest = language.longest
        self.rules = tuple(_sense(text, language, is_rule=True) for text in language.rules)
        self.taken_leftward = frozenset(
            argument
            for sense in chain(self.rules, *self.senses.values())
            for argument in sense.category.left_arguments()
        )
        self._rules_for: dict[Category | None, list[Sense]] = {}
        for rule in self.rules:
            self._rules_for.setdefault(rule.changes, []).append(rule)
        self.leaves = lru_cache(_REMEMBERED)(self._leaves)
        self.applied = lru_cache(_REMEMBERED)(self._applied)

    def _leaves(self, entries: tuple[Entry, ...], length: int) -> tuple[Derivation, ...]:
        return tuple(
            changed
            for entry in entries
            for sense in self.senses.get(entry.word_class, ())
            for changed in self._changed(
                Derivation(
                    sense.category,
                    sense.cost - _LONGER * (length - 1) * (entry.word_class in self._longest),
                    length,
                    sense=sense,
                    entry=entry,
                )
            )
        )

    def _applied(
        self, left: Derivation, right: Derivation, functor: int | None
    ) -> tuple[Derivation, ...]:
        children = left, right
        category = left.category if functor is None else children[functor].category.result
        assert category is not None
        phrase = Derivation(
            category, left.cost + right.cost, left.length + right.length, children, functor
        )
        return (phrase,) if functor is None else tuple(self._changed(phrase))

    def _changed(self, phrase: Derivation, seen: tuple[Sense, ...] = ()) -> Iterator[Derivation]:
        yield phrase
        for rule in self._rules_for.get(phrase.category, ()):
            if rule not in seen:
                cost = phrase.cost + rule.cost
                changed = Derivation(rule.category, cost, phrase.length, (phrase,), sense=rule)
                yield from self._changed(changed, (*seen, rule))


def _sense(text: str, language: Language, is_rule: bool) -> Sense:
    with located(place_of(text)):
        parts = _SENSE.fullmatch(text)
        if not parts or bool(parts[1]) != is_rule:
            form = "FROM => TO" if is_rule else "CATEGORY"
            raise InputError(f"expected '{form} : λ-term @cost', not {text!r}")
        changes, category, term, cost = parts.groups()
        return Sense(
            read_category(category, language.types),
            term.strip(),
            float(cost or 0),
            place_of(text),
            read_category(changes, language.types) if changes else None,
        )
