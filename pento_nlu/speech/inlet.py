"""Sound that one thread receives, from a device or a topic, and another listens to."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter
from queue import Empty, SimpleQueue
from time import monotonic
from typing import NamedTuple

import numpy as np

from pento_nlu.errors import InputError
from pento_nlu.speech.audio import Converter, Samples

_LOST = 2.0  # seconds without sound
_BACKLOG = 8.0  # seconds behind the speaker


class _Chunk(NamedTuple):
    channels: Samples
    rate: float
    follows_gap: bool
    arrived: float

    @property
    def format(self) -> tuple[float, int]:
        return self.rate, self.channels.shape[1]


class Inlet:
    """A queue of sound. `name` is what messages call the source."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._chunks: SimpleQueue[_Chunk] = SimpleQueue()

    def put(self, channels: Samples, rate: float, follows_gap: bool) -> None:
        """Queues some sound. `channels` has a row for each instant."""
        self._chunks.put(_Chunk(channels, rate, follows_gap, monotonic()))

    def sound(self) -> Iterator[Samples | None]:
        """Yields whatever sound is waiting, and raises `InputError` when it breaks off.

        None stands for a short gap.
        """
        converters: dict[float, Converter] = {}
        while True:
            for (rate, _), alike in groupby(self._waiting(), attrgetter("format")):
                if rate not in converters:
                    converters = {rate: Converter(rate)}
                chunks = list(alike)
                gaps = [number for number, chunk in enumerate(chunks) if chunk.follows_gap]
                for start, end in pairwise(sorted({0, *gaps, len(chunks)})):
                    if start in gaps:
                        yield None
                    sound = np.concatenate([chunk.channels for chunk in chunks[start:end]])
                    yield converters[rate].convert(sound)

    def _waiting(self) -> list[_Chunk]:
        try:
            taken = [self._chunks.get(timeout=_LOST)]
        except Empty:
            raise InputError(f"{self._name} is lost: it sends no sound") from None
        taken += [self._chunks.get() for _ in range(self._chunks.qsize())]
        if monotonic() - taken[0].arrived > _BACKLOG:
            raise InputError(f"the recogniser cannot keep up with {self._name} on this computer")
        return taken
