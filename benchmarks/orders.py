"""Real voices that order coffee in kitchen noise: Picovoice's speech-to-intent benchmark.

$PENTO_NLU_ORDERS names a folder with its recordings, `kitchen_noise.flac`, a `domain.yaml`, and
`labels.jsonl`, whose rows are `{"audio": file, "gold": command}`.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure, share
from benchmarks.listening import Listener, executed
from pento_nlu.files import read_json_lines
from pento_nlu.scene import Scene
from pento_nlu.speech.audio import Samples, read_audio

DECIBELS = range(6, 25, 3)
WINDOW = 2048  # samples; the benchmark compares the loudest such stretch of voice and noise


def whole(path: Path) -> Samples:
    return np.concatenate(list(read_audio(path)))


def loudness(sound: Samples) -> float:
    return float(np.square(sound[: len(sound) // WINDOW * WINDOW]).reshape(-1, WINDOW).sum(1).max())


def in_noise(speech: Samples, noise: Samples, decibels: int) -> Samples:
    start = np.random.default_rng([len(speech), decibels]).integers(len(noise) - len(speech))
    noise = noise[start : start + len(speech)]
    sound = speech + noise * np.sqrt(loudness(speech) / loudness(noise) / 10 ** (decibels / 10))
    return np.float32(sound / (2 * np.abs(sound).max()))


def measure() -> Iterator[Figure]:
    if not (name := os.environ.get("PENTO_NLU_ORDERS")):
        print("orders: skipped, since $PENTO_NLU_ORDERS is not set", file=sys.stderr)
        return
    folder = Path(name)
    listener, noise = Listener(str(folder / "domain.yaml")), whole(folder / "kitchen_noise.flac")
    rows = [row for _, row in read_json_lines(folder / "labels.jsonl")]
    right, wrong = [], []
    for decibels in DECIBELS:
        for row in rows:
            sound = in_noise(whole(folder / row["audio"]), noise, decibels)
            done = executed(listener.recorded(sound, Scene()))
            right.append(done == [row["gold"]])
            wrong.append(done not in ([], [row["gold"]]))
        yield share(f"orders right at {decibels} dB", right[-len(rows) :])
    yield share("orders right", right, "≥ 94")
    yield share("orders wrong", wrong, "≤ 3")
    for name, gain in (("as recorded", 1.0), ("at full scale", 1 / np.abs(noise).max())):
        listener.recogniser.reset()
        heard = listener.recogniser.feed(noise * gain) + listener.recogniser.finish()
        yield Figure(
            f"utterances in the noise alone, {name}", sum(bool(h.words) for h in heard), "", "0"
        )
