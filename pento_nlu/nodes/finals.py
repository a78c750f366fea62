"""Which committed utterances the dialogue node may act on: each once, in time, and not stopped."""

from collections import deque
from time import monotonic
from typing import Any, NamedTuple

from pento_nlu.messages.reading import nanoseconds
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.topics import STREAM
from pento_nlu.words.edits import Edit, is_same_sender

_TOGETHER = 1.0  # seconds within which two senders report one utterance


class _Final(NamedTuple):
    utterance: int
    stamp: int
    text: str
    arrived: float


class Finals:
    """Is told of each commit as it is published, and asked about it when its frame comes."""

    def __init__(self, node: StackNode, max_age: float) -> None:
        self._node, self._max_age = node, max_age
        self._began = monotonic()
        self._taken: deque[_Final] = deque(maxlen=STREAM.depth)
        self._committed: deque[tuple[int, str]] = deque(maxlen=4 * STREAM.depth)
        self._stopped: set[tuple[int, str]] = set()

    def commit(self, edit: Edit) -> None:
        """Notes that a commit is on its way through the parser and the interpreter."""
        self._committed.append((edit.utterance, edit.text))
        self._stopped.discard((edit.utterance, edit.text))  # a restarted sender may reuse its ids

    def stop(self) -> None:
        """Notes a stop word: nothing that is still on its way may start."""
        self._stopped = set(self._committed)

    def refusal(self, analysis: Any) -> str:
        """Why a final `Analysis` must not be acted on, whatever it means, or nothing."""
        stamp = nanoseconds(analysis.edit.header.stamp)
        age = (self._node.now() - stamp) * 1e-9
        if max(abs(age), self._node.delay) > self._max_age:
            return (
                f"its stamp is {age:.1f} s old, and max_word_age is {self._max_age:g} s: "
                "it comes from a backlog, or the clock has jumped or differs between the nodes"
            )
        if age > monotonic() - self._began:  # a stop since then would have been missed
            return "it was said before this node began"
        final = _Final(analysis.utterance_id, stamp, analysis.text, monotonic())
        if any(self._are_one(final, taken) for taken in self._taken if taken.text == final.text):
            return "it came twice; is a node running twice?"
        self._taken.append(final)
        return "stop was said after it" if (final.utterance, final.text) in self._stopped else ""

    def _are_one(self, final: _Final, earlier: _Final) -> bool:
        if is_same_sender(final.utterance, earlier.utterance):
            return (final.utterance, final.stamp) == (earlier.utterance, earlier.stamp)
        # The steady clock counts too, since all stamps are alike while the ROS clock is paused.
        is_recent = final.arrived - earlier.arrived < self._max_age + _TOGETHER
        return is_recent and abs(final.stamp - earlier.stamp) * 1e-9 < _TOGETHER
