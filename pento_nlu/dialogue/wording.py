"""What the robot says. It describes an object only in words that it would resolve back to it."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from pento_nlu.domain import LANDMARK, Domain
from pento_nlu.forms import ATTRIBUTES, Description
from pento_nlu.frame import ACTION, Command
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.reference.attributes import NAMING
from pento_nlu.reference.descriptions import restricted
from pento_nlu.reference.matches import Focus
from pento_nlu.scene import SceneObject
from pento_nlu.scene.grids import cell_of
from pento_nlu.semantics.analyser import Analyser

_SIDES = ("left", "right", "top", "bottom", "top left", "top right", "bottom left", "bottom right")
_RELATIONS = ("above", "below", "left_of", "right_of", "next_to")
_NEIGHBOURS = 3


class Wording:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._analyser = Analyser(domain)

    def reply(self, name: str, **parts: object) -> str:
        """A reply of the language file as a sentence."""
        text = self.phrase(name, **parts)
        return text[:1].upper() + text[1:]

    def phrase(self, name: str, /, **parts: object) -> str:
        template = self._domain.language.replies.get(name, name)
        return " ".join(re.sub(r"\{(\w+)\}", lambda m: str(parts.get(m[1], "")), template).split())

    def listed(self, items: Sequence[str], conjunction: str) -> str:
        last = f" {self.phrase(conjunction)} "
        return last.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def value(self, slot: str, value: str) -> str:
        return self._domain.spoken.get(f"{slot}={value}", value)

    def command(self, resolver: Resolver, commands: Sequence[Command]) -> dict[str, str]:
        """The `verb`, `thing` and `rest` of one command, or of the same for several objects."""
        first = commands[0]
        action = self._domain.actions[first[ACTION]]
        ids = list(dict.fromkeys(c[slot.name] for c in commands for slot in action.objects[:1]))
        rest = [self.value(slot.name, first[slot.name]) for slot in action.choices]
        if action.place and self._domain.grids:
            column, row = map(int, first[action.place.name].rpartition(".")[2].split("-"))
            rest.append(self.phrase("cell", row=row + 1, column=column + 1))
        elif action.place:
            landmark = self.thing(resolver, first[LANDMARK], form="landmark_")
            rest.append(self.phrase(first[action.place.name], thing=landmark))
        elif action.partner:
            partner = self.thing(resolver, first[action.partner.name], form="landmark_")
            joint = next((word for word in action.partner.values if word != "and"), "with")
            rest.append(self.phrase(joint, thing=partner))
        if (times := commands.count(first)) > 1:
            rest.append(self.phrase("times", count=times))
        thing = self.things(resolver, ids)
        return {"verb": action.verb, "thing": thing, "rest": "".join(f" {part}" for part in rest)}

    def things(self, resolver: Resolver, ids: Sequence[str]) -> str:
        if len(ids) > 4:
            return self.phrase("things", count=len(ids))
        return self.listed([self.thing(resolver, name) for name in ids], "and")

    def thing(self, resolver: Resolver, name: str, form: str = "") -> str:
        """Such as "the red X", with where it lies if there is another."""
        looks = self.looks(resolver.scene[name], form)
        options = (f"{looks} {where}".strip() for where in self._places(resolver, name, ""))
        return next((o for o in options if self._picks(resolver, o, name, ())), looks)

    def one_of(self, resolver: Resolver, name: str, rivals: tuple[str, ...]) -> str | None:
        """A description that tells an object from its rivals, if there is one."""
        looks = self.looks(resolver.scene[name])
        if self._picks(resolver, looks, name, rivals):
            return looks
        options = (self.phrase("the_one", location=at) for at in self._places(resolver, name))
        return next((o for o in options if self._picks(resolver, o, name, rivals)), None)

    def location(self, resolver: Resolver, name: str) -> str | None:
        thing = resolver.scene[name]
        if cell := cell_of(thing):
            return self._cell(*cell)
        looks = self.looks(thing)
        places = self._places(resolver, name)
        return next((at for at in places if self._picks(resolver, f"{looks} {at}", name, ())), None)

    def described(self, description: Description) -> str:
        """The attributes that the speaker named, or "that" if there was more to it."""
        attributes = description.having(ATTRIBUTES)
        plain = (*ATTRIBUTES, "thing", "one", "quality")
        if not attributes or any(c.predicate not in plain for c in description.conditions):
            return self.phrase("that")
        words = [(c.predicate, self._spoken(c.values[0])) for c in attributes]
        nouns = [word for predicate, word in words if predicate in ("kind", "named")]
        return self._noun_phrase([w for p, w in words if w not in nouns], nouns[-1:], "")

    def looks(self, thing: SceneObject, form: str = "") -> str:
        values = {name: thing.likeliest(name) for name in self._domain.properties}
        words = {name: self._spoken(f"{name}={value}") for name, value in values.items() if value}
        noun = words.pop(self._domain.noun, None) or next(
            filter(None, map(thing.likeliest, NAMING)), None
        )
        return self._noun_phrase(list(words.values()), [noun] if noun else [], form)

    def _noun_phrase(self, adjectives: list[str], noun: list[str], form: str) -> str:
        stems = (
            word.removesuffix("e") if self.phrase("adjective") else word for word in adjectives
        )
        words = [self.phrase(f"{form}adjective", word=stem) for stem in stems]
        return self.phrase(
            f"{form}the", words=" ".join(words + (noun or [self.phrase("any_noun")]))
        )

    def _spoken(self, meaning: str) -> str:
        word = self._domain.spoken.get(meaning, meaning.rpartition("=")[2].replace("_", " "))
        return word.upper() if len(word) == 1 else word

    def _cell(self, grid: str, column: int, row: int) -> str:
        area = self.phrase("area", name=self.value("grid", grid)) * (len(self._domain.grids) > 1)
        return f"{self.phrase('cell', row=row + 1, column=column + 1)} {area}".strip()

    def _places(self, resolver: Resolver, name: str, *first: str) -> Iterator[str]:
        """Ways to say where an object might lie, the simplest first."""
        yield from first
        layout, scene = resolver.finder.layout, resolver.scene
        if not layout.is_known:
            return
        yield from map(self.phrase, ("top_row",) * layout.in_grids + (*_SIDES, "middle"))
        distances = np.hypot(*(layout.xy - layout.xy[scene.index[name]]).T)
        for index in np.argsort(distances, kind="stable")[1 : _NEIGHBOURS + 1]:
            landmark = self.looks(scene.objects[index], "landmark_")
            yield from (self.phrase(relation, thing=landmark) for relation in _RELATIONS)
        if cell := cell_of(scene[name]):
            yield self._cell(*cell)

    def _picks(self, resolver: Resolver, text: str, name: str, rivals: tuple[str, ...]) -> bool:
        reading = self._analyser.analyse(text[:400]).readings[0]
        themes = [theme for clause in reading.clauses for theme in clause.themes]
        if reading.flaws or len(themes) != 1 or reading.clauses[0].values:
            return False
        theme = themes[0].narrowed(reading.clauses[0].place)
        objects, doubt = resolver.finder.find(
            restricted(theme, rivals) if rivals else theme, Focus()
        )
        return not doubt and objects.tolist() == [resolver.scene.index[name]]
