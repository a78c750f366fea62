"""From "stop" to `robot/stop` behind a large, fast board, and what reading such a board takes."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import cycle
from random import Random
from time import perf_counter, process_time

import numpy as np
from rclpy.serialization import deserialize_message, serialize_message
from std_msgs.msg import String

from benchmarks.figures import Figure
from benchmarks.probe import Probe
from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.messages.writing import header_to_msg, scene_to_msg
from pento_nlu.nodes import CORE_NODES, topics
from pento_nlu.nodes.packed_board import PackedBoard
from pento_nlu.nodes.process import keep_to_loopback, ros_process
from pento_nlu.pentomino.shapes import COLORS, SHAPES
from pento_nlu.scene import Scene, SceneObject

OBJECTS = 2000
_RATE = 30.0  # boards a second
_STOPS = 60
_SENTENCE = "put the red cross next to the blue bar"


def measure() -> Iterator[Figure]:
    keep_to_loopback()
    yield _decoding("with four plain properties", packed(crowd(1)))
    yield _decoding("with probabilities of their own", packed(crowd(1, uncertain=True)))
    yield _latency("one process", [CORE_NODES])
    yield _latency("a process a node", [(name,) for name in CORE_NODES])


def crowd(seed: int, uncertain: bool = False) -> Scene:
    """Pieces all over a table. Each seed puts them elsewhere."""
    random, objects = Random(seed), []
    for number in range(OBJECTS):
        color, other = random.sample(sorted(COLORS), 2)
        sure = round(random.uniform(0.5, 1), 4)
        properties = {
            "color": {color: sure, other: 1 - sure} if uncertain else color,
            "shape": random.choice(sorted(SHAPES)),
            "row": number // 50,
            "column": number % 50,
        }
        x, y = number % 50 + random.random() / 2, number // 50 + random.random() / 2
        objects.append(SceneObject(f"p{number}", x, y, None, properties))
    return Scene(tuple(objects))


def packed(scene: Scene) -> bytes:
    """Serialised, so that publishing it costs next to nothing. It is live, and has no stamp."""
    return bytes(serialize_message(scene_to_msg(scene, header_to_msg(0, "table"), live=True)))


def _decoding(kind: str, data: bytes) -> Figure:
    def cpu_time(read: Callable[[], object]) -> float:
        start = process_time()
        read()
        return (process_time() - start) * 1000

    ways = (
        lambda: PackedBoard(data),
        lambda: scene_from_msg(deserialize_message(data, topics.BOARD.type)),
    )
    ours, peer = np.median([[cpu_time(way) for way in ways] for _ in range(15)], axis=0)
    note = f"CPU time; through rclpy's messages {peer:.0f} ms"
    return Figure(f"decoding a board of {OBJECTS:,} objects {kind}", ours, "ms", "≤ 25", note)


def _latency(layout: str, groups: list[tuple[str, ...]]) -> Figure:
    """Each "stop" cuts into a sentence, while the interpreter is at work on it."""
    namespace, random, times = f"/stop{os.getpid()}_{len(groups)}", Random(1), []
    with ros_process(namespace=namespace, interruptible=False) as process, ExitStack() as cleanup:
        for group in groups:
            command = "-m", "pento_nlu", "run", "--only", *group, "--ros-args", "-r"
            child = subprocess.Popen(
                [sys.executable, *command, f"__ns:={namespace}"], stderr=subprocess.DEVNULL
            )
            cleanup.callback(child.wait)
            cleanup.callback(child.terminate)
        probe = process.start(Probe)
        partials, finals = probe.output(topics.PARTIAL), probe.output(topics.TEXT)
        stops = probe.received(topics.STOP)
        probe.wait_for_frames(process)
        boards, camera = (
            cycle([packed(crowd(seed)) for seed in range(3)]),
            probe.output(topics.BOARD),
        )
        probe.every(1 / _RATE, lambda: camera.publish(next(boards)))
        process.spin(timeout=3.0)
        for _ in range(_STOPS):
            said = _SENTENCE.split()[: random.randint(3, 9)]
            for count in range(1, len(said) + 1):
                process.spin(timeout=0.15)
                partials.publish(String(data=" ".join(said[:count])))
            process.spin(timeout=random.uniform(0.0, 0.1))
            stops.clear()
            start = perf_counter()
            partials.publish(String(data=" ".join([*said, "stop"])))
            process.spin(lambda: stops, 100.0)
            times.append((perf_counter() - start) * 1000)
            finals.publish(String(data=""))
            process.spin(timeout=0.5)
    name = f'"stop" to robot/stop behind {OBJECTS:,} objects at {_RATE:.0f} Hz, {layout}'
    return Figure(
        name, max(times), "ms", "≤ 100", f"longest of {_STOPS}; median {np.median(times):.1f}"
    )
