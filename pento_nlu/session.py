"""The whole stack in one object, without ROS and without a clock."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pento_nlu.dialogue import Dialogue, DialogueSettings
from pento_nlu.dialogue.events import Event, Execute, Ignore
from pento_nlu.errors import InputError
from pento_nlu.files import Json
from pento_nlu.frame import Command, Frame, decided
from pento_nlu.interpretation.taught import Taught
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.scene import Scene
from pento_nlu.words.edits import Edit, Hypothesis, Transcript, Word
from pento_nlu.words.turns import TurnSettings, TurnTracker

Robot = Callable[[Command, Scene], Scene]
"""Carries out a command and gives the scene after it, or raises `InputError` with the reason."""


@dataclass(frozen=True, slots=True)
class Understood:
    """The frame after an edit of the words."""

    frame: Frame
    final: bool


Happening = Understood | Event


class Session:
    """Listens, and decides whether to act, ask or ignore, just as the nodes do.

    Each method takes the time in seconds, and returns what happened, in order.
    Without a `robot`, carry out each `Execute` yourself, then call `see` and `finish`.
    """

    def __init__(
        self,
        model: Model | str | Path = "pentomino-en",
        robot: Robot | None = None,
        turns: TurnSettings | None = None,
        dialogue: DialogueSettings | None = None,
    ) -> None:
        model = model if isinstance(model, Model) else Model.load(model)
        self._robot = robot
        self._turn_settings = turns or TurnSettings()
        self._dialogue = Dialogue(model, dialogue)
        self.interpreter: Interpreter = self._dialogue.interpreter
        self.reset()

    @property
    def taught(self) -> Taught:
        """Returns the words and places that the robot has been taught."""
        return self.interpreter.taught

    def reset(self, previous: Command | None = None) -> None:
        """Forgets the scene and all that was said, and takes `previous` as just carried out."""
        stops = self.interpreter.model.domain.lexicon.stops
        self._ignored: list[Happening] = []
        self._turns = TurnTracker(
            self._turn_settings, stops, on_ignore=lambda why: self._ignored.append(Ignore(why))
        )
        self._transcript = Transcript(stops.phrases)
        self._dialogue.reset(previous)
        self._is_open = False
        self.scene = Scene()

    def see(self, now: float, scene: Scene) -> list[Happening]:
        """Replaces the scene. An utterance that is under way is understood again in it."""
        happenings = self.tick(now)
        frame = self._show(now, scene)
        if frame is None or not self._is_open:
            return happenings
        events = self._dialogue.hear(now, self.interpreter.analysis, frame, final=False)
        return [*happenings, Understood(frame, False), *events]

    def hear(
        self, now: float, hypothesis: str | Sequence[Word], final: bool = False, speaker: str = ""
    ) -> list[Happening]:
        """Takes all that the recogniser has heard of the utterance so far. `final` ends it."""
        return self.tick(now) + self._follow(now, self._turns.hear(now, hypothesis, final, speaker))

    def robot_speaking(self, now: float, speaking: bool) -> list[Happening]:
        """Notes whether the robot's voice sounds, so that it does not obey itself."""
        self._dialogue.robot_speaking(now, speaking)
        return self.tick(now) + self._follow(now, self._turns.robot_speaking(now, speaking))

    def finish(
        self, now: float, number: int, failure: str | None = None, answer: str = ""
    ) -> list[Happening]:
        """Ends the `Execute` of this number. Its `failure`, or an `answer` found, is said."""
        return list(self._carried_out(now, self._dialogue.finish(now, number, failure, answer)))

    def tick(self, now: float) -> list[Happening]:
        """Lets time pass, so that open utterances, questions and commands can expire."""
        return [*self._follow(now, self._turns.tick(now)), *self._dialogue.tick(now)]

    def _follow(self, now: float, edits: list[Edit]) -> list[Happening]:
        happenings, self._ignored[:] = list(self._ignored), []
        steps = [step for edit in edits for step in self._transcript.apply(edit)]
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            if not isinstance(step, Hypothesis):
                self._is_open = False
                happenings += [*self._dialogue.withdraw(now), Ignore(step.reason)]
            elif step.final or not isinstance(following, Hypothesis):
                # The edits of one hypothesis arrive together, so only where they end counts.
                happenings += self._understand(now, step)
        return happenings

    def _understand(self, now: float, hypothesis: Hypothesis) -> list[Happening]:
        self._is_open = not hypothesis.final
        self.interpreter.previous = self._dialogue.previous
        frame = self.interpreter.hear(hypothesis.text, hypothesis.final)
        events = self._dialogue.hear(now, self.interpreter.analysis, frame, hypothesis.final)
        return [Understood(frame, hypothesis.final), *self._carried_out(now, events)]

    def _carried_out(self, now: float, events: list[Event]) -> Iterator[Event]:
        while events:
            yield from events
            command = next((event for event in events if isinstance(event, Execute)), None)
            if not (command and self._robot):
                return
            try:
                self._show(now, self._robot(command.frame, self.scene))
                events = self._dialogue.finish(now, command.number)
            except InputError as failure:
                events = self._dialogue.finish(now, command.number, str(failure))

    def _show(self, now: float, scene: Scene) -> Frame | None:
        self.scene = scene
        self._dialogue.see(now, scene)
        return self.interpreter.see(scene)


def to_json(happening: Happening) -> Json:
    """Returns an event as `replay` and `listen` print it, without `script` and `t`."""
    if isinstance(happening, Understood):
        return {"event": "frame", "frame": decided(happening.frame), "final": happening.final}
    fields = {name: getattr(happening, name) for name in happening.__slots__ if name != "number"}
    shown = {name: value for name, value in fields.items() if value is not None}
    return {"event": type(happening).__name__.lower(), **shown}
