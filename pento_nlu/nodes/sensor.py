"""What the camera and the detections nodes share: images in, tracked objects out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Any

from sensor_msgs.msg import CompressedImage, Image

import pento_nlu.msg as msg
from pento_nlu.messages.geometry import Placement
from pento_nlu.messages.reading import command_from_msg, nanoseconds
from pento_nlu.messages.writing import header_to_msg, scene_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import Health, StackNode
from pento_nlu.perception.tracking import Sighting, Tracker, TrackingSettings
from pento_nlu.scene import Scene
from pento_nlu.settings import setting

# Reliable where the publisher is: a large picture is lost whole with any one of its fragments.
_IMAGE = topics.Topic("image", Image, topics.NEWEST, foreign=True)
_COMPRESSED = topics.Topic("image/compressed", CompressedImage, topics.NEWEST, foreign=True)
_SILENCE = 2.0  # seconds without a board after which the diagnostics show an error


@dataclass(frozen=True)
class ImageSettings:
    compressed: bool = setting(False, "Read `image/compressed` instead of `image`.")


@dataclass(frozen=True)
class View:
    """What one input shows, and where its scene lies."""

    sightings: Sequence[Sighting]
    reach: float  # how far a thing may move, in the scene's units, and be taken for the same
    frame_id: str
    placement: Placement
    size: tuple[float | None, float | None] = (None, None)


class SensorNode(StackNode):
    """Publishes a board for every good input and none for a bad one, so a blind board expires."""

    def connect(self) -> None:
        self._tracker = Tracker(self.settings(TrackingSettings))
        self._boards = self.advertise(topics.BOARD)
        self._published, self._count, self._objects = monotonic(), 0, 0
        self.subscribe(topics.EVENTS, self._on_event)

    def health(self) -> Health:
        silence = monotonic() - self._published
        problem = f"no usable input for {silence:.0f} s" if silence > _SILENCE else ""
        if problem and self._complained > self._published:
            problem += f": {self._complaint}"
        return Health({"boards": self._count, "objects": self._objects}, problem)

    def subscribe_to_images(self, callback: Callable[[Any], object]) -> None:
        self.subscribe(_COMPRESSED if self.settings(ImageSettings).compressed else _IMAGE, callback)

    def stamp_of(self, message: Any) -> int:
        """Its stamp in nanoseconds or, if it has none, the time when it was published."""
        return nanoseconds(message.header.stamp) or nanoseconds(self.header(ago=self.delay).stamp)

    def publish(self, view: View, stamp: int) -> None:
        now = monotonic()
        present = {s.thing.id: s for s in self._tracker.update(now, view.sightings, view.reach)}
        selected = self._tracker.selected if self._tracker.selected in present else None
        scene = Scene(tuple(s.thing for s in present.values()), *view.size, selected)
        board = scene_to_msg(scene, header_to_msg(stamp, view.frame_id), view.placement, live=True)
        for thing in board.objects:
            turn = thing.pose.orientation
            turn.x, turn.y, turn.z, turn.w = map(float, present[thing.id].rotation)
        self._boards.publish(board)
        self._published, self._count, self._objects = now, self._count + 1, len(present)

    def _on_event(self, event: Any) -> None:
        if event.kind == msg.DialogueEvent.SUCCEEDED:
            self._tracker.carried_out(monotonic(), command_from_msg(event.command))
