"""A driver that writes down all it does: `python -m benchmarks.witness DIARY --ros-args ...`.

It is as plain as a driver may be, and it will not be halted while it deletes a piece whose id ends
in "!". It uses nothing of the stack but its messages.
"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from time import monotonic, time
from typing import Any
from zlib import crc32

import rclpy
from builtin_interfaces.msg import Time
from rclpy.action import ActionServer, CancelResponse
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from std_msgs.msg import Header

from pento_nlu.action import Execute

STUBBORN = "!"
_STUBBORN_WORK = 4.5  # seconds; longer than the dialogue node waits for a halt
_LONGEST_WORK = 1.5


class Witness(Node):
    """Each line of the diary has `what` (start, end, stop or cancel), `pid` and `time`."""

    def __init__(self, diary: Path) -> None:
        super().__init__("driver")
        self._diary = diary.open("a", buffering=1)
        self._due: dict[bytes, tuple[Any, float]] = {}
        self._halted: set[bytes] = set()
        self.create_subscription(Header, "robot/stop", self._on_stop, 1000)
        self._server = ActionServer(
            self,
            Execute,
            "robot/execute",
            self._finish,
            handle_accepted_callback=self._begin,
            cancel_callback=self._on_cancel,
        )
        self.create_timer(0.05, self._work)

    def _note(self, what: str, **details: object) -> None:
        line = {"what": what, "pid": os.getpid(), "time": time(), **details}
        self._diary.write(json.dumps(line) + "\n")

    def _begin(self, goal: Any) -> None:
        piece, stamp = _piece(goal), _seconds(goal.request.command.header.stamp)
        self._note("start", piece=piece, stamp=stamp)
        work = _LONGEST_WORK * (crc32(piece.encode()) % 10) / 9
        self._due[_id(goal)] = goal, monotonic() + (_STUBBORN_WORK if STUBBORN in piece else work)

    def _on_stop(self, header: Header) -> None:
        self._note("stop", stamp=_seconds(header.stamp))
        for goal, _ in self._due.values():
            if _seconds(goal.request.command.header.stamp) < _seconds(header.stamp):
                self._halt(goal)

    def _on_cancel(self, goal: Any) -> CancelResponse:
        self._note("cancel", piece=_piece(goal))
        return CancelResponse.ACCEPT if self._halt(goal) else CancelResponse.REJECT

    def _halt(self, goal: Any) -> bool:
        if STUBBORN not in _piece(goal):
            self._halted.add(_id(goal))
        return _id(goal) in self._halted

    def _work(self) -> None:
        for name, (goal, due) in list(self._due.items()):
            if name in self._halted or monotonic() >= due:
                del self._due[name]
                self._note("end", piece=_piece(goal), halted=name in self._halted)
                goal.execute()  # has `_finish` called

    def _finish(self, goal: Any) -> Any:
        if _id(goal) in self._halted:
            (goal.canceled if goal.is_cancel_requested else goal.abort)()
        else:
            goal.succeed()
        return Execute.Result(board_stamp=Time(nanosec=1))  # any board shows what it has done


def read_diary(path: Path) -> list[dict[str, Any]]:
    """The whole lines so far, of all drivers that share the file."""
    return list(map(json.loads, path.read_text().split("\n")[:-1])) if path.exists() else []


def _id(goal: Any) -> bytes:
    return bytes(goal.goal_id.uuid)


def _piece(goal: Any) -> str:
    return str(goal.request.command.arguments[0].value)


def _seconds(stamp: Time) -> float:
    return float(stamp.sec + stamp.nanosec * 1e-9)


if __name__ == "__main__":
    rclpy.init()
    node = Witness(Path(sys.argv[1]))
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)
    node.destroy_node()
