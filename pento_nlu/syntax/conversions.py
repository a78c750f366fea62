"""Between dependencies and constituents, for when a parser and a file differ in kind.

The rules know the Penn Treebank's categories and tags. With other names the shape of the tree
carries over, the first child is the head, and the labels are `X` and `dep`.
"""

from functools import lru_cache

from pento_nlu.syntax.trees import ConstituentTree, DependencyTree, Phrase, Tree, category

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
_PROJECTIONS = {"V": "VP", "MD": "VP", "IN": "PP", "TO": "PP", "J": "ADJP", "R": "ADVP"}
_PROJECTIONS |= dict.fromkeys(("N", "PRP", "CD", "DT"), "NP")


@lru_cache(maxsize=10_000)
def heads_rather(parent: str, later: str, earlier: str) -> bool:
    """Whether the later of two children is the better head. Of two nouns, it is."""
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
    """Each child hangs from the head of its phrase. No relation is named."""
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
    labels = tuple("dep" if head else "root" for head in heads)
    return DependencyTree(tree.words, tree.tags, tuple(heads), labels)


def _attach(parent: str, children: list[tuple[str, int]], heads: list[int]) -> int:
    best, head = children[0]
    for label, word in children[1:]:
        if heads_rather(parent, label, best):
            best, head = label, word
    for _, word in children:
        if word != head:
            heads[word - 1] = head
    return head


def to_constituents(tree: DependencyTree) -> ConstituentTree:
    """One flat phrase for each word that has dependents, named after the word's tag."""
    phrases = [
        Phrase(_projection(tree.tags[word - 1]), *span) for word, span in tree.yields().items()
    ]
    return ConstituentTree.from_closed(tree.words, tree.tags, phrases)


def _projection(tag: str) -> str:
    return next((label for start, label in _PROJECTIONS.items() if tag.startswith(start)), "X")
