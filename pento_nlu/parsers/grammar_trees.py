"""The grammar parser as one among the parsers of trees: it gives the tree of its best reading."""

from collections.abc import Sequence

from pento_nlu.domain import Domain
from pento_nlu.parsers.conversions import labelled, to_constituents
from pento_nlu.parsers.derived import Derived, Deriver
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.syntax.trees import DependencyTree, Tree
from pento_nlu.words.tokens import tokenise


class GrammarParser:
    """Parses with a domain's grammar, and gives a tree of the kind that is asked for."""

    def __init__(self, domain: Domain, kind: type[Tree] = DependencyTree) -> None:
        self._analyser = Analyser(domain)
        self._deriver = Deriver()
        self._kind = kind

    def parse(self, tokens: tuple[str, ...]) -> Tree:
        """Parses tokens, which may be a treebank's words with capitals and punctuation."""
        pieces = [(piece, word) for word, text in enumerate(tokens, 1) for piece in tokenise(text)]
        analysis = self._analyser.analyse(" ".join(piece for piece, _ in pieces))
        derived = self._deriver.derive(analysis.tokens, analysis.readings[0].phrases)
        # The analysis leaves out repeated words, so its tokens are a subsequence of the pieces.
        ahead = iter(pieces)
        owners = [
            next((word for piece, word in ahead if piece == token), len(tokens))
            for token in analysis.tokens
        ]
        return self._tree(tokens, _carried_over(derived, owners, tokens))

    def tree_of(self, analysis: Analysis, reading: Reading) -> Tree:
        """Returns the tree of any of the readings, over the analysis's tokens."""
        return self._tree(analysis.tokens, self._deriver.derive(analysis.tokens, reading.phrases))

    def _tree(self, words: Sequence[str], derived: Derived) -> Tree:
        tree = labelled(words, derived.tags, derived.heads)
        return tree if self._kind is DependencyTree else to_constituents(tree, derived.functions)


def _carried_over(derived: Derived, owners: Sequence[int], words: Sequence[str]) -> Derived:
    """Moves a tree from tokens to words. A word without a token hangs from its neighbour."""
    highest: dict[int, int] = {}
    for token in labelled(derived.tags, derived.tags, derived.heads).top_down():
        highest.setdefault(owners[token - 1], token)
    tree = Derived([], [], {})
    neighbour = min(highest, default=1)
    for word, text in enumerate(words, 1):
        if word in highest:
            token, neighbour = highest[word], word
            head = derived.heads[token - 1]
            tree.tags.append(derived.tags[token - 1])
            tree.heads.append(head and owners[head - 1])
            if token in derived.functions:
                tree.functions[word] = derived.functions[token]
        else:
            tree.tags.append("X" if any(map(str.isalnum, text)) else "," if text == "," else ".")
            tree.heads.append(0 if word == neighbour else neighbour)
    return tree
