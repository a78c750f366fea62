"""From words to the robot interface."""

from functools import partial
from pathlib import Path

import pytest
from rclpy.action import ActionServer

from pento_nlu.action import Execute
from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.nodes import topics
from pento_nlu.pentomino.board import random_scene

DRIVER = Path(__file__).parents[2] / "examples/driver.py"


def test_piece_is_highlighted_early_and_changed_only_on_commit(sim):
    boards = sim.probe.received(topics.BOARD)
    sim.say("delete the red cross", final=False)
    sim.wait(lambda: boards and boards[-1].highlighted == "p6")
    assert sim.commands() == []
    sim.say("delete the red cross")
    assert sim.until_done() == ["delete p6"]
    sim.wait(lambda: "p6" not in scene_from_msg(boards[-1]).ids)


def test_withdrawn_utterance_takes_the_highlight_back(sim):
    boards = sim.probe.received(topics.BOARD)
    sim.say("delete the red cross", final=False)
    sim.wait(lambda: boards and boards[-1].highlighted)
    sim.probe.send(sim.writer.withdraw("never mind"))
    sim.wait(lambda: not boards[-1].highlighted)
    sim.until_ignored("never mind")
    assert sim.commands() == []


def test_command_carries_the_stamped_pose(sim):
    sim.say("take the blue bar")
    sim.until_done()
    piece = sim.of("EXECUTE")[0].command.arguments[0]
    point = piece.pose.pose.position
    assert (piece.value, piece.pose.header.frame_id) == ("p8", "board")
    assert (point.x, point.y) == (-1.5, -1.5)
    assert piece.pose.header.stamp.sec > 0


def test_next_command_sees_the_board_that_the_last_one_left(sim):
    sim.say("delete the green L and then take the L")
    assert sim.until_done(2) == ["delete p4", "take p7"]


def test_question_is_spoken_and_its_answer_completes_the_command(sim):
    said = sim.probe.received(topics.SAY)
    sim.say("delete the L")
    assert "green" in sim.wait(lambda: said)[0].data
    assert sorted(sim.wait(lambda: sim.of("ASK"))[0].candidates) == ["p4", "p7"]
    sim.say("the yellow one")
    assert sim.until_done() == ["delete p7"]


def test_stop_halts_the_robot_and_clears_the_queue(stack):
    stack.start("board", "parser", "interpreter", "dialogue", duration=100.0)
    stack.until_healthy()
    stack.say("delete the red cross and delete the blue bar")
    stack.wait(stack.commands)
    stack.say("stop", final=False)
    assert stack.wait(lambda: stack.of("FAILED"))[0].text == "it was halted"
    stack.say("stop take the orange W")
    stack.wait(lambda: len(stack.commands()) == 2)
    stack.settle()
    assert stack.commands() == ["delete p6", "take p5"]
    assert stack.commands("FAILED") == ["delete p6"]


def test_timed_out_command_ends_the_sequence_and_is_not_remembered(stack):
    stack.start("board", "parser", "interpreter", "dialogue", duration=100.0, command_timeout=0.2)
    contexts = stack.probe.received(topics.CONTEXT)
    stack.until_healthy()
    stack.say("delete the red cross and delete the blue bar")
    stack.wait(lambda: stack.of("FAILED"))
    stack.settle()
    assert stack.commands() == ["delete p6"]
    assert not contexts[-1].action


def test_robot_s_reason_for_a_failure_is_spoken(stack):
    stack.start("board", pieces=0, picture_rate=0.1)  # a robot that publishes no board
    stack.start("parser", "interpreter", "dialogue")
    stack.show(random_scene(358))
    stack.say("delete the red cross and delete the blue bar")
    stack.wait(lambda: any("not on the board" in event.text for event in stack.of("SAY")))
    assert stack.commands() == stack.commands("FAILED") == ["delete p6"]


def test_command_that_found_no_robot_is_not_sent_to_a_late_one(stack, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.goals._PATIENCE", 0.2)
    stack.start("parser", "interpreter", "dialogue")
    stack.show(random_scene(358))
    stack.say("delete the red cross")
    assert stack.wait(lambda: stack.of("FAILED"))[0].text == "no robot is connected"
    stack.start("board", picture_rate=0.1)
    stack.until_healthy()
    stack.say("take the blue bar")
    stack.until_done()
    assert stack.commands("SUCCEEDED") == ["take p8"]


def test_no_command_goes_to_two_robots(sim):
    second = partial(ActionServer, sim.probe, Execute, topics.EXECUTE, pytest.fail)
    sim.probe.disposal.lasting("second", second)
    sim.say("delete the red cross")
    assert sim.wait(lambda: sim.of("FAILED"))[0].text == "more than one robot is connected"


def test_example_driver_carries_out_and_halts(stack):
    driver = stack.spawn(str(DRIVER))
    stack.start("speech", "parser", "interpreter", "dialogue", max_board_age=0.05)
    stack.probe.show(random_scene(358))
    stack.until_ready()
    stack.say("take the blue bar and delete the red cross")
    stack.wait(lambda: "delete at (-0.50, -0.50) in table" in driver.log())
    stack.say("stop")
    assert stack.wait(lambda: stack.of("FAILED"))[0].text == "I was halted"
    assert stack.commands("SUCCEEDED") == ["take p8"]
