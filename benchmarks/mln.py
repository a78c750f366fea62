"""The network: time for a word, time and memory of training, and how both grow.

With $PENTO_NLU_CORPORA set to a folder of corpora, it also trains on each of them.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from benchmarks.figures import Figure, milliseconds
from pento_nlu.corpus import Row, read_corpus
from pento_nlu.domain import load_domain
from pento_nlu.grounding.evidence import Observer
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.grounding.reading_evidence import ReadingEvidence
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.model import Model
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.training import load_template, train
from pento_nlu.training.generator import generate

RELATIONAL = "take the red cross to the left of the blue bar next to the green cup"


def measure() -> Iterator[Figure]:
    domain = load_domain("pentomino-en")
    rows, unseen = generate(domain, 200, seed=1), generate(domain, 200, seed=2)
    rules = load_template("paper").without({"RMRS"})
    recorded = train(rows)
    for name, model, target in (
        ("rules 1 to 5", train(rows, template=rules), "0.05 ms"),
        ("pentomino-en", Model.load("pentomino-en"), "0.05 ms"),
        ("corpus template", recorded, ""),
    ):
        yield Figure(f"inference, {name}", _inference(model, unseen), "ms a word", target, "median")
    for count in 100, 1000:
        yield from _crowd(recorded, count)
    for count in 300, 3000:
        many = generate(domain, count, seed=3)
        start = process_time()
        train(many)
        yield Figure(f"training, {count} generated rows", process_time() - start, "s CPU")
    if folder := os.environ.get("PENTO_NLU_CORPORA"):
        yield from _corpora(Path(folder))


def _prefixes(model: Model, text: str) -> list[Analysis]:
    analyser, words = Analyser(model.domain), text.split()
    return [analyser.analyse(" ".join(words[: n + 1])) for n in range(len(words))]


def _inference(model: Model, rows: Sequence[Row]) -> float:
    """From a word's evidence to each slot's posterior and value."""
    times = []
    predicates = model.network.structure.predicates
    for row in rows:
        resolver = Resolver(model.domain, row.scene)
        observer = Observer(resolver, model.slots, model.statistics, predicates)
        situation = model.network.observe(observer.values, observer.static)
        heard = []
        for analysis in _prefixes(model, row.text):
            meant = ReadingEvidence.of_last_clause(analysis, analysis.readings[0], resolver, None)
            heard.append(observer.hear(analysis, meant, row.previous))
        times.append(milliseconds(situation.decide, heard))
    return float(np.median(np.concatenate(times)))


def _crowd(model: Model, count: int) -> Iterator[Figure]:
    random, properties = Random(0), model.domain.properties
    things = (
        SceneObject(f"o{n}", random.random(), random.random(), None, dict(looks))
        for n in range(count)
        for looks in [[(name, random.choice(values)) for name, values in properties.items()]]
    )
    grounder = Grounder(model)
    objects = tuple(things)
    seeing = float(np.median(milliseconds(grounder.see, [Scene(objects, 1, 1) for _ in range(9)])))
    words = milliseconds(grounder.ground, _prefixes(model, RELATIONAL))
    name, target = f"corpus template, {count} objects", "10 ms" * (count == 1000)
    yield Figure(name, float(words.mean()), "ms a word", target, "two relations, with evidence")
    yield Figure(name, seeing, "ms a scene", "20 ms" * (count == 1000), "median")


def _corpora(folder: Path) -> Iterator[Figure]:
    if (path := folder / "pento2012.jsonl").exists():
        rows = [replace(row, asr=None) for row in read_corpus(path)]
        start = process_time()
        train(rows, template=load_template("paper").without({"RMRS"}))
        yield Figure("training, pento2012, rules 1 to 5", process_time() - start, "s CPU", "2 s")
    with TemporaryDirectory() as scratch:
        for path in sorted(folder.glob("*.jsonl")):
            command = [
                sys.executable,
                "-m",
                "pento_nlu",
                "train",
                str(path),
                "-o",
                f"{scratch}/model",
            ]
            child = subprocess.Popen(command, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                raise subprocess.CalledProcessError(status, command)
            name = f"pento-nlu train {path.name}"
            yield Figure(name, usage.ru_utime + usage.ru_stime, "s CPU", "30 s")
            yield Figure(name, usage.ru_maxrss / 1024, "MB", "1,024 MB")
