"""What is known of whoever serves an action: that they live, are alone, and have nothing to do."""

from collections import deque
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import Any
from uuid import uuid4

from action_msgs.msg import GoalStatus, GoalStatusArray
from rclpy.action import ActionClient
from rclpy.action.client import ClientGoalHandle
from unique_identifier_msgs.msg import UUID

from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode

SEVERAL = "more than one robot is connected"
SILENT = "the robot does not answer"
ABSENT = "no robot is connected"
BUSY = "the robot is still busy"

_UNNAMED = "_NODE_NAME_UNKNOWN_"  # while a node is being discovered
_UNFINISHED = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)
_ROLL_CALL = 0.25  # seconds between two
_LATEST_GOAL = 10.0  # seconds by which DDS has sent a lost goal again to a server that answers
_HEARING = 1.0  # seconds from the first answer, for a latched status to arrive
_LONG_HEARING = 4.0  # for a second server or stack; Fast DDS repeats a lost discovery step after 3


class _Client(ActionClient):  # type: ignore[misc]
    """Notes a second answer to one request, over which rclpy's own client would crash."""

    def __init__(self, node: StackNode, action_type: Any, name: str) -> None:
        super().__init__(node, action_type, name)
        self.was_answered_twice = False
        self._answered: deque[tuple[str, int]] = deque(maxlen=64)

    async def execute(self, taken_data: dict[str, Any]) -> None:
        for kind in taken_data.keys() & {"goal", "cancel", "result"}:
            if (request := (kind, taken_data[kind][0])) in self._answered:
                self.was_answered_twice = True
                del taken_data[kind]
            else:
                self._answered.append(request)
        await super().execute(taken_data)


class Driver:
    """The client's end of one action. Call `watch` several times a second.

    DDS goes on listing a server that was killed, under the same name as its successor. So whenever
    the list changes there is a roll call: a request to cancel a goal that nobody has, which each
    living server answers once.
    """

    def __init__(
        self, node: StackNode, action_type: Any, name: str, on_news: Callable[[], object]
    ) -> None:
        self._node, self._on_news = node, node.guarded(on_news)
        status = f"{node.resolve_topic_name(name)}/_action/status"
        self._status = node.subscribe(
            topics.Topic(status, GoalStatusArray, topics.LATCHED, foreign=True), self._on_status
        )
        self.client = node.disposal.lasting(name, lambda: _Client(node, action_type, name))
        self._goals: dict[bytes, int] = {}  # the status of each that the server knows
        self._ended: deque[bytes] = deque(maxlen=8)  # their last status may still be on its way
        self._unseen: bytes | None = None  # a goal that was sent, and is in no status yet
        self._servers: frozenset[bytes] = frozenset()
        self._doubles: frozenset[bytes] = frozenset()  # were listed when two answered
        self._next_call = self._sent = 0.0
        self.doubt()

    @property
    def connected(self) -> bool:
        return bool(self._servers and self.client.server_is_ready())

    @property
    def is_known(self) -> bool:
        """Whether the server has been heard from since it was last in doubt."""
        if self._answered == inf:
            return False
        is_alone = len(self._status.publishers) == 1
        if is_alone and not self._is_suspect and self._is_local():
            return True
        # Whoever has given it goals may be a second stack that has not been discovered yet.
        is_plain = is_alone and bool(self._sent or not self._goals)
        return monotonic() > self._answered + (_HEARING if is_plain else _LONG_HEARING)

    @property
    def has_double(self) -> bool:
        names = {server.node_name for server in self._status.publishers} - {_UNNAMED}
        is_proven = self.client.was_answered_twice or len(self._doubles & self._servers) > 1
        return is_proven or len(names) > 1

    @property
    def unfinished(self) -> list[bytes]:
        """The ids of the goals that the server is working on or yet to get, whoever sent them."""
        names = [self._unseen, *(n for n, state in self._goals.items() if state in _UNFINISHED)]
        return [name for name in names if name and name not in self._ended]

    @property
    def obstacle(self) -> str:
        """Why no goal may be sent now, in words that can be said aloud, or nothing."""
        if not self.connected:
            return ABSENT
        if self.has_double:
            return SEVERAL
        if not self.is_known:
            return SILENT
        return BUSY if self.unfinished else ""

    def knows(self, goal: bytes) -> bool:
        return goal in self._goals

    def send(self, message: Any, goal: bytes) -> Any:
        """Sends a goal, and returns the future of the server's answer."""
        self._unseen, self._sent = goal, monotonic()
        return self.client.send_goal_async(message, goal_uuid=UUID(uuid=list(goal)))

    def note_refusal(self, goal: bytes) -> None:
        """Notes that the server has refused this client's goal. It may have it from another."""
        if goal == self._unseen:
            self._unseen = None

    def note_end(self, goal: bytes) -> None:
        """Notes that the goal's result has come."""
        self._ended.append(goal)

    def cancel(self, goal: bytes) -> Any:
        """Ask the server to cancel a goal. The result is the future of its answer."""
        return ClientGoalHandle(self.client, UUID(uuid=list(goal)), None).cancel_goal_async()

    def doubt(self) -> None:
        """Send nothing until the server has answered a new roll call, and told its status."""
        self._answered, self.doubted = inf, monotonic()
        self._is_suspect = bool(self._servers)  # a goal may be waiting behind the roll call

    def watch(self) -> None:
        self._status.poll()
        servers = self._status.listed
        if servers != self._servers:
            if self._servers:  # the status in hand may be that of one who has gone
                self._goals = {}
                self._status.renew()
            self.doubt()
            self._servers, self._next_call = servers, 0.0
        if not servers or monotonic() > max(self._answered, self._sent) + _LATEST_GOAL:
            self._unseen = None
        if self.client.was_answered_twice:
            self._doubles, self.client.was_answered_twice = servers, False
        is_open = self._answered == inf or (len(servers) > 1 and not self.has_double)
        if is_open and monotonic() >= self._next_call and self.connected:
            self._call_the_roll()

    def _is_local(self) -> bool:
        """Whether the server shares this thread. Its status, if it has one, has arrived then."""
        neighbours = self._node.executor.get_nodes() if self._node.executor else ()
        return any(node.get_name() == self._status.publishers[0].node_name for node in neighbours)

    def _call_the_roll(self) -> None:
        called = monotonic()

        def on_answer(answer: Any) -> None:
            if called >= self.doubted:
                self._answered = min(self._answered, monotonic())
            self._on_news()

        self._next_call = called + _ROLL_CALL
        self.cancel(uuid4().bytes).add_done_callback(on_answer)

    def _on_status(self, message: Any) -> None:
        self._goals = {bytes(g.goal_info.goal_id.uuid): g.status for g in message.status_list}
        if self._unseen in self._goals:
            self._unseen = None
        self._on_news()
