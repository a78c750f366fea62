"""pyrobosim's robot, moved in small steps so that it can be halted between any two."""

import logging
from collections.abc import Generator, Iterable, Iterator
from itertools import product
from math import atan2, ceil, dist, remainder, tau
from pathlib import Path
from typing import Any

import numpy as np
from pyrobosim.core import WorldYamlLoader
from pyrobosim.navigation.world_graph import WorldGraphPlanner
from pyrobosim.utils.general import get_data_folder
from pyrobosim.utils.pose import Pose
from pyrobosim.utils.trajectory import get_constant_speed_trajectory, interpolate_trajectory

from pento_nlu.errors import InputError
from pento_nlu.scene import Anchor, Scene, SceneObject

STEP = 0.1
"""Simulated seconds from one `yield` to the next."""

Steps = Generator[None, None, None]

_SPEED, _TURN_RATE = 1.0, 4.0  # metres and radians a second
_HANDLING = 5  # steps to look, to pick or to place
_SPACING, _AT_ONCE = 0.03, 40  # metres between the spots to put a thing, and spots tried a step
_COLORS = {"red": (1, 0, 0), "green": (0, 0.7, 0), "blue": (0, 0, 1), "yellow": (0.8, 0.8, 0)}


def load_world(path: Path | None = None) -> Any:
    """Reads a pyrobosim world, by default its own house. It is laid out the same every time."""
    np.random.seed(0)  # noqa: NPY002 - it lays the objects out with numpy's global generator
    before = logging.root.manager.disable
    logging.disable(logging.INFO)  # it sets its loggers' levels as it makes them
    try:
        world = WorldYamlLoader().from_file(path or get_data_folder() / "test_world.yaml")
    except Exception as error:  # it has no error class of its own
        raise InputError(f"{path}: pyrobosim cannot read it: {error}") from None
    finally:
        logging.disable(before)
    if not world.robots:
        raise InputError(f"{path}: this world has no robot")
    for owner in world, *world.robots:
        owner.logger.setLevel(logging.ERROR)
    return world


