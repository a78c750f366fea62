"""Synthetic speech through the default recogniser and the whole stack.

The first run needs `pip install piper-tts`. It keeps the sound in $PENTO_NLU_SOUNDS, or else in
build/sounds.
"""

import os
import re
import wave
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
import pocketsphinx

from benchmarks.figures import Figure, share
from benchmarks.listening import Listener, Timeline, executed
from pento_nlu.dialogue.events import Cancel, Execute, Prepare, Stop
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.session import Session
from pento_nlu.speech.audio import RATE, Samples, read_audio

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")  # tuning uses other voices
SOUNDS = Path(os.environ.get("PENTO_NLU_SOUNDS", "build/sounds"))
TOP_GRID = (
    ("red-X", "blue-L", "green-U", "yellow-T"),
    ("orange-Z", "gray-V", "blue-I", "red-P"),
    ("green-F", "yellow-W", "orange-N", "yellow-P"),
)
SELECTED = "gray-Y"
STOPS = ("stop", "stop it", "no stop", "stop right there", "please stop", "robot stop now")
LEAD = 0.7  # seconds of silence before a sentence


def board() -> Scene:
    cells = {name: f"top.{c}-{r}" for r, row in enumerate(TOP_GRID) for c, name in enumerate(row)}
    pieces = []
    for name, place in (cells | {SELECTED: "bottom.0-1"}).items():
        cell, (color, shape) = CELLS[place], name.split("-")
        where = {"grid": cell.grid, "row": cell.row, "column": cell.column}
        pieces.append(
            SceneObject(name, cell.x, cell.y, None, dict(where, color=color, shape=shape))
        )
    return Scene(tuple(pieces), WIDTH, HEIGHT, SELECTED)


def sentences() -> Iterator[tuple[str, list[list[str]]]]:
    for line in Path(__file__).with_name("spoken_sentences.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            text, *commands = line.split(" | ")
            yield text, [command.split() for command in commands]


@cache
def piper_voice(name: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    stem = f"{name[:2]}/{name.replace('-', '/')}/{name}.onnx"
    files = (hf_hub_download("rhasspy/piper-voices", stem + end) for end in ("", ".json"))
    return PiperVoice.load(*files)


def spoken(text: str, voice: str) -> Samples:
    path = SOUNDS / voice / (re.sub(r"\W+", "-", text) + ".wav")
    if not path.exists():
        speaker = piper_voice(voice)
        path.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(path), "wb") as file:
            speaker.synthesize_wav(text, file)
    return np.concatenate(list(read_audio(path)))


def in_quiet(text: str, voice: str) -> Samples:
    return np.pad(spoken(text, voice), (round(LEAD * RATE), 2 * RATE))


@cache
def aligner() -> Any:
    return pocketsphinx.Decoder(lm=None, bestpath=False, loglevel="FATAL")


def word_ends(text: str, voice: str) -> list[float]:
    """By forced alignment with pocketsphinx, since a recogniser must not time itself."""
    decoder = aligner()
    if not all(map(decoder.lookup_word, text.split())):
        return []
    decoder.set_align_text(text)
    decoder.start_utt()
    sound = np.pad(spoken(text, voice), RATE // 10)
    decoder.process_raw(np.int16(sound * 30000).tobytes(), full_utt=True)
    decoder.end_utt()
    words = [segment for segment in decoder.seg() or () if segment.word[0] not in "<[("]
    ends = [LEAD - 0.1 + (segment.end_frame + 1) / 100 for segment in words]
    return ends if len(ends) == len(text.split()) else []


def prepares(happening: object, piece: str) -> bool:
    return isinstance(happening, Prepare) and happening.frame["argument"] == piece


def deciding_word(text: str, piece: str, session: Session) -> int | None:
    """The word on which the piece is prepared if the sentence is typed."""
    session.reset()
    session.see(0.0, board())
    words = text.split()
    for index in range(len(words)):
        if any(prepares(h, piece) for h in session.hear(0.0, " ".join(words[: index + 1]))):
            return index
    return None


def prepared_since(timeline: Timeline, piece: str) -> float | None:
    """From when the piece stood prepared until the command."""
    since = None
    for time, happening in timeline:
        if isinstance(happening, Execute):
            break
        if isinstance(happening, Prepare | Cancel):
            since = (since or time) if prepares(happening, piece) else None
    return since


def first(timeline: Timeline, kind: type) -> float:
    return next((time for time, happening in timeline if isinstance(happening, kind)), np.inf)


def delay(name: str, seconds: Sequence[float], target: int) -> Figure:
    slow = 1000 * sorted(seconds)[len(seconds) * 9 // 10]
    note = f"of {len(seconds)}; 90th percentile {slow:.0f} ms"
    return Figure(f"{name}, median", 1000 * np.median(seconds), "ms", f"≤ {target}", note)


def commands(listener: Listener) -> Iterator[Figure]:
    """The delays are those of the commands that are carried out right."""
    right, wrong, closing, preparing = [], [], [], []
    said = [(text, wanted, voice) for text, wanted in sentences() if wanted for voice in VOICES]
    seconds, cost = sum(len(spoken(text, voice)) for text, _, voice in said) / RATE, 0.0
    for text, wanted, voice in said:
        began = process_time()
        timeline = listener.live(in_quiet(text, voice), board())
        cost += process_time() - began
        done = [list(command.values()) for command in executed(timeline)]
        right.append(done == wanted)
        wrong.append(done not in ([], wanted))
        if done == wanted and (ends := word_ends(text, voice)):
            closing.append(first(timeline, Execute) - ends[-1])
            piece = wanted[0][1]
            if (index := deciding_word(text, piece, listener.session)) is not None:
                preparing.append((prepared_since(timeline, piece) or np.inf) - ends[index])
    yield share("commands right", right, "≥ 85")
    yield share("commands wrong", wrong, "≤ 1")
    yield delay("end of speech to the command", closing, 1500)
    yield delay("end of the deciding word to prepare", preparing, 200)
    yield Figure("processor time a second of speech", cost / seconds, "s")


def stops(listener: Listener) -> Figure:
    delays = [
        first(listener.live(in_quiet(text, voice), board()), Stop)
        - ends[text.split().index("stop")]
        for text in STOPS
        for voice in VOICES
        if (ends := word_ends(text, voice))
    ]
    return delay('end of "stop" to the stop', delays, 400)


def measure() -> Iterator[Figure]:
    listener = Listener("pentomino-en")
    yield from commands(listener)
    yield stops(listener)
    others = [in_quiet(text, v) for text, wanted in sentences() if not wanted for v in VOICES]
    acted = [bool(executed(listener.recorded(sound, board()))) for sound in others]
    yield share("other talk carried out", acted, "≤ 0.5")
