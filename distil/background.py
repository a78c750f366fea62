"""Builds the requests that examples are told apart from: `python -m distil.background en`."""

import sys

import numpy as np

from distil.marked import SENTENCES
from pento_nlu.files import read_text
from pento_nlu.learned.encoder import sentence_encoder
from pento_nlu.learned.intents import DIRECTIONS
from pento_nlu.learned.tables import write_table
from pento_nlu.words.tokens import tokenise

_STEP = 0.012  # of a coordinate, so that it fits into a byte


def build(language_code: str) -> None:
    lines = read_text(SENTENCES / language_code / "intents.txt").splitlines()
    names, lists = zip(*(line.split(":", 1) for line in lines if line[0] != "#"), strict=True)
    intents = [texts.split("|") for texts in lists]
    directions = np.array([DIRECTIONS.index(name.partition("(")[2][:-1]) for name in names])
    wordings = [(number, text) for number, texts in enumerate(intents) for text in texts]
    decoys = [(number, text.strip()) for number, text in wordings if "_" in text]
    sentences = [" ".join(tokenise(text)) for _, text in wordings if "_" not in text]
    numbers = [number for number, text in wordings if "_" not in text]
    arrays = {"intents": np.array(numbers, np.int16), "directions": directions.astype(np.int8)}
    if language_code == "en":
        encoder = sentence_encoder()
        assert encoder is not None, "install the extra `encoder`"
        arrays["encoded"] = np.round(encoder.embed(sentences) / _STEP).astype(np.int8)
    write_table("background", language_code, {"sentences": sentences, "decoys": decoys}, arrays)


if __name__ == "__main__":
    build(sys.argv[1])
