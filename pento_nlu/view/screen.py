"""The whole view at a terminal, in 80 columns and 24 lines."""

from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter
from textwrap import wrap

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from pento_nlu.frame import Belief
from pento_nlu.messages.events import EventKind
from pento_nlu.view.board import ACCENT, LINES, bar, board_text, paint
from pento_nlu.view.state import View, printable

_EASING = 0.45  # the share of its way that a bar moves from one picture to the next
_SLOT_LINES = 12
_LOGGED = 3
_SIGNS = {
    EventKind.PREPARE: ("◀ ", "looks at {}", "cyan"),
    EventKind.CANCEL: ("· ", "looks away", "dim"),
    EventKind.EXECUTE: ("▶ ", "{}", "yellow"),
    EventKind.SUCCEEDED: ("✓ ", "{}", "bold green"),
    EventKind.FAILED: ("✗ ", "{}", "bold red"),
    EventKind.STOP: ("■ ", "stops", "bold red"),
    EventKind.IGNORE: ("· ", "does nothing: {}", "yellow"),
}


class Screen:
    """Pictures of a view. Probabilities glide to their new values over a few of them."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.title = self.hint = ""
        self.typed: str | None = None
        """What is being typed, in place of the words that were heard."""
        self.moving = False
        self._before: dict[tuple[str, str], float] = {}
        self._now: dict[tuple[str, str], float] = {}

    def picture(self, width: int) -> RenderableType:
        view = self._view
        self._before, self._now, self.moving = self._now, {}, False
        chances = {key: self._eased("", key, p) for key, p in view.chances.items()}
        board = board_text(view, chances)
        board.append("\n" * (LINES - 1 - board.plain.count("\n")))
        side = min(max(width - 47, 20), 60)
        middle = Table.grid(padding=(0, 0, 0, 3))
        middle.add_column(width=44)
        middle.add_column(width=side)
        middle.add_row(board, Text("\n").join(self._side(side)))
        heading = Text.assemble(
            (" pento_nlu ", "bold reverse"), "  ", (printable(self.title), "bold")
        )
        lines = self._words(width), self._reply(), Text(self.hint, "dim")
        for line in (heading, *lines):
            line.no_wrap, line.overflow = True, "ellipsis"
        return Group(heading, Text(), middle, *lines)

    def _eased(self, slot: str, value: str, probability: float) -> float:
        gap = probability - self._before.get((slot, value), 0.0)
        arrived = abs(gap) < 0.02
        self.moving |= not arrived
        self._now[slot, value] = probability if arrived else probability - gap * (1 - _EASING)
        return self._now[slot, value]

    def _side(self, width: int) -> list[Text]:
        view = self._view
        beliefs = [(slot, b) for slot, b in view.frame.items() if b.best is not None]
        shown = max(1, min(3, _SLOT_LINES // max(len(beliefs), 1) - 1))
        slots = [line for slot, b in beliefs for line in self._slot(slot, b, shown, width)]
        form = printable(view.logical_form)
        forms = [Text(form[n * width : (n + 1) * width], "italic dim") for n in range(3)]
        lines = [*(slots + [Text()] * _SLOT_LINES)[:_SLOT_LINES], Text(), *forms, *self._log(width)]
        for line in lines:
            line.truncate(width, overflow="ellipsis")
        return lines

    def _slot(self, slot: str, belief: Belief, shown: int, width: int) -> Iterator[Text]:
        yield Text(printable(slot), "dim")
        for value, probability in nlargest(shown, belief.distribution.items(), key=itemgetter(1)):
            share = self._eased(slot, value, probability)
            if share < 0.005 and probability < 0.005:
                yield Text()
                continue
            name = Text(f" {self._view.name(value)}", "bold" if value == belief.value else "dim")
            name.truncate(width // 2 - 3, overflow="ellipsis", pad=True)
            yield Text.assemble(name, " ", bar(share, width - len(name) - 6), f"{share:5.0%}")

    def _log(self, width: int) -> list[Text]:
        shown = [each for each in self._view.happenings if each.kind in _SIGNS]
        lines: list[Text] = []
        for happening, following in zip(shown, [*shown[1:], None], strict=False):
            if following and happening.kind in (EventKind.EXECUTE, EventKind.CANCEL):
                continue
            sign, words, style = _SIGNS[happening.kind]
            first, *rest = wrap(words.format(printable(happening.text)), width - 2) or [""]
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
        return Text.assemble(("  you ", "dim"), "> ", line[max(0, len(line) - width + 8) :])

    def _reply(self) -> Text:
        spoken = (EventKind.ASK, EventKind.SAY)
        said = " ".join(each.text for each in self._view.happenings if each.kind in spoken)
        return Text.assemble(("robot ", "dim"), "> ", (printable(said), paint(ACCENT, bold=True)))
