"""A left-corner transition system for constituents with function tags.

Each finished word or phrase is the only, first, middle or last child of its parent, so there is
one move for each node of the tree. A phrase gets its category from its first child, and its
function tags (SBJ, LOC, ...) once it is complete.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pento_nlu.parsers.conversions import is_better_head
from pento_nlu.parsers.trained.classifier import Context
from pento_nlu.parsers.trained.transitions import Chain, Lesson, templates, unchained
from pento_nlu.parsers.trained.vocabulary import END, Token
from pento_nlu.syntax.trees import Constituent, ConstituentTree, category

ONLY, FIRST, MIDDLE, LAST = "only", "first", "middle", "last"
_MAX_CHAIN = 3  # of only children: without a limit, parsing need not end


class Node(NamedTuple):
    """A word or a phrase, with what the features need to know of it."""

    label: str
    start: int
    head: Token
    head_child: str = ""  # the label of the child that `head` comes from
    first_child: str = ""
    last_child: str = ""
    chain: int = 0  # how many only children lie below


class Open(NamedTuple):
    """A phrase that waits for more children. It leads to the open phrases around it."""

    node: Node
    around: "Open | None"

    def adopt(self, child: Node) -> Node:
        label, start, head, head_child, first_child, _, _ = self.node
        if is_better_head(label, child.label, head_child):
            head, head_child = child.head, child.label
        return Node(label, start, head, head_child, first_child, child.label)


class Configuration(NamedTuple):
    """The parser's state between two moves."""

    position: int
    done: Node  # the word or phrase that was finished last
    inner: Open | None  # None once the root is closed
    phrases: Chain[Constituent]


_NOTHING = Node("", 0, END)


class LeftCorner:
    """The moves and the features of the constituent parser."""

    name = "constituent"
    start = Configuration(0, _NOTHING, Open(Node("ROOT", 0, END), None), None)
    lookahead = 1
    moves: tuple[str, ...] = (ONLY, FIRST, MIDDLE, LAST)
    fallbacks: Mapping[str, str] = {ONLY: "X", FIRST: "X", LAST: ""}
    # `done` is finished, `inner` and `outer` are open, `word` and `next` wait.
    templates = templates(
        """
        done, done done_word, done done_kind, done done_tag, done done_first done_last,
        done done_opener, done size, done tag, done word, done kind, done tag next_tag,
        done word next_tag, done tag next, done_word word, done done_word tag, done done_tag tag,
        done last tag, done last_tag tag, done done_first tag, done done_opener tag,
        inner done, inner inner_last done, inner inner_first inner_last done,
        inner done tag, inner done word, inner inner_last done tag, inner inner_last done word,
        inner done tag next_tag, inner done word next_tag, inner done done_word,
        inner inner_word done, inner inner_word done_word, inner inner_word done tag,
        inner inner_word done word, inner inner_tag done done_tag, inner inner_tag done tag,
        inner_kind done done_kind, inner_kind done word, inner inner_opener done tag,
        inner before done, inner before done tag,
        outer inner done, outer inner done tag, outer inner done word, outer outer_last inner done,
        outer outer_last inner done tag, outer_word inner done, outer_word inner done word,
        outer outer_word inner inner_word, outermost outer inner done tag
        """
    )

    def allowed(self, state: Configuration, words: Sequence[Token]) -> tuple[str, ...]:
        if state.inner is None:
            return ()
        if state.done is _NOTHING:
            return (MIDDLE,)
        only = (ONLY,) if state.done.chain < _MAX_CHAIN else ()
        if words[state.position] is END:
            return (LAST, *only)
        return (FIRST, MIDDLE, LAST, *only) if state.inner.around else (FIRST, MIDDLE, *only)

    def observe(self, state: Configuration, words: Sequence[Token]) -> Context:
        position, done, chain, _ = state
        opened = []
        for _ in range(3):
            opened.append(chain.node if chain else _NOTHING)
            chain = chain.around if chain else None
        inner, outer, outermost = opened
        word, following, last = words[position], words[position + 1], words[position - 1]
        return {
            "word": word.text,
            "tag": word.tag,
            "kind": word.kind,
            "next": following.text,
            "next_tag": following.tag,
            "last": last.text,
            "last_tag": last.tag,
            "before": words[done.start - 1].text,
            "size": "01233555"[min(position - done.start, 7)],
            "done": done.label,
            "done_word": done.head.text,
            "done_tag": done.head.tag,
            "done_kind": done.head.kind,
            "done_opener": words[done.start].text,
            "done_first": done.first_child,
            "done_last": done.last_child,
            "inner": inner.label,
            "inner_word": inner.head.text,
            "inner_tag": inner.head.tag,
            "inner_kind": inner.head.kind,
            "inner_opener": words[inner.start].text,
            "inner_first": inner.first_child,
            "inner_last": inner.last_child,
            "outer": outer.label,
            "outer_word": outer.head.text,
            "outer_last": outer.last_child,
            "outermost": outermost.label,
        }

    def apply(
        self, state: Configuration, words: Sequence[Token], move: str, label: str
    ) -> Configuration:
        position, done, inner, phrases = state
        assert inner is not None
        if move == LAST:
            node = inner.adopt(done)
            if inner.around:
                node = node._replace(label=node.label + label)
                phrases = Constituent(node.label, node.start, position), phrases
            return Configuration(position, node, inner.around, phrases)
        if move == MIDDLE:
            inner = Open(inner.adopt(done), inner.around)
        else:
            child = done.label
            parent = Node(label, done.start, done.head, child, child, child, done.chain + 1)
            if move == ONLY:
                phrase = Constituent(label, done.start, position)
                return Configuration(position, parent, inner, (phrase, phrases))
            inner = Open(parent, inner)
        word = words[position]
        return Configuration(position + 1, Node(word.tag, position, word), inner, phrases)

    def result(
        self, state: Configuration, tokens: tuple[str, ...], tags: tuple[str, ...]
    ) -> ConstituentTree:
        return ConstituentTree.from_closed(tokens, tags, unchained(state.phrases))

    def lessons(
        self, gold: ConstituentTree, words: Sequence[Token]
    ) -> Iterator[Lesson[Configuration]]:
        state = self.apply(self.start, words, MIDDLE, "")
        for move, label in _gold_moves(gold):
            if move in self.allowed(state, words):  # all but a longer chain of only children
                closes_root = move == LAST and state.inner and not state.inner.around
                yield state, {move: None if move == MIDDLE or closes_root else label}
                state = self.apply(state, words, move, label)


def _gold_moves(tree: ConstituentTree) -> Iterator[tuple[str, str]]:
    for child, parent in tree.bottom_up():
        if parent is None:
            yield LAST if child.end == len(tree.words) else MIDDLE, ""
        elif child.start == parent.start:
            yield (
                (ONLY, parent.label) if child.end == parent.end else (FIRST, category(parent.label))
            )
        elif child.end == parent.end:
            yield LAST, parent.label.removeprefix(category(parent.label))
        else:
            yield MIDDLE, ""
