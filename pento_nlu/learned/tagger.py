"""The request tagger: which words say what the robot is to do or answer now, and which do not.

It is a few small two-layer bidirectional LSTMs, whose opinions are averaged. All of them, in both
directions, advance in one batch, since the time goes into numpy's calls and not into arithmetic.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from pento_nlu.archive import Arrays
from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.files import Json
from pento_nlu.learned.tables import read_table, unrounded
from pento_nlu.learned.vectors import Vectors, WordVectors, word_vectors

LAYERS = 2
ENDING = 3
"""So many last letters tell a word's form, as in "taking" and "removed"."""

Known = Iterable[tuple[int, int, tuple[str, str]]]
"""The phrases that a lexicon has: each one's start, its end, and its word class and meaning."""


class Tag(IntEnum):
    """What a word does in its utterance."""

    TALK = 0
    """It asks nothing: a reason, a courtesy, or another command that is forbidden or put off."""
    REQUEST = 1
    PADDING = 2
    """It stands within a request and changes nothing: "give it a *good old* turn"."""
    REVOKED = 3
    """It stands within a request and is taken back: "the *blue, no, hang on, the* red one"."""
    MENTION = 4
    """It is talk that says what the request's "it" is."""


WITHIN = [Tag.REQUEST, Tag.PADDING, Tag.REVOKED]


class Tagging(NamedTuple):
    asked: float
    """The probability that the utterance asks anything of the robot now."""
    tags: FloatArray
    """For each token, the probability of each tag, given that it does."""


class Spellings:
    """Numbers the words, endings and word classes that have embeddings of their own."""

    def __init__(
        self, words: Sequence[str], endings: Sequence[str], classes: Sequence[str]
    ) -> None:
        self._words = {word: number for number, word in enumerate(words, 1)}
        self._endings = {ending: number for number, ending in enumerate(endings, 1)}
        self._classes = {name: number for number, name in enumerate(classes)}

    def numbers(self, tokens: Sequence[str]) -> tuple[IntArray, IntArray]:
        """Returns the numbers of the tokens' words, and of their endings. 0 is any other."""
        words = [self._words.get(token, 0) for token in tokens]
        endings = [
            self._endings.get(token[-ENDING:]) or self._endings.get(token[1 - ENDING :], 0)
            for token in tokens
        ]
        return np.array(words), np.array(endings)

    def classes(self, length: int, known: Known) -> Vectors:
        """Returns a row for each token, with ones for the classes of the phrases that it is in."""
        rows = np.zeros((length, len(self._classes)), np.float32)
        for start, end, (word_class, _) in known:
            if (number := self._classes.get(class_name(word_class, end - start))) is not None:
                rows[start:end, number] = 1
        return rows


def class_name(word_class: str, length: int) -> str:
    """A phrase of several words is seldom there by chance, so it has a class of its own."""
    return word_class if length == 1 else f"{word_class} phrase"


class RequestTagger:
    """Tells requests from remarks, and from commands that are forbidden, put off or only quoted."""

    def __init__(self, vectors: WordVectors, header: Json, arrays: Arrays) -> None:
        self._vectors = vectors
        self._spellings = Spellings(header["words"], header["endings"], header["classes"])
        self._sharpness, self._slope, self._offset = header["calibration"]
        # The first axis of every weight is the member of the ensemble.
        self._weights = unrounded(arrays)

    def read(self, tokens: Sequence[str], known: Known = ()) -> Tagging:
        """Tags a whole utterance. `known` are the phrases that the lexicon finds in it."""
        if not tokens:
            return Tagging(0.0, np.zeros((0, len(Tag))))
        scores = self.scores(tokens, known)
        weights = np.exp(self._sharpness * scores[:, :-1])
        odds = self._slope * scores[:, -1].max() + self._offset
        return Tagging(float(1 / (1 + np.exp(-odds))), weights / weights.sum(axis=1, keepdims=True))

    def scores(self, tokens: Sequence[str], known: Known) -> FloatArray:
        """Returns the members' mean opinion of each token, before it is calibrated.

        There is a column for each tag, and a last one for the odds that the token is asked for.
        """
        weights = self._weights
        words, endings = self._spellings.numbers(tokens)
        states = self._vectors.embed(tokens) @ weights["meaning"]
        states += self._spellings.classes(len(tokens), known) @ weights["classes"]
        states += weights["words"][:, words] + weights["endings"][:, endings]
        for layer in range(LAYERS):
            states = self._read_both_ways(states, layer)
        # What speaks against a request may stand far from it, so each token also sees the whole.
        whole = states.max(axis=1, keepdims=True) @ weights["whole"] + weights["whole.bias"]
        hidden = np.maximum(states @ weights["token"] + whole, 0)
        scores: FloatArray = (hidden @ weights["out"] + weights["out.bias"]).mean(0, np.float64)
        return scores

    def _read_both_ways(self, inputs: Vectors, layer: int) -> Vectors:
        """Runs one LSTM layer. Its input and output are indexed by member, token and feature."""
        recurrent = self._weights[f"recurrent{layer}"]
        size = recurrent.shape[2]
        both = np.stack([inputs, inputs[:, ::-1]], axis=1)
        driven = both @ self._weights[f"input{layer}"] + self._weights[f"bias{layer}"]
        state = cell = np.zeros((len(inputs), 2, 1, size), np.float32)
        states = []
        for step in range(inputs.shape[1]):
            # The gates' weights are stored halved, so that one tanh serves for their sigmoids too.
            squashed = np.tanh(driven[:, :, step : step + 1] + state @ recurrent)
            gates = 0.5 * squashed + 0.5
            new = gates[..., :size] * squashed[..., 2 * size : 3 * size]
            cell = gates[..., size : 2 * size] * cell + new
            state = gates[..., 3 * size :] * np.tanh(cell)
            states.append(state)
        read = np.concatenate(states, axis=2)
        return np.concatenate([read[:, 0], read[:, 1, ::-1]], axis=2)


@cache
def request_tagger(language_code: str) -> RequestTagger | None:
    """Returns the bundled tagger of a language, read on first use, or None if it has none."""
    table, vectors = read_table("tagger", language_code), word_vectors(language_code)
    return RequestTagger(vectors, *table) if table and vectors else None
