"""The default recogniser: a quick pass over the newest sound, and a thorough one at the end."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from pento_nlu.speech.alternatives import Alternative
from pento_nlu.speech.audio import BLOCK, RATE, Samples
from pento_nlu.speech.choice import Chooser
from pento_nlu.speech.parakeet.files import converted_model
from pento_nlu.speech.parakeet.network import FRAME, Matrix, Network
from pento_nlu.speech.parakeet.search import Path, Search, Spelling
from pento_nlu.speech.parakeet.steering import Steering
from pento_nlu.words.edits import Word

_INTERVAL = 7 * BLOCK  # samples of new sound between two quick passes
_OPEN = 16  # frames in which a quick pass may still change its words
_CONTEXT = 12  # frames before those, which it hears again
_MARGIN = 3  # frames of silence around the sound, without which short words are often missed
_QUICK, _THOROUGH = (3, 6.0), (12, 12.0)  # the width and depth of the search
_SAMPLES_A_FRAME = round(FRAME * RATE)
_MOST_THREADS = 4


@lru_cache(maxsize=1)
def _load(name: str, threads: int) -> Network:
    """Loads the network once, so that a change of the domain need not wait for it."""
    with converted_model(name) as folder:
        return Network(folder, threads or min(os.cpu_count() or 1, _MOST_THREADS))


class ParakeetDecoder:
    """Decodes with Parakeet. `name` is a model on the Hugging Face hub, or a folder."""

    def __init__(self, name: str, threads: int, chooser: Chooser) -> None:
        self._network, self._chooser = _load(name, threads), chooser
        self._steering = lru_cache(1)(lambda words: Steering(self._network.pieces, words))
        self._origin = self._search(*_QUICK).origin()
        self.reset()

    def reset(self) -> None:
        self._speech = np.zeros(0, np.float32)
        self._guess: Sequence[Word] = ()
        self._guessed_at = 0
        self._settled = self._origin

    def extend(self, samples: Samples) -> Sequence[Word]:
        self._speech = np.concatenate([self._speech, samples])
        if not self._guessed_at:  # the first sound is that from before the voice
            self._guessed_at = len(self._speech) - BLOCK
        if len(self._speech) - self._guessed_at >= _INTERVAL:
            self._guess, self._guessed_at = self._quick_pass(), len(self._speech)
        return self._guess

    def conclude(self, utterance: Samples) -> Sequence[Word]:
        self.reset()
        return self._chooser.choose(self._alternatives(self._encode(utterance)))

    def _alternatives(self, frames: Matrix) -> list[Alternative]:
        steered = self._search(*_THOROUGH).run(frames, self._origin)
        literal = self._search(*_QUICK, weight=0.0).run(frames, self._origin)[0]
        if all(path.spelling.text != literal.spelling.text for path in steered):
            steered.append(Path(literal.spelling, literal.score - literal.spelling.cost))
        return [self._alternative(path) for path in steered]

    def _quick_pass(self) -> Sequence[Word]:
        """Decodes only the newest sound, so that a pass takes no longer in a long utterance."""
        count = _MARGIN + len(self._speech) // _SAMPLES_A_FRAME
        first = max(self._settled.end, self._guessed_at // _SAMPLES_A_FRAME - 2 * _OPEN)
        heard = max(first - _CONTEXT, 0)
        frames = self._encode(self._speech[heard * _SAMPLES_A_FRAME :])
        best = self._search(*_QUICK).run(frames[first - heard :], self._settled, first)[0]
        old = [piece for piece in best.spelling.history()[:-1] if piece.end <= count - _OPEN]
        self._settled = old[-1] if old else self._settled
        guess = self._alternative(best)
        return () if self._chooser.is_murmur(guess) else guess.words

    def _alternative(self, path: Path) -> Alternative:
        return Alternative(self._words(path.spelling), path.score + path.spelling.cost, path.score)

    def _encode(self, speech: Samples) -> Matrix:
        return self._network.encode(np.pad(speech, _MARGIN * _SAMPLES_A_FRAME))

    def _search(self, width: int, depth: float, weight: float = 1.0) -> Search:
        steering = self._steering(self._chooser.vocabulary())
        return Search(self._network, steering, width, depth, weight)

    def _words(self, last: Spelling) -> list[Word]:
        words: list[Word] = []
        for spelling in last.history():
            piece = self._network.pieces[spelling.piece]
            text = ""
            start, end = (max(at - _MARGIN, 0) * FRAME for at in (spelling.start, spelling.end))
            if words and not piece.startswith("▁"):
                begun = words.pop()
                text, start = begun.text, begun.start or 0.0
                end = end if re.search(r"\w", piece) else begun.end or 0.0
            words.append(Word(text + piece.lstrip("▁"), start, max(end, start + FRAME)))
        return [word for word in words if re.search(r"\w", word.text)]
