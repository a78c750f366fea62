"""The words of a domain file, put into the word classes of its language."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from pento_nlu.domain.documents import fault
from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Entry, Lexicon
from pento_nlu.domain.phrases import Phrase, phrases
from pento_nlu.errors import suggestion
from pento_nlu.files import Json

# A general word of these classes gives way to the domain's own word of those.
_OVERRIDDEN = {
    "verb": ("verb",),
    "quality": ("property", "value"),
    **dict.fromkeys(("name", "thing", "scene", "cell"), ("kind", "property", "thing", "area")),
}
_MAX_NUMBERS = 5  # the words of a phrase that may also be digits
_COLOR_NAMES = ("color", "colour", "farbe")


class Vocabulary:
    def __init__(self, language: Language, document: Json, noun: str) -> None:
        self._language = language
        self._own: list[tuple[Phrase, Entry]] = []
        self._stems: list[tuple[Phrase, Entry]] = []
        numbers = [
            [p[0] for p in found if len(p) == 1][:3]
            for found in language.words.get("number", {}).values()
        ]
        self._numbers = {word: tuple(same) for same in numbers for word in same}
        self.spoken: dict[str, str] = {}
        self.verbs = {verb: dict(uses) for verb, uses in language.verbs.items()}
        self.verb_actions: dict[str, str] = {}
        self.action_verbs: dict[str, str] = {}
        self._add("thing", "", phrases(document.get("nouns")))
        self._add_properties(document.get("properties") or {}, noun)
        for name, grid in (document.get("grids") or {}).items():
            self._add_value("area", name, f"grid={name}", phrases(grid.get("words")))
        actions = {name: entry or {} for name, entry in (document.get("actions") or {}).items()}
        for name, entry in actions.items():
            self._add_action(name, entry)
        for name, entry in actions.items():
            self._add_verbs(name, phrases(entry.get("words")))

    def lexicon(self) -> Lexicon:
        taken = {(phrase, entry.word_class) for phrase, entry in self._own}
        general = [
            (phrase, Entry(word_class, meaning or " ".join(phrase)))
            for word_class, meanings in self._language.words.items()
            for meaning, found in meanings.items()
            for phrase in found
            if not any((phrase, own) in taken for own in _OVERRIDDEN.get(word_class, ()))
        ]
        return Lexicon(self._language, self._own + self._stems + general)

    def _add(self, word_class: str, meaning: str, found: Iterable[Phrase]) -> None:
        self._own += [(phrase, Entry(word_class, meaning or " ".join(phrase))) for phrase in found]

    def _add_value(self, word_class: str, meaning: str, key: str, found: list[Phrase]) -> None:
        self._add(word_class, str(meaning), [p for each in found for p in self._with_numbers(each)])
        self.spoken.setdefault(key, " ".join(found[0]) if found else key.partition("=")[2])

    def _add_properties(self, properties: Json, noun: str) -> None:
        colors = self._language.colors
        for name, values in properties.items():
            for value, words in with_words(values).items():
                general = colors.get(value.casefold(), []) if name in _COLOR_NAMES else []
                # Values are mostly named in English, which is not for another language's replies.
                is_sayable = self._language.code == "en" or len(value) == 1
                own = (
                    phrases(value) + phrases(words)
                    if is_sayable
                    else phrases(words) + phrases(value)
                )
                found = general + phrases(words) if general else own
                meaning = f"{name}={value}"
                self._add_value("kind" if name == noun else "property", meaning, meaning, found)
        # A colour that the domain does not list is still a colour: "purple" must not match red.
        name = next((name for name in properties if name in _COLOR_NAMES), _COLOR_NAMES[0])
        listed = {phrase for phrase, entry in self._own if entry.word_class == "property"}
        for value, found in colors.items():
            meaning = f"{name}={value}"
            self._add_value("property", meaning, meaning, [p for p in found if p not in listed])

    def _add_action(self, name: str, entry: Json) -> None:
        general = self._language.words.get("verb", {})
        like = entry.get("like") or []
        like = [like] if isinstance(like, str) else like
        for verb in like:
            if verb not in general:
                raise fault(verb, f"the language has no verb {verb!r}{suggestion(verb, general)}")
            if self.verb_actions.setdefault(verb, name) != name:
                raise fault(verb, f"{self.verb_actions[verb]!r} is like {verb!r} already")
        found = phrases(entry.get("words")) or (general[like[0]] if like else phrases(name))
        if not found:
            raise fault(name, f"give {name!r} some words")
        if not (like or entry.get("words")):
            self._add_verbs(name, found)
        self.action_verbs[name] = " ".join(found[0])
        for times, words in (entry.get("amounts") or {}).items():
            self._add("amount", f"{name}={times}", phrases(words))
        for slot, values in (entry.get("slots") or {}).items():
            for value, words in ({} if isinstance(values, str) else with_words(values)).items():
                meaning = f"{slot}={value}"
                self._add_value("value", meaning, meaning, phrases(words) or phrases(value))

    def _add_verbs(self, action: str, found: list[Phrase]) -> None:
        """A verb of two words may be split, as in "switch the lamp on"."""
        liked = next((verb for verb, name in self.verb_actions.items() if name == action), None)
        meaning = liked or f"{action}!"
        self.verb_actions[meaning] = str(action)
        self._add("verb", meaning, found)
        for stem, particle in (parts for phrase in found for parts in self._splits(phrase)):
            uses = self.verbs.setdefault(f"{stem}...", {})
            uses[f"...{particle}"] = meaning
            if (particle,) in self._language.words.get("to_object", {}).get("to", ()):
                uses["to"] = meaning
            self._stems.append(((stem,), Entry("verb", f"{stem}...")))
            self._add("particle", f"...{particle}", [(particle,)])

    def _splits(self, verb: Phrase) -> list[Phrase]:
        if len(verb) > 1:
            return [verb] if len(verb) == 2 else []
        prefixes = (prefix for prefix in self._language.separable if verb[0].startswith(prefix))
        return [(verb[0][len(p) :], p) for p in prefixes if len(verb[0]) > len(p) + 3]

    def _with_numbers(self, phrase: Phrase) -> list[Phrase]:
        """The phrase and its other spellings: "level two" is also "level 2"."""
        spelt = [self._numbers.get(token, (token,)) for token in phrase[:_MAX_NUMBERS]]
        return [phrase, *((*start, *phrase[_MAX_NUMBERS:]) for start in product(*spelt))]


def with_words(values: Any) -> Json:
    """Values are listed either alone or each with its words."""
    return values if isinstance(values, dict) else dict.fromkeys(values or ())
