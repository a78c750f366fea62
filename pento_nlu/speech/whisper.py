"""Whisper, for languages that Parakeet lacks. It decodes the utterance anew as it grows."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.speech.audio import RATE, Samples
from pento_nlu.words.edits import Word

with needs_extra("whisper"):
    import torch
    import transformers

_INTERVAL = 0.8  # seconds of new sound between two guesses
_TOKENS_A_SECOND = 12  # more than anyone says: beyond it Whisper is repeating itself
_MOST_TOKENS = 400


class WhisperDecoder:
    """Decodes with Whisper, and estimates the word times. `name` is on the hub, or a folder."""

    def __init__(self, name: str, language: str) -> None:
        folder = Path(name).expanduser()
        if name.startswith((".", "/", "~")) and not folder.is_dir():
            raise InputError(f"{folder}: no such folder, so there is no Whisper model in it")
        source = str(folder) if folder.is_dir() else name
        transformers.logging.set_verbosity_error()
        try:
            self._processor = transformers.WhisperProcessor.from_pretrained(source)
            model = transformers.WhisperForConditionalGeneration.from_pretrained(
                source, use_safetensors=True
            )
        except Exception as error:  # the hub, the tokeniser and the weights each have their own
            cause = str(error).strip().partition("\n")[0]
            raise InputError(f"cannot load the Whisper model {name!r}: {cause}") from None
        self._model = model.to("cuda" if torch.cuda.is_available() else "cpu")
        self._task = {"language": language, "task": "transcribe"}
        if not getattr(model.generation_config, "is_multilingual", False):
            if language != "en":
                raise InputError(f"{name} knows only English; choose a model without '.en'")
            self._task = {}
        elif f"<|{language}|>" not in model.generation_config.lang_to_id:
            raise InputError(f"{name} does not know the language {language!r}")
        self.reset()

    def reset(self) -> None:
        self._speech = np.zeros(0, np.float32)
        self._guess: Sequence[Word] = ()
        self._guessed_at = 0

    def extend(self, samples: Samples) -> Sequence[Word]:
        self._speech = np.concatenate([self._speech, samples])
        if len(self._speech) - self._guessed_at >= _INTERVAL * RATE:
            self._guess, self._guessed_at = self._transcribe(self._speech), len(self._speech)
        return self._guess

    def conclude(self, utterance: Samples) -> Sequence[Word]:
        self.reset()
        return self._transcribe(utterance)

    def _transcribe(self, speech: Samples) -> list[Word]:
        peak = max(float(np.abs(speech).max()), 1e-9)
        features = self._processor(speech / peak, sampling_rate=RATE, return_tensors="pt")
        with torch.inference_mode():
            tokens = self._model.generate(
                features.input_features.to(self._model.device, self._model.dtype),
                max_new_tokens=min(_TOKENS_A_SECOND * (1 + len(speech) // RATE), _MOST_TOKENS),
                **self._task,
            )
        texts = self._processor.batch_decode(tokens, skip_special_tokens=True)[0].split()
        loud = np.flatnonzero(np.abs(speech) >= np.abs(speech).max() / 10) / RATE
        return _spread(texts, loud[0], loud[-1])


def _spread(texts: Sequence[str], start: float, end: float) -> list[Word]:
    """Give each word a share of the time by its length."""
    letters = np.cumsum([0, *map(len, texts)])
    times = (start + (end - start) * letters / max(letters[-1], 1)).tolist()
    return [Word(text, times[n], times[n + 1]) for n, text in enumerate(texts)]
