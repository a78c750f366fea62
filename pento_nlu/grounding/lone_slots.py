"""Beliefs where each slot depends only on what the logical form says of that slot.

A domain's own model is of this kind. Its formulas raise all denoted values by one factor, so the
posterior is the scene's prior times that factor, and no word needs the network to be solved.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import prod

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.frame import Belief, Command, Frame
from pento_nlu.grounding.reading_evidence import doubts
from pento_nlu.grounding.slots import SETTLING, FrameSlot
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.denotations import Denotations, denotations, last_interpretation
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
        self._found: Interpretation | None = None
        self._denoted: Denotations = {}
        self._last: tuple[object, Frame] = None, {}
        for name, slot in self._slots.items():
            slot.see(resolver.scene, values[name], static)

    def frame(self, analysis: Analysis, reading: Reading, previous: Command | None) -> Frame:
        final, words = analysis.final, min(len(analysis.tokens), SETTLING)
        resolver = self._resolver
        found = last_interpretation(reading, resolver, previous, analysis if final else None)
        if found is not self._found:  # many a word does not change it
            self._found, self._denoted = found, denotations(found, resolver.domain)
        denoted = self._denoted
        doubted = doubts(reading, found, denoted, resolver.scene, final)
        if (state := (denoted, doubted, words)) != self._last[0]:
            frame = {
                name: slot.belief(denoted.get(name), doubted.get(name), words)
                for name, slot in self._slots.items()
            }
            self._last = state, frame
        return {**self._last[1]}

    def probability(self, denoted: Denotations, chosen: Mapping[str, Sequence[int]]) -> float:
        """Returns the probability that all these slots have one of their numbered values."""
        posteriors = (
            self._slots[name].belief(denoted.get(name), None, SETTLING).posterior.take(numbers)
            for name, numbers in chosen.items()
        )
        return min(prod(sum(posterior.tolist()) for posterior in posteriors), 1.0)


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
        self._posterior = lru_cache(_REMEMBERED)(self._solve)
        self.belief = lru_cache(_REMEMBERED)(self._belief)

    def see(self, scene: Scene, values: tuple[str, ...], static: Evidence) -> None:
        """Takes a scene, and keeps the beliefs if the values and their evidence are the same."""
        self._scene, own = scene, {name: static[name] for name in self._predicates & static.keys()}
        if (values, own) != (self._values, self._static):
            self._values, self._static = values, own
            self._numbers = {value: number for number, value in enumerate(values)}
            self._prior = self._solve_scene().tobytes()
            self.belief.cache_clear()

    def _solve_scene(self) -> FloatArray:
        name, values = self._slot.name, self._values
        if not self._of_scene.weights:
            return np.full(len(values), 1 / len(values))
        return self._of_scene.observe({name: values}, self._static).infer({})[name]

    def _belief(self, denoted: tuple[str, ...] | None, doubt: str | None, words: int) -> Belief:
        """Returns the belief, given the values that the form allows and why they may not last."""
        slot, values, raised = self._slot, self._values, None
        if denoted is not None:
            raised = tuple(map(self._numbers.get, slot.allowed(denoted, self._scene)))
            values = slot.shown(values, denoted, self._scene)
        return slot.believe(values, *self._posterior(self._prior, raised, doubt), words)

    def _solve(
        self, prior: bytes, raised: tuple[int | None, ...] | None, doubt: str | None
    ) -> tuple[FloatArray, int]:
        """Returns the posterior and its best value. Values are numbered, so scenes share it."""
        posterior = np.frombuffer(prior).copy()
        if raised is not None:
            factor, other = self._factors(doubt)
            factors = [other] * len(posterior)
            for number in raised:
                if number is not None:
                    factors[number] = factor
            posterior *= factors
            posterior /= sum(posterior.tolist())
        return posterior, int(posterior.argmax())

    def _solve_pair(self, doubt: str | None) -> list[float]:
        """Returns the probabilities of a denoted value and of another that is otherwise alike."""
        name = self._slot.name
        evidence: Evidence = {
            "Denotes": {(name, "<denoted>"): 1.0},
            "Tentative": {(name, doubt): 1.0} if doubt else {},
        }
        pair = self._of_words.observe({name: ("<denoted>", "<other>")}, {}).infer(evidence)[name]
        return [max(probability, _LEAST) for probability in pair.tolist()]


def are_apart(network: Network) -> bool:
    """Tells whether no formula ties two variables, and words only raise the denoted values."""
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
