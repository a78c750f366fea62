"""The commands of `home-en` as searching, driving, picking and placing."""

import re
from collections.abc import Callable, Generator, Mapping
from typing import Any

from pento_nlu.errors import InputError, suggestion
from pento_nlu.frame import ACTION, NONE, SPEAKER, Command, Described, Value
from pento_nlu.house.simulator import Simulator, Steps
from pento_nlu.scene import Scene

Errand = Generator[None, None, str]
"""Yields after each step of the simulator, and returns what the robot has to say."""

_UNDERSTOOD = frozenset({"type", "color", "at", "count", "all", "other", "pose", "words"})


class Errands:
    """Carries commands out. What is brought to "me" is put on the place `speaker_at`."""

    def __init__(self, simulator: Simulator, speaker_at: str) -> None:
        if speaker_at not in simulator.places:
            raise InputError(
                f"there is no place {speaker_at!r}{suggestion(speaker_at, simulator.places)}"
            )
        self._simulator, self._world = simulator, simulator.world
        self._speaker_at = speaker_at
        self._selected: Any = None
        self._before: Any = None  # what was selected as the command began

    @property
    def scene(self) -> Scene:
        return self._simulator.scene(self._selected)

    def prepare(self, command: Command) -> Steps:
        """Turns to where the command, as far as it has been heard, would first lead."""
        wanted = command.get("argument", NONE)
        wanted = command.get("target", NONE) if wanted == NONE else wanted
        if wanted != NONE and not self._fits(self._simulator.held, wanted):
            goal = self._place(wanted) or self._next_surface(wanted, self._surfaces(wanted))
            if goal:
                yield from self._simulator.turn_toward(goal)

    def carry_out(self, command: Command) -> Errand:
        self._before = self._selected
        match command[ACTION]:
            case "go":
                yield from self._go(command["target"])
            case "find":
                return (yield from self._find(command["target"]))
            case "count":
                found = yield from self._search(command["target"], lambda found: False)
                return f"I count {len(found)}."
            case "get":
                yield from self._get(command["argument"])
            case "bring":
                yield from self._carry(command["argument"], command["recipient"])
            case "release":
                yield from self._release()
            case "put":
                yield from self._carry(command["argument"], command["landmark"])
            case "discard" if "trash" in self._simulator.places:
                yield from self._carry(command["argument"], "trash")
            case _:
                raise InputError("in this house I can only go, find, count, fetch and carry")
        return ""

    def _go(self, target: Value) -> Steps:
        if (place := self._place(target)) is None:
            yield from self._find(target)
        elif place in self._world.rooms:
            yield from self._simulator.drive_to(place)
        else:
            yield from self._simulator.drive_to(surface := self._nearest(place.children))
            if surface.is_open:
                yield from self._simulator.look_at(surface)

    def _find(self, wanted: Value) -> Errand:
        if self._place(wanted):
            yield from self._go(wanted)
            return ""
        found = yield from self._enough(wanted)
        self._selected = found[-1]
        if self._selected is self._simulator.held:
            return "I am holding it."
        yield from self._simulator.look_at(self._selected.parent)
        if len(found) > 1:
            return f"I have found {len(found)}."
        return f"It is here, at the {self._simulator.place_of(self._selected).replace('_', ' ')}."

    def _get(self, wanted: Value) -> Steps:
        if _number(wanted) != 1:
            raise InputError("I can hold only one thing")
        self._check_gripper(wanted)
        [thing] = yield from self._enough(wanted)
        yield from self._take(thing)

    def _carry(self, wanted: Value, destination: Value) -> Steps:
        self._check_gripper(wanted)
        if place := self._place(destination):
            surfaces = self._within(place)
        else:
            landmarks = yield from self._enough(destination)
            surfaces = [each.parent for each in landmarks if each is not self._simulator.held]
            if not surfaces:
                raise InputError("I am holding that")
        if not (usable := _without_bins(surfaces)):
            raise InputError("there is nothing to put it on")
        is_there = all(surface in usable for surface in self._surfaces(wanted))
        things = yield from self._enough(wanted, unless_on=() if is_there else usable)
        if not any(surface.is_open for surface in usable):
            yield from self._open(self._nearest(usable))
        for thing in things:
            yield from self._take(thing)
            yield from self._simulator.place(usable)

    def _release(self) -> Steps:
        if not self._simulator.held:
            raise InputError("I am not holding anything")
        here = self._simulator.robot.location
        place = here.parent if here in self._world.object_spawns else here
        yield from self._simulator.place(_without_bins(self._within(place)))

    def _open(self, surface: Any) -> Steps:
        """Opens a surface. That takes a free gripper, so what the robot holds is put aside."""
        if self._simulator.held:
            yield from self._simulator.place(self._world.object_spawns)
        yield from self._simulator.look_at(surface)

    def _take(self, thing: Any) -> Steps:
        if thing is not self._simulator.held:
            yield from self._simulator.pick(thing)
        self._selected = thing

    def _check_gripper(self, wanted: Value) -> None:
        if self._place(wanted):
            raise InputError("I cannot carry that")
        if (held := self._simulator.held) and not self._fits(held, wanted):
            raise InputError(f"I am still holding the {held.category}")

    def _enough(self, wanted: Value, unless_on: Any = ()) -> Generator[None, None, list[Any]]:
        """Finds as many things as were asked for, or raises before anything has been moved."""
        number = _number(wanted)
        skipped = unless_on if isinstance(wanted, Mapping) else ()
        quality = None
        if isinstance(wanted, Mapping) and (quality := wanted.get("quality")):
            # It cannot tell what is "old" or "big", but need not where there is no choice.
            wanted = Described({key: wanted[key] for key in wanted.keys() - {"quality"}})
        enough = number + bool(quality)
        found = yield from self._search(wanted, lambda found: len(found) >= enough > 0, skipped)
        if quality and len(found) > number:
            raise InputError(f"I cannot tell which is {quality}")
        if not found or len(found) < number:
            raise InputError(f"I have found only {len(found)}" if found else "I have found none")
        return found[: number or None]

    def _search(
        self, wanted: Value, is_enough: Callable[[list[Any]], bool], skipped: Any = ()
    ) -> Generator[None, None, list[Any]]:
        """Collects what fits: first what the robot holds, then one surface after another."""
        if isinstance(wanted, Mapping) and wanted.keys() - _UNDERSTOOD:
            raise InputError("I can tell things only by their kind, their colour and their place")
        simulator = self._simulator
        found = [simulator.held] if self._fits(simulator.held, wanted) else []
        left = [surface for surface in self._surfaces(wanted) if surface not in skipped]
        left = [surface for surface in left if surface.is_open or not simulator.held]
        while not is_enough(found) and (surface := self._next_surface(wanted, left)):
            left.remove(surface)
            yield from simulator.look_at(surface)
            here = [thing for thing in surface.children if self._fits(thing, wanted)]
            found += sorted(here, key=lambda thing: thing is not self._selected)
        return found

    def _next_surface(self, wanted: Value, left: list[Any]) -> Any:
        """Chooses where to look: first in this room, then where the like was seen."""
        simulator = self._simulator
        known = {o.parent for o in simulator.robot.get_known_objects() if self._fits(o, wanted)}
        here = simulator.robot.location
        near = self._within(here.parent.parent if here in self._world.object_spawns else here)

        def rank(surface: Any) -> tuple[bool, bool, float]:
            return surface not in near, surface not in known, simulator.distance(surface)

        return min(left, key=rank, default=None)

    def _surfaces(self, wanted: Value) -> list[Any]:
        """Returns the surfaces on which the wanted thing may lie."""
        if not isinstance(wanted, Mapping):
            thing = self._world.name_to_entity.get(wanted)
            return [each for each in self._world.object_spawns if thing in each.children]
        if "at" in wanted:
            return _without_bins(self._within(self._place(wanted["at"])))
        return _without_bins(self._world.object_spawns)

    def _fits(self, thing: Any, wanted: Value) -> bool:
        """Ignores the place, since what the robot holds is still "the apple from the desk"."""
        if thing is None or not isinstance(wanted, Mapping):
            return thing is not None and thing.name == wanted
        if "other" in wanted and thing is self._before:
            return False
        properties = self._simulator.properties(thing)
        return all(properties[key] == wanted[key] for key in wanted.keys() & {"type", "color"})

    def _place(self, value: Value) -> Any:
        """Returns the room or the piece of furniture of this name, or None if it names neither."""
        return self._simulator.places.get(self._speaker_at if value == SPEAKER else str(value))

    def _within(self, place: Any) -> list[Any]:
        return [s for s in self._world.object_spawns if place in (s.parent, s.parent.parent)]

    def _nearest(self, surfaces: list[Any]) -> Any:
        return min(surfaces, key=self._simulator.distance)


def _number(wanted: Value) -> int:
    """Returns how many are wanted, or 0 for all that there are."""
    if not isinstance(wanted, Mapping):
        return 1
    kind = re.escape(wanted.get("type", "thing"))
    is_plural = re.match(rf"(the|my) (\w+ )?{kind}s\b", wanted.get("words", ""))
    return int(wanted.get("count", 0 if is_plural or "all" in wanted else 1))


def _without_bins(surfaces: list[Any]) -> list[Any]:
    """Leaves out the bins, unless there is nothing else: then a bin was named."""
    return [each for each in surfaces if "trash" not in each.parent.category] or surfaces
