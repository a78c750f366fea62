"""Sends a binding's message on its topic, to its service or to its action, and awaits the end."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Any

from rclpy.qos import QoSProfile

from pento_nlu.bindings import Binding, Channel, Kind
from pento_nlu.errors import InputError
from pento_nlu.nodes.driver import ABSENT
from pento_nlu.nodes.goals import Goals, Outcome
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.server import Halted
from pento_nlu.nodes.topics import Topic

_ORDERS = QoSProfile(depth=10)  # never latched, or a node that starts later would obey too
_PATIENCE = 3.0  # seconds for a subscriber or a service to be found
_MARK = b"pnlu"  # begins our goals' ids, so that they are known again after a restart


class Channels:
    """The methods that yield are parts of a `Job`. `wake` is called when their answer has come."""

    def __init__(self, node: StackNode, wake: Callable[[], None]) -> None:
        self._node, self._wake = node, wake
        self.goals = Goals(node, is_own=lambda goal_id: goal_id.startswith(_MARK))
        self._ends: dict[Channel, Any] = {}  # publishers and service clients

    def open(self, channel: Channel) -> None:
        """Makes the publisher or client. Call it early, since discovery takes its time."""
        kind, name, interface = channel
        if kind is Kind.ACTION:
            self.goals.add(str(name), interface)
        elif kind is Kind.TOPIC and channel not in self._ends:
            self._ends[channel] = self._node.advertise(Topic(str(name), interface, _ORDERS))
        elif channel not in self._ends:
            self._ends[channel] = self._node.create_client(interface, str(name))

    def close(self) -> None:
        self.goals.close()
        for channel, end in self._ends.items():
            if channel.kind is Kind.SERVICE:
                self._node.disposal.destroy_client(end)

    def reach(self, channel: Channel) -> Generator[None, None, None]:
        """Wait for a topic's subscriber, or for a service."""
        end, deadline = self._ends[channel], monotonic() + _PATIENCE
        is_there = (
            end.get_subscription_count if channel.kind is Kind.TOPIC else end.service_is_ready
        )
        while not is_there():
            if monotonic() > deadline:
                raise InputError(_absence(channel))
            yield

    def send(self, channel: Channel, message: Any) -> Any:
        """Publish, or call without waiting. For a service, this gives the response's future."""
        end = self._ends[channel]
        return end.publish(message) if channel.kind is Kind.TOPIC else end.call_async(message)

    def call(
        self, channel: Channel, request: Any, seconds: float, on_halt: Callable[[], None]
    ) -> Generator[None, None, Any]:
        """Calls a service. A call cannot be taken back, so even a halted one is waited for."""
        response, deadline = self.send(channel, request), monotonic() + seconds
        response.add_done_callback(lambda _: self._wake())
        yield from _despite_halts(lambda: response.done() or monotonic() > deadline, on_halt)
        if not response.done():
            self._ends[channel].remove_pending_request(response)
            on_halt()
            raise InputError(f"the service {_spoken(channel)} does not answer")
        return response.result()

    def pursue(self, binding: Binding, goal: Any, goal_id: bytes) -> Generator[None, None, Outcome]:
        """Sends a goal and waits for its end, also after a halt, which cancels it."""
        outcomes: list[Outcome] = []

        def done(outcome: Outcome) -> None:
            outcomes.append(outcome)
            self._wake()

        self.goals.send(binding.channel.name, goal, _MARK + goal_id[len(_MARK) :], done)
        yield from _despite_halts(lambda: outcomes, self.goals.stop)
        return Outcome(_absence(binding.channel)) if outcomes[0].failure == ABSENT else outcomes[0]

    def keep_up(
        self, binding: Binding, message: Callable[[], Any], seconds: float
    ) -> Generator[None, None, None]:
        """Let time pass on the ROS clock, and repeat the message if the binding has a rate."""
        began = sent = self._node.now()
        while 0 <= ((now := self._node.now()) - began) * 1e-9 < seconds:
            if binding.rate and (now - sent) * 1e-9 * binding.rate >= 1:
                sent = max(sent + int(1e9 / binding.rate), now - int(1e9 / binding.rate))
                self.send(binding.channel, message())
            yield


def _despite_halts(
    is_over: Callable[[], object], on_halt: Callable[[], None]
) -> Generator[None, None, None]:
    try:
        while not is_over():
            yield
    except Halted:
        on_halt()
        while not is_over():
            yield
        raise


def _absence(channel: Channel) -> str:
    if channel.kind is Kind.TOPIC:
        return f"nothing listens on the topic {_spoken(channel)}"
    return f"the {channel.kind} {_spoken(channel)} is not running"


def _spoken(channel: Channel) -> str:
    return channel.name.replace("_", " ").replace("/", " ").strip()
