"""No command is carried out twice, beside another, or unasked."""

import signal
from dataclasses import replace
from math import inf

import pytest
from std_msgs.msg import Bool

from benchmarks.probe import Probe
from pento_nlu.nodes import topics
from pento_nlu.pentomino.board import random_scene
from pento_nlu.words.edits import EditWriter

CHAIN = ("speech", "parser", "interpreter", "dialogue")
SCENE = random_scene(358)
# The driver will not be halted over the red cross.
STUBBORN = replace(SCENE, objects=(replace(SCENE["p6"], id="p6!"), SCENE["p8"], SCENE["p5"]))


@pytest.fixture
def driven(stack):
    """With a driver in a process of its own, and the test's board."""
    stack.spawn_driver()
    stack.start(*CHAIN)
    stack.show(STUBBORN)
    stack.until_healthy()
    return stack


def test_no_command_goes_to_two_drivers_of_one_name(driven):
    second = driven.spawn_driver()
    driven.until_reported("more than one robot")
    driven.say("take the orange W")
    assert driven.wait(lambda: driven.of("FAILED"))[0].text == "more than one robot is connected"
    second.send_signal(signal.SIGTERM)
    driven.until_healthy()
    driven.say("take the blue bar")
    driven.until_done()
    assert driven.driven("start") == ["p8"]


@pytest.mark.parametrize("doubled", [["speech"], ["dialogue"], CHAIN], ids="+".join)
def test_doubled_nodes_report_it_and_give_one_command(driven, doubled):
    driven.start(*doubled)
    for name in doubled:
        driven.until_reported(f"more than one {name} node", name)
    for count, piece in enumerate(["blue bar", "orange W"], 1):
        driven.type(f"take the {piece}")
        driven.until_done(count)
    assert driven.driven("start") == ["p8", "p5"]


def test_newer_node_on_a_host_gives_way_before_dds_has_found_the_older(stack, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.doubles.Doubles._is_listed", lambda self: False)
    monkeypatch.setattr("pento_nlu.nodes.doubles._DISCOVERY", inf)
    older = stack.spawn_nodes("dialogue")
    stack.wait(lambda: "Running" in older.log())
    older.send_signal(signal.SIGSTOP)  # so that it sends no heartbeat
    stack.start("board", "parser", "interpreter", "dialogue")
    stack.say("delete the red cross")
    stack.until_ignored("another dialogue node")
    older.kill()
    stack.wait(lambda: not stack.nodes["dialogue"].gives_way)
    stack.until_healthy()
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]


def test_stacks_on_two_hosts_that_miss_each_other_give_one_command(stack, monkeypatch):
    """They have the recogniser and the robot in common, and nothing in between."""
    monkeypatch.setattr("pento_nlu.nodes.doubles.Doubles.gives_way", False)
    stack.spawn_driver()
    near = stack.start(*CHAIN)
    for name in "WORDS", "ANALYSIS", "FRAME":
        monkeypatch.setattr(topics, name, replace(getattr(topics, name), name=f"far/{name}"))
    stack.start(*CHAIN)
    stack.show(STUBBORN)
    stack.until_healthy()
    stack.wait(lambda: not near.health().problem and near.health().values["robot connected"])
    stack.type("take the blue bar")
    stack.wait(lambda: len(stack.of("FAILED") + stack.of("SUCCEEDED")) == 2)
    assert stack.driven("start") == ["p8"]


def test_dialogue_nodes_that_miss_each_other_give_one_command(driven, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.doubles.Doubles.gives_way", False)
    driven.start("dialogue")
    driven.until_healthy()
    driven.type("take the blue bar")
    driven.wait(lambda: driven.of("FAILED") and driven.of("SUCCEEDED"))
    assert driven.driven("start") == ["p8"]


def test_one_utterance_from_two_senders_is_one_command(sim):
    for first in (1 << 30, 1 << 40):
        sim.writer = EditWriter(first)
        sim.probe.send(sim.edits("rotate the red cross clockwise"))
    sim.until_ignored("came twice")
    assert sim.until_done() == ["rotate p6 cw"]


def test_second_board_publisher_of_the_same_name_is_not_believed(sim):
    boards = sim.probe.received(topics.BOARD)
    rival = sim.spawn("-c", LATCHING.format("BOARD", "topic.type()"))
    sim.wait(lambda: any(not board.objects for board in boards))
    sim.until_problem("several publishers")
    sim.process.spin(timeout=1.0)  # a killed predecessor would be known for what it is by now
    sim.say("delete the blue bar")
    sim.until_ignored("several publishers")
    rival.send_signal(signal.SIGINT)
    sim.until_healthy()
    sim.say("take the blue bar")
    assert sim.until_done() == ["take p8"]


WHOLE_BOARD = "scene_to_msg(random_scene(358), Header())"
LATCHING = """
import rclpy
from std_msgs.msg import Header
from pento_nlu.messages.writing import scene_to_msg
from pento_nlu.nodes.topics import {} as topic
from pento_nlu.pentomino.board import random_scene
rclpy.init()
node = rclpy.create_node("board")
node.create_publisher(topic.type, topic.name, topic.qos).publish({})
try:
    rclpy.spin(node)
finally:
    node.destroy_node()
"""


def test_latched_board_is_not_acted_on_after_its_publisher_has_gone(stack):
    stack.start("board", picture_rate=0.01)
    stack.start("parser", "interpreter", "dialogue")
    camera = stack.process.start(Probe)
    camera.show(SCENE)
    stack.until_healthy()
    camera.trigger_deactivate()
    stack.say("delete the red cross")
    stack.until_ignored("a publisher of board left")
    stack.show(SCENE)
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]


