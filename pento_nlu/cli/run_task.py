"""`pento-nlu run`: the nodes in one process, until Ctrl-C."""

import argparse
import json

from pento_nlu.cli.options import DEFAULT_MODEL, add_model
from pento_nlu.garbage import collect_seldom
from pento_nlu.nodes import CORE_NODES, NODES, node_class, require_ros
from pento_nlu.printing import tell


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser, otherwise=f"that of the parameters, or else {DEFAULT_MODEL}")
    parser.add_argument("--sim", action="store_true", help="add the simulated board")
    for flag, summary in (
        ("--add", f"add some of: {', '.join(NODES)}"),
        ("--only", f"run these instead of {', '.join(CORE_NODES)}"),
    ):
        parser.add_argument(
            flag,
            nargs="+",
            action="extend",
            default=[],
            choices=NODES,
            metavar="NODE",
            help=summary,
        )
    # For the launch files, whose own `parameters` lose to a node's section in a parameter file.
    parser.add_argument("--overrides", type=json.loads, default={}, help=argparse.SUPPRESS)
    parser.add_argument(
        "--ros-args",
        nargs=argparse.REMAINDER,
        default=[],
        help="the rest is for ROS: -p NAME:=VALUE, --params-file FILE, -r __ns:=/NAME, ...",
    )


def run(arguments: argparse.Namespace) -> None:
    require_ros()
    from pento_nlu.nodes.parameter_files import check_parameter_files
    from pento_nlu.nodes.process import ros_process

    board = ["board"] if arguments.sim else []
    names = list(dict.fromkeys([*(arguments.only or CORE_NODES), *arguments.add, *board]))
    parameters = arguments.overrides | ({"model": arguments.model} if arguments.model else {})
    with ros_process(arguments.ros_args) as process:
        check_parameter_files(arguments.ros_args, names)
        for kind in map(node_class, names):
            is_source = "world" in names and kind.NAME in ("camera", "detections")
            own = {"for_world": True} if is_source else {}
            process.start(kind, parameters | own, apart=kind.URGENT and len(names) > 1)
        collect_seldom()
        tell(f"Running {', '.join(names)}. Ctrl-C ends.")
        process.spin()
