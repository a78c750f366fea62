import json
import subprocess
import sys

import pytest
from recordings import without, write

from pento_nlu.cli import main
from pento_nlu.corpus import read_corpus


def test_bag_becomes_a_corpus_and_its_frames_are_compared(tour_bag, tmp_path, capsys):
    assert main(["import", str(tour_bag), "-o", str(tmp_path / "corpus.jsonl")]) == 0
    assert main(["eval", str(tour_bag), "--against", "pentomino-en", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    sources = [row.meta["source"] for row in read_corpus(tmp_path / "corpus.jsonl")]
    assert result["outcomes"]["utterances"] == sources.count("gold") > 0
    assert (result["model"], result["frame"]) == ("recorded", result["against"]["frame"])
    assert result["bag"]["latency_median_ms"] > 0


def test_bag_without_gold_gives_its_times_but_no_comparison(messages, tmp_path, capsys):
    bag = str(write(tmp_path / "shift", without(messages, "/gold")))
    assert main(["eval", bag, "--report", str(tmp_path / "report.html")]) == 0
    assert "latency, word to frame" in capsys.readouterr().out
    assert main(["eval", bag, "--against", "pentomino-en"]) == 2
    assert "give gold with --gold" in capsys.readouterr().err


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    """A bag of a robot with its own domain file, which is taught a word and then hears it."""
    pytest.importorskip("pento_nlu.msg")
    folder = tmp_path_factory.mktemp("lessons")
    (folder / "robot.yaml").write_text("extends: rover-en\nplaces: {kitchen: {pose: [2, 0, 0]}}")
    said = "the kitchen is also called the galley", "go to the galley", "stop", "turn right"
    demo = ["demo", "--model", "robot.yaml", "--rate", "0", "--record", "bag", *said]
    subprocess.run([sys.executable, "-m", "pento_nlu", *demo], cwd=folder, check=True, timeout=120)
    return folder


def test_a_rerun_keeps_what_the_bag_has_taught(lessons, capsys):
    model = str(lessons / "robot.yaml")
    assert main(["eval", str(lessons / "bag"), "--model", model, "--list", "--json"]) == 0
    _, command, stop, _ = json.loads(capsys.readouterr().out)["list"]
    assert [each["target"] for each in command["commands"]] == ["kitchen"]
    assert (stop["reaction"], stop["reason"]) == ("stopped", "")


def test_a_bag_is_explained_with_its_own_model_or_says_that_this_is_missing(lessons, capsys):
    explain = ["explain", str(lessons / "bag"), "2"]
    assert main(explain) == 0
    assert "frame  action=go" in capsys.readouterr().out
    moved = (lessons / "robot.yaml").rename(lessons / "moved.yaml")
    assert main(explain) == 0
    moved.rename(lessons / "robot.yaml")
    assert "robot.yaml, which is not here" in capsys.readouterr().err


def test_a_confirmed_number_is_imported_as_a_number(lessons, capsys):
    assert main(["import", str(lessons / "bag")]) == 0
    (gold,) = json.loads(capsys.readouterr().out.splitlines()[-1])["gold"]
    assert (gold["action"], gold["angle"]) == ("turn", 90)
