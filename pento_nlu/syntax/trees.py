"""Dependency and constituent trees, and what a parser that gives one must offer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, Protocol

from pento_nlu.errors import InputError

Span = tuple[int, int]
"""The words from `start` up to, but without, `end`, counted from 0."""


@dataclass(frozen=True, slots=True)
class DependencyTree:
    """Each word's tag, head and relation. As in CoNLL-U, heads count from 1 and 0 is the root."""

    words: tuple[str, ...]
    tags: tuple[str, ...]
    heads: tuple[int, ...]
    labels: tuple[str, ...]

    def dependents(self) -> list[list[int]]:
        """The dependents of the root, then those of each word, numbered as heads are."""
        dependents: list[list[int]] = [[] for _ in range(len(self.heads) + 1)]
        for word, head in enumerate(self.heads, 1):
            dependents[head].append(word)
        return dependents

    def top_down(self) -> list[int]:
        """The words that hang from the root, each after its head."""
        dependents = self.dependents()
        order = [0]
        for head in order:
            order += dependents[head]
        return order[1:]

    def yields(self) -> dict[int, Span]:
        """Each word with all that hangs from it, if that has no gap. Heads follow dependents."""
        starts = list(range(-1, len(self.heads)))
        ends = list(range(len(starts)))
        sizes = [1] * len(starts)
        spans = {}
        for word in reversed(self.top_down()):
            head, start, end = self.heads[word - 1], starts[word], ends[word]
            if end - start == sizes[word]:
                spans[word] = start, end
            starts[head], ends[head] = min(starts[head], start), max(ends[head], end)
            sizes[head] += sizes[word]
        return spans

    def spans(self) -> frozenset[Span]:
        """What may count as a phrase: a word with its nearest dependents, any number a side."""
        reach = {word: ([word - 1], [word]) for word in range(1, len(self.heads) + 1)}
        for word, (start, end) in self.yields().items():
            if head := self.heads[word - 1]:
                reach[head][word > head].append(end if word > head else start)
        spans = (span for starts, ends in reach.values() for span in product(starts, ends))
        return frozenset((start, end) for start, end in spans if end - start > 1)

    def check(self) -> None:
        """Refuse anything but a tree. Several words may hang from the root."""
        size = len(self.words)
        if not size == len(self.tags) == len(self.heads) == len(self.labels):
            raise InputError(f"{size} words need as many tags, heads and labels")
        for word, head in enumerate(self.heads, 1):
            if not 0 <= head <= size:
                raise InputError(f"the head of word {word} is {head}, but there are {size} words")
        if cut_off := set(range(1, size + 1)).difference(self.top_down()):
            raise InputError(f"the heads above word {min(cut_off)} form a cycle and never reach 0")

    def __str__(self) -> str:
        """Writes the tree as `(root take/VB (obj (det the/DT) cross/NN))`."""
        dependents = self.dependents()
        texts: dict[int, str] = {}
        for word in reversed(self.top_down()):
            texts[word] = f"{self.words[word - 1]}/{self.tags[word - 1]}"
            parts = " ".join(texts[part] for part in sorted([word, *dependents[word]]))
            texts[word] = f"({self.labels[word - 1]} {parts})"
        return " ".join(texts[root] for root in dependents[0])


class Constituent(NamedTuple):
    """A phrase of a tree. Its label may carry function tags, as `PP-LOC` does."""

    label: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class ConstituentTree:
    """Each word's tag, and the phrases in the order in which their brackets open, without ROOT."""

    words: tuple[str, ...]
    tags: tuple[str, ...]
    phrases: tuple[Constituent, ...]

    @classmethod
    def from_closed(
        cls, words: tuple[str, ...], tags: tuple[str, ...], phrases: Sequence[Constituent]
    ) -> "ConstituentTree":
        """Builds a tree from phrases in any order in which each comes after those inside it."""
        ordered = sorted(phrases, key=lambda phrase: (-phrase.start, phrase.end))
        return cls(words, tags, tuple(reversed(ordered)))

    def bottom_up(self) -> Iterator[tuple[Constituent, Constituent | None]]:
        """Each word (labelled with its tag) and phrase as it is completed, with its parent."""
        waiting = list(reversed(self.phrases))
        opened: list[Constituent] = []
        for position, tag in enumerate(self.tags):
            while waiting and waiting[-1].start == position:
                opened.append(waiting.pop())
            child = Constituent(tag, position, position + 1)
            while opened and opened[-1].end == child.end:
                yield child, opened[-1]
                child = opened.pop()
            yield child, opened[-1] if opened else None

    def spans(self) -> frozenset[Span]:
        """What may count as a phrase: a constituent up to any of its children."""
        spans = ((parent.start, child.end) for child, parent in self.bottom_up() if parent)
        return frozenset((start, end) for start, end in spans if end - start > 1)

    def check(self) -> None:
        """Refuse anything but a tree. Several phrases may stand side by side at the top."""
        if len(self.tags) != len(self.words):
            raise InputError(f"{len(self.words)} words need as many tags")
        ends, position = [len(self.words)], 0
        for phrase in self.phrases:
            while len(ends) > 1 and ends[-1] <= phrase.start:
                ends.pop()
            if not position <= phrase.start < phrase.end <= ends[-1]:
                raise InputError(f"{phrase} is empty, out of order, or crosses another phrase")
            position = phrase.start
            ends.append(phrase.end)

    def __str__(self) -> str:
        """Penn Treebank brackets, such as `(ROOT (VP (VB take) (NP (PRP it))))`."""
        leaves = [
            f"({_escaped(tag)} {_escaped(word)})"
            for word, tag in zip(self.words, self.tags, strict=True)
        ]
        for label, start, end in reversed(self.phrases):
            leaves[start] = f"({_escaped(label)} {leaves[start]}"
            leaves[end - 1] += ")"
        return f"(ROOT {' '.join(leaves)})"


Tree = DependencyTree | ConstituentTree


class TreeParser(Protocol):
    def parse(self, tokens: tuple[str, ...]) -> Tree:
        """The tree of these tokens. It never depends on what was parsed before."""


def category(label: str) -> str:
    """A phrase's label without its function tags."""
    return label[:1] + label[1:].partition("-")[0]


def _escaped(text: str) -> str:
    return "_".join(text.replace("(", "-LRB-").replace(")", "-RRB-").split())
