"""What a view shows, kept up to date from the stack's messages."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pento_nlu.domain import Domain
from pento_nlu.frame import ACTION, NONE, Belief, Command, Frame, Value, as_text, decided
from pento_nlu.messages.events import EventKind
from pento_nlu.messages.reading import command_from_msg, frame_from_msg, scene_from_msg
from pento_nlu.printing import printable
from pento_nlu.scene import Scene, SceneObject, with_places
from pento_nlu.scene.grids import cell_of

_ALWAYS_SHOWN = 4  # a frame of up to so many slots is shown whole
_NAMING = ("size", "color", "shape", "type", "class", "name")


@dataclass(frozen=True, slots=True)
class LogEntry:
    """A dialogue event in words. Objects are named at once, while they are still on the board."""

    kind: EventKind
    text: str


@dataclass
class View:
    """All that is shown. `prepared` tells after how many words each object was prepared for."""

    domain: Domain
    scene: Scene = field(default_factory=Scene)
    words: tuple[str, ...] = ()
    closed: bool = True
    frame: Frame = field(default_factory=dict)
    logical_form: str = ""
    prepared: Mapping[str, int] = field(default_factory=dict)
    question: str = ""
    offered: tuple[str, ...] = ()
    log: list[LogEntry] = field(default_factory=list)
    _utterance: int | None = None
    _names: dict[str, str] = field(default_factory=dict)

    def on_board(self, message: Any) -> None:
        self.scene = with_places(scene_from_msg(message), self.domain.places)
        # An object that a command has removed is still spoken of.
        spoken_of = {value for belief in self.frame.values() for value in belief.values}
        gone = {key: name for key, name in self._names.items() if key in spoken_of}
        self._names = gone | {thing.id: self._describe(thing) for thing in self.scene.objects}

    def on_frame(self, message: Any) -> None:
        analysis = message.analysis
        self._follow(analysis.utterance_id)
        self.closed = analysis.state != analysis.OPEN
        self.frame, self.logical_form = frame_from_msg(message), analysis.logical_form
        self.words = () if analysis.state == analysis.WITHDRAWN else tuple(analysis.text.split())

    def on_event(self, message: Any) -> LogEntry:
        kind, command = EventKind(message.kind), command_from_msg(message.command)
        if kind in (EventKind.PREPARE, EventKind.EXECUTE, EventKind.ASK, EventKind.IGNORE):
            self._follow(message.edit.utterance_id)  # it may have overtaken its frame
        if kind == EventKind.PREPARE:
            objects = (str(value) for value in command.values() if value in self.scene.index)
            self.prepared = {key: self.prepared.get(key, len(self.words)) for key in objects}
        elif kind in (EventKind.CANCEL, EventKind.STOP):
            self.prepared = {}
        elif kind == EventKind.ASK:
            self.question, self.offered = message.text, tuple(message.candidates)
        if kind in (EventKind.EXECUTE, EventKind.STOP, EventKind.SAY, EventKind.IGNORE):
            self.question, self.offered = "", ()
        entry = LogEntry(kind, message.text or self.command_text(command))
        self.log.append(entry)
        del self.log[:-50]
        return entry

    def forget_utterance(self) -> None:
        self.words, self.closed, self.frame, self.logical_form = (), True, {}, ""
        self.prepared, self.log = {}, []

    @property
    def said(self) -> str:
        """The robot's replies to this utterance. A question stays while it is being answered."""
        replies = [each.text for each in self.log if each.kind == EventKind.SAY]
        return " ".join([*replies, self.question]).strip()

    @property
    def beliefs(self) -> Frame:
        """The slots to show. Of many, only the action's own, and none before it is known."""
        shown = {slot: belief for slot, belief in self.frame.items() if belief.best is not None}
        if len(self.frame) <= _ALWAYS_SHOWN or ACTION not in shown:
            return shown
        action = self.domain.actions.get(shown[ACTION].value or "")
        own = {ACTION, *(slot.name for slot in (action.slots if action else ()))}
        return {slot: belief for slot, belief in shown.items() if slot in own}

    @property
    def chances(self) -> Mapping[str, float]:
        """How probably each object is the one to act on."""
        if not (beliefs := self._object_beliefs()):
            return {}
        return {key: p for key, p in beliefs[0].distribution.items() if key in self.scene.index}

    @property
    def route(self) -> tuple[SceneObject | None, SceneObject | None]:
        """The object to act on, and the cell or other object that it goes to, as far as known."""
        cells = {cell.id: cell for grid in self.domain.grids.values() for cell in grid.cells}
        values = [value for value in decided(self.frame).values() if value]
        objects = {thing.id: thing for thing in self.scene.objects}
        things = [objects.get(belief.value or "") for belief in self._object_beliefs()]
        places = [cells[value] for value in values if value in cells and self.has_grids]
        return next(iter(things), None), next(filter(None, [*places, *things[1:]]), None)

    @property
    def has_grids(self) -> bool:
        """Whether the objects lie where the domain's grids are, so that those can be drawn."""
        grids, placed = self.domain.grids, 0
        for thing in self.scene.objects:
            if (cell := cell_of(thing)) and thing.x is not None and thing.y is not None:
                if (grid := grids.get(cell[0])) is None:
                    return False
                across = (thing.x - grid.origin[0]) / grid.cell - cell[1]
                down = (thing.y - grid.origin[1]) / grid.cell - cell[2]
                if not (0 <= across <= 1 and 0 <= down <= 1):
                    return False
                placed += 1
        return bool(grids) and (placed > 0 or not self.scene.objects)

    def name(self, value: Value) -> str:
        """Names a value for people: an object by what it is like, a description by its words."""
        if isinstance(value, str) and value.startswith("{"):
            with suppress(ValueError):  # a frame holds a description as JSON
                value = json.loads(value)
        if isinstance(value, Mapping):
            value = value.get("words") or " ".join(map(as_text, value.values()))
        text = as_text(value)
        return self._names.get(text) or printable(text) or "absent"

    def frame_texts(self) -> list[str]:
        """Returns a text for each slot. A guess that is not published stands in brackets."""
        texts = []
        for slot, belief in self.beliefs.items():
            guess = f"{self.name(belief.best or NONE)} {belief.probability:.0%}"
            texts.append(f"{printable(slot)}: {guess if belief.value else f'({guess})'}")
        return texts

    def command_text(self, command: Command) -> str:
        others = (value for slot, value in command.items() if slot != ACTION and value != NONE)
        return " ".join([str(command.get(ACTION, "")), ", ".join(map(self.name, others))]).strip()

    def _object_beliefs(self) -> list[Belief]:
        return [b for b in self.frame.values() if not self.scene.index.keys().isdisjoint(b.values)]

    def _follow(self, utterance: int) -> None:
        if utterance != self._utterance:
            self._utterance = utterance
            self.forget_utterance()

    def _describe(self, thing: SceneObject) -> str:
        known = [name for name in self.domain.properties if name in thing.properties]
        values = filter(None, map(thing.likeliest, known or _NAMING))
        return printable(" ".join(values) or thing.id)
