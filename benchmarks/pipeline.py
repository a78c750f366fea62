"""A word through the whole library, beside spaCy's parser alone; start-up; large inputs.

Words and commits are timed in CPU time, so that other work on the machine counts for little.
The garbage collector is set as `pento-nlu run` sets it, for spaCy too.
"""

import gc
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

import numpy as np

from benchmarks.figures import Figure, milliseconds
from pento_nlu import Interpreter, Scene, Session
from pento_nlu.errors import InputError
from pento_nlu.garbage import collect_seldom
from pento_nlu.model import Model
from pento_nlu.pentomino.board import random_scene
from pento_nlu.syntax.tree_parsers import load_parser
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.training import scenes as training_scenes
from pento_nlu.training.generator import sentences

_SEED = 2012  # no model was trained on this one
_FREE_WORDING = Path(__file__).parents[1] / "test/dialogue/speakers/people-en.txt"
_ROUND = 100  # sentences, after which spaCy has its turn on a few of them
_PEER_EVERY = 4
_FIRST_COMMAND = (
    "import sys, pento_nlu; pento_nlu.Session(sys.argv[1]).hear(0, 'take the red one', final=True)"
)


Spoken = Sequence[tuple[str, Scene]]
"""No sentence comes twice, and each has a scene of its own."""


@dataclass
class Times:
    """In milliseconds."""

    words: list[float] = field(default_factory=list)
    commits: list[float] = field(default_factory=list)
    peer: list[float] = field(default_factory=list)
    pauses: list[float] = field(default_factory=list)
    """Those of the garbage collector."""


def measure() -> Iterator[Figure]:
    model, spacy = Model.load("pentomino-en"), _spacy()
    texts = _generated(model, 1000)
    yield from _words(model, _on_boards(texts), spacy)
    yield from _session(model, _on_boards(_generated(model, 1000, _SEED + 1)))
    yield from _briefly("freely worded", model, _on_boards(_freely_worded()), spacy)
    for name in "rover-en", "home-en":
        robot, random = Model.load(name), Random(_SEED)
        said = _generated(robot, 300)
        spoken = [(text, training_scenes.random_scene(robot.domain, random)) for text in said]
        yield from _briefly(name, robot, spoken, spacy)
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


def _words(model: Model, spoken: Spoken, spacy: TreeParser | None) -> Iterator[Figure]:
    times = _interpreted(model, spoken, spacy)
    median = float(np.median(times.words))
    yield Figure("word through Interpreter, 15 objects, median", median, "ms", "0.2")
    yield Figure("the same, mean", float(np.mean(times.words)), "ms")
    yield Figure("the same, 99th percentile", np.percentile(times.words, 99), "ms", "2")
    if times.peer:
        peer = float(np.median(times.peer))
        yield Figure("spaCy parsing the prefix alone, median", peer, "ms")
        yield Figure("times as fast as spaCy", peer / median, "×", "10")
        yield Figure("the same by the means", np.mean(times.peer) / np.mean(times.words), "×")
    scenes = [scene for _, scene in spoken]
    yield Figure("new scene, median", np.median(milliseconds(Interpreter(model).see, scenes)), "ms")


def _session(model: Model, spoken: Spoken) -> Iterator[Figure]:
    session = Session(model, lambda _, scene: scene)
    times = _in_session(session, spoken)
    yield Figure("word through Session, median", np.median(times.words), "ms")
    yield Figure("commit through Session, median", np.median(times.commits), "ms", "5")
    yield Figure("the same, 99th percentile", np.percentile(times.commits, 99), "ms", "5")
    note = f"{sum(pause > 5 for pause in times.pauses)} over 5 ms in {len(times.words):,} words"
    longest = max(times.pauses, default=0.0)
    yield Figure("longest pause of the garbage collector", longest, "ms", note=note)
    resets = milliseconds(session.reset, [None] * 100)
    yield Figure("Session.reset, median", np.median(resets), "ms", "0.5")


