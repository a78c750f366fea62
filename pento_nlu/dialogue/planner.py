"""Turns a command into the robot's steps, by its script or a plan (the action interpreter)."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from pento_nlu.domain import Action, Domain, SlotKind
from pento_nlu.domain.slots import ROBOT, read_value
from pento_nlu.domain.world import Facts
from pento_nlu.frame import ACTION, NONE, Command, Value, as_text
from pento_nlu.scene import Scene
from pento_nlu.scene.grids import cell_name, cell_of
from pento_nlu.words.tokens import fold

PLACE = "place"
Changes = Mapping[tuple[str, str], str]
"""The values of attributes, keyed by the object ("" for the robot) and the attribute."""

_MAX_STATES = 5000


class Obstacle(NamedTuple):
    """Why a command cannot be carried out: the name of the reply, and the fact at fault."""

    reply: str
    attribute: str = ""
    value: str = ""


class Planner:
    """Plans in one scene. `remembered` holds the earlier effects that no scene reports."""

    def __init__(self, domain: Domain, scene: Scene, remembered: Changes) -> None:
        self._domain, self._scene, self._remembered = domain, scene, remembered

    def steps(self, command: Command) -> list[Command] | Obstacle:
        """Returns the steps to send to the robot, or the obstacle to any one of them."""
        action = self._action(command)
        if obstacle := self.obstacle(command):
            return obstacle
        if action.goal:
            return self._plan(action.goal, command)
        if not action.script:
            return [self._whole(command)]
        steps = [self._scripted(step, command) for step in action.script]
        changes: Changes = {}
        for step in steps:
            if obstacle := self.obstacle(step, changes):
                return obstacle
            changes = {**changes, **self.effects(step, changes)}
        return steps

    def obstacle(self, command: Command, changes: Changes | None = None) -> Obstacle | None:
        action, changes = self._action(command), changes or {}
        slots = action.of_kind(SlotKind.OBJECT)
        objects = [command[s.name] for s in slots if command[s.name] not in (NONE, s.default)]
        if not all(name in self._scene.index for name in objects):
            return Obstacle("gone")
        if action.place and self._domain.grids:
            others = (name for name in self._scene.ids if name not in objects[:1])
            if str(command[action.place.name]) in (self._value(o, PLACE, changes) for o in others):
                return Obstacle("occupied")
        for fact, wanted in action.requires.items():
            actual = self._term(fact, command, changes)
            # What nobody reported is unknown, not false: the robot may try.
            if actual is not None and not self._is(actual, wanted, command, changes):
                return Obstacle("unmet", fact.partition(".")[2], actual)
        return None

    def effects(self, command: Command, changes: Changes | None = None) -> Changes:
        effects = self._action(command).effects
        return {
            _key(fact, command): self._term(value, command, changes or {}) or NONE
            for fact, value in effects.items()
        }

    def _plan(self, goal: Facts, command: Command) -> list[Command] | Obstacle:
        """Finds the fewest steps to the goal that touch only objects which the command names."""
        wanted = {_key(fact, command): self._term(v, command, {}) for fact, v in goal.items()}
        waiting: deque[tuple[Changes, list[Command]]] = deque([({}, [])])
        seen: set[object] = set()
        moves = list(self._moves(command, set(wanted.values())))
        while waiting and len(seen) < _MAX_STATES and None not in wanted.values():
            changes, steps = waiting.popleft()
            if all(
                fold(self._value(*key, changes) or "") == fold(v or "") for key, v in wanted.items()
            ):
                return steps
            for move in moves:
                if not self.obstacle(move, changes):
                    after = {**changes, **self.effects(move, changes)}
                    if (state := frozenset(after.items())) not in seen:
                        seen.add(state)
                        waiting.append((after, [*steps, move]))
        return Obstacle("no_plan")

    def _moves(self, command: Command, goals: set[str | None]) -> Iterator[Command]:
        named = [str(v) for v in dict.fromkeys(command.values()) if v in self._scene.index]
        for action in self._domain.actions.values():
            if action.is_primitive and action.effects:
                options = self._options(action, named, goals)
                for values in product(*options.values()):
                    yield self._whole(
                        {ACTION: action.name, **dict(zip(options, values, strict=True))}
                    )

    def _options(
        self, action: Action, named: list[str], goals: set[str | None]
    ) -> dict[str, list[Value]]:
        options: dict[str, list[Value]] = {
            slot.name: [*(named if slot.refers else slot.values)] or [slot.default or NONE]
            for slot in action.slots
        }
        if action.place and self._domain.grids:
            taken = {self._value(name, PLACE, {}) for name in self._scene.ids}
            spare = [cell for cell in action.place.values if cell not in taken][:1]
            options[action.place.name] = [*(c for c in action.place.values if c in goals), *spare]
        return options

    def _action(self, command: Command) -> Action:
        return self._domain.actions[str(command[ACTION])]

    def _scripted(self, step: Mapping[str, str], command: Command) -> Command:
        """Makes a command of a script's step, whose values may name the command's slots."""
        values: dict[str, Value] = {ACTION: str(step[ACTION])}
        for slot in self._action(step).slots:
            if (given := step.get(slot.name)) is None:
                values[slot.name] = NONE if slot.default is None else slot.default
            else:
                values[slot.name] = command[given] if given in command else read_value(slot, given)
        return self._whole(values)

    def _whole(self, step: Command) -> Command:
        return {slot: step.get(slot, NONE) for slot in self._domain.slots}

    def _is(self, actual: str, wanted: str, command: Command, changes: Changes) -> bool:
        if wanted.startswith("not "):
            return not self._is(actual, wanted[4:].strip(), command, changes)
        return fold(actual) == fold(self._term(wanted, command, changes) or "")

    def _term(self, term: str, command: Command, changes: Changes) -> str | None:
        """Evaluates a term: `option` is a slot, `other.place` an attribute, the rest literal."""
        subject, dot, _ = term.partition(".")
        if dot and (subject in command or subject == ROBOT):
            return self._value(*_key(term, command), changes)
        return as_text(command.get(term, term))

    def _value(self, subject: str, attribute: str, changes: Changes) -> str | None:
        key = subject, attribute
        if key in changes:
            return changes[key]
        if subject not in self._scene.index:
            return self._remembered.get(key, NONE)
        thing = self._scene[subject]
        if attribute == PLACE and (cell := cell_of(thing)):
            return cell_name(*cell)
        number = thing.properties.get(attribute)
        reported = f"{number:g}" if isinstance(number, int | float) else thing.likeliest(attribute)
        return reported or self._remembered.get(key)


def _key(fact: str, command: Command) -> tuple[str, str]:
    subject, _, attribute = fact.partition(".")
    return as_text(command.get(subject, "")), attribute  # the subject "" stands for the robot
