"""The world node, with odometry and sightings through DDS."""

from math import pi
from types import SimpleNamespace

import pytest
from nav_msgs.msg import Odometry
from std_msgs.msg import Header

from pento_nlu.errors import InputError
from pento_nlu.messages.geometry import about_z, yaw_of
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.messages.writing import pose_to_msg, scene_to_msg
from pento_nlu.nodes import topics, transforms
from pento_nlu.scene import Scene, SceneObject

SECOND = 10**9


class Rover:
    """Publishes its odometry, and what it sees in its own frame."""

    def __init__(self, stack, **parameters):
        self.stack, self.pose, self.things = stack, (1, 2, pi / 2), None
        self._boards = stack.probe.received(topics.BOARD)
        stack.start("world", hold=0.8, **parameters)
        stack.probe.every(0.05, self._publish)

    def _publish(self):
        probe, (x, y, yaw) = self.stack.probe, self.pose
        odometry = Odometry(header=probe.header("odom"))
        odometry.pose.pose = pose_to_msg((x, y, 0), about_z(yaw))
        probe.output(topics.Topic("odom", Odometry, topics.STREAM)).publish(odometry)
        if self.things is not None:
            scene = Scene(tuple(self.things))
            board = scene_to_msg(scene, probe.header("base_link"), live=True)
            probe.output(topics.SIGHTINGS).publish(board)

    def jump(self, pose, things):
        """It sees nothing until the world node has the new pose, as if it had driven there."""
        self.pose, self.things = pose, []
        self.board(lambda board: yaw_of(board.robot.orientation) == pytest.approx(pose[2]))
        self.things = things

    def board(self, condition):
        self._boards.clear()
        return self.stack.wait(lambda: next(filter(condition, self._boards), None))

    def watch(self, seconds):
        """The first board with things that were seen at least that long from now."""
        due = self.stack.probe.now() + seconds * SECOND
        return self.board(lambda board: board.objects and nanoseconds(board.header.stamp) >= due)


def mug(name, ahead=1.0):
    return SceneObject(name, 0.0, -ahead, properties={"type": {"mug": 1.0}})


def remembered(board):
    return [o.id for o in board.objects if any(p.name == "remembered" for p in o.properties)]


def test_things_and_the_robot_are_put_on_the_map(stack):
    rover = Rover(stack)
    rover.things = [mug("mug_7")]
    board = rover.board(lambda board: board.objects)
    [thing] = board.objects
    assert (board.header.frame_id, thing.id, board.has_robot) == ("map", "mug_7", True)
    assert (thing.pose.position.x, thing.pose.position.y) == pytest.approx((1, 3))
    assert (board.robot.position.y, yaw_of(board.robot.orientation)) == pytest.approx((2, pi / 2))


def test_a_thing_is_remembered_until_the_robot_looks_again_and_misses_it(stack):
    rover = Rover(stack)
    rover.things = [mug("?1")]
    [seen] = rover.board(lambda board: board.objects).objects
    rover.watch(0.7)  # a mere flicker is not remembered
    rover.jump((1, 2, 0), [mug("?2")])
    board = rover.board(lambda board: remembered(board) and len(board.objects) == 2)
    assert remembered(board) == [seen.id]
    rover.jump((1, 1.5, pi / 2), [mug("?3", 1.5)])
    rover.board(lambda board: seen.id in {o.id for o in board.objects} - {*remembered(board)})
    rover.things = []
    rover.board(lambda board: seen.id not in {thing.id for thing in board.objects})


def test_a_silent_sensors_things_are_left_out_but_the_robots_pose_is_not(stack):
    rover = Rover(stack)
    rover.things = [mug("a")]
    rover.board(lambda board: board.objects)
    rover.things = None
    assert rover.board(lambda board: not board.objects).has_robot
    assert "sightings" in stack.nodes["world"].health().problem


def test_a_latched_source_is_merged_with_a_sensor(stack):
    rover = Rover(stack, sources=["sightings", "stock"])
    rover.things = [mug("a")]
    stock = scene_to_msg(Scene((SceneObject("crate", 4.0, 0.0),)), Header(frame_id="map"))
    stack.probe.output(topics.Topic("stock", type(stock), topics.LATCHED)).publish(stock)
    rover.board(lambda board: {thing.id for thing in board.objects} == {"a", "crate"})


def test_its_own_board_is_no_source(stack):
    with pytest.raises(InputError, match="cannot be a source"):
        stack.start("world", sources=["board"])


def test_yolo_ros_detections_reach_the_map_from_their_own_frame(stack):
    yolo = pytest.importorskip("yolo_msgs.msg", reason="run test/interfaces/install.py")
    pytest.importorskip("cv2")
    rover = Rover(stack)
    stack.start("detections", detection_type="DetectionArray", for_world=True)
    box = yolo.BoundingBox3D(center=pose_to_msg((2, 0, 0.8)), frame_id="base_link")
    detections = [
        yolo.Detection(class_name="Cell_Phone", score=score, bbox3d=box) for score in (0.9, 0.1)
    ]
    array = yolo.DetectionArray(header=Header(frame_id="camera"), detections=detections)
    output = stack.probe.output(topics.Topic("detections", yolo.DetectionArray, topics.STREAM))
    stack.probe.every(0.05, lambda: output.publish(array))
    [first] = rover.board(lambda board: board.objects).objects
    [thing] = rover.watch(0.3).objects
    assert thing.id == first.id and thing.properties[0].values == ["cell phone"]
    point = thing.pose.position
    assert (point.x, point.y, point.z) == pytest.approx((1, 4, 0.8))


def test_transforms_from_before_a_jump_back_in_time_are_dropped(stack, monkeypatch):
    held = []
    tf2 = SimpleNamespace(Buffer=lambda: SimpleNamespace(clear=held.clear))
    tf2.TransformListener = lambda buffer, node: None
    monkeypatch.setattr(transforms, "tf2_ros", tf2)
    frames = transforms.Transforms(stack.probe, "map", None)
    held.append("from the first run")
    for stamp in 60, 61, 60.9:  # a little disorder is no jump
        frames.note_time(int(stamp * SECOND))
    assert held
    frames.note_time(2 * SECOND)
    assert not held
