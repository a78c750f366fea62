"""Nodes in processes of their own: killed, frozen, interrupted, and on another host."""

import os
import signal
from pathlib import Path

from pento_nlu.nodes import topics

CHAIN = ("speech", "parser", "interpreter", "dialogue", "board")


def test_any_node_can_be_killed_and_restarted_within_an_utterance(stack):
    children = {name: stack.spawn_nodes(name) for name in CHAIN}
    stack.probe.output(topics.PARTIAL)
    stack.until_ready()
    for done, name in enumerate(CHAIN):
        stack.frames.clear()
        stack.type("do not", final=False)
        stack.wait(lambda: any(frame.analysis.text == "do not" for frame in stack.frames))
        boards = stack.figures("dialogue")["boards"] if name == "board" else None
        children[name].kill()
        children[name] = child = stack.spawn_nodes(name)
        stack.repeat(
            lambda: stack.type("do not delete", final=False),
            until=lambda child=child: "Running" in child.log(),
        )
        stack.type("do not delete the red cross")
        if boards:  # DDS takes a moment to find the successor of a process that was killed
            stack.until_figure("dialogue", "boards", lambda count, before=boards: count != before)
        stack.until_ready()
        stack.type("rotate the blue bar clockwise")
        assert stack.until_done(done + 1) == ["rotate p8 cw"] * (done + 1)
    for child in children.values():
        child.send_signal(signal.SIGINT)
    for child in children.values():
        assert child.wait(20) == 0
        assert "Traceback" not in child.log()


def test_backlog_of_a_frozen_process_is_not_executed(stack):
    child = stack.spawn_nodes(*CHAIN)
    stack.probe.output(topics.WORDS)
    stack.until_ready()
    child.send_signal(signal.SIGSTOP)
    os.waitpid(child.pid, os.WUNTRACED)
    stack.type("delete the red cross")
    stack.probe.send(stack.edits("delete the orange W"))
    stack.process.spin(timeout=2.3)  # the length of the freeze
    child.send_signal(signal.SIGCONT)
    stack.until_ignored("max_word_age")
    stack.until_answered()
    stack.type("take the blue bar")
    assert stack.until_done() == ["take p8"]
    stack.wait(lambda: "ago" in child.log())


def test_robot_that_restarts_within_a_command_fails_it(stack):
    robot = stack.spawn_nodes("board", "--ros-args", "-p", "duration:=100")
    stack.start("speech", "parser", "interpreter", "dialogue")
    stack.until_ready()
    stack.say("delete the red cross and delete the orange W")
    stack.until_figure("board", "busy", lambda busy: busy == "True")
    robot.kill()
    stack.start("board")
    stack.wait(lambda: stack.of("FAILED"))
    stack.until_ready()
    stack.say("take the blue bar")
    assert stack.until_done() == ["delete p6", "take p8"]


def test_tests_and_demos_open_sockets_on_loopback_only(stack):
    own = {link.readlink().name for link in Path("/proc/self/fd").iterdir() if link.exists()}
    sockets = [line.split() for line in Path("/proc/net/udp").read_text().splitlines()[1:]]
    addresses = {row[1].partition(":")[0] for row in sockets if f"socket:[{row[9]}]" in own}
    assert addresses == {"0100007F"}
