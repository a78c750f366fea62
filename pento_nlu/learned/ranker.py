"""Learns from a few example sentences which label a new sentence has, if any.

It is a kernel ridge regression. Bundled requests of many kinds show it what "none of these" looks
like, except those that mean the same as some examples, which count as further wordings of them.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.learned.background import DIRECTIONS
from pento_nlu.learned.encoder import SentenceEncoder
from pento_nlu.learned.intents import Intents, members, ridge_weights, sharpened
from pento_nlu.learned.likeness import Likeness, SentenceIndex, Words, bundled_likeness
from pento_nlu.learned.vectors import Vectors, normalised

Label = TypeVar("Label", bound=Hashable)

# Each sentence has a class. The labels come first, and the background's intents follow.
_NONE, _LEFT_OUT = -1, -2
_NEAREST_BACKGROUND = 1000
_MOST_DECOYS = 260
_RIDGE = 0.2
_DIRECTED = 0.8  # the share of the kernel that needs the directions to agree
_LEAST_OVERLAP = 0.01

# The share of a label's examples that an intent of the background must claim ...
_RELATED = 0.12  # to be no evidence against the label
_SAME = 0.3  # to count as more examples of it
_DOUBT = 0.5  # so many examples more are counted as claimed by none
_CLOSE = 0.5  # the cosine that such an intent's mean must also have with the examples'

# The weights of the evidence, with and without the encoder, from `python -m distil.calibration`.
_CALIBRATION = {
    True: (0.2, -0.9, 15.0, -8.4, 5.9, -0.7, 0.4, 0.6, 8.4, -1.9),
    False: (0.2, 0.1, 8.6, -6.8, 8.0, -0.8, 0.2, 1.4, 7.6, -2.3),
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

    def __init__(self, examples: Sequence[tuple[Words, Label | None]], likeness: Likeness) -> None:
        self.labels = list(dict.fromkeys(label for _, label in examples if label is not None))
        numbers = {label: number for number, label in enumerate(self.labels)}
        own = np.array([_NONE if label is None else numbers[label] for _, label in examples])
        self._likeness, self._examples = likeness, len(examples)
        self._calibration = np.array(_CALIBRATION[likeness.uses_encoder])
        sentences = [words for words, _ in examples]
        meanings = likeness.meanings(sentences)
        self._intents = intents = Intents(likeness, meanings)
        background, others = intents.background, intents.meanings
        opinions = intents.of(sentences, meanings)
        self._topics = normalised(members(own) @ opinions.scores)
        self._profiles = members(own) @ opinions.intents
        centres = normalised(members(background.intents) @ others)
        closeness = normalised(members(own) @ meanings) @ centres.T
        classes = _classes_of_intents(self._profiles[:, :-1], members(own).sum(axis=1), closeness)
        self._profiles /= self._profiles.sum(axis=1, keepdims=True)

        # Without decoys, "where does coffee come from" would be a request for coffee.
        key_words = dict.fromkeys(
            likeness.key_word([sentences[row] for row in np.flatnonzero(rows)])
            for rows in members(own)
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
        self._directions = intents.of(indexed, meanings).directions
        kept_classes = classes[background.intents[kept]]
        targets = np.array([*own, *(each for _, each in decoys), *kept_classes])
        targets[targets == _NONE] = targets.max() + 1
        self._wordings = members(targets)[: len(self.labels)]
        self._vocabularies = [
            likeness.vocabulary([indexed[row] for row in np.flatnonzero(rows)])
            for rows in self._wordings
        ]
        shares = self._wordings / self._wordings.sum(axis=1, keepdims=True)
        self._tendencies = shares @ self._directions
        likenesses = self._index.compare_all()
        self._cohesions = (shares @ likenesses * shares).sum(axis=1)
        self._weights = ridge_weights(self._kernel(likenesses, self._directions), targets, _RIDGE)

    def is_question(self, label: Label) -> bool:
        """Tells whether the label's wordings mostly ask for something to be told."""
        return DIRECTIONS[self._tendencies[self.labels.index(label)].argmax()] == "ask"

    def rank(self, words: Words) -> Ranking[Label]:
        evidence, likenesses = self.evidence(words)
        odds = np.exp(evidence @ self._calibration)
        matches = map(Match, self.labels, (odds / (1 + odds.sum())).tolist())
        return Ranking(sorted(matches, key=lambda match: -match.probability), likenesses.tolist())

    def evidence(self, words: Words) -> tuple[FloatArray, Vectors]:
        """Returns a row of features for each label, and the likeness with each example."""
        likeness = self._likeness
        meanings = likeness.meanings([words])
        likenesses = self._index.compare(words, meanings[0])
        [intents], [directions], [topic] = self._intents.of([words], meanings)
        scores = np.maximum(self._kernel(likenesses, directions) @ self._weights, 0)
        count, sizes = len(self.labels), self._wordings.sum(axis=1)
        columns = (
            np.sqrt(scores[:count]),
            scores[count:].max(initial=0),  # the best of what is none of the labels
            self._wordings @ likenesses / (sizes + 1),
            self._cohesions,  # where the wordings are much alike, a new one must be so too
            self._topics @ normalised(topic),
            likeness.unexplained(words, self._vocabularies),
            np.log(_overlap(intents, self._profiles) + _LEAST_OVERLAP),
            np.log(_overlap(directions, self._tendencies)),
            1 / sizes,
            1.0,
        )
        return np.column_stack(np.broadcast_arrays(*columns)), likenesses[: self._examples]

    def _kernel(self, likenesses: Vectors, directions: Vectors) -> Vectors:
        """Opposites such as "on" and "off" are much alike, so their directions keep them apart."""
        agreement = _overlap(directions, self._directions)
        kernel: Vectors = sharpened(likenesses) * (1 - _DIRECTED + _DIRECTED * agreement)
        return kernel


def example_ranker(
    language_code: str,
    examples: Sequence[tuple[Words, Label | None]],
    encoder: SentenceEncoder | None = None,
) -> ExampleRanker[Label] | None:
    """Learns the examples. Returns None if there are none or the language has no tables."""
    likeness = bundled_likeness(language_code, encoder) if examples else None
    return ExampleRanker(examples, likeness) if likeness else None


def _overlap(shares: Vectors, others: Vectors) -> Vectors:
    """Returns the Bhattacharyya coefficients between two sets of distributions, a row each."""
    overlap: Vectors = np.sqrt(shares) @ np.sqrt(others).T
    return overlap


def _classes_of_intents(votes: Vectors, sizes: Vectors, closeness: Vectors) -> IntArray:
    """Gives each intent the label that means the same, a class of its own, or `_LEFT_OUT`.

    `votes` says how many of each label's examples each intent claims, and `sizes` how many it has.
    `closeness` is the cosine of their means: "check the stock" may be claimed by the stock market.
    """
    shares = votes / (sizes[:, None] + _DOUBT)
    second, best = np.sort(np.pad(shares, ((2, 0), (0, 0))), axis=0)[-2:]
    classes = len(sizes) + np.arange(len(best))
    classes[best > _RELATED] = _LEFT_OUT
    for intent in np.flatnonzero((best > _SAME) & (second < best / 2)):
        label = shares[:, intent].argmax()
        if closeness[label, intent] > _CLOSE:
            classes[intent] = label
    return classes
