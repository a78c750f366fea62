"""What the trainable parsers know of a word before they see it in a sentence."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import yaml

from pento_nlu.files import DATA, Json, read_text
from pento_nlu.words.tokens import fold

# Longer endings first. Each with the tag that it suggests.
_ENDINGS = {"ing": "VBG", "ed": "VBN", "ly": "RB", "ss": "NN", "s": "NNS", "y": "JJ"}


class Token(NamedTuple):
    """A word as the features see it."""

    text: str  # folded
    shape: str
    kind: str  # its first class
    classes: str  # all of them
    tag: str = ""

    def tagged(self, tag: str) -> "Token":
        return Token(self.text, self.shape, self.kind, self.classes, tag)


END = Token("<end>", "<end>", "<end>", "<end>", "<end>")
"""Stands beyond both ends of a sentence."""


def is_verb(tag: str) -> bool:
    """Tells whether a Penn, STTS or Universal tag is a verb's."""
    return tag.startswith("V")


class WordClasses:
    """Words by tag and class, as in `data/word_classes`. A parser file carries its own copy.

    Capitals count only if the treebank had any: otherwise they would be noise.
    """

    def __init__(self, listed: Mapping[str, Mapping[str, str]], cased: bool) -> None:
        self._listed = listed
        self._cased = cased
        self._tags = {name: tag for tag, classes in listed.items() for name in classes}
        self._classes: dict[str, list[str]] = {}
        for classes in listed.values():
            for name, words in classes.items():
                for word in words.split():
                    self._classes.setdefault(word, []).append(name)
        self.word = lru_cache(maxsize=10_000)(self._word)

    @classmethod
    def for_sentences(cls, sentences: Sequence[Sequence[str]] = ()) -> "WordClasses":
        cased = sum(any(word != word.lower() for word in words) for words in sentences)
        return cls(_english(), cased > len(sentences) / 10)

    def likely_tags(self) -> dict[str, list[str]]:
        """Returns the tags that each value of `Token.classes` suggests."""
        listed = {" ".join(own): [self._tags[c] for c in own] for own in self._classes.values()}
        return listed | {sign + end: [tag] for sign in "+?" for end, tag in _ENDINGS.items()}

    def pack(self) -> Json:
        return {"listed": self._listed, "cased": self._cased}

    def _word(self, token: str) -> Token:
        text = fold(token)
        classes = self._classes.get(text) or [self._guess(text)]
        return Token(text, _shape(token if self._cased else text), classes[0], " ".join(classes))

    def _guess(self, text: str) -> str:
        """Returns a class by the ending: `+s` for a listed word with an "s", `?s` for any other."""
        if text[:1].isdigit():
            return "number"
        ending = next((ending for ending in _ENDINGS if text.endswith(ending)), "")
        stem = text.removesuffix(ending)
        known = not self._classes.keys().isdisjoint((stem, stem + "e", stem.removesuffix("e")))
        return ("+" if ending and known else "?") + ending


@lru_cache
def _english() -> Json:
    # BaseLoader keeps "on" and "no" as words.
    listed: Json = yaml.load(read_text(DATA / "word_classes" / "en.yaml"), yaml.BaseLoader)
    return listed


def _shape(token: str) -> str:
    if not token.isalpha():
        return "".join(sorted({"9" if c.isdigit() else "x" if c.isalpha() else c for c in token}))
    return "XX" if token.isupper() else "Xx" if token[0].isupper() else "x"
