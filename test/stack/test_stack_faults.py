"""Lost words, bad boards and odd clocks never lead to a command."""

from dataclasses import replace

import pytest
from rclpy.parameter import Parameter
from rclpy.qos import qos_profile_sensor_data
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String

from benchmarks.probe import Probe
from pento_nlu.messages.writing import header_to_msg, scene_to_msg, stamp_to_msg
from pento_nlu.nodes import topics
from pento_nlu.pentomino.board import random_scene
from pento_nlu.words.edits import EditWriter

SCENE = random_scene(358)


@pytest.fixture
def watched(stack):
    """The test publishes the board, and the robot is one that publishes none."""

    def start(**parameters):
        stack.start("board", picture_rate=0.01)
        stack.start("parser", "interpreter", "dialogue", **parameters)
        return stack

    return start


@pytest.mark.parametrize("lost", range(5))
def test_nothing_is_executed_after_a_gap(sim, lost):
    edits = sim.edits("don't delete the cross")
    sim.probe.send(edits[:lost] + edits[lost + 1 :])
    sim.say("take the blue bar")
    assert sim.until_done() == ["take p8"]
    sim.until_ignored("lost")


def test_diagnostics_count_lost_words_and_give_latency_and_board_age(sim):
    sim.probe.send(sim.edits("take the red cross")[1:])
    sim.until_ignored("lost")
    assert sim.figures("parser")["utterances with lost words"] == "1"
    assert float(sim.figures("interpreter")["median latency (ms)"]) > 0
    assert sim.figures("dialogue")["board age (s)"] == "does not expire"


def test_stop_gets_through_a_gap(sim):
    sim.probe.send(sim.edits("take it no stop", final=False)[2:])
    assert len(sim.wait(lambda: sim.of("STOP"))) == 1


@pytest.mark.parametrize("ago", [10.0, -10.0])
def test_final_from_another_time_is_refused(sim, ago):
    sim.probe.send(sim.edits("delete the red cross"), ago=ago)
    sim.until_ignored("max_word_age")
    sim.say("take the blue bar")
    assert sim.until_done() == ["take p8"]


def test_restarted_sender_may_reuse_its_ids(sim):
    sim.say("take the red cross")
    sim.until_done()
    sim.writer = EditWriter()
    sim.probe.send(sim.edits("delete the", final=False))
    sim.writer = EditWriter()
    sim.probe.send(sim.edits("take the blue bar"))
    assert sim.until_done(2) == ["take p6", "take p8"]


def test_interpreter_that_runs_twice_gives_one_command(sim):
    sim.start("interpreter")
    sim.until_reported("more than one interpreter node", "interpreter")
    sim.say("rotate the red cross clockwise")
    sim.until_ignored("came twice")
    assert sim.until_done() == ["rotate p6 cw"]


def test_live_board_expires_and_a_fresh_one_is_acted_on(watched):
    stack = watched(max_board_age=5.0)
    stack.show(SCENE, live=True, ago=6.0)
    stack.say("delete the red cross")
    stack.until_ignored("max_board_age")
    stack.show(SCENE, live=True)
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]


def test_latched_board_never_expires(watched):
    stack = watched(max_board_age=0.05)
    stack.show(SCENE, ago=1000.0)
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]


def test_unstamped_best_effort_board_connects_and_expires(watched):
    stack = watched(max_board_age=0.1)
    camera = stack.probe.create_publisher(topics.BOARD.type, "board", qos_profile_sensor_data)
    stack.wait(lambda: camera.get_subscription_count() == 2)
    camera.publish(scene_to_msg(SCENE, header_to_msg(0)))
    stack.until_problem("max_board_age")
    assert stack.say("delete the red cross").slots[1].value == "p6"
    stack.until_ignored("max_board_age")
    assert stack.commands() == []


def test_best_effort_text_connects(sim):
    sim.start("speech")
    recogniser = sim.probe.create_publisher(String, "speech/text", qos_profile_sensor_data)
    sim.wait(recogniser.get_subscription_count)
    recogniser.publish(String(data="Take the blue bar."))
    assert sim.until_done() == ["take p8"]


