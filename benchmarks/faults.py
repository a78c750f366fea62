"""Seeded random faults against the real nodes: `python -m benchmarks.faults --minutes 60`.

In each episode someone gives commands and says "stop", while up to three faults strike. Then all
is mended, the stack must carry out a command again, and `benchmarks.rules` judges the episode.
A seed fixes what is said and what strikes; the operating system chooses the exact timing.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count, cycle, product
from math import inf
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from time import monotonic, time

from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from std_msgs.msg import String

from benchmarks.probe import Probe
from benchmarks.rules import Diary, Record, breaches
from benchmarks.witness import STUBBORN, read_diary
from pento_nlu.messages.writing import scene_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.process import Process, keep_to_loopback, ros_process
from pento_nlu.scene import Scene, SceneObject

CHAIN = ("speech", "parser", "interpreter", "dialogue")
DRIVER = ("driver",)
LAYOUTS = {"apart": [(name,) for name in CHAIN], "composed": [CHAIN]}
FAULTS = ("kill", "double", "stall", "flood", "lifecycle")

_PATIENCE = 90.0  # seconds for the stack to work again; DDS needs 20 to give a dead process up
_STOP_PATIENCE = 10.0  # seconds; `benchmarks.stop` measures how long it really takes
_RESEND = 3.0  # seconds within which Fast DDS repeats what a frozen process has missed
_LOOKS = list(product(("red", "green", "blue", "yellow", "gray", "orange"), "XTUWVZFPLN"))
_PIECES = {f"{c}-{s}{STUBBORN * (n % 7 == 6)}": (c, s) for n, (c, s) in enumerate(_LOOKS)}
_SCENE = Scene(
    tuple(
        SceneObject(name, n % 10, n // 10, None, {"color": color, "shape": shape})
        for n, (name, (color, shape)) in enumerate(_PIECES.items())
    )
)
_CLUTTER = tuple(SceneObject(f"c{n}", n, 9, None, {"color": "pink"}) for n in range(500))
_TRANSITIONS = (
    Transition.TRANSITION_CONFIGURE,
    Transition.TRANSITION_ACTIVATE,
    Transition.TRANSITION_DEACTIVATE,
    Transition.TRANSITION_CLEANUP,
)

Group = tuple[str, ...]
"""The nodes of one process."""


class Trial:
    """One stack, its driver and a speaker. The logs and the diaries are left in `folder`."""

    def __init__(self, process: Process, layout: str, folder: Path) -> None:
        self._process, self._folder = process, folder
        self._diary = folder / "diary.jsonl"
        self._probe = probe = process.start(Probe)
        self._texts, self._partials = probe.output(topics.TEXT), probe.output(topics.PARTIAL)
        self._board = probe.show(_SCENE)
        self._cluttered = scene_to_msg(
            replace(_SCENE, objects=_SCENE.objects + _CLUTTER), probe.header()
        )
        self._managers = {n: probe.create_client(ChangeState, f"{n}/change_state") for n in CHAIN}
        self._pieces, self._numbers = cycle(_PIECES), count()
        self._children = {group: self._spawn(group) for group in [*LAYOUTS[layout], DRIVER]}
        self._doubles: list[subprocess.Popen[bytes]] = []
        self._read = 0  # lines of the diary that earlier episodes have written
        self._record, self._mendings = Record(), ExitStack()
        self._struck: list[tuple[str, Group]] = []
        self._is_frozen = False
        self._deaf_until = -inf  # because the speech node is or was frozen
        self.counts: Counter[str] = Counter()

    def episode(self, seed: int, faults: Sequence[str] = ()) -> list[str]:
        """What went wrong. Without `faults`, the seed chooses them."""
        random = Random(seed)
        if not self._read and (problems := self._judge()):
            return problems
        steps: list[Callable[[Random], None]] = [self._command] * 3 + [self._stop, self._chat]
        steps += [random.choice([self._command, self._stop]) for _ in range(2)]
        for fault in faults or random.choices(FAULTS, k=random.randint(1, 3)):
            steps.append(getattr(self, f"_{fault}"))
        random.shuffle(steps)
        for step in [self._command, *steps, self._command, self._stop]:
            step(random)
            self._wait(random.choice([0.0, 0.02, 0.2, 0.6, 1.2]))
        self._mendings.close()
        struck = ", ".join(f"{fault} {'+'.join(group)}" for fault, group in self._struck)
        self.counts.update(["episodes", *(fault for fault, _ in self._struck)])
        return [f"seed {seed} ({struck}): {problem}" for problem in self._judge()]

    def close(self) -> None:
        for child in [*self._children.values(), *self._doubles]:
            self._end(child, signal.SIGTERM)

    # What is said

    def _command(self, random: Random) -> None:
        pieces = [next(self._pieces) for _ in range(random.choice([1, 1, 2]))]
        self._record.asked |= dict.fromkeys(pieces, time())
        self._say(" and ".join(map(_deletion, pieces)), random)

    def _chat(self, random: Random) -> None:
        self._say(f"do not {_deletion(next(self._pieces))}", random)

    def _stop(self, random: Random) -> None:
        """Unless a process is frozen, nothing more is said until the stop has arrived."""
        said, deadline = time(), monotonic() + _STOP_PATIENCE
        text = random.choice(["stop", "Stop!", "no no stop", "wait", "la " * 600 + "stop"])
        self._texts.publish(String(data=text))
        if self._is_deaf():
            return
        while not self._is_frozen and monotonic() < deadline:
            if any(line["what"] == "stop" and line["stamp"] >= said for line in self._news()):
                break
            self._wait(0.02)
        if said < self._deaf_until:
            self._record.late.add(said)
        self._record.stops.append((said, inf if self._is_frozen else time()))

    def _say(self, text: str, random: Random) -> None:
        """With partials or without, and now and then with its final twice."""
        words = text.split()
        for heard in range(1, len(words) + 1) if random.random() < 0.5 else ():
            self._partials.publish(String(data=" ".join(words[:heard])))
            self._wait(0.03)
        for _ in range(random.choice([1, 1, 1, 2])):
            self._texts.publish(String(data=text))

    # What strikes

    def _kill(self, random: Random) -> None:
        group = self._victim("kill", random, list(self._children))
        ending = (
            signal.SIGKILL if group == DRIVER else random.choice([signal.SIGKILL, signal.SIGHUP])
        )
        self._end(self._children[group], ending)
        self._children[group] = self._spawn(group)
        self._wait(random.choice([0.0, 2.5]))

    def _double(self, random: Random) -> None:
        group = self._victim("double", random, list(dict.fromkeys([*self._children, CHAIN])))
        self._doubles.append(child := self._spawn(group))
        self._mendings.callback(self._doubles.remove, child)
        self._mendings.callback(self._end, child, signal.SIGTERM)
        self._wait(random.choice([1.0, 4.0]))

    def _stall(self, random: Random) -> None:
        child = self._children[group := self._victim("stall", random, list(self._children))]
        child.send_signal(signal.SIGSTOP)
        self._is_frozen = True
        if "speech" in group:
            self._deaf_until = inf
        for step in random.choices([self._command, self._stop], k=2):
            step(random)
            self._wait(random.choice([0.1, 0.8, 2.0]))
        child.send_signal(signal.SIGCONT)
        self._is_frozen, self._deaf_until = False, min(self._deaf_until, time() + _RESEND)

    def _flood(self, random: Random) -> None:
        self._struck.append(("flood", (what := random.choice(["words", "boards"]),)))
        for number in range(60):
            if what == "words":
                self._texts.publish(String(data=f"nice weather on day {number}"))
            else:
                self._probe.output(topics.BOARD).publish([self._cluttered, self._board][number % 2])
                self._wait(0.01)

    def _lifecycle(self, random: Random) -> None:
        (name,) = self._victim("lifecycle", random, [(name,) for name in CHAIN])
        self._request(name, *random.choices(_TRANSITIONS, [1, 2, 3, 1], k=4))
        self._mendings.callback(self._request, name, *_TRANSITIONS[:2])

    def _victim(self, fault: str, random: Random, groups: list[Group]) -> Group:
        """Nothing tells a frozen driver from a dead one, so none is both frozen and doubled."""
        if ({"stall": "double", "double": "stall"}.get(fault), DRIVER) in self._struck:
            groups.remove(DRIVER)
        self._struck.append((fault, group := random.choice(groups)))
        return group

    def _request(self, name: str, *transitions: int) -> None:
        for transition in transitions:
            request = ChangeState.Request(transition=Transition(id=transition))
            self._process.spin(self._managers[name].call_async(request).done, 2.0)

    # What came of it

    def _is_deaf(self) -> bool:
        """Whether the speech node or the driver has been killed or deactivated in this episode."""
        return any(
            fault in ("kill", "lifecycle") and not {"speech", "driver"}.isdisjoint(group)
            for fault, group in self._struck
        )

    def _news(self) -> Diary:
        return read_diary(self._diary)[self._read :]

    def _judge(self) -> list[str]:
        if self._is_deaf():  # a stop that was waiting in a frozen process has died with it
            self._record.stops = [stop for stop in self._record.stops if stop[1] < inf]
        problems = [] if self._recovers() else ["the stack does not work any more"]
        diary = self._news()
        problems += breaches(self._record, diary) + self._crashes()
        self.counts["commands carried out"] += sum(line["what"] == "start" for line in diary)
        self.counts["stops heard"] += len(self._record.stops)
        self._read, self._record, self._struck = self._read + len(diary), Record(), []
        return problems

    def _recovers(self) -> bool:
        """Ask until a command is carried out, and wait until the robot is at rest after it."""
        deadline = monotonic() + _PATIENCE
        for attempt in count(1):
            piece = next(p for p in self._pieces if STUBBORN not in p)
            if monotonic() > deadline or piece in self._record.asked:
                return False
            self._record.asked[piece] = time()
            self._texts.publish(String(data=_deletion(piece)))
            if self._is_done(piece, patience=min(attempt + 1.0, 6.0)):
                return True
            for name in CHAIN:  # a request may have gone to a double, or to a node being started
                self._request(name, *_TRANSITIONS[:2] * (("lifecycle", (name,)) in self._struck))
        return False

    def _is_done(self, piece: str, patience: float) -> bool:
        deadline = monotonic() + patience
        while monotonic() < deadline:
            self._wait(0.1)
            if any(line["what"] == "end" and line["piece"] == piece for line in self._news()):
                return True
        return False

    def _crashes(self) -> list[str]:
        problems = []
        for group, child in self._children.items():
            if child.poll() is not None:
                problems.append(f"{'+'.join(group)} has ended with {child.returncode}")
                self._children[group] = self._spawn(group)
        for log in self._folder.glob("nodes*.log"):
            if any(sign in log.read_text() for sign in ("internal error", "Fatal Python error")):
                problems.append(f"there is a traceback in {log.rename(f'{log}.bad')}")
        return problems

    def _spawn(self, group: Group) -> "subprocess.Popen[bytes]":
        command = ["pento_nlu", "run", "--only", *group]
        if group == DRIVER:
            command = ["benchmarks.witness", str(self._diary)]
        remap = "--ros-args", "-r", f"__ns:={self._process.namespace}"
        name = f"{'driver' if group == DRIVER else 'nodes'}-{next(self._numbers)}-{group[0]}.log"
        with (self._folder / name).open("w") as log:
            return subprocess.Popen(
                [sys.executable, "-m", *command, *remap],
                stderr=log,
                preexec_fn=partial(signal.signal, signal.SIGHUP, signal.SIG_DFL),  # despite nohup
            )

    def _end(self, child: "subprocess.Popen[bytes]", ending: signal.Signals) -> None:
        child.send_signal(ending)
        if not self._process.spin(lambda: child.poll() is not None, _PATIENCE):
            child.kill()
            raise TimeoutError(f"{child.args} does not end on {ending.name}")
        with self._diary.open("a") as diary:
            diary.write(json.dumps({"what": "died", "pid": child.pid, "time": time()}) + "\n")

    def _wait(self, seconds: float) -> None:
        self._process.spin(timeout=seconds)


@contextmanager
def trial(layout: str, folder: Path) -> Iterator[Trial]:
    with ros_process(namespace=f"/faults{os.getpid()}_{layout}", interruptible=False) as process:
        running = Trial(process, layout, folder)
        try:
            yield running
        finally:
            running.close()


def _deletion(piece: str) -> str:
    return "delete the {} {}".format(*_PIECES[piece])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--minutes", type=float, default=60.0, help="half for each layout")
    parser.add_argument("--seed", type=int, default=1, help="that of the first episode")
    arguments = parser.parse_args()
    keep_to_loopback()
    seeds, counts, problems = count(arguments.seed), Counter[str](), 0
    for layout in LAYOUTS:
        folder = Path(mkdtemp(prefix=f"faults-{layout}-"))
        print(f"{layout}: the logs are in {folder}", flush=True)
        deadline = monotonic() + arguments.minutes * 60 / len(LAYOUTS)
        with trial(layout, folder) as running:
            while monotonic() < deadline:
                for problem in running.episode(next(seeds)):
                    problems += 1
                    print(problem, flush=True)
        counts += running.counts
        print(", ".join(f"{number} {name}" for name, number in running.counts.items()), flush=True)
    print(f"{problems} problems in {counts['episodes']} episodes")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
