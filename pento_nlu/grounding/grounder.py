"""The stage that turns an analysis into a frame, against the latest scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp
from typing import TYPE_CHECKING, Literal

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.domain import Domain
from pento_nlu.frame import ACTION, NONE, Command, Frame
from pento_nlu.grounding.evidence import UNPARSED, Observer, SceneStatistics, reads_parse
from pento_nlu.grounding.lone_slots import LoneSlots, are_apart
from pento_nlu.grounding.reading_evidence import ReadingEvidence
from pento_nlu.grounding.slots import ABSENT, FrameSlot
from pento_nlu.grounding.usage import Usage
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.denotations import Denotations, fittest_reading
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Evidence, Network, Situation
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading

if TYPE_CHECKING:
    from pento_nlu.grounding.explanation import Explanation

_REMEMBERED = 1000  # words
_DECISIVE = 1e6  # odds
_CLEAR = 4  # how many times as probable a word must make an object, against the median one

Feedback = Literal["none", "rules", "mln"]
"""What ranks the readings: their cost alone, the resolver's rules, or the network's probability."""


@dataclass(frozen=True, eq=False)
class Grounding:
    """What is known about a domain: its words, its slots and the network's weights."""

    domain: Domain
    slots: Mapping[str, FrameSlot]
    statistics: SceneStatistics
    network: Network
    usage: Usage = field(default=Usage(), kw_only=True)


