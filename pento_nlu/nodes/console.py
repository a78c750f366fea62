"""The console node: each line that is typed counts as an utterance."""

import os
import select
from collections import deque
from time import monotonic

from pento_nlu.errors import InputError
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.speaker import SpeakerNode
from pento_nlu.words.tokens import tokenise

_STDIN = 0
_POLL = 0.02  # seconds
_PATIENCE = 3.0  # seconds for a line to get its frame
_CHUNK = 1 << 16  # bytes that are read at once, and that a line may have
_BACKLOG = 10_000  # lines that are read ahead


class ConsoleNode(SpeakerNode, ModelNode):
    """Lines that come together, as from a file, each wait for the one before, unless it is "stop".

    A line that comes after a pause goes out at once if none is waiting. If it holds a stop word,
    it does so in any case, and those that are waiting are dropped.
    """

    NAME = "console"
    SETTINGS = (ModelSettings,)

    def connect(self) -> None:
        super().connect()
        self._lines: deque[str] = deque()
        self._unfinished, self._is_open = b"", True
        self._spoke: float | None = None  # when the last line went out
        self._has_paused = False
        self.follow_model()
        self.every(_POLL, self._pass_on)

    def _pass_on(self) -> None:
        if self._spoke is None and not self.is_heard:
            return
        if self._take_input() or (self._lines and self._is_due(self._lines[0])):
            self._spoke = monotonic()
            self.say(self._lines.popleft(), final=True)

    def _is_due(self, line: str) -> bool:
        if self._spoke is None or self.replies.settled or os.isatty(_STDIN):
            return True
        if self.replies.frame is None:  # the speech node may have dropped it, as a repeat
            return monotonic() > self._spoke + _PATIENCE
        return self.replies.decided and tokenise(line) in self.model.domain.lexicon.stops.phrases

    def _take_input(self) -> bool:
        """Whether the first line that is waiting has just come, and is to go out at once."""
        if not self._is_open or len(self._lines) > _BACKLOG:
            return False
        if not select.select([_STDIN], [], [], 0)[0]:
            self._has_paused = True
            return False
        if not (lines := self._read()):
            return False
        is_live, self._has_paused = self._has_paused, False
        find_stops = self.model.domain.lexicon.stops.find
        if is_live and (stops := [n for n, line in enumerate(lines) if find_stops(line.split())]):
            self._lines.clear()
            del lines[: stops[0]]
        self._lines.extend(lines)
        return is_live and len(self._lines) == len(lines)

    def _read(self) -> list[str]:
        data = os.read(_STDIN, _CHUNK)
        self._is_open = bool(data)
        *lines, self._unfinished = (self._unfinished[:_CHUNK] + (data or b"\n")).split(b"\n")
        texts = (line.decode("utf-8-sig", "replace").strip() for line in lines)
        return [text for text in texts if self._has_words(text)]

    def _has_words(self, text: str) -> bool:
        try:
            return bool(tokenise(text))
        except InputError as error:  # the lines around it still count
            self.complain(f"a line is skipped: {error}")
            return False
