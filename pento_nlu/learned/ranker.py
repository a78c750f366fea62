"""Learns from a few example sentences which label a new sentence has, if any.

It is a kernel ridge regression. Bundled requests of many kinds show it what "none of these" looks
like, except those that mean the same as some examples, which count as further wordings of them.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.learned.encoder import SentenceEncoder
from pento_nlu.learned.likeness import Background, Likeness, SentenceIndex, Words
from pento_nlu.learned.tables import read_table
from pento_nlu.learned.vectors import Vectors, normalised, word_vectors

Label = TypeVar("Label", bound=Hashable)

# Each sentence has a class. The labels come first, and the background's intents follow.
_NONE, _LEFT_OUT = -1, -2
_NEAREST_BACKGROUND = 600
_MOST_DECOYS = 260
_RIDGE = 0.2
_SHARPNESS = 1.5

# How far a label and an intent of the background overlap; about 1 if they mean the same.
_RELATED = 0.7
_SAME = 0.85
_MARGIN = 0.08

# The weights of the evidence, with and without the encoder, from `python -m distil.calibration`.
_CALIBRATION = {
    True: (5.9, -8.4, 27.1, -1.1, 3.2, -2.8),
    False: (5.6, -7.4, 25.6, -1.1, 2.9, -2.3),
}


@dataclass(frozen=True, slots=True)
class Match(Generic[Label]):
    """A label that a sentence may have."""

    label: Label
    probability: float


@dataclass(frozen=True, slots=True)
class Ranking(Generic[Label]):
    matches: list[Match[Label]]
    """All labels, the likeliest first. What their probabilities leave of 1 is for "none"."""
    likenesses: list[float]
    """How like each example the sentence is, from about 0 up to 1."""


class ExampleRanker(Generic[Label]):
    """Ranks the labels of example sentences. None marks a sentence that is to have no label."""

    def __init__(
        self,
        examples: Sequence[tuple[Words, Label | None]],
        likeness: Likeness,
        background: Background,
    ) -> None:
        self.labels = list(dict.fromkeys(label for _, label in examples if label is not None))
        numbers = {label: number for number, label in enumerate(self.labels)}
        own = np.array([_NONE if label is None else numbers[label] for _, label in examples])
        self._examples = len(examples)
        self._calibration = np.array(_CALIBRATION[likeness.uses_encoder])
        sentences = [words for words, _ in examples]
        meanings, others = likeness.meanings(sentences), likeness.background_meanings
        classes = _classes_of_intents(meanings, own, others, background.intents)

        # Without decoys, "where does coffee come from" would be a request for coffee.
        key_words = dict.fromkeys(
            likeness.key_word([sentences[row] for row in np.flatnonzero(members)])
            for members in _members(own)
        )
        decoys = [
            (wording.replace("_", word).split(), classes[intent])
            for intent, wording in background.decoys
            if classes[intent] >= len(self.labels)
            for word in key_words
        ][:_MOST_DECOYS]
        decoy_sentences = [words for words, _ in decoys]

        # Background that is far from every example would change nothing.
        nearest = np.argsort(-(others @ meanings.T).max(axis=1), kind="stable")
        kept = nearest[classes[background.intents[nearest]] != _LEFT_OUT][:_NEAREST_BACKGROUND]
        indexed = [*sentences, *decoy_sentences, *(background.sentences[row] for row in kept)]
        meanings = np.vstack([meanings, likeness.meanings(decoy_sentences), others[kept]])
        self._index = SentenceIndex(likeness, indexed, meanings)
        kept_classes = classes[background.intents[kept]]
        targets = np.array([*own, *(each for _, each in decoys), *kept_classes])
        targets[targets == _NONE] = targets.max() + 1
        self._likeness, self._wordings = likeness, _members(targets)[: len(self.labels)]
        self._vocabularies = [
            likeness.vocabulary([indexed[row] for row in np.flatnonzero(members)])
            for members in self._wordings
        ]
        kernel = _sharpened(self._index.compare_all()) + _RIDGE * np.eye(len(targets))
        self._weights = np.linalg.solve(kernel, _members(targets).T).astype(np.float32)

    def rank(self, words: Words) -> Ranking[Label]:
        evidence, likenesses = self.evidence(words)
        odds = np.exp(evidence @ self._calibration)
        matches = map(Match, self.labels, (odds / (1 + odds.sum())).tolist())
        return Ranking(sorted(matches, key=lambda match: -match.probability), likenesses.tolist())

    def evidence(self, words: Words) -> tuple[FloatArray, Vectors]:
        """A row of what speaks for and against each label, and the likeness with each example."""
        likenesses = self._index.compare(words)
        scores = np.maximum(_sharpened(likenesses) @ self._weights, 0)
        count, sizes = len(self.labels), self._wordings.sum(axis=1)
        columns = (
            np.sqrt(scores[:count]),
            scores[count:].max(initial=0),  # the best of what is none of the labels
            self._wordings @ likenesses / (sizes + 1),
            self._likeness.unexplained(words, self._vocabularies),
            1 / sizes,
            1.0,
        )
        return np.column_stack(np.broadcast_arrays(*columns)), likenesses[: self._examples]


def example_ranker(
    language_code: str,
    examples: Sequence[tuple[Words, Label | None]],
    encoder: SentenceEncoder | None = None,
) -> ExampleRanker[Label] | None:
    """A ranker of the examples, or None if there are none or the language has no tables."""
    tables = _tables(language_code, encoder) if examples else None
    return ExampleRanker(examples, *tables) if tables else None


@cache
def _tables(
    language_code: str, encoder: SentenceEncoder | None
) -> tuple[Likeness, Background] | None:
    table, vectors = read_table("background", language_code), word_vectors(language_code)
    if table is None or vectors is None:
        return None
    header, arrays = table
    background = Background(
        [text.split() for text in header["sentences"]],
        arrays["intents"].astype(np.intp),
        normalised(arrays["encoded"].astype(np.float32)) if "encoded" in arrays else None,
        header["decoys"],
    )
    return Likeness(vectors, encoder, background), background


def _sharpened(likenesses: Vectors) -> Vectors:
    """The kernel, in which one close sentence counts for more than several vaguely like ones."""
    kernel: Vectors = np.expm1(_SHARPNESS * likenesses) / np.float32(np.expm1(_SHARPNESS))
    return kernel


def _members(classes: IntArray) -> Vectors:
    """A row for each class, with 1 for each of its sentences."""
    members: Vectors = (classes == np.arange(classes.max() + 1)[:, None]).astype(np.float32)
    return members


def _classes_of_intents(
    examples: Vectors, labels: IntArray, others: Vectors, intents: IntArray
) -> IntArray:
    """For each intent, the label that means the same, or a class of its own, or `_LEFT_OUT`."""
    own_centres, own_cohesions = _centres(examples, labels)
    centres, cohesions = _centres(others, intents)
    overlaps = own_centres @ centres.T / np.sqrt(np.outer(own_cohesions, cohesions))
    classes = len(own_centres) + np.arange(len(centres))
    best = overlaps.max(axis=1, keepdims=True)
    classes[((overlaps > _RELATED) & (overlaps > best - _MARGIN / 2)).any(axis=0)] = _LEFT_OUT
    # One label may cover several intents, as "switch" covers on and off.
    likenesses = examples[labels != _NONE] @ centres.T
    nearest = (likenesses / np.sqrt(cohesions)).argmax(axis=1)
    is_typical = likenesses[np.arange(len(nearest)), nearest] > cohesions[nearest]
    votes = np.bincount(nearest[is_typical], minlength=len(centres))
    classes[votes > (labels != _NONE).sum() / max(len(own_centres), 1) / 4] = _LEFT_OUT
    for label, intent in enumerate(overlaps.argmax(axis=1)):
        rivals = np.delete(overlaps[:, intent], label).max(initial=0)
        if overlaps[label, intent] > max(_SAME, rivals + _MARGIN):
            classes[intent] = label
    return classes


def _centres(vectors: Vectors, classes: IntArray) -> tuple[Vectors, Vectors]:
    """Each class's mean, and the mean product of two different members."""
    members = _members(classes)
    sizes, sums = members.sum(axis=1), members @ vectors
    squares = members @ (vectors * vectors).sum(axis=1)
    # A few members say little of that, so one pair of middling likeness is counted with theirs.
    cohesions = ((sums * sums).sum(axis=1) - squares + 2 * 0.45) / (sizes * (sizes - 1) + 2)
    return sums / sizes[:, None], np.maximum(cohesions, 0.05)
