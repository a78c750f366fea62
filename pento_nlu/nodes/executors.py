"""The quickest executor that this ROS distribution has, and ways around the faults of each."""

from collections.abc import Callable
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.subscription import Subscription

__all__ = ["PASSES_INFO", "Disposal", "Executor"]

PASSES_INFO = hasattr(Subscription, "CallbackType")
"""Whether rclpy itself can tell a callback when its message was sent. Humble's cannot."""

_ROUNDS = 2  # an entity is dropped in the first, and its last events run in the second


class _HumbleExecutor(SingleThreadedExecutor):  # type: ignore[misc]
    """Gives a callback that has `wants_info` the message and its send time, as one tuple."""

    def _take_subscription(self, subscription: Any) -> Any:
        if not getattr(subscription.callback, "wants_info", False):
            return super()._take_subscription(subscription)
        with subscription.handle:
            return subscription.handle.take_message(subscription.msg_type, subscription.raw)


try:
    from rclpy.experimental.events_executor import EventsExecutor as Executor
except ImportError:  # a hop takes about twice as long
    Executor = SingleThreadedExecutor if PASSES_INFO else _HumbleExecutor


class Disposal:
    """Destroys a node's entities without crashing the process.

    The events executor's queue does not own what it points to, so an event for an entity that has
    been destroyed meanwhile is a segmentation fault.
    """

    def __init__(self, node: Any) -> None:
        self._node = node
        self._actions: dict[str, Any] = {}
        self._postponed: list[Callable[[], object]] = []

    def after_backlog(self, callback: Callable[[], object]) -> None:
        """Call back once the node's executor is done with all that it has queued by now."""

        def count_down(rounds: int) -> None:
            if rounds and self._node.executor:
                self._node.executor.create_task(count_down, rounds - 1)
            elif callback in self._postponed:
                self._postponed.remove(callback)
                callback()

        self._postponed.append(callback)
        count_down(_ROUNDS)

    def destroy_subscription(self, subscription: Any) -> None:
        self._destroy(subscription, self._node.destroy_subscription)

    def destroy_client(self, client: Any) -> None:
        self._destroy(client, self._node.destroy_client)

    def lasting(self, name: str, make: Callable[[], Any]) -> Any:
        """Returns an action's client or server, which is made once and lives as long as the node.

        There is no safe moment to take one from the events executor: if an event comes in
        meanwhile, the executor lets go of it without the interpreter's lock.
        """
        if name not in self._actions:
            self._actions[name] = make()
        return self._actions[name]

    def finish(self) -> None:
        """Runs all that was postponed. Call it when the executor has shut down."""
        while self._postponed:
            self._postponed.pop()()

    def destroy_actions(self) -> None:
        """Call it last, when the executor has shut down and the node is closed."""
        while self._actions:
            self._actions.popitem()[1].destroy()

    def _destroy(self, entity: Any, destroy: Callable[[Any], object]) -> None:
        entity.handle.__enter__()  # a handle that is in use outlives its destruction
        destroy(entity)
        self.after_backlog(lambda: entity.handle.__exit__(None, None, None))
