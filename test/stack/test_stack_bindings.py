"""Actions with a `ros` entry, from words to other people's topics, services and actions."""

import re
import signal
import subprocess
import sys
from math import pi
from pathlib import Path

import pytest
from geometry_msgs.msg import PoseStamped, Twist
from nav_msgs.msg import Odometry
from rclpy.action import ActionClient, ActionServer, CancelResponse, GoalResponse
from rclpy.node import Node
from std_msgs.msg import Header
from std_srvs.srv import SetBool, Trigger

from pento_nlu.action import Execute
from pento_nlu.messages.geometry import about_z, yaw_of
from pento_nlu.messages.writing import pose_to_msg
from pento_nlu.nodes import topics

ROOT = Path(__file__).parents[2]
NAV2 = str(ROOT / "examples/nav2.yaml")
CART = """
language: en
places: {pharmacy: {pose: [12, 3, 0]}}
actions:
  go:
    words: [go to]
    slots: {target: object}
    ros: {topic: goal_pose, type: geometry_msgs/msg/PoseStamped, fields: $target.pose}
  roll:
    slots: {distance: number in meter}
    ongoing: true
    ros:
      {topic: cmd_vel, type: geometry_msgs/Twist, fields: {linear: {x: 1}}, rate: 20,
       seconds: $distance}
  water:
    words: [start watering]
    ongoing: true
    ros: {service: valve, type: std_srvs/srv/SetBool, fields: {data: true}, stop: {data: false}}
  inspect:
    ros: {service: inspect, type: std_srvs/srv/Trigger}
  beep:
"""


class Server:
    """An action server whose goals run until the test ends them, or they are cancelled."""

    def __init__(self, stack, kind, name):
        self.goals, self.cancelled, self.accepts = [], 0, True
        self._kind, self._failure = kind, None
        self._server = ActionServer(
            stack.probe,
            kind,
            name,
            self._finish,
            goal_callback=lambda _: GoalResponse.ACCEPT if self.accepts else GoalResponse.REJECT,
            handle_accepted_callback=self.goals.append,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
        )
        self._ended = 0
        stack.probe.every(0.02, self._obey_cancel)

    def end(self, **failure):
        self._failure, self._ended = failure, self._ended + 1
        self.goals[-1].execute()

    def _obey_cancel(self):
        if self._ended < len(self.goals) and self.goals[-1].is_cancel_requested:
            self.cancelled += 1
            self.end()

    def _finish(self, goal):
        if goal.is_cancel_requested:
            goal.canceled()
        elif self._failure:
            goal.abort()
        else:
            goal.succeed()
        return self._kind.Result(**self._failure)


def start(stack, model, **parameters):
    stack.start("parser", "interpreter", model=model)
    stack.start("dialogue", model=model, acknowledge=False)
    stack.start("bindings", model=model, **parameters)
    stack.wait(lambda: stack.nodes["dialogue"].health().values["robot connected"])
    return stack


def said(stack):
    return stack.wait(lambda: stack.of("SAY"))[-1].text


@pytest.fixture
def cart(stack, tmp_path):
    (tmp_path / "cart.yaml").write_text(CART)
    return start(stack, str(tmp_path / "cart.yaml"), service_timeout=0.5)


@pytest.fixture
def nav2(stack):
    types = pytest.importorskip("nav2_msgs.action", reason="run test/interfaces/install.py")
    stack.go = Server(stack, types.NavigateToPose, "navigate_to_pose")
    stack.spin = Server(stack, types.Spin, "spin")
    stack.drive = Server(stack, types.DriveOnHeading, "drive_on_heading")
    stack.back = Server(stack, types.BackUp, "backup")
    return start(stack, NAV2)


def goal_of(stack, server, count=1):
    stack.wait(lambda: len(server.goals) >= count)
    return server.goals[count - 1].request


def test_nav2_gets_places_distances_and_turns_in_order(nav2):
    nav2.say("go to the office then turn right 45 degrees and drive backward 50 centimeters")
    pose = goal_of(nav2, nav2.go).pose
    assert (pose.header.frame_id, pose.pose.position.x, pose.pose.position.y) == ("map", -1.5, 2)
    assert yaw_of(pose.pose.orientation) == pytest.approx(1.57)
    nav2.rest()
    assert not nav2.spin.goals
    nav2.go.end()
    assert goal_of(nav2, nav2.spin).target_yaw == pytest.approx(-pi / 4)
    nav2.spin.end()
    back = goal_of(nav2, nav2.back)
    assert (back.target.x, back.speed, back.time_allowance.sec) == pytest.approx((0.5, 0.1, 20))
    nav2.back.end()
    nav2.until_done(3)
    assert not nav2.drive.goals and not nav2.of("IGNORE")
    assert not nav2.nodes["dialogue"].health().problem


