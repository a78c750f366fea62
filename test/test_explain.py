import json
from io import BytesIO, TextIOWrapper

import pytest

from pento_nlu.cli import main


@pytest.fixture
def corpus(tmp_path):
    previous = {"action": "turn", "side": "left", "angle": 45}
    row = {"id": "7", "text": "do that again", "scene": {}, "previous": previous}
    (path := tmp_path / "corpus.jsonl").write_text(json.dumps(row))
    return str(path)


def test_a_row_is_explained_after_its_previous_command(corpus, capsys):
    assert main(["explain", corpus, "7", "--model", "rover-en"]) == 0
    assert "executes action=turn side=left angle=45\n" in capsys.readouterr().out


def test_a_file_without_an_utterance_is_not_taken_for_a_sentence(corpus, capsys):
    assert main(["explain", corpus]) == 2
    assert "also name the utterance" in capsys.readouterr().err


def test_a_domain_without_properties_is_explained_among_its_places(tmp_path, capsys):
    domain = "language: en\nplaces: {dock: {}}\nactions: {visit: {slots: {target: object}}}"
    (path := tmp_path / "robot.yaml").write_text(domain)
    assert main(["explain", "visit the dock", "--model", str(path)]) == 0
    assert capsys.readouterr().out.startswith("Scene\n  dock: dock\n\n")


def test_a_terminal_that_knows_only_ascii_gets_the_whole_output(monkeypatch):
    monkeypatch.setattr("sys.stdout", terminal := TextIOWrapper(BytesIO(), "ascii"))
    assert main(["explain", "take the red cross"]) == 0
    assert b"red(x) \\u2227 X(x)" in terminal.buffer.getvalue()


def test_an_empty_sentence_is_refused(capsys):
    assert main(["explain", ""]) == 2
    assert "give a sentence" in capsys.readouterr().err
