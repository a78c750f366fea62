"""A node's view of the topic `board`, and whether that can be acted on."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from typing import Any

from rclpy.qos import DurabilityPolicy
from rclpy.serialization import deserialize_message

from pento_nlu.errors import InputError
from pento_nlu.messages.reading import nanoseconds, scene_from_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.scene import Scene

_LEASE = 30.0  # seconds for which DDS may go on listing a publisher that was killed
_PARTICIPANT = slice(12)  # the part of an endpoint's id that names its process


class Sight:
    """`seen(changed)` is called after every board, also after a bad one."""

    def __init__(self, node: StackNode, seen: Callable[[bool], None]) -> None:
        self._node, self._seen = node, seen
        self.scene = Scene()
        self.message: Any = None
        """The last good board."""
        self._fault = f"nothing has been published on {topics.BOARD.name} yet"
        self.count = 0
        self._published = 0.0
        self._expires = self._contested = False
        self._publishers: dict[bytes, float] = {}  # since when each has been listed
        self._subscriber = node.subscribe(topics.BOARD, self._on_board, raw=True)

    @property
    def stamp(self) -> int:
        return nanoseconds(self.message.header.stamp) if self.message else 0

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

    def look_for_rivals(self) -> None:
        """Have `problem` know of a publisher that came within the last moment."""
        self._subscriber.poll()

    def problem(self, max_age: float) -> str:
        """Why nothing may be carried out on this board, or nothing."""
        if rivals := self._rivals():
            self._contested = True
            return f"{topics.BOARD.name} has several publishers: {', '.join(rivals)}"
        if self._contested:  # the board in hand may be that of the one who has left
            self._contested, self._fault = False, "no board has come since its other publisher left"
            self._subscriber.renew()
        if not self._fault and (self.age or 0.0) > max_age:
            return f"the board is older than max_board_age, {max_age:g} s"
        return self._fault

    def _on_board(self, data: bytes) -> None:
        try:
            message, scene = _decoded(data)
        except InputError as error:
            self._fault = f"the last board was bad: {error}"
            self._seen(False)
            raise
        self.message, self._fault, self.count = message, "", self.count + 1
        self._expires = message.live or self._subscriber.qos.durability == DurabilityPolicy.VOLATILE
        self._published = monotonic() - self._node.delay
        if changed := scene != self.scene:
            self.scene = scene
        self._seen(changed)

    def _rivals(self) -> list[str]:
        """The publishers' names, if there are several; a node's killed predecessor is none."""
        now = monotonic()
        listed = {bytes(info.endpoint_gid): info for info in self._subscriber.publishers}
        self._publishers = {gid: self._publishers.get(gid, now) for gid in listed}
        by_name = defaultdict(list)
        for gid, info in listed.items():
            by_name[f"{info.node_namespace.rstrip('/')}/{info.node_name}"].append(gid)
        rivals = []
        for name, gids in by_name.items():
            apart = len({gid[_PARTICIPANT] for gid in gids}) == len(gids)
            restarted = apart and now - max(map(self._publishers.__getitem__, gids)) < _LEASE
            rivals += [name] * (1 if restarted else len(gids))
        return sorted(rivals) if len(rivals) > 1 else []


@lru_cache(maxsize=1)
def _decoded(data: bytes) -> tuple[Any, Scene]:
    """The nodes of one process decode each board once."""
    message = deserialize_message(data, topics.BOARD.type)
    return message, scene_from_msg(message)
