"""The stage that turns an analysis into a frame, against the latest scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from typing import TYPE_CHECKING, Literal

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain
from pento_nlu.frame import Command, Frame
from pento_nlu.grounding.evidence import Observer
from pento_nlu.grounding.scene_evidence import Scales
from pento_nlu.grounding.slots import FrameSlot
from pento_nlu.mln import Evidence, Network
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading

if TYPE_CHECKING:
    from pento_nlu.grounding.explanation import Explanation

Feedback = Literal["none", "rules", "mln"]
"""What ranks the readings: their cost alone, the resolver's rules, or the network's probability."""


@dataclass(frozen=True, eq=False)
class Grounding:
    """What has been learned about a domain."""

    domain: Domain
    slots: Mapping[str, FrameSlot]
    scales: Scales
    network: Network


class Grounder:
    """A frame depends on the analysis, the previous command and the scene, and on nothing else."""

    def __init__(self, model: Grounding, feedback: Feedback = "rules") -> None:
        self._model = model
        self._feedback = feedback
        self._observer = Observer(model.domain, model.scales, model.network.structure.predicates)
        self.see(Scene())

    def see(self, scene: Scene) -> None:
        values = {name: slot.values_in(scene) for name, slot in self._model.slots.items()}
        lasting = self._observer.see(scene)
        self._situation = self._model.network.observe(values, lasting)
        self._lasting = lasting
        self.values = values
        """What each slot can be in this scene."""

    def ground(self, analysis: Analysis, previous: Command | None = None) -> Frame:
        evidence = self._observer.hear(analysis, self.reading(analysis, previous), previous)
        slots, values = self._model.slots, self.values
        return {
            name: slots[name].believe(values[name], posterior)
            for name, posterior in self._situation.infer(evidence).items()
        }

    def reading(self, analysis: Analysis, previous: Command | None = None) -> Reading:
        """The reading that the frame rests on."""
        if (
            len(analysis.readings) == 1
            or self._feedback == "none"
            or not self._observer.reads_parse
        ):
            return analysis.readings[0]
        if self._feedback == "rules":
            return self._observer.choose(analysis, previous)

        def score(reading: Reading) -> float:
            posteriors = self._situation.infer(self._observer.hear(analysis, reading, previous))
            return exp(analysis.readings[0].cost - reading.cost) * self._certainty(posteriors)

        return max(analysis.readings, key=score)

    def evidence(self, analysis: Analysis, previous: Command | None = None) -> Evidence:
        """Every atom that the network is given."""
        heard = self._observer.hear(analysis, self.reading(analysis, previous), previous)
        return {**self._lasting, **heard}

    def explain(self, analysis: Analysis, previous: Command | None = None) -> "list[Explanation]":
        """For each slot, the weights that put its best value ahead of the second."""
        from pento_nlu.grounding.explanation import explain

        frame = self.ground(analysis, previous)
        return explain(self._model.network, frame, self.evidence(analysis, previous))

    def _certainty(self, posteriors: Mapping[str, FloatArray]) -> float:
        slots = self._model.slots.values()
        return min((posteriors[slot.name].max() for slot in slots if slot.refers), default=1.0)
