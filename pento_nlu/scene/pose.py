"""Where the robot stands in a scene, and how the scene looks from there."""

from collections.abc import Mapping
from math import cos, degrees, radians, sin
from typing import NamedTuple

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.errors import InputError
from pento_nlu.scene.values import read_number

MapPose = tuple[float, float, float]
"""x, y and yaw in the frame `map`, in metres and radians."""


class Pose(NamedTuple):
    """A position in a scene, and a heading in degrees counter-clockwise from smaller `y`."""

    x: float
    y: float
    heading: float = 0.0

    @classmethod
    def from_dict(cls, data: object) -> "Pose":
        if not isinstance(data, Mapping) or not data.keys() >= set(cls._fields):
            raise InputError(f"'robot' must have 'x', 'y' and 'heading', not {data!r:.60}")
        return cls(*(read_number(data[key], f"the robot's {key}") for key in cls._fields))

    def view(self, points: FloatArray) -> FloatArray:
        """Returns how far each row of x and y lies to the right of this pose, and behind it."""
        c, s = cos(radians(self.heading)), sin(radians(self.heading))
        seen: FloatArray = (points - np.array([self.x, self.y])) @ np.array([[c, s], [-s, c]])
        return seen


class Anchor(NamedTuple):
    """Where a scene's origin lies on the map, and the metres in one of its units."""

    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0
    resolution: float = 1.0

    def to_scene(self, pose: MapPose) -> Pose:
        dx, dy, c, s = pose[0] - self.x, pose[1] - self.y, cos(self.yaw), sin(self.yaw)
        forward, left = (c * dx + s * dy) / self.resolution, (c * dy - s * dx) / self.resolution
        return Pose(0.0 - left, 0.0 - forward, degrees(pose[2] - self.yaw))

    def to_map(self, pose: Pose) -> MapPose:
        forward, left = -pose.y * self.resolution, -pose.x * self.resolution
        c, s = cos(self.yaw), sin(self.yaw)
        x, y = self.x + c * forward - s * left, self.y + s * forward + c * left
        return x, y, radians(pose.heading) + self.yaw
