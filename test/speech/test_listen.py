"""Real speech synthesis through the recognisers and the whole stack."""

import json

import pytest

pytest.importorskip("pocketsphinx")

import numpy as np
import soundfile
import soxr

from pento_nlu.cli import main
from pento_nlu.pentomino.grids import CELLS

PIECES = {"top.0-0": ("blue", "L"), "top.1-0": ("green", "U"), "top.2-0": ("red", "X")}


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    objects = [
        {"id": shape, "x": CELLS[at].x, "y": CELLS[at].y}
        | {"properties": {"color": color, "shape": shape}}
        for at, (color, shape) in PIECES.items()
    ]
    path = tmp_path_factory.mktemp("listen") / "scene.json"
    path.write_text(json.dumps({"objects": objects}))
    return path


@pytest.fixture(params=["auto", "pocketsphinx"])
def listen(request, scene, capsys, monkeypatch):
    if request.param == "auto":
        request.getfixturevalue("parakeet")
    else:
        monkeypatch.setenv("XDG_CACHE_HOME", str(scene.parent))
        monkeypatch.setattr("pento_nlu.speech.sphinx.sentences._SENTENCES", 4000)  # a quicker build

    def listen(*arguments):
        options = ["--scene", scene, "--engine", request.param]
        assert main(["listen", *map(str, [*options, *arguments])]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    return listen


def executed(events):
    return [" ".join(event["frame"].values()) for event in events if event["event"] == "execute"]


def test_piece_is_prepared_while_the_command_is_still_spoken(listen, speak):
    path = speak("turn the blue l to the left please", "slt")
    events = listen(path)
    assert executed(events) == ["rotate L ccw"]
    prepared = next(event for event in events if event["event"] == "prepare")
    assert prepared["frame"]["argument"] == "L"
    assert prepared["t"] < soundfile.info(path).duration - 0.5


def test_other_talk_carries_out_nothing(listen, speak):
    texts = ["don't delete the green u", "she removed the red cross", "take an umbrella with you"]
    events = listen(*map(speak, texts))
    assert {event["script"] for event in events} == set(texts)
    assert executed(events) == []


def test_rate_channels_depth_and_level_change_nothing(listen, speak, tmp_path):
    sound, rate = soundfile.read(speak("delete the green u"))
    studio = np.outer(soxr.resample(sound, rate, 48000), [0.1, 0.0])
    soundfile.write(tmp_path / "studio.wav", studio, 48000, "PCM_24")
    soundfile.write(tmp_path / "phone.wav", soxr.resample(sound, rate, 8000), 8000, "ULAW")
    soundfile.write(tmp_path / "empty.wav", sound[:0], rate)
    events = listen(*(tmp_path / f"{name}.wav" for name in ("studio", "empty", "phone")))
    assert executed(events) == ["delete U none"] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.wav"], "missing.wav: No such file"),
        (["--endpoint", "0"], "endpoint must lie between"),
        (["--model", "pentomino-de", "--engine", "pocketsphinx"], "only English"),
        (["--parakeet-model", "./missing"], "missing: no such folder"),
    ],
)
def test_bad_input_exits_with_one_message(capsys, arguments, message):
    assert main(["listen", *arguments]) == 2
    assert message in capsys.readouterr().err
