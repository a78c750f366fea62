"""All the evidence that a template can use, gathered the same way for training and for use."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pento_nlu.domain import Domain
from pento_nlu.frame import NONE, Command, as_text
from pento_nlu.grounding.mentions import Names, Synonyms, fit_synonyms
from pento_nlu.grounding.phrases import Chunker
from pento_nlu.grounding.scene_evidence import SCENE_PREDICATES, Scales, SceneEvidence, fit_scales
from pento_nlu.grounding.slots import GROUPS, FrameSlot
from pento_nlu.grounding.word_evidence import WORD_PREDICATES, WordEvidence
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Evidence, Relation, Signature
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
        before = {slot: as_text(value) for slot, value in (previous or {}).items()}
        words = WordEvidence(analysis, before, self._chunker, self._names)
        evidence = words.of(self._of_words)
        if "Denotes" in self._predicates or "Parse" in self._predicates:
            allowed = self.resolver.denotations(reading, previous)
            evidence["Denotes"] = {(s, v): 1.0 for s, values in allowed.items() for v in values}
            states = _states(reading, allowed, self.resolver.domain)
            evidence["Parse"] = {(state,): 1.0 for state in states}
        if "EP" in self._predicates or "RMRS" in self._predicates:
            evidence |= _rmrs(reading)
        return evidence


def reads_parse(predicates: Collection[str]) -> bool:
    return any(name in predicates for name in READING_PREDICATES)


def _states(
    reading: Reading, allowed: Mapping[str, Sequence[str]], domain: Domain
) -> Iterator[str]:
    """What bears on how far a reading can be trusted."""
    yield from (str(issue.cause) for issue in reading.issues)
    for clause in reading.clauses[-1:]:
        if not clause.themes:
            yield "no object"
        elif clause.themes[-1].determiner == "it":
            yield "pronoun"
        if action := domain.actions.get(clause.action):
            names = (slot.name for slot in action.slots)
            yield from (f"no fitting {name}" for name in names if NONE in allowed.get(name, ()))
        else:
            yield "no action, a place" if clause.place else "no action"


def _rmrs(reading: Reading) -> dict[str, Relation]:
    atoms = rmrs.atoms(reading)
    return {
        "EP": {tuple(atom): 1.0 for atom in atoms if isinstance(atom, rmrs.Predication)},
        "RMRS": {tuple(atom): 1.0 for atom in atoms if isinstance(atom, rmrs.Argument)},
    }
