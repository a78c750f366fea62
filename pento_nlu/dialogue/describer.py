"""Words for objects and commands. An object is described only in words that resolve back to it."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from pento_nlu.dialogue.phrasebook import Phrasebook
from pento_nlu.domain import Slot, SlotKind
from pento_nlu.forms import ATTRIBUTES, Description
from pento_nlu.frame import ACTION, NONE, SPEAKER, Command, Described, Value
from pento_nlu.interpreter import Interpreter
from pento_nlu.numerals import UNITS
from pento_nlu.reference import Focus, restricted
from pento_nlu.reference.names import NAMING
from pento_nlu.scene import SceneObject
from pento_nlu.scene.grids import cell_of
from pento_nlu.slots import slot_types
from pento_nlu.words.tokens import tokenise

_SIDES = ("left", "right", "top", "bottom", "top left", "top right", "bottom left", "bottom right")
_RELATIONS = ("above", "below", "left_of", "right_of", "next_to")
_NEIGHBOURS = 3
_MAX_OFFERED = 3
_MAX_LISTED = 4


class Describer(Phrasebook):
    """Puts objects and commands into words, for the interpreter's current scene."""

    def __init__(self, interpreter: Interpreter) -> None:
        super().__init__(interpreter.model.domain)
        self._interpreter = interpreter

    def command(self, commands: Sequence[Command]) -> dict[str, str]:
        """Returns the `verb`, `thing` and `rest` of a command, for one object or several."""
        first = commands[0]
        action = self.domain.actions[str(first[ACTION])]
        said = [each for each in slot_types(action) if first[each.slot.name] != NONE]
        rest = [each.say(first, self) for each in said if each.slot is not action.theme]
        others = [each.slot for each in said if each.slot is not action.theme]
        if others[1:] and _is_portion(*others[:2]):
            rest[:2] = [self.phrase("amount_of", amount=rest[0], what=rest[1])]
        if (times := commands.count(first)) > 1:
            rest.append(self.phrase("times", count=times))
        themes = dict.fromkeys(c[action.theme.name] for c in commands) if action.theme else {}
        thing = self.things([value for value in themes if value != NONE])
        if thing and action.theme and (joints := set(action.theme.joints) - {"and"}):
            # What is poured into is not what is poured.
            joint = next(word for word in action.theme.joints if word in joints)
            thing, rest = "", [*rest, self.phrase(joint, thing=thing)]
        verb, (*stem, last) = action.verb, action.verb.split()
        language = self.domain.language
        if language.separable and themes and stem and (last,) in language.phrases("into"):
            # The verb comes last, so "fahren zu" is said as "zu dem Tisch fahren".
            goal = self.thing(next(iter(themes)), "landmark_")
            verb, thing = " ".join(stem), self.phrase("to", thing=goal)
        return {"verb": verb, "thing": thing, "rest": "".join(f" {part}" for part in rest)}

    def things(self, values: Sequence[Value]) -> str:
        if len(values) > _MAX_LISTED:
            return self.phrase("things", count=len(values))
        return self.listed([self.thing(value) for value in values], "and")

    def thing(self, value: Value, form: str = "") -> str:
        """Names an object ("the red X"), and says where it lies if another looks the same."""
        if isinstance(value, Described):
            return self._as_said(value)
        name, scene = str(value), self._interpreter.resolver.scene
        if name not in scene.index:
            return self.phrase(f"{form}you" if name == SPEAKER else "that")
        looks = self.looks(scene[name], form)
        is_listed = scene[name].is_place or "name" in self.domain.properties  # and so in its looks
        own = [] if is_listed else filter(None, [scene[name].likeliest("name")])
        located = (f"{looks} {where}" for where in self._locations(name))
        options = chain(own, [looks], located)
        return next((option for option in options if self._picks(option, name, ())), looks)

    def _as_said(self, thing: Described) -> str:
        """Repeats the speaker's words, and adds a place that was taken from elsewhere."""
        words, place = str(thing.get("words") or self.phrase("that")), thing.get("at", "")
        spans = self.domain.lexicon.spans(tokenise(words))
        if place not in self.domain.places or any(e.word_class == "place" for _, _, e in spans):
            return words
        return f"{words} {self.phrase('at', thing=self.thing(place, 'landmark_'))}"

    def which(self, ids: tuple[str, ...]) -> str:
        offers = [self._one_of(name, ids) for name in ids] if len(ids) <= _MAX_OFFERED else [""]
        if not all(offers):
            return self.phrase("which", count=len(ids))
        return self.phrase("which_of_two", first=", ".join(offers[:-1]), second=offers[-1])

    def location(self, name: str) -> str | None:
        thing = self._interpreter.resolver.scene[name]
        if cell := cell_of(thing):
            return self._cell(*cell)
        looks = self.looks(thing)
        return next(
            (at for at in self._locations(name) if self._picks(f"{looks} {at}", name, ())), None
        )

    def described(self, description: Description) -> str:
        """Repeats the attributes that the speaker named, or says "that" if there was more."""
        if description.determiner == "me":
            return self.phrase("you")
        attributes = description.having(ATTRIBUTES)
        plain = (*ATTRIBUTES, "thing", "one", "quality", "words")
        if not attributes or any(c.predicate not in plain for c in description.conditions):
            return self.phrase("that")
        words = [(c.predicate, self.spoken(c.values[0])) for c in attributes]
        nouns = [word for predicate, word in words if predicate in ("kind", "named", "place")]
        return self._noun_phrase([word for _, word in words if word not in nouns], nouns[-1:], "")

    def looks(self, thing: SceneObject, form: str = "") -> str:
        if thing.is_place:
            name = self.spoken(f"place={thing.id}")
            uses = self.domain.lexicon.entries.get(tuple(name.split()[:1]), ())
            has_article = any(entry.word_class == "the" for entry in uses)  # "my desk"
            if name.rpartition(" ")[2].isdecimal():
                return name  # "ward 2"
            return f'"{name}"' if has_article else self._noun_phrase([], [name], form)
        values = {name: thing.likeliest(name) for name in self.domain.properties}
        words = {name: self.spoken(f"{name}={value}") for name, value in values.items() if value}
        if "name" in words and self.domain.noun != "name":
            return words["name"].title()
        noun = words.pop(self.domain.noun, None) or next(
            filter(None, map(thing.likeliest, NAMING)), None
        )
        return self._noun_phrase(list(words.values()), [noun] if noun else [], form)

    def spoken(self, meaning: str) -> str:
        word = self.domain.spoken.get(meaning, meaning.rpartition("=")[2].replace("_", " "))
        return word.upper() if len(word) == 1 else word

    def _one_of(self, name: str, rivals: tuple[str, ...]) -> str:
        """Returns a description that tells an object from its rivals, or "" if none does."""
        thing = self._interpreter.resolver.scene[name]
        own = [self.looks(thing), *filter(None, [thing.likeliest("name")])]
        located = (self.phrase("the_one", location=at) for at in self._locations(name))
        return next(
            (o for each in (own, located) for o in each if self._picks(o, name, rivals)), ""
        )

    def _noun_phrase(self, adjectives: list[str], noun: list[str], form: str) -> str:
        inflects = self.phrase("adjective")  # it adds an ending
        stems = (word.removesuffix("e") if inflects else word for word in adjectives)
        words = [self.phrase(f"{form}adjective", word=stem) for stem in stems]
        return self.phrase(
            f"{form}the", words=" ".join(words + (noun or [self.phrase("any_noun")]))
        )

    def _cell(self, grid: str, column: int, row: int) -> str:
        area = self.phrase("area", name=self.spoken(f"grid={grid}")) * (len(self.domain.grids) > 1)
        return f"{self.phrase('cell', row=row + 1, column=column + 1)} {area}".strip()

    def _locations(self, name: str) -> Iterator[str]:
        """Yields ways to say where an object might lie, the simplest first."""
        finder = self._interpreter.resolver.finder
        layout, scene, own = finder.layout, finder.scene, finder.scene.index[name]
        if not layout.locates(np.array([own])):
            return
        nearest = np.argsort(np.hypot(*(layout.xy - layout.xy[own]).T), kind="stable")
        others = [scene.objects[index] for index in nearest[: _NEIGHBOURS + 1] if index != own]
        for place in (other for other in others if other.is_place):
            yield self.phrase("at", thing=self.looks(place, "landmark_"))
        own_view = ("nearest", "behind_robot", "before_robot") if scene.robot else ()
        yield from map(
            self.phrase,
            ("top_row",) * layout.in_grids + (*_SIDES[:2], *own_view, *_SIDES[2:], "middle"),
        )
        for other in others:
            landmark = self.looks(other, "landmark_")
            yield from (self.phrase(relation, thing=landmark) for relation in _RELATIONS)
        if cell := cell_of(scene[name]):
            yield self._cell(*cell)

    def _picks(self, text: str, name: str, rivals: tuple[str, ...]) -> bool:
        interpreter = self._interpreter
        reading = interpreter.with_names(interpreter.analyser.analyse(text[:400])).readings[0]
        themes = [theme for clause in reading.clauses for theme in clause.themes]
        if reading.issues or len(themes) != 1 or reading.clauses[0].values:
            return False
        theme, finder = themes[0].narrowed(reading.clauses[0].place), interpreter.resolver.finder
        objects, doubt = finder.find(restricted(theme, rivals) if rivals else theme, Focus())
        return not doubt and finder.ids(objects) == (name,)


def _is_portion(amount: Slot, stuff: Slot) -> bool:
    """As in "20 milliliters of water"."""
    is_much = amount.unit in UNITS and UNITS[amount.unit].dimension in ("volume", "mass")
    return is_much and stuff.kind is SlotKind.CHOICE
