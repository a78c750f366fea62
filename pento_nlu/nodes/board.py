"""The simulated board: publishes its scene, and is the robot that carries commands out on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, ClassVar

import numpy as np
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from sensor_msgs.msg import Image

from pento_nlu.action import Execute
from pento_nlu.errors import InputError
from pento_nlu.frame import NONE, Command, as_text
from pento_nlu.messages.geometry import Placement
from pento_nlu.messages.reading import command_from_msg, nanoseconds
from pento_nlu.messages.writing import header_to_msg, picture_to_msg, scene_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import Health, StackNode
from pento_nlu.pentomino.board import Board, random_scene
from pento_nlu.pentomino.grids import CELLS
from pento_nlu.pentomino.picture import draw_board
from pento_nlu.scene import Scene, read_scene
from pento_nlu.settings import setting

FRAME_ID = "board"
_IMAGE = topics.Topic("image", Image, topics.NEWEST)
_STEP = 0.02  # seconds between looks at the running command
_STALL = 0.1  # seconds of delay after which a stop may be waiting behind a command, and to read it
_STOP_MEMORY = 10.0  # seconds for which a stop covers commands that it has overtaken


@dataclass(frozen=True)
class BoardSettings:
    scene: str = setting("", "A JSON file with the scene to start from. Empty: random pieces.")
    seed: int = setting(358, "Chooses the random pieces.", 0, 2**31)
    pieces: int = setting(9, "How many random pieces there are.", 0, len(CELLS))
    duration: float = setting(0.0, "Seconds that a command takes.", 0.0, 600.0)
    picture_rate: float = setting(
        0.0,
        "Camera pictures a second on `image`. Above 0, `board` is left to the camera node.",
        0.0,
        60.0,
    )


class BoardNode(StackNode):
    NAME = "board"
    SETTINGS: ClassVar[Sequence[type]] = (BoardSettings,)

    placement = Placement()
    stamp = 0
    """Of the board published last, in nanoseconds."""

    def load(self) -> None:
        self._settings = self.settings(BoardSettings)
        self._halted: set[bytes] = set()
        if self._settings.scene:
            self._board = Board(read_scene(Path(self._settings.scene).expanduser()))
        else:
            self._board = Board(random_scene(self._settings.seed, self._settings.pieces))

    def connect(self) -> None:
        self._highlighted = ""
        self._running: Any = None  # the goal that is being carried out
        self._due, self._caught_up, self._looked = 0.0, 0.0, monotonic()
        self._stop, self._stopped = 0, -inf  # the last stop's stamp, and when it came
        if self._settings.picture_rate:
            self._pictures = self.advertise(_IMAGE)
            self.every(1 / self._settings.picture_rate, self._publish_picture)
        else:
            self._boards = self.advertise(topics.BOARD)
        self.show(self._board.scene)
        self.subscribe(topics.PREPARE, self._on_prepare)
        self.subscribe(topics.STOP, self._on_stop)
        serve = partial(
            ActionServer,
            self,
            Execute,
            topics.EXECUTE,
            self._finish,
            goal_callback=lambda goal: GoalResponse.ACCEPT if self.active else GoalResponse.REJECT,
            handle_accepted_callback=self._begin,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            result_timeout=10,
        )
        self.disposal.lasting(topics.EXECUTE, serve)
        self.every(_STEP, self._work)

    def disconnect(self) -> None:
        if self._running:
            self._end(halted=True)

    def health(self) -> Health:
        return Health({"objects": len(self._board.scene.objects), "busy": bool(self._running)})

    def show(self, scene: Scene) -> None:
        """Replace the scene."""
        self._board.scene = scene
        self._picture: Any = None
        if self._settings.picture_rate:
            return
        # Stamps tell boards apart, so they must grow even while the clock stands still.
        self.stamp = max(self.now(), self.stamp + 1)
        message = scene_to_msg(scene, header_to_msg(self.stamp, FRAME_ID), self.placement)
        message.highlighted = self._highlighted if self._highlighted in scene.index else ""
        self._boards.publish(message)

    def _publish_picture(self) -> None:
        if self._picture is None:
            self._picture = picture_to_msg(draw_board(self._board.scene))
        self._picture.header = self.header(FRAME_ID)
        self._pictures.publish(self._picture)

    def _command(self, message: Any) -> Command:
        """A camera gives the pieces ids of its own, so then they are found by their poses."""
        command = dict(command_from_msg(message))
        for argument in message.arguments:
            if argument.has_pose and self._settings.picture_rate:
                command[argument.slot] = self._piece_at(argument.pose.pose.position)
        return command

    def _piece_at(self, point: Any) -> str:
        scene = self._board.scene
        offsets = scene.positions[:, :2] - self.placement.to_scene(point.x, point.y, point.z)[:2]
        within = np.flatnonzero((abs(offsets) < 0.5).all(axis=1))
        return scene.ids[within[0]] if len(within) == 1 else NONE

    def _on_prepare(self, message: Any) -> None:
        scene = self._board.scene
        named = (v for v in map(as_text, self._command(message).values()) if v in scene.index)
        if (likely := next(named, "")) != self._highlighted:
            self._highlighted = likely
            self.show(scene)

    def _on_stop(self, message: Any) -> None:
        self._stop, self._stopped = nanoseconds(message.stamp), monotonic()
        if self._running and self._is_stopped(self._running):
            self._end(halted=True)

    def _is_stopped(self, goal: Any) -> bool:
        """Goals and stops may overtake each other, so their stamps decide."""
        is_recent = monotonic() - self._stopped < _STOP_MEMORY  # the clock may jump back
        return is_recent and 0 < nanoseconds(goal.request.command.header.stamp) < self._stop

    def _begin(self, goal: Any) -> None:
        if self._running:
            self._end(halted=True)
        self._running, self._due = goal, monotonic() + self._settings.duration
        self._work()

    def _work(self) -> None:
        now, goal = monotonic(), self._running
        if now - self._looked > _STALL:
            self._caught_up = now + _STALL
        self._looked = now
        if goal and (goal.is_cancel_requested or self._is_stopped(goal)):
            self._end(halted=True)
        elif goal and now >= max(self._due, self._caught_up):
            self._end(halted=False)

    def _end(self, halted: bool) -> None:
        goal, self._running = self._running, None
        if halted:
            self._halted.add(bytes(goal.goal_id.uuid))
        goal.execute()  # has `_finish` called

    def _finish(self, goal: Any) -> Any:
        name = bytes(goal.goal_id.uuid)
        if goal.is_cancel_requested or name in self._halted or not self.active:
            self._halted.discard(name)
            (goal.canceled if goal.is_cancel_requested else goal.abort)()
            return Execute.Result(reason="it was halted")
        try:
            self._board.carry_out(self._command(goal.request.command))
        except InputError as error:
            goal.abort()
            return Execute.Result(reason=str(error))
        self._highlighted = ""
        self.show(self._board.scene)
        goal.succeed()
        return Execute.Result(board_stamp=header_to_msg(self.stamp).stamp)
