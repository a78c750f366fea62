from contextlib import suppress
from math import nan, pi

import numpy as np
import pytest

pytest.importorskip("vision_msgs.msg", reason="run test/interfaces/install.py")
pytest.importorskip("cv2")

import vision_msgs.msg as vision
from rclpy.action import ActionServer
from sensor_msgs.msg import CameraInfo
from std_msgs.msg import String

from pento_nlu.action import Execute
from pento_nlu.errors import InputError
from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.messages.writing import header_to_msg, picture_to_msg, pose_to_msg
from pento_nlu.nodes import topics
from pento_nlu.perception.detections import detections_from_msg, read_classes

# The camera hangs 1 m above (0.5, 0) and looks down, with the robot's forward up in its picture.
CAMERA_POSE = [0.5, 0.0, 1.0, pi, 0.0, -pi / 2]
HEADER = header_to_msg(0, "optical")
INFO = CameraInfo(
    header=HEADER, width=320, height=240, k=[200.0, 0.0, 160.0, 0.0, 200.0, 120.0, 0.0, 0.0, 1.0]
)
NAMES = ["laptop", "Coffee_Mug"]
# Class, x and y on the table, and colour.
DESK = [
    ("1", 0.4, 0.3, (200, 30, 30)),
    ("1", 0.6, -0.2, (30, 60, 190)),
    ("0", 0.8, 0.1, (20, 20, 22)),
]


def pixel(x, y):
    return 160 - 200 * y, 120 - 200 * (x - 0.5)


def result(name, score=0.9):
    return vision.ObjectHypothesisWithPose(
        hypothesis=vision.ObjectHypothesis(class_id=name, score=score)
    )


def in_space(desk=DESK):
    array = vision.Detection3DArray(header=HEADER)
    for name, x, y, _ in desk:
        box = vision.BoundingBox3D(center=pose_to_msg((-y, 0.5 - x, 1)))
        array.detections.append(vision.Detection3D(results=[result(name)], bbox=box))
    return array


def in_pixels():
    array = vision.Detection2DArray(header=HEADER)
    for name, x, y, _ in DESK:
        box = vision.BoundingBox2D(size_x=24.0, size_y=24.0)
        box.center.position.x, box.center.position.y = pixel(x, y)
        array.detections.append(vision.Detection2D(results=[result(name)], bbox=box))
    return array


def photo():
    picture = np.full((240, 320, 3), (190, 160, 120), np.uint8)
    for _, x, y, color in DESK:
        column, row = map(round, pixel(x, y))
        picture[row - 10 : row + 10, column - 10 : column + 10] = color
    return picture_to_msg(picture)


def watch(rig, array):
    """Feed the node until it has seen the colours. Returns that board."""
    boards = rig.collect(topics.BOARD)

    def send():
        for name, message in (("camera_info", INFO), ("image", photo()), ("detections", array)):
            rig.send(name, message)

    rig.wait(lambda: boards and len(boards[-1].objects[0].properties) == 2, doing=send)
    return boards[-1]


def position(pose):
    return tuple(round(value, 3) for value in (pose.position.x, pose.position.y, pose.position.z))


@pytest.mark.parametrize("array", [in_space(), in_pixels()], ids=["3D", "2D"])
def test_detections_get_a_place_a_name_and_a_colour(rig, array):
    kind = type(array).__name__
    rig.start("detections", detection_type=kind, camera_pose=CAMERA_POSE, class_names=NAMES)
    board = watch(rig, array)
    scene = scene_from_msg(board)
    assert board.header.frame_id == "base_link"
    assert {
        (scene[o.id].likeliest("color"), scene[o.id].likeliest("type")): position(o.pose)
        for o in board.objects
    } == {
        ("red", "coffee mug"): (0.4, 0.3, 0),
        ("blue", "coffee mug"): (0.6, -0.2, 0),
        ("black", "laptop"): (0.8, 0.1, 0),
    }


@pytest.mark.parametrize(("speaker", "left"), [([0.0, 0.0, 0.0], "red"), ([1.5, 0.0, pi], "blue")])
def test_left_is_the_speakers_left(rig, speaker, left):
    rig.start("detections", camera_pose=CAMERA_POSE, speaker_pose=speaker)
    scene = scene_from_msg(watch(rig, in_space()))
    assert min(scene.objects, key=lambda thing: thing.x).likeliest("color") == left


def test_without_a_transform_there_is_no_board(rig):
    rig.start("detections")
    boards, reports = rig.collect(topics.BOARD), rig.collect(topics.DIAGNOSTICS)
    rig.wait(
        lambda: any("no transform from 'optical'" in s.message for r in reports for s in r.status),
        doing=lambda: rig.send("detections", in_space()),
    )
    assert not boards


