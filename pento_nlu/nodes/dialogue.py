"""The dialogue node: frames and the board in; commands, questions and replies out."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from std_msgs.msg import Bool

import pento_nlu.action as action
import pento_nlu.msg as msg
from pento_nlu.dialogue import Dialogue, DialogueSettings
from pento_nlu.dialogue.events import Cancel, Event, Execute, Ignore, Prepare, Stop
from pento_nlu.errors import InputError
from pento_nlu.frame import ACTION, Command, Described
from pento_nlu.messages.analyses import unpacked
from pento_nlu.messages.reading import edit_from_msg, frame_from_msg, nanoseconds
from pento_nlu.messages.writing import command_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.finals import Finals
from pento_nlu.nodes.goals import HALTED
from pento_nlu.nodes.journal import Journal
from pento_nlu.nodes.lessons import LessonSettings, taught_path
from pento_nlu.nodes.models import ModelNode, ModelSettings, load_model
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.robot import Report, Robot
from pento_nlu.nodes.sight import Sight
from pento_nlu.settings import setting
from pento_nlu.words.edits import Kind
from pento_nlu.words.halts import HaltListener

_UNSEEN = "I am not sure of what I see"
_TICK = 0.1  # seconds
_STOP_WORD = 0.1  # seconds for which a failure waits for the stop word that may explain it
_STOP_FRAME = 0.5  # seconds for which a halted command waits for the stop word's frame


@dataclass(frozen=True)
class AgeSettings:
    max_board_age: float = setting(
        2.0, "Seconds after which a board that is not latched is no longer acted on.", 0.05, 3600.0
    )
    max_word_age: float = setting(
        2.0, "Seconds after which a final that is still on its way is not acted on.", 0.05, 3600.0
    )


@dataclass(frozen=True)
class RouteSettings:
    use_bindings: bool = setting(
        True, "Whether actions are carried out by their `ros` entries. If not, by robot/execute."
    )


@dataclass(frozen=True, slots=True)
class _Ending:
    """A command has ended, and the dialogue is told by the deadline at the latest.

    After a success it is told as soon as a board shows it. `outcome` is None after a stop word.
    """

    number: int
    outcome: Report | None
    deadline: float
    board_stamp: int = 0


class DialogueNode(ModelNode):
    """Runs the dialogue. It reads the words as well as their frames, so "stop" needs no frame."""

    NAME = "dialogue"
    SETTINGS = (ModelSettings, DialogueSettings, LessonSettings, AgeSettings, RouteSettings)
    SINGLE = True

    def connect(self) -> None:
        self._ages = self.settings(AgeSettings)
        self._journal = Journal(self)
        self._robot = Robot(self)
        self._finals = Finals(self, self._ages.max_word_age)
        self._contexts, self._busy = self.advertise(topics.CONTEXT), self.advertise(topics.BUSY)
        self._previous: Command | None = None
        self._was_busy: bool | None = None
        self._sight = Sight(self, self._on_board, self._robot.proceed)
        self._contexts.publish(command_to_msg({}, self.header()))
        self._open: int | None = None  # the utterance under way
        # The last edits that have led to a stop, by the words or by their frame.
        self._stopped_at: deque[tuple[int, int, int]] = deque(maxlen=topics.STREAM.depth)
        self._cause, self._effects = "", 0  # the last final, and the commands since
        self._begin(self.model_tag)
        self.follow_model()  # only loads it, so that the swap itself takes no time
        self.subscribe(topics.ROBOT_SPEAKING, self._on_robot_speaking)
        self.subscribe(topics.WORDS, self._on_edit)
        self.subscribe(topics.FRAME, self._on_frame)
        self.every(_TICK, self._tick)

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
        return Health(values | self._journal.counts, self._board_problem or self._robot.problem)

    @property
    def _board_problem(self) -> str:
        """What is wrong with the board, unless this robot does without one."""
        return "" if self._sight.is_unused and not self._needs_board else self._blindness

    def _begin(self, tag: str) -> None:
        model = load_model(tag)
        taught = str(taught_path(self, model.domain) or "")
        self._dialogue = Dialogue(
            model, replace(self.settings(DialogueSettings), taught_file=taught)
        )
        self._listener = HaltListener(model.domain.lexicon.stops)
        self._needs_board = model.domain.needs_board
        is_bound = self.settings(RouteSettings).use_bindings
        self._bound = {name for name, each in model.domain.actions.items() if each.ros and is_bound}
        if self._bound:
            self._robot.add(topics.BOUND, action.Execute)
        self._tag, self._blindness = tag, "it has not looked yet"
        self._running = 0  # the number of the command that the dialogue is waiting for
        self._ending: _Ending | None = None

    def _on_robot_speaking(self, message: Any) -> None:
        self._dialogue.robot_speaking(monotonic(), message.data)

    def _on_edit(self, message: Any) -> None:
        edit = edit_from_msg(message)
        if self._listener.halts(edit, running=bool(self._running) or self._robot.busy):
            self._finals.stop()
            if (identity := _identity(message)) not in self._stopped_at:
                self._stopped_at.append(identity)
                self._journal.edit = message
                self._halt()
        if edit.kind == Kind.COMMIT:
            self._finals.commit(edit)

    def _halt(self) -> None:
        """Halt the robot now. The dialogue learns of it from a frame, or else a little later."""
        if self._running:
            self._ending = _Ending(self._running, None, monotonic() + _STOP_FRAME)
        self._act([Stop()])

    def _on_frame(self, frame: Any) -> None:
        heard, now = frame.analysis, monotonic()
        if self._open not in (None, heard.utterance_id):
            self._act(self._dialogue.withdraw(now))
        self._open = heard.utterance_id if heard.state == msg.Analysis.OPEN else None
        self._journal.edit = heard.edit
        final = heard.state == msg.Analysis.FINAL
        if reason := self._refusal(heard):
            self._act([*self._dialogue.withdraw(now), *[Ignore(reason)] * (self._open is None)])
            return
        if final:
            self._sight.catch_up()
            self._sight.look_for_rivals()
            self._look()
            if self._ending and not self._ending.board_stamp:
                self._conclude(self._ending)  # or the failure would drop the new command too
            self._note_cause(heard)
        events = self._dialogue.hear(now, unpacked(heard.readings), frame_from_msg(frame), final)
        if events and Stop() in events:
            if (identity := _identity(heard.edit)) in self._stopped_at and not self._robot.has_goal:
                events.remove(Stop())  # the robot has been told already
            self._stopped_at.append(identity)
            self._running, self._ending = 0, None
        if (
            final
            and self._board_problem
            and not any(isinstance(event, Execute) for event in events)
        ):
            events.append(Ignore(self._board_problem))
        self._act(events)
        if not final:  # so that the answer is there before the command
            self._sight.confirm(self._ages.max_board_age / 2)

    def _note_cause(self, heard: Any) -> None:
        """Notes what the next goal ids are made from. A second stack arrives at the same."""
        edit = heard.edit
        when = _identity(edit) if self.is_simulated else nanoseconds(edit.header.stamp)
        if (cause := f"{when} {heard.text}") != self._cause:
            self._cause, self._effects = cause, 0

    def _refusal(self, heard: Any) -> str:
        """Why these words must not be acted on, whatever they mean."""
        if heard.state == msg.Analysis.WITHDRAWN:
            return heard.text or "it was withdrawn"
        if heard.state == msg.Analysis.FINAL and (reason := self._finals.refusal(heard)):
            return reason
        if self.gives_way:
            return "another dialogue node is running"
        if heard.model != self._tag:
            try:
                self._begin(heard.model)
            except InputError as error:
                return str(error)
            self._act([Stop()] if self._robot.busy else [Cancel()])
            self._look()
        return ""

    def _on_board(self, changed: bool) -> None:
        self._look(changed)
        self._go_on(seen=True)

    def _tick(self) -> None:
        if self._running and self._robot.has_goal and self.gives_way:
            self._halt()
        self._look()
        self._go_on()
        self._act(self._dialogue.tick(monotonic()))

    def _look(self, changed: bool = False) -> None:
        before, self._blindness = self._blindness, self._sight.problem(self._ages.max_board_age)
        if not (self._board_problem or self._dialogue.interpreter.model.domain.properties):
            self._blindness = ""  # its places are all that there is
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
        busy = bool(self._running) or self._robot.busy
        if busy != self._was_busy and not self.gives_way:
            self._was_busy = busy
            self._busy.publish(Bool(data=busy))

    def _execute(self, event: Execute) -> None:
        command = self._command(event.frame)
        record = self._journal.note(event, command)
        self._running, self._effects = event.number, self._effects + 1
        # Two stacks that know nothing of each other choose the same id, and one is refused.
        goal_id = uuid5(NAMESPACE_OID, f"{self._cause} {self._effects}").bytes
        done = partial(self._on_outcome, self._dialogue, event.number, record)
        server = topics.BOUND if event.frame[ACTION] in self._bound else topics.EXECUTE
        self._robot.execute(command, goal_id, done, server, self._doubt(event.frame))

    def _doubt(self, command: Command) -> Callable[[], str]:
        """Returns a check that holds a command back until a latched board is confirmed."""
        sight, scene = self._sight, self._sight.scene
        confirm = partial(sight.confirm, self._ages.max_board_age)
        if _named(command).isdisjoint(scene.ids) or confirm():
            return lambda: ""
        return lambda: "" if confirm() and sight.scene is scene else _UNSEEN

    def _on_outcome(self, asker: Dialogue, number: int, record: Any, outcome: Report) -> None:
        self._journal.conclude(record, outcome.failure)
        if asker is not self._dialogue or number != self._running or self._ending:
            return
        if outcome.failure is not None:
            self._ending = _Ending(number, outcome, monotonic() + _STOP_WORD)
            return
        # By the deadline a board from before the command has expired, unless it is latched.
        is_awaited = outcome.board_stamp or not self._sight.is_unused
        deadline = monotonic() + (self._ages.max_board_age if is_awaited else 0.0)
        self._ending = _Ending(number, outcome, deadline, outcome.board_stamp or self.now() + 1)
        self._go_on()

    def _go_on(self, seen: bool = False) -> None:
        if ending := self._ending:
            stamp = self._sight.stamp
            is_shown = ending.board_stamp and (stamp >= ending.board_stamp or (seen and not stamp))
            if is_shown or monotonic() >= ending.deadline:
                self._conclude(ending)

    def _conclude(self, ending: _Ending) -> None:
        self._running, self._ending = 0, None
        self._look()
        now, outcome = monotonic(), ending.outcome
        if outcome is None:  # whoever said stop needs no report of a failure
            self._dialogue.finish(now, ending.number, HALTED)
        else:
            self._act(self._dialogue.finish(now, ending.number, outcome.failure, outcome.answer))

    def _command(self, frame: Any) -> Any:
        interpreter = self._dialogue.interpreter
        domain, taught = interpreter.model.domain, interpreter.taught.places
        board = self._sight.excerpt(_named(frame))
        return command_to_msg(frame, self.header(), board, domain, taught)


def _named(frame: Any) -> set[object]:
    """The values in a frame or a command that may be objects' ids."""
    return {value.get("at") if isinstance(value, Described) else value for value in frame.values()}


def _identity(edit: Any) -> tuple[int, int, int]:
    """Returns what tells an edit from all others, even if a restarted sender reuses its ids."""
    return edit.utterance_id, edit.sequence, nanoseconds(edit.header.stamp)
