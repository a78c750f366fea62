"""A domain: what its objects can be like, where they can lie, and what can be done to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any

from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.domain.phrases import Phrase
from pento_nlu.domain.verbs import Verbs
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE, Value
from pento_nlu.numerals import UNITS
from pento_nlu.scene.grids import Grid
from pento_nlu.scene.places import Place
from pento_nlu.tags import Tag

LANDMARK = "landmark"
"""The slot that holds the object of a place such as "next to the laptop"."""

PLACE_RELATIONS = ("next_to", "left_of", "right_of", "in_front_of", "behind", "on", "in", "below")
"""The values of a place slot in a domain without grids."""

Facts = Mapping[str, str]
"""In `argument.place: other.place`, either side names a slot, an attribute of one, or a value."""


class SlotKind(Tag):
    """What a slot holds. `pento_nlu.slots` has a class for each."""

    OBJECT = "object"
    """The id of an object in the scene, or of a place."""
    DESCRIPTION = "description"
    """The same, or else what was said of something that is not in sight."""
    PLACE = "place"
    """A grid's cell or, without grids, a relation to the landmark."""
    CHOICE = "choice"
    """One of the listed values."""
    NUMBER = "number"
    TEXT = "text"


@dataclass(frozen=True)
class Slot:
    """One argument of an action, as the domain file declares it."""

    name: str
    kind: SlotKind
    values: tuple[str, ...] = ()
    """Only a choice or a place lists its values."""
    joints: tuple[str, ...] = ()
    """The words that introduce a further object, such as "to"."""
    noun: str = ""
    """Its object must be of this kind, such as "person", unless this is empty."""
    unit: str = ""
    low: float = -inf
    high: float = inf
    default: Value | None = None
    """Its value when it is left out; `none` if it is optional. With None, the robot asks."""
    needless: Mapping[str, tuple[Value, ...]] = field(default_factory=dict, hash=False)
    """The values of other slots with which this one may be left out."""

    @property
    def dimension(self) -> str:
        """What its unit measures, such as "length". It is empty without a unit."""
        return UNITS[self.unit].dimension if self.unit else ""

    @cached_property
    def refers(self) -> bool:
        """Whether it is filled by a description of something."""
        return self.kind in (SlotKind.OBJECT, SlotKind.DESCRIPTION)


@dataclass(frozen=True, eq=False)
class Action:
    """One thing that the robot can do, as the domain file declares it."""

    name: str
    slots: tuple[Slot, ...]
    """They keep the file's order. The landmark of a place without grids comes last."""
    verb: str
    """The words that the robot uses for it."""
    undo: str
    """What takes it back: the `opposite` value, the `same` again, or nothing."""
    refusal: str
    """What the robot says if a precondition is false."""
    requires: Facts
    effects: Facts
    goal: Facts
    script: tuple[Mapping[str, str], ...]
    confirm: bool = False
    """Whether the robot always asks first."""
    ongoing: bool = False
    """Whether it goes on until the next command replaces it, as "follow me" does."""
    timeout: float | None = None
    """Its own time allowance, in seconds."""
    has_steps: bool = False
    """Whether it is done in whole steps, which its `amounts` count."""
    ros: Any = None
    """Its binding as it stands in the file: all scalars are text that knows its line."""

    @property
    def is_primitive(self) -> bool:
        """Whether the robot is sent this action itself, and not a script's or a plan's steps."""
        return not (self.goal or self.script)

    @cached_property
    def objects(self) -> tuple[Slot, ...]:
        """The slots that refer to something."""
        return tuple(slot for slot in self.slots if slot.refers)

    @cached_property
    def theme(self) -> Slot | None:
        """The slot of the verb's direct object."""
        return next((slot for slot in self.objects if slot.name != LANDMARK), None)

    @cached_property
    def choices(self) -> tuple[Slot, ...]:
        return self.of_kind(SlotKind.CHOICE)

    @cached_property
    def place(self) -> Slot | None:
        return next(iter(self.of_kind(SlotKind.PLACE)), None)

    def of_kind(self, kind: SlotKind) -> tuple[Slot, ...]:
        return tuple(slot for slot in self.slots if slot.kind is kind)


@dataclass(frozen=True)
class Example:
    """A sentence of the domain file and what it means. Both remember their line."""

    text: str
    frame: Mapping[str, Any]
    """Empty if nothing is to be done. An object is named by a word for it."""


@dataclass(frozen=True, eq=False)
class Domain:
    """One robot's YAML file, read together with its language."""

    name: str
    language: Language
    lexicon: Lexicon
    properties: Mapping[str, tuple[str, ...]]
    """Each property's values."""
    noun: str
    """The property that says what an object is, such as its shape or type."""
    grids: Mapping[str, Grid]
    actions: Mapping[str, Action]
    verbs: Verbs
    spoken: Mapping[str, str]
    """The robot's word for `property=value`, `slot=value`, `grid=name` and `place=id`."""
    sources: Json
    """The text of its files, for `stored_domain`."""
    names: tuple[Phrase, ...] = ()
    """What the robot is called."""
    places: Mapping[str, Place] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()

    @cached_property
    def slots(self) -> Mapping[str, Slot]:
        """The slots of a frame: the action, and every slot that the robot can be sent.

        A closed slot has the values that it has in any action, and `none`.
        """
        choice = SlotKind.CHOICE
        slots = {ACTION: Slot(ACTION, choice, tuple(self.actions))} if self.actions else {}
        for action in self.actions.values():
            for slot in action.slots if action.is_primitive else ():
                known = slots.get(slot.name)
                if slot.values:
                    values = (*(known.values if known else ()), *slot.values)
                    slots[slot.name] = Slot(slot.name, choice, (*dict.fromkeys((NONE, *values)),))
                elif not known or slot.kind is SlotKind.DESCRIPTION:
                    slots[slot.name] = Slot(slot.name, slot.kind, unit=slot.unit)
        return slots

    @property
    def needs_board(self) -> bool:
        """Whether its actions apply to things that must be seen, and not only to its places."""
        return SlotKind.OBJECT in self.kinds and bool(self.properties or not self.places)

    @cached_property
    def kinds(self) -> frozenset[SlotKind]:
        """The kinds of slot that its actions have."""
        return frozenset(slot.kind for action in self.actions.values() for slot in action.slots)
