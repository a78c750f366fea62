"""What all nodes share: the lifecycle, parameters, guarded callbacks and diagnostics."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from math import inf
from time import monotonic, time_ns
from typing import Any, ClassVar, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.msg import SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.context import Context
from rclpy.exceptions import ParameterException
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.parameter import Parameter
from std_msgs.msg import Header

from pento_nlu.errors import InputError, located
from pento_nlu.messages.writing import header_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.bond import Bond
from pento_nlu.nodes.doubles import Doubles
from pento_nlu.nodes.executors import Disposal
from pento_nlu.nodes.parameters import check_names, checked, descriptor, fields_of
from pento_nlu.nodes.subscriber import Subscriber
from pento_nlu.settings import setting

Settings = TypeVar("Settings")

_POLL = 0.1  # seconds between looks at who publishes
_COMPLAINT = 5.0  # seconds for which a complaint stays in the diagnostics and out of the log


@dataclass(frozen=True)
class LifecycleSettings:
    autostart: bool = setting(True, "Configure and activate without a lifecycle manager.")


@dataclass(frozen=True)
class Health:
    """A node's line in `/diagnostics`: its figures, and what keeps it from working, if anything."""

    values: Mapping[str, object] = field(default_factory=dict)
    problem: str = ""


def explained(error: Exception) -> str:
    """Returns an `InputError`'s message, and for any other error its traceback."""
    if isinstance(error, InputError):
        return str(error)
    return f"internal error, please report it:\n{''.join(traceback.format_exception(error))}"


