import re
from math import cos, pi, sin
from pathlib import Path

import numpy as np
import pytest

from pento_nlu import InputError, Scene
from pento_nlu.messages.events import EventKind
from pento_nlu.messages.geometry import Placement
from pento_nlu.messages.reading import command_from_msg, edit_from_msg, scene_from_msg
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


def test_unknown_kind_of_edit_is_refused():
    with pytest.raises(InputError, match="9 is no kind of edit"):
        edit_from_msg(msg.WordHypothesis(kind=9))


def test_kinds_are_those_of_the_messages():
    assert all(getattr(msg.WordHypothesis, kind.name) == kind for kind in Kind)
    assert all(getattr(msg.DialogueEvent, kind.name) == kind for kind in EventKind)


def test_every_field_is_commented():
    for path in (*ROOT.glob("msg/*"), *ROOT.glob("action/*")):
        assert not re.findall(r"^(?!#).*\n[a-zA-Z][^#\n]*$", path.read_text(), re.MULTILINE), path
