"""The dialogue node: frames and the board in; commands, questions and replies out."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

import pento_nlu.msg as msg
from pento_nlu.dialogue import Dialogue, DialogueSettings
from pento_nlu.dialogue.events import Cancel, Event, Execute, Ignore, Prepare, Stop
from pento_nlu.frame import Command
from pento_nlu.messages.analyses import unpacked
from pento_nlu.messages.reading import frame_from_msg, nanoseconds
from pento_nlu.messages.writing import command_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.journal import Journal
from pento_nlu.nodes.models import ModelNode, ModelSettings, load_model
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.robot import Outcome, Robot
from pento_nlu.nodes.sight import Sight
from pento_nlu.settings import setting


@dataclass(frozen=True)
class AgeSettings:
    max_board_age: float = setting(
        2.0, "Seconds after which a board that is not latched is no longer acted on.", 0.05, 3600.0
    )
    max_word_age: float = setting(
        2.0, "Seconds after which a final that is still on its way is not acted on.", 0.05, 3600.0
    )


@dataclass(frozen=True, slots=True)
class _Done:
    """A command has succeeded, and the next one waits for a board that shows it."""

    number: int
    board_stamp: int
    deadline: float


class DialogueNode(ModelNode):
    NAME = "dialogue"
    SETTINGS = (ModelSettings, DialogueSettings, AgeSettings)

    def connect(self) -> None:
        self._ages = self.settings(AgeSettings)
        self._journal = Journal(self)
        self._robot = Robot(self)
        self._contexts = self.advertise(topics.CONTEXT)
        self._previous: Command | None = None
        self._sight = Sight(self, self._on_board)
        self._contexts.publish(command_to_msg({}, self.header()))
        self._open: int | None = None  # the utterance under way
        self._finals: deque[tuple[int, int, str]] = deque(maxlen=32)
        self._begin(self.model_tag)
        self.follow_model()  # only loads it, so that the swap itself takes no time
        self.subscribe(topics.FRAME, self._on_frame)
        self.every(0.1, self._tick)

    def disconnect(self) -> None:
        self._robot.close()

    def health(self) -> Health:
        age = self._sight.age
        values = {
            "model": self._tag,
            "boards": self._sight.count,
            "board age (s)": "does not expire" if age is None else f"{age:.2f}",
            "robot connected": self._robot.connected,
        }
        return Health(values | self._journal.counts, self._blindness)

    def _begin(self, tag: str) -> None:
        self._dialogue = Dialogue(load_model(tag), self.settings(DialogueSettings))
        self._tag, self._blindness = tag, "it has not looked yet"
        self._done: _Done | None = None

    def _on_frame(self, frame: Any) -> None:
        heard, now = frame.analysis, monotonic()
        if heard.model != self._tag:
            self._begin(heard.model)
            self._act([Stop()] if self._robot.busy else [Cancel()])
            self._look()
        if self._open not in (None, heard.utterance_id):
            self._act(self._dialogue.withdraw(now))
        self._open = heard.utterance_id if heard.state == msg.Analysis.OPEN else None
        self._journal.edit = heard.edit
        final = heard.state == msg.Analysis.FINAL
        if reason := self._refusal(heard):
            self._act([*self._dialogue.withdraw(now), Ignore(reason)])
            return
        if final:
            self._sight.look_for_rivals()
            self._look()
        analysis = unpacked(heard.readings)
        events = self._dialogue.hear(now, analysis, frame_from_msg(frame), final)
        self._act([*events, Ignore(self._blindness)] if final and self._blindness else events)

    def _refusal(self, heard: Any) -> str:
        """Why these words must not be acted on, whatever they mean."""
        if heard.state == msg.Analysis.OPEN:
            return ""
        if heard.state != msg.Analysis.FINAL:
            return heard.text or "it was withdrawn"
        stamp = nanoseconds(heard.edit.header.stamp)
        age = (self.now() - stamp) * 1e-9
        if max(abs(age), self.delay) > self._ages.max_word_age:
            return (
                f"its stamp is {age:.1f} s old, and max_word_age is {self._ages.max_word_age:g} s: "
                "it comes from a backlog, or the clock has jumped or differs between the nodes"
            )
        if (final := (heard.utterance_id, stamp, heard.text)) in self._finals:
            return "it came twice; is a node running twice?"
        self._finals.append(final)
        return ""

    def _on_board(self, changed: bool) -> None:
        self._look(changed)
        self._go_on(seen=True)

    def _tick(self) -> None:
        self._look()
        self._go_on()
        self._act(self._dialogue.tick(monotonic()))

    def _look(self, changed: bool = False) -> None:
        before, self._blindness = self._blindness, self._sight.problem(self._ages.max_board_age)
        if self._blindness and not before:
            self.get_logger().warning(f"nothing is carried out while {self._blindness}")
            self._act(self._dialogue.blind(monotonic()))
        elif not self._blindness and (before or changed):
            self._act(self._dialogue.see(monotonic(), self._sight.scene))

    def _act(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Execute):
                self._execute(event)
            elif isinstance(event, Prepare):
                command = self._command(event.frame)
                self._robot.prepare(command)
                self._journal.note(event, command)
            else:
                if isinstance(event, Stop):
                    self._robot.stop()
                elif isinstance(event, Cancel):
                    self._robot.relax()
                self._journal.note(event)
        if self._dialogue.previous != self._previous:
            self._previous = self._dialogue.previous
            self._contexts.publish(self._command(self._previous or {}))

    def _execute(self, event: Execute) -> None:
        command = self._command(event.frame)
        record = self._journal.note(event, command)
        self._robot.execute(command, partial(self._on_outcome, self._dialogue, event, record))

    def _on_outcome(self, asker: Dialogue, event: Execute, record: Any, outcome: Outcome) -> None:
        self._journal.conclude(record, outcome.failure)
        if asker is not self._dialogue:
            return
        if outcome.failure is not None:
            self._act(asker.finish(monotonic(), event.number, outcome.failure))
            return
        stamp = outcome.board_stamp or self.now() + 1
        self._done = _Done(event.number, stamp, monotonic() + self._ages.max_board_age)
        self._go_on()

    def _go_on(self, seen: bool = False) -> None:
        """By the deadline a board from before the command has expired, unless it is latched."""
        if (done := self._done) is None:
            return
        stamp = self._sight.stamp
        if stamp >= done.board_stamp or (seen and not stamp) or monotonic() > done.deadline:
            self._done = None
            self._look()
            self._act(self._dialogue.finish(monotonic(), done.number))

    def _command(self, frame: Any) -> Any:
        interpreter = self._dialogue.interpreter
        domain, taught = interpreter.model.domain, interpreter.taught.places
        return command_to_msg(frame, self.header(), self._sight.message, domain, taught)
