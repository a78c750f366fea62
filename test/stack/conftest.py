"""Real nodes over real DDS, in this process or in their own, each test in its own namespace."""

import itertools
import signal
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec
from uuid import uuid4

import pytest

if find_spec("rclpy") and find_spec("pento_nlu.msg"):
    from lifecycle_msgs.msg import Transition
    from lifecycle_msgs.srv import ChangeState
    from std_msgs.msg import String

    from benchmarks.probe import Probe
    from benchmarks.witness import read_diary
    from pento_nlu.frame import as_text
    from pento_nlu.messages.events import EventKind
    from pento_nlu.messages.reading import command_from_msg
    from pento_nlu.nodes import topics
    from pento_nlu.nodes.process import node_class, ros_process
    from pento_nlu.words.edits import EditWriter, Word
else:
    collect_ignore_glob = ["test_*.py"]

SLICE = 0.005  # seconds
PATIENCE = 60  # seconds; only a failing test waits for them


class Stack:
    def __init__(self, cleanup, folder):
        self.cleanup, self.folder = cleanup, folder
        self.namespace = f"/test_{uuid4().hex[:8]}"
        self.process = cleanup.enter_context(ros_process([], self.namespace, interruptible=False))
        self.probe = self.process.start(Probe)
        self.frames = self.probe.received(topics.FRAME)
        self.events = self.probe.received(topics.EVENTS)
        self.writer = EditWriter()
        self.nodes, self.managers = {}, {}

    def start(self, *names, **parameters):
        """In this process. The result is the last of the nodes."""
        for name in names:
            self.nodes[name] = self.process.start(node_class(name), parameters)
        return self.nodes[name]

    def spawn(self, *command, prefix=()):
        """A Python program in a process of its own, in this namespace."""
        log = self.folder / f"{uuid4().hex[:8]}.log"
        remap = "--ros-args", "-r", f"__ns:={self.namespace}"
        with log.open("w") as output:
            child = subprocess.Popen(
                [*prefix, sys.executable, *command, *remap], stdout=output, stderr=output
            )
        child.log = log.read_text
        self.cleanup.callback(end, child)
        return child

    def spawn_nodes(self, *names, prefix=()):
        return self.spawn("-m", "pento_nlu", "run", "--only", *names, prefix=prefix)

    def wait(self, condition):
        assert self.process.spin(condition, PATIENCE), self.kinds()
        return condition()

    def repeat(self, action, until, every=0.2):
        """Send again and again until the condition holds, since what goes out early is lost."""
        for _ in range(round(PATIENCE / every)):
            action()
            if self.process.spin(until, every):
                return
        pytest.fail(f"nothing has come of it: {self.kinds()}")

    def rest(self, seconds=0.15):
        """Give time to what must not happen. In slices, so that one stall cannot use it up."""
        for _ in range(round(seconds / SLICE)):
            self.process.spin(timeout=SLICE)

    def spawn_driver(self):
        """One that keeps the diary which `driven` reads."""
        return self.spawn("-m", "benchmarks.witness", str(self.folder / "diary"))

    def driven(self, what):
        """The pieces, or else the stamps, in the drivers' lines of one kind, such as "start"."""
        lines = [line for line in read_diary(self.folder / "diary") if line["what"] == what]
        return [line.get("piece") or line["stamp"] for line in lines]

    def show(self, scene, **options):
        """Publish a board, and wait until the dialogue node in this process has read it."""
        before = self.nodes["dialogue"].health().values["boards"]
        board = self.probe.show(scene, **options)
        self.wait(lambda: self.nodes["dialogue"].health().values["boards"] > before)
        return board

    def until_healthy(self):
        """Wait until the dialogue node in this process has a board and a robot."""
        health = self.nodes["dialogue"].health
        self.wait(lambda: not health().problem and health().values["robot connected"])

    def until_problem(self, problem, name="dialogue"):
        self.wait(lambda: problem in self.nodes[name].health().problem)

    def until_reported(self, problem, name="dialogue"):
        """Wait until the node, wherever it runs, shows the problem in its diagnostics."""
        since = len(self.probe.received(topics.DIAGNOSTICS))
        self.wait(lambda: (status := self.status(name, since)) and problem in status.message)

    def transit(self, name, transition):
        """Ask a node for a lifecycle transition, as a manager does. The result is its success."""
        if name not in self.managers:
            self.managers[name] = self.probe.create_client(ChangeState, f"{name}/change_state")
        self.wait(self.managers[name].service_is_ready)
        number = getattr(Transition, f"TRANSITION_{transition.upper()}")
        answer = self.managers[name].call_async(
            ChangeState.Request(transition=Transition(id=number))
        )
        self.wait(answer.done)
        return answer.result().success

    def settle(self):
        """Wait until the nodes are done with all that has been said."""
        utterance = self.say("nice weather").analysis.utterance_id
        self.wait(lambda: any(event.edit.utterance_id == utterance for event in self.of("IGNORE")))

    def edits(self, text, final=True):
        words = [Word(word) for word in text.split()]
        return (self.writer.commit if final else self.writer.revise)(words)

    def say(self, text, final=True):
        """Send the words, and wait for the frame of the last."""
        *_, last = edits = self.edits(text, final)
        self.probe.send(edits)
        return self.wait(lambda: self.frame_of(last))

    def frame_of(self, edit):
        for frame in reversed(self.frames):
            answered = frame.analysis.edit
            if (answered.utterance_id, answered.sequence) == (edit.utterance, edit.sequence):
                return frame
        return None

    def type(self, text, final=True):
        self.probe.output(topics.TEXT if final else topics.PARTIAL).publish(String(data=text))

    def until_answered(self):
        """Talk about the weather until the whole chain, newly started, has connected."""

        def answers():
            frames = sum("weather" in frame.analysis.text for frame in self.frames)
            return frames, sum("weather" in event.edit.text for event in self.of("IGNORE"))

        def has_answered():  # each topic is discovered by itself
            return all(now > then for now, then in zip(answers(), before, strict=True))

        before, attempts = answers(), itertools.count()
        self.repeat(lambda: self.type(f"nice weather {next(attempts)}"), has_answered)

    def until_ready(self):
        """Wait until the dialogue node reports that it has a board and a robot."""
        since = len(self.probe.received(topics.DIAGNOSTICS))

        def ready():
            status = self.status("dialogue", since)
            return (
                status
                and status.message == "active"
                and values(status)["robot connected"] == "True"
            )

        self.wait(ready)
        self.until_answered()

    def status(self, name, since=0):
        for array in reversed(self.probe.received(topics.DIAGNOSTICS)[since:]):
            if array.status[0].name == f"{self.namespace}/{name}":
                return array.status[0]
        return None

    def figures(self, name):
        """The values in the node's next line of diagnostics."""
        since = len(self.probe.received(topics.DIAGNOSTICS))
        return values(self.wait(lambda: self.status(name, since)))

    def until_figure(self, name, key, condition):
        """Wait until a new line of the node's diagnostics has a value that meets the condition."""
        since = len(self.probe.received(topics.DIAGNOSTICS))

        def holds():
            status = self.status(name, since)
            return status and key in values(status) and condition(values(status)[key])

        self.wait(holds)

    def kinds(self):
        return [(EventKind(event.kind).name, event.text) for event in self.events]

    def of(self, kind):
        return [event for event in self.events if event.kind == EventKind[kind]]

    def commands(self, kind="EXECUTE"):
        """Such as "rotate p6 cw"."""
        slots = (command_from_msg(event.command).values() for event in self.of(kind))
        return [" ".join(as_text(value) for value in values if value != "none") for values in slots]

    def until_done(self, count=1):
        self.wait(lambda: len(self.of("SUCCEEDED")) >= count)
        return self.commands()

    def until_ignored(self, reason):
        self.wait(lambda: any(reason in event.text for event in self.of("IGNORE")))


def values(status):
    return {value.key: value.value for value in status.values}


def end(child):
    child.send_signal(signal.SIGCONT)
    child.send_signal(signal.SIGINT)
    try:
        child.wait(15)
    finally:
        child.kill()


@pytest.fixture
def new_stack(tmp_path):
    with ExitStack() as cleanup:
        yield lambda: Stack(cleanup, tmp_path)


@pytest.fixture
def stack(new_stack):
    return new_stack()


@pytest.fixture
def sim(stack):
    """On its board: p6 red X, p8 blue I, p4 green L, p7 yellow L, p5 orange W, and others."""
    stack.start("board", "parser", "interpreter", "dialogue")
    stack.until_healthy()
    return stack


@pytest.fixture
def slow(stack):
    """Like `sim`, with the speech node, but its board takes 100 s over a command."""
    stack.start("board", "speech", "parser", "interpreter", "dialogue", duration=100.0)
    stack.until_healthy()
    return stack
