"""The two ways to show a view on standard output: live at a terminal, or as plain lines."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.live import Live

from pento_nlu.printing import printable
from pento_nlu.scene.grids import cell_name, cell_of
from pento_nlu.view.screen import Screen
from pento_nlu.view.state import LogEntry, View

_REDRAW = 1 / 30  # seconds from one picture to the next


class Lines:
    """Prints one line for every word and every event."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._listed: object = None
        self._words: tuple[str, ...] = ()

    def announce(self, title: str) -> None:
        self._board()
        print(f"\n# {printable(title)}" if title else "")

    def on_frame(self) -> None:
        view = self._view
        if not self._words and view.words:
            self._board()
        slots = "   ".join(view.frame_texts())
        if view.closed:
            print(f"heard: {printable(' '.join(view.words))}" if view.words else "withdrawn")
        elif len(view.words) < len(self._words):
            print(f"  {'-' + printable(self._words[-1]):<14} {slots}")
        elif view.words != self._words:
            print(f"  {printable(view.words[-1]):<14} {slots}")
        self._words = () if view.closed else view.words

    def on_event(self, entry: LogEntry) -> None:
        text = printable(entry.text)
        print(f"{entry.kind.name.lower()}: {text}".rstrip(": "), flush=True)

    def refresh(self) -> None:
        pass

    def close(self) -> None:
        self._board()

    def _board(self) -> None:
        scene = self._view.scene
        things = [thing for thing in scene.objects if not thing.is_place]
        if (things, scene.selected) == self._listed or not things:
            return
        self._listed, pieces = (things, scene.selected), []
        for thing in things[:40]:
            cell = cell_of(thing)
            place = f" at {printable(cell_name(*cell))}" if cell else ""
            pieces.append(self._view.name(thing.id) + place + "*" * (thing.id == scene.selected))
        print(f"board: {', '.join(pieces)}" + ", ..." * (len(things) > len(pieces)))


class Terminal:
    """Shows a live picture. Only `refresh` draws, so that no word is delayed by drawing."""

    def __init__(self, view: View, console: Console) -> None:
        self.screen = Screen(view)
        self._live = Live(console=console, screen=True, auto_refresh=False)
        self._live.start()
        self._shown: object = None
        self._view, self._drawn, self._news = view, 0.0, True

    def announce(self, title: str) -> None:
        self.screen.title = title
        self._view.forget_utterance()

    def on_frame(self) -> None:
        self._news = True

    def on_event(self, entry: LogEntry) -> None:
        self._news = True

    def refresh(self) -> None:
        screen, size = self.screen, self._live.console.size
        state = screen.title, screen.hint, screen.typed, self._view.scene, self._view.words, size
        changed = self._news or screen.moving or state != self._shown
        if changed and monotonic() - self._drawn > _REDRAW:
            self._live.update(screen.picture(size.width), refresh=True)
            self._shown, self._drawn, self._news = state, monotonic(), False

    def close(self) -> None:
        """Ends the live picture, and leaves the last one in the terminal."""
        self._live.stop()
        self.screen.hint, self.screen.typed = "", None
        if self._drawn:
            self._live.console.print(self.screen.picture(self._live.console.width))


Display = Lines | Terminal


@contextmanager
def display_of(view: View) -> Iterator[Display]:
    console = Console(highlight=False, markup=False, emoji=False)
    capable = console.encoding.startswith("utf") and not console.is_dumb_terminal
    display = Terminal(view, console) if sys.stdout.isatty() and capable else Lines(view)
    try:
        yield display
    finally:
        display.close()
