"""Every "stop" that is heard reaches the robot."""

import signal
import threading

import pytest
from std_msgs.msg import Bool

from pento_nlu.model import Model
from pento_nlu.nodes import topics
from pento_nlu.nodes.process import node_class
from pento_nlu.pentomino.board import random_scene

CHAIN = ("speech", "parser", "interpreter", "dialogue")


def until_busy(stack):
    stack.wait(lambda: stack.nodes["board"].health().values["busy"])


def until_halted(stack):
    stack.wait(lambda: not stack.nodes["board"].health().values["busy"])


@pytest.mark.parametrize("dead", [["parser"], ["interpreter"], ["speech", "parser"]])
def test_stop_halts_and_ends_the_sequence_without_a_frame(slow, dead):
    slow.say("delete the red cross and delete the blue bar")
    until_busy(slow)
    for name in dead:
        slow.nodes[name].trigger_deactivate()
    if "speech" in dead:
        slow.probe.send(slow.edits("stop"))
    else:
        slow.type("stop", final=False)
    assert slow.wait(lambda: slow.of("FAILED"))[0].text == "it was halted"
    slow.wait(lambda: slow.probe.received(topics.BUSY)[-1:] == [Bool(data=False)])
    for name in dead:
        slow.nodes[name].trigger_activate()
    slow.say("take the orange W")
    slow.wait(lambda: len(slow.commands()) == 2)
    assert slow.commands() == ["delete p6", "take p5"]
    assert not any("didn't work" in event.text for event in slow.of("SAY"))


@pytest.mark.parametrize("model", ["pentomino-de", "missing.model"])
def test_speech_node_alone_stops_the_robot_even_without_its_model(stack, model):
    stops = stack.probe.received(topics.STOP)
    stack.start("speech", model=model)
    stack.type("halt an")
    assert stack.wait(lambda: stops)[0].stamp.sec > 0


def test_stop_does_not_wait_for_a_node_that_shares_the_process(stack):
    stops = stack.probe.received(topics.STOP)
    speech = stack.process.start(node_class("speech"), apart=True)
    heard = threading.Event()
    speech.create_subscription(topics.STOP.type, topics.STOP.name, lambda _: heard.set(), 1)
    assert speech.NAME not in [thread.name for thread in threading.enumerate()]
    stack.process.spin(timeout=0)
    stack.type("stop")
    assert heard.wait(60)  # while the thread of all other nodes is held up here
    assert stack.wait(lambda: stops)


def test_speech_node_halts_on_another_recognisers_words_too(stack):
    stops, words = stack.probe.received(topics.STOP), stack.probe.output(topics.WORDS)
    stack.start("speech")
    stack.wait(words.get_subscription_count)
    stack.probe.send(stack.edits("no stop", final=False))
    assert len(stack.wait(lambda: stops)) == 1


def test_each_of_many_stops_in_a_row_arrives(stack):
    stops = stack.probe.received(topics.STOP)
    stack.start("speech")
    for count in range(1, 6):
        stack.type("stop")
        stack.wait(lambda count=count: len(stops) == count)


def test_late_stop_halts_though_the_command_after_it_is_too_old(slow):
    slow.say("delete the red cross")
    until_busy(slow)
    slow.probe.send(slow.edits("stop take the blue bar"), ago=10.0)
    until_halted(slow)
    slow.until_ignored("max_word_age")
    assert slow.commands() == ["delete p6"]


def test_command_that_is_still_being_parsed_does_not_start_after_a_stop(sim):
    sim.probe.send([*sim.edits("delete the red cross"), *sim.edits("stop")])
    sim.until_ignored("stop was said after it")
    sim.say("stop take the blue bar")
    assert sim.until_done() == ["take p8"]


def test_later_step_stops_only_a_robot_that_moves(slow):
    stops, busy = slow.probe.received(topics.STOP), slow.probe.received(topics.BUSY)
    slow.wait(lambda: busy)
    slow.until_answered()
    slow.type("delete the red cross and then stop")
    until_busy(slow)
    assert stops == []
    slow.type("that is enough and then stop")
    until_halted(slow)


def test_boards_that_come_too_fast_are_skipped_and_the_newest_is_acted_on(stack, monkeypatch):
    monkeypatch.setattr("pento_nlu.nodes.sight._CHEAP", 0.0)  # as if each were a large one
    monkeypatch.setattr("pento_nlu.nodes.sight._REST", 1e9)
    monkeypatch.setattr("pento_nlu.nodes.sight._LONGEST_REST", 1e9)
    stack.start("board", picture_rate=0.01)
    dialogue = stack.start("parser", "interpreter", "dialogue")
    stack.show(random_scene(0))
    for seed in [*range(1, 10), 358]:
        before = dialogue._sight._unread
        stack.probe.show(random_scene(seed))
        stack.wait(lambda before=before: dialogue._sight._unread is not before)
    stack.say("take the blue bar")
    assert stack.until_done() == ["take p8"]
    assert dialogue.health().values["boards"] == 2


def test_stack_goes_over_to_a_model_file_that_was_overwritten_before_a_restart(stack, tmp_path):
    Model.load("pentomino-en").save(path := str(tmp_path / "robot.model"))
    stack.start("board", "speech", "parser", "interpreter", model=path)
    Model.load("pentomino-de").save(path)
    before = stack.nodes["parser"].model_tag
    stack.spawn_nodes("dialogue", "--model", path)
    stack.wait(lambda: stack.nodes["parser"].model_tag != before)
    stack.until_ready()
    stack.type("nimm das rote kreuz")
    assert stack.until_done() == ["take p6"]


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_process_that_is_told_to_end_halts_the_robot(stack, ending):
    stack.start("board", duration=100.0)
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
    child = stack.spawn_nodes(*CHAIN)
    signal.signal(signal.SIGHUP, before)
    stack.until_ready()
    stack.type("delete the red cross")
    until_busy(stack)
    child.send_signal(ending)
    until_halted(stack)
    assert child.wait(60) == 0


def test_frozen_board_does_not_carry_out_a_command_whose_stop_is_waiting_too(stack):
    board = stack.spawn_nodes("board")
    stack.start(*CHAIN)
    stack.until_ready()
    board.send_signal(signal.SIGSTOP)
    stack.say("delete the red cross")
    stack.wait(stack.commands)
    stack.process.spin(timeout=0.2)  # the length of the freeze
    stack.say("stop")
    board.send_signal(signal.SIGCONT)
    stack.wait(lambda: stack.of("FAILED") or stack.of("SUCCEEDED"))
    assert stack.commands("FAILED") == ["delete p6"]
    stack.say("take the red cross")
    assert stack.until_done() == ["delete p6", "take p6"]


@pytest.mark.parametrize("name", ["dialogue", "board"])
def test_deactivating_during_a_command_halts_it_and_crashes_nothing(stack, name):
    child = stack.spawn_nodes("board", *CHAIN, "--ros-args", "-p", "duration:=100")
    for count in range(1, 4):
        stack.until_ready()
        stack.type(f"delete the {['red cross', 'blue bar'][count % 2]}")
        stack.wait(lambda count=count: len(stack.commands()) == count)
        stack.until_figure("board", "busy", lambda busy: busy == "True")
        assert stack.transit(name, "deactivate")
        assert stack.transit(name, "activate")
        stack.until_figure("board", "busy", lambda busy: busy == "False")
    assert child.poll() is None


def test_invalid_lifecycle_request_is_refused_and_the_node_runs_on(sim):
    assert not any(sim.transit("dialogue", step) for step in ("configure", "activate", "cleanup"))
    sim.say("take the blue bar")
    assert sim.until_done() == ["take p8"]