def _briefly(name: str, model: Model, spoken: Spoken, spacy: TreeParser | None) -> Iterator[Figure]:
    """Every other sentence goes through a `Session`, so that neither has heard the other's."""
    times = _interpreted(model, spoken[::2], spacy)
    median = float(np.median(times.words))
    note = ""
    if times.peer:
        ratios = (average(times.peer) / average(times.words) for average in (np.median, np.mean))
        note = "{:.1f} times as fast as spaCy, and {:.1f} by the means".format(*ratios)
    yield Figure(f"{name}: word through Interpreter, median", median, "ms", note=note)
    times = _in_session(Session(model, lambda _, scene: scene), spoken[1::2])
    yield Figure(f"{name}: word through Session, median", np.median(times.words), "ms")
    yield Figure(f"{name}: commit, 99th percentile", np.percentile(times.commits, 99), "ms", "5")


def _large(model: Model, texts: list[str]) -> Iterator[Figure]:
    random, thing = Random(_SEED), training_scenes.random_object
    related = [t for t in texts if any(w in t for w in ("next to", "above", "left of", "between"))]
    for size in 100, 1000:
        spoken = [
            (text, Scene(tuple(thing(model.domain, random, f"o{n}") for n in range(size))))
            for text in related[:30]
        ]
        times = _interpreted(model, spoken)
        name, target = f"word with relations, {size:,} objects", "10" * (size == 1000)
        yield Figure(f"{name}, median", np.median(times.words), "ms", target)
        yield Figure(f"{name}, 99th percentile", np.percentile(times.words, 99), "ms", target)
    commits = _in_session(Session(model, lambda _, scene: scene), spoken).commits
    yield Figure("their commit through Session, median", np.median(commits), "ms")
    scene = replace(random_scene(0, 15), selected="p1")
    for length in 40, 400:
        words = " and then ".join(texts[length:]).split()[:length]
        times = _interpreted(model, [(" ".join(words), scene)])
        note = f"the commit takes {times.commits[0]:.0f} ms"
        name = f"word of a {length}-word utterance, median"
        yield Figure(name, np.median(times.words), "ms", note=note)


def _interpreted(model: Model, spoken: Spoken, spacy: TreeParser | None = None) -> Times:
    """spaCy takes turns with the interpreter, so that both find the machine equally busy."""
    interpreter, times = Interpreter(model), Times()
    with _collecting_as_run_does(times.pauses):
        for start in range(0, len(spoken), _ROUND):
            _time(spoken[start : start + _ROUND], interpreter.see, interpreter.hear, times)
            for text, _ in spoken[start : start + _ROUND : _PEER_EVERY] if spacy else ():
                assert spacy
                times.peer += [_cpu(spacy.parse, tuple(each.split())) for each in _prefixes(text)]
    return times


def _in_session(session: Session, spoken: Spoken) -> Times:
    clock, times = count(step=0.3), Times()
    with _collecting_as_run_does(times.pauses):
        _time(
            spoken,
            lambda scene: session.see(next(clock), scene),
            lambda text, final: session.hear(next(clock), text, final),
            times,
        )
    return times


@contextmanager
def _collecting_as_run_does(pauses: list[float]) -> Iterator[None]:
    thresholds, marks = gc.get_threshold(), []
    gc.collect()
    collect_seldom()
    gc.callbacks.append(lambda *_: marks.append(thread_time()))
    yield
    gc.callbacks.pop()
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    pauses += (np.diff(marks)[::2] * 1000).tolist()


def _time(
    spoken: Spoken,
    see: Callable[[Scene], object],
    hear: Callable[[str, bool], object],
    times: Times,
) -> None:
    for text, scene in spoken:
        see(scene)
        times.words += [_cpu(hear, prefix, False) for prefix in _prefixes(text)]
        times.commits.append(_cpu(hear, text, True))


def _cpu(call: Callable[..., object], *arguments: object) -> float:
    start = thread_time()
    call(*arguments)
    return (thread_time() - start) * 1000


def _spacy() -> TreeParser | None:
    try:
        return load_parser("spacy:en_core_web_sm")
    except InputError as error:
        print(f"no peer: {error}", file=sys.stderr)
        return None


def _generated(model: Model, number: int, seed: int = _SEED) -> list[str]:
    return list(dict.fromkeys(sentences(model.domain, number, seed)))


def _freely_worded() -> list[str]:
    """The first turn of each case. They were written by a model, as many kinds of speaker."""
    cases = (line for line in _FREE_WORDING.read_text("utf-8").splitlines() if " =>" in line)
    return list(dict.fromkeys(case.partition(" =>")[0].partition(" / ")[0] for case in cases))


def _on_boards(texts: list[str]) -> Spoken:
    return [(text, random_scene(seed, 15)) for seed, text in enumerate(texts)]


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
