import os
import select
import subprocess
import sys
from io import StringIO
from time import monotonic

import pytest
from rich.console import Console

from pento_nlu.cli import main
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.pentomino.board import random_scene
from pento_nlu.scene import Scene
from pento_nlu.view.keyboard import Keyboard
from pento_nlu.view.screen import Screen
from pento_nlu.view.state import View
from pento_nlu.view.tour import opening


def picture(scene, text):
    nlu = Interpreter.load("pentomino-en")
    nlu.see(scene)
    screen = Screen(View(nlu.model.domain, scene, tuple(text.split()), False, nlu.hear(text)))
    console = Console(file=StringIO(), width=80)
    screen.picture(80)
    while screen.moving:
        screen.picture(80)
    console.print(screen.picture(80))
    return console.file.getvalue().splitlines()


def test_the_view_fits_a_small_terminal_and_shows_real_shapes():
    lines = picture(random_scene(358), "put the red cross in the middle of the bottom grid")
    assert len(lines) == 24 and max(map(len, lines)) <= 80
    assert [line[:6].strip() for line in lines[2:5]] == ["▄", "▀█▀", ""]
    assert int(lines[3][6:11].strip(" %")) > 90
    assert "here" in lines[16]


def test_a_large_scene_is_a_list_and_users_text_stays_text():
    things = [{"id": f"[red]\x1b[2J{n}", "x": n, "y": 0} for n in range(50)]
    lines = picture(Scene.from_dict({"objects": things}), "take [bold] \x1b[31m it")
    assert len(lines) == 24 and "and 32 more" in lines[20]
    assert "take [bold] \\x1b[31m it" in lines[21] and "\x1b" not in "".join(lines)


def test_the_keyboard_gives_whole_words_and_lets_them_be_erased():
    ours, theirs = os.pipe()
    keyboard = Keyboard(ours)
    os.write(theirs, "nimm  das \x1b[Drote \x17grüx\x7fne\n".encode())
    os.close(theirs)
    steps = []
    while (line := keyboard.read()) is None:
        steps.append(keyboard.whole_words)
    assert (steps[0], steps[-1], line) == ("nimm", "nimm das rote", "nimm das grüne")
    assert keyboard.read() is None and keyboard.ended
    os.close(ours)


def test_the_demo_does_not_record_over_anything(tmp_path, capsys):
    pytest.importorskip("pento_nlu.msg")
    assert main(["demo", "--record", str(tmp_path)]) == 2
    assert "exists already" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_at_a_terminal_one_can_type_to_the_robot():
    pytest.importorskip("pento_nlu.msg")
    pyte = pytest.importorskip("pyte")
    ours, theirs = os.openpty()
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)

    def shows(text):
        deadline = monotonic() + 60
        while text not in "\n".join(screen.display) and monotonic() < deadline:
            if select.select([ours], [], [], 0.1)[0]:
                stream.feed(os.read(ours, 1 << 16))
        return text in "\n".join(screen.display)

    command = [sys.executable, "-m", "pento_nlu", "demo", "--rate", "0", "take the blue bar"]
    terminal = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=terminal) as demo:
        try:
            assert shows("Your turn") and shows("✓ take blue I")
            os.write(ours, b"delete the red ")
            assert shows("prepares to delete red X")
            os.write(ours, b"cross\r")
            assert shows("✓ delete red X")
            os.write(ours, b"\x04")
            while demo.poll() is None and select.select([ours], [], [], 1)[0]:
                os.read(ours, 1 << 16)
            assert demo.wait(30) == 0
        finally:
            demo.kill()


def test_a_robot_that_sees_nothing_gets_a_tour_of_its_actions(tmp_path):
    actions = "{visit: {slots: {target: object}}, spin: {slots: {side: [left, right]}}}"
    (path := tmp_path / "robot.yaml").write_text(
        f"language: en\nplaces: {{dock: {{}}}}\nactions: {actions}"
    )
    _, steps = opening(Model.load(path), [], None)
    assert sorted(step.meant["action"] for step in steps) == ["spin", "visit"]
