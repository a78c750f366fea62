"""The board and the sentences of the benchmarks of speech, in synthetic voices.

The first run needs `pip install piper-tts`. It keeps the sound in $PENTO_NLU_SOUNDS, or else in
build/sounds.
"""

import os
import re
import wave
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.speech.audio import RATE, Samples, read_audio

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
SOUNDS = Path(os.environ.get("PENTO_NLU_SOUNDS", "build/sounds"))
TOP_GRID = (
    ("red-X", "blue-L", "green-U", "yellow-T"),
    ("orange-Z", "gray-V", "blue-I", "red-P"),
    ("green-F", "yellow-W", "orange-N", "yellow-P"),
)
SELECTED = "gray-Y"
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
