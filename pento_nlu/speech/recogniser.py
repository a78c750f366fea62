"""A stream of sound becomes hypotheses: where utterances begin and end, and which words hold."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

import numpy as np

from pento_nlu.speech.audio import BLOCK, RATE, Samples, read_audio
from pento_nlu.speech.settings import RecogniserSettings
from pento_nlu.speech.voice import VoiceDetector
from pento_nlu.words.edits import Word
from pento_nlu.words.tokens import tokenise

_LEAD_IN = 16  # blocks kept from before the voice is noticed: a soft "don't" may be in them
_LEAD_OUT = 12  # blocks kept after it
_CUT = 6  # blocks of quiet that are assumed before a gap, at most
_HESITATION = 2.5  # times the endpoint
_LONGEST = 30  # seconds of an utterance


class Decoder(Protocol):
    """Finds the words of one utterance. Their times count from its first sample."""

    def reset(self) -> None:
        """Forget the utterance."""

    def extend(self, samples: Samples) -> Sequence[Word]:
        """Hear more of the utterance, and give the best guess at all of it so far."""

    def conclude(self, utterance: Samples) -> Sequence[Word]:
        """Decode the whole utterance with care. The next `extend` begins another."""


@dataclass(frozen=True, slots=True)
class Heard:
    """A hypothesis, and how many seconds of sound had come in. An empty final withdraws."""

    time: float
    words: tuple[Word, ...]
    final: bool = False
    problem: str = ""  # why it is withdrawn, if there were words
    withdrawn: tuple[Word, ...] = ()  # those words; a stop among them still counts

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Recogniser:
    """Hears sound as it comes. Times count from the first sample after the last `reset`.

    After one of the `dangling` tokens, such as "the" or "don't", a pause may be longer.
    """

    def __init__(
        self,
        decoder: Decoder,
        settings: RecogniserSettings | None = None,
        dangling: Collection[str] = (),
    ) -> None:
        self._decoder = decoder
        self._dangling = dangling
        self._settings = settings or RecogniserSettings()
        self._voice = VoiceDetector(self._settings.noise_margin)
        self.reset()

    @property
    def time(self) -> float:
        return self._count * BLOCK / RATE

    def reset(self) -> None:
        """Begin a stream."""
        self._decoder.reset()
        self._voice.reset()
        self._rest = np.zeros(0, np.float32)
        self._count = 0
        self._quiet = 0  # blocks since the last voiced one
        self._problem = ""
        self._begin()

    def mark_gap(self) -> None:
        """Some sound is missing here. A sentence that lacks it is not committed."""
        self._problem, self._quiet = "a part of it was not heard", min(self._quiet, _CUT)

    def _begin(self) -> None:
        self._blocks: list[Samples] = []
        self._decoded = 0
        self.speaking = False
        self._guesses: deque[tuple[float, Sequence[Word]]] = deque([(self.time, ())])
        self._released: tuple[Word, ...] = ()

    def transcribe(self, path: Path) -> Iterator[Heard]:
        """Hear a file as if it were being spoken. Its end closes the utterance."""
        self.reset()
        for samples in read_audio(path):
            yield from self.feed(samples)
        yield from self.finish()

    def feed(self, samples: Samples) -> list[Heard]:
        """Returns the hypotheses that the samples end or change. A backlog is decoded at once."""
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % BLOCK
        self._rest = samples[whole:]
        heard = [h for block in samples[:whole].reshape(-1, BLOCK) for h in self._take(block)]
        if not self.speaking:
            return heard
        guess = self._guesses[-1][1]
        if fresh := self._spoken()[self._decoded :]:
            self._decoded += len(fresh)
            guess = self._decoder.extend(np.concatenate(fresh))
        return heard + self._release(guess if self._voice.is_sure else ())

    def finish(self) -> list[Heard]:
        """Close the utterance, as a pause would."""
        if not self.speaking:
            return []
        self._decoder.reset()
        sound = np.concatenate(self._spoken())
        words = self._timed(self._decoder.conclude(sound)) if self._voice.is_sure else ()
        problem = self._problem if words else ""
        self._begin()
        if problem:
            return [Heard(self.time, (), final=True, problem=problem, withdrawn=words)]
        return [Heard(self.time, words, final=True)]

    def _take(self, block: Samples) -> list[Heard]:
        self._count += 1
        self._blocks.append(block)
        self._quiet = 0 if self._voice.is_voiced(block, self.speaking) else self._quiet + 1
        self.speaking |= self._quiet == 0
        if not self.speaking:
            del self._blocks[:-_LEAD_IN]
        if self._is_over():
            heard, self._problem = self.finish(), ""
            return heard
        if len(self._blocks) * BLOCK >= _LONGEST * RATE:
            self._problem = f"it went on for more than {_LONGEST} s"
            return self.finish()
        return []

    def _is_over(self) -> bool:
        endpoints = self._quiet * BLOCK / RATE / self._settings.endpoint
        if not 1 <= endpoints < _HESITATION:
            return endpoints >= 1
        last = [token for word in self._guesses[-1][1][-1:] for token in tokenise(word.text)]
        return not (last and last[-1] in self._dangling)

    def _spoken(self) -> list[Samples]:
        return self._blocks[: len(self._blocks) - max(self._quiet - _LEAD_OUT, 0)]

    def _release(self, guess: Sequence[Word]) -> list[Heard]:
        """Pass on the words that all guesses of the last `hold_back` seconds agree on."""
        if _shared(guess, self._guesses[-1][1]) < max(len(guess), len(self._guesses[-1][1])):
            self._guesses.append((self.time, guess))
        horizon = self.time - self._settings.hold_back + 1e-6
        while len(self._guesses) > 1 and self._guesses[1][0] <= horizon:
            self._guesses.popleft()
        agreed = min(_shared(guess, older) for _, older in self._guesses)
        if _shared(guess, self._released) >= agreed:
            return []
        self._released = self._timed(guess[:agreed])
        return [Heard(self.time, self._released)]

    def _timed(self, words: Sequence[Word]) -> tuple[Word, ...]:
        return shifted(words, self.time - len(self._blocks) * BLOCK / RATE)


def shifted(words: Sequence[Word], seconds: float) -> tuple[Word, ...]:
    """Returns the same words on a clock that is `seconds` ahead."""
    return tuple(
        replace(word, start=(word.start or 0) + seconds, end=(word.end or 0) + seconds)
        for word in words
    )


def _shared(one: Sequence[Word], other: Sequence[Word]) -> int:
    """Counts the words with which both begin."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a.text != b.text), min(len(one), len(other)))
