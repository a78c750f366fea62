"""The grammar's derivations as a tree with Penn tags, so that all parsers can be compared."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pento_nlu.parsers.conversions import family
from pento_nlu.parsers.trained.vocabulary import WordClasses
from pento_nlu.syntax.categories import Category
from pento_nlu.syntax.grammar import PART, SKIP, Derivation

# A word's tag follows from its category, or from the result of a functor, unless its class tells.
_CLASS_TAGS = {
    **dict.fromkeys(("and", "or"), "CC"),
    **dict.fromkeys(("particle", "weak_particle"), "RP"),
    **dict.fromkeys(("wish", "causative", "question", "stop", "pause"), "VB"),
    **dict.fromkeys(("please", "repair", "hesitation"), "UH"),
    **dict.fromkeys(("side_adjective", "diagonal", "vacant", "shaped"), "JJ"),
    **dict.fromkeys(("directly", "roughly", "not"), "RB"),
    **dict.fromkeys(("with", "from", "of", "among", "except"), "IN"),
    "number": "CD",
    "it": "PRP",
    "all_of": "DT",
}
_CATEGORY_TAGS = {
    **dict.fromkeys(("N", "L", "AREA", "SIDE", "DP"), "NN"),
    **dict.fromkeys(("A", "ORD"), "JJ"),
    **dict.fromkeys(("V", "VEND"), "VB"),
    **dict.fromkeys(("VAL", "PP", "TO"), "RB"),
    "VING": "VBG",
    "VPP": "VBN",
}
_FUNCTOR_TAGS = {"DP": "DT", "LP": "DT", "PP": "IN", "TO": "IN", "FROM": "IN"}
_FUNCTIONS = {"PP": "LOC", "TO": "DIR", "VAL": "MNR"}
_BEFORE_VERB = ("MD", "PRP", "WDT", "TO", "UH", "RB", "WRB", "EX")


class Derived(NamedTuple):
    """For each token its tag, its head as in CoNLL-U, and perhaps its phrase's function tag."""

    tags: list[str]
    heads: list[int]
    functions: dict[int, str]


class _Span(NamedTuple):
    """A phrase's head, and the word that takes its argument: "to" and "of" in "to the left of"."""

    head: int
    tail: int


class Deriver:
    """Turns the grammar's derivations into tags and heads."""

    def __init__(self) -> None:
        self._vocabulary = WordClasses.for_sentences()
        self._likely = self._vocabulary.likely_tags()

    def derive(self, tokens: Sequence[str], phrases: Sequence[Derivation]) -> Derived:
        """Returns the tree of `phrases`, which lie side by side over the tokens."""
        tree = Derived([], [0] * len(tokens), {})
        parts: list[int] = []
        for phrase in phrases:
            start = len(tree.tags)
            for at, part in phrase.walk(start):
                if part.entry:
                    tree.tags.extend(self._tags(tokens[at : at + part.length], part))
            if phrase.entry and not any(tag.startswith("V") for tag in tree.tags[start:]):
                parts += range(start + 1, start + phrase.length + 1)  # such as "could you"
            else:
                parts.append(head := _attach(phrase, start, tree).head)
                if phrase.children and phrase.children[0].category.name in _FUNCTIONS:
                    tree.functions[head] = _FUNCTIONS[phrase.children[0].category.name]
        _join(parts, tree)
        return tree

    def _tags(self, tokens: Sequence[str], leaf: Derivation) -> list[str]:
        own = _leaf_tag(leaf)
        tags: list[str] = []
        for token in tokens:
            listed = self._likely.get(self._vocabulary.word(token).classes, [])
            if token == "to" or (own == "DT" and listed[:1] == ["PRP$"]):
                tags.append("TO" if token == "to" else "PRP$")
            elif "NN" in listed and tags[-1:] in (["DT"], ["IN"]):
                tags.append("NN")
            elif own == "VB" and "VB" in tags and not listed:
                tags.append("RB")  # "get rid of"
            elif own and (len(tokens) == 1 or own in listed or not listed):
                tags.append(own)
            else:
                tags.append(listed[0] if listed else "NN")
        return tags


