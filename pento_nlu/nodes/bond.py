"""The heartbeat without which Nav2's lifecycle manager gives a node up."""

from threading import Event, Thread
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from rclpy.qos import QoSProfile

from pento_nlu.nodes.topics import Topic

if TYPE_CHECKING:
    from pento_nlu.nodes.node import StackNode

_PERIOD, _TIMEOUT = 0.1, 4.0  # seconds; the manager's own


class Bond:
    """One end of a bond, named after the node, from its activation until `close`.

    It beats in a thread of its own, since a node that loads a model is not dead. It does not watch
    the manager: Nav2's own servers do not act on a broken bond either.
    """

    def __init__(self, node: "StackNode", status_type: Any) -> None:
        self._node = node
        self._status = status_type(
            id=node.get_name(),
            instance_id=str(uuid4()),
            heartbeat_timeout=_TIMEOUT,
            heartbeat_period=_PERIOD,
        )
        self._beats = node.advertise(Topic("bond", status_type, QoSProfile(depth=5)))
        self._closing = Event()
        self._thread = Thread(target=self._beat, daemon=True)
        self._thread.start()

    @classmethod
    def of(cls, node: "StackNode") -> "Bond | None":
        """Starts the node's bond, or returns None if `bond`, which Nav2 brings, is missing."""
        try:
            from bond.msg import Status
        except ImportError:
            return None
        return cls(node, Status)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        self._publish(active=False)

    def _beat(self) -> None:
        while not self._closing.wait(_PERIOD):
            self._publish(active=True)

    def _publish(self, active: bool) -> None:
        self._status.header, self._status.active = self._node.header(), active
        self._beats.publish(self._status)
