import json

import numpy as np
import pytest

from pento_nlu import InputError, Interpreter, Scene
from pento_nlu.archive import read_archive, write_archive
from pento_nlu.cli import main
from pento_nlu.model import Model

SCENE = {"objects": [{"id": color, "properties": {"color": color}} for color in ("red", "blue")]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    rows = [
        {"id": text, "lang": "en", "text": text, "scene": SCENE, "gold": gold}
        for action in ("poke", "wipe")
        for color in ("red", "blue")
        for text, gold in [(f"{action} {color}", {"action": action, "argument": color})]
    ]
    (folder / "corpus.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert main(["train", str(folder / "corpus.jsonl"), "-o", str(folder / "model")]) == 0
    return folder


def test_trained_file_understands_and_saves_as_it_was(folder):
    nlu = Interpreter.load(folder / "model")
    nlu.see(Scene.from_dict(SCENE))
    assert [belief.value for belief in nlu.hear("wipe red").values()] == ["wipe", "red"]
    nlu.model.save(folder / "again")
    assert (folder / "again").read_bytes() == (folder / "model").read_bytes()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["-o", "out"], "nothing to learn from"),
        (["corpus.jsonl", "-o", "corpus.jsonl"], "overwrite an input"),
        (["corpus.jsonl", "--template", "papr", "-o", "out"], "did you mean 'paper'"),
        (["corpus.jsonl", "--template", "corpus.jsonl", "-o", "out"], "corpus.jsonl:1: expected"),
    ],
)
def test_bad_request_writes_nothing(folder, flags, cause, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    assert main(["train", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert not (folder / "out").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"parser": {"name": "os:getcwd"}}, "runs its code"),
        ({"template": "Word("}, "its template:1:"),
        ({"template": ""}, "damaged"),
        ({"slots": [{"name": 1}]}, "damaged"),
        ({"slots": []}, "damaged"),
        ({"scales": {"hue": []}}, "damaged"),
        ({"weights/0": np.zeros(1234, np.float32)}, "damaged"),
    ],
)
def test_damaged_or_hostile_model_is_refused(folder, change, cause):
    header, arrays = read_archive(folder / "model", "model", 1)
    (arrays if "weights/0" in change else header).update(change)
    write_archive(folder / "changed", "model", 1, header, arrays)
    with pytest.raises(InputError, match=cause):
        Model.load(folder / "changed")


def test_misspelt_bundled_model_is_suggested():
    with pytest.raises(InputError, match="did you mean 'pentomino-de'"):
        Model.load("pentomino_de")
