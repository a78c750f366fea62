"""The trainable parsers beside spaCy: a word at a time, a long sentence, training and loading.

With $PENTO_NLU_CORPORA, a folder that holds huric.conllu, it also measures on that treebank.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from benchmarks.figures import Figure, milliseconds
from pento_nlu.domain import load_domain
from pento_nlu.errors import InputError
from pento_nlu.parsers.external import SpacyParser
from pento_nlu.parsers.generated import generated_treebank
from pento_nlu.parsers.trained.parser import SYSTEMS, TrainedParser
from pento_nlu.parsers.trained.training import train_parser
from pento_nlu.parsers.treebanks import read_treebank
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.syntax.trees import Tree
from pento_nlu.training.generator import sentences

_LONG = 400  # words


def measure() -> Iterator[Figure]:
    domain = load_domain("pentomino-en")
    prefixes = _prefixes([text.split() for text in sentences(domain, 100, seed=7)])
    peer = None
    with suppress(InputError):
        peer = float(np.median(milliseconds(SpacyParser("en_core_web_sm").parse, prefixes)))
        yield Figure("spaCy's small pipeline, a prefix", peer, "ms", note="median")
    for name, trees in _treebanks():
        start = process_time()
        parser = train_parser([trees])
        size = sum(len(tree.words) for tree in trees)
        yield Figure(f"{name}: training", process_time() - start, "s", note=f"{size:,} words")
        times = milliseconds(parser.parse, prefixes)
        median, slow = np.percentile(times, [50, 99])
        ratio = f"; {peer / median:.0f} times as fast as spaCy" if peer else ""
        yield Figure(f"{name}: a word added", median, "ms", note=f"p99 {slow:.2f}{ratio}")
        long = _prefixes([[words[-1] for words in prefixes[:_LONG]]])
        late = np.median(milliseconds(parser.parse, long)[-50:])
        yield Figure(f"{name}: word {_LONG} of an utterance", late, "ms")
        analysed = milliseconds(Analyser(domain, parser).analyse, map(" ".join, prefixes))
        yield Figure(f"{name}: a word, to logical forms", np.median(analysed), "ms")
        with TemporaryDirectory() as folder:
            parser.save(path := Path(folder, "parser"))
            loading = milliseconds(TrainedParser.load, [path] * 3).min()
            yield Figure(f"{name}: loading", loading, "ms", note=f"{path.stat().st_size >> 10} kB")


def _treebanks() -> Iterator[tuple[str, Sequence[Tree]]]:
    for kind, system in SYSTEMS.items():
        yield f"{system.name}, generated", generated_treebank(load_domain("pentomino-en"), kind)
    if folder := os.environ.get("PENTO_NLU_CORPORA"):
        yield "dependency, HuRIC", read_treebank(Path(folder, "huric.conllu"))


def _prefixes(utterances: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    return [tuple(words[: count + 1]) for words in utterances for count in range(len(words))]
