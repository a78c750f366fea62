"""What `replay` and `listen` share: the simulated robot, and one line an event."""

import json

from pento_nlu.frame import Command
from pento_nlu.pentomino.board import Board
from pento_nlu.scene import Scene
from pento_nlu.session import Happening, to_json


def simulated_robot(command: Command, scene: Scene) -> Scene:
    board = Board(scene)
    board.carry_out(command)
    return board.scene


def print_event(script: str, now: float, happening: Happening, flush: bool = False) -> None:
    print(json.dumps({"script": script, "t": now, **to_json(happening)}), flush=flush)
