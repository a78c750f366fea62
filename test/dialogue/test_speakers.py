"""Cases that a language model wrote and labelled, as many kinds of speaker.

In speakers/, a `board:` line lists the pieces for the cases under it, with a star on the selected
one. A case is its turns and what is to be carried out.
"""

from pathlib import Path

import pytest

from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Execute
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.pentomino.grids import CELLS

FILES = sorted(Path(__file__).with_name("speakers").glob("*.txt"))
RIGHT_AT_ONCE = 0.95  # each training of the tagger asks about a few other ones


def laid_out(pieces):
    objects = []
    for cell, piece in zip(CELLS.values(), pieces, strict=False):
        color, shape = piece.rstrip("*").split("-")
        looks = {"color": color, "shape": shape, **cell.properties}
        objects.append({"id": piece.rstrip("*"), "x": cell.x, "y": cell.y, "properties": looks})
    selected = next((piece[:-1] for piece in pieces if piece.endswith("*")), None)
    return Scene.from_dict({"width": 4, "height": 7, "selected": selected, "objects": objects})


def carried_out(session, scene, turns):
    session.reset()
    session.see(0, scene)
    heard = (session.hear(5 * n, turn, True) for n, turn in enumerate(turns.split(" / "), 1))
    commands = (e.frame.values() for events in heard for e in events if isinstance(e, Execute))
    return "; ".join(" ".join(v for v in values if v != "none") for values in commands)


def cases(path):
    for section in path.read_text("utf-8").split("\n\n"):
        board, *lines = section.splitlines()
        scene = laid_out(board.split()[1:])
        for line in lines:
            yield scene, *map(str.strip, line.split("=>"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_speakers_are_understood_and_nothing_unasked_is_done(path, models):
    session = Session(models[f"pentomino-{path.stem[-2:]}"], simulated_robot)
    results = [(said, meant, carried_out(session, on, said)) for on, said, meant in cases(path)]
    missed = [(said, meant, done) for said, meant, done in results if done != meant]
    assert [said for said, meant, done in missed if not meant.startswith(done)] == []
    assert len(missed) <= (1 - RIGHT_AT_ONCE) * len(results), missed
