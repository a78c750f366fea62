"""The words of a domain file, put into the word classes of its language."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import product

from pento_nlu.domain.documents import fault, with_words
from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Entry, Lexicon, Use
from pento_nlu.domain.phrases import Phrase, phrases
from pento_nlu.domain.slots import listed
from pento_nlu.domain.variants import variants, with_synonyms
from pento_nlu.domain.verbs import Verbs, own_verb
from pento_nlu.domain.world import Action, SlotKind
from pento_nlu.errors import suggestion
from pento_nlu.files import Json
from pento_nlu.numerals import numerals_of
from pento_nlu.words.tokens import tokenise

PROPER = "name"
"""The property whose values are proper names, which need no article."""

_NOUNS = ("kind", "property", "thing", "area", "place")
_VALUES = ("value", "noun_value")
# A general word of these classes gives way to the domain's own word of those.
_OVERRIDDEN = {
    **dict.fromkeys(("verb", "teach", "question"), ("verb", "change")),
    **dict.fromkeys(("located", "limit", "manner", "care", "comparative"), ("property", *_VALUES)),
    "state_of_thing": ("property", "kind", *_VALUES, "verb"),
    "quality": ("property", *_VALUES, "verb"),
    **dict.fromkeys(("opener", "idiom"), ("verb", "duration")),
    "relation": ("lift",),
    **dict.fromkeys(("name", "thing", "scene"), _NOUNS),
    "cell": (*_NOUNS, "thing_name"),
    "weak_opener": ("direction",),
    "time": ("lead",),
    **dict.fromkeys(("again", "superlative_after"), ("change",)),
    "strong_particle": ("goal",),
    "premises": ("goal",),
}
# Only a robot that is told of things out of sight has these word classes.
_FOR_SEARCHING = frozenset(
    {"me", "in_need", "go_for", "and_hold_it", "premises", "finding", "for_someone", "someone_lies"}
)
_FOR_NUMBERS = "reflexive", "little_of", "little_more", "comparative", "interval"
# The classes whose words count as another's.
_ON_GRIDS = {"state_of_thing": "quality", "care": "manner"}
_OFF_GRIDS = {"state_of_thing": "quality", "care": "limit", "scene": "surroundings"}
_MAX_COMBINED = 8  # words of each place that are combined with those of the place around it
_RESPELT = 0.75  # how alike two spellings of one colour are, such as "grey" and "gray"
COLOR_NAMES = ("color", "colour", "farbe")


class Vocabulary:
    """Collects the words of a domain file, and joins them with the language's in a lexicon."""

    def __init__(self, language: Language, document: Json, noun: str) -> None:
        self._language = language
        self._own: list[Use] = []
        self._stems: list[Use] = []
        self._owners: dict[Phrase, list[str]] = {}  # the actions that list each verb
        self._entries = {name: e or {} for name, e in (document.get("actions") or {}).items()}
        self.spoken: dict[str, str] = {}
        self.verbs = Verbs(language.verbs, bool(document.get("grids")))
        self.names = tuple(phrases(document.get("name")))
        self._has_grids = bool(document.get("grids"))
        self._has_things = bool(document.get("properties") or document.get("grids"))
        self._add("addressee", "", self.names)
        self._add("thing", "", phrases(document.get("nouns")))
        self._add_properties(document.get("properties") or {}, noun)
        for name, grid in (document.get("grids") or {}).items():
            self._add_value("area", name, f"grid={name}", phrases(grid.get("words")))
        for name, place in (document.get("places") or {}).items():
            found = self._sayable(name, phrases((place or {}).get("words")))
            self._add_value("place", name, f"place={name}", found)
        self._add_synonyms()
        self._add_nested_places(document.get("places") or {})
        self.action_verbs = self._add_verbs()
        """The robot's words for each action."""

    def lexicon(self, actions: Mapping[str, Action]) -> Lexicon:
        for name, action in actions.items():
            self._add_slots(action, self._entries[name])
        taken = {(phrase, entry.word_class) for phrase, entry in self._own}
        slots = [slot for action in actions.values() for slot in action.slots]
        units = {slot.unit for slot in slots if slot.unit}
        dimensions = {slot.dimension for slot in slots}
        has_numbers = any(slot.kind is SlotKind.NUMBER for slot in slots)
        taken |= set(self._reserved(has_numbers, dimensions))
        unwanted = {
            "angle": "angle" not in dimensions,
            **dict.fromkeys(_FOR_NUMBERS, not has_numbers),
            "path": "length" not in dimensions,
            **dict.fromkeys(("without_to", "none_of"), True),  # no words
            **dict.fromkeys(
                _FOR_SEARCHING,
                not any(s.kind is SlotKind.DESCRIPTION for s in slots),
            ),
            # It can be handed on in a description, but would be lost in an object's id.
            "state_of_thing": any(slot.kind is SlotKind.OBJECT for slot in slots) or not slots,
            "duration": all(slot.name != "duration" for slot in slots),
            "view": not any(slot.refers and slot.default for slot in slots),
            # Among places, "the table" is one of them, and not the whole scene.
            "scene": any(e.word_class == "place" for _, e in self._own) or not self._has_things,
        }
        renamed = _ON_GRIDS if self._has_grids else _OFF_GRIDS
        general = [
            (phrase, Entry(renamed.get(word_class, word_class), meaning or " ".join(phrase)))
            for word_class, meanings in self._language.words.items()
            if not unwanted.get(word_class)
            for meaning, found in meanings.items()
            for phrase in found
            if not any((phrase, own) in taken for own in _OVERRIDDEN.get(word_class, ()))
        ]
        implied = variants(self._own, actions, self.verbs, self._language)
        return Lexicon(self._language, [*self._own, *self._stems, *implied], general, units)

    def _reserved(self, has_numbers: bool, dimensions: set[str]) -> Iterator[tuple[Phrase, str]]:
        """Yields the general words that lose a use in this domain, as `_OVERRIDDEN` says."""
        # To a robot that can wait, "wait for" puts nothing off.
        verbs = {phrase for phrase, entry in self._own if entry.word_class == "verb"}
        yield from (
            (phrase, "lead") for phrase in self._language.phrases("time") if phrase[:1] in verbs
        )
        # Where the bin is one of the places, "into the bin" leads there and is not just "away".
        places = {phrase for phrase, entry in self._own if entry.word_class == "place"}
        away = self._language.words.get("strong_particle", {}).values()
        for found in (*away, self._language.phrases("premises")):
            yield from ((p, "goal") for p in found if p[-1:] in places or p[-2:] in places)
        # To a robot that can find things, "can you find" is a request.
        for found in self._language.words.get("question", {}).values():
            polite = (
                p for p in found if p[-1:] in verbs and p[:-1] in self._language.phrases("opener")
            )
            yield from ((phrase, "verb") for phrase in polite)
        # Without rows, "up from the desk" is where something is picked up, and not above it.
        particles = [
            p for found in self._language.words.get("particle", {}).values() for p in found
        ]
        for found in () if self._has_grids else self._language.words.get("relation", {}).values():
            lifted = (
                p for p in found if p[:1] in particles and p[1:] in self._language.phrases("from")
            )
            yield from ((phrase, "lift") for phrase in lifted)
        # Without grids, a "box" is a thing and no cell.
        if not self._has_grids:
            yield from ((phrase, "thing_name") for phrase in self._language.phrases("name"))
        if has_numbers:
            # In "move left two meters", "left" is never just a manner of speaking.
            yield from ((p, "direction") for found in self._language.values.values() for p in found)
            # In "two degrees lower", "lower" is no verb, nor is "more" an "again".
            changes = self._language.phrases("comparative") + self._language.phrases(
                "after_difference"
            )
            changes += self._language.phrases("little_more")
            yield from ((phrase, "change") for phrase in changes)
        # To a robot that takes a time, "for a minute" is one.
        numerals = numerals_of(self._language.code)
        for phrase in self._language.phrases("opener") if "time" in dimensions else ():
            if any(quantity.unit for _, quantity in numerals.ending(phrase)):
                yield phrase, "duration"

    def _add(self, word_class: str, meaning: str, found: Iterable[Phrase]) -> None:
        self._own += [(phrase, Entry(word_class, meaning or " ".join(phrase))) for phrase in found]

    def _add_value(self, word_class: str, meaning: str, key: str, found: list[Phrase]) -> None:
        self._add(word_class, str(meaning), found)
        self.spoken.setdefault(key, " ".join(found[0]) if found else key.partition("=")[2])

    def _sayable(self, name: str, words: list[Phrase]) -> list[Phrase]:
        """Lists a name with its words. The robot says the first, so an English name may go last."""
        is_sayable = self._language.says_names or len(name) == 1
        return phrases(name) + words if is_sayable else words + phrases(name)

    def _add_properties(self, properties: Json, noun: str) -> None:
        for name, values in properties.items():
            for value, words in with_words(values).items():
                general = self._color_words(value, values) if name in COLOR_NAMES else []
                found = (
                    general + phrases(words) if general else self._sayable(value, phrases(words))
                )
                meaning = f"{name}={value}"
                self._add_value("kind" if name == noun else "property", meaning, meaning, found)
                if name == PROPER:
                    self._add("proper_name", meaning, found)
                elif name != noun and not general:
                    self._add("state", meaning, found)
        # A colour that the domain does not list is still a colour: "purple" must not match red.
        name = next((name for name in properties if name in COLOR_NAMES), COLOR_NAMES[0])
        known = {phrase for phrase, entry in self._own if entry.word_class == "property"}
        for value, found in self._language.colors.items():
            meaning = f"{name}={value}"
            self._add_value("property", meaning, meaning, [p for p in found if p not in known])

    def _color_words(self, color: str, values: object) -> list[Phrase]:
        """Returns the language's words for a colour, less those of the domain's other colours."""
        colors, palette, own = self._language.colors, with_words(values), tokenise(color)
        found = colors.get(color.casefold(), [])
        for usual in () if found else get_close_matches(color, colors, cutoff=_RESPELT):
            if own in colors[usual] and usual not in palette:
                found = [own, *(word for word in colors[usual] if word != own)]
        others = {
            word
            for other, words in palette.items()
            if found and other != color
            for word in phrases(other) + phrases(words)
        }
        return [word for word in found if word not in others]

    def _add_nested_places(self, places: Json) -> None:
        """Adds "the bedroom desk" and "the desk in the bedroom" for a desk in the bedroom."""
        words: dict[str, list[Phrase]] = {}
        for phrase, entry in sorted(self._own, key=lambda use: len(use[0])):
            if entry.word_class == "place":
                words.setdefault(entry.meaning, []).append(phrase)
        taken = {phrase for phrase, _ in self._own}
        language = self._language
        the = language.phrases("the")[:1]
        inside = language.phrases("relation", "in")[:1] + language.phrases("of")[:1]
        links = [a + b for a, b in product(inside, the)]
        upon = [a + b for a, b in product(language.phrases("relation", "on")[:1], the)]
        toward = [a + b for a, b in product(language.phrases("into")[:1], the)]
        for name, place in places.items():
            outers = words.get((place or {}).get("in", ""), [])[:_MAX_COMBINED]
            for inner, outer in product(words.get(name, [])[:_MAX_COMBINED], outers):
                found = [outer + inner, *(inner + link + outer for link in links)]
                if inner[1:] and inner[0] == outer[0]:  # "the dining room table"
                    found.append(outer + inner[1:])
                self._add("place", str(name), (phrase for phrase in found if phrase not in taken))
                for word_class, before in ("on_place", links[:1]), ("goal", toward):
                    found = [a + outer + b + inner for a, b in product(before, upon)]
                    self._add(word_class, str(name), found)

    def _add_synonyms(self) -> None:
        taken = {word for phrase, _ in self._own for word in (phrase, phrase[-1:])}
        named = {entry for _, entry in self._own if entry.word_class in ("kind", "place")}
        for word_class, meaning in sorted(named):
            found = self._language.synonyms.get(meaning.rpartition("=")[2], ())
            self._add(word_class, meaning, (phrase for phrase in found if phrase not in taken))

    def _add_slots(self, action: Action, entry: Json) -> None:
        for times, words in (entry.get("amounts") or {}).items():
            self._add("amount", f"{action.name}={times}", phrases(words))
        for slot in action.slots:
            if slot.kind in (SlotKind.CHOICE, SlotKind.NUMBER) and self._language.says_names:
                self._add(f"{slot.kind}_name", slot.name, [tokenise(slot.name)])
        # Without an object, the values are what is asked for: "a large latte with milk".
        word_class = _VALUES[not action.objects]
        for slot in action.choices:
            for value, words in with_words(entry["slots"][slot.name]).items():
                meaning, general = f"{slot.name}={value}", self._language.values.get(value, [])
                found = phrases(words) or self._sayable(value, general)
                self._add_value(word_class, meaning, meaning, found)
                self._add_prefixed(action, meaning, found)

    def _add_prefixed(self, action: Action, value: str, found: list[Phrase]) -> None:
        """Adds "anschalten" for "schalten" with the value "an", where verbs are separable."""
        prefixes = [phrase[0] for phrase in found if len(phrase) == 1 and self._language.separable]
        for (verb, *more), (word_class, meaning) in self._own[:] if prefixes else ():
            if word_class == "verb" and not more and action.name in self.verbs.actions(meaning):
                self._add("valued_verb", f"{meaning} {value}", [(p + verb,) for p in prefixes])

    def _add_verbs(self) -> dict[str, str]:
        words = self._language.words
        general = {**words.get("question", {}), **words.get("verb", {})}
        spoken: dict[str, str] = {}
        for name, entry in self._entries.items():
            like = listed(entry.get("like"))
            for verb in like:
                if verb not in general:
                    message = f"the language has no verb {verb!r}{suggestion(verb, general)}"
                    raise fault(verb, message)
                self.verbs.add(verb, str(name))
            own = phrases(entry.get("words")) or ([] if like else phrases(name))
            if not (own or like):
                raise fault(name, f"give {name!r} some words")
            spoken[name] = " ".join((own or general[like[0]])[0])
            for phrase in own:
                self._owners.setdefault(phrase, []).append(str(name))
        for phrase, actions in with_synonyms(self._owners, self._language).items():
            self._add_verb(phrase, actions, general)
        return spoken

    def _add_verb(self, phrase: Phrase, actions: list[str], general: Json) -> None:
        """Adds a verb, and its halves if it may be split, as in "switch the lamp on"."""
        likes = {name: listed(self._entries[name].get("like")) for name in actions}
        liked = (verb for verbs in likes.values() for verb in verbs)
        meaning = next(
            (v for v in liked if self.verbs.actions(v) == actions or phrase in general[v]),
            own_verb(actions),
        )
        for name in actions:
            self.verbs.add(meaning, name, *likes[name][:1])
        if phrase[1:] and phrase[-1:] in self._language.phrases("of_object"):
            self._add("verb_of", meaning, [phrase])  # it cannot do without its object
            return
        self._add("verb", meaning, [phrase])
        forms = (tuple(form.split()) for _, form in self._language.inflections("verb", phrase[0]))
        pauses = self._language.phrases("pause")
        self._add(
            "timed_verb", meaning, [p for p in (phrase, *forms) if p in pauses and not phrase[1:]]
        )
        # The "picture" of "take picture" is no particle if it says all by itself.
        is_whole = self._owners.get(phrase[1:]) == actions
        for stem, particle in () if is_whole else self._splits(phrase):
            is_to = (particle,) in self._language.phrases("to_object", "to")
            stem_meaning, particle_meaning = self.verbs.add_split(stem, particle, meaning, is_to)
            self._stems.append(((stem,), Entry("verb", stem_meaning)))
            self._add("particle", particle_meaning, [(particle,)])

    def _splits(self, verb: Phrase) -> list[Phrase]:
        if len(verb) > 1:
            return [verb] if len(verb) == 2 else []
        prefixes = (prefix for prefix in self._language.separable if verb[0].startswith(prefix))
        return [(verb[0][len(p) :], p) for p in prefixes if len(verb[0]) > len(p) + 3]
