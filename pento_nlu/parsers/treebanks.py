"""Treebank files: dependencies in CoNLL-U, constituents in Penn Treebank brackets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pento_nlu.errors import InputError, located
from pento_nlu.files import read_text
from pento_nlu.limits import MAX_CHARACTERS, MAX_WORDS
from pento_nlu.parsers.conversions import contracted, converted
from pento_nlu.syntax.trees import Constituent, ConstituentTree, DependencyTree, Span, Tree

Entry = TypeVar("Entry")

_KINDS: dict[str, type[Tree]] = {
    ".conllu": DependencyTree,
    ".ptb": ConstituentTree,
    ".mrg": ConstituentTree,
}
_MAX_BRACKETS = 10 * MAX_WORDS  # in one tree
_BLANK = "_"
_NUMBER = re.compile(r"[0-9]{1,9}")
_RANGE, _EMPTY_NODE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})"), re.compile(r"[0-9]+\.[0-9]+")
_BRACKET_TOKEN = re.compile(r"[()]|[^\s()]+")
_COINDEX = re.compile(r"(?<=.)[-=][0-9]+(?=$|[-=])")
_WRAPPERS = ("", "ROOT", "TOP")
_TREE_START = re.compile(r"\((ROOT|TOP)?\s*\(")


@dataclass(frozen=True, slots=True)
class Sentence:
    """The words of one entry of a treebank, and what is written again with its new tree."""

    line: int
    words: tuple[str, ...]
    notes: tuple[tuple[int, str], ...] = ()
    """The comments and multiword tokens, each with the number of words before it."""
    miscellany: tuple[str, ...] = ()
    """CoNLL-U's last column."""


def kind_of(path: Path) -> type[Tree]:
    """Returns the kind of tree that a file of this name holds."""
    if kind := _KINDS.get(path.suffix.lower()):
        return kind
    raise InputError(
        f"{path}: a treebank's name ends in .conllu (dependencies) or .ptb (constituents)"
    )


def read_treebank(path: Path) -> list[Tree]:
    """Reads and checks every tree of a file."""
    if kind_of(path) is DependencyTree:
        return _not_empty(path, [_dependency_tree(path, block) for block in _blocks(path)])
    return _not_empty(path, [tree for _, tree in _bracketed(path, tagged=True)])


def read_for_training(path: Path) -> list[Tree]:
    """Reads every tree, and each that has multiword tokens a second time, as it is spoken.

    A treebank to be parsed has "zu dem" and "do n't", where a robot hears "zum" and "don't".
    """
    if kind_of(path) is not DependencyTree:
        return read_treebank(path)
    trees: list[Tree] = []
    for block in _blocks(path):
        trees.append(tree := _dependency_tree(path, block))
        if block.multiwords:
            with located(path, block.lines[0]):
                trees.append(contracted(tree, block.multiwords))
    return _not_empty(path, trees)


def read_sentences(path: Path) -> list[Sentence]:
    """Reads the words alone. Tags and trees may be missing or wrong."""
    if kind_of(path) is DependencyTree:
        return _not_empty(path, [block.sentence() for block in _blocks(path)])
    found = _bracketed(path, tagged=False)
    return _not_empty(path, [Sentence(line, tree.words) for line, tree in found])


def format_tree(tree: Tree, kind: type[Tree], sentence: Sentence | None = None) -> str:
    """Returns the tree as an entry in a file of that kind, with the notes that the sentence had."""
    tree = converted(tree, kind)
    if isinstance(tree, ConstituentTree):
        return f"{tree}\n"
    last = (sentence and sentence.miscellany) or [_BLANK] * len(tree.words)
    rows = zip(tree.words, tree.tags, tree.heads, tree.labels, last, strict=True)
    lines = [
        f"{number}\t{word}\t_\t_\t{_cell(tag)}\t_\t{head}\t{_cell(label)}\t_\t{rest}"
        for number, (word, tag, head, label, rest) in enumerate(rows, 1)
    ]
    for position, note in reversed(sentence.notes if sentence else ()):
        lines.insert(position, note)
    return "\n".join(lines) + "\n\n"


def _not_empty(path: Path, entries: list[Entry]) -> list[Entry]:
    if not entries:
        raise InputError(f"{path}: there are no sentences in it")
    return entries


def _cell(text: str) -> str:
    return "_".join(text.split()) or _BLANK


def _check_length(words: Sequence[object], word: str) -> None:
    if len(words) >= MAX_WORDS:
        raise InputError(f"the sentence is longer than the limit of {MAX_WORDS} words")
    if len(word) > MAX_CHARACTERS:
        raise InputError(f"the word is longer than the limit of {MAX_CHARACTERS} characters")


