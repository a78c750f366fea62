"""The request tagger: which words belong to something that the robot is to do or answer now.

It is a few small two-layer bidirectional LSTMs, whose opinions are averaged. All of them, in both
directions, advance in one batch, since the time goes into numpy's calls and not into arithmetic.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from pento_nlu.archive import Arrays
from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.files import Json
from pento_nlu.learned.tables import read_table
from pento_nlu.learned.vectors import Vectors, WordVectors, word_vectors

LAYERS = 2
ENDING = 3
"""So many last letters tell a word's form, as in "taking" and "removed"."""


class Spellings:
    """Numbers the common words and endings, which have embeddings of their own. 0 is any other."""

    def __init__(self, words: Sequence[str], endings: Sequence[str]) -> None:
        self._words = {word: number for number, word in enumerate(words, 1)}
        self._endings = {ending: number for number, ending in enumerate(endings, 1)}

    def numbers(self, tokens: Sequence[str]) -> tuple[IntArray, IntArray]:
        words = [self._words.get(token, 0) for token in tokens]
        endings = [
            self._endings.get(token[-ENDING:]) or self._endings.get(token[1 - ENDING :], 0)
            for token in tokens
        ]
        return np.array(words), np.array(endings)


class RequestTagger:
    """Tells requests from remarks, and from commands that are forbidden, put off or only quoted."""

    def __init__(self, vectors: WordVectors, header: Json, arrays: Arrays) -> None:
        self._vectors = vectors
        self._spellings = Spellings(header["words"], header["endings"])
        self._slope, self._offset = header["calibration"]
        # The first axis of every weight is the member of the ensemble.
        self._weights: dict[str, Vectors] = {
            name: array * arrays[f"{name}.step"].astype(np.float32)
            for name, array in arrays.items()
            if not name.endswith(".step")
        }

    def probabilities(self, tokens: Sequence[str]) -> FloatArray:
        """For each token of a whole utterance, the probability that it is part of a request."""
        if not tokens:
            return np.zeros(0)
        odds = self._slope * self.log_odds(tokens) + self._offset
        probabilities: FloatArray = 1 / (1 + np.exp(-odds))
        return probabilities

    def log_odds(self, tokens: Sequence[str]) -> FloatArray:
        """The members' mean opinion of each token, before it is calibrated."""
        weights = self._weights
        words, endings = self._spellings.numbers(tokens)
        states = self._vectors.embed(tokens) @ weights["meaning"]
        states += weights["words"][:, words] + weights["endings"][:, endings]
        for layer in range(LAYERS):
            states = self._read_both_ways(states, layer)
        # What speaks against a request may stand far from it, so each token also sees the whole.
        whole = states.max(axis=1, keepdims=True) @ weights["whole"] + weights["whole.bias"]
        hidden = np.maximum(states @ weights["token"] + whole, 0)
        odds: FloatArray = (hidden @ weights["out"] + weights["out.bias"]).mean(0, np.float64)[:, 0]
        return odds

    def _read_both_ways(self, inputs: Vectors, layer: int) -> Vectors:
        """One LSTM layer, from and to arrays by member, token and feature."""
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
    """The bundled tagger of a language, read on first use, or None if it has none."""
    table, vectors = read_table("tagger", language_code), word_vectors(language_code)
    return RequestTagger(vectors, *table) if table and vectors else None
