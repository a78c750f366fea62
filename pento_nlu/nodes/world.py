"""The world node: one board on the map, from what is seen, what was seen and the robot's pose."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic
from typing import Any

from nav_msgs.msg import Odometry
from rclpy.exceptions import InvalidTopicNameException
from rclpy.qos import DurabilityPolicy
from rclpy.serialization import deserialize_message

import pento_nlu.msg as msg
from pento_nlu.errors import InputError
from pento_nlu.messages.geometry import MAP, Placement
from pento_nlu.messages.reading import command_from_msg, nanoseconds, scene_from_msg
from pento_nlu.messages.writing import header_to_msg, pose_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import Health, StackNode
from pento_nlu.nodes.roll_call import RollCall
from pento_nlu.nodes.sensor import UNNAMED, View, board_of
from pento_nlu.nodes.transforms import Transforms
from pento_nlu.perception import space
from pento_nlu.perception.coverage import FieldOfView
from pento_nlu.perception.tracking import (
    REMEMBERED,
    Sighting,
    Tracker,
    TrackingSettings,
    without_seen,
)
from pento_nlu.scene import Pose, SceneObject
from pento_nlu.settings import setting

_ODOMETRY = topics.Topic("odom", Odometry, topics.SENSOR)
_ON_MAP = Placement()
_PERIOD = 0.1  # seconds between two boards
_SILENCE = 2.0  # seconds without a live board, after which its source counts as dead
_POSE_AGE = 1_000_000_000  # nanoseconds for which a pose of the robot holds
_TRAIL = 200  # poses from odometry that are kept, for detections that come late


@dataclass(frozen=True)
class WorldSettings:
    sources: tuple[str, ...] = setting(
        (topics.SIGHTINGS.name,), "The topics with the boards that are merged."
    )
    robot_frame: str = setting("base_link", "The robot's own frame.")
    same_place: float = setting(
        0.3, "Metres within which two like things are one, seen twice.", 0.001, 100.0
    )


@dataclass(frozen=True)
class MemorySettings(TrackingSettings):
    memory: float = setting(600.0, "Seconds that an object out of view stays known.", 0.0, 86400.0)


@dataclass(frozen=True)
class _Report:
    """One source's last board, on the map. A sensor's is `live`; any other holds until replaced."""

    sightings: list[Sighting]
    selected: str | None
    stamp: int
    published: float
    live: bool


class WorldNode(StackNode):
    """Merges its sources into one board. The domain's places are added by whoever reads that."""

    NAME = "world"
    SETTINGS = (WorldSettings, FieldOfView, MemorySettings)
    SINGLE = True

    def connect(self) -> None:
        self._settings, self._memory = self.settings(WorldSettings), self.settings(MemorySettings)
        self._field, self._can_see = self.settings(FieldOfView), False
        self._robot: Pose | None = None
        self._tracker = Tracker(self._memory, self._is_in_view)
        self._trail: deque[tuple[int, space.Pose]] = deque(maxlen=_TRAIL)
        self._odometry_frame, self._has_map = "", False
        self._reports: dict[str, _Report] = {}
        self._sources: dict[str, Any] = {}
        self._roll_calls: dict[str, RollCall] = {}
        self._unread: dict[str, tuple[bytes, float]] = {}  # and when each was published
        self._shown: list[Sighting] = []
        self._boards = self.advertise(topics.BOARD)
        for name in self._settings.sources:
            self._listen_to(name)
        self.subscribe(_ODOMETRY, self._on_odometry)
        self.subscribe(topics.EVENTS, self._on_event)
        self._transforms = Transforms(self, MAP, None)
        self.every(_PERIOD, self._publish)

    def disconnect(self) -> None:
        self._transforms.close()

    def health(self) -> Health:
        source = "unknown" if self._robot is None else "tf2" if self._has_map else "odometry"
        silent = ", ".join(sorted(self._reports.keys() - self._current().keys()))
        problem = silent and f"no usable board comes on {silent}, so its objects are left out"
        return Health({"objects": len(self._shown), "robot's pose": source}, problem)

    def _listen_to(self, name: str) -> None:
        try:
            if self.resolve_topic_name(name) == self._boards.topic_name:
                raise InputError("board is what this node publishes, so it cannot be a source")
            topic = replace(topics.SIGHTINGS, name=name)
            self._sources[name] = self.subscribe(topic, partial(self._on_board, name), raw=True)
            self._roll_calls[name] = RollCall(self, self._sources[name])
        except (InvalidTopicNameException, RuntimeError):
            raise InputError(f"sources cannot hold {name!r}: that is no name for a topic") from None

    def _on_odometry(self, message: Any) -> None:
        pose, stamp = message.pose.pose, nanoseconds(message.header.stamp) or self.now()
        self._trail.append((stamp, space.Pose.from_msg(pose.position, pose.orientation)))
        self._odometry_frame = message.header.frame_id.lstrip("/")

    def _on_event(self, event: Any) -> None:
        if event.kind == msg.DialogueEvent.SUCCEEDED:
            self._tracker.carried_out(monotonic(), command_from_msg(event.command))

    def _on_board(self, source: str, data: bytes) -> None:
        """Keeps a board for the next period, by when its odometry or transform has come."""
        self._roll_calls[source].note_message()
        self._unread[source] = data, monotonic() - self.delay

    def _read(self, source: str, data: bytes, published: float) -> None:
        board = deserialize_message(data, topics.SIGHTINGS.type)
        is_volatile = self._sources[source].qos.durability == DurabilityPolicy.VOLATILE
        live = board.live or is_volatile
        stamp = (live and nanoseconds(board.header.stamp)) or self.now()
        if not live:  # a bad board must not leave the last good one standing for ever
            self._reports.pop(source, None)
        scene, frame = scene_from_msg(board), board.header.frame_id.lstrip("/") or MAP
        if (origin := self._pose_of(frame, stamp)) is None:
            if not live:  # it will not come again
                self._unread[source] = data, published
            raise InputError(f"no transform from {frame!r} to {MAP!r}; publish it with tf2")
        robot = self._robot_at(stamp)
        sightings = [
            _on_map(scene[thing.id.strip()], thing.pose, origin, source, robot)
            for thing in board.objects
        ]
        self._reports[source] = _Report(sightings, scene.selected, stamp, published, live)

    def _pose_of(self, frame: str, stamp: int) -> space.Pose | None:
        """Finds a frame on the map. Odometry drifts, so it serves only until tf2 knows the map."""
        pose = self._transforms.find(frame, stamp, _POSE_AGE)
        self._has_map |= pose is not None and frame == self._settings.robot_frame
        if pose is not None or self._has_map or not self._trail:
            return pose
        if frame == self._odometry_frame:
            return space.IDENTITY
        taken, pose = min(self._trail, key=lambda kept: abs(kept[0] - stamp))
        is_fresh = abs(taken - stamp) <= _POSE_AGE
        return pose if is_fresh and frame == self._settings.robot_frame else None

    def _robot_at(self, stamp: int) -> Pose | None:
        if (pose := self._pose_of(self._settings.robot_frame, stamp)) is None:
            return None
        return _ON_MAP.robot_to_scene(pose_to_msg(tuple(pose.position), pose.rotation.as_quat()))

    def _current(self) -> dict[str, _Report]:
        now = monotonic()
        return {
            source: report
            for source, report in self._reports.items()
            if (now - report.published <= _SILENCE if report.live else self._is_alive(source))
        }

    def _is_alive(self, source: str) -> bool:
        return bool(self._sources[source].publishers) and not self._roll_calls[source].is_missing()

    def _publish(self) -> None:
        self._transforms.note_time(now := self.now())
        for source in list(self._unread):
            self.guarded(self._read, source)(source, *self._unread.pop(source))
        reports, reach = self._current().values(), self._settings.same_place
        self._robot = self._robot_at(now)
        live = [report for report in reports if report.live]
        self._can_see = bool(live)
        tracked = self._tracker.update(monotonic(), _merged(live, reach), reach)
        # While no sensor works, nobody would notice that a remembered thing has gone.
        seen = tracked if self._can_see else []
        held = [sighting for report in reports if not report.live for sighting in report.sightings]
        shown = {each.thing.id: each for each in [*held, *map(self._marked, seen)]}
        self._shown = list(shown.values())
        selected = next((report.selected for report in reports if report.selected), None)
        header = header_to_msg(min((report.stamp for report in live), default=now), MAP)
        view = View(self._shown, reach, MAP, _ON_MAP)
        self._boards.publish(
            board_of(view, header, selected or self._tracker.selected, self._robot)
        )

    def _is_in_view(self, sighting: Sighting) -> bool:
        return self._can_see and self._field.covers(self._robot, sighting)

    def _marked(self, sighting: Sighting) -> Sighting:
        if sighting.age <= self._memory.hold:
            return sighting
        properties = {**sighting.thing.properties, REMEMBERED: "true"}
        return replace(sighting, thing=replace(sighting.thing, properties=properties))


def _on_map(
    thing: SceneObject, pose: Any, origin: space.Pose, source: str, robot: Pose | None
) -> Sighting:
    name = "" if thing.id.startswith(UNNAMED) else thing.id
    sighting = Sighting(thing, label=f"{source} {thing.id}", name=name, seen_from=robot)
    if thing.x is None:
        return sighting
    placed = origin @ space.Pose.from_msg(pose.position, pose.orientation)
    x, y, z = _ON_MAP.to_scene(*placed.position.tolist())
    rotation = tuple(placed.rotation.as_quat().tolist())
    return replace(sighting, thing=replace(thing, x=x, y=y, z=z), rotation=rotation)


def _merged(reports: list[_Report], reach: float) -> list[Sighting]:
    """Joins the sources' sightings. What two of them see is taken from the first."""
    merged: list[Sighting] = []
    for report in reports:
        merged += without_seen(report.sightings, merged, reach)
    return merged
