"""A slot for something that need not be in sight: its id if it is known, or else what was said."""

from typing import Any

from pento_nlu.forms import (
    ATTRIBUTES,
    HEADS,
    IT,
    LOOSE,
    ME,
    PERSON,
    POSITIONS,
    RELATIONS,
    Cause,
    Condition,
    Description,
    Issue,
    Mark,
    contradict,
)
from pento_nlu.frame import SPEAKER, Described, Value
from pento_nlu.reference import Finder, Focus, is_plural
from pento_nlu.slots.objects import CARRYING, Descriptions, ObjectSlot
from pento_nlu.slots.referents import kind_of, of_noun, referred
from pento_nlu.slots.slot_type import SLIGHT, Argument, Referent, Situation, Unread

_AT = ("in", "on", "from", "next_to", "to")  # the relations that say where to look
_SILENT = frozenset(
    {"one", "many", "them", "someone", "thing", "directly", "anywhere", "owned", "ids"}
)
_TELLING = ATTRIBUTES | RELATIONS | {"thing", "extreme"}
_WORDS = frozenset({"words"})
_BY_DISTANCE = ("near",), ("far",)
_WORDY = ("words", "called", "quality")  # the keys whose values are joined


class DescriptionSlot(ObjectSlot):
    def read(self, unread: Unread) -> Descriptions | None:
        """Reads the object, which may be a mere direction: "take a picture to the left"."""
        is_free = self.is_theme and self.slot.default is not None and not self.action.choices
        if is_free and len(unread.values) == 1 and len(unread.themes) < 2 and not unread.amounts:
            toward = (Condition("toward", (unread.values.pop().partition("=")[2],)),)
            unread.themes = [next(iter(unread.themes), Description("the")).narrowed(toward)]
            unread.clause = unread.clause._replace(themes=tuple(unread.themes), values=())
            unread.cost += SLIGHT
        return super().read(unread)

    def candidates(self, said: Descriptions | None, situation: Situation) -> Argument:
        finder, scene = situation.finder, situation.finder.scene
        clause = situation.clause
        is_sent = clause.place or Mark.TO_SPEAKER in clause.marks
        if not said and self.is_theme and is_sent and Mark.SAME_THEME in clause.marks:
            said = (IT,)  # "take the cup, put on the desk"
        is_counted = self.action.name in finder.domain.verbs.actions("count")
        writer = _Writer(finder, situation.context.focus, says_all=not is_counted)
        values = [value for value in map(writer.value, said or ()) if value is not None]
        if said and not values and self.slot.default and self.is_theme:
            # The robot need not know what "that" is, where it could do without an object.
            words = (c.values[0] for c in said[0].conditions if c.predicate == "words")
            values = [Described({"words": next(words, "it")})]
        if self.is_theme and clause.verb in CARRYING:
            values = [v for v in values if not (isinstance(v, str) and v in finder.domain.places)]
        values = [value for value in values if not self._is_other_kind(value, finder)]
        if not said or len(values) < len(said):
            return Argument((), Issue(Cause.MISSING))
        referents = tuple(
            Referent(description, (str(value),) if value in scene.index else ())
            for description, value in zip(said, values, strict=True)
        )
        # Where the robot could do without an object, "what's on your left" is clear enough.
        is_vague = writer.is_vague and not self.slot.default
        issue = writer.issue or (LOOSE if is_vague else None)
        return Argument(tuple(values), issue, referents, each=self.is_theme)

    def _is_other_kind(self, value: Value, finder: Finder) -> bool:
        """Tells whether it is a mug, say, where the slot is for a person."""
        noun, scene = self.slot.noun, finder.scene
        if not (noun and isinstance(value, str) and value in scene.index):
            return False
        return kind_of(finder) in scene[value].properties and value not in of_noun(noun, finder)

    def _may_be_speaker(self) -> bool:
        """Tells whether "me" can fill it, as in "follow me" and not in "take a picture for me"."""
        return not self.is_theme or bool(self.slot.noun)


