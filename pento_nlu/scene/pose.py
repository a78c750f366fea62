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
    """In the scene's units. The heading is in degrees, counter-clockwise; 0 faces smaller `y`."""

    x: float
    y: float
    heading: float = 0.0

    @classmethod
    def from_dict(cls, data: object) -> "Pose":
        if not isinstance(data, Mapping) or not data.keys() >= set(cls._fields):
            raise InputError(f"'robot' must have 'x', 'y' and 'heading', not {data!r:.60}")
        return cls(*(read_number(data[key], f"the robot's {key}") for key in cls._fields))

    @classmethod
    def from_map(cls, pose: MapPose) -> "Pose":
        """The pose in a scene that lies in `map` at a board's default origin and resolution."""
        x, y, yaw = pose
        return cls(0.0 - y, 0.0 - x, degrees(yaw))

    def to_map(self) -> MapPose:
        return 0.0 - self.y, 0.0 - self.x, radians(self.heading)

    def view(self, points: FloatArray) -> FloatArray:
        """For each row of x and y, how far it lies to the right of this pose, and behind it."""
        c, s = cos(radians(self.heading)), sin(radians(self.heading))
        seen: FloatArray = (points - np.array([self.x, self.y])) @ np.array([[c, s], [-s, c]])
        return seen
