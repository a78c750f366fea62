"""All the evidence that a template can use, gathered the same way for training and for use."""

from collections.abc import Collection, Iterable

from pento_nlu.domain import Domain
from pento_nlu.frame import Command
from pento_nlu.grounding.phrases import Chunker
from pento_nlu.grounding.scene_evidence import SCENE_PREDICATES, Scales, SceneEvidence
from pento_nlu.grounding.slots import CLOSED_GROUPS, OBJECT_GROUPS, FrameSlot
from pento_nlu.grounding.word_evidence import WORD_PREDICATES, Names, WordEvidence
from pento_nlu.mln import Evidence, Relation, Signature
from pento_nlu.scene import Scene
from pento_nlu.semantics import rmrs
from pento_nlu.semantics.analysis import Analysis, Reading

READING_PREDICATES = {"EP": 3, "RMRS": 3, "Denotes": 2}


def signature_of(slots: Iterable[FrameSlot]) -> Signature:
    groups: dict[str, list[str]] = {name: [] for name in ("Slot", *CLOSED_GROUPS, *OBJECT_GROUPS)}
    for slot in slots:
        groups["Slot"].append(slot.name)
        groups[slot.group].append(slot.name)
    return Signature(groups["Slot"], SCENE_PREDICATES, WORD_PREDICATES | READING_PREDICATES, groups)


class Observer:
    """Works out the given predicates, and no others."""

    def __init__(self, domain: Domain, scales: Scales, predicates: Collection[str]) -> None:
        self._domain, self._scales, self._predicates = domain, scales, predicates
        self._of_words = [name for name in WORD_PREDICATES if name in predicates]
        self.reads_parse = any(name in predicates for name in READING_PREDICATES)
        self._chunker = Chunker(domain)
        self.see(Scene())

    def see(self, scene: Scene) -> Evidence:
        self._names = Names(scene)
        return SceneEvidence(scene, self._scales).of(self._predicates)

    def choose(self, analysis: Analysis, previous: Command | None) -> Reading:
        """The reading that the scene allows best, by the resolver's rules."""
        return analysis.readings[0]

    def hear(self, analysis: Analysis, reading: Reading, previous: Command | None) -> Evidence:
        words = WordEvidence(analysis, previous or {}, self._chunker, self._names)
        evidence = words.of(self._of_words)
        if "EP" in self._predicates or "RMRS" in self._predicates:
            evidence |= _rmrs(reading)
        return evidence


def _rmrs(reading: Reading) -> dict[str, Relation]:
    atoms = rmrs.atoms(reading)
    return {
        "EP": {tuple(atom): 1.0 for atom in atoms if isinstance(atom, rmrs.Predication)},
        "RMRS": {tuple(atom): 1.0 for atom in atoms if isinstance(atom, rmrs.Argument)},
    }
