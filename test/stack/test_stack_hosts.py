"""Speech on one host and interpretation on another, as two network namespaces and a cable."""

import json
import os
import shutil
import subprocess
import sys
from uuid import uuid4

import pytest

from pento_nlu import Interpreter
from pento_nlu.frame import decided
from pento_nlu.pentomino.board import random_scene

SENTENCE = "put the green L next to the orange U"
SPEAKER = """
import json, sys
from std_msgs.msg import String
from benchmarks.probe import Probe
from pento_nlu.frame import decided
from pento_nlu.messages.reading import frame_from_msg, nanoseconds
from pento_nlu.nodes import topics
from pento_nlu.nodes.process import node_class, ros_process

with ros_process() as process:
    process.start(node_class("speech"))
    probe = process.start(Probe)
    text, frames = probe.output(topics.TEXT), probe.received(topics.FRAME)
    while not (frames and nanoseconds(frames[-1].board_stamp)):
        probe.wait_for_frames(process)
    frames.clear()
    text.publish(String(data=sys.argv[1]))
    process.spin(lambda: frames and frames[-1].analysis.state == frames[-1].analysis.FINAL)
    print(json.dumps([decided(frame_from_msg(frame)) for frame in frames]))
"""
# Hosts share no memory, and here they may use their cable: it leads nowhere else.
ENVIRONMENT = {name: value for name, value in os.environ.items() if "PROFILES_FILE" not in name} | {
    "ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET",
    "ROS_LOCALHOST_ONLY": "0",
    "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4",
}


def ip(command, check=True):
    return subprocess.run(["ip", *command.split()], check=check, capture_output=True).returncode


@pytest.fixture
def hosts():
    near, far = names = [f"pento{uuid4().hex[:8]}" for _ in range(2)]
    if not shutil.which("ip") or ip(f"netns add {near}", check=False):
        pytest.skip("needs iproute2 and the right to make network namespaces")
    try:
        ip(f"netns add {far}")
        ip(f"link add cable netns {near} type veth peer name cable netns {far}")
        for number, name in enumerate(names, 1):
            ip(f"-n {name} address add 10.77.0.{number}/24 dev cable")
            ip(f"-n {name} link set cable up")
            ip(f"-n {name} link set lo up")
            ip(f"-n {name} route add 224.0.0.0/4 dev cable")
        yield [["ip", "netns", "exec", name, sys.executable] for name in names]
    finally:
        for name in names:
            ip(f"netns delete {name}", check=False)


def test_two_hosts_give_the_frames_of_the_library(hosts, pytestconfig):
    near, far = hosts
    nodes = ["-m", "pento_nlu", "run", "--only", "parser", "interpreter", "board"]
    robot = subprocess.Popen([*far, *nodes], env=ENVIRONMENT)
    try:
        output = subprocess.check_output(
            [*near, "-c", SPEAKER, SENTENCE], env=ENVIRONMENT, cwd=pytestconfig.rootpath, timeout=90
        )
    finally:
        robot.terminate()
        robot.wait(30)
    nlu, words = Interpreter.load(), SENTENCE.split()
    nlu.see(random_scene(358))
    expected = [decided(nlu.hear(" ".join(words[:n]))) for n in range(1, len(words) + 2)]
    assert json.loads(output) == expected
    assert expected[-1]["argument"] == "p4"
