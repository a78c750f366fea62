"""A domain file is a model as it stands, whatever kinds of slot it has."""

import json

import pytest

from pento_nlu import Interpreter, Scene
from pento_nlu.cli import main
from pento_nlu.domain import load_domain
from pento_nlu.frame import decided
from pento_nlu.training import train
from pento_nlu.training.generator import generate, sentences

PORTER = """
language: en
properties:
  color: [blue, white]
  type: [towel, mug]
places:
  laundry: {pose: [1, 2, 0]}
actions:
  go: {words: [go to], slots: {target: object}}
  roll:
    slots: {direction: [forward, backward], distance: number in meter from 0 to 10}
    defaults: {direction: forward}
  fetch: {like: bring, slots: {thing: description}}
  announce: {slots: {message: text}}
"""
MUG = Scene.from_dict({"objects": [{"id": "m", "properties": {"type": "mug"}}]})


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("porter") / "porter.yaml"
    path.write_text(PORTER)
    return path


def published(nlu, text, final=True):
    nlu.see(MUG)
    return {s: value for s, value in decided(nlu.hear(text, final)).items() if value != "none"}


@pytest.mark.parametrize(
    ("text", "final", "expected"),
    [
        ("go to the laundry", False, {"action": "go", "target": "laundry"}),
        ("roll two feet", True, {"action": "roll", "direction": "forward", "distance": "0.6096"}),
        ("roll two feet", False, {"action": "roll", "direction": None, "distance": "0.6096"}),
        ("roll backward", True, {"action": "roll", "direction": "backward", "distance": None}),
        ("announce lunch is ready", True, {"action": "announce", "message": "lunch is ready"}),
        ("bring the mug", True, {"action": "fetch", "thing": "m"}),
    ],
)
def test_frame_shows_every_kind_of_slot(path, text, final, expected):
    assert published(Interpreter.load(path), text, final) == expected


def test_frame_shows_a_description_as_its_command_has_it(path):
    nlu = Interpreter.load(path)
    shown = published(nlu, "bring a blue towel")["thing"]
    assert json.loads(shown) == nlu.interpret("bring a blue towel")[0].commands[0]["thing"]
    assert json.loads(shown)["type"] == "towel"


def test_stored_model_gives_the_frames_of_its_domain_file(path, tmp_path):
    assert main(["train", "--domain", str(path), "-o", str(tmp_path / "porter.model")]) == 0
    stored, direct = Interpreter.load(tmp_path / "porter.model"), Interpreter.load(path)
    for text in sentences(direct.model.domain, 30):
        assert stored.hear(text) == direct.hear(text)


def test_generated_commands_fill_every_slot(path):
    domain = load_domain(path)
    rows = generate(domain, 60)
    assert {s for row in rows for s, v in row.gold.items() if v != "none"} == set(domain.slots)
    assert any(row.gold["target"] == "laundry" for row in rows)


def test_trained_model_shows_a_number_that_no_row_had(path):
    domain = load_domain(path)
    nlu = Interpreter(train(generate(domain, 40), domain, tune=False))
    assert published(nlu, "roll forward 7.25 meters")["distance"] == "7.25"
