"""How a dependency or constituent tree steers λ conversion: by what agreeing with it costs."""

from pento_nlu.syntax.grammar import Derivation
from pento_nlu.syntax.trees import Tree

# More than makes a reading implausible, less than makes it ill-typed: the tree decides between
# readings, and the lexicon's types overrule a tree that has none.
_DISAGREEMENT = 1.1
_NOUN_TAGS = ("N", "PROPN", "kind", "thing", "name", "unknown", "plural")
_ADJECTIVE_TAGS = ("J", "ADJ", "property", "quality", "unknown")


class Guide:
    def __init__(self, tree: Tree) -> None:
        self._spans = tree.spans()
        self._tags = tree.tags

    def cost(self, phrase: Derivation, start: int) -> float:
        return _DISAGREEMENT * sum(self._verdict(part, at) for at, part in phrase.walk(start))

    def _verdict(self, phrase: Derivation, start: int) -> int:
        """1 if the tree speaks against this step, -1 if for it."""
        name = phrase.category.name
        if phrase.entry and phrase.entry.word_class.endswith("unknown") and name != "S":
            tags = _NOUN_TAGS if name == "N" else _NOUN_TAGS + _ADJECTIVE_TAGS
            return not self._tags[start].startswith(tags)
        if phrase.functor != 1 or name != "DP":
            return 0
        # A modifier attaches to this noun if some phrase of the tree starts and ends with the two.
        return -1 if (start, start + phrase.length) in self._spans else 1