class Grounder:
    """Makes frames from the analysis, the previous command and the scene, and from nothing else."""

    values: Mapping[str, tuple[str, ...]]
    """What each slot can be in this scene."""
    resolver: Resolver
    """The scene's set operations, which also know the words that the model has learned."""

    def __init__(self, model: Grounding, feedback: Feedback = "rules") -> None:
        self.model = model
        self._feedback = feedback
        self._predicates = model.network.structure.predicates
        self._reads_parse = reads_parse(self._predicates)
        self._lone = LoneSlots(model.slots, model.network) if are_apart(model.network) else None
        self.see(Scene())

    def see(self, scene: Scene) -> None:
        """Replaces the scene, and adds the domain's places to it."""
        model = self.model
        learned = lru_cache(_REMEMBERED)(self._learned_fit) if "Says" in self._predicates else None
        self.resolver = Resolver(model.domain, scene, learned)
        self._observer = Observer(self.resolver, model.slots, model.statistics, self._predicates)
        self.values = self._observer.values
        self._observed: Situation | None = None
        if self._lone:  # the whole network is seldom needed then
            self._lone.see(self.resolver, self.values, self._observer.static)
        else:
            self._observed = self._situation

    def ground(self, analysis: Analysis, previous: Command | None = None) -> Frame:
        """Returns the frame of the words so far."""
        reading = self.reading(analysis, previous)
        if self._lone:
            return self._lone.frame(analysis, reading, previous)
        meant, frame = self._meant(analysis, reading, previous), {}
        evidence = self._observer.hear(analysis, meant, previous)
        for name, posterior, chosen in self._situation.decide(evidence):
            slot = self.model.slots[name]
            shown = slot.shown(self.values[name], meant.denoted.get(name, ()), self.resolver.scene)
            frame[name] = slot.believe(shown, posterior, chosen, len(analysis.tokens))
        return frame

    def likeliest(
        self, analysis: Analysis, previous: Command | None
    ) -> tuple[dict[str, str], float]:
        """Returns the values that are most probable together, and the probability of that whole."""
        evidence = self._heard(analysis, self.reading(analysis, previous), previous)
        chosen = {name: [number] for name, _, number in self._situation.decide(evidence)}
        command = {name: self.values[name][number] for name, (number,) in chosen.items()}
        return command, self._situation.probability(evidence, chosen)

    def probability(self, found: Interpretation, analysis: Analysis) -> float:
        """Returns the probability of an interpretation's command, given the words and its form."""
        meant = ReadingEvidence(analysis.readings[0], found, self.resolver, final=True)
        evidence = self._observer.hear(analysis, meant, found.context.previous)
        chosen = self._numbered(meant.denoted)
        return 1.0 if chosen is None else self._situation.probability(evidence, chosen)

    def weight_of_form(self, found: Interpretation) -> float:
        """Returns the factor by which an interpretation's form raises the odds of its command."""
        meant = ReadingEvidence(UNPARSED, found, self.resolver, final=True)
        if (chosen := self._numbered(meant.denoted)) is None or "Denotes" not in self._predicates:
            return _DECISIVE
        if self._lone:
            after, before = (self._lone.probability(given, chosen) for given in (meant.denoted, {}))
        else:
            form = meant.of(["Denotes"], self.model.slots)
            after, before = (self._situation.probability(given, chosen) for given in (form, {}))
        if after == 1:
            return _DECISIVE
        return min(after * (1 - before) / ((1 - after) * before or 1 / _DECISIVE), _DECISIVE)

    def reading(self, analysis: Analysis, previous: Command | None = None) -> Reading:
        """Returns the reading that the frame rests on."""
        if self._feedback == "none" or len(analysis.readings) == 1 or not self._reads_parse:
            return analysis.readings[0]
        if self._feedback == "rules":
            return fittest_reading(analysis, self.resolver, previous)

        def score(reading: Reading) -> float:
            posteriors = self._situation.infer(self._heard(analysis, reading, previous))
            return exp(analysis.readings[0].cost - reading.cost) * self._certainty(posteriors)

        return max(analysis.readings, key=score)

    def evidence(self, analysis: Analysis, previous: Command | None = None) -> Evidence:
        """Returns every atom that the network is given."""
        heard = self._heard(analysis, self.reading(analysis, previous), previous)
        return {**self._observer.static, **heard}

    def explain(self, analysis: Analysis, previous: Command | None = None) -> "list[Explanation]":
        """Lists, for each slot, the weights that put its best value ahead of the second."""
        from pento_nlu.grounding.explanation import explain  # scipy is slow to import

        frame, evidence = self.ground(analysis, previous), self.evidence(analysis, previous)
        return explain(self.model.network, self.values, frame, evidence)

    @property
    def _situation(self) -> Situation:
        if self._observed is None:
            self._observed = self.model.network.observe(self.values, self._observer.static)
        return self._observed

    def _meant(
        self, analysis: Analysis, reading: Reading, previous: Command | None
    ) -> ReadingEvidence:
        reading = reading if self._reads_parse else UNPARSED
        meant = ReadingEvidence.of_last_clause(analysis, reading, self.resolver, previous)
        if self.model.usage.words and not reading.issues:
            new = set(analysis.lemmas) - self.model.usage.words
            meant.is_like_generated = bool(new) and new <= self.model.domain.lexicon.tokens
        return meant

    def _heard(self, analysis: Analysis, reading: Reading, previous: Command | None) -> Evidence:
        return self._observer.hear(analysis, self._meant(analysis, reading, previous), previous)

    def _numbered(self, denoted: Denotations) -> dict[str, list[int]] | None:
        """Numbers the denoted values that the model has, or returns None if it lacks the action."""
        slots, scene, allowed = self.model.slots, self.resolver.scene, {}
        for name in denoted.keys() & slots.keys():
            said = {slots[name].listed(value, scene) for value in denoted[name]}
            said |= {ABSENT} if NONE in said else set()
            allowed[name] = [n for n, value in enumerate(self.values[name]) if value in said]
        return {s: n for s, n in allowed.items() if n} if allowed.get(ACTION, True) else None

    def _certainty(self, posteriors: Mapping[str, FloatArray]) -> float:
        slots = self.model.slots.values()
        return min((posteriors[slot.name].max() for slot in slots if slot.refers), default=1.0)

    def _learned_fit(self, word: str) -> FloatArray | None:
        """Returns how well a word alone fits each object, or None if it singles out none."""
        count = len(self.resolver.scene.ids)
        target = next((s.name for s in self.model.slots.values() if s.group == "Target"), None)
        if target is None or not count:
            return None

        def posterior(token: str) -> FloatArray:
            evidence = self._heard(Analysis((token,), (token,), (UNPARSED,)), UNPARSED, None)
            return self._situation.infer(evidence)[target][:count] + 1e-12

        lift = posterior(word) / posterior("?")
        fit: FloatArray = lift / lift.max()
        return fit if np.median(fit) < 1 / _CLEAR else None
