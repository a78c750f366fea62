"""Why a frame is as it is: the words, properties and weights behind each slot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pento_nlu.frame import Frame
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


def explain(
    network: Network, values: Mapping[str, Sequence[str]], frame: Frame, evidence: Evidence
) -> list[Explanation]:
    """Explains each slot that has a choice. `values` are as the network lists them."""
    explanations = []
    for slot, belief in frame.items():
        if len(belief.values) > 1:
            ranked = (-belief.posterior).argsort(kind="stable").tolist()
            best = belief.values.index(belief.best) if belief.best else ranked[0]
            rival = next(number for number in ranked if number != best)
            found = reasons(
                network, values, evidence, slot, values[slot][best], values[slot][rival]
            )
            shown = belief.values[best], belief.probability, belief.values[rival]
            explanations.append(Explanation(slot, *shown, found))
    return explanations
