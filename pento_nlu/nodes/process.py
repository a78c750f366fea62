"""Nodes in one process: starting them, spinning, and ending cleanly on Ctrl-C."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.metadata import version
from math import inf
from time import monotonic
from typing import Any, TypeVar

from rclpy.context import Context
from rclpy.exceptions import InvalidNamespaceException
from rclpy.utilities import get_rmw_implementation_identifier

from pento_nlu.errors import InputError
from pento_nlu.files import DATA
from pento_nlu.nodes.node import StackNode

try:
    from rclpy.experimental.events_executor import EventsExecutor as Executor
except ImportError:  # Humble; about twice the time a hop
    from rclpy.executors import SingleThreadedExecutor as Executor

Started = TypeVar("Started", bound=StackNode)


def node_class(name: str) -> type[StackNode]:
    """The class of one of `NODES`. Only the nodes that run are imported."""
    kind: type[StackNode] = getattr(import_module(f"pento_nlu.nodes.{name}"), f"{name.title()}Node")
    return kind


def keep_to_loopback() -> None:
    """Keep this process and its children off the network. Call it before `ros_process`."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    elif get_rmw_implementation_identifier().startswith("rmw_fastrtps"):
        # With LOCALHOST alone, Fast DDS would still listen on every interface.
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"
        os.environ.pop("FASTRTPS_DEFAULT_PROFILES_FILE", None)
        prefix = "FASTDDS" if int(version("rclpy").split(".")[0]) >= 9 else "FASTRTPS"  # Kilted
        os.environ[f"{prefix}_DEFAULT_PROFILES_FILE"] = str(DATA / "loopback.xml")


class Process:
    """Nodes that share one thread. `ros_process` makes one."""

    def __init__(self, context: Context, namespace: str) -> None:
        self.context = context
        self.namespace = namespace
        self.interrupted = False
        self.executor = Executor(context=context)
        self._nodes: list[StackNode] = []
        self._starting = False

    def start(self, kind: type[Started], parameters: Mapping[str, Any] | None = None) -> Started:
        """Make a node and activate it. `parameters` win over the command line's."""
        try:
            node = kind(self.context, self.namespace, parameters)
        except InvalidNamespaceException as error:
            raise InputError(str(error)) from None
        self._nodes.append(node)
        self._starting = True
        try:
            node.autostart()
        finally:
            self._starting = False
        self.executor.add_node(node)
        return node

    def spin(self, until: Callable[[], object] = lambda: False, timeout: float = inf) -> bool:
        """Run callbacks until `until()` holds (True), or Ctrl-C or the timeout comes (False)."""
        deadline = monotonic() + timeout
        while not until():
            left = deadline - monotonic()
            if self.interrupted or left <= 0:
                return False
            self.executor.spin_once(timeout_sec=min(left, 0.1))
        return True

    def interrupt(self, number: int, frame: object) -> None:
        """The signal handler. It cuts no callback short, only the loading of a node."""
        again, self.interrupted = self.interrupted, True
        if self._starting and not again:
            raise KeyboardInterrupt

    def close(self) -> None:
        for node in self._nodes:
            node.close()
        self.executor.shutdown()
        while self._nodes:
            self._nodes.pop().destroy_node()


@contextmanager
def ros_process(
    ros_arguments: Sequence[str] = (), namespace: str = "", interruptible: bool = True
) -> Iterator[Process]:
    """A ROS context of its own. `ros_arguments` are those that follow `--ros-args`.

    Ctrl-C sets `interrupted` and leaves the context alive, so that the nodes can still publish
    while they close. Outside the main thread, pass `interruptible=False`.
    """
    context = Context()
    try:
        context.init(["--ros-args", *ros_arguments])
    except RuntimeError as error:
        raise InputError(f"bad ROS arguments: {error}") from None
    with ExitStack() as cleanup:
        cleanup.callback(context.try_shutdown)
        process = Process(context, namespace)

        def restore(number: int, handler: Any) -> None:
            # `ros2 launch` passes a Ctrl-C on, so a second one may come while Python ends.
            echo = process.interrupted and number == signal.SIGINT
            signal.signal(number, signal.SIG_IGN if echo else handler)

        for number in (signal.SIGINT, signal.SIGTERM) if interruptible else ():
            cleanup.callback(restore, number, signal.signal(number, process.interrupt))
        cleanup.callback(process.close)
        yield process
