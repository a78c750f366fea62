"""Rigid transforms between frames, and the pinhole camera."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from pento_nlu.arrays import FloatArray
from pento_nlu.errors import InputError


@dataclass(frozen=True)
class Pose:
    """Where one frame lies in another. It takes points of the first into the second."""

    position: FloatArray
    rotation: Rotation

    @classmethod
    def from_numbers(cls, numbers: Sequence[float], what: str) -> "Pose":
        """Reads x, y and z, then roll, pitch and yaw in radians or a quaternion."""
        if len(numbers) not in (6, 7) or not np.isfinite(numbers).all():
            raise InputError(
                f"{what} must be 6 finite numbers (x, y, z, roll, pitch, yaw) "
                "or 7 (x, y, z and a quaternion)"
            )
        position, turn = np.array(numbers[:3], dtype=np.float64), numbers[3:]
        if len(turn) == 3:
            return cls(position, Rotation.from_euler("xyz", turn))
        # Many publishers leave an orientation that they do not know all zero.
        return cls(position, Rotation.from_quat(turn if np.linalg.norm(turn) else (0, 0, 0, 1)))

    @classmethod
    def from_msg(cls, point: Any, turn: Any) -> "Pose":
        numbers = point.x, point.y, point.z, turn.x, turn.y, turn.z, turn.w
        return cls.from_numbers(numbers, "a pose")

    def __matmul__(self, inner: "Pose") -> "Pose":
        position = self.position + self.rotation.apply(inner.position)
        return Pose(position, self.rotation * inner.rotation)


IDENTITY = Pose.from_numbers([0.0] * 6, "the identity")


@dataclass(frozen=True)
class Camera:
    """A pinhole camera. `pose` is that of its optical frame: x right, y down and z ahead."""

    focus: FloatArray  # in pixels, across and down
    centre: FloatArray
    size: FloatArray  # of the picture that those are for
    pose: Pose

    @classmethod
    def from_msg(cls, info: Any, pose: Pose) -> "Camera":
        """Reads a `sensor_msgs/CameraInfo`, for its rectified picture, cropped and binned.

        `pose` is that of the message's frame, from which a stereo pair's second camera is offset.
        The lens's distortion is ignored.
        """
        projection = np.reshape(info.p, (3, 4))
        if not projection.any():
            projection = np.column_stack([np.reshape(info.k, (3, 3)), np.zeros(3)])
        focus, centre, shift = projection.diagonal()[:2], projection[:2, 2], projection[:2, 3]
        roi = info.roi
        size = np.array([roi.width or info.width, roi.height or info.height])
        if not (np.isfinite(projection).all() and min(*focus, *size) > 0):
            raise InputError("camera_info has no size or focal length; calibrate the camera")
        binning = np.array([info.binning_x or 1, info.binning_y or 1])
        offset = Pose(np.append(-shift / focus, 0.0), IDENTITY.rotation)
        centre = centre - (roi.x_offset, roi.y_offset)
        return cls(focus / binning, centre / binning, size / binning, pose @ offset)

    def on_plane(self, pixel: FloatArray, height: float) -> FloatArray | None:
        """Returns the point at this height that a pixel shows, unless its ray never gets there."""
        ray = self.pose.rotation.apply(np.append((pixel - self.centre) / self.focus, 1.0))
        drop = height - self.pose.position[2]
        return self.pose.position + ray * drop / ray[2] if drop * ray[2] > 0 else None

    def box(self, point: FloatArray, extent: float) -> FloatArray | None:
        """Returns centre and size in pixels of a ball, unless it is behind the camera."""
        seen = self.pose.rotation.apply(point - self.pose.position, inverse=True)
        if seen[2] <= 0:
            return None
        scale = self.focus / seen[2]
        return np.array([self.centre + seen[:2] * scale, extent * scale])
