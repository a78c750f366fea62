"""What is said of an object: a determiner and some conditions."""

from operator import itemgetter
from typing import NamedTuple

ATTRIBUTES = frozenset({"has", "kind", "named", "called", "place"})
"""The predicates that say what an object is like."""
HEADS = frozenset({"kind", "named", "thing", "place"})
RELATIONS = frozenset({"relation", "between", "offset"})
POSITIONS = frozenset(
    {"side", "most", "corner", "edge", "line", "rank", "counted_from", "step", "compass"}
)
_PREDICATE = itemgetter(0)


class Condition(NamedTuple):
    """A predicate of the described object, such as `has("color=red")` or `relation("above", y)`."""

    predicate: str
    values: tuple[str, ...] = ()
    descriptions: tuple["Description", ...] = ()

    @property
    def relation(self) -> str:
        """The name of its relation to one other object, such as "above", or else empty."""
        return self.values[0] if self.predicate == "relation" else ""


Conditions = tuple[Condition, ...]


class Description(NamedTuple):
    """The objects that meet some conditions, and which of them are meant."""

    determiner: str
    """It is the, that, some, any, every, it, bare (none), you (the robot) or me (the speaker)."""
    conditions: Conditions = ()
    hints: Conditions = ()
    """What "one" may stand for, from earlier words. They count only if some object meets them."""

    def having(self, predicates: frozenset[str]) -> Conditions:
        return tuple([c for c in self.conditions if c[0] in predicates])

    @property
    def counts(self) -> list[int]:
        """The numbers in it, as in "the two bars"."""
        return [int(c.values[0]) for c in self.conditions if c.predicate == "count"]

    @property
    def is_any_or_all(self) -> bool:
        """Whether it may well fit several objects: "a red one", "the red ones", "the other"."""
        is_open = self.determiner in ("some", "any", "every")
        return is_open or (self.determiner != "it" and (self.says("many") or self.says("other")))

    def says(self, predicate: str) -> bool:
        return predicate in map(_PREDICATE, self.conditions)

    def is_a(self, noun: str) -> bool:
        """Tells whether it is said to be of this kind. A name, "him" and "me" say a person."""
        is_someone = self.determiner == "me"
        for predicate, values, _ in self.conditions:
            if predicate in ("kind", "has", "named"):
                if values[0].rpartition("=")[2] == noun:
                    return True
                is_someone |= values[0].startswith("name=")
            is_someone |= predicate == "someone"
        return is_someone and noun == PERSON

    def narrowed(self, conditions: Conditions) -> "Description":
        return Description(self.determiner, self.conditions + conditions, self.hints)


PERSON = "person"
IT = Description("it")
ME = Description("me")
VACANT = Condition("vacant")


def joined(word: str, description: Description) -> tuple[Condition]:
    """Returns the place of a clause in which `word` joins a further object."""
    return (Condition("relation", (word,), (description,)),)
