"""All the evidence that a template can use, gathered the same way for training and for use."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from pento_nlu.domain import Domain
from pento_nlu.frame import Command, as_text
from pento_nlu.grounding.naming import Namer, Synonyms, fit_synonyms
from pento_nlu.grounding.phrases import Chunker
from pento_nlu.grounding.reading_evidence import READING_PREDICATES, ReadingEvidence
from pento_nlu.grounding.scene_evidence import SCENE_PREDICATES, Scales, SceneEvidence, fit_scales
from pento_nlu.grounding.slots import GROUPS, FrameSlot
from pento_nlu.grounding.word_evidence import WORD_PREDICATES, WordEvidence
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Evidence, Signature
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading

UNPARSED = Reading((), (), 0.0, ())


@dataclass(frozen=True, slots=True)
class SceneStatistics:
    """What the scenes of a corpus tell, without any label, of how properties are reported."""

    scales: Scales = field(default_factory=dict)
    synonyms: Synonyms = field(default_factory=dict)

    @classmethod
    def fit(cls, scenes: Sequence[Scene], domain: Domain) -> "SceneStatistics":
        return cls(fit_scales(scenes), fit_synonyms(scenes, domain))


def signature_of(slots: Mapping[str, FrameSlot]) -> Signature:
    """Returns the predicates, slots and groups that a template for these slots may mention."""
    groups = {group: [s.name for s in slots.values() if s.group == group] for group in GROUPS}
    groups["Landmark"] += groups["Neighbour"]
    dynamic = WORD_PREDICATES | READING_PREDICATES
    return Signature([*slots], SCENE_PREDICATES, dynamic, groups | {"Slot": [*slots]})


def reads_parse(predicates: Collection[str]) -> bool:
    return any(name in predicates for name in READING_PREDICATES)


class Observer:
    """Gathers the evidence in the resolver's scene, for the given predicates and no others."""

    def __init__(
        self,
        resolver: Resolver,
        slots: Mapping[str, FrameSlot],
        statistics: SceneStatistics,
        predicates: Collection[str],
    ) -> None:
        self._resolver, self._slots, scene = resolver, slots, resolver.scene
        self._of_words = [name for name in WORD_PREDICATES if name in predicates]
        self._of_reading = [name for name in READING_PREDICATES if name in predicates]
        self._chunker = Chunker.of(resolver.domain)
        self._namer = Namer(resolver, statistics.synonyms)
        self.values = {name: slot.values_in(scene) for name, slot in slots.items()}
        """What each slot can be in this scene."""
        self.static = SceneEvidence(resolver, statistics.scales, slots).of(predicates)
        """The evidence that holds whatever is said."""

    def hear(
        self, analysis: Analysis, meant: ReadingEvidence, previous: Command | None
    ) -> Evidence:
        """Returns the evidence of the words, and of what they are taken to mean."""
        evidence = meant.of(self._of_reading, self._slots)
        if self._of_words:
            before = {slot: as_text(value) for slot, value in (previous or {}).items()}
            words = WordEvidence(analysis, before, self._chunker, self._namer)
            evidence |= words.of(self._of_words)
        return evidence
