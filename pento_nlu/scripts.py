"""Dialogue scripts: JSON Lines of what is seen and heard when."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.files import Json, read_json_lines
from pento_nlu.scene import Scene
from pento_nlu.scene.values import read_number
from pento_nlu.session import Happening, Session
from pento_nlu.words.tokens import tokenise

_TYPES = {"text": str, "final": bool, "robot_speaking": bool, "speaker": str}
_KEYS = ("t", "scene", *_TYPES)
_TICK = 0.1  # seconds between looks at the clock while time passes
_LAST_TIMEOUT = 130.0  # by when everything that waits has expired


class Line(NamedTuple):
    """What a script says is seen and heard at the time `t`."""

    t: float
    scene: Scene | None = None
    text: str | None = None
    final: bool = False
    robot_speaking: bool | None = None
    speaker: str = ""


def read_script(path: Path) -> list[Line]:
    lines: list[Line] = []
    for number, data in read_json_lines(path):
        with located(path, number):
            lines.append(read_line(data))
            if len(lines) > 1 and lines[-1].t < lines[-2].t:
                raise InputError(f"t goes back from {lines[-2].t} to {lines[-1].t}")
    return lines


def replay(session: Session, lines: list[Line]) -> Iterator[tuple[float, Happening]]:
    """Runs a script from a fresh state in simulated time, and yields what happens when."""
    session.reset()
    before = lines[0].t if lines else 0.0
    for now, scene, text, final, robot_speaking, speaker in lines:
        for step in range(1, int(min(now - before, _LAST_TIMEOUT) / _TICK)):
            moment = round(before + step * _TICK, 6)
            yield from ((moment, happening) for happening in session.tick(moment))
        happenings = session.tick(now) if scene is None else session.see(now, scene)
        if robot_speaking is not None:
            happenings += session.robot_speaking(now, robot_speaking)
        if text is not None:
            happenings += session.hear(now, text, final, speaker)
        yield from ((now, happening) for happening in happenings)
        before = now


def read_line(data: Json) -> Line:
    given = {key: value for key, value in data.items() if value is not None}
    for key, value in given.items():
        if key not in _KEYS:
            raise InputError(f"unknown key {key!r}{suggestion(key, _KEYS)}")
        if not isinstance(value, _TYPES.get(key, object)):
            kind = "a string" if _TYPES[key] is str else "true or false"
            raise InputError(f"{key} must be {kind}, not {value!r:.40}")
    if given.get("final") and "text" not in given:
        raise InputError('a final needs its "text"; an empty one withdraws the utterance')
    tokenise(given.get("text", ""))  # refuses one that is past the limits
    given["t"] = read_number(given.get("t"), "t")
    if "scene" in given:
        given["scene"] = Scene.from_dict(given["scene"])
    return Line(**given)
