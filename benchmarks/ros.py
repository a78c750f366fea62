"""Word to frame over DDS beside three bare relays, a fast board, memory, and a soak."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import cycle, product
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from std_msgs.msg import String

from benchmarks.figures import Figure
from benchmarks.probe import Probe
from pento_nlu.domain import load_domain
from pento_nlu.messages.writing import scene_to_msg
from pento_nlu.nodes import CORE_NODES, topics
from pento_nlu.nodes.process import Process, keep_to_loopback, ros_process
from pento_nlu.pentomino.board import random_scene
from pento_nlu.training.generator import generate
from pento_nlu.words.edits import Kind

SOAK_WORDS = 100_000
_EXECUTORS = ("events", "default")  # the stack's own, and that of `rclpy.spin`
_SCENE = random_scene(1, 15)


class _Bench:
    """The stack and the relays in processes of their own, and a probe in this one."""

    def __init__(self, process: Process, cleanup: ExitStack) -> None:
        self.process, self._cleanup = process, cleanup
        self.probe = process.start(Probe)
        self.frames = self.probe.received(topics.FRAME)
        self.partials, self.finals = map(self.probe.output, (topics.PARTIAL, topics.TEXT))

    def run(self, *nodes: str) -> int:
        """The process's id. Sentences follow each other at once, so none is taken for a repeat."""
        ros = "-r", f"__ns:={self.process.namespace}", "-p", "duplicate_window:=0"
        return self._spawn("pento_nlu", "run", "--only", *nodes, "--ros-args", *ros)

    def relay(self, kind: str, *hops: str) -> None:
        self._spawn("benchmarks.relays", self.process.namespace, kind, *hops)

    def round_trip(self, publisher: Any, text: str, answers: list[Any]) -> float:
        """Milliseconds to the first answer; NaN if none comes."""
        self.process.spin(timeout=0.004)  # words come one at a time, to nodes at rest
        answers.clear()
        start = perf_counter()
        publisher.publish(String(data=text))
        arrived = self.process.spin(lambda: _answers_a_word(answers), 0.5)
        return (perf_counter() - start) * 1000 if arrived else np.nan

    def words(self, sentence: str) -> list[float]:
        times = [self.round_trip(self.partials, text, self.frames) for text in _prefixes(sentence)]
        self.round_trip(self.finals, "", self.frames)
        return times

    def relayed(self, kind: str, sentence: str) -> list[float]:
        first = self.probe.output(topics.Topic(f"{kind}0", String, topics.STREAM))
        last = self.probe.received(topics.Topic(f"{kind}3", String, topics.STREAM))
        return [self.round_trip(first, text, last) for text in _prefixes(sentence)]

    def _spawn(self, *module: str) -> int:
        child = subprocess.Popen([sys.executable, "-m", *module], stderr=subprocess.DEVNULL)
        self._cleanup.callback(child.wait)
        self._cleanup.callback(child.terminate)
        return child.pid


def measure() -> Iterator[Figure]:
    keep_to_loopback()
    rows = generate(load_domain("pentomino-en"), 4000, seed=71)
    sentences = [row.text for row in rows if row.gold["action"] != "delete"]
    yield from _latency(sentences[:150], apart=False)
    yield from _latency(sentences[150:300], apart=True)
    yield from _fast_board(sentences[300:600])
    yield from _soak(sentences)


def _latency(sentences: Sequence[str], apart: bool) -> Iterator[Figure]:
    with _bench(f"latency{int(apart)}") as bench:
        for group in [(name,) for name in CORE_NODES] if apart else [CORE_NODES]:
            bench.run(*group)
        for kind, hops in product(_EXECUTORS, ("0", "1", "2") if apart else ("012",)):
            bench.relay(kind, *hops)
        bench.probe.wait_for_frames(bench.process, bench.probe.show(_SCENE))
        trips = [bench.words, *(partial(bench.relayed, kind) for kind in _EXECUTORS)]
        for trip in trips:
            _until_connected(trip)
        # In turns, so that all meet the same load.
        rounds = [[trip(sentence) for trip in trips] for sentence in sentences]
    ours, *peers = np.concatenate(rounds, axis=1)
    layout = "a process a node" if apart else "one process"
    yield _figure(f"word to frame, {layout}", ours)
    for kind, bare in zip(_EXECUTORS, peers, strict=True):
        ratio = float(np.nanmedian(ours) / np.nanmedian(bare))
        note = f"they take {np.nanmedian(bare):.2f} ms"
        yield Figure(f"against three bare relays on the {kind} executor", ratio, "×", "≤ 2", note)


