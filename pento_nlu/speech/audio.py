"""Sound as the recognisers take it: one channel of floats between -1 and 1, at 16 kHz."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pento_nlu.errors import InputError, needs_extra

with needs_extra("speech"):
    import soundfile
    import soxr

Samples = NDArray[np.float32]

RATE = 16_000
BLOCK = 512  # samples; the 32 ms that the voice detector takes
RATES = range(4_000, 768_001)


class Converter:
    """Mixes a stream down and resamples it, block by block."""

    def __init__(self, rate: float) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1)

    def convert(self, channels: Samples, last: bool = False) -> Samples:
        """Returns the next samples at 16 kHz. `channels` has a row for each instant."""
        mono = np.nan_to_num(channels).clip(-1, 1).mean(axis=1)
        return np.asarray(self._resampler.resample_chunk(mono, last), np.float32)


def read_audio(path: Path) -> Iterator[Samples]:
    """Yields a sound file a block at a time, whatever its rate, channels and depth."""
    for samples in _read_seconds(path):
        yield from (samples[start : start + BLOCK] for start in range(0, len(samples), BLOCK))


def _read_seconds(path: Path) -> Iterator[Samples]:
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream.fileno(), closefd=False) as file:
            if file.samplerate not in RATES:
                raise InputError(f"{path}: {file.samplerate} Hz is no sample rate for speech")
            converter = Converter(file.samplerate)
            while len(block := file.read(file.samplerate, "float32", always_2d=True)):
                yield converter.convert(block)
            yield converter.convert(block, last=True)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        raise InputError(
            f"{path}: cannot be read as sound ({error.error_string.rstrip('.')}); save it as WAV"
        ) from None
