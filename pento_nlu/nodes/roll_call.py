"""Whether the publisher of a latched message is still alive."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Any

from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.subscriber import Subscriber

_INTERVAL = 2.0  # seconds between two calls to a publisher that is watched
_PATIENCE = 4.0  # seconds for its answer; Fast DDS repeats a lost discovery step after 3


class RollCall:
    """Asks a publisher by subscribing afresh: a living one then sends its latched message again.

    DDS goes on listing a publisher that was killed for as long as that publisher has said, 20 s
    with Fast DDS. A subscriber cannot shorten that: if it asks for a shorter lease of liveliness
    than is offered, the two do not connect. `on_answer` is called for each answer that `counts`.
    """

    def __init__(
        self,
        node: StackNode,
        subscriber: Subscriber,
        on_answer: Callable[[], object] = lambda: None,
        counts: Callable[[Any], bool] = lambda _: True,
    ) -> None:
        self._node, self._followed = node, subscriber
        self._on_answer, self._counts = node.guarded(on_answer), counts
        self._asking: Subscriber | None = None
        self._heard = -inf
        self._called = inf
        node.on_close(self._hang_up)

    @property
    def silence(self) -> float:
        """Seconds for which a call has gone unanswered, or 0."""
        return max(monotonic() - self._called, 0.0)

    def note_message(self) -> None:
        """Notes a message, which shows that the publisher lives."""
        self._heard = monotonic()
        self._hang_up()

    def confirm(self, max_age: float) -> bool:
        """Whether the publisher was heard within `max_age` seconds. If not, it is called.

        One that does not send its messages again cannot be called, and counts as alive.
        """
        qos = self._followed.qos
        repeats = DurabilityPolicy.TRANSIENT_LOCAL, ReliabilityPolicy.RELIABLE
        if (qos.durability, qos.reliability) != repeats or monotonic() - self._heard <= max_age:
            return True
        if not self._asking:
            topic, raw = self._followed.topic, self._followed.raw
            self._asking = Subscriber(self._node, topic, self._on_message, raw)
            self._called = monotonic()
        return False

    def is_missing(self) -> bool:
        """Whether the publisher has stopped answering. To watch it, ask several times a second."""
        return not self.confirm(_INTERVAL) and self.silence > _PATIENCE

    def _on_message(self, message: Any, delay: float) -> None:
        if self._counts(message):
            self.note_message()
            self._on_answer()

    def _hang_up(self) -> None:
        if self._asking:
            self._asking.destroy()
            self._asking, self._called = None, inf
