"""Whether the robot is speaking, also after the node that told has died in mid-sentence."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Any

from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.roll_call import RollCall

_CHECK = 0.1  # seconds between looks at who publishes
_LONG_SPEECH = 10.0  # seconds after which the diagnostics say why nothing is heard


class RobotVoice:
    """Follows `robot_speaking`, and calls `changed` with each value.

    The robot is silent once all who published when it began to speak have left, or none of them
    says so again when it is asked.
    """

    def __init__(self, node: StackNode, changed: Callable[[bool], object]) -> None:
        self._node, self._changed = node, changed
        self._since = inf  # when the robot began to speak
        self._speakers: frozenset[bytes] = frozenset()
        self._subscriber = node.subscribe(topics.ROBOT_SPEAKING, self._on_message)
        self._roll_call = RollCall(node, self._subscriber, counts=lambda message: message.data)
        node.every(_CHECK, self._check)

    @property
    def problem(self) -> str:
        """A line for the diagnostics once the robot has been speaking for long, or nothing."""
        if (seconds := monotonic() - self._since) < _LONG_SPEECH:
            return ""
        return f'only "stop" is heard, since robot_speaking has been true for {seconds:.0f} s'

    def _on_message(self, message: Any) -> None:
        self._roll_call.note_message()
        if message.data:
            self._subscriber.poll()
            self._since, self._speakers = min(self._since, monotonic()), self._subscriber.listed
        else:
            self._since = inf
        self._changed(message.data)

    def _check(self) -> None:
        if self._since == inf:
            return
        listed = self._subscriber.listed
        self._speakers = self._speakers or listed
        if self._speakers.isdisjoint(listed) or self._roll_call.is_missing():
            self._node.complain("robot_speaking was left true by a publisher that has gone")
            self._since = inf
            self._changed(False)
