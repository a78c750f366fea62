"""What users stored with release 0.1.0 opens unchanged, and leads to what it did then."""

import json
from pathlib import Path

import pytest

DOMAINS = ["board-de", "cellar", "desk", "workshop"]


def deeds(events):
    """Returns what the robot did, asked about and answered, without the wording."""
    return [
        (event["t"], event["event"], *map(event.get, ("frame", "candidates", "answer")))
        for event in events
        if event["event"] in ("execute", "ask", "stop") or "answer" in event
    ]


@pytest.mark.parametrize("name", DOMAINS)
@pytest.mark.parametrize("kind", ["model", "yaml"])
def test_a_domain_and_its_model_act_on_a_script_as_they_did(json_lines, expected, name, kind):
    events = json_lines(f"replay {name}.jsonl --model {name}.{kind}")
    assert deeds(events) == deeds(expected(f"{name}.jsonl"))


@pytest.mark.parametrize(
    ("name", "reply"),
    [("cellar", "On it."), ("workshop", "That is bolted down, or my gripper is full.")],
)
def test_a_users_own_replies_are_still_said(json_lines, name, reply):
    assert reply in [e.get("text") for e in json_lines(f"replay {name}.jsonl --model {name}.model")]


def test_a_goal_is_still_planned_for(json_lines):
    scene, *_ = Path("cellar.jsonl").read_text().splitlines()
    said = {"t": 1, "text": "swap the blue crate with the barrel", "final": True}
    Path("swap.jsonl").write_text(f"{scene}\n{json.dumps(said)}")
    events = json_lines("replay swap.jsonl --model cellar.model")
    moves = [event["frame"] for event in events if event["event"] == "execute"]
    assert len(moves) == 3
    assert {move["argument"]: move["option"] for move in moves} == {"b": "top.2-1", "k": "top.1-0"}


def test_a_model_needs_neither_its_domain_file_nor_its_language_file(json_lines, expected):
    Path("cellar.yaml").unlink()
    Path("marvin.yaml").unlink()
    events = json_lines("replay cellar.jsonl --model cellar.model")
    assert deeds(events) == deeds(expected("cellar.jsonl"))


@pytest.mark.parametrize("name", ["corpus", "own"])
def test_a_corpus_model_gives_the_same_frames(json_lines, expected, name):
    now = json_lines(f"predict corpus.jsonl --model {name}.model")
    for old, new in zip(expected(f"{name}.jsonl"), now, strict=False):
        assert (new["id"], new["frame"]) == (old["id"], old["frame"])
        assert new["probability"] == pytest.approx(old["probability"], abs=0.05)
        assert new["steps"][-1] == old["steps"][-1]
    assert len(now) == 60


@pytest.mark.parametrize("options", ["--template corpus.mln", "--template own.mln"])
def test_a_corpus_and_a_template_still_train_a_model(command, options):
    command(f"train corpus.jsonl {options} --parser commands.parser -o new.model")
    scores = json.loads(command("eval corpus.jsonl --model new.model --json"))
    assert scores["frame"]["value"] > 0.95


def test_a_parser_gives_the_same_trees(command):
    trees = command("parse commands.conllu --parser commands.parser")
    assert trees == Path("expected/commands.conllu").read_text()
