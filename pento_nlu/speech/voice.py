"""Whether someone is speaking: sound in the band of speech that stands out from the steady noise.

The WebRTC detector in pocketsphinx takes a loud fan for speech, and then no utterance ever ends.
"""

from collections import deque

import numpy as np

from pento_nlu.speech.audio import BLOCK, RATE, Samples

_WINDOW = np.hanning(BLOCK)
_BAND = slice(200 * BLOCK // RATE, 4000 * BLOCK // RATE)
_MEMORY = 3 * RATE // BLOCK  # blocks; nobody speaks for so long without a dip
_SILENCE = -75.0  # dB of full scale
_RANGE = 40.0  # dB; what is this much fainter than the recent speech is breath or reverberation
_RUN = 2  # blocks; a click is shorter


class VoiceDetector:
    """`margin` is how many decibels above the noise speech must be."""

    def __init__(self, margin: float) -> None:
        self._margin = margin
        self._levels: deque[float] = deque(maxlen=_MEMORY)
        self._run = 0

    def is_voiced(self, block: Samples) -> bool:
        power = np.square(np.abs(np.fft.rfft(block * _WINDOW)[_BAND])).sum() / BLOCK**2
        level = float(10 * np.log10(power + 1e-12))
        self._levels.append(level)
        threshold = max(min(self._levels) + self._margin, max(self._levels) - _RANGE, _SILENCE)
        self._run = self._run + 1 if level > threshold else 0
        return self._run >= _RUN
