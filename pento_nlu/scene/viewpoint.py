"""Spatial relations to the robot itself, in the same grades as those between objects."""

import numpy as np

from pento_nlu.arrays import FloatArray, IntArray
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.pose import Pose
from pento_nlu.scene.relations import Grade

_POINTS = ("north", "northwest", "west", "southwest", "south", "southeast", "east", "northeast")

COMPASS = {name: 45.0 * number for number, name in enumerate(_POINTS)}
"""The heading of each point of the compass. North is smaller `y`."""

_BEARINGS = {"in_front_of": 0.0, "left_of": 90.0, "behind": 180.0, "right_of": 270.0}
# For each grade, the most degrees that an object may lie off the direction.
_AHEAD = (22.5, 45.5, 70.0, 89.0)
_ASIDE = (45.5, 80.0, 80.0, 89.0)
_DIAGONAL = (22.5, 44.0, 44.0, 70.0)
_SAME_DISTANCE = 1.05


def distances(layout: Layout, robot: Pose, objects: IntArray) -> FloatArray:
    found: FloatArray = np.hypot(*robot.view(layout.xy[objects]).T)
    return found


def grades_from(layout: Layout, robot: Pose, relation: str, objects: IntArray) -> IntArray:
    """Grades each object in a relation to the robot, or for a compass point from it."""
    if relation in COMPASS:
        limits = _DIAGONAL if COMPASS[relation] % 90 else _AHEAD
        return _toward(layout, robot._replace(heading=COMPASS[relation]), objects, limits)
    if relation in _BEARINGS:
        limits = _ASIDE if _BEARINGS[relation] % 180 else _AHEAD
        facing = robot._replace(heading=robot.heading + _BEARINGS[relation])
        return _toward(layout, facing, objects, limits)
    away = distances(layout, robot, objects)
    is_nearest = away <= _SAME_DISTANCE * away.min(initial=np.inf)
    found = np.full(len(objects), int(Grade.NOT))
    if relation == "nearest":
        found[is_nearest] = Grade.DIRECT
    elif relation == "farthest":
        found[_SAME_DISTANCE * away >= away.max(initial=0.0)] = Grade.DIRECT
    elif relation in ("next_to", "to"):
        closest = distances(layout, robot, np.union1d(layout.seen, objects)).min(initial=np.inf)
        found[is_nearest] = Grade.LOOSE
        found[away <= 1.75 * closest] = Grade.FAIR
        found[away <= max(1.25 * closest, layout.unit / 2)] = Grade.DIRECT
    return found


def _toward(layout: Layout, facing: Pose, objects: IntArray, limits: tuple[float, ...]) -> IntArray:
    right, behind = facing.view(layout.xy[objects]).T
    off = np.where(np.hypot(right, behind) > 1e-9, np.degrees(np.arctan2(abs(right), -behind)), 180)
    found: IntArray = np.searchsorted(limits, off)
    return found
