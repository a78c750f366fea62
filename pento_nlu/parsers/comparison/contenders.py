"""The parsers under comparison, and cross-validation that follows a sentence across files."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar
from zlib import crc32

from pento_nlu.parsers.trained.parser import SYSTEMS
from pento_nlu.parsers.trained.training import train_parser
from pento_nlu.syntax.trees import Tree, TreeParser
from pento_nlu.words.tokens import fold

Item = TypeVar("Item")
Learned = TypeVar("Learned")


@dataclass(frozen=True, slots=True)
class Contender:
    """A parser under comparison, with what the tables say of it."""

    name: str
    trained_on: str
    parser: TreeParser | None  # None for the grammar


@dataclass(frozen=True, slots=True)
class Treebank:
    """Some trees of one kind, under the name of their file."""

    name: str
    trees: Sequence[Tree]

    @property
    def kind(self) -> type[Tree]:
        return type(self.trees[0])

    @property
    def parser_name(self) -> str:
        return SYSTEMS[self.kind].name


def spelling(words: Iterable[str]) -> str:
    """Returns a sentence's letters, which are the same however it is split into words."""
    return "".join(filter(str.isalnum, fold("".join(words))))


class HeldOut(Generic[Learned]):
    """Gives, for any sentence, something that was learned without that sentence's fold.

    The spelling decides the fold, so a sentence that occurs twice never helps itself.
    """

    def __init__(
        self,
        items: Sequence[Item],
        words: Callable[[Item], Iterable[str]],
        learn: Callable[[list[Item]], Learned],
        folds: int,
    ) -> None:
        self._folds = folds
        numbers = [self._fold(words(item)) for item in items]
        self._without = cache(
            lambda held: learn([item for item, n in zip(items, numbers, strict=True) if n != held])
        )

    def __call__(self, words: Iterable[str]) -> Learned:
        return self._without(self._fold(words))

    def _fold(self, words: Iterable[str]) -> int:
        return crc32(spelling(words).encode()) % self._folds


class CrossValidatedParser:
    """Parses each sentence with a parser that was trained on the other folds."""

    def __init__(self, trees: Sequence[Tree], folds: int) -> None:
        self._parser_for = HeldOut(
            trees, lambda tree: tree.words, lambda rest: train_parser([rest]), folds
        )
        for tree in trees:
            self._parser_for(tree.words)  # now, so that no training is timed as parsing

    def parse(self, tokens: tuple[str, ...]) -> Tree:
        return self._parser_for(tokens).parse(tokens)


def trained_on(treebank: Treebank) -> Contender:
    return Contender(treebank.parser_name, treebank.name, train_parser([treebank.trees]))


def cross_validated(treebank: Treebank, folds: int) -> Contender:
    parser = CrossValidatedParser(treebank.trees, folds)
    return Contender(treebank.parser_name, f"{treebank.name}, {folds} folds", parser)
