"""The dialogue node's end of the robot interface: commands, preparations and stops."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.duration import Duration

from pento_nlu.action import Execute
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.msg import Command
from pento_nlu.nodes import topics
from pento_nlu.nodes.goals import FAREWELL, Goals, Outcome
from pento_nlu.nodes.node import StackNode


@dataclass(frozen=True, slots=True)
class Report:
    """How a command has ended, as in `Execute`'s result. `failure` is None after a success."""

    failure: str | None = None
    board_stamp: int = 0
    answer: str = ""


class Robot(Goals):
    """Sends commands to `robot/execute`, and to any other `Execute` server given to `add`."""

    def __init__(self, node: StackNode) -> None:
        super().__init__(node)
        self._stops = node.advertise(topics.STOP)
        self._preparations = node.advertise(topics.PREPARE)
        self._prepared: Any = None
        self.add(topics.EXECUTE, Execute)

    def prepare(self, command: Any) -> None:
        self._prepared = command
        self._preparations.publish(command)

    def relax(self) -> None:
        """Withdraw the preparation, if there is one."""
        if self._prepared:
            self._prepared = None
            self._preparations.publish(Command(header=self._node.header()))

    def execute(
        self,
        command: Any,
        goal_id: bytes,
        done: Callable[[Report], None],
        action: str,
        doubt: Callable[[], str],
    ) -> None:
        """Sends a `Command` as `send` does, and withdraws its preparation when it has ended."""
        its_preparation = self._prepared

        def on_outcome(outcome: Outcome) -> None:
            if self._prepared is its_preparation:
                self.relax()  # it has no order with the goal, and may have arrived later
            result = outcome.result or Execute.Result()
            failure = outcome.failure and (result.reason or outcome.failure)
            done(Report(failure, nanoseconds(result.board_stamp), result.answer))

        self.send(action, Execute.Goal(command=command), goal_id, on_outcome, doubt)

    def stop(self) -> None:
        self._stops.publish(self._node.header())
        self.relax()
        super().stop()

    def close(self) -> None:
        super().close()
        self.relax()
        self._stops.wait_for_all_acked(Duration(seconds=FAREWELL))