class Simulator:
    """The robot knows the map, but only the objects that it has seen.

    A "surface" is what pyrobosim calls an object spawn: a table's top, a half of the counter.
    """

    def __init__(self, world: Any, places: Iterable[str]) -> None:
        self.world, self.robot = world, world.robots[0]
        self.places = {name: _entity(world, name) for name in places}
        """The room or the piece of furniture for each of the domain's places."""
        self.robot.partial_obs_objects = True
        # Unlike the sampling planners, this one takes milliseconds and always the same way.
        self.robot.set_path_planner(WorldGraphPlanner(compress_path=True))

    @property
    def held(self) -> Any:
        return self.robot.manipulated_object

    def scene(self, selected: Any) -> Scene:
        """Returns what lies before the robot, what it holds, and the `selected` object."""
        known = self.robot.get_known_objects()
        things = [
            o for o in known if o is selected or o.parent in (self.robot, self.robot.location)
        ]
        pose = self.robot.get_pose()
        robot = Anchor().to_scene((pose.x, pose.y, pose.get_yaw()))
        name = selected.name if selected else None
        return Scene(tuple(map(self._shown, things)), selected=name, robot=robot)

    def properties(self, thing: Any) -> dict[str, str]:
        color = min(_COLORS, key=lambda name: dist(_COLORS[name], thing.viz_color))
        where = {"held": "true"} if thing is self.held else {"at": self.place_of(thing)}
        return {"type": thing.category, "color": color, **where}

    def place_of(self, thing: Any) -> str:
        """Returns the id of the furniture that a thing lies on."""
        furniture = thing.parent.parent
        return next(
            (k for k, each in self.places.items() if each is furniture), str(furniture.name)
        )

    def distance(self, entity: Any) -> float:
        """Returns the metres to drive to a room or a surface."""
        return 0.0 if entity is self.robot.location else float(self._path(entity).length)

    def start_in(self, room: Any) -> None:
        self.robot.set_pose(room.nav_poses[0])

    def drive_to(self, entity: Any) -> Steps:
        if entity is not self.robot.location and (path := self._path(entity)).num_poses > 1:
            trajectory = get_constant_speed_trajectory(path, _SPEED, _TURN_RATE)
            yield from self._move(interpolate_trajectory(trajectory, STEP).poses)

    def turn_toward(self, entity: Any) -> Steps:
        """Plans the way there and faces along it, which commits the robot to nothing."""
        here = self.robot.get_pose()
        ahead = [p for p in self._path(entity).poses if p.get_linear_distance(here) > 0.1]
        goal = atan2(ahead[0].y - here.y, ahead[0].x - here.x) if ahead else here.get_yaw()
        turn = remainder(goal - here.get_yaw(), tau)
        shares = np.linspace(0, 1, ceil(abs(turn) / (_TURN_RATE * STEP)) + 1)[1:]
        yield from self._move(Pose(here.x, here.y, yaw=here.get_yaw() + turn * s) for s in shares)

    def look_at(self, surface: Any) -> Steps:
        """Drives there, opens it if it is closed, and sees what is on it."""
        yield from self.drive_to(surface)
        yield from _handling()
        if not surface.is_open:
            _check(self.robot.open_location(), "I cannot open it")
        _check(self.robot.detect_objects(), "I cannot see there")

    def pick(self, thing: Any) -> Steps:
        yield from self.drive_to(thing.parent)
        yield from _handling()
        _check(self.robot.pick_object(thing.name), "I cannot grasp it")

    def place(self, surfaces: list[Any]) -> Steps:
        """Puts what the robot holds on the nearest of the surfaces that is open and has room."""
        for surface in sorted((each for each in surfaces if each.is_open), key=self.distance):
            yield from self.look_at(surface)
            for row in _spots(surface):  # pyrobosim's own random spots soon fill a desk
                if any(self.robot.place_object(pose).is_success() for pose in row):
                    return
                yield
        raise InputError("there is no room for it")

    def _path(self, entity: Any) -> Any:
        if not (path := self.robot.plan_path(goal=entity)) or not path.num_poses:
            raise InputError("I find no way there")
        self.robot.displayed_graphs = []  # the page shows the way alone
        return path

    def _move(self, poses: Iterable[Any]) -> Steps:
        self.robot.executing_nav = True  # has pyrobosim's page follow the robot
        try:
            for pose in poses:
                for body in filter(None, (self.robot, self.held)):
                    body.set_pose(pose)
                yield
        finally:
            self.robot.executing_nav = False
            self.world.mark_changed()

    def _shown(self, thing: Any) -> SceneObject:
        x, y, _ = Anchor().to_scene((thing.pose.x, thing.pose.y, 0.0))
        return SceneObject(thing.name, x, y, thing.pose.z, self.properties(thing))


def _entity(world: Any, name: str) -> Any:
    named = [each for each in (*world.rooms, *world.locations) if each.name == name]
    if len(found := named or [each for each in world.locations if each.category == name]) != 1:
        raise InputError(f"the place {name!r} is not one room or piece of furniture of this world")
    return found[0]


def _spots(surface: Any) -> Iterator[Iterator[Any]]:
    """Yields poses on a surface, a few at a time, the outermost first."""
    left, bottom, right, top = surface.polygon.bounds
    middle, z = ((left + right) / 2, (bottom + top) / 2), surface.height
    across, along = np.arange(left, right, _SPACING), np.arange(bottom, top, _SPACING)
    points = list(product(across, along))
    points.sort(key=lambda point: -dist(point, middle))
    yaws = np.arange(0, tau, tau / 8)
    for start in range(0, len(points), _AT_ONCE):
        batch = product(points[start : start + _AT_ONCE], yaws)
        yield (Pose(x=x, y=y, z=z, yaw=yaw) for (x, y), yaw in batch)


def _handling() -> Steps:
    yield from [None] * _HANDLING


def _check(result: Any, reason: str) -> None:
    if not result.is_success():
        raise InputError(reason)
