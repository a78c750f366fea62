"""The arguments of every task that reads a bag."""

import argparse
from pathlib import Path

from pento_nlu.bags import BagOptions
from pento_nlu.bags.topics import ROLES, read_topics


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