class _Writer:
    """Turns descriptions into a command's values, and notes what it could not be sure of."""

    def __init__(self, finder: Finder, focus: Focus, says_all: bool) -> None:
        self._finder, self._focus, self._says_all = finder, focus, says_all
        self.issue: Issue | None = None
        self.is_vague = False
        """Whether something has only a position. Nobody can look for "one in the middle"."""

    def value(self, description: Description) -> Value | None:
        """Returns an id or what was said, or None for an "it" with nothing to refer to."""
        if description == ME:
            return SPEAKER
        is_other = self._is_another(description)
        if not is_other and (known := self._known(description)):
            if description.says("them") and known not in of_noun(PERSON, self._finder):
                self.issue = self.issue or LOOSE  # one thing is seldom "them"
            return known
        said: dict[str, Any] = {"other": "true"} if is_other else {}
        # After "a blue gel", "a white one" is a white gel.
        kinds = (c for c in description.hints if c.predicate == "kind")
        for condition in (*description.conditions, *(() if description.having(HEADS) else kinds)):
            is_idle = self._only_locates(condition, description) or _goes_without_saying(
                condition, description
            )
            if condition.predicate not in _SILENT and not is_idle:
                self._note(condition, said)
        is_pronoun = description.determiner in ("it", "that") and not description.having(ATTRIBUTES)
        is_blank = not (said.keys() - {"words"} or is_plural(description))
        if description.determiner == "every" and self._says_all and "count" not in said:
            said["all"] = "true"
        if "place" in said and said.keys() - {"place", "words", "quality"}:
            self.issue = self.issue or LOOSE  # there is no "desk in the bin"
        self.is_vague |= bool(said.keys() & POSITIONS) and not description.having(_TELLING)
        if "words" in said:
            said["words"] = said.pop("words")  # last, where people look for it
        return None if is_pronoun or is_blank else Described(said)

    def _is_another(self, description: Description) -> bool:
        """Tells whether it is worded as "another apple", and so not the one that is known."""
        beginnings = self._finder.domain.language.phrases("another")
        heard = (tuple(c.values[0].split()) for c in description.having(_WORDS))
        return any(words[: len(each)] == each for words in heard for each in beginnings)

    def _only_locates(self, condition: Condition, description: Description) -> bool:
        """Tells whether a pose only says where something is, as in "a cup sitting on the desk"."""
        if (
            condition.predicate != "has"
            or description.is_a(PERSON)
            or not description.having(HEADS)
        ):
            return False
        located = self._finder.domain.language.phrases("located")
        is_verb = (condition.values[0].partition("=")[2],) in located
        return is_verb and description.says("relation")

    def _known(self, description: Description) -> str | None:
        """Returns the one object or place that surely fits. A plural may mean unknown ones too."""
        if is_plural(description) or description.says("extreme") or description.says("toward"):
            return None
        if not description.says("ids") and any(map(self._is_unseen_state, description.conditions)):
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

    def _is_unseen_state(self, condition: Condition) -> bool:
        """Tells whether it is like "dirty", and the scene does not say what is."""
        states = self._finder.domain.language.phrases("state_of_thing")
        is_state = condition.predicate == "quality" and tuple(condition.values[0].split()) in states
        return is_state and self._finder.attributes.fit(condition) is None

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
        is_of = condition.predicate == "among" and not is_plural(condition.descriptions[0])
        place = places.get(str(others[0]))
        if None in others or (is_of and not (place or _is_stuff(condition.descriptions[0]))):
            self.issue = self.issue or LOOSE
        elif is_of and not place:
            self._put(said, "of", others[0])  # "a glass of water"
        elif place and (is_of or condition.relation in _AT):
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


def _goes_without_saying(condition: Condition, description: Description) -> bool:
    """Tells whether an exclusion rules nothing out, as in "the apple, not the banana"."""
    if condition.predicate != "except":
        return False
    return contradict(description.having(ATTRIBUTES) + condition.descriptions[0].having(ATTRIBUTES))


def _is_stuff(description: Description) -> bool:
    return description.determiner == "bare" and description.says("kind")
