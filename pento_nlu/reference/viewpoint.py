"""The words that take the robot's point of view: "nearest", "behind you", "to the north"."""

from pento_nlu.arrays import IntArray
from pento_nlu.forms import LOOSE, Condition, Conditions, Description
from pento_nlu.reference.locations import best_graded
from pento_nlu.reference.matches import Manner, Match
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.viewpoint import grades_from

YOU = Description("you")
"""The robot, as the landmark of a relation."""

FROM_ROBOT = "from_robot"
"""The predicate of a condition whose value is a relation to the robot or a point of the compass."""

_WITHOUT_POSE = {"near": "bottom", "far": "top", "front": "bottom", "back": "top"}
_BY_DISTANCE = {"front": "near", "back": "far"}
_ASIDE = {"left_of": "left", "right_of": "right"}
_ON_A_MAP = {"north": "top", "south": "bottom", "west": "left", "east": "right"}


def from_viewpoint(layout: Layout, conditions: Conditions) -> Conditions:
    """The conditions as they are meant here: from the robot if its pose is known."""
    rewrite = _with_pose if layout.robot else _without_pose
    return tuple([new for condition in conditions for new in rewrite(condition)])


def depends_on_viewpoint(condition: Condition) -> bool:
    predicate, values, descriptions = condition
    if predicate in ("side", "most"):
        return values[0] in _WITHOUT_POSE
    return predicate == "compass" or (predicate == "relation" and descriptions == (YOU,))


def around_robot(layout: Layout, objects: IntArray, relation: str, manner: Manner) -> Match:
    """Keeps the objects that stand in a relation to the robot. Without its pose, any may."""
    if layout.robot is None or not layout.locates(objects):
        return Match(objects, LOOSE)
    return best_graded(objects, grades_from(layout, layout.robot, relation, objects), manner)


def _with_pose(condition: Condition) -> Conditions:
    predicate, values, _ = condition
    if not depends_on_viewpoint(condition):
        return (condition,)
    if predicate in ("compass", "relation"):
        return (Condition(FROM_ROBOT, values),)
    if (predicate, values) == ("side", ("front",)):
        return (Condition(FROM_ROBOT, ("in_front_of",)),)
    return (Condition("distance", (_BY_DISTANCE.get(values[0], values[0]),)),)


def _without_pose(condition: Condition) -> Conditions:
    """Rewrites a condition for a speaker who looks from the scene's bottom, as at a map."""
    predicate, values, _ = condition
    if not depends_on_viewpoint(condition):
        return (condition,)
    if predicate == "compass":
        return tuple(Condition("side", (s,)) for name, s in _ON_A_MAP.items() if name in values[0])
    if predicate != "relation":
        return (Condition(predicate, (_WITHOUT_POSE[values[0]],)),)
    if values[0] in _ASIDE:
        return (Condition("side", (_ASIDE[values[0]],)),)
    return (Condition(FROM_ROBOT, values),)