def test_latched_board_is_acted_on_only_while_its_publisher_answers(stack):
    stack.start("board", picture_rate=0.01)
    stack.start("parser", "interpreter", "dialogue", max_board_age=1.0)
    camera = stack.spawn("-c", LATCHING.format("BOARD", WHOLE_BOARD))
    stack.until_healthy()
    stack.rest(1.1)  # until the board is no proof of its publisher's life
    stack.say("take the blue bar")
    stack.until_done()
    camera.kill()
    stack.rest(1.1)
    stack.say("delete the red cross")
    stack.until_problem("the publisher of board does not answer")
    assert stack.wait(lambda: stack.of("FAILED"))[0].text == "I am not sure of what I see"
    assert stack.nodes["board"].health().values["objects"] == len(SCENE.objects)


def test_no_goal_is_sent_beside_one_whose_cancel_was_rejected(driven, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.goals._PATIENCE", 1.0)
    driven.say("delete the red cross")
    driven.wait(lambda: driven.driven("start"))
    driven.say("stop take the orange W")
    driven.wait(lambda: len(driven.of("FAILED")) == 2)
    assert driven.of("FAILED")[1].text == "the robot is still busy"
    driven.wait(lambda: driven.driven("end"))
    driven.until_healthy()
    driven.say("take the blue bar")
    driven.until_done()
    assert driven.driven("start") == ["p6!", "p8"]


def test_restarted_dialogue_halts_what_its_predecessor_left_running(stack):
    board = stack.start("speech", "parser", "interpreter", "board", duration=100.0)
    dialogue = stack.spawn_nodes("dialogue")
    stack.until_ready()
    stack.type("delete the red cross")
    stack.wait(lambda: board.health().values["busy"])
    dialogue.kill()
    stack.start("dialogue")
    stack.wait(lambda: not board.health().values["busy"])
    stack.until_healthy()
    stack.say("take the blue bar")
    stack.wait(lambda: board.health().values["busy"] and stack.commands()[1:])
    assert stack.commands() == ["delete p6", "take p8"]


def test_robot_hears_again_when_its_voice_has_gone_in_mid_sentence(sim, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.voice._LONG_SPEECH", 0.0)
    monkeypatch.setattr("pento_nlu.words.turns._QUICKEST_FINAL", 0.0)
    speech, voice = sim.start("speech"), sim.process.start(Probe)
    voice.output(topics.ROBOT_SPEAKING).publish(Bool(data=True))
    sim.until_problem("robot_speaking has been true", "speech")
    sim.type("delete the red cross")
    sim.wait(lambda: speech.health().values["ignored"])
    voice.trigger_deactivate()
    sim.wait(lambda: not speech.health().problem)
    sim.type("take the blue bar")
    assert sim.until_done() == ["take p8"]


def test_robot_hears_again_when_its_voice_is_killed_though_dds_still_lists_it(stack, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.voice._LONG_SPEECH", 0.0)
    monkeypatch.setattr("pento_nlu.nodes.roll_call._INTERVAL", 0.1)
    speech = stack.start("speech")
    voice = stack.spawn("-c", LATCHING.format("ROBOT_SPEAKING", "topic.type(data=True)"))
    stack.until_problem("has been true for 5 s", "speech")  # longer than it waits for an answer
    voice.kill()
    stack.wait(lambda: not speech.health().problem)
    assert speech.count_publishers(topics.ROBOT_SPEAKING.name) == 1


def test_world_leaves_out_a_latched_source_that_is_killed_though_dds_still_lists_it(stack):
    boards, world = stack.probe.received(topics.BOARD), stack.start("world")
    source = stack.spawn("-c", LATCHING.format("SIGHTINGS", WHOLE_BOARD))
    stack.wait(lambda: boards and boards[-1].objects)
    source.kill()
    stack.wait(lambda: not boards[-1].objects)
    assert world.count_publishers(topics.SIGHTINGS.name) == 1
