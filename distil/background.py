"""Builds the requests that examples are told apart from: `python -m distil.background en`."""

import sys

import numpy as np

from distil.marked import SENTENCES
from pento_nlu.files import read_text
from pento_nlu.learned.background import DIRECTIONS, Background
from pento_nlu.learned.encoder import sentence_encoder
from pento_nlu.learned.tables import write_table
from pento_nlu.words.tokens import tokenise

_STEP = 0.035  # of a coordinate. A vector then packs into 140 bytes, and keeps a cosine of 0.98.


def read_background(language_code: str, *more_files: str) -> Background:
    files = (SENTENCES / language_code / name for name in ("intents.txt", *more_files))
    lines = (line for file in files for line in read_text(file).splitlines())
    names, lists = zip(*(line.split(":", 1) for line in lines if line[0] != "#"), strict=True)
    wordings = [(number, text) for number, texts in enumerate(lists) for text in texts.split("|")]
    return Background(
        [list(tokenise(text)) for _, text in wordings if "_" not in text],
        np.array([number for number, text in wordings if "_" not in text]),
        np.array([DIRECTIONS.index(name.partition("(")[2][:-1]) for name in names]),
        [(number, text.strip()) for number, text in wordings if "_" in text],
    )


def build(language_code: str) -> None:
    sentences, intents, directions, decoys, _ = read_background(language_code)
    texts = list(map(" ".join, sentences))
    arrays = {"intents": intents.astype(np.int16), "directions": directions.astype(np.int8)}
    if language_code == "en":
        encoder = sentence_encoder()
        assert encoder is not None, "install the extra `encoder`"
        arrays["encoded"] = np.round(encoder.embed(texts) / _STEP).astype(np.int8)
    write_table("background", language_code, {"sentences": texts, "decoys": decoys}, arrays)


if __name__ == "__main__":
    build(sys.argv[1])
