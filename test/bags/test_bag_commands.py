import json
import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from recordings import without, write
from rosbags.rosbag2 import CompressionMode

from pento_nlu.bags import BagOptions
from pento_nlu.bags.labels import confirmed_rows
from pento_nlu.bags.utterances import read_recording
from pento_nlu.cli import main
from pento_nlu.corpus import read_corpus
from pento_nlu.messages.events import EventKind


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


@pytest.fixture(scope="module")
def sequences(tmp_path_factory):
    """A bag in which two sequences get only as far as their first command."""
    pytest.importorskip("pento_nlu.msg")
    bag = tmp_path_factory.mktemp("sequences") / "run.1"
    said = (
        "turn left and then go forward",
        "ten feet",
        "go forward",
        "two meters",
        "turn right and then go forward 5000 meters",
        "don't turn",
        "never mind, face north",
    )
    demo = ["demo", "--model", "rover-en", "--rate", "0", "--record", bag, *said]
    subprocess.run([sys.executable, "-m", "pento_nlu", *demo], check=True, timeout=120)
    return str(bag)


def test_a_part_of_a_sequence_is_not_imported_as_its_meaning(sequences):
    bag = read_recording(Path(sequences), BagOptions())
    *earlier, last = bag.utterances
    rows = confirmed_rows(replace(bag, utterances=[*earlier, replace(last, began=last.began + 60)]))
    assert [(row.id, row.text, row.gold["action"]) for row in rows] == [
        ("run-4", "go forward two meters", "drive"),
        ("run-7", "never mind, face north", "face"),
    ]


def test_a_command_that_ends_during_other_talk_does_not_label_that_talk(sequences):
    bag = read_recording(Path(sequences), BagOptions())
    *_, talk, command = bag.utterances
    talk = replace(talk, events=(*talk.events, *command.events_of(EventKind.SUCCEEDED)))
    assert list(confirmed_rows(replace(bag, utterances=[talk]))) == []


def test_a_bag_is_imported_in_its_models_language(tmp_path, capsys):
    pytest.importorskip("pento_nlu.msg")
    bag = str(tmp_path / "bag")
    demo = ["demo", "--model", "pentomino-de", "--rate", "0", "--record", bag, "nimm das Kreuz"]
    subprocess.run([sys.executable, "-m", "pento_nlu", *demo], check=True, timeout=120)
    for flags, language in ([], "de"), (["--lang", "en"], "en"):
        assert main(["import", bag, "--all", *flags]) == 0
        assert json.loads(capsys.readouterr().out)["lang"] == language


def test_the_list_and_the_report_say_when_and_with_which_model(sequences, tmp_path, capsys):
    began = read_recording(Path(sequences), BagOptions()).utterances[0].began
    assert main(["eval", sequences, "--list", "--report", str(tmp_path / "report.html")]) == 0
    assert f"run-1  {datetime.fromtimestamp(began):%F %T}  asked" in capsys.readouterr().out
    assert "recorded; the robot ran rover-en" in (tmp_path / "report.html").read_text("utf-8")


def test_explain_gives_a_recorded_reason_once(sequences, capsys):
    assert main(["explain", sequences, "don't turn"]) == 0
    recorded, again, *_ = capsys.readouterr().out.split("\n\n")
    assert recorded.count("asks nothing of the robot") == 1 and "by itself" in again


@pytest.mark.parametrize("command", ["train -o model", "predict", "export -o out", "study"])
def test_a_bag_in_place_of_a_corpus_is_pointed_to_import(tour_bag, command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*command.split(), str(tour_bag)])
    assert f"pento-nlu import {tour_bag} -o" in capsys.readouterr().err


def test_one_file_of_a_compressed_bag_is_not_taken_for_a_corpus(messages, tmp_path, capsys):
    (file,) = write(tmp_path / "bag", messages, "sqlite3", CompressionMode.FILE).glob("*.zstd")
    assert main(["eval", str(file)]) == 2
    assert "as a folder with its metadata.yaml" in capsys.readouterr().err
