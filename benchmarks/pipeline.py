"""A word through the whole library, beside spaCy's parser alone; start-up; large inputs."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from benchmarks.figures import Figure, milliseconds
from pento_nlu import Interpreter, Scene, Session
from pento_nlu.arrays import FloatArray
from pento_nlu.errors import InputError
from pento_nlu.model import Model
from pento_nlu.pentomino.board import random_scene
from pento_nlu.syntax.tree_parsers import load_parser
from pento_nlu.training.generator import sentences
from pento_nlu.training.scenes import random_object

_SEED = 2012  # no model was trained on this one
_FIRST_COMMAND = (
    "import sys, pento_nlu; pento_nlu.Session(sys.argv[1]).hear(0, 'take the red one', final=True)"
)


def measure() -> Iterator[Figure]:
    model = Model.load("pentomino-en")
    texts = list(dict.fromkeys(sentences(model.domain, 1000, _SEED)))
    yield from _words(model, texts)
    yield from _large(model, texts)
    yield Figure("--help", _seconds("-m", "pento_nlu", "--help"), "s", "0.2")
    yield from _starts(model)


def _starts(model: Model) -> Iterator[Figure]:
    """From a new process to its first command."""
    with TemporaryDirectory() as folder:
        model.save(path := f"{folder}/stored.model")
        stored = _seconds("-c", _FIRST_COMMAND, path)
    yield Figure("stored model to first command", stored, "s", "1.5")
    edited = _seconds("-c", _FIRST_COMMAND, "pentomino-en")
    yield Figure("domain file against stored model", edited / stored, "×", "4")
    yield Figure("home-en to first command", _seconds("-c", _FIRST_COMMAND, "home-en"), "s", "5")


def _words(model: Model, texts: list[str]) -> Iterator[Figure]:
    """No sentence comes twice, and each has a scene of its own."""
    scenes = [random_scene(seed, 15) for seed in range(len(texts))]
    times = _interpreted(model, texts, scenes)
    median = float(np.median(times))
    yield Figure("word through Interpreter, 15 objects, median", median, "ms", "0.2")
    yield Figure("the same, 99th percentile", np.percentile(times, 99), "ms", "2")
    words, commits = _spoken(model, texts, scenes)
    yield Figure("word through Session, median", np.median(words), "ms")
    yield Figure("commit through Session, median", np.median(commits), "ms", "5")
    yield Figure("the same, 99th percentile", np.percentile(commits, 99), "ms")
    yield Figure("new scene, median", np.median(milliseconds(Interpreter(model).see, scenes)), "ms")
    try:
        spacy = load_parser("spacy:en_core_web_sm")
    except InputError as error:
        print(f"no peer: {error}", file=sys.stderr)
        return
    assert spacy
    prefixes = [tuple(prefix.split()) for text in texts[:200] for prefix in _prefixes(text)]
    peer = float(np.median(milliseconds(spacy.parse, dict.fromkeys(prefixes))))
    yield Figure("spaCy parsing the prefix alone, median", peer, "ms")
    yield Figure("times as fast as spaCy", peer / median, "×", "10")


def _large(model: Model, texts: list[str]) -> Iterator[Figure]:
    random = Random(_SEED)
    related = [t for t in texts if any(w in t for w in ("next to", "above", "left of", "between"))]
    for count in 100, 1000:
        scenes = [
            Scene(tuple(random_object(model.domain, random, f"o{n}") for n in range(count)))
            for _ in range(30)
        ]
        times = _interpreted(model, related[:30], scenes)
        name, target = f"word with relations, {count:,} objects", "10" * (count == 1000)
        yield Figure(f"{name}, median", np.median(times), "ms", target)
        yield Figure(f"{name}, 99th percentile", np.percentile(times, 99), "ms", target)
    scene = replace(random_scene(0, 15), selected="p1")
    for length in 40, 400:
        words = " and then ".join(texts[length:]).split()[:length]
        times = _interpreted(model, [" ".join(words)], [scene])
        yield Figure(f"word of a {length}-word utterance, median", np.median(times), "ms")


def _interpreted(model: Model, texts: list[str], scenes: list[Scene]) -> FloatArray:
    interpreter = Interpreter(model)
    return _timed(texts, scenes, interpreter.see, interpreter.hear, interpreter.hear)[0]


def _spoken(model: Model, texts: list[str], scenes: list[Scene]) -> tuple[FloatArray, FloatArray]:
    session, clock = Session(model, lambda _, scene: scene), iter(np.arange(0, 1e5, 0.3).tolist())
    return _timed(
        texts,
        scenes,
        lambda scene: session.see(next(clock), scene),
        lambda text: session.hear(next(clock), text),
        lambda text, final: session.hear(next(clock), text, final),
    )


def _timed(
    texts: list[str],
    scenes: list[Scene],
    see: Callable[[Scene], object],
    hear: Callable[[str], object],
    close: Callable[[str, bool], object],
) -> tuple[FloatArray, FloatArray]:
    """The times of the words, and of the commits."""
    times, commits = [], []
    for text, scene in zip(texts, scenes, strict=False):
        see(scene)
        times.append(milliseconds(hear, _prefixes(text)))
        commits.append(milliseconds(lambda whole: close(whole, True), [text]))
    return np.concatenate(times), np.concatenate(commits)


def _prefixes(text: str) -> list[str]:
    words = text.split()
    return [" ".join(words[:count]) for count in range(1, len(words) + 1)]


def _seconds(*arguments: str) -> float:
    """The best of five runs of a new Python process."""
    times = []
    for _ in range(5):
        start = perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        times.append(perf_counter() - start)
    return min(times)
