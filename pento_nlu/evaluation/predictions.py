"""What a model publishes for each row of a corpus, word by word."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pento_nlu.corpus import Row
from pento_nlu.evaluation.conduct import Conduct, Reaction
from pento_nlu.evaluation.judging import from_text, same
from pento_nlu.files import Json
from pento_nlu.frame import NONE, Command, Frame, as_text, decided
from pento_nlu.interpreter import Interpreter


@dataclass(frozen=True, slots=True)
class Prediction:
    """The frame after each of the row's words, and the frame once the utterance was closed."""

    row: Row
    steps: tuple[Frame, ...]
    final: Frame
    conduct: Conduct | None = None
    """What the robot did, if more than the interpreter was run."""
    ahead: Sequence[float] = ()
    """The seconds from each word to the commit, if they are known."""
    withdrawn: bool = False
    """Whether the utterance was dropped before its commit, so that it has no frame to score."""
    began: float | None = None
    """In a bag, the time of the first word in seconds since the epoch."""

    def best(self, slot: str) -> str | None:
        """Returns the most probable value at the end, or None if the frame has no such slot."""
        return self.final[slot].best if slot in self.final else None

    def published(self, slot: str) -> list[str | None]:
        """Returns the slot's value after each word, with None for unknown."""
        return [frame[slot].value if slot in frame else None for frame in self.steps]

    def is_judged(self, slot: str) -> bool:
        """Tells whether the gold says anything of a slot, if only that it is absent."""
        return slot in self.row.gold or (bool(self.row.gold) and self.row.commands is None)

    def is_right(self, slot: str, value: str | None) -> bool:
        """Tells whether a value agrees with the gold. `none` agrees with a slot left out."""
        label = self.row.gold.get(slot)
        if label is None:
            return value in (None, NONE) or not self.is_judged(slot)
        return value == label or (
            label not in self.row.scene.index and same(value, from_text(label))
        )

    @property
    def commands(self) -> Sequence[Command]:
        return self.conduct.commands if self.conduct else ()

    @property
    def asked(self) -> bool:
        return self.conduct is not None and self.conduct.reaction is Reaction.ASKED

    def answered(self, commands: Sequence[Command]) -> "Prediction":
        """Returns a copy with the commands that followed the answer to the robot's question."""
        return replace(self, conduct=self.conduct and replace(self.conduct, once_answered=commands))

    @property
    def intended(self) -> Mapping[str, str]:
        """The frame to time: the gold's, or without gold the one command that was carried out."""
        if self.row.meant is not None or len(self.commands) != 1:
            return self.row.gold
        return {slot: as_text(value) for slot, value in self.commands[0].items()}

    def lead(self, wanted: Mapping[str, str]) -> float:
        """Returns for how many seconds before the commit the frames had held these values."""
        expected = replace(self, row=replace(self.row, gold=wanted))
        lead = 0.0
        for ahead, frame in reversed([*zip(self.ahead, self.steps, strict=False), (0, self.final)]):
            if not all(s in frame and expected.is_right(s, frame[s].value) for s in wanted):
                break
            lead = max(lead, ahead)
        return lead

    def to_dict(self) -> Json:
        return {
            "id": self.row.id,
            "frame": {slot: belief.best for slot, belief in self.final.items()},
            "probability": {slot: belief.probability for slot, belief in self.final.items()},
            "steps": [decided(frame) for frame in self.steps],
        }


def as_recognised(row: Row) -> Row:
    """Returns the row with the recogniser's words in place of the transcript."""
    return replace(row, words=row.asr or ())


def predict(
    interpreter: Interpreter, rows: Iterable[Row], *, stepwise: bool = True
) -> Iterator[Prediction]:
    """Speaks each row to the interpreter as a recogniser would. No row affects another."""
    for row in rows:
        interpreter.see(row.scene)
        interpreter.previous = row.previous
        words = [word.text for word in row.words if stepwise]
        steps = tuple(interpreter.hear(" ".join(words[: n + 1])) for n in range(len(words)))
        yield Prediction(row, steps, interpreter.hear(row.text, final=True))
