"""Whether the stack has finished answering, for whoever speaks to it and must wait for that."""

from time import monotonic
from typing import Any

from pento_nlu.messages.events import EventKind
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode

_VERDICTS = (EventKind.EXECUTE, EventKind.STOP, EventKind.ASK, EventKind.SAY, EventKind.IGNORE)
_AFTER_VERDICT = 0.03  # seconds of quiet that show that no further command follows
_WITHOUT_VERDICT = 0.3


class Replies:
    def __init__(self, node: StackNode) -> None:
        self._node = node
        self.frame: Any = None
        """The frame that came last, if any has."""
        self._decided: tuple[int, int] | None = None
        self._running = 0
        self._changed = monotonic()
        self._is_busy = False  # also between two commands of a sequence
        node.subscribe(topics.BUSY, self._on_busy)
        node.subscribe(topics.FRAME, self._on_frame)
        node.subscribe(topics.EVENTS, self._on_event)

    @property
    def missing(self) -> list[str]:
        """The topics between words and commands that nobody publishes yet."""
        names = (topic.name for topic in (topics.ANALYSIS, topics.FRAME, topics.EVENTS))
        resolve = self._node.resolve_topic_name
        return [name for name in names if not self._node.count_publishers(resolve(name))]

    @property
    def decided(self) -> bool:
        """Whether the dialogue node has acted on the last frame, or said why it does not."""
        edit = self.frame and self.frame.analysis.edit
        return bool(edit) and self._decided == (edit.utterance_id, edit.sequence)

    @property
    def settled(self) -> bool:
        """Whether the last utterance is closed, and all that it asked for is over."""
        if self.frame is None or self.frame.analysis.state == self.frame.analysis.OPEN:
            return False
        quiet = _AFTER_VERDICT if self.decided else _WITHOUT_VERDICT
        return not (self._running or self._is_busy) and monotonic() - self._changed > quiet

    def _on_busy(self, message: Any) -> None:
        self._is_busy = message.data

    def _on_frame(self, message: Any) -> None:
        self.frame, self._changed = message, monotonic()

    def _on_event(self, message: Any) -> None:
        self._changed = monotonic()
        if message.kind in _VERDICTS:
            self._decided = message.edit.utterance_id, message.edit.sequence
        if message.kind == EventKind.EXECUTE:
            self._running += 1
        elif message.kind in (EventKind.SUCCEEDED, EventKind.FAILED):
            self._running = max(0, self._running - 1)
