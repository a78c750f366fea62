"""Builds the trigram model that steers the recogniser: `python -m distil.trigrams en`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from pocketsphinx import NGramModel

from distil.marked import Words, split_sentences, words_of
from pento_nlu.speech.language_model import END, START, KneserNey, arpa_lines
from pento_nlu.speech.usage import trigrams_path


def build(sentences: Sequence[Words], path: Path) -> None:
    model = KneserNey(sentences, {START, END}.union(*sentences))
    lines = arpa_lines({gram: model.probability(gram) for gram in sorted(model.counts)})
    with TemporaryDirectory() as scratch:
        arpa = Path(scratch, "trigrams.arpa")
        arpa.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        NGramModel.readfile(str(arpa)).write(str(path), NGramModel.str_to_type("bin"))


if __name__ == "__main__":
    training, _ = split_sentences(sys.argv[1])
    build(list(map(words_of, training)), trigrams_path(sys.argv[1]))
