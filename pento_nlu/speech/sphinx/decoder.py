"""pocketsphinx runs live for early words and once more for the final ones."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain
from pento_nlu.errors import needs_extra
from pento_nlu.speech.audio import RATE, Samples
from pento_nlu.speech.sphinx.cepstra import HOP, FrontEnd
from pento_nlu.speech.sphinx.files import model_files
from pento_nlu.words.edits import Word

with needs_extra("speech"):
    import pocketsphinx

UNKNOWN = "[unk]"

_FIRST_FIT = 0.5  # seconds of sound that tell enough of the voice to begin
_REFIT = 1.5  # times as much sound
_PAUSE = 4  # frames put around an utterance, since the model expects silence there
_STEP = 20  # frames decoded at a time; pocketsphinx holds the interpreter lock meanwhile
_NARROW = {"beam": 1e-40, "pbeam": 1e-40, "wbeam": 1e-24, "lpbeam": 1e-33, "lponlybeam": 1e-24}
_LIVE = _NARROW | {"lw": 7.0, "maxhmmpf": 1500, "ds": 2, "fwdflat": False, "bestpath": False}
_FINAL = {"lw": 7.0, "maxhmmpf": 4000, "fillprob": 1e-12, "fwdflatlw": 10.0, "bestpathlw": 11.5}


class SphinxDecoder:
    """Decodes English. A word that the domain does not know comes out as `[unk]`."""

    def __init__(self, domain: Domain, pronunciations: Path | None = None) -> None:
        self._known = domain.lexicon.tokens
        with model_files(domain, pronunciations) as files:
            self._live, self._final = _Search(files | _LIVE), _Search(files | _FINAL)
        self._acoustic_model = Path(pocketsphinx.get_model_path("en-us/en-us"))
        self.reset()

    def reset(self) -> None:
        self._live.end()
        self._speech = np.zeros(0, np.float32)
        self._front_end: FrontEnd | None = None
        self._fit_at = _FIRST_FIT * RATE
        self._frames = 0

    def extend(self, samples: Samples) -> Sequence[Word]:
        self._speech = np.concatenate([self._speech, samples])
        if len(self._speech) >= self._fit_at:
            self._fit_at = _REFIT * len(self._speech)
            self._front_end = FrontEnd(self._speech, self._acoustic_model)
            self._live.begin(self._front_end.pause)
        if self._front_end is None:
            return ()
        cepstra = self._front_end.cepstra(self._speech, self._frames)
        self._frames += len(cepstra)
        self._live.advance(cepstra)
        return self._vetted(self._live.words())

    def conclude(self, utterance: Samples) -> Sequence[Word]:
        self.reset()
        front_end = FrontEnd(utterance, self._acoustic_model)
        self._final.begin(front_end.pause)
        self._final.advance(front_end.cepstra(utterance))
        self._final.advance(np.tile(front_end.pause, (_PAUSE, 1)))
        self._final.end()
        return self._vetted(self._final.words())

    def _vetted(self, words: Sequence[Word]) -> list[Word]:
        return [
            word if word.text in self._known else Word(UNKNOWN, word.start, word.end, 0.0)
            for word in words
        ]


class _Search:
    """A pocketsphinx decoder that is fed cepstra."""

    def __init__(self, options: dict[str, object]) -> None:
        self._decoder = pocketsphinx.Decoder(**options, loglevel="FATAL")
        self._decoder.config["cmn"] = "none"  # the acoustic model's own file overrules an option
        self._decoder.reinit_feat()
        self._running = False

    def begin(self, pause: FloatArray) -> None:
        """Start an utterance, unless one is running."""
        if not self._running:
            self._decoder.start_utt()
            self._running = True
            # Holding frames back makes its buffer grow. The fixed one loses frames fed in bulk.
            silence = np.tile(pause, (_PAUSE, 1)).astype(np.float32)
            self._decoder.process_cep(silence.tobytes(), no_search=True)

    def advance(self, cepstra: FloatArray) -> None:
        for start in range(0, len(cepstra), _STEP):
            self._decoder.process_cep(cepstra[start : start + _STEP].astype(np.float32).tobytes())

    def end(self) -> None:
        if self._running:
            self._decoder.end_utt()
            self._running = False

    def words(self) -> list[Word]:
        return [
            Word(
                segment.word.partition("(")[0],
                max(segment.start_frame - _PAUSE, 0) * HOP / RATE,
                max(segment.end_frame + 1 - _PAUSE, 0) * HOP / RATE,
                min(segment.prob, 1.0),
            )
            for segment in self._decoder.seg() or ()
            if segment.word not in ("<s>", "</s>", "<sil>", "[NOISE]")
        ]
