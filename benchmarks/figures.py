"""A measured figure, and the stopwatch that the topics share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import TypeVar

import numpy as np

from pento_nlu.arrays import FloatArray

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    unit: str
    target: str = ""
    note: str = ""


def milliseconds(call: Callable[[Item], object], items: Iterable[Item]) -> FloatArray:
    """How long `call` takes on each item."""
    times = []
    for item in items:
        start = perf_counter()
        call(item)
        times.append(perf_counter() - start)
    return np.array(times) * 1000


def share(name: str, hits: Sequence[bool], target: str = "") -> Figure:
    return Figure(name, 100 * sum(hits) / len(hits), "%", target, f"{sum(hits)} of {len(hits)}")
