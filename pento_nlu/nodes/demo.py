"""The demo: the real nodes and the simulated board, spoken to by a script or from the keyboard."""

from collections.abc import Sequence

from pento_nlu.errors import InputError
from pento_nlu.nodes.board import BoardNode
from pento_nlu.nodes.show import Show
from pento_nlu.nodes.speaker import SpeakerNode
from pento_nlu.view.displays import Display, Terminal
from pento_nlu.view.keyboard import Keyboard
from pento_nlu.view.tour import Step
from pento_nlu.words.tokens import tokenise

TURNS = {"timeout": 60.0, "duplicate_window": 0.0}
"""Typists pause for longer than speakers, and may well give the same command twice."""

_PATIENCE = 20.0  # seconds for the nodes to connect or to answer
_WORD = 0.42  # seconds from one word to the next
_TITLE, _ENDPOINT, _RESULT = 1.0, 0.6, 2.2  # seconds before, and after, and to take it in


class Demo:
    """Speaks to a running stack, as fast as the nodes answer if `rate` is 0.

    `patience` is the seconds that the robot is given for a sentence's commands.
    """

    def __init__(
        self,
        show: Show,
        board: BoardNode | None,
        display: Display,
        rate: float,
        patience: float = _PATIENCE,
    ) -> None:
        self._show, self._board, self._display, self._patience = show, board, display, patience
        self._stretch = 1 / rate if rate else 0.0
        self._reading = 1.0 if isinstance(display, Terminal) else 0.05  # lines stay to be read
        self._speaker = show.process.start(SpeakerNode)
        self._keyboard: Keyboard | None = None
        if not show.wait(_PATIENCE, lambda: self._speaker.is_heard and show.viewer.view.scene.ids):
            raise InputError(
                "the nodes do not find each other; DDS needs the loopback interface to be up"
            )
        show.wait(0.15)

    def speak(self, steps: Sequence[Step]) -> None:
        """Speaks the steps word by word. A key hurries the present one and skips the others."""
        for number, step in enumerate(steps, 1):
            if self._keyboard and self._keyboard.pressed:
                return
            if step.scene and self._board:
                self._board.show(step.scene)
                self._show.wait(0.05)
            self._display.announce(f"{number}/{len(steps)}  {step.shows}" if step.shows else "")
            self._pause(_TITLE * self._reading)
            if step.meant is not None:
                self._speaker.mean(step.row(f"tour-{number}"))
            words = step.say.split()
            for count in range(1, len(words) + 1):
                self._say(" ".join(words[:count]))
                self._pause(_WORD)
            self._pause(_ENDPOINT - _WORD)
            self._close(step.say)
            self._pause(_RESULT * self._reading)

    def host(
        self,
        steps: Sequence[Step],
        keyboard: Keyboard,
        terminal: Terminal,
        title: str = "Your turn",
    ) -> None:
        """Speak the steps, then whatever is typed, until Ctrl-D."""
        self._keyboard, screen = keyboard, terminal.screen
        screen.hint = "Type to take over. Ctrl-D ends."
        self.speak(steps)
        screen.title = title
        screen.hint = "Type a sentence, and watch as each word arrives. Enter says it. Ctrl-D ends."
        self._take_dictation(keyboard, terminal)

    def _take_dictation(self, keyboard: Keyboard, terminal: Terminal) -> None:
        screen, heard = terminal.screen, ""
        screen.typed = ""
        while not keyboard.ended:
            self._show.wait(until=lambda: keyboard.pressed)
            line = keyboard.read()
            if line is not None:
                screen.typed, heard = (None if line else screen.typed), ""
                self._close(line)
            elif keyboard.line or screen.typed:
                if not screen.typed:
                    terminal.announce(screen.title)
                screen.typed = keyboard.line
                if keyboard.whole_words != heard:
                    heard = keyboard.whole_words
                    self._say(heard)

    def _say(self, text: str) -> None:
        self._speaker.say(text)
        # A hypothesis without a new word, such as a lone comma, gets no frame.
        self._show.wait(1.0 if tokenise(text) else 0.05, lambda: self._speaker.replies.frame)

    def _close(self, text: str) -> None:
        self._speaker.say(text, final=True)
        # The speech node may drop it, as the remains of a sentence that was left for minutes.
        if tokenise(text) and self._show.wait(_PATIENCE / 4, lambda: self._speaker.replies.frame):
            replies, keys = self._speaker.replies, self._keyboard  # "stop" may have to be typed
            self._show.wait(self._patience, lambda: replies.settled or (keys and keys.pressed))

    def _pause(self, seconds: float) -> None:
        self._show.wait(seconds * self._stretch, lambda: self._keyboard and self._keyboard.pressed)
