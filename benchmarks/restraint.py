"""How often talk that is not meant for the robot leads to a command or a question.

$PENTO_NLU_CORPORA names a folder with gum/*.conllu and scout.txt.
"""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import Figure
from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Ask, Execute
from pento_nlu.files import read_text
from pento_nlu.pentomino.board import random_scene

_TEXT = "# text = "
_APART = 1000.0  # seconds, so that no sentence has another for its context


def measure() -> Iterator[Figure]:
    if not (folder := os.environ.get("PENTO_NLU_CORPORA")):
        return
    lines = [line for path in Path(folder).glob("gum/*.conllu") for line in _lines(path)]
    written = [line.removeprefix(_TEXT) for line in lines if line.startswith(_TEXT)]
    scene = random_scene(0, 12)
    counts = _reactions(written, replace(scene, selected="p1"))
    note = f"{len(written):,} sentences, a piece selected"
    yield Figure("GUM: executes", 1000 * counts[Execute] / len(written), "in 1,000", "1", note)
    yield Figure("GUM: asks", 100 * counts[Ask] / len(written), "%", "5", note)
    spoken = _lines(Path(folder, "scout.txt"))
    counts = _reactions(spoken, scene)
    note = f"{len(spoken):,} lines, none selected"
    yield Figure("SCOUT: executes", 1000 * counts[Execute] / len(spoken), "in 1,000", "1", note)


def _lines(path: Path) -> list[str]:
    return read_text(path).splitlines()


def _reactions(texts: list[str], scene: Scene) -> Counter[type]:
    """How many of the texts lead to each kind of event."""
    session = Session("pentomino-en", robot=lambda _, unchanged: unchanged)
    session.see(0, scene)
    counts: Counter[type] = Counter()
    for number, (text, times) in enumerate(Counter(texts).items(), 1):
        kinds = {type(event) for event in session.hear(number * _APART, text, final=True)}
        counts.update(dict.fromkeys(kinds, times))
    return counts
