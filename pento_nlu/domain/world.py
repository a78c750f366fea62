"""A domain: what its objects can be like, where they can lie, and what can be done to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.errors import InputError
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE
from pento_nlu.scene.grids import Grid

LANDMARK = "landmark"
"""The slot that holds the object of a place such as "next to the laptop"."""

PLACE_RELATIONS = ("next_to", "left_of", "right_of", "in_front_of", "behind", "on", "in", "below")
"""The values of a place slot in a domain without grids."""

Facts = Mapping[str, str]
"""`argument.place: other.place`. Either side names a slot, an attribute of one, or a value."""


@dataclass(frozen=True)
class Slot:
    name: str
    kind: Literal["object", "place", "choice"]
    values: tuple[str, ...] = ()
    """An object's values are the scene's ids; a second object has the words that join it here."""


@dataclass(frozen=True)
class Action:
    name: str
    slots: tuple[Slot, ...]
    verb: str
    """The word that the robot uses for it."""
    undo: str
    """What takes it back: the `opposite` value, the `same` again, or nothing."""
    refusal: str
    """What the robot says if a precondition is false."""
    requires: Facts
    effects: Facts
    goal: Facts
    script: tuple[Mapping[str, str], ...]

    @property
    def is_primitive(self) -> bool:
        """Whether the robot is sent this action itself, and not a script's or a plan's steps."""
        return not (self.goal or self.script)

    @cached_property
    def objects(self) -> tuple[Slot, ...]:
        return tuple(slot for slot in self.slots if slot.kind == "object")

    @cached_property
    def theme(self) -> Slot | None:
        return self.objects[0] if self.objects else None

    @cached_property
    def partner(self) -> Slot | None:
        """The second object."""
        return self.objects[1] if self.objects[1:] else None

    @cached_property
    def choices(self) -> tuple[Slot, ...]:
        return tuple(slot for slot in self.slots if slot.kind == "choice")

    @cached_property
    def place(self) -> Slot | None:
        return next((slot for slot in self.slots if slot.kind == "place"), None)


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    language: Language
    lexicon: Lexicon
    properties: Mapping[str, tuple[str, ...]]
    """Each property's values."""
    noun: str
    """The property that says what an object is, such as its shape or type."""
    grids: Mapping[str, Grid]
    actions: Mapping[str, Action]
    verbs: Mapping[str, Mapping[str, str]]
    """The language's table of verbs and particles, with the domain's own."""
    verb_actions: Mapping[str, str]
    """The action that a verb's meaning stands for."""
    spoken: Mapping[str, str]
    """The robot's word for `property=value`, `slot=value` and `grid=name`."""
    sources: Json
    """The text of its files, for `from_sources`."""

    @cached_property
    def slots(self) -> Mapping[str, Slot]:
        """The slots of a frame: the action, and every slot that the robot can be sent."""
        slots = {ACTION: Slot(ACTION, "choice", tuple(self.actions))} if self.actions else {}
        for action in self.actions.values():
            for slot in action.slots if action.is_primitive else ():
                if slot.kind == "object":
                    slots[slot.name] = Slot(slot.name, "object")
                    continue
                known = slots[slot.name].values if slot.name in slots else (NONE,)
                values = tuple(dict.fromkeys(known + slot.values))
                slots[slot.name] = Slot(slot.name, "choice", values)
                if slot.kind == "place" and not self.grids:
                    slots[LANDMARK] = Slot(LANDMARK, "object")
        return slots

    def fallback(self, verb: str) -> str:
        """The verb's meaning if an action has it, or else what the language says to try."""
        for _ in self.verbs:  # bounded, since a language file may have a loop
            if verb in self.verb_actions or "else" not in self.verbs.get(verb, ()):
                break
            verb = self.verbs[verb]["else"]
        return verb

    @staticmethod
    def from_sources(sources: Json) -> "Domain":
        from pento_nlu.domain.reader import read_domain
        from pento_nlu.domain.sources import Sources

        root, texts = sources.get("root"), sources.get("files")
        if not (
            isinstance(texts, dict) and all(isinstance(t, str) for t in (root, *texts.values()))
        ):
            raise InputError("the model's domain is damaged")
        return read_domain(str(root), Sources(None, dict(texts)))