def _fast_board(sentences: Sequence[str]) -> Iterator[Figure]:
    still, moving, shaking = [], [], False
    with _bench("board") as bench:
        bench.run(*CORE_NODES)
        bench.probe.wait_for_frames(bench.process, bench.probe.show(_SCENE))
        _until_connected(bench.words)
        scenes = (
            replace(_SCENE, objects=tuple(replace(o, x=o.x + n / 1000) for o in _SCENE.objects))
            for n in range(30)
        )
        boards = cycle([scene_to_msg(scene, bench.probe.header()) for scene in scenes])
        publisher = bench.probe.output(topics.BOARD)
        bench.probe.every(1 / 30, lambda: shaking and publisher.publish(next(boards)))
        for number, sentence in enumerate(sentences):
            shaking = number // 10 % 2 == 1
            (moving if shaking else still).extend(bench.words(sentence))
    yield _figure("word to frame, 15 objects at rest", still)
    yield _figure("word to frame, all of them moving at 30 Hz", moving, "as at rest")


def _soak(sentences: Sequence[str]) -> Iterator[Figure]:
    """Every other sentence is one that the board can carry out."""
    with _bench("soak") as bench:
        pid = bench.run(*CORE_NODES, "board")
        frames, events = bench.frames, bench.probe.received(topics.EVENTS)
        _until_connected(bench.words)
        sent = answered = commands = 0
        memory, start = [], perf_counter()
        for sentence in cycle(
            s for other in sentences for s in (other, "flip the cross vertically")
        ):
            commands += sum(event.kind == event.SUCCEEDED for event in events)
            frames.clear()
            events.clear()
            bench.finals.publish(String(data=sentence))
            bench.process.spin(lambda: frames and frames[-1].analysis.edit.kind == Kind.COMMIT, 5)
            sent += len(sentence.split())
            answered += sum(f.cause == f.WORD and f.analysis.edit.kind == Kind.ADD for f in frames)
            if sent >= (len(memory) + 1) * SOAK_WORDS / 4:
                memory.append(_megabytes(pid))
            if sent >= SOAK_WORDS:
                break
    note = (
        f"{commands:,} commands carried out; {sent / (perf_counter() - start):,.0f} words a second"
    )
    yield Figure(f"words lost of {sent:,}", sent - answered, "words", "0", note)
    quarters = "by quarters: " + ", ".join(f"{size:.1f}" for size in memory)
    yield Figure("the whole stack in one process", memory[-1], "MB", "< 250", quarters)
    yield Figure("its growth in the second half", memory[-1] - memory[1], "MB", "flat")


@contextmanager
def _bench(name: str) -> Iterator[_Bench]:
    namespace = f"/bench{os.getpid()}/{name}"
    with ros_process(namespace=namespace, interruptible=False) as process, ExitStack() as cleanup:
        yield _Bench(process, cleanup)


def _until_connected(trip: Callable[[str], list[float]]) -> None:
    if all(np.isnan(trip("take the cross")).any() for _ in range(30)):
        raise TimeoutError("the nodes do not answer")


def _answers_a_word(answers: list[Any]) -> bool:
    return any(not getattr(answer, "cause", 0) for answer in answers)


def _prefixes(sentence: str) -> list[str]:
    words = sentence.split()
    return [" ".join(words[: count + 1]) for count in range(len(words))]


def _figure(name: str, times: Sequence[float], target: str = "") -> Figure:
    median, high, highest = np.nanpercentile(times, [50, 90, 99])
    note = f"median of {len(times):,}; p90 {high:.2f}, p99 {highest:.2f}"
    return Figure(name, float(median), "ms", target, note)


def _megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
