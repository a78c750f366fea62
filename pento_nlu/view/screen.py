"""The whole view at a terminal, in 80 columns and 24 lines."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import zip_longest
from operator import itemgetter
from textwrap import wrap

from rich.style import StyleType
from rich.text import Text

from pento_nlu.frame import Belief
from pento_nlu.messages.events import EventKind
from pento_nlu.printing import printable
from pento_nlu.view.board import ACCENT, COLUMNS, DIM, LINES, bar, board_lines, paint
from pento_nlu.view.state import View

_EASING = 0.45  # the share of its way that a bar moves from one picture to the next
_SLOT_LINES = 12
_NEGLIGIBLE = 0.03
_LOGGED = 3
_SIGNS: dict[EventKind, tuple[str, str, StyleType]] = {
    EventKind.PREPARE: ("◀ ", "prepares to {}", "cyan"),
    EventKind.CANCEL: ("· ", "no longer prepared", DIM),
    EventKind.EXECUTE: ("▶ ", "{}", "yellow"),
    EventKind.SUCCEEDED: ("✓ ", "{}", "bold green"),
    EventKind.FAILED: ("✗ ", "{}", "bold red"),
    EventKind.STOP: ("■ ", "stops", "bold red"),
    EventKind.IGNORE: ("· ", "does nothing: {}", "yellow"),
}


class Screen:
    """Draws pictures of a view. Probabilities glide to their new values over a few of them."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.title = self.hint = ""
        self.typed: str | None = None
        """What is being typed, in place of the words that were heard."""
        self.moving = False
        self._before: dict[tuple[str, str], float] = {}
        self._now: dict[tuple[str, str], float] = {}

    def picture(self, width: int) -> Text:
        view = self._view
        self._before, self._now, self.moving = self._now, {}, False
        chances = {key: self._eased("", key, p) for key, p in view.chances.items()}
        board = (board_lines(view, chances) + [Text()] * LINES)[:LINES]
        side = self._side(min(max(width - COLUMNS - 3, 20), 60))
        middle = (
            Text.assemble(left, " " * (COLUMNS + 3 - left.cell_len), right)
            for left, right in zip_longest(board, side, fillvalue=Text())
        )
        heading = Text.assemble((" pento_nlu ", "reverse"), "  ", (printable(self.title), "bold"))
        lines = heading, Text(), *middle, self._words(width), *self._reply(width)
        return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)

    def _eased(self, slot: str, value: str, probability: float) -> float:
        gap = probability - self._before.get((slot, value), 0.0)
        arrived = abs(gap) < 0.02
        self.moving |= not arrived
        self._now[slot, value] = probability if arrived else probability - gap * (1 - _EASING)
        return self._now[slot, value]

    def _side(self, width: int) -> list[Text]:
        view = self._view
        beliefs = view.beliefs.items()
        shown = max(1, min(3, _SLOT_LINES // max(len(beliefs), 1) - 1))
        slots = [line for slot, b in beliefs for line in self._slot(slot, b, shown, width)]
        form = wrap(printable(view.logical_form), width, max_lines=3, placeholder=" …")
        forms = [Text(line, DIM) for line in [*form, "", "", ""][:3]]
        lines = [*(slots + [Text()] * _SLOT_LINES)[:_SLOT_LINES], Text(), *forms, *self._log(width)]
        for line in lines:
            line.truncate(width, overflow="ellipsis")
        return lines

    def _slot(self, slot: str, belief: Belief, shown: int, width: int) -> Iterator[Text]:
        yield Text(printable(slot), DIM)
        for value, probability in nlargest(shown, belief.distribution.items(), key=itemgetter(1)):
            share = self._eased(slot, value, probability)
            if probability < _NEGLIGIBLE and value != belief.best:
                yield Text()
                continue
            name = Text(f" {self._view.name(value)}", "bold" if value == belief.value else DIM)
            name.truncate(width // 2 - 3, overflow="ellipsis", pad=True)
            yield Text.assemble(name, " ", bar(share, width - len(name) - 6), f"{share:5.0%}")

    def _log(self, width: int) -> list[Text]:
        shown = [each for each in self._view.log if each.kind in _SIGNS]
        lines: list[Text] = []
        for entry, following in zip(shown, [*shown[1:], None], strict=False):
            if following and entry.kind in (EventKind.EXECUTE, EventKind.CANCEL):
                continue
            sign, words, style = _SIGNS[entry.kind]
            first, *rest = wrap(words.format(printable(entry.text)), width - 2) or [""]
            new = [Text(sign + first, style), *(Text(f"  {line}", style) for line in rest[:2])]
            lines += new if new != lines[-len(new) :] else []
        return lines[-_LOGGED:]

    def _words(self, width: int) -> Text:
        view = self._view
        words = view.words if self.typed is None else self.typed.split(" ")
        deciding = min(view.prepared.values(), default=0)
        line = Text(" ").join(
            Text(printable(word), paint(ACCENT, bold=True) if count == deciding else "bold")
            for count, word in enumerate(words, 1)
        )
        if self.typed is not None or not view.closed:
            line.append("▌", paint(ACCENT))
        return Text.assemble(("  you ", DIM), "> ", line[max(0, len(line) - width + 8) :])

    def _reply(self, width: int) -> tuple[Text, Text]:
        """Returns the robot's reply and the hint. A long reply takes the hint's line too."""
        first, *rest = wrap(printable(self._view.said), max(width - 8, 20)) or [""]
        voice = paint(ACCENT, bold=True)
        second = Text(" " * 8 + " ".join(rest), voice) if rest else Text(self.hint, DIM)
        return Text.assemble(("robot ", DIM), "> ", (first, voice)), second
