"""The nodes in one process, with a display, where they can reach no robot: `demo` and `play`."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from rclpy.logging import LoggingSeverity

from pento_nlu.errors import InputError
from pento_nlu.nodes import CORE_NODES, topics
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.player import PlayerNode
from pento_nlu.nodes.process import Process, Started, keep_to_loopback, node_class, ros_process
from pento_nlu.view.displays import Display
from pento_nlu.view.state import View

_QUIET = ("--log-level", "error", "--disable-external-lib-logs")  # the display tells the rest
_SLICE = 0.02  # seconds of callbacks between two looks at the display


class ViewerNode(ModelNode):
    """Keeps `view` up to date, and tells `display` once there is one."""

    NAME = "viewer"
    SETTINGS = (ModelSettings,)

    def connect(self) -> None:
        self.view = View(self.model.domain)
        self.display: Display | None = None
        self.closed_output = False
        self.subscribe(topics.BOARD, self.view.on_board)
        self.subscribe(topics.FRAME, self._on_frame)
        self.subscribe(topics.EVENTS, self._on_event)

    def _on_frame(self, message: Any) -> None:
        self.view.on_frame(message)
        self._tell(lambda display: display.on_frame())

    def _on_event(self, message: Any) -> None:
        happening = self.view.on_event(message)
        self._tell(lambda display: display.on_event(happening))

    def _tell(self, news: Callable[[Display], None]) -> None:
        try:
            if self.display:
                news(self.display)
        except BrokenPipeError:  # a callback's errors are only logged, but this one ends the show
            self.closed_output = True


class Show:
    def __init__(self, process: Process, model: str) -> None:
        self.process = process
        self.viewer = self._start(ViewerNode, {"model": model})

    def start_stack(self, parameters: Mapping[str, Any]) -> None:
        """Starts the core nodes except the bindings, whose absolute names could reach a robot."""
        for name in CORE_NODES:
            own = {"use_bindings": False} if name == "dialogue" else {}
            if name != "bindings":
                self._start(node_class(name), {**parameters, **own})

    def play(self, parameters: Mapping[str, Any]) -> PlayerNode:
        """Starts the player. The caller reports its `failure`."""
        player = self._start(PlayerNode, parameters)
        player.get_logger().set_level(LoggingSeverity.FATAL)
        return player

    def record(self, bag: Path, keep_namespace: bool = False) -> None:
        parameters = {"bag": str(bag), "keep_namespace": keep_namespace}
        self._start(node_class("recorder"), parameters)

    def wait(self, seconds: float = inf, until: Callable[[], object] = lambda: False) -> bool:
        """Run the nodes and the display. True if `until` came to hold; Ctrl-C is raised."""
        deadline = monotonic() + seconds
        while not self.process.spin(until, min(_SLICE, deadline - monotonic())):
            if self.process.interrupted:
                raise KeyboardInterrupt
            if self.viewer.closed_output:
                raise BrokenPipeError
            if self.viewer.display:
                self.viewer.display.refresh()
            if monotonic() >= deadline:
                return False
        return True

    def _start(self, kind: type[Started], parameters: Mapping[str, Any]) -> Started:
        """Starts a node. Its errors do not name it, since the user started a command."""
        try:
            return self.process.start(kind, parameters)
        except InputError as error:
            raise InputError(str(error).removeprefix(f"{kind.NAME}: ")) from None


@contextmanager
def private_show(name: str, model: str) -> Iterator[Show]:
    """Opens a show on loopback, in a namespace that no other process has."""
    keep_to_loopback()
    with ros_process(_QUIET, f"/{name}_{os.getpid()}") as process:
        yield Show(process, model)


@contextmanager
def joined_show(namespace: str, model: str) -> Iterator[Show]:
    """Opens a show beside a stack that is running already."""
    with ros_process(_QUIET, namespace) as process:
        yield Show(process, model)


def refuse_existing(bag: Path | None) -> None:
    if bag and os.path.lexists(bag):
        raise InputError(f"{bag} exists already; name a new folder for the bag")
