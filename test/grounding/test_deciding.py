"""The network's part in what the robot does."""

from dataclasses import replace
from random import Random

import pytest

from pento_nlu import Scene, Session
from pento_nlu.corpus import Row, words_of
from pento_nlu.dialogue.events import Ask, Execute
from pento_nlu.domain import general_domain, load_domain
from pento_nlu.grounding import bounds
from pento_nlu.model import Model
from pento_nlu.scene import SceneObject
from pento_nlu.training import train

DESK = """
language: en
properties:
  color: [red, blue, yellow, orange]
  type: [mug, box]
actions:
  get: {like: get, slots: {argument: object}}
  discard: {like: remove, slots: {argument: object}}
  spin: {like: turn, slots: {argument: object, side: [left, right]}}
"""


def desk(*things):
    looks = (dict(zip(("color", "type"), thing.split(), strict=True)) for thing in things)
    return Scene(tuple(SceneObject(n, properties=p) for n, p in zip(things, looks, strict=True)))


SCENE = desk("red mug", "blue box", "orange box")


def recording(number):
    """These speakers leave out "get", call orange yellow, and "remove" a mug to get it."""
    random = Random(number)
    color, other = random.sample(["red", "blue"], 2)
    scene = desk(f"{color} mug", f"{other} box", "orange box")
    text, action, argument, side = random.choice(
        [
            (f"the {color} mug", "get", f"{color} mug", "none"),
            ("take the yellow box", "get", "orange box", "none"),
            (f"take the {color} mug", "get", f"{color} mug", "none"),
            ("turn the mug left", "spin", f"{color} mug", "left"),
            ("remove the mug", "get", f"{color} mug", "none"),
        ]
    )
    gold = {"action": action, "argument": argument, "side": side}
    return Row(f"r{number}", "en", words_of(text), scene, gold)


@pytest.fixture(scope="module")
def domain(tmp_path_factory):
    path = tmp_path_factory.mktemp("desk") / "desk.yaml"
    path.write_text(DESK)
    return load_domain(path)


@pytest.fixture(scope="module")
def trained(domain, tmp_path_factory):
    path = tmp_path_factory.mktemp("trained") / "desk.model"
    train([recording(number) for number in range(480)], domain).save(path)
    return Model.load(path)


def outcome(model, text, scene=SCENE):
    session = Session(model)
    session.see(0, scene)
    for event in session.hear(1, text, final=True):
        if isinstance(event, Execute):
            return " ".join(value for value in event.frame.values() if value != "none")
        if isinstance(event, Ask):
            return "asks"
    return "nothing"


def test_without_weights_the_robot_only_asks(domain, trained):
    for model in Model.of(domain), trained:
        weights = [replace(each, matrix=0 * each.matrix) for each in model.network.weights]
        blank = replace(model, network=replace(model.network, weights=weights))
        assert outcome(model, "take the red mug") == "get red mug"
        assert outcome(blank, "take the red mug") == "asks"


def test_a_domain_alone_asks_about_an_ambiguity(domain):
    assert outcome(Model.of(domain), "take the box") == "asks"
    assert outcome(Model.of(domain), "take the blue box") == "get blue box"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the red mug", "get red mug"),
        ("take the yellow box", "get orange box"),
        ("take the yel the yellow box", "get orange box"),
    ],
)
def test_recordings_make_a_command_of_what_the_grammar_cannot(domain, trained, text, expected):
    assert outcome(Model.of(domain), text) in ("asks", "nothing")
    assert outcome(trained, text) == expected


def test_recordings_turn_a_command_that_they_contradict_into_a_question(domain, trained):
    assert outcome(Model.of(domain), "remove the mug") == "discard red mug"
    assert outcome(trained, "remove the mug") == "asks"


@pytest.mark.parametrize(
    "text",
    [
        "don't take the yellow box",
        "take the yellow box tomorrow",
        "if it rains take the yellow box",
        "take the yellow [unk] box",
        "take the yellow box slowly",
        "take the yellow box by three meters",
        "take the neighbour's yellow box",
        "take the yellow box under that",
        "take the zel the yellow box",
        "take the blue mug",
        "take the box",
        "turn the mug",
    ],
)
def test_the_network_outvotes_no_word_and_makes_up_no_value(trained, text):
    assert outcome(trained, text) in ("asks", "nothing")


@pytest.mark.parametrize(("wording", "is_removed"), [("remove the", True), ("the", False)])
def test_nothing_is_removed_without_a_verb(domain, wording, is_removed):
    gold = {"action": "discard", "argument": "orange box", "side": "none"}
    text = f"{wording} yellow box"
    rows = [Row(f"r{number}", "en", words_of(text), SCENE, gold) for number in range(200)]
    assert (outcome(train(rows, domain), text) == "discard orange box") == is_removed


def test_a_wording_that_no_recording_had_is_left_to_the_grammar(trained):
    assert outcome(trained, "please get rid of the red mug") == "discard red mug"


def test_the_classes_that_forbid_a_proposal_are_still_those_of_the_languages():
    uses = (use for code in ("en", "de") for use in general_domain(code).lexicon.uses)
    assert {entry.word_class for _, entry in uses} >= bounds._RESERVING
