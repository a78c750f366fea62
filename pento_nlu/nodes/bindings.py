"""The bindings node: the driver of every action that has a `ros` entry in the domain."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf
from time import monotonic, sleep
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.serialization import deserialize_message

from pento_nlu.action import Execute
from pento_nlu.bindings import Binding, Channel, Inputs, Kind, choose, read_bindings
from pento_nlu.bindings.results import has_failed
from pento_nlu.bindings.variables import LeftOut
from pento_nlu.domain import Domain
from pento_nlu.errors import InputError
from pento_nlu.messages.reading import command_from_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.channels import Channels
from pento_nlu.nodes.goals import FAREWELL, GAVE_UP, Outcome
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.server import CommandServer, Job
from pento_nlu.settings import setting

_FOLLOW = 0.2  # seconds between looks for another model
_POSE_AGE = 2.0  # seconds for which a sensor's board tells where the robot is


@dataclass(frozen=True)
class BindingSettings:
    service_timeout: float = setting(
        10.0, "Seconds for a service to answer, unless its action has a timeout.", 0.1, 3600.0
    )


class BindingsNode(ModelNode):
    """Serves `robot/bound`, as soon as the domain has a binding."""

    NAME = "bindings"
    SETTINGS = (ModelSettings, BindingSettings)
    SINGLE = URGENT = True

    def load(self) -> None:
        super().load()
        self._settings = self.settings(BindingSettings)
        read_bindings(self.model.domain)  # a faulty one keeps the node from starting

    def connect(self) -> None:
        self._server: CommandServer | None = None
        self._domain: Domain | None = None
        self._bindings: dict[str, tuple[Binding, ...]] = {}
        self._fault = ""
        self._stoppable: dict[Channel, Binding] = {}  # what has not been stopped since it was sent
        self._board: tuple[bytes, float] | None = None  # and when it was published
        self._reads_boards = False
        self.follow_model(in_background=True)
        self._follow()
        self.every(_FOLLOW, self._follow)

    def disconnect(self) -> None:
        if self._server:
            was_busy = self._server.busy
            self._server.close()
            self._channels.close()
            if was_busy:  # its cancel or its `stop` would be lost with the client or the publisher
                sleep(FAREWELL)

    def health(self) -> Health:
        problem = self._fault or (self._channels.goals.problem if self._server else "")
        return Health({"bound actions": ", ".join(self._bindings) or "none"}, problem)

    def _follow(self) -> None:
        if (domain := self.model.domain) is self._domain:
            return
        self._domain, self._bindings, self._fault = domain, {}, ""
        if self._server is None and any(action.ros for action in domain.actions.values()):
            self._server = CommandServer(self, topics.BOUND, self._carry_out, self._on_stop)
            self._channels = Channels(self, self._server.work)
        try:
            self._bindings = read_bindings(domain)
        except InputError as error:
            self._fault = str(error)
            raise
        for binding in (each for several in self._bindings.values() for each in several):
            self._channels.open(binding.channel)
            if binding.stop:  # a predecessor may have left it going
                self._stoppable.setdefault(binding.channel, binding)
            if "robot" in binding.used and not self._reads_boards:
                self._reads_boards = bool(self.subscribe(topics.BOARD, self._on_board, raw=True))

    def _carry_out(self, command: Any, goal_id: bytes) -> Job:
        self._follow()
        binding = choose(self._bindings.get(command.action, ()), command_from_msg(command))
        message = binding.message(self._inputs(command))
        if binding.channel.kind is Kind.ACTION:
            outcome = yield from self._channels.pursue(binding, message, goal_id)
        else:
            outcome = Outcome(None, (yield from self._send(binding, message, command)))
        if outcome.failure or has_failed(outcome.result):
            reason = binding.reason(outcome.result) if outcome.result is not None else ""
            raise InputError(reason or outcome.failure or GAVE_UP)
        return Execute.Result(answer=binding.answer(outcome.result))

    def _send(self, binding: Binding, message: Any, command: Any) -> Job:
        """Sends on a topic or to a service, and returns the response if there is one."""
        channels, channel, response, seconds = self._channels, binding.channel, None, inf
        with suppress(LeftOut):
            seconds = binding.seconds(self._inputs(command)) if binding.seconds else inf
        if seconds <= 0:
            return None
        yield from channels.reach(channel)
        if binding.stop:
            self._stoppable[channel] = binding
        if channel.kind is Kind.TOPIC:
            channels.send(channel, message)
        else:
            patience = self.model.domain.actions[command.action].timeout
            patience = patience or self._settings.service_timeout
            response = yield from channels.call(
                channel, message, patience, lambda: self._halt(channel)
            )
        if binding.goes_on and not has_failed(response):
            try:
                yield from channels.keep_up(
                    binding, lambda: binding.message(self._inputs(command)), seconds
                )
            finally:
                self._halt(channel)
        return response

    def _on_stop(self) -> None:
        self._channels.goals.stop()
        for channel in list(self._stoppable):
            self._halt(channel)

    def _halt(self, channel: Channel) -> None:
        if (binding := self._stoppable.pop(channel, None)) and binding.stop:
            self._channels.send(channel, binding.stop(self._inputs(None)))

    def _inputs(self, command: Any) -> Inputs:
        return Inputs(command, self.now(), self._robot_pose)

    def _on_board(self, data: bytes) -> None:
        self._board = data, monotonic() - self.delay

    def _robot_pose(self) -> Any:
        if self._board is None:
            return None
        board = deserialize_message(self._board[0], topics.BOARD.type)
        is_old = board.live and monotonic() - self._board[1] > _POSE_AGE
        is_known = board.has_robot and not is_old
        return PoseStamped(header=board.header, pose=board.robot) if is_known else None
