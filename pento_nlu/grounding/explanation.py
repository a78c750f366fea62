"""Why a frame is as it is: the words, properties and weights behind each slot."""

from dataclasses import dataclass

from pento_nlu.frame import Frame
from pento_nlu.grounding.slots import ABSENT
from pento_nlu.mln import Evidence, Network
from pento_nlu.mln.reasons import Reason, reasons

_SHOWN = 6


@dataclass(frozen=True, slots=True)
class Explanation:
    """What speaks for a slot's best value and against its rival, the strongest first."""

    slot: str
    best: str
    probability: float
    rival: str
    reasons: list[Reason]

    def __str__(self) -> str:
        best, rival = (value or "(absent)" for value in (self.best, self.rival))
        lines = [f"{self.slot} = {best} ({self.probability:.0%}) rather than {rival}"]
        lines += [
            f"  {reason.effect:+6.2f}  {reason.grounding}" for reason in self.reasons[:_SHOWN]
        ]
        return "\n".join(lines)


def explain(network: Network, frame: Frame, evidence: Evidence) -> list[Explanation]:
    """One explanation for each slot that has a choice."""
    values = {slot: belief.values for slot, belief in frame.items()}
    explanations = []
    for slot, belief in frame.items():
        if len(belief.values) > 1:
            best = belief.best or ABSENT
            ranked = (belief.values[n] for n in (-belief.posterior).argsort(kind="stable"))
            rival = next(value for value in ranked if value != best)
            found = reasons(network, values, evidence, slot, best, rival)
            explanations.append(Explanation(slot, best, belief.probability, rival, found))
    return explanations