def test_nav2_faces_north_from_the_pose_that_odometry_gives(nav2):
    nav2.start("world")
    odometry = Odometry(header=Header(frame_id="odom"))
    odometry.pose.pose = pose_to_msg((1, 2, 0), about_z(-3 * pi / 4))
    output = nav2.probe.output(topics.Topic("odom", Odometry, topics.STREAM))
    nav2.probe.every(0.05, lambda: output.publish(odometry))
    boards = nav2.probe.received(topics.BOARD)
    nav2.wait(lambda: sum(board.has_robot for board in boards) > 3)
    nav2.say("face north")
    assert goal_of(nav2, nav2.spin).target_yaw == pytest.approx(-3 * pi / 4)


def test_stop_cancels_the_goal_and_the_rest(nav2):
    nav2.say("drive forward two meters and turn left")
    assert goal_of(nav2, nav2.drive).target.x == 2
    nav2.say("stop", final=False)
    nav2.wait(lambda: nav2.drive.cancelled and nav2.of("FAILED"))
    nav2.rest()
    assert not nav2.spin.goals


def test_stop_cancels_the_goal_without_the_dialogue_node(nav2):
    nav2.say("go to the kitchen")
    goal_of(nav2, nav2.go)
    nav2.process.executor.remove_node(nav2.nodes["dialogue"])
    nav2.probe.output(topics.STOP).publish(nav2.probe.header())
    nav2.wait(lambda: nav2.go.cancelled)


def test_a_new_motion_replaces_the_running_one_once_that_has_ended(nav2):
    nav2.say("drive forward ten meters")
    goal_of(nav2, nav2.drive)
    nav2.say("turn left")
    assert goal_of(nav2, nav2.spin).target_yaw == pytest.approx(pi / 2)
    assert nav2.drive.cancelled == 1
    nav2.rest()
    assert not nav2.spin.cancelled
    nav2.spin.end()
    assert nav2.until_done()[-1] == "turn left 90"


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        ({"error_code": 703}, "collision ahead"),
        ({"error_code": 1, "error_msg": "No pose"}, "No pose"),
    ],
)
def test_an_aborted_goal_ends_the_sequence_with_its_reason(nav2, result, reason):
    nav2.say("turn left and go to the kitchen")
    goal_of(nav2, nav2.spin)
    nav2.spin.end(**result)
    assert reason in said(nav2) and not nav2.go.goals


def test_a_rejected_goal_ends_the_sequence_with_a_reason(nav2):
    nav2.spin.accepts = False
    nav2.say("turn left and go to the kitchen")
    assert "refused" in said(nav2) and len(nav2.of("EXECUTE")) == 1


def test_a_missing_server_ends_the_sequence_with_a_reason(stack):
    pytest.importorskip("nav2_msgs.action", reason="run test/interfaces/install.py")
    start(stack, NAV2).say("go to the kitchen and turn left")
    assert "the action navigate to pose is not running" in said(stack)
    assert len(stack.of("EXECUTE")) == 1


def test_a_restart_halts_its_own_goal(stack):
    types = pytest.importorskip("nav2_msgs.action", reason="run test/interfaces/install.py")
    server = Server(stack, types.NavigateToPose, "navigate_to_pose")
    command = "-m", "pento_nlu", "run", "--only", "bindings", "--model", NAV2
    child = stack.spawn(*command)
    stack.start("parser", "interpreter", "dialogue", model=NAV2)
    stack.wait(lambda: stack.nodes["dialogue"].health().values["robot connected"])
    stack.say("go to the kitchen")
    goal_of(stack, server)
    child.kill()
    stack.start("bindings", model=NAV2)
    stack.wait(lambda: server.cancelled)
    assert len(server.goals) == 1


def test_someone_elses_goal_is_left_alone_until_stop_is_said(stack):
    types = pytest.importorskip("nav2_msgs.action", reason="run test/interfaces/install.py")
    server = Server(stack, types.NavigateToPose, "navigate_to_pose")
    rviz = ActionClient(stack.probe, types.NavigateToPose, "navigate_to_pose")
    stack.wait(rviz.server_is_ready)
    rviz.send_goal_async(types.NavigateToPose.Goal())
    goal_of(stack, server)
    start(stack, NAV2)
    stack.wait(lambda: "busy" in stack.nodes["bindings"].health().problem)
    stack.rest(0.3)
    assert not server.cancelled
    stack.say("stop")
    stack.wait(lambda: server.cancelled)


