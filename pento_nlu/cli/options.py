"""Arguments that several tasks share."""

import argparse

DEFAULT_MODEL = "pentomino-en"


def add_model(parser: argparse.ArgumentParser, otherwise: str | None = None) -> None:
    """Adds `--model`. If `otherwise` says what the task does without it, its default is None."""
    parser.add_argument(
        "--model",
        default=None if otherwise else DEFAULT_MODEL,
        help="a domain file, a trained model, or a bundled robot such as rover-en, home-en, "
        f"fetch-en or pentomino-de (default: {otherwise or DEFAULT_MODEL})",
    )
