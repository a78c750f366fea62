"""The house node: pyrobosim's robot as a driver, and what it sees as the board."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from pento_nlu.action import Execute
from pento_nlu.errors import InputError
from pento_nlu.house import STEP, Errands, Simulator, load_world
from pento_nlu.messages.geometry import MAP
from pento_nlu.messages.reading import command_from_msg
from pento_nlu.messages.writing import header_to_msg, scene_to_msg, stamp_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.server import CommandServer, Job
from pento_nlu.scene import Scene
from pento_nlu.settings import setting

_REVISION = 0.2  # seconds within which a withdrawn preparation is only being replaced
_MOST_STEPS = 20  # in one callback, so that a stop is read in time at any speed


@dataclass(frozen=True)
class HouseSettings:
    world_file: str = setting("", "A pyrobosim world. Empty: the house that comes with it.")
    speaker_at: str = setting("desk", 'The place where the speaker is, for "bring me".')
    speed: float = setting(1.0, "Simulated seconds in a second.", 0.1, 100.0)


class HouseNode(ModelNode):
    NAME = "house"
    SETTINGS = (ModelSettings, HouseSettings)

    _preparation: Iterator[None]
    _is_sent_off: bool
    _withdrawn: float

    def load(self) -> None:
        super().load()
        self._settings = settings = self.settings(HouseSettings)
        world = load_world(Path(settings.world_file).expanduser() if settings.world_file else None)
        self.simulator = Simulator(world, self.model.domain.places)
        self._errands = Errands(self.simulator, settings.speaker_at)

    def connect(self) -> None:
        self._boards = self.advertise(topics.BOARD)
        self._shown: Scene | None = None
        self._stamp = 0
        self._relax()
        self._server = CommandServer(self, topics.EXECUTE, self._carry_out, self._relax)
        self.subscribe(topics.PREPARE, self._on_prepare)
        self.every(STEP, self._tick)
        self._show()

    def disconnect(self) -> None:
        self._server.close()

    def _on_prepare(self, message: Any) -> None:
        """Begins a preparation, unless an earlier clause has said where to go first."""
        if message.action and monotonic() > self._withdrawn + _REVISION:
            self._is_sent_off = False
        self._withdrawn = inf if message.action else monotonic()
        if not self._server.busy and (message.action == "go" or not self._is_sent_off):
            self._is_sent_off = message.action == "go"
            self._preparation = self._errands.prepare(command_from_msg(message))

    def _relax(self) -> None:
        self._preparation = iter(())
        self._is_sent_off, self._withdrawn = False, inf

    def _tick(self) -> None:
        with suppress(InputError):  # it is said when the command fails
            next(self._preparation, None)
        self._show()

    def _carry_out(self, command: Any, goal_id: bytes) -> Job:
        self._relax()
        errand, due = self._errands.carry_out(command_from_msg(command)), monotonic()
        try:
            while True:
                for _ in range(_MOST_STEPS):
                    if due <= monotonic():
                        due += STEP / self._settings.speed
                        next(errand)
                yield
        except StopIteration as end:
            self._shown = None
            self._show()
            return Execute.Result(board_stamp=stamp_to_msg(self._stamp), answer=end.value)

    def _show(self) -> None:
        if (scene := self._errands.scene) != self._shown:
            self._shown, self._stamp = scene, max(self.now(), self._stamp + 1)
            self._boards.publish(scene_to_msg(scene, header_to_msg(self._stamp, MAP)))
