import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pento_nlu.cli import main
from pento_nlu.corpus import read_corpus
from pento_nlu.study.database import read_pento_db

DATABASE = """
CREATE TABLE hand (episode_id, inc, word);
CREATE TABLE asr (episode_id, inc, word);
CREATE TABLE sem (episode_id, action, object, result);
CREATE TABLE piece (episode_id, id, color, type, grid, row, col, selected);
CREATE TABLE flagged (episode_id);
INSERT INTO sem VALUES ('D.10', 'rotate', 'tile-0', 'cw'), ('D.8', 'take', 'tile-0', 'tile-0');
INSERT INTO hand VALUES ('D.8', 2, '$T'), ('D.8', 1, 'Nimm'), ('D.10', 1, 'drehen');
INSERT INTO asr VALUES ('D.8', 1, 'in');
INSERT INTO piece VALUES ('D.8', 'tile-0', 'red', 'T', 'top', 1, 2, 'not-selected'),
                         ('D.10', 'tile-0', 'red', 'T', 'bottom', 1, 2, 'selected');
"""


def imported(tmp_path, script):
    source = tmp_path / "pento #1.db"
    with closing(sqlite3.connect(source)) as database:
        database.executescript(script)
    return main(["import", str(source), "-o", str(tmp_path / "pento.jsonl")])


def test_import_orders_turns_and_derives_the_previous_command(tmp_path):
    assert imported(tmp_path, DATABASE) == 0
    take, rotate = read_corpus(tmp_path / "pento.jsonl")
    assert (take.text, take.previous, take.meta["option_raw"]) == ("nimm t", None, "tile-0")
    assert take.gold == {"action": "take", "argument": "tile-0", "option": "none"}
    assert rotate.previous == take.gold
    assert (rotate.meta["previous_gap"], rotate.asr) == (1, ())
    assert (rotate.scene["tile-0"].x, rotate.scene["tile-0"].y) == (3.0, 5.5)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("DROP TABLE piece", "no such table: piece"),
        ("DELETE FROM sem", "labels no utterance"),
        ("UPDATE piece SET col = 9", "utterance 'D.8': piece 'tile-0' is off the board"),
    ],
)
def test_damaged_database_is_refused_and_nothing_is_written(tmp_path, capsys, damage, cause):
    assert imported(tmp_path, DATABASE + damage) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "pento.jsonl").exists()


def test_public_database_agrees_with_the_converted_corpus_up_to_object_ids():
    folder = Path(os.environ.get("PENTO_NLU_CORPORA", ""))
    if not (folder / "pento.db").exists() or not (folder / "pento2012.jsonl").exists():
        pytest.skip("PENTO_NLU_CORPORA holds no pento.db and pento2012.jsonl")

    def by_place(row):
        data = row.to_dict()
        holders = [(data["gold"], "argument"), (data.get("previous", {}), "argument")]
        holders += [(data["scene"], "selected"), *((o, "id") for o in data["scene"]["objects"])]
        for holder, key in holders:
            holder[key] = row.scene.index.get(holder.get(key))
        return data

    expected = read_corpus(folder / "pento2012.jsonl")
    assert list(map(by_place, read_pento_db(folder / "pento.db"))) == list(map(by_place, expected))
