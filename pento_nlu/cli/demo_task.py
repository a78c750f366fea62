"""`pento-nlu demo`: the nodes and the simulated board, to watch and to talk to."""

import argparse
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from pento_nlu.cli.options import add_model, add_record, rate, say_recorded
from pento_nlu.errors import InputError
from pento_nlu.nodes import require_ros


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="what to say (default: a tour)")
    add_model(parser)
    add_record(parser)
    parser.add_argument("--scene", type=Path, metavar="FILE.json", help="the board to start from")
    parser.add_argument(
        "--rate",
        type=rate,
        help="times the speed of speech, or 0 for no pauses (default: 1, but 0 for plain lines "
        "that are not recorded)",
    )


def run(arguments: argparse.Namespace) -> None:
    require_ros()
    from pento_nlu.nodes.board import BoardNode
    from pento_nlu.nodes.demo import TURNS, Demo
    from pento_nlu.nodes.show import private_show, refuse_existing
    from pento_nlu.view.displays import Terminal, display_of
    from pento_nlu.view.keyboard import keyboard
    from pento_nlu.view.tour import opening

    refuse_existing(arguments.record)
    with private_show("demo", arguments.model) as show, ExitStack() as cleanup:
        scene, steps = opening(show.viewer.model, arguments.texts, arguments.scene)
        if not steps and not sys.stdin.isatty():
            raise InputError("there is no tour for this model or scene; give a TEXT to say")
        board = show.process.start(BoardNode)
        if scene:
            board.show(scene)
        show.start_stack({"model": arguments.model, **TURNS})
        if arguments.record:
            show.record(arguments.record)
        display = show.viewer.display = cleanup.enter_context(display_of(show.viewer.view))
        timed = isinstance(display, Terminal) or bool(arguments.record)
        speed = float(timed) if arguments.rate is None else arguments.rate
        demo = Demo(show, board, display, speed)
        if isinstance(display, Terminal) and sys.stdin.isatty():
            with suppress(KeyboardInterrupt):
                demo.host(steps, cleanup.enter_context(keyboard()), display)
        else:
            demo.speak(steps)
    say_recorded(arguments.record)
