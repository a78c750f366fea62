"""What `demo` and `play` share on the command line."""

import argparse
import shlex
from pathlib import Path

from pento_nlu.printing import tell


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="BAG", help="keep a rosbag in a new folder")


def rate(text: str) -> float:
    value = float(text)
    if not 0 <= value <= 1e6:
        raise argparse.ArgumentTypeError(f"must lie between 0 and 1000000, not {text}")
    return value


def say_recorded(bag: Path | None) -> None:
    if bag:
        tell(f"Recorded. To score it: pento-nlu eval {shlex.quote(str(bag))}")
