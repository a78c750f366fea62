"""The interpreter node: an analysis, the board and the context in, a frame out."""

from collections import deque
from statistics import median
from typing import Any

from std_msgs.msg import String

import pento_nlu.msg as msg
from pento_nlu.frame import Command
from pento_nlu.interpretation.taught import Taught
from pento_nlu.interpreter import Interpreter
from pento_nlu.messages.analyses import unpacked
from pento_nlu.messages.packing import pack_frame
from pento_nlu.messages.reading import command_from_msg, nanoseconds
from pento_nlu.nodes import topics
from pento_nlu.nodes.lessons import LessonSettings, taught_path
from pento_nlu.nodes.models import ModelNode, ModelSettings, load_model, source_of, tag_of
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.sight import Sight

_LESSONS = 0.5  # seconds between looks at the file of taught words


class InterpreterNode(ModelNode):
    NAME = "interpreter"
    SINGLE = True
    SETTINGS = (ModelSettings, LessonSettings)

    def connect(self) -> None:
        self._open: Any = None  # the last analysis, while its utterance is open
        self._latencies: deque[int] = deque(maxlen=200)
        self._frames = self.advertise(topics.FRAME)
        self._models = self.advertise(topics.MODEL)
        self._models.publish(String(data=self.model_tag))
        self._sight = Sight(self, self._on_board)
        self._begin(self.model_tag, None)
        self.every(_LESSONS, self._read_lessons)
        self.subscribe(topics.STALE_MODEL, self._on_stale_model)
        self.subscribe(topics.CONTEXT, self._on_context)
        self._topic = self.resolve_topic_name(topics.ANALYSIS.name)
        self._early: deque[tuple[int, ...]] = deque(maxlen=topics.STREAM.depth)
        self.subscribe(topics.ANALYSIS, self._on_published)

    def take_early(self, topic: str, message: Any) -> None:
        """Takes an analysis from a parser in this thread, before that publishes it.

        That saves a hop on the way from a word to its frame.
        """
        if self.active and topic == self._topic:
            self.guarded(self._on_analysis)(message)
            self._early.append(_identity(message))

    def _on_published(self, message: Any) -> None:
        if (identity := _identity(message)) in self._early:
            self._early.remove(identity)
        else:
            self._on_analysis(message)

    def change(self, name: str, value: Any) -> None:
        if name != "model":
            super().change(name, value)
            return
        self.use_model(tag_of(value))
        self.get_logger().info(f"the next utterance is understood with {self.model_tag}")
        if self.active:
            self._models.publish(String(data=self.model_tag))

    def health(self) -> Health:
        values: dict[str, object] = {"model": self._tag, "objects": len(self._sight.scene.objects)}
        if self._latencies:
            values["median latency (ms)"] = f"{median(self._latencies) / 1e6:.2f}"
            values["longest latency (ms)"] = f"{max(self._latencies) / 1e6:.2f}"
        return Health(values)

    def _begin(self, tag: str, previous: Command | None) -> None:
        model = load_model(tag)
        self._interpreter, self._tag = Interpreter(model), tag
        self._interpreter.previous = previous
        self._interpreter.see(self._sight.scene)
        self._taught_path, self._taught_at = taught_path(self, model.domain), 0

    def _read_lessons(self) -> None:
        """Reads the taught words again when the dialogue node has written to their file."""
        path = self._taught_path
        if path and path.exists() and (written := path.stat().st_mtime_ns) != self._taught_at:
            self._taught_at = written
            self._interpreter.taught = Taught(self._interpreter.model.domain, path)

    def _on_stale_model(self, message: Any) -> None:
        """Goes over to the model that a restarted node has found in the file."""
        if message.data == self.model_tag != tag_of(source_of(self.model_tag)):
            self.change("model", source_of(self.model_tag))

    def _on_analysis(self, message: Any) -> None:
        self._open = None
        if message.state == msg.Analysis.FINAL:
            self._sight.catch_up()
        if message.model != self._tag:
            self._begin(message.model, self._interpreter.previous)
        made = self._publish(message, msg.Frame.WORD)
        self._latencies.append(made - nanoseconds(message.edit.header.stamp))
        if message.state == msg.Analysis.OPEN:
            self._open = message

    def _on_board(self, changed: bool) -> None:
        if changed:
            self._interpreter.scene = self._sight.scene
            self._revise()

    def _on_context(self, message: Any) -> None:
        self._interpreter.previous = command_from_msg(message) or None
        self._revise()

    def _revise(self) -> None:
        if self._open is not None:
            self._publish(self._open, msg.Frame.BOARD)

    def _publish(self, analysis: Any, cause: int) -> int:
        """Publishes the analysis's frame, and returns the frame's stamp."""
        is_void = analysis.state == msg.Analysis.WITHDRAWN
        frame = {} if is_void else self._interpreter.understand(unpacked(analysis.readings))
        made = self.now()
        self._frames.publish(pack_frame(made, cause, frame, analysis, self._sight.stamp))
        return made


def _identity(analysis: Any) -> tuple[int, ...]:
    edit = analysis.edit
    return edit.utterance_id, edit.sequence, nanoseconds(edit.header.stamp), analysis.state