def _leaf_tag(leaf: Derivation) -> str | None:
    assert leaf.entry
    word_class, category = leaf.entry.word_class, leaf.category
    if word_class in _CLASS_TAGS or category in (PART, SKIP):
        return _CLASS_TAGS.get(word_class)
    if word_class.startswith("plural"):
        return "NNS"
    if category.argument is None:
        return _CATEGORY_TAGS.get(category.name)
    while category.result and category.result.argument:
        category = category.result
    result = str(category.result)
    if _is_modifier(category) and result in _FUNCTOR_TAGS:
        return None  # such as "that is", or "sitting"
    return _FUNCTOR_TAGS.get(result) or _CATEGORY_TAGS.get(result)


def _is_modifier(category: Category) -> bool:
    return category.result is category.argument


def _attach(phrase: Derivation, start: int, tree: Derived) -> _Span:
    """Gives every word of the phrase but one its head."""
    if not phrase.children:
        return _attach_within(range(start + 1, start + phrase.length + 1), tree)
    left = _attach(phrase.children[0], start, tree)
    if len(phrase.children) == 1:
        return left
    right = _attach(phrase.children[1], start + phrase.children[0].length, tree)
    if _right_heads(phrase, tree.tags[left.head - 1], tree.tags[right.head - 1]):
        tree.heads[left.head - 1] = right.head
        return right
    host = left.head if phrase.functor == 1 else left.tail
    tree.heads[right.head - 1] = host
    return _Span(left.head, host)


def _right_heads(phrase: Derivation, left_tag: str, right_tag: str) -> bool:
    if phrase.functor is None:
        return False
    modifies = _is_modifier(phrase.children[phrase.functor].category)
    if phrase.functor == 1:
        return not modifies or phrase.category.name in ("N", "A")
    takes_verb = family(right_tag) == "VP" and phrase.children[1].category.name.startswith("V")
    return modifies or takes_verb or left_tag in ("DT", "PRP$")


def _attach_within(words: range, tree: Derived) -> _Span:
    """Links the words of a lexicon's phrase: each to a later noun or verb, or else in a chain."""
    chain: list[int] = []
    for word in reversed(words):
        tag = tree.tags[word - 1]
        if chain and _depends_on(tag, tree.tags[chain[-1] - 1]):
            tree.heads[word - 1] = chain[-1]
        else:
            if chain:
                tree.heads[chain[-1] - 1] = word
            chain.append(word)
    return _Span(chain[-1], chain[0])


def _depends_on(tag: str, later: str) -> bool:
    if family(later) == "VP":
        return tag in _BEFORE_VERB
    if family(later) == "PP":
        return tag == "RP"
    return family(later) in ("NP", "ADJP", "CD") and family(tag) not in ("VP", "PP")


def _join(parts: Sequence[int], tree: Derived) -> None:
    """Hangs a clause's parts from its verb, and later verbs and their links from the first."""
    tags = {part: tree.tags[part - 1] for part in parts}
    verbs = [part for part in parts if family(tags[part]) == "VP"]
    verbs = verbs or [part for part in parts if family(tags[part]) == "NP"][:1] or [*parts[:1]]
    for part in parts:
        tree.heads[part - 1] = max((verb for verb in verbs if verb < part), default=verbs[0])
    for verb in verbs:
        tree.heads[verb - 1] = verbs[0] if verb > verbs[0] else 0
    for earlier, verb in pairwise(verbs):
        between = [part for part in parts if earlier < part < verb]
        # The next clause begins at "and" or "could".
        if start := max((part for part in between if tags[part] in ("CC", "MD")), default=None):
            for part in between[between.index(start) :]:
                tree.heads[part - 1] = verbs[0] if tags[part] == "CC" else verb
