import json
from math import pi

import pytest

pytest.importorskip("rclpy")
pytest.importorskip("cv2")

import cv2
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import String

import pento_nlu.msg as msg
from pento_nlu.errors import InputError
from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.messages.writing import command_to_msg, header_to_msg, picture_to_msg
from pento_nlu.nodes import topics
from pento_nlu.pentomino.board import random_scene
from pento_nlu.pentomino.grids import CELLS
from pento_nlu.pentomino.picture import CORNERS, draw_board
from pento_nlu.pentomino.shapes import Orientation
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.scene.grids import cell_of

SCENE = random_scene(5)
PICTURE = draw_board(SCENE)


def pieces(scene):
    return {cell_of(p): (p.likeliest("color"), p.likeliest("shape")) for p in scene.objects}


def look(rig, boards, picture):
    """The board that answers this very picture."""
    image = picture_to_msg(picture)
    image.header = header_to_msg(len(boards) + 1)
    rig.wait(
        lambda: boards and boards[-1].header.stamp == image.header.stamp,
        doing=lambda: rig.send("image", image),
    )
    return boards[-1]


def test_a_calibrated_picture_gives_cells_and_poses_in_metres(rig):
    rig.start("camera", corners=list(CORNERS), board_pose=[1.0, 2.0, 0.7, pi / 2], frame_id="map")
    board = look(rig, rig.collect(topics.BOARD), PICTURE)
    scene = scene_from_msg(board)
    assert (board.header.frame_id, board.live) == ("map", True)
    assert pieces(scene) == pieces(SCENE)
    for thing in board.objects:
        piece, at = scene[thing.id], thing.pose.position
        assert (at.x, at.y, at.z) == pytest.approx((1 + piece.x / 10, 2 - piece.y / 10, 0.7))


def test_a_bad_image_is_reported_and_the_next_one_works(rig):
    rig.start("camera")
    boards, reports = rig.collect(topics.BOARD), rig.collect(topics.DIAGNOSTICS)
    rig.wait(
        lambda: any("are no rgb8 image" in s.message for r in reports for s in r.status),
        doing=lambda: rig.send("image", Image(width=9, height=9, step=27, encoding="rgb8")),
    )
    assert not boards
    board = look(rig, boards, PICTURE)
    assert (len(board.objects), board.header.frame_id) == (9, "uncalibrated_picture")


def test_compressed_images_from_a_best_effort_camera_are_read(rig):
    rig.start("camera", compressed=True, corners=list(CORNERS))
    boards = rig.collect(topics.BOARD)
    image = CompressedImage(
        format="jpeg", data=cv2.imencode(".jpg", PICTURE[..., ::-1])[1].tobytes()
    )
    rig.wait(lambda: boards, doing=lambda: rig.send("image/compressed", image, topics.SENSOR))
    assert pieces(scene_from_msg(boards[0])) == pieces(SCENE)


def test_it_survives_a_hand_that_hides_the_board(rig):
    rig.start("camera", corners=list(CORNERS), hold=60.0)
    boards = rig.collect(topics.BOARD)
    before = scene_from_msg(look(rig, boards, PICTURE))
    command = command_to_msg({"action": "take", "argument": before.ids[0]}, header_to_msg(0))
    rig.send(
        "dialogue/events", msg.DialogueEvent(kind=msg.DialogueEvent.SUCCEEDED, command=command)
    )
    rig.wait(lambda: look(rig, boards, PICTURE).selected)
    hand = cv2.ellipse(PICTURE.copy(), (200, 100), (210, 120), 20, 0, 360, (224, 172, 140), -1)
    for picture in (hand, PICTURE):
        after = scene_from_msg(look(rig, boards, picture))
        assert (after.ids, after.selected) == (before.ids, before.ids[0])


def test_wrong_corners_keep_the_node_from_starting(rig):
    with pytest.raises(InputError, match="corners must be 8 numbers"):
        rig.start("camera", corners=[1.0, 2.0])


def test_the_simulated_board_is_played_through_its_picture(rig, tmp_path):
    start = [("red", "X", "top.0-0"), ("blue", "L", "top.2-1"), ("gray", "T", "top.3-2")]
    objects = [
        SceneObject(
            shape,
            CELLS[at].x,
            CELLS[at].y,
            None,
            {"color": color, "shape": shape} | CELLS[at].properties,
        )
        for color, shape, at in start
    ]
    path = tmp_path / "scene.json"
    path.write_text(json.dumps(Scene(tuple(objects), 4, 7).to_dict()))
    rig.start("board", scene=str(path), picture_rate=10.0)
    rig.start("camera", corners=list(CORNERS), cell_size=1.0)
    rig.start_stack("pentomino-en")
    boards = rig.collect(topics.BOARD)
    rig.wait(lambda: len(boards) > 1)

    def after(text, expected):
        rig.send("speech/text", String(data=text))
        rig.wait(lambda: expected(scene_from_msg(boards[-1])))

    after(
        "put the blue l in the top left corner of the bottom grid",
        lambda s: ("bottom", 0, 0) in pieces(s),
    )
    after(
        "rotate it clockwise", lambda s: s.selected and Orientation.of(s[s.selected]).degrees == 90
    )
    after("delete the gray t", lambda s: len(s.objects) == 2)
    scene = scene_from_msg(boards[-1])
    assert pieces(scene) == {("top", 0, 0): ("red", "X"), ("bottom", 0, 0): ("blue", "L")}
    assert scene.selected is None
