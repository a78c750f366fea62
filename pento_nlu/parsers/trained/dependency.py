"""Nivre's arc-eager transition system, held to a single root."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from pento_nlu.parsers.trained.classifier import Context
from pento_nlu.parsers.trained.transitions import Chain, Lesson, templates, unchained
from pento_nlu.parsers.trained.vocabulary import END, Token, is_verb
from pento_nlu.syntax.trees import DependencyTree

SHIFT, REDUCE, LEFT, RIGHT, ROOT = "shift", "reduce", "left", "right", "root"


class Entry(NamedTuple):
    """A word on the stack. It leads to the rest of the stack."""

    number: int  # from 1, as heads are; 0 is the root
    word: Token
    label: str  # of the arc to its head; empty while it has none
    left: str  # the label of its outermost dependent on that side
    right: str
    right_word: str
    below: "Entry | None"
    verb: "Entry | None"  # the nearest one below
    headless: int  # how many words here and below have no head


class Configuration(NamedTuple):
    """The parser's state between two moves."""

    position: int
    top: Entry
    left: str  # the label of the next word's outermost dependent
    root: Token
    arcs: Chain[tuple[int, int, str]]  # dependent, head, label


_BOTTOM = Entry(0, END.tagged("<root>"), "", "", "", "", None, None, 0)
_NOTHING = _BOTTOM._replace(word=END)


class ArcEager:
    """The moves and the features of the dependency parser."""

    name = "dependency"
    start = Configuration(0, _BOTTOM, "", END, None)
    lookahead = 1
    moves: tuple[str, ...] = (SHIFT, REDUCE, LEFT, RIGHT, ROOT)
    fallbacks: Mapping[str, str] = {LEFT: "dep", RIGHT: "dep", ROOT: "root"}
    # `top` and `under` are on the stack, `verb` is its topmost verb, `word` and `next` wait.
    templates = templates(
        """
        top, top_tag, top_label, word, tag, next, next_tag,
        top word, top tag, top kind, top_tag word, top_tag tag, top_tag kind,
        top_kind word, top_kind tag, top_kind kind, top_label word, top_label kind,
        top_tag top_label tag, top_tag tag distance,
        tag next_tag, word next_tag, top_tag tag next_tag, top top_tag tag next_tag,
        top_tag word next, top word next,
        under_tag top_tag tag, under top_tag word, under_kind top_label kind,
        under_label top_label tag,
        top_tag tag left, top_tag tag top_left, top_tag tag top_right, top tag top_right,
        verb top_label word, verb top_label kind, verb_kind top_label word,
        verb_kind top_label kind, verb_right verb_right_word top_label kind,
        verb_kind verb_right top_label kind,
        root top_label tag, root_tag top_tag tag, first top_tag tag,
        last top_tag tag, last_tag top_tag tag
        """
    )

    def allowed(self, state: Configuration, words: Sequence[Token]) -> tuple[str, ...]:
        top = state.top
        if words[state.position] is END:
            return ()
        last = words[state.position + 1] is END
        if top.below is None:
            return (ROOT,) if last else (SHIFT, ROOT)
        # The root's dependent stays on the stack, so that every later word can find a head.
        away = (LEFT,) if not top.label else (REDUCE,) if top.below.number else ()
        if last:
            return away if top.headless else (RIGHT, *away)
        return (SHIFT, RIGHT, *away)

    def observe(self, state: Configuration, words: Sequence[Token]) -> Context:
        position, top = state.position, state.top
        word, following, last = words[position], words[position + 1], words[position - 1]
        under = top.below or _NOTHING
        verb = _verb(top) or _NOTHING
        return {
            "word": word.text,
            "tag": word.tag,
            "kind": word.kind,
            "left": state.left,
            "next": following.text,
            "next_tag": following.tag,
            "last": last.text,
            "last_tag": last.tag,
            "first": words[0].text,
            "distance": "1234"[min(position - top.number, 3)],
            "top": top.word.text,
            "top_tag": top.word.tag,
            "top_kind": top.word.kind,
            "top_label": top.label,
            "top_left": top.left,
            "top_right": top.right,
            "under": under.word.text,
            "under_tag": under.word.tag,
            "under_kind": under.word.kind,
            "under_label": under.label,
            "verb": verb.word.text,
            "verb_kind": verb.word.kind,
            "verb_right": verb.right,
            "verb_right_word": verb.right_word,
            "root": state.root.text,
            "root_tag": state.root.tag,
        }

    def apply(
        self, state: Configuration, words: Sequence[Token], move: str, label: str
    ) -> Configuration:
        position, top, left, root, arcs = state
        word, number = words[position], position + 1
        if move == REDUCE:
            return Configuration(position, top.below or top, left, root, arcs)
        if move == LEFT:
            arcs = (top.number, number, label), arcs
            return Configuration(position, top.below or top, label, root, arcs)
        if move != SHIFT:
            arcs = (number, top.number, label), arcs
            top = top._replace(right=label, right_word=word.text)
        headless = top.headless + (move == SHIFT)
        pushed = Entry(number, word, label, left, "", "", top, _verb(top), headless)
        return Configuration(number, pushed, "", word if move == ROOT else root, arcs)

    def result(
        self, state: Configuration, tokens: tuple[str, ...], tags: tuple[str, ...]
    ) -> DependencyTree:
        _, heads, labels = zip(*sorted(unchained(state.arcs)), strict=True)
        return DependencyTree(tokens, tags, heads, labels)

    def lessons(
        self, gold: DependencyTree, words: Sequence[Token]
    ) -> Iterator[Lesson[Configuration]]:
        """Yields the best moves. Of several that lose no arc, one is taken at random."""
        state, random, dependents = self.start, Random(" ".join(gold.words)), gold.dependents()
        while allowed := self.allowed(state, words):
            lost = _arcs_lost(state, gold, dependents)
            fewest = min(lost[move] for move in allowed)
            best = {m: _gold_label(state, gold, m) for m in allowed if lost[m] == fewest}
            yield state, best
            move = random.choice(list(best))
            state = self.apply(state, words, move, best[move] or self.fallbacks.get(move, ""))


def _verb(top: Entry) -> Entry | None:
    return top if is_verb(top.word.tag) else top.verb


def _arcs_lost(
    state: Configuration, gold: DependencyTree, dependents: Sequence[Sequence[int]]
) -> dict[str, int]:
    """Counts the gold arcs that each move loses, after Goldberg and Nivre (2012)."""
    top, word = state.top.number, state.position + 1
    attached = {0: True}
    entry = state.top
    while entry.below:
        attached[entry.number], entry = bool(entry.label), entry.below
    head = gold.heads[word - 1]
    waiting_for_word = sum(attached.get(dependent) is False for dependent in dependents[word])
    waiting_for_top = sum(dependent >= word for dependent in dependents[top])
    pushing = waiting_for_word + (head != top and (head in attached or head > word))
    return {
        SHIFT: waiting_for_word + (head in attached),
        REDUCE: waiting_for_top,
        LEFT: waiting_for_top + (gold.heads[top - 1] > word),
        RIGHT: pushing,
        ROOT: pushing,
    }


def _gold_label(state: Configuration, gold: DependencyTree, move: str) -> str | None:
    if move in (SHIFT, REDUCE):
        return None
    top, word = state.top.number, state.position + 1
    dependent, head = (top, word) if move == LEFT else (word, top)
    return gold.labels[dependent - 1] if gold.heads[dependent - 1] == head else None
