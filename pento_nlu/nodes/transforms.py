"""Where a sensor's frame lies in the scene's frame: from a parameter, or from tf2."""

from contextlib import suppress
from typing import Any

from rclpy.time import Time

from pento_nlu.errors import InputError
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.nodes.node import StackNode
from pento_nlu.perception.space import IDENTITY, Pose

try:
    import tf2_ros
except ImportError:  # it comes with every ROS distribution, but not with the wheels
    tf2_ros = None

_LAG = 200_000_000  # nanoseconds by which the newest transform may be older than a detection
_JUMP = 500_000_000  # nanoseconds by which time goes back when a bag or a simulation starts over


class Transforms:
    """Finds frames' poses in `target`: `fixed` for the first frame asked for, and else by tf2."""

    def __init__(self, node: StackNode, target: str, fixed: Pose | None) -> None:
        self._node, self._target, self._unclaimed = node, target, fixed
        self._latest = 0
        self._known = {target: IDENTITY}
        self._buffer = tf2_ros and tf2_ros.Buffer()
        self._listener = tf2_ros and tf2_ros.TransformListener(self._buffer, node)

    def note_time(self, stamp: int) -> None:
        """Call this with each input's stamp: tf2 refuses transforms older than those it holds."""
        if self._buffer and stamp < self._latest - _JUMP:
            self._buffer.clear()  # static transforms stay
        self._latest = stamp

    def pose_of(self, frame: str, stamp: int) -> Pose:
        if (pose := self.find(frame, stamp)) is None:
            remedy = "publish it with tf2" if self._buffer else "install tf2_ros"
            raise InputError(
                f"no transform from {frame!r} to {self._target!r}; {remedy}, or set camera_pose"
            )
        return pose

    def find(self, frame: str, stamp: int, lag: int = _LAG) -> Pose | None:
        """Returns the frame's pose at the stamp, or else the newest if that is within `lag`."""
        frame = frame.lstrip("/")
        if self._unclaimed and frame not in self._known:
            self._known[frame], self._unclaimed = self._unclaimed, None
        if frame in self._known:
            return self._known[frame]
        transform = self._look_up(frame, stamp, lag) if self._buffer else None
        return Pose.from_msg(transform.translation, transform.rotation) if transform else None

    def close(self) -> None:
        if listener := self._listener:
            for subscription in listener.tf_sub, listener.tf_static_sub:
                self._node.disposal.destroy_subscription(subscription)

    def _look_up(self, frame: str, stamp: int, lag: int) -> Any:
        # Waiting would block the very thread that brings the transform. 0 asks for the newest.
        for time in (stamp, 0):
            with suppress(tf2_ros.TransformException):
                found = self._buffer.lookup_transform(self._target, frame, Time(nanoseconds=time))
                if time or abs(stamp - nanoseconds(found.header.stamp)) <= lag:
                    return found.transform
        return None
