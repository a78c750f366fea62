"""Recognising as the sound comes in. Times here are those of `time.monotonic`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic, sleep

import numpy as np

from pento_nlu.errors import InputError
from pento_nlu.speech.audio import RATE, Samples, read_audio
from pento_nlu.speech.recogniser import Heard, Recogniser, shifted

_RETRY = 0.5  # seconds between attempts at a lost microphone


@dataclass(frozen=True, slots=True)
class Moment:
    """What was heard in one step of listening. While there is a `fault`, no sound comes in."""

    heard: tuple[Heard, ...] = ()
    fault: str = ""


def from_microphone(
    recogniser: Recogniser, record: Callable[[], Iterable[Samples | None]]
) -> Iterator[Moment]:
    """Listen without end. When the sound breaks off, the open utterance is withdrawn."""
    while True:
        recogniser.reset()
        recogniser.mark_gap()
        try:
            for samples in record():
                if samples is None:
                    recogniser.mark_gap()
                else:
                    yield _moment(recogniser, samples)
        except InputError as error:
            yield Moment((Heard(monotonic(), (), final=True),), str(error))
            sleep(_RETRY)


def from_file(recogniser: Recogniser, path: Path) -> Iterator[Moment]:
    """Listen to a file at the pace at which it was spoken. A backlog is heard in one go."""
    recogniser.reset()
    due = monotonic()
    waiting: list[Samples] = []
    for block in read_audio(path):
        if waiting and due + len(block) / RATE > monotonic():
            yield _moment(recogniser, np.concatenate(waiting))
            waiting = []
        due += len(block) / RATE
        sleep(max(due - monotonic(), 0))
        waiting.append(block)
    if waiting:
        yield _moment(recogniser, np.concatenate(waiting))
    yield _dated(monotonic(), recogniser.finish(), recogniser)


def _moment(recogniser: Recogniser, samples: Samples) -> Moment:
    return _dated(monotonic(), recogniser.feed(samples), recogniser)


def _dated(arrived: float, heard: Iterable[Heard], recogniser: Recogniser) -> Moment:
    origin, now = arrived - recogniser.time, monotonic()
    return Moment(tuple(replace(h, time=now, words=shifted(h.words, origin)) for h in heard))
