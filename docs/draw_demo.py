"""Films `pento-nlu demo` in a pseudo-terminal, for the README: python docs/draw_demo.py

It needs pyte, Pillow and the DejaVu fonts (apt: fonts-dejavu-core).
"""

import os
import pty
import select
import subprocess
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from time import monotonic

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont
from pyte.screens import Char

COLUMNS, LINES = 92, 24
CELL, MARGIN = (9, 18), 14  # pixels
TICK = 0.1  # seconds a picture
PAPER, INK = "#14161c", "#d0d4de"
NAMED = {"green": "#58d078", "brown": "#e8c850", "red": "#f06060", "cyan": "#40e0d0"}
HALVES = {"▀": (0, 1), "▄": (1, 2), "█": (0, 2)}
FONTS = {
    bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 15) for bold in (False, True)
}

Still = tuple[tuple[Char, ...], ...]


def stills(*arguments: str) -> Iterator[Still]:
    """The terminal at every tick, from the tour's first sentence to its end."""
    ours, theirs = pty.openpty()
    terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
    environment = os.environ | terminal | {"COLUMNS": str(COLUMNS), "LINES": str(LINES)}
    command = [sys.executable, "-m", "pento_nlu", *arguments]
    screen = pyte.Screen(COLUMNS, LINES)
    stream = pyte.ByteStream(screen)
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as demo:
        due = monotonic()
        while demo.poll() is None and "Your turn" not in screen.display[0]:
            if screen.display[0].strip():
                yield tuple(
                    tuple(screen.buffer[y][x] for x in range(COLUMNS)) for y in range(LINES)
                )
            due += TICK
            while select.select([ours], [], [], max(due - monotonic(), 0.005))[0]:
                stream.feed(os.read(ours, 1 << 16))
        demo.terminate()
        while demo.poll() is None:
            if select.select([ours], [], [], TICK)[0]:
                os.read(ours, 1 << 16)
    if demo.returncode:
        sys.exit(f"the demo ended with {demo.returncode}")


def color(name: str, default: str) -> tuple[int, ...]:
    return ImageColor.getrgb(default if name == "default" else NAMED.get(name, f"#{name}"))


def draw(still: Still) -> Image.Image:
    width, height = CELL
    shown = still[:-1]  # the last line tells which keys to press
    image = Image.new(
        "RGB", (COLUMNS * width + 2 * MARGIN, len(shown) * height + 2 * MARGIN), PAPER
    )
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(shown):
        for column, char in enumerate(line):
            x, y = MARGIN + column * width, MARGIN + row * height
            ink, paper = color(char.fg, INK), color(char.bg, PAPER)
            if char.reverse:
                ink, paper = paper, ink
            pen.rectangle((x, y, x + width - 1, y + height - 1), paper)
            if char.data in HALVES:
                top, bottom = (y + half * height // 2 for half in HALVES[char.data])
                pen.rectangle((x, top, x + width - 1, bottom - 1), ink)
            elif char.data.strip():
                pen.text((x, y), char.data, ink, FONTS[char.bold])
    return image


def save(name: str, pictures: list[Image.Image], seconds: list[float]) -> None:
    samples = pictures[:: len(pictures) // 12 + 1]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * sample.height))
    # With one palette for all, each picture is stored as its difference from the last.
    palette = sheet.quantize(160, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    path = Path(__file__).with_name(name)
    durations = [round(each * 1000) for each in seconds]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{path}: {len(pictures)} pictures, {path.stat().st_size >> 10} kB")


def main() -> None:
    runs = [(still, len(list(same))) for still, same in groupby(list(stills("demo")))]
    save("demo.gif", [draw(still) for still, _ in runs], [ticks * TICK for _, ticks in runs])


if __name__ == "__main__":
    main()
