"""What a model publishes for each row of a corpus, word by word."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pento_nlu.corpus import Row
from pento_nlu.files import Json
from pento_nlu.frame import Frame, decided
from pento_nlu.interpreter import Interpreter


@dataclass(frozen=True, slots=True)
class Prediction:
    """The frame after each of the row's words, and the frame once the utterance was closed."""

    row: Row
    steps: tuple[Frame, ...]
    final: Frame

    def best(self, slot: str) -> str | None:
        """The most probable value at the end. None if the utterance has no such slot."""
        return self.final[slot].best if slot in self.final else None

    def published(self, slot: str) -> list[str | None]:
        """The slot's value after each word. None for unknown."""
        return [frame[slot].value if slot in frame else None for frame in self.steps]

    def to_dict(self) -> Json:
        return {
            "id": self.row.id,
            "frame": {slot: belief.best for slot, belief in self.final.items()},
            "probability": {slot: belief.probability for slot, belief in self.final.items()},
            "steps": [decided(frame) for frame in self.steps],
        }


def as_recognised(row: Row) -> Row:
    """The row with the recogniser's words in place of the transcript."""
    return replace(row, words=row.asr or ())


def predict(
    interpreter: Interpreter, rows: Iterable[Row], *, stepwise: bool = True
) -> Iterator[Prediction]:
    """Speak each row to the interpreter as a recogniser would. No row affects another."""
    for row in rows:
        interpreter.see(row.scene)
        interpreter.previous = row.previous
        words = [word.text for word in row.words if stepwise]
        steps = tuple(interpreter.hear(" ".join(words[: n + 1])) for n in range(len(words)))
        yield Prediction(row, steps, interpreter.hear(row.text, final=True))
