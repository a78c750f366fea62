"""A slot for something that need not be in sight: its id if it is known, or else what was said."""

from typing import Any

from pento_nlu.forms import ATTRIBUTES, LOOSE, ME, POSITIONS, Cause, Condition, Description, Issue
from pento_nlu.frame import SPEAKER, Described, Value
from pento_nlu.reference import Finder, Focus, is_plural
from pento_nlu.slots.objects import Descriptions, ObjectSlot
from pento_nlu.slots.referents import kind_of, referred
from pento_nlu.slots.slot_type import Argument, Referent, Situation

_AT = ("in", "on", "from", "next_to", "to")  # the relations that say where to look
_SILENT = frozenset(
    {"one", "many", "them", "someone", "thing", "directly", "anywhere", "owned", "ids"}
)
_BY_DISTANCE = ("near",), ("far",)
_WORDY = ("words", "called", "quality")  # the keys whose values are joined


class DescriptionSlot(ObjectSlot):
    def candidates(self, said: Descriptions | None, situation: Situation) -> Argument:
        finder, scene = situation.finder, situation.finder.scene
        is_counted = self.action.name in finder.domain.verbs.actions("count")
        writer = _Writer(finder, situation.context.focus, says_all=not is_counted)
        values = [value for value in map(writer.value, said or ()) if value is not None]
        if said and not values and self.slot.default and self.is_theme:
            # The robot need not know what "that" is, where it could do without an object.
            words = (c.values[0] for c in said[0].conditions if c.predicate == "words")
            values = [Described({"words": next(words, "it")})]
        if not said or len(values) < len(said):
            return Argument((), Issue(Cause.MISSING))
        referents = tuple(
            Referent(description, (str(value),) if value in scene.index else ())
            for description, value in zip(said, values, strict=True)
        )
        return Argument(tuple(values), writer.issue, referents, each=self.is_theme)

    def _may_be_speaker(self) -> bool:
        """The speaker is the object in "follow me", but not in "take a picture for me"."""
        return not self.is_theme or bool(self.slot.noun)


class _Writer:
    """Turns descriptions into a command's values, and notes what it could not be sure of."""

    def __init__(self, finder: Finder, focus: Focus, says_all: bool) -> None:
        self._finder, self._focus, self._says_all = finder, focus, says_all
        self.issue: Issue | None = None

    def value(self, description: Description) -> Value | None:
        """None for "it" with nothing to refer to."""
        if description == ME:
            return SPEAKER
        if known := self._known(description):
            return known
        said: dict[str, Any] = {}
        for condition in description.conditions:
            if condition.predicate not in _SILENT:
                self._note(condition, said)
        is_pronoun = description.determiner in ("it", "that") and not description.having(ATTRIBUTES)
        is_blank = not (said.keys() - {"words"} or is_plural(description))
        if description.determiner == "every" and self._says_all and "count" not in said:
            said["all"] = "true"
        if "words" in said:
            said["words"] = said.pop("words")  # last, where people look for it
        return None if is_pronoun or is_blank else Described(said)

    def _known(self, description: Description) -> str | None:
        """The one object or place that surely fits. A plural may mean more than are known."""
        if is_plural(description) or description.says("extreme"):
            return None
        plain = description._replace(determiner="the") if description.conditions else description
        found = referred([plain], self._finder, self._focus)
        if len(found.values) != 1 or found.issue:
            return None
        # "The front room" is a name, and not whichever room lies farthest to the front.
        is_compared = any(c.values not in _BY_DISTANCE for c in description.having(POSITIONS))
        is_guess = is_compared and description.says("named")
        name = str(found.values[0])
        return None if is_guess and self._finder.scene[name].is_place else name

    def _note(self, condition: Condition, said: dict[str, Any]) -> None:
        predicate, values, descriptions = condition
        if predicate in ("has", "kind"):
            self._put(said, *values[0].split("=", 1))
        elif predicate in ("named", "called"):
            fit = self._finder.attributes.fit(condition)
            # A domain that lists its things would have listed this one.
            is_seen = fit is not None and fit[self._finder.seen].any()
            if self._finder.domain.properties and not is_seen:
                self.issue = self.issue or Issue(Cause.UNKNOWN, values[0])
            self._put(said, kind_of(self._finder) if predicate == "named" else "called", values[0])
        elif predicate == "count":
            if int(values[0]) > 1:
                said["count"] = int(values[0])
        elif predicate == "extreme":
            self._put(said, values[1], values[0])
        elif descriptions:
            self._related(condition, said)
        else:
            self._put(said, predicate, " ".join(values) or "true")

    def _related(self, condition: Condition, said: dict[str, Any]) -> None:
        others = tuple(
            "robot" if other.determiner == "you" else self.value(other)
            for other in condition.descriptions
        )
        places = {place.id: place for place in self._finder.scene.places}
        is_odd = condition.predicate == "among" and not is_plural(condition.descriptions[0])
        if None in others or is_odd:
            self.issue = self.issue or LOOSE
        elif condition.relation in _AT and (place := places.get(str(others[0]))):
            # Of "on the desk in the bedroom", the desk says more.
            known = places.get(said.get("at", ""))
            if known and place.within == known.id:
                said["at"] = place.id
            elif not (known and known.within == place.id):
                self._put(said, "at", place.id)
        else:
            key, (first, *_) = condition.relation or condition.predicate, others
            if condition.relation and isinstance(first, Described) and "at" in first:
                # What is next to a tray in the kitchen is in the kitchen too.
                self._put(said, "at", first["at"])
                first = Described({k: value for k, value in first.items() if k != "at"})
            self._put(said, key, first if len(others) == 1 else others)

    def _put(self, said: dict[str, Any], key: str, value: object) -> None:
        if key in said and key in _WORDY:
            said[key] = f"{said[key]} {value}"
        elif said.setdefault(key, value) != value:
            self.issue = self.issue or Issue(Cause.LEFT_OUT, str(value))
