"""Real speech synthesis through pocketsphinx and the whole stack."""

import json
import shutil
import subprocess

import pytest

pytest.importorskip("pocketsphinx")
if not shutil.which("flite"):
    pytest.skip("the speech synthesiser flite is not installed", allow_module_level=True)

import numpy as np
import soundfile
import soxr

from pento_nlu.cli import main
from pento_nlu.pentomino.grids import CELLS

PIECES = {"top.0-0": ("blue", "L"), "top.1-0": ("green", "U"), "top.2-0": ("red", "X")}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listen")
    objects = [
        {"id": shape, "x": CELLS[at].x, "y": CELLS[at].y}
        | {"properties": {"color": color, "shape": shape}}
        for at, (color, shape) in PIECES.items()
    ]
    (folder / "scene.json").write_text(json.dumps({"objects": objects}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        patch.setattr("pento_nlu.speech.expectations._SENTENCES", 4000)  # a quicker build
        yield folder


def speak(folder, text, voice="rms"):
    path = folder / f"{text}.wav"
    subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
    return path


def listen(folder, capsys, *arguments):
    assert main(["listen", *map(str, arguments), "--scene", str(folder / "scene.json")]) == 0
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


def executed(events):
    return [" ".join(event["frame"].values()) for event in events if event["event"] == "execute"]


def test_piece_is_prepared_while_the_command_is_still_spoken(folder, capsys):
    path = speak(folder, "turn the blue l to the left please", "slt")
    events = listen(folder, capsys, path)
    assert executed(events) == ["rotate L ccw"]
    prepared = next(event for event in events if event["event"] == "prepare")
    assert prepared["frame"]["argument"] == "L"
    assert prepared["t"] < soundfile.info(path).duration - 0.5


def test_other_talk_carries_out_nothing(folder, capsys):
    texts = ["don't delete the green u", "she removed the red cross", "take an umbrella with you"]
    events = listen(folder, capsys, *(speak(folder, text) for text in texts))
    assert {event["script"] for event in events} == set(texts)
    assert executed(events) == []


def test_rate_channels_depth_and_level_change_nothing(folder, capsys):
    sound, rate = soundfile.read(speak(folder, "delete the green u"))
    studio = np.outer(soxr.resample(sound, rate, 48000), [0.1, 0.0])
    soundfile.write(folder / "studio.wav", studio, 48000, "PCM_24")
    soundfile.write(folder / "phone.wav", soxr.resample(sound, rate, 8000), 8000, "ULAW")
    soundfile.write(folder / "empty.wav", sound[:0], rate)
    events = listen(folder, capsys, *(folder / f"{n}.wav" for n in ("studio", "empty", "phone")))
    assert executed(events) == ["delete U none"] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.wav"], "missing.wav: No such file"),
        (["--endpoint", "0"], "endpoint must lie between"),
        (["--model", "pentomino-de", "--engine", "pocketsphinx"], "only English"),
    ],
)
def test_bad_input_exits_with_one_message(capsys, arguments, message):
    assert main(["listen", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_node_publishes_timed_words_from_a_file(folder):
    pytest.importorskip("rclpy")
    from pento_nlu.nodes import topics
    from pento_nlu.nodes.process import ros_process
    from pento_nlu.nodes.recogniser import RecogniserNode

    parameters = {"audio_file": str(speak(folder, "grab the red cross")), "start_delay": 0.0}
    with ros_process(namespace="recogniser_test") as process:
        node, words = process.start(RecogniserNode, parameters), []
        node.subscribe(topics.WORDS, words.append)
        assert process.spin(lambda: words and words[-1].kind == words[-1].COMMIT, 20)
    assert words[-1].text == "grab the red cross"
    assert words[-1].end - words[-1].start == pytest.approx(1.3, abs=0.6)
