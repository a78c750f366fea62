import json
import subprocess
import sys

import pytest

from pento_nlu.bags import BagOptions
from pento_nlu.bags.cues import Said, corpus_timetable
from pento_nlu.bags.utterances import read_recording
from pento_nlu.messages.events import EventKind
from pento_nlu.pentomino.board import random_scene

pytest.importorskip("pento_nlu.msg")

from pento_nlu.nodes import CORE_NODES
from pento_nlu.nodes.board import BoardNode
from pento_nlu.nodes.player import PlayerNode
from pento_nlu.nodes.process import node_class, ros_process


def corpus(folder, *rows):
    scene = random_scene(358).to_dict()
    lines = ({"id": n, "lang": "en", "scene": scene, **row} for n, row in enumerate(rows))
    (folder / "corpus.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return folder / "corpus.jsonl"


def test_the_tour_shows_what_it_promises(tour):
    lines = tour[1].splitlines()
    outcomes = [line for line in lines if line.startswith(("succeeded", "failed", "ask"))]
    assert outcomes[:4] == [
        "succeeded: put red X, bottom.1-1",
        "succeeded: rotate green V, cw",
        "succeeded: mirror yellow Z, hor",
        "succeeded: take yellow L",
    ]
    assert outcomes[4].startswith("ask: ") and outcomes[5:] == ["succeeded: delete blue I"]
    early = lines[: next(n for n, line in enumerate(lines) if line.startswith("  middle"))]
    assert "prepare: put red X" in early
    assert "\x1b" not in tour[1]


def test_a_bag_played_at_full_speed_gives_the_same_frames_and_commands(tmp_path, tour_bag):
    play = ["play", tour_bag, "--rate", "0", "--record", tmp_path / "again"]
    done = subprocess.run(
        [sys.executable, "-m", "pento_nlu", *play], capture_output=True, text=True
    )
    assert done.returncode == 0 and "Played 8 of 8" in done.stderr

    def gist(path):
        return [
            (each.row.text, each.row.gold, each.row.scene, each.final.frame, commands(each))
            for each in read_recording(path, BagOptions()).utterances
        ]

    def commands(utterance):
        return [event.command for event in utterance.events_of(EventKind.SUCCEEDED)]

    assert gist(tmp_path / "again") == gist(tour_bag)


def test_a_corpus_keeps_its_word_times(tmp_path):
    words = [{"text": "take", "start": 7, "end": 7.5}, {"text": "it", "start": 9, "end": 9.25}]
    cues = corpus_timetable(corpus(tmp_path, {"words": words})).cues
    take, it, commit = (cue.at for cue in cues if isinstance(cue.what, Said))
    assert it - take == pytest.approx(1.75) and commit > it


def test_a_corpus_is_played_though_only_some_rows_have_gold(tmp_path):
    path = corpus(tmp_path, {"text": "take", "gold": {"action": "take"}}, {"text": "hello"})
    said = (cue.what for cue in corpus_timetable(path).cues if isinstance(cue.what, Said))
    assert {each.row.text: each.labelled for each in said} == {"take": True, "hello": False}


def test_a_robot_is_moved_only_on_request(tmp_path):
    source = str(corpus(tmp_path, {"text": "delete the red cross"}))
    with ros_process(namespace="/with_robot") as process:
        robot = process.start(BoardNode)
        for name in CORE_NODES:
            process.start(node_class(name))
        parameters = {"source": source, "rate": 0.0, "delay": 0.2}
        refusing = process.start(PlayerNode, parameters)
        assert process.spin(lambda: refusing.finished, 30)
        assert "a robot serves /with_robot/robot/execute" in refusing.failure
        assert robot.health().values["objects"] == 9
        allowed = process.start(PlayerNode, parameters | {"move_robot": True})
        assert process.spin(lambda: allowed.finished, 30)
        assert (allowed.failure, robot.health().values["objects"]) == ("", 8)
