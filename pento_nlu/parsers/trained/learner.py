"""The learner of every decision: logistic regression by AdaGrad, with dropout and averaging."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from itertools import compress, islice, repeat
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from pento_nlu.arrays import BoolArray, IntArray
from pento_nlu.parsers.trained.classifier import Classifier, Context

Weights = NDArray[np.float32]
Priors = Mapping[str, Mapping[str, Collection[str]]]
"""For a template and one of its values, the labels that are likely before any example is seen."""

_EPOCHS = 10
_BATCH = 64
_RATE = 0.35
_DROPOUT = 0.3
_PRIOR = 3.0
_MAX_FEATURES = 200_000  # of one classifier: past it, the rarest go
_RESOLUTION = 64  # stored steps to a unit of log odds


class Example(NamedTuple):
    """One decision. Any of the `right` labels will do; None allows all labels."""

    context: Context
    right: Collection[str]
    allowed: Collection[str] | None = None


def learn(
    examples: Sequence[Example], labels: Sequence[str], templates: Sequence[str], priors: Priors
) -> Classifier:
    """Trains a classifier. The same examples always give the same one."""
    rows = _number_features(examples, templates, priors)
    active = np.empty((len(examples), len(templates)), np.intp)
    contexts = [example.context for example in examples]
    for column, template in enumerate(templates):
        values = map(itemgetter(*template.split()), contexts)
        active[:, column] = list(map(rows[template].get, values, repeat(0)))
    weights = np.zeros((1 + sum(map(len, rows.values())), len(labels)), np.float32)
    for template, likely in priors.items():
        weights[[rows[template][value] for value in likely]] = _PRIOR * _mask(
            list(likely.values()), labels
        )
    right = _mask([example.right for example in examples], labels)
    allowed = _mask([example.allowed or labels for example in examples], labels)
    fitted = _fit(weights, active, right, allowed)
    steps = np.rint(fitted[1:] * _RESOLUTION).astype(np.int16)
    useful = np.asarray(steps.any(axis=1))
    flags = iter(useful.flat)
    features = {
        name: list(compress(own, list(islice(flags, len(own))))) for name, own in rows.items()
    }
    return Classifier(labels, features, steps[useful])


def _number_features(
    examples: Sequence[Example], templates: Sequence[str], priors: Priors
) -> dict[str, dict[Hashable, int]]:
    contexts = [example.context for example in examples]
    counts = {name: Counter(map(itemgetter(*name.split()), contexts)) for name in templates}
    frequencies = sorted((n for own in counts.values() for n in own.values()), reverse=True)
    too_rare = frequencies[_MAX_FEATURES] if len(frequencies) > _MAX_FEATURES else 0
    rows: dict[str, dict[Hashable, int]] = {}
    start = 1
    for template, own in counts.items():
        kept = [value for value, count in own.items() if count > too_rare]
        values = dict.fromkeys([*kept, *priors.get(template, ())])
        rows[template] = {value: row for row, value in enumerate(values, start)}
        start += len(values)
    return rows


def _mask(choices: Sequence[Collection[str]], labels: Sequence[str]) -> BoolArray:
    columns = {label: column for column, label in enumerate(labels)}
    mask = np.zeros((len(choices), len(labels)), bool)
    for row, choice in zip(mask, choices, strict=True):
        chosen = slice(None) if choice is labels else [columns[c] for c in choice if c in columns]
        row[chosen] = True
    return mask


def _fit(weights: Weights, active: IntArray, right: BoolArray, allowed: BoolArray) -> Weights:
    # RandomState, unlike Generator, promises the same numbers in every release of numpy.
    random = np.random.RandomState(0)
    squares = np.ones((len(weights), 1), np.float32)
    total = np.zeros_like(weights)
    averaged = range(_EPOCHS // 2, _EPOCHS)
    for epoch in range(_EPOCHS):
        order = random.permutation(len(active))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            kept = active[batch] * (random.rand(len(batch), active.shape[1]) >= _DROPOUT)
            rows, gradient = _gradient(weights, kept, right[batch], allowed[batch])
            squares[rows] += np.square(gradient).sum(axis=1, keepdims=True)
            weights[rows] -= _RATE * gradient / np.sqrt(squares[rows])
            weights[0] = 0
        if epoch in averaged:
            total += weights
    return total / np.float32(len(averaged))


def _gradient(
    weights: Weights, active: IntArray, right: BoolArray, allowed: BoolArray
) -> tuple[IntArray, Weights]:
    """Returns the rows that a batch touches, and their gradient of -log P(any right label)."""
    rows, columns = np.unique(active.ravel(), return_inverse=True)
    starts = np.arange(0, active.size + 1, active.shape[1])
    features = csr_matrix((np.ones(active.size, np.float32), columns, starts))
    scores = features @ weights[rows]
    return rows, features.T @ (_softmax(scores, allowed) - _softmax(scores, right))


def _softmax(scores: Weights, among: BoolArray) -> Weights:
    masked = np.where(among, scores, np.float32(-np.inf))
    odds = np.exp(masked - masked.max(axis=1, keepdims=True))
    probabilities: Weights = odds / odds.sum(axis=1, keepdims=True)
    return probabilities
