"""A beam search for the texts that a transducer with durations may have heard."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from pento_nlu.speech.parakeet.network import Matrix, Network
from pento_nlu.speech.parakeet.steering import Steering

_PIECES_A_FRAME = 4  # more than anyone says in 80 ms
_RARE_DURATION = -3.0  # nats below the likeliest one
_score = attrgetter("score")


@dataclass(slots=True)
class Spelling:
    """A piece, the frames in which it was said, and the pieces before it."""

    piece: int
    start: int
    end: int
    before: "Spelling | None"
    text: str
    """All the pieces so far, in lower case and without punctuation."""
    cost: float
    """What steering has charged for them."""
    memory: tuple[Matrix, Matrix] | None = None
    """The network's prediction and state after them, once they were needed."""

    def history(self) -> list["Spelling"]:
        """Returns the pieces from the first to this one."""
        found, spelling = [], self
        while spelling.before:
            found.append(spelling)
            spelling = spelling.before
        return found[::-1]


@dataclass(slots=True)
class Path:
    """A text with its log probability, less what steering has charged."""

    spelling: Spelling
    score: float


class Search:
    """A search that keeps, in each frame, `width` of the texts within `depth` nats of the best.

    `weight` is the share of steering's costs that counts in the scores.
    """

    def __init__(
        self, network: Network, steering: Steering, width: int, depth: float, weight: float
    ) -> None:
        self._network, self._steering = network, steering
        self._width, self._depth, self._weight = width, depth, weight

    def origin(self) -> Spelling:
        """Returns the empty text, from which a search starts."""
        predictions, states = self._network.predict(
            [self._network.blank], self._network.first_state[None]
        )
        return Spelling(self._network.blank, 0, 0, None, "", 0.0, (predictions[0], states[0]))

    def run(self, frames: Matrix, after: Spelling, offset: int = 0) -> list[Path]:
        """Returns the texts that go on from `after`, best first. Frames count from `offset`."""
        end = offset + len(frames)
        waiting: dict[int, list[Path]] = defaultdict(list)
        waiting[min(max(after.end, offset), end)].append(Path(after, 0.0))
        for now in range(offset, end):
            for _ in range(_PIECES_A_FRAME):
                # A path that has got further has paid for more frames, so it is a fair bar.
                bar = max(p.score for paths in waiting.values() for p in paths) - self._depth
                paths = [p for p in _merged(waiting.pop(now, []))[: self._width] if p.score >= bar]
                for frame, path in self._extended(paths, frames[now - offset], now):
                    waiting[min(frame, end)].append(path)
            waiting[now + 1] += waiting.pop(now, [])
        return _merged(map(self._closed, waiting[end]))

    def _closed(self, path: Path) -> Path:
        last, cost = path.spelling, self._steering.closing_cost(path.spelling.text)
        text = last.text.rstrip()
        closed = Spelling(last.piece, last.start, last.end, last.before, text, last.cost + cost)
        return Path(closed, path.score - self._weight * cost)

    def _extended(self, paths: list[Path], frame: Matrix, now: int) -> Iterator[tuple[int, Path]]:
        """Yields each likely next step, with the frame to which it leads."""
        if not paths:
            return
        pieces, durations = self._network.join(frame, self._predictions(paths))
        blank = self._network.blank
        costs = np.array([self._steering.costs(path.spelling.text) for path in paths])
        pieces[:, :blank] -= self._weight * costs + self._steering.barred
        pieces += np.array([[path.score] for path in paths], np.float32)
        scores = pieces.ravel()
        likely = np.flatnonzero(scores >= scores.max() - self._depth)
        for index in likely[np.argsort(-scores[likely])[: 2 * self._width]].tolist():
            row, piece = divmod(index, blank + 1)
            spelling, chances = paths[row].spelling, durations[row].tolist()
            for duration, chance in zip(self._network.durations, chances, strict=True):
                if chance < max(chances) + _RARE_DURATION:
                    continue
                score = float(scores[index]) + chance
                if piece == blank:
                    yield now + max(duration, 1), Path(spelling, score)
                else:
                    text = (spelling.text + self._steering.spellings[piece]).replace("  ", " ")
                    cost = spelling.cost + float(costs[row, piece])
                    longer = Spelling(piece, now, now + duration, spelling, text.lstrip(), cost)
                    yield now + duration, Path(longer, score)

    def _predictions(self, paths: list[Path]) -> Matrix:
        if fresh := [path.spelling for path in paths if path.spelling.memory is None]:
            states = np.array([s.before.memory[1] for s in fresh if s.before and s.before.memory])
            memories = zip(*self._network.predict([s.piece for s in fresh], states), strict=True)
            for spelling, memory in zip(fresh, memories, strict=True):
                spelling.memory = memory
        return np.array([path.spelling.memory[0] for path in paths if path.spelling.memory])


def _merged(paths: Iterable[Path]) -> list[Path]:
    """Adds up paths that differ only in timing, capitals or punctuation, and sorts best first."""
    by_text: dict[str, Path] = {}
    for path in sorted(paths, key=_score, reverse=True):
        if (best := by_text.setdefault(path.spelling.text, path)) is not path:
            best.score = float(np.logaddexp(best.score, path.score))
    return sorted(by_text.values(), key=_score, reverse=True)
