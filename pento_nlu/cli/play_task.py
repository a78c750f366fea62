"""`pento-nlu play`: a bag or a corpus, in time, through live nodes."""

import argparse
from pathlib import Path
from typing import Any

from pento_nlu.cli.bag_options import BAGS_MODEL, add_bag_options, model_for
from pento_nlu.cli.options import add_model, add_record, rate, say_recorded
from pento_nlu.errors import InputError
from pento_nlu.nodes import require_ros
from pento_nlu.printing import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="BAG_OR_CORPUS")
    add_model(parser, otherwise=BAGS_MODEL)
    add_record(parser)
    parser.add_argument(
        "--rate",
        type=rate,
        default=1.0,
        help="times the recorded speed, or 0 for as fast as the nodes answer",
    )
    parser.add_argument("--asr", action="store_true", help="play a corpus's recognised words")
    parser.add_argument(
        "--into",
        metavar="NAMESPACE",
        help="play to the stack that runs there (/ for the root), with its model; start none",
    )
    parser.add_argument(
        "--move-robot",
        action="store_true",
        help="with --into: play only the words, and let that stack's robot CARRY THEM OUT",
    )
    add_bag_options(parser)


def run(arguments: argparse.Namespace) -> None:
    require_ros()
    from pento_nlu.nodes.show import joined_show, private_show, refuse_existing
    from pento_nlu.view.displays import Terminal, display_of

    alone = arguments.into is None
    if arguments.move_robot and alone:
        raise InputError("--move-robot needs --into NAMESPACE, the stack whose robot is to move")
    refuse_existing(arguments.record)
    model = model_for(arguments.source, arguments)
    with private_show("play", model) if alone else joined_show(arguments.into, model) as show:
        player = show.play(_parameters(arguments))
        tell(*player.timetable.notes)
        if alone:
            show.start_stack({"model": model})
        if arguments.record:
            show.record(arguments.record, keep_namespace=not alone)
        total = player.timetable.utterances
        with display_of(show.viewer.view) as show.viewer.display:
            while not show.wait(0.1, lambda: player.finished):
                if isinstance(show.viewer.display, Terminal):
                    title = f"{arguments.source.name}  {min(player.played + 1, total)}/{total}"
                    show.viewer.display.screen.title = title
        if player.failure:
            raise InputError(player.failure)
    tell(f"Played {player.played} of {total} utterances.")
    say_recorded(arguments.record)


def _parameters(arguments: argparse.Namespace) -> dict[str, Any]:
    parameters = {
        "source": str(arguments.source),
        "rate": arguments.rate,
        "asr": arguments.asr,
        "move_robot": arguments.move_robot,
        "bag_namespace": arguments.namespace,
        "bag_topics": arguments.topic,
        "gold_file": arguments.gold and str(arguments.gold),
        "delay": 0.2 if arguments.into is None else None,  # one process has nothing to discover
    }
    return {name: value for name, value in parameters.items() if value not in (None, [])}
