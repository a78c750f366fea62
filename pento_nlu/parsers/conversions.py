"""Between dependencies and constituents, for when a parser and a file differ in kind.

The rules know the Penn Treebank's tags and categories, and name relations as the Stanford basic
dependencies do. With other tags the shape of a tree carries over, and its labels are `X` or `dep`.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from pento_nlu.errors import InputError
from pento_nlu.syntax.trees import (
    Constituent,
    ConstituentTree,
    DependencyTree,
    Span,
    Tree,
    category,
)

# For each category, the beginnings of the labels that can head it, best first.
_HEADS = {
    "S": ("VP", "S", "V", "ADJP", "NP"),
    "SQ": ("VP", "SQ", "V", "MD"),
    "SINV": ("VP", "V", "MD"),
    "SBAR": ("S",),
    "SBARQ": ("SQ", "S"),
    "VP": ("VP", "V", "MD", "TO"),
    "NP": ("NN", "NP", "NX", "PRP", "CD", "JJ"),
    "WHNP": ("NN", "W"),
    "PP": ("IN", "TO", "V", "PP"),
    "ADJP": ("JJ", "ADJP", "V"),
    "ADVP": ("RB", "ADVP"),
    "PRN": ("S", "NP", "PP", "VP"),
}
_FAMILIES = {
    **dict.fromkeys(("NN", "NNS", "NNP", "NNPS", "PRP", "WP", "WDT", "EX"), "NP"),
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"), "VP"),
    **dict.fromkeys(("JJ", "JJR", "JJS"), "ADJP"),
    **dict.fromkeys(("RB", "RBR", "RBS", "WRB"), "ADVP"),
    **dict.fromkeys(("IN", "TO"), "PP"),
    "RP": "PRT",
    "UH": "INTJ",
}
# By the dependent's family or tag, and the head's family. Of two, the first stands to the left.
_RELATIONS = {
    "NP": {"NP": ("nn", "conj"), "VP": ("nsubj", "dobj"), "PP": ("npadvmod", "pobj")},
    "VP": {"NP": ("amod", "rcmod"), "VP": ("aux", "conj"), "PP": ("dep", "pcomp")},
    "ADJP": {"NP": ("amod", "amod"), "VP": ("advmod", "acomp"), "PP": ("advmod", "pobj")},
    "PP": {"VP": ("aux", "prep"), "": ("prep", "prep")},
    "ADVP": {"": ("advmod", "advmod")},
    "PRT": {"": ("prt", "prt")},
    "INTJ": {"": ("discourse", "discourse")},
    "DT": {"VP": ("nsubj", "dobj"), "": ("det", "pobj")},
    "CD": {"VP": ("nsubj", "dobj"), "PP": ("num", "pobj"), "": ("num", "num")},
    "PRP$": {"": ("poss", "poss")},
    "MD": {"": ("aux", "aux")},
    "CC": {"": ("cc", "cc")},
}
_BARE = ("nn", "compound", "amod", "aux", "cop", "case", "mark")  # no phrase of their own


def family(tag: str) -> str:
    """Returns the phrase that a word with this tag heads, or else the tag."""
    return _FAMILIES.get(tag, tag)


@lru_cache(maxsize=10_000)
def is_better_head(parent: str, later: str, earlier: str) -> bool:
    """Tells whether the later of two children is the better head. Of two nouns, it is."""
    rules = _HEADS.get(category(parent), ())
    new, old = (
        next((rank for rank, rule in enumerate(rules) if label.startswith(rule)), len(rules))
        for label in (later, earlier)
    )
    return new < old or (later.startswith("NN") and earlier.startswith("NN"))


def converted(tree: Tree, kind: type[Tree]) -> Tree:
    if isinstance(tree, kind):
        return tree
    return to_constituents(tree) if isinstance(tree, DependencyTree) else to_dependencies(tree)


def to_dependencies(tree: ConstituentTree) -> DependencyTree:
    """Converts to dependencies, in which each child hangs from the head of its phrase."""
    heads = [0] * len(tree.words)
    open_children: list[list[tuple[str, int]]] = [[]]  # each child's label and head word
    head = 0
    for child, parent in tree.bottom_up():
        head = head or child.end
        if parent and child.start == parent.start:
            open_children.append([])
        open_children[-1].append((child.label, head))
        head = 0
        if parent and child.end == parent.end:
            head = _attach(parent.label, open_children.pop(), heads)
    if tree.words:
        _attach("S", open_children.pop(), heads)
    return labelled(tree.words, tree.tags, heads)


def labelled(words: Sequence[str], tags: Sequence[str], heads: Sequence[int]) -> DependencyTree:
    """Returns the tree with the relations that its tags suggest."""
    labels = [
        _relation(tag, tags[head - 1], word > head) if head else "root"
        for word, (tag, head) in enumerate(zip(tags, heads, strict=True), 1)
    ]
    return DependencyTree(tuple(words), tuple(tags), tuple(heads), tuple(labels))


def _relation(tag: str, head_tag: str, follows: bool) -> str:
    if not any(map(str.isalpha, tag)):
        return "punct"
    by_head = _RELATIONS.get(family(tag), {})
    return by_head.get(family(head_tag), by_head.get("", ("dep", "dep")))[follows]


def _attach(parent: str, children: list[tuple[str, int]], heads: list[int]) -> int:
    best, head = children[0]
    for label, word in children[1:]:
        if is_better_head(parent, label, best):
            best, head = label, word
    for _, word in children:
        if word != head:
            heads[word - 1] = head
    return head


def to_constituents(
    tree: DependencyTree, functions: Mapping[int, str] | None = None
) -> ConstituentTree:
    """Makes a phrase of each head. `functions` gives some, by number, a function tag."""
    phrases = []
    yields, dependents = tree.yields(), tree.dependents()
    for word, (start, end) in yields.items():
        tag, relation = tree.tags[word - 1], tree.labels[word - 1]
        if end - start == 1 and (relation.startswith(_BARE) or tag not in _FAMILIES):
            continue
        label = _FAMILIES.get(tag, "NP" if tag in ("DT", "CD") else "X")
        if all(dependent in yields for dependent in dependents[word]):
            if label == "VP":
                phrases.append(Constituent("VP", word - 1, end))
                label = "S"
            elif label == "NP" and end > word:
                phrases.append(Constituent("NP", start, word))
        function = "SBJ" if relation.startswith("nsubj") else (functions or {}).get(word)
        phrases.append(Constituent(f"{label}-{function}" if function else label, start, end))
    return ConstituentTree.from_closed(tree.words, tree.tags, phrases)


def contracted(tree: DependencyTree, tokens: Mapping[Span, str]) -> DependencyTree:
    """Joins each span of words into one token, with the tag and arc of its highest word."""
    depths = {0: 0}
    for word in tree.top_down():
        depths[word] = depths[tree.heads[word - 1]] + 1
    owners = list(range(len(tree.words) + 1))  # for each word, the one that stands for it
    texts = dict(enumerate(tree.words, 1))
    reached = 0
    for (start, end), text in sorted(tokens.items()):
        if not (reached <= start < end <= len(tree.words) and text):
            raise InputError(
                f"the multiword token {start + 1}-{end} needs a text, and words of its own"
            )
        highest = min(range(start + 1, end + 1), key=depths.__getitem__)
        owners[start + 1 : end + 1] = [highest] * (end - start)
        texts[highest], reached = text, end
    numbers = {word: number for number, word in enumerate(dict.fromkeys(owners))}
    arcs = [
        (texts[word], tag, numbers[owners[head]], label)
        for word, (tag, head, label) in enumerate(
            zip(tree.tags, tree.heads, tree.labels, strict=True), 1
        )
        if word in numbers
    ]
    return DependencyTree(*zip(*arcs, strict=True))
