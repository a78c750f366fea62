"""How well a parser's trees agree with a treebank's: POS, attachment scores and ParsEval."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pento_nlu.domain import Domain
from pento_nlu.evaluation.estimates import Estimate, estimate
from pento_nlu.evaluation.sections import Cell, Table
from pento_nlu.parsers.comparison.contenders import Contender, Treebank
from pento_nlu.parsers.conversions import converted
from pento_nlu.parsers.grammar_trees import GrammarParser
from pento_nlu.syntax.trees import DependencyTree, Tree, category

Shares = dict[str, tuple[int, int]]
"""For each measure, the hits and the cases in one sentence."""

# What later schemes and spaCy call the relations of the Stanford basic dependencies.
_SYNONYMS = {
    "acl:relcl": "rcmod",
    "compound": "nn",
    "compound:prt": "prt",
    "dative": "iobj",
    "intj": "discourse",
    "nmod:poss": "poss",
    "nummod": "num",
    "obj": "dobj",
    "relcl": "rcmod",
}
_FOREIGN = 0.1  # of the labels; more of them unknown to the treebank means another scheme
_NOTE = (
    "In per cent, with 95% intervals; punctuation counts, and so do function tags. 'Other scheme': "
    "the parser's labels and heads follow other conventions than the treebank's, so only POS "
    "compares. 'Converted': rules turned its trees into this kind, which costs accuracy of its own."
)


def intrinsic_table(
    title: str, treebank: Treebank, contenders: Sequence[Contender], domain: Domain
) -> Table:
    rows: list[list[Cell]] = []
    for contender in contenders:
        parser = contender.parser or GrammarParser(domain, treebank.kind)
        raw = [parser.parse(gold.words) for gold in treebank.trees]
        trees = [converted(tree, treebank.kind) for tree in raw]
        figures = pooled([compare(*pair) for pair in zip(trees, treebank.trees, strict=True)])
        remark = "converted" if trees[0] is not raw[0] else ""
        remark = "other scheme" if _is_foreign(trees, treebank.trees) else remark
        rows.append([contender.name, contender.trained_on, *figures.values(), remark])
    columns = ["parser", "trained on", *compare(treebank.trees[0], treebank.trees[0]), "remark"]
    return Table(f"{title} ({len(treebank.trees):,} sentences)", columns, rows, _NOTE, labels=2)


def compare(tree: Tree, gold: Tree) -> Shares:
    """Scores a tree against a gold tree of the same kind, over the same words."""
    size = len(gold.words)
    tags = {"POS": (_agreeing(tree.tags, gold.tags), size)}
    found, wanted = _parts(tree), _parts(gold)
    right = (found & wanted).total()
    if isinstance(tree, DependencyTree) and isinstance(gold, DependencyTree):
        return tags | {"UAS": (_agreeing(tree.heads, gold.heads), size), "LAS": (right, size)}
    return tags | {
        "LP": (right, found.total()),
        "LR": (right, wanted.total()),
        "LF": (2 * right, found.total() + wanted.total()),
    }


def is_perfect(tree: Tree, gold: Tree) -> bool:
    """Tells whether every labelled arc or phrase is right."""
    return _parts(tree) == _parts(gold)


def pooled(sentences: Sequence[Shares]) -> dict[str, Estimate | None]:
    """Estimates each measure over all sentences. Words of one sentence are not independent."""
    counts = {name: np.array([own[name] for own in sentences]) for name in sentences[0]}
    clusters = np.arange(len(sentences))
    return {name: estimate(own[:, 0], own[:, 1], clusters) for name, own in counts.items()}


def _agreeing(found: Sequence[object], wanted: Sequence[object]) -> int:
    return sum(one == other for one, other in zip(found, wanted, strict=True))


def _parts(tree: Tree) -> Counter[tuple[str, int, int]]:
    if not isinstance(tree, DependencyTree):
        return Counter(tree.phrases)
    arcs = enumerate(zip(tree.labels, tree.heads, strict=True))
    return Counter((_SYNONYMS.get(label, label), head, word) for word, (label, head) in arcs)


def _is_foreign(trees: Sequence[Tree], golds: Sequence[Tree]) -> bool:
    own, known = (
        Counter(category(label) for tree in some for label, _, _ in _parts(tree).elements())
        for some in (trees, golds)
    )
    return sum(own[label] for label in own.keys() - known.keys()) > _FOREIGN * own.total()
