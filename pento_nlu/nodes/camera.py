"""Pictures of Pentomino pieces on a table become boards."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from math import radians
from typing import Any

from pento_nlu.errors import InputError, located, needs_extra
from pento_nlu.messages.geometry import Placement, about_z
from pento_nlu.nodes.sensor import ImageSettings, OutputSettings, SensorNode, View
from pento_nlu.pentomino.shapes import Orientation
from pento_nlu.perception.tracking import Sighting, TrackingSettings
from pento_nlu.settings import setting

with needs_extra("vision"):
    from pento_nlu.pentomino.view import Calibration, see
    from pento_nlu.perception.pictures import picture_from_msg

UNCALIBRATED = "uncalibrated_picture"
"""The frame of poses that are only places in the picture. No robot can transform them."""

_REACH = 0.04  # of the scene's longer side
_POLL = 0.005  # seconds between looks at whether a picture is done


@dataclass(frozen=True)
class CameraSettings:
    corners: tuple[float, ...] = setting(
        (),
        "The board's corners in the picture, as x and y in pixels, clockwise from the speaker's "
        "far left. Without them pieces have no grid cells, and no poses that a robot can use.",
    )
    frame_id: str = setting("board", "The frame of `board_pose` and of the published poses.")
    board_pose: tuple[float, ...] = setting(
        (0.0, 0.0, 0.0, 0.0),
        "x, y and z of the board's far left corner, and the yaw in which the speaker looks.",
    )
    cell_size: float = setting(0.1, "The side of a grid cell, in metres.", 0.001, 100.0)


class CameraNode(SensorNode):
    NAME = "camera"
    SETTINGS = (CameraSettings, ImageSettings, TrackingSettings, OutputSettings)

    def load(self) -> None:
        self._settings = settings = self.settings(CameraSettings)
        self._calibration = Calibration(settings.corners) if settings.corners else None
        if len(settings.board_pose) != 4:
            raise InputError("board_pose must be 4 numbers: x, y, z and yaw")

    def connect(self) -> None:
        super().connect()
        # A picture takes as long as a hundred words. On the executor's thread it would delay them.
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._running: tuple[Future[View], int] | None = None
        self._waiting: tuple[Any, int] | None = None
        self.subscribe_to_images(self._on_image)
        self.every(_POLL, self._work)

    def disconnect(self) -> None:
        self._worker.shutdown()

    def _on_image(self, message: Any) -> None:
        self._waiting = message, self.stamp_of(message)

    def _work(self) -> None:
        """Start on the newest picture, and publish the one before."""
        if self._running and not self._running[0].done():
            return
        finished, self._running = self._running, None
        if self._waiting:
            (message, stamp), self._waiting = self._waiting, None
            self._running = self._worker.submit(self._view, message), stamp
        if finished:
            with located("image"):
                self.publish(finished[0].result(), finished[1])

    def _view(self, message: Any) -> View:
        scene = see(picture_from_msg(message), self._calibration)
        longest = max(scene.width or 1, scene.height or 1)
        if self._calibration:
            x, y, z, yaw = self._settings.board_pose
            frame_id = self._settings.frame_id
            placement = Placement((x, y, z), about_z(yaw), self._settings.cell_size)
        else:
            yaw, frame_id, placement = 0.0, UNCALIBRATED, Placement(resolution=1 / longest)
        sightings = [
            Sighting(piece, about_z(yaw - radians(Orientation.of(piece).degrees)))
            for piece in scene.objects
        ]
        return View(sightings, _REACH * longest, frame_id, placement, (scene.width, scene.height))
