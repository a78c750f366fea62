"""All the evidence that a template can use, gathered the same way for training and for use."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pento_nlu.domain import Domain
from pento_nlu.frame import Command
from pento_nlu.grounding.mentions import Names, Synonyms, fit_synonyms
from pento_nlu.grounding.phrases import Chunker
from pento_nlu.grounding.scene_evidence import SCENE_PREDICATES, Scales, SceneEvidence, fit_scales
from pento_nlu.grounding.slots import GROUPS, FrameSlot
from pento_nlu.grounding.symbolic.resolver import Resolver
from pento_nlu.grounding.word_evidence import WORD_PREDICATES, WordEvidence
from pento_nlu.mln import Evidence, Key, Relation, Signature
from pento_nlu.scene import Scene
from pento_nlu.semantics import rmrs
from pento_nlu.semantics.analysis import Analysis, Reading

READING_PREDICATES = {"EP": 3, "RMRS": 3, "Denotes": 2, "Parse": 1}

UNPARSED = Reading((), (), 0.0, ())


@dataclass(frozen=True, slots=True)
class SceneHabits:
    """What the scenes of a corpus tell, without any label, of how properties are reported."""

    scales: Scales
    synonyms: Synonyms

    @classmethod
    def fit(cls, scenes: Sequence[Scene]) -> "SceneHabits":
        return cls(fit_scales(scenes), fit_synonyms(scenes))


def signature_of(slots: Mapping[str, FrameSlot]) -> Signature:
    groups = {group: [s.name for s in slots.values() if s.group == group] for group in GROUPS}
    passing = WORD_PREDICATES | READING_PREDICATES
    return Signature([*slots], SCENE_PREDICATES, passing, groups | {"Slot": [*slots]})


class Observer:
    """One scene's evidence. It works out the given predicates, and no others."""

    def __init__(
        self,
        scene: Scene,
        domain: Domain,
        slots: Mapping[str, FrameSlot],
        habits: SceneHabits,
        predicates: Collection[str],
    ) -> None:
        self._predicates = predicates
        self._of_words = [name for name in WORD_PREDICATES if name in predicates]
        self._chunker = Chunker.of(domain)
        self._names = Names(scene, habits.synonyms)
        self.reads_parse = reads_parse(predicates)
        self.resolver = Resolver(domain, scene)
        self.values = {name: slot.values_in(scene) for name, slot in slots.items()}
        self.lasting = SceneEvidence(scene, habits.scales, slots).of(predicates)

    def choose(self, analysis: Analysis, previous: Command | None) -> Reading:
        """The reading that fits the scene best by the resolver's rules, if the choice matters."""
        if self.reads_parse and len(analysis.readings) > 1:
            return self.resolver.choose(analysis, previous)
        return analysis.readings[0]

    def hear(self, analysis: Analysis, reading: Reading, previous: Command | None) -> Evidence:
        words = WordEvidence(analysis, previous or {}, self._chunker, self._names)
        evidence = words.of(self._of_words)
        if "Denotes" in self._predicates:
            allowed = self.resolver.denotations(reading, previous).items()
            evidence["Denotes"] = {(slot, v): 1.0 for slot, values in allowed for v in values}
        if "Parse" in self._predicates:
            evidence["Parse"] = _parse(reading)
        if "EP" in self._predicates or "RMRS" in self._predicates:
            evidence |= _rmrs(reading)
        return evidence


def reads_parse(predicates: Collection[str]) -> bool:
    return any(name in predicates for name in READING_PREDICATES)


def _parse(reading: Reading) -> Relation:
    """How far the reading can be trusted."""
    atoms: dict[Key, float] = {(flaw.kind,): 1.0 for flaw in reading.flaws}
    if not reading.clauses:
        return atoms
    clause = reading.clauses[-1]
    if not clause.themes:
        atoms["no object",] = 1.0
    elif clause.themes[-1].determiner == "it":
        atoms["pronoun",] = 1.0
    if not clause.action:
        atoms["no action, a place" if clause.place else "no action",] = 1.0
    return atoms


def _rmrs(reading: Reading) -> dict[str, Relation]:
    atoms = rmrs.atoms(reading)
    return {
        "EP": {tuple(atom): 1.0 for atom in atoms if isinstance(atom, rmrs.Predication)},
        "RMRS": {tuple(atom): 1.0 for atom in atoms if isinstance(atom, rmrs.Argument)},
    }
