"""The console node: each line that is typed counts as an utterance."""

import os
import select
from collections import deque

from pento_nlu.nodes.speaker import SpeakerNode
from pento_nlu.words.tokens import tokenise

_STDIN = 0
_POLL = 0.02  # seconds
_CHUNK = 1 << 16  # bytes that are read at once, and that a line may have


class ConsoleNode(SpeakerNode):
    """Typed lines go out at once, so that "stop" works. Piped ones wait for the one before."""

    NAME = "console"

    def connect(self) -> None:
        super().connect()
        self.has_ended = False
        """Whether the input is at its end, and all of it has been dealt with."""
        self._lines: deque[str] = deque()
        self._unfinished, self._is_open, self._has_spoken = b"", True, False
        self.every(_POLL, self._pass_on)

    def _pass_on(self) -> None:
        if not self._has_spoken and not self.is_heard:
            return
        if self._is_open and not self._lines and select.select([_STDIN], [], [], 0)[0]:
            self._read()
        is_answered = not self._has_spoken or self.replies.settled
        if self._lines and (is_answered or os.isatty(_STDIN)):
            self._has_spoken = True
            self.say(self._lines.popleft(), final=True)
        elif not (self._lines or self._is_open):
            self.has_ended = is_answered

    def _read(self) -> None:
        data = os.read(_STDIN, _CHUNK)
        self._is_open = bool(data)
        *lines, self._unfinished = (self._unfinished[:_CHUNK] + (data or b"\n")).split(b"\n")
        texts = (line.decode("utf-8-sig", "replace").strip() for line in lines)
        self._lines.extend(text for text in texts if tokenise(text))
