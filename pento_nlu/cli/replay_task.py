"""`pento-nlu replay`: dialogue scripts through the whole stack and the simulated board."""

import argparse
from pathlib import Path

from pento_nlu.cli.events import print_event
from pento_nlu.cli.options import add_model
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.scripts import read_script, replay
from pento_nlu.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scripts", nargs="+", type=Path, metavar="SCRIPT", help="a JSON Lines file")
    add_model(parser)


def run(arguments: argparse.Namespace) -> None:
    scripts = [(path.stem, read_script(path)) for path in arguments.scripts]
    session = Session(arguments.model, simulated_robot)
    for name, lines in scripts:
        for now, happening in replay(session, lines):
            print_event(name, now, happening)