def test_a_topic_gets_one_message_and_an_unbound_action_goes_to_the_driver(cart):
    poses = cart.probe.received(topics.Topic("goal_pose", PoseStamped, topics.STREAM))
    driver = Server(cart, Execute, topics.EXECUTE)
    cart.say("go to the pharmacy and beep")
    assert goal_of(cart, driver).command.action == "beep"
    assert [pose.pose.position.x for pose in cart.wait(lambda: poses)] == [12]


def test_a_robot_that_knows_only_places_misses_no_board(cart):
    cart.say("go to the garage")
    cart.wait(lambda: cart.of("SAY") or cart.of("ASK"))
    cart.rest()
    assert not any("board" in text or "see the scene" in text for _, text in cart.kinds())


def test_a_topic_that_nobody_listens_on_is_a_failure(cart):
    cart.say("go to the pharmacy")
    assert "nothing listens on the topic goal pose" in said(cart)


@pytest.mark.parametrize("ending", ["time", "stop", "deactivation"])
def test_a_velocity_is_kept_up_and_then_set_to_zero(cart, ending):
    twists = cart.probe.received(topics.Topic("cmd_vel", Twist, topics.STREAM))
    cart.say("roll one meter" if ending == "time" else "roll 100 meters")
    cart.wait(lambda: len(twists) > 1)
    if ending == "stop":
        cart.say("stop")
    elif ending == "deactivation":
        cart.nodes["bindings"].trigger_deactivate()
    cart.wait(lambda: twists[-1].linear.x == 0)
    cart.rest()
    assert [twist.linear.x for twist in twists] == [1] * (len(twists) - 1) + [0]
    assert len(cart.of("SUCCEEDED")) == (ending == "time")


def test_an_ongoing_service_is_undone_by_stop(cart):
    calls = []

    def valve(request, response):
        calls.append(request.data)
        return SetBool.Response(success=True)

    cart.probe.create_service(SetBool, "valve", valve)
    cart.say("start watering")
    cart.wait(lambda: calls)
    cart.rest()
    assert calls == [True] and not cart.of("SUCCEEDED")
    cart.say("stop")
    cart.wait(lambda: cart.of("FAILED"))
    cart.rest()
    assert calls == [True, False]


@pytest.mark.parametrize("success", [True, False])
def test_a_responses_message_is_the_answer_or_the_reason(cart, success):
    response = Trigger.Response(success=success, message="there are three")
    cart.probe.create_service(Trigger, "inspect", lambda *_: response)
    cart.say("inspect")
    assert "there are three" in said(cart)
    assert len(cart.of("SUCCEEDED" if success else "FAILED")) == 1


def test_a_service_that_never_answers_ends_the_sequence_with_a_reason(cart):
    deaf = Node("deaf", context=cart.process.context, namespace=cart.namespace)  # never spun
    deaf.create_service(Trigger, "inspect", lambda _, response: response)
    cart.say("inspect and then beep")
    assert "the service inspect does not answer" in said(cart)
    assert cart.commands() == ["inspect"]
    deaf.destroy_node()


def test_the_tutorial_brings_a_typed_command_to_an_action_server(stack, tmp_path):
    types = pytest.importorskip("nav2_msgs.action", reason="run test/interfaces/install.py")
    page = (ROOT / "docs/bindings.md").read_text()
    text = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    command, sentence = re.search(r"\$ pento-nlu (run .*)\n.*\n(.*)\n", page).groups()
    assert len(text.splitlines()) <= 30
    (tmp_path / "robot.yaml").write_text(text)
    go = Server(stack, types.NavigateToPose, "navigate_to_pose")
    spin = Server(stack, types.Spin, "spin")
    remap = "--ros-args", "-r", f"__ns:={stack.namespace}"
    program = [sys.executable, "-m", "pento_nlu", *command.split(), *remap]
    with subprocess.Popen(program, cwd=tmp_path, stdin=subprocess.PIPE, text=True) as child:
        try:
            print(sentence, file=child.stdin, flush=True)
            assert goal_of(stack, go).pose.pose.position.x == 2
            go.end()
            assert goal_of(stack, spin).target_yaw == pytest.approx(pi / 4)
        finally:
            child.send_signal(signal.SIGINT)
            stack.wait(lambda: child.poll() is not None)
    assert child.returncode == 0
    stack.wait(lambda: spin.cancelled)
