"""What a verb means with its particles and its place, and which actions it may stand for."""

from collections.abc import Iterable, Mapping, Sequence

# A general verb means `get` or `put`. These endings keep the domain's own meanings apart from them.
_OWN, _STEM = "!", "..."
_FALLBACK, _ON_GRIDS = "else", "on_grids"


def own_verb(actions: Iterable[str]) -> str:
    """Returns the meaning of a word that these actions list themselves."""
    return "/".join(actions) + _OWN


def is_own(verb: str) -> bool:
    return verb.endswith(_OWN)


def is_stem(verb: str) -> bool:
    """Tells whether the verb still lacks its particle, as "wipe" does in "wipe the mug down"."""
    return verb.endswith(_STEM)


def shown(meaning: str) -> str:
    """Returns a verb's or a particle's meaning, for people to read."""
    return meaning.strip(_OWN + _STEM)


class Verbs:
    """The language's table of verbs, to which a domain adds its own while it is read."""

    def __init__(self, table: Mapping[str, Mapping[str, str]], has_grids: bool) -> None:
        self._uses = {verb: dict(uses) for verb, uses in table.items()}
        for uses in self._uses.values():
            if has_grids and _ON_GRIDS in uses:
                uses[_FALLBACK] = uses[_ON_GRIDS]
        self._actions: dict[str, list[str]] = {}

    def actions(self, verb: str) -> Sequence[str]:
        """Returns the actions that have this meaning, in the order of the file."""
        return self._actions.get(verb, ())

    def of(self, action: str) -> str:
        """Returns the meaning that the action shares with the fewest others."""
        verbs = (verb for verb, actions in self._actions.items() if action in actions)
        return min(verbs, key=lambda verb: len(self._actions[verb]), default="")

    def with_particle(self, verb: str, particle: str) -> str | None:
        return self._uses.get(verb, {}).get(particle)

    def with_place(self, verb: str, use: str) -> list[str]:
        """Returns the verb's meanings `to` or `at` a place, as far as some action has them."""
        return [m for m in self._uses.get(verb, {}).get(use, "").split() if m in self._actions]

    def fallback(self, verb: str) -> str:
        """Returns the verb if an action has that meaning, or else what the language says to try."""
        for _ in self._uses:  # bounded, since a language file may have a loop
            if verb in self._actions or _FALLBACK not in self._uses.get(verb, ()):
                break
            *preferred, last = self._uses[verb][_FALLBACK].split() or [verb]
            verb = next((meaning for meaning in preferred if meaning in self._actions), last)
        return verb

    def add(self, verb: str, action: str, like: str = "") -> None:
        """Lets the verb stand for the action. With `like`, it takes that verb's particles too."""
        if action not in (actions := self._actions.setdefault(verb, [])):
            actions.append(action)
        for use, meaning in self._uses.get(like, {}).items() if like != verb else ():
            if meaning == like:
                self._uses.setdefault(verb, {})[use] = verb

    def add_split(self, stem: str, particle: str, verb: str, is_to: bool) -> tuple[str, str]:
        """Adds a verb of two words, and returns their meanings. A "to" may also begin a place."""
        uses = self._uses.setdefault(stem + _STEM, {})
        uses[_STEM + particle] = verb
        if is_to:
            uses["to"] = uses["at"] = verb  # "go in the kitchen"
        return stem + _STEM, _STEM + particle
