"""What the camera and the detections nodes share: images in, tracked objects out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from secrets import token_hex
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
from pento_nlu.scene import Pose, Scene
from pento_nlu.settings import setting

UNNAMED = "?"
"""Begins an id on `sightings` that no driver knows, and that the world node replaces."""

# Reliable where the publisher is: a large picture is lost whole with any one of its fragments.
_IMAGE = topics.Topic("image", Image, topics.NEWEST, foreign=True)
_COMPRESSED = topics.Topic("image/compressed", CompressedImage, topics.NEWEST, foreign=True)
_SILENCE = 2.0  # seconds without a board after which the diagnostics show an error


@dataclass(frozen=True)
class ImageSettings:
    compressed: bool = setting(False, "Read `image/compressed` instead of `image`.")


@dataclass(frozen=True)
class OutputSettings:
    for_world: bool = setting(
        False, "Publish on `sightings` for the world node, and not on `board`. Launch files set it."
    )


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
        self._is_for_world = self.settings(OutputSettings).for_world
        self._boards = self.advertise(topics.SIGHTINGS if self._is_for_world else topics.BOARD)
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
        """Returns the message's stamp in nanoseconds or, without one, when it was published."""
        return nanoseconds(message.header.stamp) or nanoseconds(self.dated_header().stamp)

    def publish(self, view: View, stamp: int) -> None:
        now = monotonic()
        if self._is_for_world:  # which follows things on the map, where they stand still
            present = _unnamed(view.sightings)
        else:
            present = self._tracker.update(now, view.sightings, view.reach)
        header, selected = header_to_msg(stamp, view.frame_id), self._tracker.selected
        self._boards.publish(board_of(replace(view, sightings=present), header, selected))
        self._published, self._count, self._objects = now, self._count + 1, len(present)

    def _on_event(self, event: Any) -> None:
        if event.kind == msg.DialogueEvent.SUCCEEDED:
            self._tracker.carried_out(monotonic(), command_from_msg(event.command))


def board_of(view: View, header: Any, selected: str | None, robot: Pose | None = None) -> Any:
    """A live `BoardState` of sightings that have ids."""
    rotations = {sighting.thing.id: sighting.rotation for sighting in view.sightings}
    things = tuple(sighting.thing for sighting in view.sightings)
    scene = Scene(things, *view.size, selected if selected in rotations else None, robot)
    board = scene_to_msg(scene, header, view.placement, live=True)
    for thing in board.objects:
        turn = thing.pose.orientation
        turn.x, turn.y, turn.z, turn.w = map(float, rotations[thing.id])
    return board


def _unnamed(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Gives each sighting an `UNNAMED` id: the sensor's label, or one that never comes again."""
    named: dict[str, Sighting] = {}
    for sighting in sightings:
        label = sighting.label if sighting.label and sighting.label not in named else token_hex(6)
        named[label] = replace(sighting, thing=replace(sighting.thing, id=UNNAMED + label))
    return list(named.values())
