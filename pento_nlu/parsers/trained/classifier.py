"""A linear classifier over conjunctions of named observations."""

from collections.abc import Hashable, Mapping, Sequence
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from pento_nlu.archive import Arrays
from pento_nlu.errors import InputError
from pento_nlu.files import Json

Context = Mapping[str, str]
"""What can be observed at one decision, by name."""


class Classifier:
    """Scores labels. A template such as "word next_tag" has weights for each pair of values.

    `features` lists those values for each template, in the order of the rows of `weights`. The
    weights are whole numbers, so every machine gets the same sums and the same trees.
    """

    def __init__(
        self,
        labels: Sequence[str],
        features: Mapping[str, Sequence[Hashable]],
        weights: NDArray[np.int16],
    ) -> None:
        self.labels = tuple(labels)
        self._rows: dict[str, dict[Hashable, int]] = {}
        end = 1  # row 0 is all zeros, for the values that training never saw
        for template, values in features.items():
            start, end = end, end + len(values)
            self._rows[template] = dict(zip(values, range(start, end), strict=True))
        if not labels or weights.shape != (end - 1, len(labels)):
            raise ValueError("the weights do not fit the features and labels")
        self._weights = np.pad(weights, ((1, 0), (0, 0))).astype(np.float32)
        self._lookups = [(itemgetter(*name.split()), rows.get) for name, rows in self._rows.items()]
        self._ones = np.ones(len(features), np.float32)

    def scores(self, context: Context) -> list[float]:
        rows = [row(observe(context), 0) for observe, row in self._lookups]
        # A product with ones takes a third of the time of `sum(axis=0)` on so small an array.
        scores: list[float] = self._ones.dot(self._weights.take(rows, axis=0)).tolist()
        return scores

    def best(self, context: Context) -> str:
        if len(self.labels) == 1:
            return self.labels[0]
        scores = self.scores(context)
        return self.labels[scores.index(max(scores))]

    def pack(self) -> tuple[Json, Arrays]:
        numbers: dict[str, int] = {}
        parts = [
            numbers.setdefault(part, len(numbers))
            for rows in self._rows.values()
            for value in rows
            for part in (value if isinstance(value, tuple) else (value,))
        ]
        counts = {template: len(rows) for template, rows in self._rows.items()}
        header = {"labels": self.labels, "templates": counts, "values": list(numbers)}
        weights = self._weights[1:].astype(np.int16)
        return header, {"features": np.array(parts, np.int32), "weights": weights}

    @classmethod
    def unpack(cls, header: Json, arrays: Arrays, templates: Sequence[str]) -> "Classifier":
        if list(header["templates"]) != list(templates):
            raise InputError("the parser was trained by another release; train it again")
        if not all(isinstance(text, str) for text in (*header["labels"], *header["values"])):
            raise TypeError("labels and values must be text")
        parts = np.array(header["values"], object)[arrays["features"]]
        features: dict[str, Sequence[Hashable]] = {}
        for template, count in header["templates"].items():
            width = len(template.split())
            own, parts = np.split(parts, [count * width])
            columns = own.reshape(count, width).T.tolist()
            features[template] = columns[0] if width == 1 else list(zip(*columns, strict=True))
        return cls(header["labels"], features, arrays["weights"].astype(np.int16))
