"""How `replay` and `listen` print an event: one JSON line each."""

import json

from pento_nlu.session import Happening, to_json


def print_event(script: str, now: float, happening: Happening, flush: bool = False) -> None:
    print(json.dumps({"script": script, "t": now, **to_json(happening)}), flush=flush)
