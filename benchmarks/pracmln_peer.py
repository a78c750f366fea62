"""The network's exact inference beside pracmln's, on the same model and the same evidence."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.figures import Figure
from benchmarks.pracmln_query import ask
from benchmarks.pracmln_setup import is_set_up
from pento_nlu.domain import load_domain
from pento_nlu.mln import Template
from pento_nlu.study.pracmln.export import constant, predicate
from pento_nlu.study.pracmln.files import cases_of, write_pracmln
from pento_nlu.training import load_template, train
from pento_nlu.training.generator import generate

_UTTERANCES = 5
_REPEATS = 500


def measure() -> Iterator[Figure]:
    if not is_set_up():
        print("pracmln_peer: skipped; run `make pracmln` first", file=sys.stderr)
        return
    paper = load_template("paper")
    yield from _compare("the paper's rules 1 to 5", paper.without({"RMRS"}))
    yield from _compare("with rule 6", paper)


def _compare(name: str, template: Template) -> Iterator[Figure]:
    """pracmln at its best: only the formulas that can fire, and one slot at a time."""
    domain = load_domain("pentomino-en")
    model = train(domain=domain, template=template)
    rows = generate(domain, _UTTERANCES, seed=7)
    theirs = per_word = per_scene = gap = 0.0
    for row, case in zip(rows, cases_of(model, rows), strict=True):
        with TemporaryDirectory() as folder:
            files = Path(folder, "model.mln"), Path(folder, "model.db")
            write_pracmln(model, [row], *files)
            [answer] = ask(*files, list(map(predicate, model.slots)), apart=True)
        theirs += answer.seconds
        start = process_time()
        situations = [model.network.observe(case.values, case.evidence) for _ in range(_REPEATS)]
        middle = process_time()
        for situation in situations:  # each is asked once, since it remembers its last answer
            ours = situation.infer(case.evidence)
        per_word += (process_time() - middle) / _REPEATS
        per_scene += (middle - start) / _REPEATS
        for slot, values in case.values.items():
            for value, p in zip(values, ours[slot], strict=True):
                gap = max(gap, abs(p - answer.posterior[f"{predicate(slot)}({constant(value)})"]))
    milliseconds = 1000 / _UTTERANCES
    yield Figure(f"{name}: pracmln, a word", theirs * milliseconds, "ms", note="CPU time")
    yield Figure(f"{name}: ours, a word", per_word * milliseconds, "ms", note="CPU time")
    yield Figure(f"{name}: faster than pracmln", theirs / per_word, "times", "≥ 1,000")
    yield Figure(f"{name}: with a new scene each word", theirs / (per_word + per_scene), "times")
    yield Figure(f"{name}: largest gap between the posteriors", gap, "", "≤ 1e-9")