class StackNode(LifecycleNode):  # type: ignore[misc]
    """A subclass names itself and its settings, and fills in the steps that it needs.

    | transition | step | for |
    | --- | --- | --- |
    | configure | `load` | reading settings, and slow things such as models |
    | activate | `connect` | fresh state, and calls to `advertise`, `subscribe` and `every` |
    | deactivate | `disconnect` | closing devices and files; what those calls made goes by itself |

    An `InputError` in a step fails the transition. In a callback it is only logged.
    """

    NAME: ClassVar[str]
    SETTINGS: ClassVar[Sequence[type]] = ()
    SINGLE: ClassVar[bool] = False
    """Whether a second one in the namespace is a fault, which both then report."""
    URGENT: ClassVar[bool] = False
    """Whether "stop" passes through it, so that `run` gives it a thread of its own."""

    def __init__(
        self, context: Context, namespace: str = "", parameters: Mapping[str, Any] | None = None
    ) -> None:
        overrides = [Parameter(name, value=value) for name, value in (parameters or {}).items()]
        super().__init__(
            self.NAME, context=context, namespace=namespace, parameter_overrides=overrides
        )
        self.delay = 0.0
        """In a subscription's callback: the seconds since its message was published."""
        self.sent = 0
        """When that message was published, in nanoseconds on its sender's system clock, or 0."""
        self.loss = ""
        """What it has lost for good, such as messages to a full disk. `run` then exits with 2."""
        self.disposal = Disposal(self)
        self._state = "unconfigured"
        self._steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._undo: list[Callable[[], object]] = []
        self._rounds: dict[float, list[Callable[[], None]]] = {}  # one timer for each period
        self._subscribers: list[Subscriber] = []
        self._complaint, self._complained = "", -inf
        self._logged: dict[str, float] = {}  # when each recent complaint went into the log
        self._failure = ""
        self._doubles: Doubles | None = None
        self._fields = fields_of((LifecycleSettings, *self.SETTINGS))
        self._declare()
        topic = topics.DIAGNOSTICS
        self._diagnostics = self.create_publisher(topic.type, topic.name, topic.qos)
        self._timer(1.0, self._report)
        for service in self.services:
            if service.srv_type is ChangeState:
                service.callback = partial(self._on_change_state, service.callback)

    @property
    def active(self) -> bool:
        return self._state == "active"

    @property
    def gives_way(self) -> bool:
        """Whether this is a `SINGLE` node, and an older one of its kind is at work."""
        return bool(self._doubles and self._doubles.gives_way)

    @property
    def is_simulated(self) -> bool:
        """Whether the ROS clock is a simulation's, which may pause and jump."""
        return bool(self.get_parameter("use_sim_time").value)

    def load(self) -> None:
        pass

    def connect(self) -> None:
        pass

    def disconnect(self) -> None:
        pass

    def health(self) -> Health:
        """Returns the node's line in the diagnostics. It is asked each second while active."""
        return Health()

    def change(self, name: str, value: Any) -> None:
        """Take a parameter's new value after `load`, or refuse it."""
        raise InputError(f"{name} is read when the node is configured; clean the node up first")

    def settings(self, kind: type[Settings]) -> Settings:
        """Returns one of `SETTINGS`, filled in from the parameters."""
        names = [declared.name for declared in fields(kind)]  # type: ignore[arg-type]
        return kind(**{n: checked(self._fields[n], self.get_parameter(n).value) for n in names})

    def advertise(self, topic: topics.Topic) -> Any:
        publisher = self.create_publisher(topic.type, topic.name, topic.qos)
        self._undo.append(partial(self.destroy_publisher, publisher))
        return publisher

    def subscribe(
        self, topic: topics.Topic, callback: Callable[[Any], object], raw: bool = False
    ) -> Subscriber:
        guarded = self.guarded(callback, topic.name)

        def receive(message: Any, delay: float) -> None:
            self.delay, self.sent = delay, subscriber.sent
            guarded(message)
            self.delay, self.sent = 0.0, 0

        subscriber = Subscriber(self, topic, receive, raw)
        self._subscribers.append(subscriber)
        self._undo.append(subscriber.destroy)
        return subscriber

    def on_close(self, undo: Callable[[], object]) -> None:
        """In `connect`: have `undo` called when the node stops working, or fails to begin."""
        self._undo.append(undo)

    def every(self, seconds: float, callback: Callable[[], object]) -> None:
        """Calls back at this period on the steady clock, which neither pauses nor jumps."""
        if seconds not in self._rounds:
            self._rounds[seconds] = []
            self._timer(seconds, partial(self._go_round, self._rounds[seconds]))
        self._rounds[seconds].append(guarded := self.guarded(callback))
        self._undo.append(partial(self._rounds[seconds].remove, guarded))

    def now(self) -> int:
        """The ROS clock in nanoseconds. Unless it is simulated, there is a quicker way to it."""
        return int(self.get_clock().now().nanoseconds) if self.is_simulated else time_ns()

    def header(self, frame_id: str = "", ago: float = 0.0) -> Header:
        """Returns a header that is stamped with the ROS clock, or `ago` seconds before it."""
        return header_to_msg(self.now() - int(ago * 1e9), frame_id)

    def dated_header(self) -> Header:
        """Returns a header with the time at which the message in hand was published, or else now.

        Unless the clock is simulated, all who get that message arrive at the very same stamp.
        """
        is_exact = self.sent and self.delay and not self.is_simulated
        return header_to_msg(self.sent) if is_exact else self.header(ago=self.delay)

    def guarded(self, callback: Callable[..., object], source: str = "") -> Callable[..., None]:
        """Wraps a callback, so that whatever it raises is logged and the node runs on."""

        def call(*arguments: object) -> None:
            try:
                callback(*arguments)
            except Exception as error:
                self.complain(f"{source}: {explained(error)}" if source else explained(error))

        return call

    def complain(self, problem: str) -> None:
        """Log a problem and show it in the diagnostics. Repeats do not flood the log."""
        self._complaint, self._complained = problem, (now := monotonic())
        recent = {text: at for text, at in self._logged.items() if now - at < _COMPLAINT}
        if problem not in recent:
            self._logged = recent | {problem: now}
            self.get_logger().error(problem)

    def autostart(self) -> None:
        """Configure and activate, unless that is left to a lifecycle manager."""
        if self.settings(LifecycleSettings).autostart:
            for trigger in (self.trigger_configure, self.trigger_activate):
                if trigger() != TransitionCallbackReturn.SUCCESS:
                    raise InputError(f"{self.get_name()}: {self._failure}")

    def on_configure(self, state: Any) -> Any:
        return self._transition(self.load, "inactive")

    def on_activate(self, state: Any) -> Any:
        return self._transition(self._connect, "active")

    def on_deactivate(self, state: Any) -> Any:
        return self._transition(self.close, "inactive")

    def on_cleanup(self, state: Any) -> Any:
        return self._transition(self.close, "unconfigured")

    def on_shutdown(self, state: Any) -> Any:
        return self._transition(self.close, "finalized")

    def close(self) -> None:
        """Stop working, if the node is active."""
        if self.active:
            self._state = "inactive"
            self.guarded(self.disconnect)()
        self._release()

    def _timer(self, seconds: float, callback: Callable[[], object]) -> Any:
        guarded = self.guarded(callback)
        # A callback that could take an argument would be given one.
        return self.create_timer(seconds, lambda: guarded(), clock=self._steady)

    def _go_round(self, callbacks: list[Callable[[], None]]) -> None:
        for callback in list(callbacks):
            if self.active:
                callback()

    def _connect(self) -> None:
        self._doubles = Doubles(self) if self.SINGLE else None
        self.connect()
        self.every(_POLL, self._poll)
        if not self.settings(LifecycleSettings).autostart and (bond := Bond.of(self)):
            self.on_close(bond.close)

    def _on_change_state(self, change: Callable[..., Any], request: Any, response: Any) -> Any:
        try:
            return change(request, response)
        except RuntimeError as error:  # before Kilted, an invalid request would end the process
            self.complain(f"the lifecycle request is refused: {error}")
            response.success = False
            return response

    def _release(self) -> None:
        self._subscribers.clear()
        while self._undo:
            self._undo.pop()()

    def _transition(self, step: Callable[[], None], goal: str) -> Any:
        try:
            step()
        except Exception as error:  # rclpy would swallow it without a word
            self._failure = explained(error)
            self._release()
            if self.executor is not None:  # before that, `autostart` raises it
                self.complain(self._failure)
            return TransitionCallbackReturn.FAILURE
        self._state, self._failure = goal, ""
        return TransitionCallbackReturn.SUCCESS

    def _poll(self) -> None:
        for subscriber in self._subscribers:
            subscriber.poll()

    def _declare(self) -> None:
        with located(self.get_name()):
            for name, declared in self._fields.items():
                try:
                    parameter = self.declare_parameter(name, declared.default, descriptor(declared))
                except ParameterException as error:
                    raise InputError(str(error.args[0])) from None
                checked(declared, parameter.value)
            given = (name for name in self._parameter_overrides if not self.has_parameter(name))
            for name in check_names(given, self._fields):
                self.complain(f"no node has a parameter {name!r}, so it is ignored")
        self.add_on_set_parameters_callback(self._on_parameters)

    def _on_parameters(self, parameters: Sequence[Any]) -> SetParametersResult:
        try:
            for parameter in parameters:
                if declared := self._fields.get(parameter.name):
                    value = checked(declared, parameter.value)
                    if self._state != "unconfigured":
                        self.change(parameter.name, value)
        except InputError as error:
            self.complain(str(error))
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def _report(self) -> None:
        health = self.health() if self.active else Health()
        level, message = DiagnosticStatus.OK, self._state
        doubles = self._doubles.problem if self.active and self._doubles else ""
        if problem := self._failure or doubles or health.problem:
            level, message = DiagnosticStatus.ERROR, problem
        elif monotonic() - self._complained < _COMPLAINT:
            level, message = DiagnosticStatus.WARN, self._complaint
        status = DiagnosticStatus(
            level=level,
            name=self.get_fully_qualified_name(),
            message=message,
            hardware_id="pento_nlu",
            values=[KeyValue(key=key, value=str(value)) for key, value in health.values.items()],
        )
        self._diagnostics.publish(DiagnosticArray(header=self.header(), status=[status]))
