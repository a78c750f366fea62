"""The arguments of every task that reads a bag."""

import argparse
from pathlib import Path

from pento_nlu.bags import BagOptions, is_bag
from pento_nlu.bags.topics import ROLES, read_topics
from pento_nlu.cli.options import DEFAULT_MODEL
from pento_nlu.printing import tell

BAGS_MODEL = f"the one that a bag was recorded with, or else {DEFAULT_MODEL}"
"""What `model_for` chooses without `--model`, for the help."""


def add_bag_options(parser: argparse.ArgumentParser, gold: bool = True) -> None:
    group = parser.add_argument_group("for a bag")
    group.add_argument("--namespace", metavar="NAME", help="the stack to read, if it has several")
    group.add_argument(
        "--topic",
        action="append",
        default=[],
        metavar="ROLE=TOPIC",
        help=f"name a topic that its type does not give away; roles: {', '.join(ROLES)}",
    )
    if gold:
        parser.add_argument(
            "--gold",
            type=Path,
            metavar="FILE",
            help='what was meant, as JSON Lines: {"utterance": 1, "gold": {"action": ...}}',
        )


def bag_options(arguments: argparse.Namespace) -> BagOptions:
    gold = getattr(arguments, "gold", None)
    return BagOptions(arguments.namespace, read_topics(arguments.topic), gold)


def model_for(source: Path | None, arguments: argparse.Namespace) -> str:
    """Returns the model that the user has named, or else the one that a bag was recorded with."""
    if source and is_bag(source) and not arguments.model:
        return model_of_bag(source, bag_options(arguments))
    return str(arguments.model or DEFAULT_MODEL)


def model_of_bag(bag: Path, options: BagOptions) -> str:
    """Returns the model that a bag was recorded with, or the default if that is not here."""
    from pento_nlu.bags.reader import recorded_model
    from pento_nlu.domain import bundled_domains

    name = recorded_model(bag, options) or DEFAULT_MODEL
    if name in bundled_domains() or Path(name).is_file():
        return name
    tell(f"{bag} was recorded with {name}, which is not here; {DEFAULT_MODEL} stands in for it")
    return DEFAULT_MODEL
