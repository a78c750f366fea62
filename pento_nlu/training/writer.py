"""Writes sentences from a domain's words and the patterns in its language's `examples`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pento_nlu.domain import Action, Domain, Slot, SlotKind
from pento_nlu.domain.verbs import is_own
from pento_nlu.domain.vocabulary import PROPER
from pento_nlu.errors import InputError
from pento_nlu.forms import PERSON
from pento_nlu.numerals import UNITS, Quantity, convert
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.training.scenes import random_object, random_scene

_CHOICE = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")
_VERB_FORMS = ("verb", "finite", "gerund", "participle")
_PORTIONS = ("volume", "mass")  # these come first: "pour a liter water into the jug"
_MAX_DEPTH = 12
_TRIES = 20  # to find a number within its slot's range

# How often each of these happens.
_LEFT_OUT = 0.35  # a slot that may be left out is
_OTHER_UNIT = 0.25  # a number is not said in its slot's unit
_TO_A_PLACE = 0.7  # a place is the goal of an action that may have one


class Writer:
    """Fills `{name}` with a pattern of that name, or else with a phrase of that word class."""

    def __init__(self, domain: Domain, random: Random) -> None:
        if not (domain.actions and domain.language.examples):
            raise InputError(f"{domain.name} has no actions, or its language no examples")
        self._domain, self._random = domain, random
        self._words: dict[tuple[str, str], list[str]] = defaultdict(list)
        for phrase, (word_class, meaning) in domain.lexicon.uses:
            keys = self._actions_of(meaning) if word_class in _VERB_FORMS else [meaning]
            for key in (*keys, ""):
                self._words[word_class, key].append(" ".join(phrase))
        self._patterns = {
            name: [p for p in patterns if domain.properties or "{thing}" not in p] or patterns
            for name, patterns in domain.language.examples.items()
        }
        self._scene, self._action = self.situation()
        self._object = SceneObject("")
        self._quantity = ""

    def situation(self) -> tuple[Scene, Action]:
        actions = list(self._domain.actions.values())
        weights = [(len(a.slots) + 1) * (1 if a.is_primitive else 0.2) for a in actions]
        return random_scene(self._domain, self._random), self._random.choices(actions, weights)[0]

    def sentence(self, kind: str, scene: Scene, action: Action, is_absent: bool = False) -> str:
        """Fills the pattern named `kind`. If `is_absent`, its object is not in the scene."""
        phantom = (random_object(self._domain, self._random),)
        self._scene, self._action = Scene(phantom) if is_absent else scene, action
        words = self._filled(kind, 0).split()
        # "Go to" and "to the door" meet in one "to".
        to = self._joint("to")
        return " ".join(
            w for w, last in zip(words, ["", *words], strict=False) if not w == last == to
        )

    def _filled(self, name: str, depth: int) -> str:
        if name in ("thing", "landmark"):
            self._object = self._random.choice(self._scene.objects)
        patterns = self._patterns.get(name)
        if not patterns:
            return self._word(name, depth + 1)
        text = self._random.choice(patterns) if depth < _MAX_DEPTH else ""
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: self._random.choice(choice[1].split("|")), text)
        return _SLOT.sub(lambda slot: self._filled(slot[1], depth + 1), text)

    def _word(self, name: str, depth: int) -> str:
        action, domain = self._action, self._domain
        if name == "objects":
            return self._theme(action.theme, depth) if action.theme else ""
        if name == "rest":
            return " ".join(self._rest(depth))
        if name in ("quantity", "setting", "lasting"):
            return self._quantity
        if name == "proper_name":
            return self._phrase(name, "") or self._filled("noun", depth)
        if name in ("adjective", "noun"):
            names = [n for n in domain.properties if (n == domain.noun) == (name == "noun")]
            key = self._random.choice([n for n in names if n != PROPER] or [""])
            meaning = f"{key}={self._object.likeliest(key)}"
            found = self._phrase("kind" if name == "noun" else "property", meaning)
            return found or (self._phrase("name", "") if name == "noun" else "")
        return self._phrase(name, action.name if name in _VERB_FORMS else "")

    def _theme(self, slot: Slot, depth: int) -> str:
        if slot.joints or not self._is_said(slot):
            return ""
        if self._is_going(self._action):
            return f"{self._joint('to')} {self._goal(slot, depth)}"
        return self._referring(slot, "object", depth)

    def _rest(self, depth: int) -> Iterator[str]:
        """Yields the words for all slots but the direct object."""
        action = self._action
        portions = [s for s in action.slots if s.dimension in _PORTIONS]
        for slot in filter(self._is_said, portions):
            yield self._number(slot, depth)
        yield from self._values() if portions else ()
        for slot in action.objects:
            if slot.joints and self._is_said(slot):
                joint = self._random.choice(slot.joints)
                yield self._joint(joint)
                is_goal = joint == "to"
                yield (
                    self._goal(slot, depth) if is_goal else self._referring(slot, "landmark", depth)
                )
        yield from () if portions else self._values()
        for slot in filter(self._is_said, action.of_kind(SlotKind.NUMBER)):
            if slot not in portions:
                self._quantity = self._number(slot, depth)
                is_time = slot.dimension == "time"
                pattern = "lasting" if is_time else "setting" if action.theme else "quantity"
                yield self._filled(pattern, depth)
        if action.place:
            yield self._filled("cell_place" if self._domain.grids else "relation_place", depth)
        if action.of_kind(SlotKind.TEXT):
            yield self._filled("dictation", depth) or self._filled("reply", depth)

    def _values(self) -> Iterator[str]:
        for slot in filter(self._is_said, self._action.choices):
            value = f"{slot.name}={self._random.choice(slot.values)}"
            yield self._phrase("value" if self._action.objects else "noun_value", value)

    def _goal(self, slot: Slot, depth: int) -> str:
        if self._domain.places and not slot.noun and self._random.random() < _TO_A_PLACE:
            return self._filled("known_place", depth) or self._filled("place", depth)
        return self._referring(slot, "landmark", depth)

    def _referring(self, slot: Slot, pattern: str, depth: int) -> str:
        """Words an object in sight by `pattern`, and describes other things without the scene."""
        described = ""
        if slot.kind is SlotKind.DESCRIPTION or slot.noun:
            thing = self._random.choice(self._scene.objects)
            kind = {self._domain.noun: slot.noun} if slot.noun else {}
            self._object = replace(thing, properties={**thing.properties, **kind})
            described = self._filled("someone" if slot.noun == PERSON else "described", depth)
        return described or self._filled(pattern, depth)

    def _number(self, slot: Slot, depth: int) -> str:
        """Words a number within the slot's range, with a unit, and spelt out if possible."""
        numerals, random = self._domain.lexicon.numerals, self._random
        alike = [name for name, unit in UNITS.items() if unit.dimension == slot.dimension]
        for _ in range(_TRIES):
            unit = random.choice(alike) if alike and random.random() < _OTHER_UNIT else slot.unit
            words = self._filled("cardinal", depth).split() or [str(random.randint(1, 100))]
            if number := numerals.read(words):
                quantity = Quantity(number.value, unit)
                value = convert(quantity, slot.unit)
                if value is not None and slot.low <= value <= slot.high:
                    digits = numerals.say(Quantity(number.value))
                    return numerals.say(quantity).replace(digits, " ".join(words), 1)
        return numerals.say(Quantity(min(max(1, slot.low), slot.high), slot.unit))

    def _is_said(self, slot: Slot) -> bool:
        return slot.default is None or self._random.random() > _LEFT_OUT

    def _is_going(self, action: Action) -> bool:
        """Tells whether the action is to go somewhere, as far as its verb tells."""
        entries = self._domain.lexicon.entries.get(tuple(action.verb.split()[:1]), ())
        return len(action.slots) == 1 and any(entry.meaning == "go" for entry in entries)

    def _joint(self, name: str) -> str:
        return self._domain.language.replies.get(name, "").replace("{thing}", "").strip()

    def _phrase(self, word_class: str, meaning: str) -> str:
        """Picks a phrase, mostly an early one, since the common words are listed first."""
        found = self._words.get((word_class, meaning)) or [""]
        return found[int(len(found) * self._random.random() ** (2.5 if meaning else 1))]

    def _actions_of(self, verb: str) -> list[str]:
        verb = self._domain.verbs.fallback(verb)
        actions = self._domain.verbs.actions(verb)
        return list(actions if is_own(verb) else actions[:1])
