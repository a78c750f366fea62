"""What a reading makes true, once it has been interpreted in the scene."""

from collections.abc import Collection, Iterator, Mapping

from pento_nlu.forms import Cause
from pento_nlu.frame import NONE, Command
from pento_nlu.grounding.slots import FrameSlot
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.denotations import Denotations, denotations, last_interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.mln import Relation
from pento_nlu.scene import Scene
from pento_nlu.semantics import rmrs
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.slots.filling import fill

READING_PREDICATES = {"Denotes": 2, "Parse": 1, "Tentative": 2, "EP": 3, "RMRS": 3}


class ReadingEvidence:
    """A reading, and the interpretation of the one clause in it that the frame is about."""

    def __init__(
        self, reading: Reading, found: Interpretation | None, resolver: Resolver, final: bool
    ) -> None:
        self.reading, self._found, self._final = reading, found, final
        self._scene = resolver.scene
        self.is_like_generated = False
        """Whether it is worded as generated rows are, whose parse is always right."""
        self.denoted = denotations(found, resolver.domain)

    @classmethod
    def of_last_clause(
        cls, analysis: Analysis, reading: Reading, resolver: Resolver, previous: Command | None
    ) -> "ReadingEvidence":
        found = last_interpretation(
            reading, resolver, previous, analysis if analysis.final else None
        )
        return cls(reading, found, resolver, analysis.final)

    def of(
        self, predicates: Collection[str], slots: Mapping[str, FrameSlot]
    ) -> dict[str, Relation]:
        evidence: dict[str, Relation] = {}
        if "Denotes" in predicates:
            evidence["Denotes"] = {
                (name, value): 1.0
                for name, values in self.denoted.items()
                if name in slots
                for value in slots[name].allowed(values, self._scene)
            }
        if "Parse" in predicates:
            evidence["Parse"] = {(state,): 1.0 for state in self._states()}
        if "Tentative" in predicates:
            found = doubts(self.reading, self._found, self.denoted, self._scene, self._final)
            evidence["Tentative"] = dict.fromkeys(found.items(), 1.0)
        if "EP" in predicates or "RMRS" in predicates:
            atoms = rmrs.atoms(self.reading)
            for name, kind in ("EP", rmrs.Predication), ("RMRS", rmrs.Argument):
                evidence[name] = {tuple(atom): 1.0 for atom in atoms if isinstance(atom, kind)}
        return evidence

    def _states(self) -> Iterator[str]:
        """Yields what bears on how far the reading can be trusted."""
        yield from (str(issue.cause) for issue in self.reading.issues)
        if self.is_like_generated:
            yield "generated"
        if not self._found:
            return
        clause, action = self._found.clause, self._found.action
        if not clause.themes:
            yield "no object"
        elif clause.themes[-1].determiner == "it":
            yield "pronoun"
        if action:
            names = (slot.name for slot in action.slots)
            yield from (f"no fitting {n}" for n in names if NONE in self.denoted.get(n, ()))
        else:
            yield "no action, a place" if clause.place else "no action"


def doubts(
    reading: Reading, found: Interpretation | None, denoted: Denotations, scene: Scene, final: bool
) -> dict[str, str]:
    """Returns the slots whose denoted value may well not last, each with the reason."""
    reasons: dict[str, str] = {}
    if found is None:
        return reasons
    causes = [issue.cause for issue in reading.issues]
    is_aside, is_unfinished = Cause.ASIDE in causes, Cause.UNFINISHED in causes
    said = fill(found.clause, found.action).said if found.action else {}
    for name in said or denoted:
        if is_aside and (values := denoted.get(name)) and values[0] in scene.index:
            reasons[name] = "aside"
        elif final:
            continue
        elif said.get(name, NONE) is None:
            reasons[name] = "unsaid"
        elif is_unfinished and denoted.get(name) == (NONE,):
            reasons[name] = "unfinished"
    return reasons
