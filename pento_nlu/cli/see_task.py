"""`pento-nlu see`: one scene a line, for each picture of Pentomino pieces."""

import argparse
import json
from pathlib import Path

from pento_nlu.errors import needs_extra


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pictures", nargs="+", type=Path, metavar="IMAGE", help="PNG, JPEG, ...")
    parser.add_argument(
        "--corners",
        nargs=8,
        type=float,
        metavar=("X", "Y") * 4,
        help="the board's corners in pixels, clockwise from the far left; "
        "pieces then get their grid cells, and positions in cells instead of pixels",
    )


def run(arguments: argparse.Namespace) -> None:
    with needs_extra("vision"):
        from pento_nlu.pentomino.view import Calibration, see
        from pento_nlu.perception.pictures import read_picture

    calibration = Calibration(arguments.corners) if arguments.corners else None
    for path in arguments.pictures:
        print(json.dumps(see(read_picture(path), calibration).to_dict()), flush=True)
