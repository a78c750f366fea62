"""Beliefs where each slot depends only on what the logical form says of that slot.

A domain's own model is of this kind. Its formulas raise all denoted values by one factor, so the
posterior is the scene's prior times that factor, and no word needs the network to be solved.
"""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.frame import Belief, Command, Frame
from pento_nlu.grounding.reading_evidence import ReadingEvidence
from pento_nlu.grounding.slots import SETTLING, FrameSlot
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.denotations import last_interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Constant, Evidence, Network
from pento_nlu.mln.compiler import Term
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading

_REMEMBERED = 500  # beliefs of one slot
_LEAST = 1e-300  # keeps the sum above 0, however large the weights


class LoneSlots:
    """Makes the frames of a network whose slots `are_apart`. It must `see` a scene first."""

    def __init__(self, slots: Mapping[str, FrameSlot], network: Network) -> None:
        self._slots = {name: _LoneSlot(slot, network) for name, slot in slots.items()}

    def see(
        self, resolver: Resolver, values: Mapping[str, tuple[str, ...]], static: Evidence
    ) -> None:
        self._resolver = resolver
        self._last: tuple[Interpretation | None, object, Frame] = None, None, {}
        for name, slot in self._slots.items():
            slot.see(resolver.scene, values[name], static)

    def frame(self, analysis: Analysis, reading: Reading, previous: Command | None) -> Frame:
        final, words = analysis.final, min(len(analysis.tokens), SETTLING)
        found = last_interpretation(reading, self._resolver, previous, analysis if final else None)
        state = reading.issues, final, words
        if found is not self._last[0] or state != self._last[1]:  # many a word changes neither
            meant = ReadingEvidence(reading, found, self._resolver, final)
            denoted, doubts = meant.denoted, meant.doubts()
            frame = {
                name: slot.belief(denoted.get(name), doubts.get(name), words)
                for name, slot in self._slots.items()
            }
            self._last = found, state, frame
        return {**self._last[2]}


class _LoneSlot:
    """One slot, with the part of the network that is about it."""

    def __init__(self, slot: FrameSlot, network: Network) -> None:
        self._slot = slot
        self._of_words = network.of_one_slot(slot.name, lambda term: not term.static)
        self._of_scene = network.of_one_slot(slot.name, lambda term: term.static)
        self._predicates = self._of_scene.structure.predicates
        self._scene = Scene()
        self._values: tuple[str, ...] = ()
        self._static: Evidence = {}
        self._factors = cache(self._solve_pair)
        self.belief = lru_cache(_REMEMBERED)(self._belief)

    def see(self, scene: Scene, values: tuple[str, ...], static: Evidence) -> None:
        """What is known is kept, as long as the values and their evidence stay the same."""
        self._scene, own = scene, {name: static[name] for name in self._predicates & static.keys()}
        if (values, own) != (self._values, self._static):
            self._values, self._static = values, own
            self._numbers = {value: number for number, value in enumerate(values)}
            self._prior = self._solve_scene()
            self.belief.cache_clear()

    def _solve_scene(self) -> FloatArray:
        name, values = self._slot.name, self._values
        if not self._of_scene.weights:
            return np.full(len(values), 1 / len(values))
        return self._of_scene.observe({name: values}, self._static).infer({})[name]

    def _belief(self, denoted: tuple[str, ...] | None, doubt: str | None, words: int) -> Belief:
        """`denoted` are the values that the form allows, and `doubt` is why they may not last."""
        slot, values, posterior = self._slot, self._values, self._prior
        if denoted is not None:
            raised, other = self._factors(doubt)
            factors = [other] * len(values)
            for number in map(self._numbers.get, slot.allowed(denoted, self._scene)):
                if number is not None:
                    factors[number] = raised
            posterior = np.multiply(posterior, factors)
            posterior /= sum(posterior.tolist())
            values = slot.shown(values, denoted, self._scene)
        return slot.believe(values, posterior, int(posterior.argmax()), words)

    def _solve_pair(self, doubt: str | None) -> list[float]:
        """The probabilities of a denoted value and another, if nothing else tells them apart."""
        name = self._slot.name
        evidence: Evidence = {
            "Denotes": {(name, "<denoted>"): 1.0},
            "Tentative": {(name, doubt): 1.0} if doubt else {},
        }
        pair = self._of_words.observe({name: ("<denoted>", "<other>")}, {}).infer(evidence)[name]
        return [max(probability, _LEAST) for probability in pair.tolist()]


def are_apart(network: Network) -> bool:
    """Whether no formula ties two variables, or does more with words than raise denoted values."""
    structure = network.structure
    return not structure.edges and all(map(_treats_denoted_alike, structure.terms))


def _treats_denoted_alike(term: Term) -> bool:
    if term.static:
        return True
    slot = Constant(term.scope[0])
    table = [(atom.predicate, atom.arguments) for atom in term.table.join.atoms]
    (value,) = term.cell_arguments
    return (
        table == [("Denotes", (slot, value))]
        and not (term.table.plus or isinstance(value, Constant))
        and all((a.predicate, a.arguments[0]) == ("Tentative", slot) for a in term.bag.join.atoms)
    )
