"""MiniLM, a pretrained sentence encoder, which the extra `encoder` runs with onnxruntime."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from unicodedata import combining, normalize

import numpy as np

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.files import read_json
from pento_nlu.learned.adapter import adapted
from pento_nlu.learned.vectors import Vectors, normalised

MODEL = "Xenova/all-MiniLM-L6-v2"
SETTING = "PENTO_NLU_ENCODER"
"""The environment variable that holds the model's folder, or `off`."""

_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_LIBRARIES = ("onnx", "onnxruntime", "huggingface_hub")
_DIMENSIONS = 384
_LONGEST_TEXT = 64  # word pieces
_LONGEST_PIECE = 20  # letters
_WORD = re.compile(r"\w+|\S")
_SECONDS_TO_REACH_HUB = 5
_SECONDS_TO_DOWNLOAD = 60

_log = logging.getLogger(__name__)


class SentenceEncoder:
    """Turns English sentences into vectors, which are close where they ask for the same."""

    def __init__(self, tokenizer_file: Path, model_file: Path) -> None:
        with needs_extra("encoder"):
            import onnx  # noqa: F401 - for the adapter
            import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._numbers: dict[str, int] = read_json(tokenizer_file)["model"]["vocab"]
            self._session = onnxruntime.InferenceSession(
                adapted(model_file), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # onnxruntime has no narrower class
            raise InputError(
                f"{tokenizer_file.parent}: cannot load {' and '.join(_FILES)} of {MODEL} "
                f"({error!s:.120}); download them again, or set {SETTING}=off"
            ) from None

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Returns a vector of length one for each text."""
        vectors = np.zeros((len(texts), _DIMENSIONS), np.float32)
        # One at a time, since in a quantised model the texts of a batch affect each other.
        for vector, text in zip(vectors, texts, strict=True):
            pieces = np.array([self.pieces(text)], np.int64)
            inputs = {
                "input_ids": pieces,
                "attention_mask": np.ones_like(pieces),
                "token_type_ids": np.zeros_like(pieces),
            }
            vector += self._session.run(None, inputs)[0][0].mean(axis=0)
        return normalised(vectors)

    def pieces(self, text: str) -> list[int]:
        """Returns the numbers of a lower-case text's word pieces, as BERT's tokeniser does."""
        plain = "".join(letter for letter in normalize("NFD", text) if not combining(letter))
        pieces = [piece for word in _WORD.findall(plain) for piece in self._split(word)]
        return [self._numbers[piece] for piece in ("[CLS]", *pieces[:_LONGEST_TEXT], "[SEP]")]

    def _split(self, word: str) -> Iterator[str]:
        mark = ""
        while word:
            sizes = range(min(len(word), _LONGEST_PIECE), 0, -1)
            size = next((size for size in sizes if mark + word[:size] in self._numbers), 0)
            yield mark + word[:size] if size else "[UNK]"
            mark, word = "##", word[size or len(word) :]


@cache
def sentence_encoder() -> SentenceEncoder | None:
    """Returns the encoder, or None if it is off, not installed, or cannot be downloaded now."""
    setting = os.environ.get(SETTING, "")
    if setting == "off":
        return None
    if setting:
        return SentenceEncoder(*(Path(setting).expanduser() / name for name in _FILES))
    if not all(map(find_spec, _LIBRARIES)):
        return None
    if files := _cached_files() or _downloaded_files():
        return SentenceEncoder(*files)
    _log.warning(
        "%s could not be downloaded, so examples are matched with the bundled word vectors; "
        "set %s to a folder with the model, or to off",
        MODEL,
        SETTING,
    )
    return None


def _cached_files() -> list[Path]:
    from huggingface_hub import try_to_load_from_cache

    found = [try_to_load_from_cache(MODEL, name) for name in _FILES]
    paths = [Path(path) for path in found if isinstance(path, str)]
    return paths if len(paths) == len(_FILES) else []


def _downloaded_files() -> list[Path]:
    # The small file shows whether the hub answers at all.
    for name, seconds in zip(_FILES, (_SECONDS_TO_REACH_HUB, _SECONDS_TO_DOWNLOAD), strict=True):
        # The hub's client retries for minutes, so it is left to itself when the time is up.
        download = Thread(target=_download, args=[name], daemon=True)
        download.start()
        download.join(seconds)
        if download.is_alive():
            return []
    return _cached_files()


def _download(name: str) -> None:
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(MODEL, name)
    except Exception as error:  # its classes differ between versions and HTTP libraries
        _log.debug("cannot download %s: %s", name, error)
