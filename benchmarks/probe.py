"""A node that speaks to the stack and keeps what comes back, for benchmarks and tests."""

from collections.abc import Iterable
from typing import Any

from pento_nlu.corpus import Row
from pento_nlu.frame import Command
from pento_nlu.messages.writing import command_to_msg, edit_to_msg, scene_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.process import Process
from pento_nlu.scene import Scene
from pento_nlu.words.edits import Edit, EditWriter, Word


class Probe(StackNode):
    """Publishers and subscriptions are made on first use, so that it is no rival on any topic."""

    NAME = "probe"

    def connect(self) -> None:
        self._outputs: dict[str, Any] = {}
        self._inputs: dict[str, list[Any]] = {}
        self._writer = EditWriter(first_utterance=1 << 32)

    def output(self, topic: topics.Topic) -> Any:
        if topic.name not in self._outputs:
            self._outputs[topic.name] = self.advertise(topic)
        return self._outputs[topic.name]

    def received(self, topic: topics.Topic) -> list[Any]:
        """The messages so far. The list grows while the process spins."""
        if topic.name not in self._inputs:
            self._inputs[topic.name] = []
            self.subscribe(topic, self._inputs[topic.name].append)
        return self._inputs[topic.name]

    def send(self, edits: Iterable[Edit], ago: float = 0.0) -> None:
        for edit in edits:
            self.output(topics.WORDS).publish(edit_to_msg(edit, self.header(ago=ago)))

    def show(self, scene: Scene, live: bool = False, ago: float = 0.0) -> Any:
        board = scene_to_msg(scene, self.header("table", ago), live=live)
        self.output(topics.BOARD).publish(board)
        return board

    def remind(self, previous: Command | None) -> None:
        self.output(topics.CONTEXT).publish(command_to_msg(previous or {}, self.header()))

    def wait_for_frames(self, process: Process, board: Any = None) -> None:
        """Cough until frames come back and, if one is given, answer that board."""
        frames = self.received(topics.FRAME)

        def answered() -> bool:
            last = frames[-1].analysis.edit if frames else None
            return bool(last and (last.utterance_id, last.kind) == (end.utterance, end.kind))

        for _ in range(600):
            frames.clear()
            *_, end = edits = [
                *self._writer.revise([Word("ahem")]),
                *self._writer.withdraw("cough"),
            ]
            self.send(edits)
            if process.spin(answered, 0.5) and (
                board is None or frames[-1].board_stamp == board.header.stamp
            ):
                return
        raise TimeoutError("no frames come back")

    def frames_of(self, process: Process, row: Row) -> tuple[Any, list[Any]]:
        """Set the row's scene and speak it: the final frame, and that after each word."""
        self.remind(row.previous)
        self.wait_for_frames(process, self.show(row.scene))
        edits = self._writer.commit([Word(word.text) for word in row.words])
        frames = self.received(topics.FRAME)
        self.send(edits)
        if not process.spin(lambda: frames[-1].analysis.state == frames[-1].analysis.FINAL, 60):
            raise TimeoutError(f"no final frame for {row.id}")
        *steps, final = frames[-len(edits) :]
        return final, steps
