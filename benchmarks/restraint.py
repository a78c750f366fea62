"""How often talk that is not meant for the robot leads to a command or a question.

$PENTO_NLU_CORPORA names a folder with gum/*.conllu, scout.txt and meetings.txt.
"""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import Figure
from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Ask, Execute, Say
from pento_nlu.files import read_text
from pento_nlu.pentomino.board import random_scene

_TEXT = "# text = "
_THINGS = ("mug", "door", "book", "chair", "apple")


def measure() -> Iterator[Figure]:
    if not (folder := os.environ.get("PENTO_NLU_CORPORA")):
        return
    lines = [line for path in Path(folder).glob("gum/*.conllu") for line in _lines(path)]
    written = [line.removeprefix(_TEXT) for line in lines if line.startswith(_TEXT)]
    scene = random_scene(0, 12)
    selected = replace(scene, selected="p1")
    counts = _reactions("pentomino-en", written, selected)
    note = f"{len(written):,} sentences, a piece selected"
    yield Figure("GUM: executes", 1000 * counts[Execute] / len(written), "in 1,000", "1", note)
    yield Figure("GUM: asks", 100 * counts[Ask] / len(written), "%", "5", note)
    spoken = _lines(Path(folder, "scout.txt"))
    counts = _reactions("pentomino-en", spoken, scene)
    note = f"{len(spoken):,} lines, none selected"
    yield Figure("SCOUT: executes", 1000 * counts[Execute] / len(spoken), "in 1,000", "1", note)
    talk = _lines(Path(folder, "meetings.txt"))
    note = f"{len(talk):,} utterances, an object selected"
    for robot in ("pentomino-en", "fetch-en", "rover-en", "home-en"):
        counts = _reactions(robot, talk, selected if robot == "pentomino-en" else _room())
        executes, replies = counts[Execute] / len(talk), counts[Ask | Say] / len(talk)
        yield Figure(f"meetings, {robot}: executes", 10_000 * executes, "in 10,000", "2", note)
        yield Figure(f"meetings, {robot}: replies", 100 * replies, "%", "1", note)


def _room() -> Scene:
    objects = [
        {"id": name, "x": x, "y": x % 2, "properties": {"type": name, "color": "red"}}
        for x, name in enumerate(_THINGS)
    ]
    return Scene.from_dict({"selected": "mug", "objects": objects})


def _lines(path: Path) -> list[str]:
    return read_text(path).splitlines()


def _reactions(robot: str, texts: list[str], scene: Scene) -> Counter[object]:
    """How many of the texts lead to each kind of event. None has another for its context."""
    session = Session(robot, robot=lambda _, unchanged: unchanged)
    counts: Counter[object] = Counter()
    for text, times in Counter(texts).items():
        session.reset()
        session.see(0, scene)
        events = session.hear(1, text, final=True)
        for kind in (Execute, Ask, Ask | Say):
            counts[kind] += times * any(isinstance(event, kind) for event in events)
    return counts
