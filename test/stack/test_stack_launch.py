"""The launch files under `ros2 launch`, which exits with 0 even if every node has crashed."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from rcl_interfaces.srv import GetParameters

from pento_nlu.nodes import topics
from pento_nlu.pentomino.board import random_scene

pytest.importorskip("launch_ros")
pytestmark = pytest.mark.skipif(not shutil.which("ros2"), reason="needs the ros2 command")

LAUNCH = Path(__file__).parents[2] / "launch"


@pytest.fixture
def launch(stack, tmp_path):
    log, started = tmp_path / "launch.log", []

    def start(file, *arguments):
        command = ["ros2", "launch", LAUNCH / file, f"namespace:={stack.namespace}", *arguments]
        with log.open("w") as output:
            child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        started.append(child)
        return log.read_text

    yield start
    for child in started:
        os.killpg(child.pid, signal.SIGINT)  # as Ctrl-C does
        assert child.wait(60) == 0
        assert "Traceback" not in log.read_text()
        assert not re.search("process has died.*exit code (?!-9)", log.read_text())


@pytest.mark.parametrize("composed", ["false", "true"])
def test_sim_carries_out_a_command(stack, launch, composed):
    markers = stack.probe.received(topics.MARKERS)
    launch("sim.launch.py", f"composed:={composed}", "model:=pentomino-de")
    stack.until_ready()
    stack.type("nimm das rote kreuz")
    assert stack.until_done() == ["take p6"]
    assert stack.wait(lambda: markers)[-1].markers


def test_robot_records_and_respawns(stack, launch, tmp_path):
    stack.start("board", picture_rate=0.01)
    stack.probe.show(random_scene(358))
    log = launch("robot.launch.py", f"record:={tmp_path / 'bag'}", "log_level:=warn")
    stack.until_ready()
    for name in ("parser", "recorder"):
        os.kill(int(re.search(rf"{name}-\d+\]: process started with pid \[(\d+)", log())[1]), 9)
    stack.wait(lambda: len(list(tmp_path.glob("bag*"))) == 2)
    stack.until_answered()
    stack.type("take the red cross")
    assert stack.until_done() == ["take p6"]
    assert list((tmp_path / "bag").glob("*.mcap"))


def test_live_takes_sound_and_pictures_to_the_board(stack, launch, tmp_path):
    pytest.importorskip("pocketsphinx")
    pytest.importorskip("cv2")
    if not shutil.which("flite"):
        pytest.skip("needs flite to speak")
    speech = tmp_path / "speech.wav"
    subprocess.run(
        ["flite", "-voice", "slt", "-t", "delete the red cross", "-o", speech], check=True
    )
    boards = stack.probe.received(topics.BOARD)
    launch("live.launch.py", f"audio_file:={speech}", "composed:=true")
    stack.wait(lambda: boards and len(boards[-1].objects) == 9)
    assert stack.until_done()[0].startswith("delete")
    stack.wait(lambda: len(boards[-1].objects) == 8)


def test_every_argument_is_described():
    shown = subprocess.check_output(["ros2", "launch", LAUNCH / "live.launch.py", "-s"], text=True)
    assert "'use_sim_time'" in shown
    assert "no description given" not in shown


def test_two_sources_of_the_board_are_refused():
    command = ["ros2", "launch", LAUNCH / "robot.launch.py", "sim:=true", "world:=true"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert "would both publish `board`" in done.stdout + done.stderr


def test_parameter_file_holds_unless_an_argument_is_given(stack, launch, tmp_path):
    (file := tmp_path / "mine.yaml").write_text(
        "/**: {ros__parameters: {autostart: false, use_sim_time: true}}\n"
        "/**/speech: {ros__parameters: {preset: hri}}\n"
    )
    launch("robot.launch.py", f"params_file:={file}", "recogniser:=text", "composed:=true")
    assert stack.wait(lambda: stack.status("speech")).message == "unconfigured"
    client = stack.probe.create_client(GetParameters, "speech/get_parameters")
    stack.wait(client.service_is_ready)
    answer = client.call_async(GetParameters.Request(names=["use_sim_time", "preset"]))
    use_sim_time, preset = stack.wait(answer.result).values
    assert (use_sim_time.bool_value, preset.string_value) == (True, "text")
