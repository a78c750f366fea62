"""The microphone, on a stand-in for the sounddevice module: a test machine has no sound card."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest

from pento_nlu.errors import InputError

pytest.importorskip("soundfile")

from pento_nlu.speech import microphone


class SoundCard:
    """Delivers one second of stereo at 48 kHz as the stream starts, and then nothing."""

    PortAudioError = OSError
    _initialized = overflow = closed = False

    def _initialize(self):
        pass

    def query_devices(self, device, kind):
        if device not in (None, 3):
            raise ValueError(f"No input device matching {device!r}")
        return {"default_samplerate": 48000.0, "max_input_channels": 32}

    def InputStream(self, callback, channels, **options):
        block, status = np.full((48000, channels), 0.5, np.float32), SimpleNamespace()
        status.input_overflow = self.overflow
        return SimpleNamespace(
            start=lambda: callback(block, len(block), None, status),
            close=lambda: setattr(self, "closed", True),
        )


@pytest.fixture
def card(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", SoundCard())
    monkeypatch.setattr("pento_nlu.speech.inlet._LOST", 0.01)
    return sys.modules["sounddevice"]


def test_sound_is_converted_until_it_breaks_off(card):
    blocks = microphone.record("3")
    samples = next(blocks)
    assert (len(samples), samples[8000]) == (pytest.approx(16000, abs=600), pytest.approx(0.5))
    with pytest.raises(InputError, match="the microphone is lost"):
        next(blocks)
    assert card.closed


def test_gap_in_the_sound_is_marked(card):
    card.overflow = True
    assert next(microphone.record()) is None


def test_unknown_device_names_the_way_to_list_them(card):
    with pytest.raises(InputError, match=r"'usb'.*python -m sounddevice"):
        next(microphone.record("usb"))
