"""Places: what the robot always knows, whether or not it is in sight."""

from dataclasses import dataclass

from pento_nlu.scene.pose import MapPose


@dataclass(frozen=True, slots=True)
class Place:
    """A room, a piece of furniture or a spot that has a name."""

    id: str
    pose: MapPose | None = None
    within: str | None = None
    """The id of the place that it is in."""