@pytest.mark.parametrize("fault", ["nan", "twice", "lengths"])
def test_bad_board_is_not_acted_on_and_the_nodes_run_on(watched, fault):
    stack = watched()
    board = stack.show(SCENE)
    if fault == "nan":
        board.objects[1].pose.position.x = float("nan")
    elif fault == "twice":
        board.objects[1].id = "p6"
    else:
        board.objects[1].properties[0].probabilities = [0.5, 0.5]
    stack.probe.output(topics.BOARD).publish(board)
    stack.until_problem("the last board was bad")
    stack.say("delete the red cross")
    stack.until_ignored("the last board was bad")
    stack.show(SCENE)
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]


def test_second_publisher_on_board_blocks_commands_until_it_leaves(sim):
    rival = sim.process.start(Probe)
    rival.show(replace(SCENE, objects=(replace(SCENE["p8"], id="p6"),)))
    sim.until_problem("several publishers")
    sim.say("delete the blue bar")
    sim.until_ignored("several publishers")
    rival.trigger_deactivate()
    sim.until_healthy()
    sim.say("take the blue bar")
    assert sim.until_done() == ["take p8"]


class SimulatedTime:
    def __init__(self, stack):
        self.stack = stack
        self.clock = stack.probe.create_publisher(Clock, "/clock", 10)

    def set(self, seconds):
        nodes, now = (self.stack.probe, *self.stack.nodes.values()), seconds * 10**9
        for node in nodes:
            node.set_parameters([Parameter("use_sim_time", value=True)])
        self.stack.repeat(
            lambda: self.clock.publish(Clock(clock=stamp_to_msg(now))),
            until=lambda: all(node.now() == now for node in nodes),
            every=0.02,
        )


def test_sequence_runs_under_a_paused_clock_and_after_it_jumps_back(sim):
    time = SimulatedTime(sim)
    time.set(1000)
    sim.say("delete the green L and then take the L")
    sim.until_done(2)
    time.set(5)
    sim.say("delete the yellow L and take the blue bar")
    assert sim.until_done(4) == ["delete p4", "take p7", "delete p7", "take p8"]


def test_camera_board_ages_under_a_paused_clock(watched):
    stack = watched(max_board_age=0.1)
    SimulatedTime(stack).set(1000)
    stack.show(SCENE, live=True)
    stack.until_problem("max_board_age")
    stack.say("delete the red cross")
    stack.until_ignored("max_board_age")
    assert stack.commands() == []


@pytest.mark.parametrize("then", [5, 2000])
def test_camera_board_from_before_a_jump_of_the_clock_is_not_acted_on(watched, then):
    stack = watched(max_board_age=100.0)
    time = SimulatedTime(stack)
    time.set(1000)
    stack.probe.show(SCENE, live=True)
    time.set(then)
    stack.say("delete the red cross")
    stack.until_ignored("max_board_age")
    stack.show(SCENE, live=True)
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]


def test_late_joiner_gets_the_board_but_no_old_command(sim):
    sim.say("take the blue bar")
    sim.until_done()
    late = sim.process.start(Probe)
    old = [late.received(topic) for topic in (topics.FRAME, topics.PREPARE, topics.EVENTS)]
    assert sim.wait(lambda: late.received(topics.BOARD))[0].selected == "p8"
    sim.settle()
    frames, preparations, events = old
    sim.wait(lambda: events)
    assert {frame.analysis.text for frame in frames} <= {"nice", "nice weather"}
    assert (preparations, [event.edit.text for event in events]) == ([], ["nice weather"])


def test_two_namespaces_do_not_mix(sim, new_stack):
    other = new_stack()
    other.start("board", "parser", "interpreter", "dialogue")
    other.until_healthy()
    sim.say("take the blue bar")
    other.say("delete the red cross")
    assert other.until_done() == ["delete p6"]
    assert sim.until_done() == ["take p8"]
