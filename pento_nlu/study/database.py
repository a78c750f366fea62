"""The SQLite file of the 2012 paper's corpus, `pento.db`, as rows of a corpus."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from pento_nlu.corpus import Row, read_corpus
from pento_nlu.errors import InputError, located
from pento_nlu.files import Json
from pento_nlu.frame import NONE
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH

_QUERIES = {
    "sem": "action, object, result FROM sem",
    "hand": "word FROM hand ORDER BY inc",
    "asr": "word FROM asr ORDER BY inc",
    "piece": "id, color, type, grid, row, col, selected FROM piece",
    "flagged": "1 FROM flagged",
}

Records = dict[str, list[tuple[Any, ...]]]
"""What each table holds about one utterance."""


def read_rows(path: Path, needs: Iterable[str] = ()) -> list[Row]:
    """Reads the labelled rows of a corpus, or of pento.db."""
    if path.suffix.lower() == ".db":
        return read_pento_db(path)
    return read_corpus(path, needs=needs)


def read_pento_db(path: Path) -> list[Row]:
    """Reads every labelled utterance, ordered by dialogue and turn.

    The source stores no previous action. `previous` is the dialogue's preceding row with the
    selected piece as its argument, and `meta.previous_gap` counts the turns missing in between.
    """
    with located(path):
        episodes = _episodes(path)
        rows: list[Row] = []
        for name in sorted(episodes, key=_dialogue_and_turn):
            with located(f"utterance {name!r}"):
                rows.append(_row(name, episodes[name], rows[-1] if rows else None))
    return rows


def _episodes(path: Path) -> dict[str, Records]:
    if not path.exists():
        raise InputError("no such file or bag")
    episodes: dict[str, Records] = defaultdict(lambda: defaultdict(list))
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            for table, query in _QUERIES.items():
                for name, *record in database.execute(f"SELECT episode_id, {query}"):
                    episodes[str(name)][table].append(tuple(record))
    except sqlite3.Error as error:
        raise InputError(f"this is not pento.db, or it is damaged: {error}") from None
    if not (labelled := {name: records for name, records in episodes.items() if records["sem"]}):
        raise InputError("the table 'sem' labels no utterance")
    return labelled


def _dialogue_and_turn(name: str) -> tuple[str, int]:
    dialogue, _, turn = name.rpartition(".")
    if not turn.isdecimal():
        raise InputError(f"the episode id {name!r} is not of the form DIALOGUE.TURN")
    return dialogue, int(turn)


def _row(name: str, records: Records, before: Row | None) -> Row:
    dialogue, turn = _dialogue_and_turn(name)
    action, argument, option = map(str, records["sem"][0])
    selected = next((piece[0] for piece in records["piece"] if piece[-1] == "selected"), None)
    previous = {"argument": selected}
    meta: Json = {"turn": turn, "argument_raw": argument, "option_raw": option}
    if before and before.dialogue == dialogue:
        previous = {**before.gold, **previous}
        meta["previous_gap"] = turn - before.meta["turn"] - 1
        meta["previous_option_raw"] = before.meta["option_raw"]
    if records["flagged"]:
        meta["flagged"] = True
    # Some takes and deletes have a piece's id as their option; no word ever says it.
    if option == "na" or option.startswith("tile-"):
        option = NONE
    objects = [_piece(*piece[:-1]) for piece in records["piece"]]
    return Row.from_dict(
        {
            "id": name,
            "lang": "de",
            "dialogue": dialogue,
            "words": _words(records["hand"]),
            "asr": _words(records["asr"]),
            "scene": {"width": WIDTH, "height": HEIGHT, "selected": selected, "objects": objects},
            "previous": previous,
            "gold": {"action": action, "argument": argument, "option": option},
            "meta": meta,
        }
    )


def _words(records: list[tuple[Any, ...]]) -> list[str]:
    """Strips the source's marks: `$T` is a spoken letter, and `'s` a clipped word."""
    return [str(word).lstrip("$'").lower() for (word,) in records]


def _piece(name: str, color: str, shape: str, grid: str, row: int, column: int) -> Json:
    if (cell := CELLS.get(f"{grid}.{column}-{row}")) is None:
        raise InputError(f"piece {name!r} is off the board: {grid}, row {row}, column {column}")
    properties = {"color": color, "shape": shape, **cell.properties}
    return {"id": name, "x": cell.x, "y": cell.y, "properties": properties}