@dataclass(slots=True)
class _Block:
    """The lines of one sentence in CoNLL-U."""

    lines: list[int] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)
    multiwords: dict[Span, str] = field(default_factory=dict)

    def add(self, line: int, text: str) -> None:
        if text.startswith("#"):
            self.notes.append((len(self.rows), text))
            return
        cells = [cell.strip() for cell in text.split("\t")]
        if len(cells) != 10:
            raise InputError(f"expected 10 columns separated by tabs, found {len(cells)}")
        if ends := _RANGE.fullmatch(cells[0]):
            self.multiwords[int(ends[1]) - 1, int(ends[2])] = cells[1]
            self.notes.append((len(self.rows), "\t".join([*cells[:2], *_BLANK * 7, cells[9]])))
        elif not _EMPTY_NODE.fullmatch(cells[0]):
            if cells[0] != str(expected := len(self.rows) + 1):
                hint = "; leave a blank line between sentences" if cells[0] == "1" else ""
                raise InputError(f"expected word {expected}, found the ID {cells[0]!r:.20}{hint}")
            if not cells[1]:
                raise InputError("the word (column 2) is missing")
            _check_length(self.rows, cells[1])
            self.lines.append(line)
            self.rows.append(cells)

    def sentence(self) -> Sentence:
        words, last = (tuple(row[column] for row in self.rows) for column in (1, 9))
        return Sentence(self.lines[0], words, tuple(self.notes), last)


def _blocks(path: Path) -> Iterator[_Block]:
    block = _Block()
    for line, raw in enumerate([*read_text(path).split("\n"), ""], 1):
        if text := raw.strip():
            with located(path, line):
                block.add(line, text)
        elif block.rows:
            yield block
            block = _Block()


def _dependency_tree(path: Path, block: _Block) -> DependencyTree:
    arcs = []
    for line, row in zip(block.lines, block.rows, strict=True):
        with located(path, line):
            arcs.append(_arc(row, len(block.rows)))
    tree = DependencyTree(*zip(*arcs, strict=True))
    with located(path, block.lines[0]):
        tree.check()
    return tree


def _arc(row: Sequence[str], size: int) -> tuple[str, str, int, str]:
    _, word, _, universal, specific, _, head, label, _, _ = row
    tag = next((tag for tag in (specific, universal) if tag.strip(_BLANK)), None)
    if tag is None:
        raise InputError(f"{word!r:.40} has no tag; give XPOS (column 5) or UPOS (column 4)")
    if not _NUMBER.fullmatch(head) or int(head) > size:
        raise InputError(f"the head (column 7) must be a number from 0 to {size}, not {head!r:.20}")
    if not label.strip(_BLANK):
        raise InputError(f"{word!r:.40} has no relation (column 8)")
    for what, name in ("tag", tag), ("relation", label):
        if len(name.split()) > 1:
            raise InputError(f"the {what} {name!r:.40} has a space; join its parts with _")
    return word, tag, int(head), label


@dataclass(slots=True)
class _Bracket:
    """A bracket that is still open, and what it holds so far."""

    start: int
    label: str | None = None
    words: int = 0  # that stand directly in it
    brackets: int = 0


class _TreeReader:
    """Builds one tree from brackets and words. Traces and their indices are left out."""

    def __init__(self, tagged: bool) -> None:
        self.open: list[_Bracket] = []
        self._tagged = tagged
        self._count = 0
        self._words: list[str] = []
        self._tags: list[str] = []
        self._closed: list[Constituent] = []

    def add(self, token: str) -> None:
        if token == "(":
            self._open()
        elif not self.open:
            raise InputError(f"expected '(' to begin a tree, found {token!r:.40}")
        elif token == ")":
            self._close(self.open.pop())
        elif (bracket := self.open[-1]).label is None:
            bracket.label = token
        else:
            bracket.words += 1
            if bracket.label != "-NONE-":
                _check_length(self._words, token)
                self._words.append(token)
                self._tags.append(bracket.label)

    def tree(self) -> ConstituentTree:
        if not self._words:
            raise InputError("the tree has no words")
        return ConstituentTree.from_closed(tuple(self._words), tuple(self._tags), self._closed)

    def _open(self) -> None:
        self._count += 1
        if self._count > _MAX_BRACKETS:
            raise InputError(f"the tree has more than the limit of {_MAX_BRACKETS} brackets")
        if self.open:
            self.open[-1].brackets += 1
            self.open[-1].label = self.open[-1].label or ""
        self.open.append(_Bracket(len(self._words)))

    def _close(self, bracket: _Bracket) -> None:
        label, leaf = bracket.label or "", (bracket.words, bracket.brackets) == (1, 0)
        if self._tagged and not leaf and (bracket.words or not bracket.brackets):
            raise InputError(
                f"({label:.40} ...) must hold one word, as in (NN cup), or only brackets"
            )
        if not leaf and label not in _WRAPPERS and bracket.start < len(self._words):
            self._closed.append(
                Constituent(_COINDEX.sub("", label), bracket.start, len(self._words))
            )


def _bracketed(path: Path, tagged: bool) -> Iterator[tuple[int, ConstituentTree]]:
    reader, first = _TreeReader(tagged), 0
    for line, text in enumerate(read_text(path).split("\n"), 1):
        if not reader.open and text.lstrip().startswith("#"):
            continue
        if reader.open and _TREE_START.match(text):
            break
        with located(path, line):
            for token in _BRACKET_TOKEN.finditer(text):
                first = first or line
                reader.add(token[0])
                if not reader.open:
                    yield first, reader.tree()
                    reader, first = _TreeReader(tagged), 0
    if reader.open:
        raise InputError(f"{path}:{first}: this tree never ends: a ')' is missing")
