import re
from dataclasses import replace

import numpy as np
import pytest

from pento_nlu.cli import main
from pento_nlu.corpus import Row, words_of, write_corpus
from pento_nlu.domain import load_domain
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.results import Result
from pento_nlu.frame import Belief
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.study.baselines import hard_coded, majorities
from pento_nlu.study.experiments import Findings, Setting, with_source_labels
from pento_nlu.study.recurrence import recurrence
from pento_nlu.training.generator import generate

TAKE = {"action": "take", "argument": "a", "option": "none"}
TURN = {"action": "rotate", "argument": "a", "option": "cw"}


def row_of(gold, text="word", **fields):
    scene = Scene((SceneObject("a", 0, 0), SceneObject("b", 1, 0)))
    return Row("row", "en", words_of(text), scene, gold, **fields)


@pytest.fixture(scope="module")
def domain():
    return load_domain("pentomino-en")


def test_study_sets_every_experiment_beside_the_papers(tmp_path, capsys, domain):
    rows = [replace(row, asr=row.words[1:]) for row in generate(domain, 24, seed=1)]
    write_corpus(corpus := tmp_path / "corpus.jsonl", rows)
    assert main(["study", str(corpus), "--folds", "2", "--report", str(tmp_path / "r.html")]) == 0
    text, progress = capsys.readouterr()
    tables = {part.split("\n")[0]: part.split("\n")[3:] for part in text.split("\n\n")}
    sources = [line.split() for line in tables["Sources of evidence"][:16]]
    assert len({tuple(cells[:4]) for cells in sources}) == 16
    assert float(sources[0][4]) > float(sources[-1][4])  # all evidence beats none
    assert (sources[0][-1], tables["Recognised words"][0].split()[-1]) == ("74.76", "61.21")
    assert {"Feedback tests", "Word by word: default model"} < tables.keys()
    verdicts = dict(re.split("  +", line)[:2] for line in tables["Which findings recur"][:8])
    assert verdicts["Hard-coded feedback helps"] == "does not recur"  # on so few rows
    assert "18/18" in progress
    assert (tmp_path / "r.html").read_text("utf-8").count("<figure data-chart") == 3 + 4


def test_source_labels_bring_back_the_piece_ids_among_the_options():
    meta = {"option_raw": "tile-3", "previous_option_raw": "na"}
    row = with_source_labels(row_of(TAKE, previous=TAKE, meta=meta))
    assert (row.gold["option"], row.previous["option"]) == ("tile-3", "none")


def test_baselines_learn_from_the_other_folds():
    turns = [(TAKE, TURN), (TURN, TAKE), (TURN, TAKE)] * 2
    rows = [row_of(gold, previous=previous) for gold, previous in turns]
    baselines = majorities(rows, [[0, 1, 2], [3, 4, 5]])
    assert baselines["action majority"].value == 2 / 3
    assert baselines["action contextual"].value == 1


def test_hard_coded_predictor_knows_it_only_with_context(domain):
    row = row_of(TAKE, "take it")
    row = replace(row, scene=replace(row.scene, selected="a"))
    [knowing], [blind] = (hard_coded(domain, [row], context, True) for context in (True, False))
    assert (knowing.best("action"), knowing.best("argument")) == ("take", "a")
    assert blind.best("argument") != "a"


def test_a_finding_recurs_only_if_its_gain_is_significant():
    def result(right):
        values = ["a"] * right + ["b"] * (20 - right)
        frames = [{"argument": Belief(v, 1.0, v, [v], np.ones(1))} for v in values]
        return Result("model", [Prediction(row_of({"argument": "a"}), (), f) for f in frames])

    right = {"WERP": 10, "WER": 2, "ERP": 8, "WRP": 20, "WEP": 10, "WE": 2}
    results = {Setting(sources): result(count) for sources, count in right.items()}
    results |= {Setting("WERP", feedback): result(10) for feedback in ("rules", "mln")}
    table = recurrence(Findings([], 2, "row", {}, results, {}, []))
    assert [row[:2] for row in table.rows[:3]] == [
        ["Previous context helps", "recurs"],
        ["The world helps", "does not recur"],
        ["The words help", "is reversed"],
    ]