def test_tf2_gives_the_transform(rig):
    tf2_ros = pytest.importorskip("tf2_ros")
    from geometry_msgs.msg import TransformStamped

    rig.start("detections", frame_id="table")
    mount = TransformStamped(header=header_to_msg(0, "table"), child_frame_id="optical")
    shift, turn = mount.transform.translation, mount.transform.rotation
    shift.x, shift.z, turn.x, turn.y, turn.w = 0.5, 1.0, 0.5**0.5, -(0.5**0.5), 0.0
    tf2_ros.StaticTransformBroadcaster(rig.peer).sendTransform(mount)
    assert {position(o.pose) for o in watch(rig, in_space()).objects} == {
        (x, y, 0) for _, x, y, _ in DESK
    }


def test_label_info_names_the_classes(rig):
    rig.start("detections", camera_pose=CAMERA_POSE)
    classes = [vision.VisionClass(class_id=n, class_name=name) for n, name in enumerate(NAMES)]
    rig.send("label_info", vision.LabelInfo(class_map=classes), topics.LATCHED)
    scene = scene_from_msg(watch(rig, in_space()))
    assert {thing.likeliest("type") for thing in scene.objects} == {"laptop", "coffee mug"}


def test_a_double_is_one_object_and_one_without_depth_has_no_pose(rig):
    rig.start("detections", camera_pose=CAMERA_POSE)
    boards = rig.collect(topics.BOARD)
    array = in_space([DESK[0], DESK[0], ("0", nan, nan, None)])
    rig.wait(lambda: boards, doing=lambda: rig.send("detections", array))
    assert sorted(thing.pose_unknown for thing in boards[0].objects) == [False, True]


def test_hypotheses_become_a_distribution_and_weak_detections_are_dropped():
    array = in_space()
    array.detections[0].results = [result("bowl", 0.2), result("1", 0.6)]
    array.detections[1].results = [result("1", 0.1)]
    array.detections[2].results = []
    (detection,) = detections_from_msg(array, {"1": "mug"}, least=0.3)
    assert detection.classes == pytest.approx({"mug": 0.75, "bowl": 0.25})


def test_a_class_file_is_read_as_people_save_it(tmp_path):
    path = tmp_path / "classes.txt"
    path.write_bytes(b"\xef\xbb\xbfperson \r\ncell phone\r\n\r\n")
    assert read_classes(path) == ["person", "cell phone"]
    path.write_text("person\n\ncup\n")
    with pytest.raises(InputError, match=r"classes\.txt:2: is this blank line a class"):
        read_classes(path)


def test_a_moving_cameras_transform_counts_only_while_it_is_fresh(rig):
    tf2_ros = pytest.importorskip("tf2_ros")
    from geometry_msgs.msg import TransformStamped

    from pento_nlu.nodes.transforms import Transforms

    second = 10**9
    transforms, broadcaster = (
        Transforms(rig.peer, "arm", None),
        tf2_ros.TransformBroadcaster(rig.peer),
    )

    def move():
        for time in (1, 2):
            moved = TransformStamped(
                header=header_to_msg(time * second, "arm"), child_frame_id="eye"
            )
            moved.transform.translation.x = float(time)
            broadcaster.sendTransform(moved)

    def x_at(time):
        with suppress(InputError):
            return transforms.pose_of("eye", int(time * second)).position[0]

    rig.wait(lambda: x_at(1.5), doing=move)
    assert [x_at(1.5), x_at(2.1), x_at(3)] == [1.5, 2, None]


def test_put_the_red_mug_next_to_the_laptop_reaches_the_robot_with_poses(rig):
    commands = []

    def carry_out(goal):
        commands.append(goal.request.command)
        goal.succeed()
        return Execute.Result()

    robot = ActionServer(rig.peer, Execute, topics.EXECUTE, carry_out)
    rig.start("detections", camera_pose=CAMERA_POSE, class_names=NAMES)
    rig.start_stack("fetch-en")
    watch(rig, in_space())
    rig.send("speech/text", String(data="put the red mug next to the laptop"))
    rig.wait(lambda: commands, doing=lambda: rig.send("detections", in_space()))
    robot.destroy()
    (command,) = commands
    slots = {argument.slot: argument for argument in command.arguments}
    assert (command.action, slots["option"].value) == ("put", "next_to")
    assert position(slots["argument"].pose.pose) == (0.4, 0.3, 0)
    assert position(slots["landmark"].pose.pose) == (0.8, 0.1, 0)
    assert slots["argument"].pose.header.frame_id == "base_link"
