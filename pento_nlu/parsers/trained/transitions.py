"""Runs a transition system from left to right, and keeps its state after each word."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from pento_nlu.archive import Arrays, nested, within
from pento_nlu.files import Json
from pento_nlu.parsers.trained.classifier import Classifier, Context
from pento_nlu.parsers.trained.vocabulary import END, Token


class Positioned(Protocol):
    """The state of any transition system."""

    @property
    def position(self) -> int:
        """How many words have been consumed."""


State = TypeVar("State", bound=Positioned)
Result = TypeVar("Result")
Item = TypeVar("Item")

Chain = tuple[Item, Any] | None
"""The last item and the chain before it. States share it, so keeping them all costs nothing."""

Lesson = tuple[State, Mapping[str, str | None]]
"""A state and its best moves, each with the label that it should give, if it matters."""

MOVE = "move"
"""The name of the classifier that chooses the move. The others go by the move that they label."""


class System(Protocol[State, Result]):
    """A transition system. Its states never change, and `words` is padded with `END`s."""

    name: str
    start: State
    lookahead: int  # how many words after the next one `allowed`, `observe` and `apply` may read
    moves: tuple[str, ...]
    fallbacks: Mapping[str, str]  # the moves that give a label, and which if training saw none
    templates: tuple[str, ...]

    def allowed(self, state: State, words: Sequence[Token]) -> tuple[str, ...]:
        """Returns the moves that still lead to a tree. There are none at the end."""

    def observe(self, state: State, words: Sequence[Token]) -> Context: ...

    def apply(self, state: State, words: Sequence[Token], move: str, label: str) -> State: ...

    def result(self, state: State, tokens: tuple[str, ...], tags: tuple[str, ...]) -> Result: ...

    def lessons(self, gold: Result, words: Sequence[Token]) -> Iterator[Lesson[State]]:
        """Yields the states on a best way to `gold`."""


class Guide(Generic[State, Result]):
    """A system, and the classifiers that take its decisions."""

    def __init__(
        self, system: System[State, Result], classifiers: Mapping[str, Classifier]
    ) -> None:
        self.system = system
        self._classifiers = classifiers
        self._last: tuple[Sequence[Token], Sequence[State]] = (), [system.start]

    def run(self, sentence: Sequence[Token]) -> State:
        """Returns the final state. Only what a change of the words affects is done again."""
        words = padded(sentence)
        before, kept = self._last
        same = next((i for i, pair in enumerate(zip(before, words)) if pair[0] != pair[1]), None)  # noqa: B905
        valid = len(before) if same is None else same
        states = list(kept[: max(valid - self.system.lookahead, 0) + 1])
        while len(states) <= len(sentence) + 1:
            states.append(self._consume(states[-1], words))
        self._last = words, states
        return states[-1]

    def _consume(self, state: State, words: Sequence[Token]) -> State:
        system, position = self.system, state.position
        while state.position == position and (allowed := system.allowed(state, words)):
            context = system.observe(state, words)
            move = allowed[0]
            if len(allowed) > 1:
                scores = dict(zip(system.moves, self._classifiers[MOVE].scores(context)))  # noqa: B905
                move = max(allowed, key=scores.__getitem__)
            label = self._classifiers[move].best(context) if move in system.fallbacks else ""
            state = system.apply(state, words, move, label)
        return state

    def pack(self) -> tuple[Json, Arrays]:
        return nested({name: own.pack() for name, own in self._classifiers.items()})

    @classmethod
    def unpack(
        cls, system: System[State, Result], header: Json, arrays: Arrays
    ) -> "Guide[State, Result]":
        classifiers = {
            name: Classifier.unpack(header[name], within(arrays, name), system.templates)
            for name in (MOVE, *system.fallbacks)
        }
        if classifiers[MOVE].labels != system.moves:
            raise ValueError("the moves are not those of the system")
        return cls(system, classifiers)


def padded(sentence: Sequence[Token]) -> tuple[Token, ...]:
    return (*sentence, END, END, END)


def unchained(chain: Chain[Item]) -> list[Item]:
    """Returns the items, first to last."""
    items = []
    while chain:
        item, chain = chain
        items.append(item)
    return items[::-1]


def templates(text: str) -> tuple[str, ...]:
    """Reads feature templates, written as `word, word next_tag, ...`."""
    return tuple(" ".join(template.split()) for template in text.split(","))
