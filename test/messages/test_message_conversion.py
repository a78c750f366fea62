import re
from math import cos, pi, sin
from pathlib import Path

import numpy as np
import pytest

from pento_nlu import InputError, Scene
from pento_nlu.domain import load_domain
from pento_nlu.frame import Described, as_text
from pento_nlu.messages.events import EventKind
from pento_nlu.messages.geometry import Placement, about_z, yaw_of
from pento_nlu.messages.reading import command_from_msg, edit_from_msg, scene_from_msg
from pento_nlu.scene import Anchor, Place, Pose, with_places
from pento_nlu.words.edits import Edit, Kind

serialization = pytest.importorskip("rclpy.serialization")
msg = pytest.importorskip("pento_nlu.msg")
writing = pytest.importorskip("pento_nlu.messages.writing")

ROOT = Path(__file__).parents[2]
HEADER = writing.header_to_msg(1_500_000_000, "table")
PROPERTIES = {"row": 2, "hue": 0.61, "names": ["mug", "cup"], "color": {"grün": 0.3, "red": 0.7}}
SCENE = Scene.from_dict(
    {
        "width": 4,
        "height": 7.3,
        "selected": "a",
        "objects": [
            {"id": "a", "x": 0.1, "y": 2, "z": 0.3, "properties": PROPERTIES},
            {"id": "b", "properties": {"shape": "X"}},
        ],
    }
)


def sent(message):
    return serialization.deserialize_message(
        serialization.serialize_message(message), type(message)
    )


def test_scene_survives_the_wire_exactly():
    assert scene_from_msg(sent(writing.scene_to_msg(SCENE, HEADER))) == SCENE


@pytest.mark.parametrize("times", [(None, None), (0, np.float32(1.5))])
def test_edit_survives_the_wire_exactly(times):
    edit = Edit(Kind.REVOKE, 2**47, 3, 1, "Grüne,", *times, 0.9, "anna")
    assert edit_from_msg(sent(writing.edit_to_msg(edit, HEADER))) == edit


def test_poses_follow_rep_103():
    assert Placement().to_ros(1, 2, 3) == (-2, -1, 3)
    looking_along_y = Placement((10, 20, 0), (0, 0, sin(pi / 4), cos(pi / 4)), resolution=0.5)
    assert looking_along_y.to_ros(1, 2, 3) == pytest.approx((10.5, 19, 1.5))
    assert looking_along_y.to_scene(10.5, 19, 1.5) == pytest.approx((1, 2, 3))


def test_command_has_poses_for_placed_objects_only():
    command = {"action": "put", "argument": "a", "landmark": "b", "option": "next_to"}
    board = writing.scene_to_msg(SCENE, HEADER)
    message = sent(writing.command_to_msg(command | {"speed": None}, HEADER, board))
    assert command_from_msg(message) == command
    assert [argument.has_pose for argument in message.arguments] == [True, False, False]


@pytest.mark.parametrize("placement", [Placement(), Placement((1, 2, 0), about_z(2), 0.5)])
def test_robot_survives_the_wire(placement):
    scene = Scene(robot=Pose(1, -2, 135))
    board = sent(writing.scene_to_msg(scene, HEADER, placement))
    assert scene_from_msg(board).robot == pytest.approx(scene.robot)


def test_robot_faces_along_its_x():
    board = writing.scene_to_msg(Scene(robot=Anchor().to_scene((3, 4, pi / 2))), HEADER)
    assert (board.robot.position.x, board.robot.position.y) == (3, 4)
    assert yaw_of(board.robot.orientation) == pytest.approx(pi / 2)


@pytest.mark.parametrize(("frame", "expected"), [("map", (2, -6)), ("base_link", (None, None))])
def test_places_have_a_position_only_on_a_board_that_lies_on_the_map(frame, expected):
    placement = Placement((1, 2, 0), about_z(pi / 2), 0.5)
    board = writing.scene_to_msg(Scene(), writing.header_to_msg(0, frame), placement)
    shelf = with_places(scene_from_msg(board), {"shelf": Place("shelf", (2, 5, 0))})["shelf"]
    assert (shelf.x, shelf.y) == pytest.approx(expected)


@pytest.fixture
def cart(tmp_path):
    (tmp_path / "cart.yaml").write_text("""
        language: en
        places: {shelf: {pose: [5, 9, 1.5]}}
        actions:
          roll: {slots: {distance: number in meter, target: object}}
          say: {slots: {message: text}}
          fetch: {slots: {argument: description}}
    """)
    return load_domain(tmp_path / "cart.yaml")


@pytest.mark.parametrize("written", [lambda value: value, as_text], ids=["command", "frame"])
def test_arguments_arrive_typed(cart, written):
    def arguments(**command):
        given = {slot: written(value) for slot, value in command.items()}
        message = sent(writing.command_to_msg(given, HEADER, None, cart))
        assert command_from_msg(message) == command
        return message.arguments

    distance, target = arguments(action="roll", distance=2, target="shelf")
    assert (distance.kind, distance.number, distance.unit) == (msg.Argument.NUMBER, 2.0, "meter")
    assert (target.pose.header.frame_id, target.pose.pose.position.y) == ("map", 9)
    assert yaw_of(target.pose.pose.orientation) == pytest.approx(1.5)
    [text] = arguments(action="say", message="shelf")
    assert (text.kind, text.has_pose) == (msg.Argument.TEXT, False)
    towels = Described(type="towel", count=2, at="shelf", between=("a", Described(type="mug")))
    [said] = arguments(action="fetch", argument=towels)
    assert (said.kind, said.pose.pose.position.x) == (msg.Argument.DESCRIPTION, 5)
    assert [(p.name, p.values or p.number) for p in said.description] == [
        ("type", ["towel"]),
        ("count", 2),
        ("at", ["shelf"]),
        ("between", ["a", '{"type": "mug"}']),
    ]


def test_unknown_kind_of_edit_is_refused():
    with pytest.raises(InputError, match="9 is no kind of edit"):
        edit_from_msg(msg.WordHypothesis(kind=9))


def test_kinds_are_those_of_the_messages():
    assert all(getattr(msg.WordHypothesis, kind.name) == kind for kind in Kind)
    assert all(getattr(msg.DialogueEvent, kind.name) == kind for kind in EventKind)


def test_every_field_is_commented():
    for path in (*ROOT.glob("msg/*"), *ROOT.glob("action/*")):
        assert not re.findall(r"^(?!#).*\n[a-zA-Z][^#\n]*$", path.read_text(), re.MULTILINE), path
