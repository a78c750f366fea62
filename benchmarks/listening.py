"""The default recogniser and the whole stack, for the benchmarks that hear sound."""

from time import perf_counter

import numpy as np

from pento_nlu.dialogue.events import Execute
from pento_nlu.frame import Command
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.scene import Scene
from pento_nlu.session import Happening, Session
from pento_nlu.speech.audio import BLOCK, RATE, Samples
from pento_nlu.speech.choice import Situation
from pento_nlu.speech.engines import load_recogniser
from pento_nlu.speech.recogniser import Heard

Timeline = list[tuple[float, Happening]]
"""What happened, and how many seconds after the sound began."""


class Listener:
    def __init__(self, model: str) -> None:
        self.session = session = Session(model, simulated_robot)
        self.recogniser = load_recogniser(
            session.interpreter.model, situation=lambda: Situation.of(session)
        )

    def live(self, sound: Samples, scene: Scene) -> Timeline:
        """As from a microphone: sound goes on arriving while the stack computes."""
        self._begin(scene)
        timeline, fed, now = [], 0, 0.0
        while fed < len(sound):
            arrived = max(fed + BLOCK, int(now * RATE) // BLOCK * BLOCK)
            origin = perf_counter() - max(now, arrived / RATE)
            for heard in self.recogniser.feed(sound[fed:arrived]):
                happenings = self._pass_on(heard)
                timeline += [(perf_counter() - origin, happening) for happening in happenings]
            fed, now = arrived, perf_counter() - origin
        return timeline

    def recorded(self, sound: Samples, scene: Scene) -> Timeline:
        """All at once, which skips the early words and is several times quicker."""
        self._begin(scene)
        hypotheses = self.recogniser.feed(np.pad(sound, (0, 2 * RATE)))
        return [(heard.time, each) for heard in hypotheses for each in self._pass_on(heard)]

    def _begin(self, scene: Scene) -> None:
        self.recogniser.reset()
        self.session.reset()
        self.session.see(0.0, scene)

    def _pass_on(self, heard: Heard) -> list[Happening]:
        return self.session.hear(heard.time, heard.words, heard.final)


def executed(timeline: Timeline) -> list[Command]:
    return [happening.frame for _, happening in timeline if isinstance(happening, Execute)]


def values_of(timeline: Timeline) -> list[list[object]]:
    """The commands that were carried out, without the names of their slots."""
    return [list(command.values()) for command in executed(timeline)]
