"""Spoken cases in a line each: `turn / turn => command; command`, under a line with their scene.

A command is its action and the values of that action's slots. Underscores may stand for spaces.
"""

import json
from collections.abc import Mapping
from math import isclose
from pathlib import Path

from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Execute
from pento_nlu.pentomino.board import simulated_robot

CASES = Path(__file__).parent / "cases"


def read_cases(path):
    """Each case's scene, turns and commands."""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("# scene:"):
            scene = Scene.from_dict(json.loads(line.partition(":")[2]))
        elif line and not line.startswith("#"):
            turns, _, commands = line.partition(" =>")
            yield scene, turns, [each.split() for each in commands.split(";") if each.strip()]


def events_of(model, scene, turns):
    """All that a new session does when the turns are spoken to it word by word."""
    session, now = Session(model, simulated_robot), 0.0
    events = session.see(now, scene)
    for words in map(str.split, turns.split(" / ")):
        for count in range(1, len(words) + 1):
            now += 0.3
            events += session.hear(now, " ".join(words[:count]))
        events += session.hear(now + 0.5, " ".join(words), final=True)
        now += 3
    return events


def carried_out(model, events, wanted):
    """The commands among the events. A value that agrees with the wanted one is written like it."""
    frames = [event.frame for event in events if isinstance(event, Execute)]
    commands = []
    for frame, expected in zip(frames, [*wanted, *[[]] * len(frames)], strict=False):
        names = [slot.name for slot in model.domain.actions[frame["action"]].slots]
        values = [frame[name] for name in ("action", *names)]
        commands.append([*map(_written, values, [*expected, *[""] * len(values)])])
    return commands


def _written(value, expected):
    if isinstance(value, Mapping):
        parts = {f"{k}={v}".replace(" ", "_") for k, v in value.items() if k != "words"}
        return expected if parts == set(expected.split(",")) else ",".join(sorted(parts))
    if isinstance(value, str):
        return value.replace(" ", "_")
    is_number = expected.lstrip("-").replace(".", "").isdecimal()
    return expected if is_number and isclose(value, float(expected), rel_tol=1e-3) else str(value)
