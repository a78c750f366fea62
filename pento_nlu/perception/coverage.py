"""Whether the robot would see a thing if it were still there."""

from dataclasses import dataclass
from math import atan2, degrees, dist, hypot, remainder

import numpy as np

from pento_nlu.perception.tracking import Sighting
from pento_nlu.scene import Pose
from pento_nlu.settings import setting

_SAME_SPOT, _SAME_HEADING = 0.1, 5.0  # metres and degrees


@dataclass(frozen=True)
class FieldOfView:
    """The sector in front of the robot in which its camera overlooks nothing."""

    field_of_view: float = setting(
        60.0, "Degrees that the robot's camera takes in, around its heading.", 0.0, 360.0
    )
    sight_range: float = setting(2.0, "Metres within which it overlooks nothing.", 0.0, 1000.0)

    def covers(self, robot: Pose | None, sighting: Sighting) -> bool:
        """Tells whether a thing would be seen. If unknown it would, so that it is forgotten."""
        thing, before = sighting.thing, sighting.seen_from
        if robot is None or before is None or thing.x is None or thing.y is None:
            return True
        turned = abs(remainder(robot.heading - before.heading, 360))
        if dist(robot[:2], before[:2]) < _SAME_SPOT and turned < _SAME_HEADING:
            return True
        [[right, behind]] = robot.view(np.array([[thing.x, thing.y]])).tolist()
        is_ahead = abs(degrees(atan2(right, -behind))) <= self.field_of_view / 2
        return is_ahead and hypot(right, behind) <= self.sight_range
