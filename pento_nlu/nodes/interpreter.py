"""The interpreter node: an analysis, the board and the context in, a frame out."""

from collections import deque
from statistics import median
from typing import Any

from std_msgs.msg import String

import pento_nlu.msg as msg
from pento_nlu.frame import Command
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.messages.analyses import unpacked
from pento_nlu.messages.reading import command_from_msg, nanoseconds
from pento_nlu.messages.writing import slots_to_msg, stamp_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.models import ModelNode, ModelSettings, load_model, tag_of
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.sight import Sight


class InterpreterNode(ModelNode):
    NAME = "interpreter"
    SETTINGS = (ModelSettings,)

    def connect(self) -> None:
        self._tag, self._grounder = self.model_tag, Grounder(self.model)
        self._previous: Command | None = None
        self._open: Any = None  # the last analysis, while its utterance is open
        self._latencies: deque[int] = deque(maxlen=200)
        self._frame = msg.Frame()  # filled in again each time: a new one costs a tenth of the hop
        self._frames = self.advertise(topics.FRAME)
        self._models = self.advertise(topics.MODEL)
        self._models.publish(String(data=self.model_tag))
        self._sight = Sight(self, self._on_board)
        self._grounder.see(self._sight.scene)
        self.subscribe(topics.CONTEXT, self._on_context)
        self.subscribe(topics.ANALYSIS, self._on_analysis)

    def change(self, name: str, value: Any) -> None:
        if name != "model":
            return super().change(name, value)
        self.use_model(tag_of(value))
        self.get_logger().info(f"the next utterance is understood with {self.model_tag}")
        if self.active:
            self._models.publish(String(data=self.model_tag))
        return None

    def health(self) -> Health:
        values: dict[str, object] = {"model": self._tag, "objects": len(self._sight.scene.objects)}
        if self._latencies:
            values["median latency (ms)"] = f"{median(self._latencies) / 1e6:.2f}"
            values["longest latency (ms)"] = f"{max(self._latencies) / 1e6:.2f}"
        return Health(values)

    def _on_analysis(self, message: Any) -> None:
        self._open = None
        if message.model != self._tag:
            self._grounder, self._tag = Grounder(load_model(message.model)), message.model
            self._grounder.see(self._sight.scene)
        made = self._publish(message, msg.Frame.WORD)
        self._latencies.append(made - nanoseconds(message.edit.header.stamp))
        if message.state == msg.Analysis.OPEN:
            self._open = message

    def _on_board(self, changed: bool) -> None:
        if changed:
            self._grounder.see(self._sight.scene)
            self._revise()

    def _on_context(self, message: Any) -> None:
        self._previous = command_from_msg(message) or None
        self._revise()

    def _revise(self) -> None:
        if self._open is not None:
            self._publish(self._open, msg.Frame.BOARD)

    def _publish(self, analysis: Any, cause: int) -> int:
        """Gives the frame's stamp."""
        frame = self._frame
        frame.cause, frame.analysis, frame.slots = cause, analysis, []
        if analysis.state != msg.Analysis.WITHDRAWN:
            beliefs = self._grounder.ground(unpacked(analysis.readings), self._previous)
            frame.slots = slots_to_msg(beliefs)
        if self._sight.message:
            frame.board_stamp = self._sight.message.header.stamp
        frame.header.stamp = stamp_to_msg(made := self.now())
        self._frames.publish(frame)
        return made
