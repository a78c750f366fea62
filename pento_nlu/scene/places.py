"""Places: what the robot always knows, whether or not it is in sight."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """A room, a piece of furniture or a spot that has a name."""

    id: str
    pose: tuple[float, float, float] | None = None
    """x, y and yaw in the frame `map`, in metres and radians."""
    within: str | None = None
    """The id of the place that it is in."""
