"""Whether a node runs twice in its namespace, and which of the two gives way."""

import errno
import socket
from hashlib import sha256
from math import inf
from secrets import token_hex
from time import monotonic, time_ns
from typing import TYPE_CHECKING, Any

from std_msgs.msg import String

from pento_nlu.nodes import topics

if TYPE_CHECKING:
    from pento_nlu.nodes.node import StackNode

_BEAT = 0.1  # seconds between two heartbeats
_SILENCE = 1.5  # seconds without one, after which the other node counts as dead
_GREETING = 2.0  # seconds for which a new node listens before it takes the other for dead
_DISCOVERY = 10.0  # seconds within which DDS finds one that is known to run on this host


class Doubles:
    """Finds out whether a second node of the same kind is running, and which is the older.

    DDS goes on listing a node that was killed, so they send heartbeats while more than one is
    listed. A heartbeat is the sender's rank: the time of its activation and a random name.

    Two that start together may each find the robot seconds before they find each other. On one
    host they need not wait for DDS: the first takes a name, which the kernel frees when it dies.
    """

    def __init__(self, node: "StackNode") -> None:
        topic = topics.Topic(f"_heartbeat/{node.NAME}", String, topics.STREAM)
        self._node, self._name = node, node.resolve_topic_name(topic.name)
        self._claim = socket.socket(socket.AF_UNIX)
        node.on_close(self._claim.close)
        early, self._is_first = time_ns(), self._take_name()
        # Whoever has the name must have the earlier time too.
        self._rank = f"{early if self._is_first else time_ns():020} {token_hex(4)}"
        self._began = monotonic()
        self._other = self._elder = -inf  # when each was last heard
        self._beats = node.advertise(topic)
        node.subscribe(topic, self._on_beat)
        node.every(_BEAT, self._beat)

    @property
    def problem(self) -> str:
        """A line for the diagnostics while another such node runs, and otherwise nothing."""
        if monotonic() - self._other > _SILENCE or not self._is_listed():
            return ""
        role = "the older" if monotonic() - self._elder > _SILENCE else "the newer"
        return f"more than one {self._node.NAME} node is running, and this is {role}"

    @property
    def gives_way(self) -> bool:
        """Whether an older node of this kind is at work, or may be."""
        now = monotonic()
        if not self._is_first and now - self._began < _DISCOVERY and self._other == -inf:
            return True
        is_new = now - self._began < _GREETING and self._other == -inf
        return (is_new or now - self._elder < _SILENCE) and self._is_listed()

    def _take_name(self) -> bool:
        """Bind a socket that never listens to a name in Linux's abstract namespace.

        Unlike a locked file, it reaches as far as loopback does, also across users and containers.
        """
        name = f"{self._node.context.get_domain_id()} {self._name}".encode()
        try:
            self._claim.bind(f"\0pento_nlu/{sha256(name).hexdigest()}")
        except OSError as error:  # other systems have no such names
            return error.errno != errno.EADDRINUSE
        return True

    def _is_listed(self) -> bool:
        return bool(self._node.count_publishers(self._name) > 1)

    def _beat(self) -> None:
        self._is_first = self._is_first or self._take_name()
        if self._is_listed():
            self._beats.publish(String(data=self._rank))
        if problem := self.problem:
            self._node.complain(problem)

    def _on_beat(self, message: Any) -> None:
        if message.data != self._rank:
            self._other = monotonic()
            if message.data < self._rank:
                self._elder = self._other
