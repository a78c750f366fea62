"""Sound from a microphone, through PortAudio."""

from collections.abc import Iterator
from contextlib import closing
from queue import Empty, Queue
from time import monotonic
from typing import Any

import numpy as np

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.speech.audio import BLOCK, RATE, Converter, Samples

_BUFFER = 0.1  # seconds that the driver keeps; with more, PulseAudio delivers in late bursts
_LOST = 2.0  # seconds without a block
_BACKLOG = 8.0  # seconds behind the speaker


def record(device: str = "") -> Iterator[Samples | None]:
    """All the sound since the last step, until it breaks off: that is an `InputError`.

    None stands for a short gap. `device` is a number or a part of a name,
    as `python -m sounddevice` lists them.
    """
    portaudio = _portaudio()
    chosen = int(device) if device.isdecimal() else device or None
    blocks: Queue[tuple[float, Samples, bool]] = Queue()

    def keep(block: Samples, frames: int, time: object, status: Any) -> None:
        blocks.put((monotonic(), block.copy(), status.input_overflow))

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
            converter = Converter(rate)
            while True:
                sound, gap = _waiting(blocks)
                if gap:
                    yield None
                yield converter.convert(sound)
    except InputError:
        raise
    except (portaudio.PortAudioError, ValueError) as error:
        cause = f"cannot open the microphone {device!r}" if device else "no microphone"
        raise InputError(f"{cause} ({error}); `python -m sounddevice` lists them") from None


def _waiting(blocks: Queue[tuple[float, Samples, bool]]) -> tuple[Samples, bool]:
    try:
        taken = [blocks.get(timeout=_LOST)]
    except Empty:
        raise InputError("the microphone is lost: it sends no sound") from None
    taken += [blocks.get() for _ in range(blocks.qsize())]
    if monotonic() - taken[0][0] > _BACKLOG:
        raise InputError("the recogniser cannot keep up with the microphone on this computer")
    _, sounds, overflows = zip(*taken, strict=True)
    return np.concatenate(sounds), any(overflows)


def _portaudio() -> Any:
    try:
        with needs_extra("speech"):
            import sounddevice
    except OSError:
        raise InputError("the microphone needs PortAudio: sudo apt install libportaudio2") from None
    return sounddevice
