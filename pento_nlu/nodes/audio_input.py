"""Sound from a topic, in the message types that robots' microphones use."""

from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import Any

import numpy as np
from rclpy.exceptions import InvalidTopicNameException

from pento_nlu.errors import InputError
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.speech_input import message_class
from pento_nlu.settings import setting
from pento_nlu.speech.audio import RATES, Samples
from pento_nlu.speech.inlet import Inlet

_DISCOVERY = 0.25  # seconds between looks for the topic's type
_JITTER = 0.2  # seconds by which a message may be late before sound counts as missing
_STALE = 2.0  # seconds since publication
_PACE_WINDOW, _PACE_TOLERANCE = 5.0, 0.2  # seconds, and a share of the stated rate
_TYPED_FIELDS = ("int16_data", "float32_data", "int32_data", "int8_data", "uint8_data")


@dataclass(frozen=True)
class AudioSettings:
    audio_topic: str = setting("", "A topic with raw sound, to hear instead of the microphone.")
    audio_rate: int = setting(
        16000, "Its samples a second, if the messages do not say.", RATES[0], RATES[-1]
    )
    audio_channels: int = setting(1, "Its interleaved channels, if the messages do not say.", 1, 64)


class AudioInput:
    """Subscribes as soon as the topic's type is known, and puts its sound into `inlet`."""

    def __init__(self, node: StackNode, settings: AudioSettings) -> None:
        self._node, self._settings = node, settings
        try:
            self._name = node.resolve_topic_name(settings.audio_topic)
        except (InvalidTopicNameException, RuntimeError, ValueError):
            raise InputError(f"audio_topic cannot be {settings.audio_topic!r}") from None
        self.inlet = Inlet(f"the topic {self._name}")
        self._is_subscribed = False
        self._sent = self._since = -inf
        self._duration = self._received = 0.0
        node.every(_DISCOVERY, self._discover)

    def _discover(self) -> None:
        if self._is_subscribed:
            return
        if publishers := self._node.get_publishers_info_by_topic(self._name):
            kind = message_class(publishers[0].topic_type)
            topic = topics.Topic(self._name, kind, topics.STREAM, foreign=True)
            self._node.subscribe(topic, self._on_message)
            self._is_subscribed = True

    def _on_message(self, message: Any) -> None:
        if self._node.delay > _STALE:
            raise InputError("the sound is old; if it comes from another host, synchronise clocks")
        channels, rate = read_sound(message, self._settings)
        sent, duration = monotonic() - self._node.delay, len(channels) / rate
        follows_gap = sent - self._sent > max(duration, self._duration) + _JITTER
        self._sent, self._duration = sent, duration
        self.inlet.put(channels, rate, follows_gap)
        self._check_pace(follows_gap)

    def _check_pace(self, follows_gap: bool) -> None:
        """Complains if sound comes too fast or too slowly: in a wrong format it is only noise."""
        self._received += self._duration
        elapsed = self._sent - self._since
        if follows_gap or elapsed >= _PACE_WINDOW:
            pace, self._since, self._received = self._received / elapsed, self._sent, 0.0
            if not follows_gap and abs(pace - 1) > _PACE_TOLERANCE:
                raise InputError(
                    f"{pace:.1f} s of sound come in a second; check audio_rate and "
                    "audio_channels, and that the sound is not compressed"
                )


def read_sound(message: Any, settings: AudioSettings) -> tuple[Samples, int]:
    """Returns a row for each instant, and the rate. Plain bytes are 16-bit little-endian."""
    audio = getattr(message, "audio", message)
    rate, count = settings.audio_rate, settings.audio_channels
    if hasattr(audio, "audio_data") and hasattr(audio, "info"):
        rate, count = audio.info.rate, audio.info.channels
        fields = (np.asarray(getattr(audio.audio_data, name)) for name in _TYPED_FIELDS)
        values = max(fields, key=len)
    else:
        values = np.asarray(getattr(audio, "data", None))
        if values.dtype == np.uint8 and values.ndim == 1 and len(values) % 2 == 0:
            values = values.view("<i2")
        elif values.dtype.kind not in "if" or values.ndim != 1:
            raise InputError(f"a {type(message).__name__} holds no raw sound that can be read")
    if rate not in RATES or count < 1 or len(values) % count:
        raise InputError(f"{len(values)} samples are no sound of {count} channels at {rate} Hz")
    return _scaled(values).reshape(-1, count), rate


def _scaled(values: Any) -> Samples:
    if values.dtype.kind == "f":
        return np.asarray(values, np.float32)
    half = 2.0 ** (8 * values.itemsize - 1)
    return np.asarray(values / half - (values.dtype.kind == "u"), np.float32)
