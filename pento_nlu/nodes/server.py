"""A driver's end of the robot interface: one command at a time, and none that was stopped."""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse

from pento_nlu.action import Execute
from pento_nlu.errors import InputError
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.nodes import topics
from pento_nlu.nodes.goals import GAVE_UP, HALTED
from pento_nlu.nodes.node import StackNode, explained

Job = Generator[None, None, Any]
"""Carries out one command. It yields while it waits, and returns an `Execute.Result`.

To fail, it raises an `InputError` whose text can be said aloud.
"""

_STEP = 0.02  # seconds between looks at the running command
_STALL = 0.1  # seconds of delay after which a stop may be waiting behind a command, and to read it
_STOP_MEMORY = 10.0  # seconds for which a stop and a command may be out of order


class Halted(Exception):
    """Raised inside a job, once. It may catch this, and go on yielding until the robot is still."""


@dataclass
class _Order:
    goal: Any
    job: Job
    is_halted: bool = False
    was_told: bool = False


class CommandServer:
    """Serves `Execute` under `name`, and obeys `robot/stop`.

    `carry_out` is given each command and its goal's id. `on_stop` is called for each stop that
    was not overtaken by a later command, whether or not one is running.
    """

    def __init__(
        self,
        node: StackNode,
        name: str,
        carry_out: Callable[[Any, bytes], Job],
        on_stop: Callable[[], None] = lambda: None,
    ) -> None:
        self._node, self._carry_out, self._after_stop = node, carry_out, on_stop
        self._orders: deque[_Order] = deque()  # all but the last have been halted
        self._results: dict[bytes, tuple[bool, Any]] = {}  # and whether each is a success
        self._is_working = False
        self._caught_up, self._looked = 0.0, monotonic()
        self._stop = self._newest = 0, -inf  # the last one's stamp, and when it came
        node.subscribe(topics.STOP, self._on_stop)
        serve = partial(
            ActionServer,
            node,
            Execute,
            name,
            self._finish,
            goal_callback=lambda goal: GoalResponse.ACCEPT if node.active else GoalResponse.REJECT,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            result_timeout=10,
        )
        server = node.disposal.lasting(name, serve)  # perhaps that of an earlier activation
        server.register_execute_callback(self._finish)
        server.register_handle_accepted_callback(self._begin)
        node.every(_STEP, self.work)

    @property
    def busy(self) -> bool:
        return bool(self._orders)

    def work(self) -> None:
        """Let the running job go on. Call it when something that the job waits for has come."""
        now = monotonic()
        # Not twice in a row, or a process that is always late would never get anything done.
        if now - self._looked > _STALL and self._looked >= self._caught_up:
            self._caught_up = now + _STALL
        self._looked = now
        if not self._is_working:
            self._is_working = True
            while self._orders and self._has_ended(self._orders[0], now >= self._caught_up):
                self._orders.popleft().goal.execute()  # has `_finish` called
            self._is_working = False

    def close(self) -> None:
        self._is_working = True
        while self._orders:
            order = self._orders.popleft()
            order.is_halted = True
            if not self._has_ended(order, False):
                order.job.close()
            if self._node.executor:  # or else the process is ending, and no result can be sent
                order.goal.execute()

    def _on_stop(self, message: Any) -> None:
        """Halts what was ordered before the stop. Either may come first, so stamps decide."""
        stamp = nanoseconds(message.stamp) or self._node.now()
        self._stop = stamp, monotonic()
        is_overtaken = _recent(self._newest) >= stamp > 0
        for order in self._orders:
            order.is_halted |= not is_overtaken
        self.work()
        if not is_overtaken:
            self._after_stop()

    def _begin(self, goal: Any) -> None:
        command = goal.request.command
        stamp = nanoseconds(command.header.stamp)
        self._newest = stamp, monotonic()
        for order in self._orders:
            order.is_halted = True
        job = self._carry_out(command, bytes(goal.goal_id.uuid))
        self._orders.append(_Order(goal, job, is_halted=0 < stamp < _recent(self._stop)))
        self.work()

    def _has_ended(self, order: _Order, may_go_on: bool) -> bool:
        try:
            if (order.is_halted or order.goal.is_cancel_requested) and not order.was_told:
                order.was_told = True
                order.job.throw(Halted())
            elif may_go_on:
                next(order.job)
        except StopIteration as end:
            result = True, end.value
        except (Halted, InputError) as failure:
            result = False, Execute.Result(reason=str(failure) or HALTED)
        except Exception as error:
            self._node.complain(explained(error))
            result = False, Execute.Result(reason=GAVE_UP)
        else:
            return False
        self._results[bytes(order.goal.goal_id.uuid)] = result
        return True

    def _finish(self, goal: Any) -> Any:
        halted = False, Execute.Result(reason=HALTED)
        has_succeeded, result = self._results.pop(bytes(goal.goal_id.uuid), halted)
        failed = goal.canceled if goal.is_cancel_requested else goal.abort
        (goal.succeed if has_succeeded else failed)()
        return result


def _recent(note: tuple[int, float]) -> int:
    """A stamp, or 0 once it is so old that the clock may have jumped back since."""
    stamp, came = note
    return stamp if monotonic() - came < _STOP_MEMORY else 0
