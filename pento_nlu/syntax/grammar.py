"""A language's senses and rules, and the derivations that they build."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any

from pento_nlu.domain.documents import place_of
from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Entry
from pento_nlu.errors import InputError, located
from pento_nlu.syntax.categories import Category, basic, read_category

PART = basic("S")
SKIP = basic("SKIP")
_SENSE = re.compile(r"(?:([^:=]+)=>)?([^:]+):([^@]+)(?:@ *(-?\d{1,3}(?:\.\d+)?))? *")
_LONGER = 1.1  # what each further word saves, in the classes where the longest phrase wins
_REMEMBERED = 1000  # more would lengthen the pauses of the garbage collector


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
    meaning: Any = None
    """What λ conversion has made of it, once that was asked for."""

    def walk(self, start: int = 0) -> Iterator[tuple[int, "Derivation"]]:
        """Yields the phrase and its parts, top down and left to right, each with its start."""
        waiting = [(start, self)]
        while waiting:
            yield (found := waiting.pop())
            start, phrase = found
            if children := phrase.children:
                if len(children) == 2:
                    waiting.append((start + children[0].length, children[1]))
                waiting.append((start, children[0]))


Phrases = tuple[Derivation, ...]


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
        self._changes: dict[Category | None, list[tuple[int, Sense]]] = {
            rule.changes: self._chained(rule.changes) for rule in self.rules
        }
        self.leaves = lru_cache(_REMEMBERED)(self._leaves)

    def applied(self, left: Derivation, right: Derivation, functor: int) -> list[Derivation]:
        """One phrase applied to the other. `functor` is 0 for the left one, and 1 for the right."""
        children = left, right
        category = children[functor].category.result
        assert category is not None
        cost, length = left.cost + right.cost, left.length + right.length
        return self._changed(Derivation(category, cost, length, children, functor))

    def _leaves(self, entries: tuple[Entry, ...], length: int) -> Phrases:
        leaves = []
        for entry in entries:
            saved = _LONGER * (length - 1) * (entry.word_class in self._longest)
            for sense in self.senses.get(entry.word_class, ()):
                leaf = Derivation(
                    sense.category, sense.cost - saved, length, (), None, sense, entry
                )
                leaves += self._changed(leaf)
        return tuple(leaves)

    def _changed(self, phrase: Derivation) -> list[Derivation]:
        found = [phrase]
        for source, rule in self._changes.get(phrase.category, ()):
            old = found[source]
            found.append(
                Derivation(rule.category, old.cost + rule.cost, old.length, (old,), None, rule)
            )
        return found

    def _chained(self, start: Category | None) -> list[tuple[int, Sense]]:
        """The rules that apply to a category and to their own results, none twice in one chain.

        Each comes with the number of the result that it changes, where 0 is the phrase itself.
        """
        steps: list[tuple[int, Sense]] = []

        def follow(category: Category | None, source: int, seen: tuple[Sense, ...]) -> None:
            for rule in self.rules:
                if rule.changes is category and rule not in seen:
                    steps.append((source, rule))
                    follow(rule.category, len(steps), (*seen, rule))

        follow(start, 0, ())
        return steps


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
