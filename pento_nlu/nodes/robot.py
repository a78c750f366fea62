"""The dialogue node's end of the robot interface: one goal at a time, and always one outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from pento_nlu.action import Execute
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.msg import Command
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode

_PATIENCE = 3.0  # seconds for a robot to be found, to accept a goal, or to halt
_UNNAMED = "_NODE_NAME_UNKNOWN_"  # while a node is being discovered


@dataclass(frozen=True, slots=True)
class Outcome:
    failure: str | None = None
    board_stamp: int = 0


@dataclass
class _Goal:
    command: Any
    done: Callable[[Outcome], None]
    deadline: float | None  # for whatever is awaited of the robot, other than the work itself
    servers: frozenset[bytes] = frozenset()
    handle: Any = None
    halted: bool = False


class Robot:
    """Each command's `done` is called exactly once."""

    def __init__(self, node: StackNode) -> None:
        self._node = node
        self._client = ActionClient(node, Execute, topics.EXECUTE)
        self._status = node.resolve_topic_name(topics.EXECUTE) + "/_action/status"
        self._stops = node.advertise(topics.STOP)
        self._preparations = node.advertise(topics.PREPARE)
        self._prepared = False
        self._waiting: _Goal | None = None
        self._sent: _Goal | None = None
        node.every(0.1, self._watch)

    @property
    def connected(self) -> bool:
        return bool(self._client.server_is_ready())

    @property
    def busy(self) -> bool:
        return bool(self._sent or self._waiting)

    def prepare(self, command: Any) -> None:
        self._prepared = True
        self._preparations.publish(command)

    def relax(self) -> None:
        """Withdraw the preparation, if there is one."""
        if self._prepared:
            self._prepared = False
            self._preparations.publish(Command(header=self._node.header()))

    def execute(self, command: Any, done: Callable[[Outcome], None]) -> None:
        """Send a command, as soon as the robot has halted the one before."""
        self._cancel()
        self._waiting = _Goal(command, done, monotonic() + _PATIENCE)
        self._send()

    def stop(self) -> None:
        self._stops.publish(self._node.header())
        self.relax()
        self._cancel()

    def close(self) -> None:
        """Nobody would hear "stop" any more, so what is running is halted."""
        if self._sent:
            self.stop()
        self.relax()
        self._sent = self._waiting = None
        self._client.destroy()

    def _cancel(self) -> None:
        if waiting := self._waiting:
            self._waiting = None
            waiting.done(Outcome("it was halted"))
        if (goal := self._sent) and not goal.halted:
            goal.halted, goal.deadline = True, monotonic() + _PATIENCE
            if goal.handle:
                goal.handle.cancel_goal_async()

    def _send(self) -> None:
        if (goal := self._waiting) and not self._sent and self.connected:
            self._waiting, self._sent = None, goal
            servers = self._servers()
            if len(set(servers.values()) - {_UNNAMED}) > 1:  # each would carry it out
                self._end(goal, Outcome("more than one robot is connected"))
                return
            goal.deadline, goal.servers = monotonic() + _PATIENCE, frozenset(servers)
            answer = self._client.send_goal_async(Execute.Goal(command=goal.command))
            answer.add_done_callback(self._node.guarded(partial(self._on_answer, goal)))

    def _on_answer(self, goal: _Goal, answer: Any) -> None:
        handle = answer.result()
        if not handle.accepted:
            self._end(goal, Outcome("the robot refused it"))
            return
        goal.handle = handle
        if goal.halted:
            handle.cancel_goal_async()
        else:
            goal.deadline = None
        result = handle.get_result_async()
        result.add_done_callback(self._node.guarded(partial(self._on_result, goal)))

    def _on_result(self, goal: _Goal, answer: Any) -> None:
        status, result = answer.result().status, answer.result().result
        failure = None
        if status != GoalStatus.STATUS_SUCCEEDED:
            failure = result.reason or ("it was halted" if goal.halted else "the robot gave up")
        self._end(goal, Outcome(failure, nanoseconds(result.board_stamp)))

    def _end(self, goal: _Goal, outcome: Outcome) -> None:
        if goal is self._sent:
            if not goal.halted:
                self.relax()  # the preparation has no order with the goal, and may have come later
            self._sent, goal.halted = None, True  # should it be accepted after all, it is cancelled
            goal.done(outcome)
            self._send()

    def _watch(self) -> None:
        if goal := self._sent:
            if goal.deadline is not None and monotonic() > goal.deadline:
                self._end(goal, Outcome("the robot does not answer"))
            # A killed server lingers in the graph, so it is its successor that tells.
            elif goal.servers and (self._servers().keys() - goal.servers or not self.connected):
                self._end(goal, Outcome("the robot's driver has ended"))
        self._send()
        if (goal := self._waiting) and not self._sent and monotonic() > (goal.deadline or 0):
            self._waiting = None
            self.relax()
            goal.done(Outcome("no robot is connected"))

    def _servers(self) -> dict[bytes, str]:
        publishers = self._node.get_publishers_info_by_topic(self._status)
        return {bytes(publisher.endpoint_gid): publisher.node_name for publisher in publishers}
