"""Between a scene's coordinates (right, toward the speaker, up) and REP 103 (forward, left, up)."""

from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, isfinite, radians, sin
from typing import Any

from pento_nlu.errors import InputError
from pento_nlu.scene import Anchor, Pose

MAP = "map"
"""The frame of the domain's places (REP 105)."""

_MAPS = (MAP, "", "board")  # a simulated board's scene lies on the map, as one in a file does

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
"""Its order is x, y, z, w."""


def about_z(yaw: float) -> Quaternion:
    """A turn about the vertical."""
    return 0.0, 0.0, sin(yaw / 2), cos(yaw / 2)


def yaw_of(orientation: Any) -> float:
    """The direction of a `geometry_msgs/Quaternion`'s x on the floor, in radians."""
    x, y, z, w = orientation.x, orientation.y, orientation.z, orientation.w
    return atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z)


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a scene lies in a ROS frame: `BoardState.origin` and `resolution`.

    With the defaults, a position comes back from a message exactly as it went in.
    """

    position: Vector = (0.0, 0.0, 0.0)
    orientation: Quaternion = (0.0, 0.0, 0.0, 1.0)
    resolution: float = 1.0

    @classmethod
    def of(cls, board: Any) -> "Placement":
        point, turn = board.origin.position, board.origin.orientation
        length = hypot(turn.x, turn.y, turn.z, turn.w)
        if not isfinite(length + point.x + point.y + point.z + board.resolution):
            raise InputError("the board's origin and resolution must be finite numbers")
        if board.resolution < 0:
            raise InputError(f"the board's resolution cannot be negative: {board.resolution}")
        x, y, z, w = (turn.x, turn.y, turn.z, turn.w) if length else (0.0, 0.0, 0.0, 1.0)
        length = length or 1.0
        unit = x / length, y / length, z / length, w / length
        return cls((point.x, point.y, point.z), unit, board.resolution or 1.0)

    def to_ros(self, right: float, toward: float, up: float = 0.0) -> Vector:
        unit, (x, y, z) = self.resolution, self.position
        dx, dy, dz = self._rotated((-toward * unit, -right * unit, up * unit), 1.0)
        return x + dx, y + dy, z + dz

    def to_scene(self, x: float, y: float, z: float) -> Vector:
        unit, (x0, y0, z0) = self.resolution, self.position
        forward, left, up = self._rotated((x - x0, y - y0, z - z0), -1.0)
        return 0.0 - left / unit, 0.0 - forward / unit, up / unit

    def anchor(self, frame: str) -> Anchor | None:
        """Where the scene lies on the map, if its frame is the map's."""
        if frame.lstrip("/") not in _MAPS:
            return None
        forward, left, _ = self._rotated((1.0, 0.0, 0.0), 1.0)
        return Anchor(*self.position[:2], atan2(left, forward), self.resolution)

    def turned(self, yaw: float) -> Quaternion:
        """The placement's orientation, turned on about its own z."""
        (x, y, z, w), (_, _, s, c) = self.orientation, about_z(yaw)
        return x * c + y * s, y * c - x * s, z * c + w * s, w * c - z * s

    def robot_to_ros(self, robot: Pose) -> tuple[Vector, Quaternion]:
        return self.to_ros(robot.x, robot.y), self.turned(radians(robot.heading))

    def robot_to_scene(self, pose: Any) -> Pose:
        """Converts the robot's `geometry_msgs/Pose` to the scene's coordinates."""
        point, yaw = pose.position, yaw_of(pose.orientation)
        forward, left, _ = self._rotated((cos(yaw), sin(yaw), 0.0), -1.0)
        x, y, _ = self.to_scene(point.x, point.y, point.z)
        return Pose(x, y, round(degrees(atan2(left, forward)), 9))

    def _rotated(self, vector: Vector, sense: float) -> Vector:
        x, y, z, w = self.orientation
        if not (x or y or z):
            return vector
        a, b, c = vector
        w *= sense
        p, q, r = 2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a)
        return a + w * p + y * r - z * q, b + w * q + z * p - x * r, c + w * r + x * q - y * p
