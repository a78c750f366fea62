"""Arguments that several tasks share."""

import argparse
import shlex
from pathlib import Path

from pento_nlu.bags import is_bag
from pento_nlu.printing import tell

DEFAULT_MODEL = "pentomino-en"


def add_model(parser: argparse.ArgumentParser, otherwise: str | None = None) -> None:
    """Adds `--model`. If `otherwise` says what the task does without it, its default is None."""
    parser.add_argument(
        "--model",
        default=None if otherwise else DEFAULT_MODEL,
        help="a domain file, a trained model, or a bundled robot such as rover-en, home-en, "
        f"fetch-en or pentomino-de (default: {otherwise or DEFAULT_MODEL})",
    )


def corpus_path(text: str) -> Path:
    """Reads an argument that must be a corpus, and says how to make one of a bag."""
    if is_bag(Path(text)):
        raise argparse.ArgumentTypeError(
            f"{text} is no corpus file; for a bag, first run: "
            f"pento-nlu import {shlex.quote(text)} -o corpus.jsonl"
        )
    return Path(text)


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
