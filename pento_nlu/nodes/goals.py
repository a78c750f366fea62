"""Goals for any action servers: one at a time, and always one outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic, sleep
from typing import Any

from action_msgs.msg import GoalStatus

from pento_nlu.nodes.driver import BUSY, SEVERAL, SILENT, Driver
from pento_nlu.nodes.node import StackNode

HALTED = "it was halted"
GAVE_UP = "the robot gave up"

FAREWELL = 0.2
"""Seconds for a last message to arrive, before the process may end."""

_ENDED = "the robot's driver has ended"
_PATIENCE = 3.0  # seconds for a robot to be found, to accept a goal, or to halt
_WATCH = 0.05  # seconds between looks at the drivers and the deadlines


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a goal has ended: `failure` is None after a success, and `result` is the server's."""

    failure: str | None = None
    result: Any = None


@dataclass
class _Goal:
    message: Any
    id: bytes
    driver: Driver
    done: Callable[[Outcome], None]
    doubt: Callable[[], str]
    deadline: float  # for whatever is awaited of the robot, other than the work itself
    sent: float = inf
    accepted: bool = False
    halted: bool = False


class Goals:
    """Sends goals one at a time, and calls each goal's `done` exactly once.

    While any of the servers is at work, for this node or for anyone else, no goal is sent to any.
    `is_own` tells by a goal's id whether a predecessor of this node may have sent it.
    """

    def __init__(self, node: StackNode, is_own: Callable[[bytes], bool] = lambda _: True) -> None:
        self._node, self._is_own = node, is_own
        self._closed = False
        self._waiting: _Goal | None = None
        self._sent: _Goal | None = None
        self._drivers: dict[str, Driver] = {}
        self._strangers: set[Driver] = set()  # may still work for a predecessor
        node.every(_WATCH, self._watch)

    @property
    def connected(self) -> bool:
        return any(driver.connected and driver.is_known for driver in self._drivers.values())

    @property
    def busy(self) -> bool:
        """Whether a command is running or about to, whoever sent it."""
        return bool(self._sent or self._waiting) or self._is_at_work()

    @property
    def has_goal(self) -> bool:
        """Whether a command of this node's is running or about to, and has not been halted."""
        return bool(self._waiting or (self._sent and not self._sent.halted))

    @property
    def problem(self) -> str:
        """For the diagnostics: what is wrong with the drivers, if anything."""
        if any(driver.has_double for driver in self._drivers.values()):
            return SEVERAL
        return BUSY if self._is_at_work() and not self._sent else ""

    def add(self, action: str, action_type: Any) -> None:
        """Get to know the server of an action. A goal that a predecessor has left it is halted."""
        if action not in self._drivers:
            self._drivers[action] = Driver(self._node, action_type, action, self.proceed)
            self._strangers.add(self._drivers[action])

    def send(
        self,
        action: str,
        message: Any,
        goal_id: bytes,
        done: Callable[[Outcome], None],
        doubt: Callable[[], str] = lambda: "",
    ) -> None:
        """Send a goal, as soon as the robot has halted the one before.

        A server refuses a `goal_id` that it knows already, whoever sends it. `doubt` gives any
        other reason for which the goal must wait, in words that can be said aloud.
        """
        self._cancel()
        driver = self._drivers[action]
        self._waiting = _Goal(message, goal_id, driver, done, doubt, monotonic() + _PATIENCE)
        driver.watch()
        self.proceed()

    def proceed(self) -> None:
        """Send the goal that is waiting, if nothing stands in its way any more."""
        if (goal := self._waiting) is None or self._sent:
            return
        if not (obstacle := self._obstacle(goal)):
            self._waiting, self._sent = None, goal
            self._strangers.discard(goal.driver)
            goal.sent = monotonic()
            goal.deadline = goal.sent + _PATIENCE
            answer = goal.driver.send(goal.message, goal.id)
            answer.add_done_callback(self._node.guarded(partial(self._on_answer, goal)))
        elif obstacle == SEVERAL or monotonic() > goal.deadline:
            self._waiting = None
            goal.done(Outcome(obstacle))

    def stop(self) -> None:
        """Halt whatever the robot does, whoever asked for it."""
        self._cancel()
        for driver in self._drivers.values():
            for goal in driver.unfinished:
                if not (self._sent and self._sent.id == goal):
                    driver.cancel(goal)

    def close(self) -> None:
        """Halts what is running, since nobody would watch over it any more."""
        if goal := self._sent:
            self.stop()
            if not goal.accepted:  # nobody will be left to cancel it once it is
                sleep(FAREWELL)
                goal.driver.cancel(goal.id)
        self._sent, self._waiting, self._closed = None, None, True

    def _is_at_work(self) -> bool:
        return any(driver.unfinished for driver in self._drivers.values())

    def _cancel(self) -> None:
        if waiting := self._waiting:
            self._waiting = None
            waiting.done(Outcome(HALTED))
        if goal := self._sent:
            if goal.accepted:
                goal.driver.cancel(goal.id)
            if not goal.halted:
                goal.halted, goal.deadline = True, monotonic() + _PATIENCE

    def _obstacle(self, goal: _Goal) -> str:
        obstacle = goal.driver.obstacle
        if obstacle in ("", SILENT) and self._is_at_work():
            return BUSY
        return obstacle or goal.doubt()

    def _on_answer(self, goal: _Goal, answer: Any) -> None:
        handle = answer.result()
        if self._closed or not handle.accepted:
            goal.driver.note_refusal(goal.id)
            self._end(goal, Outcome("the robot refused it"))
            return
        goal.accepted = True
        if goal.halted:
            goal.driver.cancel(goal.id)
        else:
            goal.deadline = inf
        result = handle.get_result_async()
        result.add_done_callback(self._node.guarded(partial(self._on_result, goal)))

    def _on_result(self, goal: _Goal, answer: Any) -> None:
        status, result = answer.result().status, answer.result().result
        if status == GoalStatus.STATUS_UNKNOWN:  # from another server than the one that took it
            self._give_up(goal, _ENDED)
            return
        goal.driver.note_end(goal.id)
        failure = None
        if status != GoalStatus.STATUS_SUCCEEDED:
            failure = HALTED if goal.halted else GAVE_UP
        self._end(goal, Outcome(failure, result))

    def _give_up(self, goal: _Goal, reason: str) -> None:
        """Ends a goal whose fate is unknown, and halts it in case it runs."""
        if goal is self._sent:
            if not goal.halted:
                self.stop()
            goal.driver.doubt()
            self._end(goal, Outcome(reason))

    def _end(self, goal: _Goal, outcome: Outcome) -> None:
        if goal is self._sent:
            self._sent, goal.halted = None, True  # should it be accepted after all, it is cancelled
            goal.done(outcome)
            self.proceed()

    def _watch(self) -> None:
        for driver in self._drivers.values():
            driver.watch()
            if driver in self._strangers and driver.is_known and not self._node.gives_way:
                self._strangers.remove(driver)
                if any(map(self._is_own, driver.unfinished)):
                    self._node.complain("a command from before this node began is halted")
                    self.stop()
        if (goal := self._sent) and (reason := self._loss(goal)):
            self._give_up(goal, reason)
        self.proceed()

    def _loss(self, goal: _Goal) -> str:
        """Why no result can be waited for any longer, or nothing."""
        driver, now = goal.driver, monotonic()
        if now > goal.deadline:
            return SILENT
        if driver.doubted < goal.sent:
            return ""
        if driver.has_double:
            return SEVERAL
        if driver.is_known:
            return "" if driver.knows(goal.id) else _ENDED
        return _ENDED if not driver.connected or now > driver.doubted + _PATIENCE else ""
