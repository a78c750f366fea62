"""Synthetic speech through the default recogniser and the whole stack.

The first run needs `pip install piper-tts`. It keeps the sound in $PENTO_NLU_SOUNDS, or else in
build/sounds.
"""

import os
import re
import wave
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
import soxr

from benchmarks.figures import Figure
from pento_nlu.dialogue.events import Cancel, Execute, Prepare
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.session import Session
from pento_nlu.speech.audio import BLOCK, RATE, Samples, read_audio
from pento_nlu.speech.engines import load_recogniser
from pento_nlu.speech.recogniser import Recogniser
from pento_nlu.words.edits import Word

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")  # tuning uses other voices
SOUNDS = Path(os.environ.get("PENTO_NLU_SOUNDS", "build/sounds"))
TOP_GRID = (
    ("red-X", "blue-L", "green-U", "yellow-T"),
    ("orange-Z", "gray-V", "blue-I", "red-P"),
    ("green-F", "yellow-W", "orange-N", "yellow-P"),
)
SELECTED = "gray-Y"


@dataclass
class Trial:
    """Times are seconds of sound plus the processor time of the step that gave the event."""

    wanted: list[list[str]]
    executed: list[list[str]]
    words: Sequence[Word] = ()
    prepared: float | None = None  # since when the right piece has been
    closed: float = 0.0
    cost: float = 0.0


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


def in_quiet(speech: Samples) -> Samples:
    return np.pad(speech, (RATE // 2, 2 * RATE))


def in_noise(speech: Samples) -> Samples:
    sound = in_quiet(speech)
    return np.float32(sound + np.random.default_rng(0).normal(0, speech.std() / 10, len(sound)))


def by_telephone(speech: Samples) -> Samples:
    return in_quiet(soxr.resample(soxr.resample(speech, RATE, 8000), 8000, RATE))


def attempt(sound: Samples, trial: Trial, recogniser: Recogniser, session: Session) -> Trial:
    recogniser.reset()
    session.reset()
    session.see(0.0, board())
    piece = trial.wanted[0][1] if trial.wanted else ""
    for start in range(0, len(sound), BLOCK):
        began = process_time()
        for heard in recogniser.feed(sound[start : start + BLOCK]):
            happenings = session.hear(heard.time, heard.words, heard.final)
            now = heard.time + process_time() - began
            trial.executed += [list(h.frame.values()) for h in happenings if isinstance(h, Execute)]
            if heard.final:
                trial.words, trial.closed = heard.words, now
            elif changes := [h for h in happenings if isinstance(h, Prepare | Cancel)]:
                is_right = prepares(changes[-1], piece)
                trial.prepared = (trial.prepared or now) if is_right else None
        trial.cost += process_time() - began
    return trial


def prepares(happening: object, piece: str) -> bool:
    return isinstance(happening, Prepare) and happening.frame["argument"] == piece


def deciding_word(trial: Trial, session: Session) -> Word | None:
    """The word on which the piece is prepared if the final words are given as text."""
    session.reset()
    session.see(0.0, board())
    for count, word in enumerate(trial.words, 1):
        if any(prepares(h, trial.wanted[0][1]) for h in session.hear(0.0, trial.words[:count])):
            return word
    return None


def outcomes(trials: Sequence[Trial], condition: str, has_target: bool) -> Iterator[Figure]:
    def share(name: str, hits: list[bool], target: str) -> Figure:
        note = f"{sum(hits)} of {len(hits)}"
        return Figure(f"{name}, {condition}", 100 * np.mean(hits), "%", target * has_target, note)

    commands = [trial for trial in trials if trial.wanted]
    yield share("commands right", [t.executed == t.wanted for t in commands], "≥ 85")
    yield share("commands wrong", [t.executed not in ([], t.wanted) for t in commands], "≤ 1")
    if others := [bool(trial.executed) for trial in trials if not trial.wanted]:
        yield share("other talk carried out", others, "≤ 1")


def timing(trials: Sequence[Trial], session: Session) -> Iterator[Figure]:
    right = [trial for trial in trials if trial.wanted and trial.executed == trial.wanted]
    early = [(t, word) for t in right if t.prepared and (word := deciding_word(t, session))]
    delays = [1000 * (trial.prepared - word.end) for trial, word in early]
    leads = [1000 * (trial.closed - trial.prepared) for trial, _ in early]
    note = f"{len(early)} of the {len(right)} right commands are prepared"
    yield Figure("end of deciding word to prepare, median", np.median(delays), "ms", "≤ 200", note)
    yield Figure("the same, 90th percentile", np.percentile(delays, 90), "ms")
    yield Figure("lead over an end-of-utterance system, median", np.median(leads), "ms")


def measure() -> Iterator[Figure]:
    session = Session("pentomino-en", simulated_robot)
    recogniser = load_recogniser(session.interpreter.model.domain)
    listed = list(sentences())

    def run(voice: str, room: Callable[[Samples], Samples], said: Sequence[Any]) -> list[Trial]:
        return [
            attempt(room(spoken(text, voice)), Trial(wanted, []), recogniser, session)
            for text, wanted in said
        ]

    trials = []
    for voice in VOICES:
        trials += run(voice, in_quiet, listed)
        yield from outcomes(trials[-len(listed) :], voice, False)
    yield from outcomes(trials, "both voices", True)
    yield from timing(trials, session)
    seconds = sum(len(spoken(text, voice)) for voice in VOICES for text, _ in listed) / RATE
    cost = sum(trial.cost for trial in trials)
    yield Figure("processor time a second of speech", cost / seconds, "s", "≤ 0.2")
    commands = [sentence for sentence in listed if sentence[1]][::2]
    for name, room in (("white noise at 20 dB", in_noise), ("8 kHz", by_telephone)):
        yield from outcomes([t for v in VOICES for t in run(v, room, commands)], name, False)
