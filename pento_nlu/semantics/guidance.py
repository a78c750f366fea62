"""Lets a dependency or constituent tree steer λ conversion, by a cost for disagreeing with it."""

from functools import lru_cache

from pento_nlu.syntax.grammar import Derivation
from pento_nlu.syntax.trees import Span, Tree

# The tree puts the readings in order, but it sees no scene: a reading that it speaks against stays
# plausible, so that the scene can still choose it, or the robot can ask.
_ATTACHMENT = 0.2
# An unknown word that is tagged as something else is no noun, unless nothing else makes sense.
_WORD_CLASS = 1.1
_NOUN_TAGS = ("N", "PROPN")  # how they begin in the Penn, STTS and Universal tag sets
_MODIFIER_TAGS = (*_NOUN_TAGS, "J", "ADJ", "VBG", "VBN")
_REMEMBERED = 20_000


class Guide:
    def __init__(self, tree: Tree) -> None:
        self._spans = tree.spans()
        self._tags = tree.tags

    def cost(self, phrase: Derivation, start: int) -> float:
        modified, guessed = _claims(phrase)
        cost = 0.0
        for first, end in modified:
            is_phrase = (start + first, start + end) in self._spans
            cost += -_ATTACHMENT if is_phrase else _ATTACHMENT
        for word, tags in guessed:
            cost += _WORD_CLASS * (not self._tags[start + word].startswith(tags))
        return cost


@lru_cache(_REMEMBERED)
def _claims(phrase: Derivation) -> tuple[list[Span], list[tuple[int, tuple[str, ...]]]]:
    """Lists what a tree can confirm: nouns with their modifiers, and unknown words' classes."""
    modified = []
    guessed: list[tuple[int, tuple[str, ...]]] = []
    for start, part in phrase.walk():
        name = part.category.name
        if part.functor == 1 and name == "DP":
            modified.append((start, start + part.length))
        elif part.entry and part.entry.word_class.endswith("unknown") and name != "S":
            guessed.append((start, _NOUN_TAGS if name == "N" else _MODIFIER_TAGS))
    return modified, guessed
