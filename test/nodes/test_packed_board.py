"""The quick reader of boards agrees with rclpy's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("rclpy")

from rclpy.serialization import deserialize_message, serialize_message

from pento_nlu.errors import InputError
from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.messages.writing import header_to_msg, pose_to_msg
from pento_nlu.msg import BoardState, Property, SceneObject
from pento_nlu.nodes.packed_board import PackedBoard

TEXTS = st.text("aü x", max_size=9)
NUMBERS = st.sampled_from([0.0, 1.0, -2.5, 0.3] * 20 + [float("nan"), 1e20])
POSES = st.builds(pose_to_msg, st.tuples(NUMBERS, NUMBERS, NUMBERS))
PROPERTIES = st.builds(
    Property, name=TEXTS, values=st.lists(TEXTS.filter(str.strip), max_size=3), number=NUMBERS
) | st.builds(
    Property,
    name=TEXTS,
    values=st.just(["red", "orange"]),
    probabilities=st.sampled_from([[0.3, 0.7]] * 8 + [[0.5], [2.0, 0.0]]),
)
OBJECTS = st.builds(
    SceneObject,
    id=TEXTS.filter(str.strip),
    pose=POSES,
    pose_unknown=st.booleans(),
    properties=st.lists(PROPERTIES, max_size=3, unique_by=lambda given: given.name.strip()),
)
BOARDS = st.builds(
    BoardState,
    header=st.builds(header_to_msg, st.integers(0, 10**12), TEXTS),
    objects=st.lists(OBJECTS, max_size=4),
    selected=st.sampled_from(["", "", "", "none", "a"]),
    highlighted=TEXTS,
    origin=POSES,
    resolution=st.sampled_from([0.0, 0.5]),
    live=st.booleans(),
    has_robot=st.booleans(),
    robot=st.just(pose_to_msg((1, 2, 0))),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(BOARDS)
def test_any_board_gives_the_same_scene_and_objects_or_the_same_error(board):
    data = serialize_message(board)
    board = deserialize_message(data, BoardState)
    try:
        scene = scene_from_msg(board)
    except InputError as error:
        with pytest.raises(InputError) as refusal:
            PackedBoard(data)
        assert str(refusal.value) == str(error)
        return
    packed = PackedBoard(data)
    assert packed.scene == scene
    board.objects = board.objects[::2]
    assert repr(packed.excerpt({thing.id.strip() for thing in board.objects})) == repr(board)
