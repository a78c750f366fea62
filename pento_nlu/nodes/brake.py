"""The short way from a stop word to `robot/stop`, past the parser and the interpreter."""

from typing import Any

from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.words.edits import Edit
from pento_nlu.words.halts import HaltListener
from pento_nlu.words.stops import StopWords


class Brake:
    """Halts on stop words. It takes the robot to be moving unless a dialogue node denies it."""

    def __init__(self, node: StackNode, stop_words: StopWords) -> None:
        self._node = node
        self.listener = HaltListener(stop_words)
        self._stops = node.advertise(topics.STOP)
        self._is_busy = True
        self._busy = node.subscribe(topics.BUSY, self._on_busy)

    def hear(self, edit: Edit, header: Any = None) -> None:
        """Publishes a stop if the edit makes a stop word.

        Give the edit's `header` if its words may be acted on before this node has seen them.
        The stop then spares the command in "stop, take the cross".
        """
        if self.listener.halts(edit, running=self._is_busy or not self._busy.publishers):
            self._stops.publish(header or self._node.header())

    def _on_busy(self, message: Any) -> None:
        self._is_busy = message.data
