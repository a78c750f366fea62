"""A line that is read while it is typed, so that each word counts as soon as it is complete."""

import codecs
import os
import re
import select
import sys
import termios
import tty
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_LINE = 1000  # characters, which cannot be more words than an utterance may have
_SEQUENCES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?")  # arrows, function keys
_ERASE, _ERASE_WORD, _ERASE_LINE, _END = "\x7f\b", "\x17", "\x15", "\x04"


class Keyboard:
    """Edits a line from the keys of a terminal, without ever waiting for one."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._keys: deque[str] = deque()
        self.line = ""
        self.ended = False

    @property
    def pressed(self) -> bool:
        """Whether some key waits to be read."""
        if not self._keys and select.select([self._descriptor], [], [], 0)[0]:
            data = os.read(self._descriptor, 4096) or _END.encode()
            self._keys.extend(_SEQUENCES.sub("", self._decoder.decode(data)))
        return bool(self._keys)

    @property
    def whole_words(self) -> str:
        return self.line.rpartition(" ")[0]

    def read(self) -> str | None:
        """Takes in what was typed, up to the end of a word. After Enter it returns the line."""
        while self.pressed and not self.ended:
            key = self._keys.popleft()
            if key in "\r\n":
                line, self.line = self.line, ""
                return line
            self._edit(key)
            if key == " ":
                break
        return None

    def _edit(self, key: str) -> None:
        if key == _END:
            self.ended = True
        elif key in _ERASE:
            self.line = self.line[:-1]
        elif key == _ERASE_WORD:
            self.line = re.sub(r"\S*\s*$", "", self.line)
        elif key == _ERASE_LINE:
            self.line = ""
        elif key.isprintable() and len(self.line) < _LONGEST_LINE:
            self.line = (self.line + key).lstrip().replace("  ", " ")


@contextmanager
def keyboard() -> Iterator[Keyboard]:
    descriptor = sys.stdin.fileno()
    before = termios.tcgetattr(descriptor)
    tty.setcbreak(descriptor, termios.TCSANOW)
    try:
        yield Keyboard(descriptor)
    finally:
        termios.tcsetattr(descriptor, termios.TCSAFLUSH, before)
