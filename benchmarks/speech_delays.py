"""How soon the stack reacts to speech, by the wall clock. It wants a quiet computer."""

from collections.abc import Iterator, Sequence
from functools import cache
from time import process_time
from typing import Any

import numpy as np
import pocketsphinx

from benchmarks.figures import Figure
from benchmarks.listening import Listener, Timeline, values_of
from benchmarks.voices import LEAD, VOICES, board, in_quiet, sentences, spoken
from pento_nlu.dialogue.events import Cancel, Execute, Prepare, Stop
from pento_nlu.session import Session
from pento_nlu.speech.audio import RATE

STOPS = ("stop", "stop it", "no stop", "stop right there", "please stop", "robot stop now")
SAMPLE = 4  # every fourth command is timed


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
    closing, preparing = [], []
    chosen = [(text, wanted) for text, wanted in sentences() if wanted][::SAMPLE]
    said = [(text, wanted, voice) for text, wanted in chosen for voice in VOICES]
    seconds, cost = sum(len(spoken(text, voice)) for text, _, voice in said) / RATE, 0.0
    for text, wanted, voice in said:
        began = process_time()
        timeline = listener.live(in_quiet(text, voice), board())
        cost += process_time() - began
        done = values_of(timeline)
        if done == wanted and (ends := word_ends(text, voice)):
            closing.append(first(timeline, Execute) - ends[-1])
            piece = wanted[0][1]
            if (index := deciding_word(text, piece, listener.session)) is not None:
                preparing.append((prepared_since(timeline, piece) or np.inf) - ends[index])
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
