"""`pento-nlu house`: `home-en` in pyrobosim's house, to watch in a browser and to talk to."""

import argparse
import sys
from contextlib import ExitStack, suppress
from math import inf

from pento_nlu.nodes import require_ros

_MODEL = "house-en"
_ERRAND = "go to the kitchen, find an apple and bring it to my desk"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help=f'default: "{_ERRAND}"')
    parser.add_argument("--speed", type=float, default=1.0, help="times real time, from 0.1 to 100")


def run(arguments: argparse.Namespace) -> None:
    require_ros()
    from pento_nlu.nodes.demo import TURNS, Demo
    from pento_nlu.nodes.house import HouseNode
    from pento_nlu.nodes.show import private_show
    from pento_nlu.view.displays import Terminal, display_of
    from pento_nlu.view.keyboard import keyboard
    from pento_nlu.view.tour import Step

    with private_show("house", _MODEL) as show, ExitStack() as cleanup:
        house = show.process.start(HouseNode, {"model": _MODEL, "speed": arguments.speed})
        house.simulator.start_in(house.simulator.places["bedroom"])
        show.start_stack({"model": _MODEL, **TURNS})
        title = ""
        if sys.stdout.isatty():
            from pento_nlu.house.page import serving

            title = f"The house is at {cleanup.enter_context(serving(house.simulator.world))}"
        display = show.viewer.display = cleanup.enter_context(display_of(show.viewer.view))
        demo = Demo(show, None, display, arguments.speed, patience=inf)
        steps = [Step(text, title) for text in arguments.texts or [_ERRAND]]
        if isinstance(display, Terminal) and sys.stdin.isatty():
            with suppress(KeyboardInterrupt):
                demo.host(steps, cleanup.enter_context(keyboard()), display, f"Your turn. {title}")
        else:
            demo.speak(steps)
