"""Arguments that several tasks share."""

import argparse

DEFAULT_MODEL = "pentomino-en"


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        default=DEFAULT_MODEL,
        help="a model file, or pentomino-en (the default), pentomino-de or fetch-en",
    )
