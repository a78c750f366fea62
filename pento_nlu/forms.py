"""Logical forms: conditions make descriptions, and descriptions fill clauses.

They are tuples, because each word builds, hashes and compares many of them.

A clause's marks come from the lexicon, or from the steps that put it together:

- It asks nothing: `negated`, `statement`, `speaker` (who will do it), `withdrawn`, `postponed`.
- It refers to the last command: `again`, `reverse`, `back`, `also`, `no`; `opposite` to itself.
- It is to be confirmed: `unsure`. It answers a question: `yes`, `no`. It is polite: `please`.
- Its parts do not go together: `misfit`, `conflict`, `list`. They hardly do: `strained`.
- Its action: `unable` (the domain has none), `implied` (it had no verb), `amount` (it had one such
  as "180 degrees"), `takes_place`, `lacks_object`.
- Its wording: `directed` (a place to go to), `closed` (by a final verb), `light` ("a turn"),
  `fronted` (the place came first), `excluding` (just after "not X"), `judged` ("is fine"),
  `remark` (a statement with unknown words), `dependent` (a German infinitive with "zu").
- Its neighbour: `continued` (it took that one's verb), `same_theme` (or its object).
"""

from typing import NamedTuple

QUESTIONS = frozenset({"check", "count", "locate", "describe"})
HALTS = frozenset({"stop", "wait"})
CANCEL = "cancel"
LEAVE = "leave"
AUXILIARIES = frozenset({"want", "go", "do", "give", LEAVE})
"""Verbs that a later one may complete: "I want it to be turned"."""
ECHOES = frozenset({"again", "reverse", "back"})
"""The marks of a clause that refers to the last command."""

ILL_FORMED = frozenset({"misfit", "conflict", "list"})
"""The marks of a clause whose parts do not go together."""

ATTRIBUTES = frozenset({"has", "kind", "named", "called"})
"""The predicates that say what an object is like."""
HEADS = frozenset({"kind", "named", "thing"})
RELATIONS = frozenset({"relation", "between"})
POSITIONS = frozenset({"side", "most", "corner", "edge", "line", "rank", "counted_from", "step"})


class Condition(NamedTuple):
    """A predicate of the described object, such as `has("color=red")` or `relation("above", y)`."""

    predicate: str
    values: tuple[str, ...] = ()
    descriptions: tuple["Description", ...] = ()


Conditions = tuple[Condition, ...]


class Description(NamedTuple):
    """The objects that meet some conditions, and which of them are meant."""

    determiner: str
    """the, that, some, any, every, it, or bare for none."""
    conditions: Conditions = ()
    hints: Conditions = ()
    """What "one" may stand for, from earlier words. They count only if some object meets them."""

    def having(self, predicates: frozenset[str]) -> Conditions:
        return tuple([c for c in self.conditions if c[0] in predicates])

    @property
    def counts(self) -> list[int]:
        """The numbers in it, as in "the two bars"."""
        return [int(c.values[0]) for c in self.conditions if c.predicate == "count"]

    def says(self, predicate: str) -> bool:
        return predicate in [condition[0] for condition in self.conditions]

    def narrowed(self, conditions: Conditions) -> "Description":
        return Description(self.determiner, self.conditions + conditions, self.hints)


IT = Description("it")


class Clause(NamedTuple):
    """One command or question, or as much of one as has been said."""

    verb: str = ""
    """The verb's meaning, such as "get"."""
    themes: tuple[Description, ...] = ()
    """The objects, in order."""
    values: tuple[str, ...] = ()
    """Each as `slot=value`."""
    place: Conditions = ()
    marks: frozenset[str] = frozenset()
    """How it is meant and was worded; see above."""
    particles: tuple[str, ...] = ()
    times: int = 0
    """0 if it was not said."""
    action: str = ""
    """The domain's action, once the verb has been matched to one."""
    not_themes: tuple[Description, ...] = ()
    not_values: tuple[str, ...] = ()
    not_place: Conditions = ()

    @property
    def is_empty(self) -> bool:
        """Whether it says nothing yet of what to do or to what."""
        return not (
            self.verb
            or self.themes
            or self.values
            or self.place
            or self.times
            or self.not_themes
            or self.not_values
            or self.not_place
            or self.particles
            or not self.marks.isdisjoint(ECHOES)
        )

    @property
    def is_about_it(self) -> bool:
        """Whether it has no object of its own, or only "it" or "that one"."""
        return all(
            theme.determiner in ("it", "that") and theme.having(_EMPTY) == theme.conditions
            for theme in self.themes
        )

    @property
    def is_request(self) -> bool:
        """Whether the robot is asked to carry it out, as far as this clause alone can tell."""
        return self.verb not in _NO_REQUESTS and self.marks.isdisjoint(_NOT_REQUESTED)

    def marked(self, *marks: str) -> "Clause":
        return self._replace(marks=self.marks.union(marks)) if marks else self


_EMPTY = frozenset({"one", "thing", "many", "them"})
_NO_REQUESTS = QUESTIONS | HALTS | {CANCEL, LEAVE}
_NOT_REQUESTED = frozenset({"negated", "statement", "speaker", "withdrawn", "postponed"})


class Flaw(NamedTuple):
    """Why a reading is not whole, and the words at fault.

    `aside` is talk that asks nothing of the robot, `unheard` a word that the recogniser missed,
    `unknown` a word with no place in the reading, and `unfinished` a phrase that was broken off.
    """

    kind: str
    text: str = ""
