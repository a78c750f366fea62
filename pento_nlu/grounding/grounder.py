"""The stage that turns an analysis into a frame, against the latest scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from math import exp
from typing import TYPE_CHECKING, Literal

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain
from pento_nlu.frame import Command, Frame
from pento_nlu.grounding.evidence import UNPARSED, Observer, SceneHabits
from pento_nlu.grounding.slots import FrameSlot
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Evidence, Network, Situation
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading

if TYPE_CHECKING:
    from pento_nlu.grounding.explanation import Explanation

_REMEMBERED = 1000  # words
_CLEAR = 4  # how many times as probable a word must make an object, against the median one

Feedback = Literal["none", "rules", "mln"]
"""What ranks the readings: their cost alone, the resolver's rules, or the network's probability."""


@dataclass(frozen=True, eq=False)
class Grounding:
    """What has been learned about a domain."""

    domain: Domain
    slots: Mapping[str, FrameSlot]
    habits: SceneHabits
    network: Network


class Grounder:
    """A frame depends on the analysis, the previous command and the scene, and on nothing else."""

    values: Mapping[str, tuple[str, ...]]
    """What each slot can be in this scene."""
    resolver: Resolver
    """The scene's rule-based resolver, which also knows the words that the model has learned."""

    def __init__(self, model: Grounding, feedback: Feedback = "rules") -> None:
        self._model = model
        self._feedback = feedback
        self._predicates = model.network.structure.predicates
        self.see(Scene())

    def see(self, scene: Scene) -> None:
        model = self._model
        observer = Observer(scene, model.domain, model.slots, model.habits, self._predicates)
        self._situation = model.network.observe(observer.values, observer.lasting)
        self._observer, self.values, self.resolver = observer, observer.values, observer.resolver
        if "Says" in self._predicates:
            learned = partial(_learned_fit, model.slots, observer, self._situation)
            self.resolver = Resolver(model.domain, scene, lru_cache(_REMEMBERED)(learned))

    def ground(self, analysis: Analysis, previous: Command | None = None) -> Frame:
        evidence = self._observer.hear(analysis, self.reading(analysis, previous), previous)
        slots, values = self._model.slots, self.values
        return {
            name: slots[name].believe(values[name], posterior, chosen, len(analysis.tokens))
            for name, posterior, chosen in self._situation.decide(evidence)
        }

    def reading(self, analysis: Analysis, previous: Command | None = None) -> Reading:
        """The reading that the frame rests on."""
        if self._feedback == "rules":
            return self._observer.choose(analysis, previous)
        if self._feedback == "none" or len(analysis.readings) == 1:
            return analysis.readings[0]

        def score(reading: Reading) -> float:
            posteriors = self._situation.infer(self._observer.hear(analysis, reading, previous))
            return exp(analysis.readings[0].cost - reading.cost) * self._certainty(posteriors)

        return max(analysis.readings, key=score)

    def evidence(self, analysis: Analysis, previous: Command | None = None) -> Evidence:
        """Every atom that the network is given."""
        heard = self._observer.hear(analysis, self.reading(analysis, previous), previous)
        return {**self._observer.lasting, **heard}

    def explain(self, analysis: Analysis, previous: Command | None = None) -> "list[Explanation]":
        """For each slot, the weights that put its best value ahead of the second."""
        from pento_nlu.grounding.explanation import explain

        frame = self.ground(analysis, previous)
        return explain(self._model.network, frame, self.evidence(analysis, previous))

    def _certainty(self, posteriors: Mapping[str, FloatArray]) -> float:
        slots = self._model.slots.values()
        return min((posteriors[slot.name].max() for slot in slots if slot.refers), default=1.0)


def _learned_fit(
    slots: Mapping[str, FrameSlot], observer: Observer, situation: Situation, word: str
) -> FloatArray | None:
    """How well a word by itself fits each object, or None if it singles out none."""
    count = len(observer.resolver.scene.ids)
    target = next((slot.name for slot in slots.values() if slot.group == "Target"), None)
    if target is None or not count:
        return None

    def posterior(token: str) -> FloatArray:
        analysis = Analysis((token,), (token,), (UNPARSED,))
        return situation.infer(observer.hear(analysis, UNPARSED, None))[target][:count] + 1e-12

    lift = posterior(word) / posterior("?")
    fit: FloatArray = lift / lift.max()
    return fit if np.median(fit) < 1 / _CLEAR else None
