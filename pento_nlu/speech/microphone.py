"""Sound from a microphone, through PortAudio."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.speech.audio import BLOCK, RATE, Samples
from pento_nlu.speech.inlet import Inlet

_BUFFER = 0.1  # seconds that the driver keeps; with more, PulseAudio delivers in late bursts


def record(device: str = "") -> Iterator[Samples | None]:
    """Opens a microphone, and yields its sound as `Inlet.sound` does.

    `device` is a number or a part of a name, as `python -m sounddevice` lists them.
    """
    portaudio = _portaudio()
    chosen = int(device) if device.isdecimal() else device or None
    inlet = Inlet("the microphone")

    def keep(block: Samples, frames: int, time: object, status: Any) -> None:
        inlet.put(block.copy(), rate, status.input_overflow)

    try:
        # PortAudio lists the devices only as it starts, so one plugged in since would be missed.
        if portaudio._initialized:
            portaudio._terminate()
        portaudio._initialize()
        found = portaudio.query_devices(chosen, "input")
        rate = found["default_samplerate"]
        stream = portaudio.InputStream(
            device=chosen,
            samplerate=rate,
            channels=min(found["max_input_channels"], 2),
            blocksize=round(rate * BLOCK / RATE),
            latency=_BUFFER,
            callback=keep,
        )
        with closing(stream):
            stream.start()
            yield from inlet.sound()
    except InputError:
        raise
    except (portaudio.PortAudioError, ValueError) as error:
        cause = f"cannot open the microphone {device!r}" if device else "no microphone"
        raise InputError(f"{cause} ({error}); `python -m sounddevice` lists them") from None


def _portaudio() -> Any:
    try:
        with needs_extra("speech"):
            import sounddevice
    except OSError:
        raise InputError("the microphone needs PortAudio: sudo apt install libportaudio2") from None
    return sounddevice
