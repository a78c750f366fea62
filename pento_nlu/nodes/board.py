"""The simulated board: publishes its scene, and is the robot that carries commands out on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any, ClassVar

import numpy as np
from sensor_msgs.msg import Image

from pento_nlu.action import Execute
from pento_nlu.frame import NONE, Command, as_text
from pento_nlu.messages.geometry import Placement
from pento_nlu.messages.reading import command_from_msg
from pento_nlu.messages.writing import header_to_msg, picture_to_msg, scene_to_msg, stamp_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import Health, StackNode
from pento_nlu.nodes.server import CommandServer, Job
from pento_nlu.pentomino.board import random_scene, simulated_robot
from pento_nlu.pentomino.grids import CELLS
from pento_nlu.pentomino.picture import draw_board
from pento_nlu.scene import Scene, read_scene
from pento_nlu.settings import setting

FRAME_ID = "board"
_IMAGE = topics.Topic("image", Image, topics.NEWEST)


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
    """The stamp of the board that was published last, in nanoseconds."""

    def load(self) -> None:
        self._settings = self.settings(BoardSettings)
        self._halted: set[bytes] = set()
        if self._settings.scene:
            self.scene = read_scene(Path(self._settings.scene).expanduser())
        else:
            self.scene = random_scene(self._settings.seed, self._settings.pieces)

    def connect(self) -> None:
        self._highlighted = ""
        if self._settings.picture_rate:
            self._pictures = self.advertise(_IMAGE)
            self.every(1 / self._settings.picture_rate, self._publish_picture)
        else:
            self._boards = self.advertise(topics.BOARD)
        self.show(self.scene)
        self.subscribe(topics.PREPARE, self._on_prepare)
        self._server = CommandServer(self, topics.EXECUTE, self._carry_out)

    def disconnect(self) -> None:
        self._server.close()

    def health(self) -> Health:
        return Health({"objects": len(self.scene.objects), "busy": self._server.busy})

    def show(self, scene: Scene) -> None:
        """Replace the scene."""
        self.scene = scene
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
            self._picture = picture_to_msg(draw_board(self.scene))
        self._picture.header = self.header(FRAME_ID)
        self._pictures.publish(self._picture)

    def _command(self, message: Any) -> Command:
        """Reads a command. A camera has ids of its own, so its pieces are found by their poses."""
        command = dict(command_from_msg(message))
        for argument in message.arguments:
            if argument.has_pose and self._settings.picture_rate:
                command[argument.slot] = self._piece_at(argument.pose.pose.position)
        return command

    def _piece_at(self, point: Any) -> str:
        scene = self.scene
        offsets = scene.positions[:, :2] - self.placement.to_scene(point.x, point.y, point.z)[:2]
        within = np.flatnonzero((abs(offsets) < 0.5).all(axis=1))
        return scene.ids[within[0]] if len(within) == 1 else NONE

    def _on_prepare(self, message: Any) -> None:
        scene = self.scene
        named = (v for v in map(as_text, self._command(message).values()) if v in scene.index)
        if (likely := next(named, "")) != self._highlighted:
            self._highlighted = likely
            self.show(scene)

    def _carry_out(self, command: Any, goal_id: bytes) -> Job:
        due = monotonic() + self._settings.duration
        while monotonic() < due:
            yield
        changed = simulated_robot(self._command(command), self.scene)
        self._highlighted = ""
        self.show(changed)
        return Execute.Result(board_stamp=stamp_to_msg(self.stamp))
