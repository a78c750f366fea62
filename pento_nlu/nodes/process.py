"""Nodes in one process: starting them, spinning, and ending cleanly on Ctrl-C."""

import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from math import inf
from threading import Event, Thread
from time import monotonic
from typing import Any, TypeVar

from rclpy.context import Context
from rclpy.exceptions import InvalidNamespaceException

from pento_nlu.errors import InputError
from pento_nlu.nodes import node_class
from pento_nlu.nodes.executors import Executor
from pento_nlu.nodes.loopback import keep_to_loopback
from pento_nlu.nodes.node import StackNode

__all__ = ["Process", "Started", "keep_to_loopback", "node_class", "ros_process"]

Started = TypeVar("Started", bound=StackNode)

_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
# Seconds that one wait for a callback lasts, without and with a deadline. They must not vary:
# given a new timeout, Humble's executor starts over at its first node, and starves the last.
_LONG_WAIT, _SHORT_WAIT = 0.1, 0.002
_SWITCH = 0.001  # seconds for which a busy thread may keep an urgent one waiting, at each step


class _UrgentThread(Thread):
    """Spins one node. Whatever ends it ends the process too, so that it is started again."""

    def __init__(self, node: StackNode) -> None:
        super().__init__(name=node.NAME, daemon=True)
        self.executor = Executor(context=node.context)
        self.executor.add_node(node)
        self.closing = Event()
        self.failure: BaseException | None = None

    def run(self) -> None:
        try:
            while not self.closing.is_set():
                self.executor.spin_once(timeout_sec=_LONG_WAIT)
        except BaseException as error:
            self.failure = error


class Process:
    """Nodes that share one thread, but for those that are started `apart`.

    `ros_process` makes one.
    """

    def __init__(self, context: Context, namespace: str) -> None:
        self.context = context
        self.namespace = namespace
        self.interrupted = False
        self.executor = Executor(context=context)
        self._nodes: list[StackNode] = []
        self._threads: list[_UrgentThread] = []
        self._starting = False

    def start(
        self, kind: type[Started], parameters: Mapping[str, Any] | None = None, apart: bool = False
    ) -> Started:
        """Make a node and activate it. `parameters` win over the command line's.

        A node that is `apart` gets a thread of its own, so that it waits for no other. The thread
        begins at the next `spin`: Jazzy's rclpy has hung over making a node beside a spinning one.
        """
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
        if apart:
            sys.setswitchinterval(_SWITCH)
            self._threads.append(_UrgentThread(node))
        else:
            self.executor.add_node(node)
        return node

    def spin(self, until: Callable[[], object] = lambda: False, timeout: float = inf) -> bool:
        """Run callbacks until `until()` holds (True), or Ctrl-C or the timeout comes (False)."""
        for thread in self._threads:
            if thread.ident is None:
                thread.start()
        deadline = monotonic() + timeout
        while not until():
            if self.interrupted or monotonic() >= deadline:
                return False
            self.executor.spin_once(timeout_sec=_LONG_WAIT if timeout == inf else _SHORT_WAIT)
            for thread in self._threads:
                if thread.failure:
                    raise thread.failure
        return True

    def interrupt(self, number: int, frame: object) -> None:
        """The signal handler. It cuts no callback short, only the loading of a node."""
        again, self.interrupted = self.interrupted, True
        if self._starting and not again:
            raise KeyboardInterrupt

    def close(self) -> None:
        for thread in self._threads:
            thread.closing.set()
        for thread in filter(Thread.is_alive, self._threads):
            thread.join()
        for executor in self.executor, *(thread.executor for thread in self._threads):
            executor.shutdown()
        for node in self._nodes:
            node.executor = None
            node.disposal.finish()
            node.close()
            node.disposal.destroy_actions()
        losses = [node.loss for node in self._nodes if node.loss]
        while self._nodes:
            self._nodes.pop().destroy_node()
        if losses:
            raise InputError("; ".join(losses))


@contextmanager
def ros_process(
    ros_arguments: Sequence[str] = (), namespace: str = "", interruptible: bool = True
) -> Iterator[Process]:
    """A ROS context of its own. `ros_arguments` are those that follow `--ros-args`.

    Ctrl-C, a terminal that closes and their like set `interrupted` and leave the context alive,
    so that the nodes can still halt the robot. Outside the main thread, pass `interruptible=False`.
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

        for number in _ENDINGS if interruptible else ():
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                cleanup.callback(restore, number, signal.signal(number, process.interrupt))
        cleanup.callback(process.close)
        yield process
