import json
from unicodedata import normalize

import pytest

from pento_nlu.corpus import read_corpus, write_corpus
from pento_nlu.errors import InputError
from pento_nlu.words.edits import Word

SCENE = {"selected": "7", "objects": [{"id": "7", "properties": {"color": "green"}}]}
ROW = {"id": "1", "lang": "de", "text": "nimm grün", "scene": SCENE, "gold": {"argument": "7"}}


@pytest.fixture
def corpus(tmp_path):
    def write(*rows):
        path = tmp_path / "corpus.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return write


def test_written_corpus_reads_back_the_same(corpus, tmp_path):
    full = ROW | {
        "words": [{"text": "nimm", "start": 0.0, "end": 0.5}, {"text": "grün"}],
        "asr": [],
        "previous": {"argument": "7"},
        "speaker": "s",
        "dialogue": "d",
        "meta": {"turn": 1},
    }
    rows = read_corpus(corpus(full))
    assert rows[0].words == (Word("nimm", 0.0, 0.5), Word("grün"))
    assert rows[0].asr == ()
    write_corpus(tmp_path / "copy.jsonl", rows)
    assert read_corpus(tmp_path / "copy.jsonl") == rows


def test_corpus_as_people_save_it_reads_like_a_clean_one(corpus, tmp_path):
    typed = ROW | {"id": 1, "lang": "DE-at", "gold": {"argument": 7, "landmark": None}}
    text = normalize("NFD", json.dumps(typed, ensure_ascii=False))
    (tmp_path / "saved.jsonl").write_bytes(f"\r\n{text}\r\n\r\n".encode("utf-8-sig"))
    assert read_corpus(tmp_path / "saved.jsonl") == read_corpus(corpus(ROW))


@pytest.mark.parametrize(
    "save",
    [
        json.dumps,
        lambda rows: json.dumps(rows, indent=2),
        lambda rows: "\n".join(json.dumps(row, indent="\t") for row in rows),
        lambda rows: "".join(json.dumps(row) + ",\n" for row in rows),
    ],
    ids=["array", "pretty array", "pretty rows", "commas"],
)
def test_array_or_pretty_printed_corpus_reads_like_json_lines(corpus, tmp_path, save):
    rows = [ROW, ROW | {"id": "2"}]
    (tmp_path / "saved.json").write_text(save(rows))
    assert read_corpus(tmp_path / "saved.json") == read_corpus(corpus(*rows))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[\nROW,\n\n{\n}\n]", ":4: the row has no 'id'"),
        ("[\nROW,\n", "no closing ']'"),
        ("[ROW]\n[ROW]", ":1: not JSON"),
        ('ROW\n{"id": 2\n{"id": 3}', ":2: not JSON: Expecting ',' delimiter at line 3, column 1"),
        ('ROW\n"take it"', ":2: expected a JSON object"),
    ],
)
def test_broken_json_is_refused_where_its_row_begins(tmp_path, text, cause):
    (tmp_path / "saved.json").write_text(text.replace("ROW", json.dumps(ROW)))
    with pytest.raises(InputError, match=cause):
        read_corpus(tmp_path / "saved.json")


@pytest.mark.parametrize(
    ("commands", "frame"),
    [
        ([], {}),
        ([{"action": "turn"}, {"action": "drive", "distance": 1.5}], {}),
        ([{"distance": 1.5, "to": {"type": "mug"}}], {"distance": "1.5", "to": '{"type": "mug"}'}),
    ],
)
def test_gold_may_be_a_list_of_commands_in_an_empty_scene(corpus, commands, frame):
    [row] = read_corpus(corpus(ROW | {"scene": {"objects": []}, "gold": commands}))
    assert (list(row.meant), row.gold, row.to_dict()["gold"]) == (commands, frame, commands)


def test_unlabelled_reading_never_looks_at_gold_or_meta(corpus):
    [row] = read_corpus(corpus(ROW | {"gold": 5, "meta": 6}), labelled=False)
    assert (row.gold, row.meta, row.text) == ({}, {}, "nimm grün")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "1"}, "line 1 has the id '1' too"),
        ({"scene": None, "scnee": SCENE}, "no 'scene'; is 'scnee' meant"),
        ({"scene": {"objects": [{"id": "a", "x": float("nan"), "y": 0}]}}, "x must be a finite"),
        ({"text": None}, "neither 'words' nor 'text'"),
        ({"words": [{"word": "nimm"}]}, "a word's text must be"),
        ({"text": "ja " * 501}, "501 words; the limit is 500"),
        ({"gold": {}}, "'gold' is empty"),
        ({"gold": {"argument": ["7"]}}, "gold's argument must be"),
        ({"gold": [{"action": "take"}, {}]}, "'gold' is empty"),
        ({"gold": "take"}, "'gold' must be a command"),
        ({"gold": [{"distance": float("inf")}]}, "gold's distance must be a finite"),
        ({"gold": [{"target": {}}]}, "gold's target describes nothing"),
        ({"previous": "take"}, "'previous' must be a JSON object"),
    ],
)
def test_bad_row_is_refused_with_its_line_and_cause(corpus, change, cause):
    with pytest.raises(InputError, match=rf"corpus\.jsonl:2: .*{cause}"):
        read_corpus(corpus(ROW, ROW | {"id": "2"} | change))


def test_row_without_a_key_that_the_run_needs_is_refused(corpus):
    with pytest.raises(InputError, match=":1: the row has no 'asr'"):
        read_corpus(corpus(ROW), needs=["asr"])


def test_empty_corpus_is_refused(corpus):
    with pytest.raises(InputError, match="the corpus is empty"):
        read_corpus(corpus())
