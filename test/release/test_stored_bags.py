"""A bag of release 0.1.0, whose messages have since gained fields, with definitions and without."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from rosbags.rosbag2 import Reader, Writer

from pento_nlu.bags import BagOptions
from pento_nlu.bags.reader import open_bag
from pento_nlu.bags.utterances import read_recording
from pento_nlu.messages.events import EventKind

OLD_OUTCOMES = (
    "executed_right",
    "executed_wrong",
    "executed_several",
    "asked",
    "not_executed",
    "rightly_ignored",
)


@pytest.fixture(params=["with definitions", "as from Humble"])
def bag(request):
    if request.param == "with definitions":
        return Path("tour")
    with Reader("tour") as reader, Writer("humble", version=8) as writer:
        copies = {
            old.id: writer.add_connection(
                old.topic, old.msgtype, msgdef=old.msgdef.data, rihs01=old.digest
            )
            for old in reader.connections
        }
        for old, time, data in reader.messages():
            writer.write(copies[old.id], time, data)
    with closing(sqlite3.connect("humble/humble.db3")) as database:
        database.executescript(
            "DROP TABLE message_definitions; UPDATE schema SET schema_version = 3;"
            "ALTER TABLE topics DROP COLUMN type_description_hash;"
        )
    return Path("humble")


def carried_out(bag):
    utterances = read_recording(Path(bag), BagOptions()).utterances
    return [[event.command for event in each.events_of(EventKind.SUCCEEDED)] for each in utterances]


def leaves(data, path=()):
    if not isinstance(data, dict):
        return {path: data}
    return {k: v for key, value in data.items() for k, v in leaves(value, (*path, key)).items()}


def test_the_fields_that_came_later_are_empty(bag):
    with open_bag(bag, BagOptions()) as opened:
        board, *_ = (message.decode() for message in opened.messages(["board"]))
        gold, *_ = (message.decode() for message in opened.messages(["gold"]))
        assert opened.notes == ()
    assert (len(board.objects), board.has_robot, board.robot.position.x) == (9, False, 0)
    arguments = [(each.value, each.kind, each.unit) for each in gold.command.arguments]
    assert arguments == [("p6", 0, ""), ("bottom.1-1", 0, "")]


def test_it_gets_the_same_scores(command, bag):
    old = leaves(json.loads(Path("expected/tour.json").read_text()))
    new = leaves(json.loads(command(f"eval {bag} --json --report report.html")))
    # The release counted what the robot did under `bag`; that is now `outcomes`.
    counts = {name: old.pop(("bag", name)) for name in OLD_OUTCOMES}
    assert new["outcomes", "utterances"] == sum(counts.values())
    assert new["outcomes", "right", "value"] == 1
    # An interval on so few utterances may be wider than the release's, and never narrower.
    for end, outward in ("low", -1), ("high", 1):
        for key in [key for key in old if key[-1] == end]:
            assert outward * (new[key] - old.pop(key)) > -1e-9
    assert {key: new.get(key) for key in old} == pytest.approx(old)
    assert "rotate" in Path("report.html").read_text()


def test_it_is_scored_with_another_model_explained_and_imported(command, json_lines, bag):
    assert json.loads(command(f"eval {bag} --model pentomino-en --json"))["frame"]["value"] == 1
    assert "p3" in command(f"explain {bag} 2")
    gold = {"action": "rotate", "argument": "p3", "option": "cw"}
    assert json_lines(f"import {bag}")[1]["gold"] == gold


def test_it_is_played_to_the_same_commands(bag):
    pytest.importorskip("pento_nlu.msg")
    play = ["-m", "pento_nlu", "play", bag, "--rate", "0", "--record", "again"]
    done = subprocess.run([sys.executable, *play], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert carried_out("again") == carried_out(bag) and sum(map(len, carried_out(bag))) == 5
