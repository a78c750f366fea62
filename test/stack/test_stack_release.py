"""The parameter file and the driver of release 0.1.0, with today's nodes."""

from pathlib import Path

import pytest
import yaml

from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.process import node_class, ros_process
from pento_nlu.pentomino.board import random_scene

RELEASE = Path(__file__).parents[1] / "release/0.1.0"
PARAMETERS = RELEASE / "parameters.yaml"
SECTIONS = yaml.safe_load(PARAMETERS.read_text())
EXTRAS = {"camera": "cv2", "detections": "cv2", "recogniser": "soxr"}


@pytest.mark.parametrize("name", [key.removeprefix("/**/") for key in SECTIONS if key != "/**"])
def test_each_node_takes_the_values_of_the_released_file(name):
    given = SECTIONS[f"/**/{name}"]["ros__parameters"]
    if name in EXTRAS:
        pytest.importorskip(EXTRAS[name])
    with ros_process(["--params-file", str(PARAMETERS)], "/released", False) as process:
        node = process.start(node_class(name), {"autostart": False})
        assert {key: node.get_parameter(key).value for key in given} == given


def test_the_stack_runs_with_the_released_file(stack):
    boards = stack.probe.received(topics.BOARD)
    ros = "--ros-args", "--params-file", str(PARAMETERS)
    stack.spawn("-m", "pento_nlu", "run", "--sim", *ros)
    stack.until_ready()
    assert len(scene_from_msg(stack.wait(lambda: boards)[-1]).objects) == 5


def test_the_released_driver_carries_out_a_command(stack):
    driver = stack.spawn(str(RELEASE / "driver.py"))
    stack.start("speech", "parser", "interpreter", "dialogue")
    stack.probe.show(random_scene(358))
    stack.until_ready()
    stack.say("delete the red cross")
    assert stack.until_done() == ["delete p6"]
    assert "delete at (-0.50, -0.50) in table" in driver.log()
