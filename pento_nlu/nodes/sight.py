"""A node's view of the topic `board`, and whether that can be acted on."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from time import monotonic
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile

from pento_nlu.errors import InputError
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.packed_board import PackedBoard
from pento_nlu.nodes.rivals import Rivals
from pento_nlu.nodes.roll_call import RollCall
from pento_nlu.scene import Scene

# Deep enough for the latched boards of several publishers, which `Rivals` counts.
_BOARD = replace(topics.BOARD, qos=QoSProfile(depth=4, durability=DurabilityPolicy.TRANSIENT_LOCAL))
_CHEAP = 0.005  # seconds that a board may take without any being skipped
_REST = 3.0  # times as long as a costly board took is left to the words
_LONGEST_REST = 0.5  # seconds
_LEAST_PATIENCE = 2.0  # seconds for a roll call, since discovery is slow on a busy machine


class Sight:
    """Follows `board`, and calls `seen(changed)` after every board that it reads, good or bad.

    Boards that come faster than they can be read are skipped, so that words never queue up behind
    them. `catch_up` reads the newest at once. `confirmed` is called when `confirm` has its answer.
    """

    def __init__(
        self,
        node: StackNode,
        seen: Callable[[bool], None],
        confirmed: Callable[[], None] = lambda: None,
    ) -> None:
        self._node, self._seen = node, seen
        self.scene = Scene()
        self.message: Any = None
        """The last good board, less its objects."""
        self._board: PackedBoard | None = None
        self._fault = f"nothing has been published on {topics.BOARD.name} yet"
        self.count = 0
        self._published = self._rested = 0.0
        self._unread: tuple[bytes, float] | None = None  # and when it was published
        self._expires = False
        self._subscriber = node.subscribe(_BOARD, self._on_board, raw=True)
        self._rivals = Rivals(self._subscriber)
        self._roll_call = RollCall(node, self._subscriber, confirmed)
        node.every(0.05, self._read_when_rested)

    @property
    def stamp(self) -> int:
        return nanoseconds(self.message.header.stamp) if self.message else 0

    @property
    def is_unused(self) -> bool:
        """Whether nobody publishes boards, or ever has."""
        return not (self.count or self._subscriber.publishers)

    @property
    def age(self) -> float | None:
        """Seconds since the board was seen, or None if it is latched.

        The steady clock counts too, so that a board ages while the ROS clock is paused. A stamp
        from the future is as bad as an old one: the clock has jumped.
        """
        if not self._expires:
            return None
        now = self._node.now()
        by_stamp = abs(now - self.stamp) * 1e-9 if self.stamp else 0.0
        return float(max(by_stamp, monotonic() - self._published))

    def excerpt(self, ids: Collection[object]) -> Any:
        """The last good board, with only the objects that have one of the `ids`."""
        return self._board.excerpt(ids) if self._board else None

    def catch_up(self) -> None:
        """Read the newest board, if it has been skipped so far."""
        if self._unread:
            began = monotonic()
            self._node.guarded(self._read, topics.BOARD.name)(*self._unread)
            cost = monotonic() - began
            self._rested = began + cost + min(_REST * cost * (cost > _CHEAP), _LONGEST_REST)

    def look_for_rivals(self) -> None:
        """Have `problem` know of a publisher that came or went within the last moment."""
        self._subscriber.poll()

    def confirm(self, max_age: float) -> bool:
        """False while the publisher of a latched board is being asked whether it still lives.

        It is asked if it has not been heard for `max_age` seconds.
        """
        return self._expires or not self.count or self._roll_call.confirm(max_age)

    def problem(self, max_age: float) -> str:
        """Why nothing may be carried out on this board, or nothing."""
        if rivalry := self._rivals.problem():
            return rivalry
        if self._fault:
            return self._fault
        if (self.age or 0.0) > max_age:
            return f"the board is older than max_board_age, {max_age:g} s"
        if self._rivals.is_orphaned(self._expires):
            return f"no board has come since a publisher of {topics.BOARD.name} left"
        if self._roll_call.silence > max(max_age, _LEAST_PATIENCE):
            return f"the publisher of {topics.BOARD.name} does not answer"
        return ""

    def _on_board(self, data: bytes) -> None:
        self._rivals.note_message(self._node.delay)
        self._roll_call.note_message()
        self._unread = data, monotonic() - self._node.delay
        self._read_when_rested()

    def _read_when_rested(self) -> None:
        if monotonic() >= self._rested:
            self.catch_up()

    def _read(self, data: bytes, published: float) -> None:
        self._unread = None
        try:
            self._board = _decoded(data)
        except InputError as error:
            self._fault = f"the last board was bad: {error}"
            self._seen(False)
            raise
        message, scene = self._board.message, self._board.scene
        self.message, self._fault, self.count = message, "", self.count + 1
        self._expires = message.live or self._subscriber.qos.durability == DurabilityPolicy.VOLATILE
        self._published = published
        if changed := scene != self.scene:
            self.scene = scene
        self._seen(changed)


@lru_cache(maxsize=1)
def _decoded(data: bytes) -> PackedBoard:
    """The nodes of one process decode each board once."""
    return PackedBoard(data)
