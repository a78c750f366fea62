"""A subscription that connects to whatever others publish, and knows how late a message is."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from time import monotonic, time
from typing import Any

from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from pento_nlu.nodes.executors import PASSES_INFO
from pento_nlu.nodes.topics import Topic

try:
    from rclpy.event_handler import SubscriptionEventCallbacks
except ImportError:  # Humble
    from rclpy.qos_event import SubscriptionEventCallbacks

_RELIST = 0.5  # seconds after which as many publishers may be other ones
_STALL = 1.0  # seconds between two polls that show that the process stood still
_CATCHING_UP = 0.5  # seconds after a stall in which its backlog arrives


class Subscriber:
    """Subscribes, and gives `receive` each message with the seconds since it was published."""

    def __init__(
        self, node: Node, topic: Topic, receive: Callable[[Any, float], None], raw: bool = False
    ) -> None:
        self._node, self.topic, self._receive, self.raw = node, topic, receive, raw
        self.publishers: list[Any] = []
        """The endpoints of a foreign topic, as of the last poll."""
        self.number = 0
        """The last message's place among all that its publisher has sent, or 0 if unknown."""
        self.sent = 0
        """When it was published, in nanoseconds on its sender's system clock, or 0 if unknown."""
        self.name, self.qos = topic.name, topic.qos
        self._polled = monotonic()
        self._stall = self._caught_up = self._relist = 0.0
        self._subscription = self._subscribe()

    @property
    def listed(self) -> frozenset[bytes]:
        """The ids of `publishers`. DDS goes on listing one that was killed for some 20 s."""
        return frozenset(bytes(publisher.endpoint_gid) for publisher in self.publishers)

    def poll(self) -> None:
        """Notices stalls, and adapts to the publishers' QoS. Call it several times a second."""
        now = monotonic()
        if now - self._polled > _STALL:
            self._stall, self._caught_up = now - self._polled, now + _CATCHING_UP
        self._polled = now
        if not self.topic.foreign or self._subscription is None:
            return
        name = self._subscription.topic_name
        # Counting them is much cheaper than listing them.
        if self._node.count_publishers(name) == len(self.publishers) and now < self._relist:
            return
        self.publishers, self._relist = self._node.get_publishers_info_by_topic(name), now + _RELIST
        if self.publishers and (offered := self._offered()) != self.qos:
            self.qos = offered
            self.renew()

    def renew(self) -> None:
        """Subscribe afresh, which brings latched messages again."""
        self.destroy()
        self._subscription = self._subscribe()

    def destroy(self) -> None:
        subscription, self._subscription = self._subscription, None
        self._node.disposal.destroy_subscription(subscription)

    def _offered(self) -> QoSProfile:
        """The topic's own quality of service, less what some publisher does not give."""
        qos = copy(self.topic.qos)
        for publisher in self.publishers:
            if publisher.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT:
                qos.reliability = ReliabilityPolicy.BEST_EFFORT
            if publisher.qos_profile.durability == DurabilityPolicy.VOLATILE:
                qos.durability = DurabilityPolicy.VOLATILE
        return qos

    def _subscribe(self) -> Any:
        def deliver(*given: Any) -> None:
            # An executor may still hold messages for a subscription that has been destroyed.
            if subscription is self._subscription:
                # Some executors pass the message and its info as one tuple.
                self._deliver(*given[0] if isinstance(given[0], tuple) else given)

        deliver.wants_info = True  # type: ignore[attr-defined]
        topic = self.topic
        subscription = self._node.create_subscription(
            topic.type,
            topic.name,
            wraps(_with_info)(deliver) if PASSES_INFO else deliver,
            self.qos,
            # The node's own group would keep a reference for every subscription there ever was.
            callback_group=MutuallyExclusiveCallbackGroup(),
            # On a foreign topic the warning about a mismatch would be untrue by the next poll.
            event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=not topic.foreign),
            raw=self.raw,
        )
        return subscription

    def _deliver(self, message: Any, info: Any = None) -> None:
        self.number = (info and info.get("publication_sequence_number")) or 0
        self.sent = info["source_timestamp"] if info else 0
        if self.sent:
            delay = max(0.0, time() - self.sent * 1e-9)
        else:
            now = monotonic()
            delay = max(now - self._polled, self._stall if now < self._caught_up else 0.0)
        self._receive(message, delay)


def _with_info(message: Any, info: Any) -> None:
    """The signature for which rclpy tells when a message was sent."""
