"""Which weights make one value of a slot more probable than another."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pento_nlu.mln.batch import Batch
from pento_nlu.mln.compiler import Term, predicate_of
from pento_nlu.mln.examples import Encoder
from pento_nlu.mln.joins import Evidence
from pento_nlu.mln.network import Network
from pento_nlu.mln.parameters import Parameters
from pento_nlu.mln.template import Atom, Constant

_NEGLIGIBLE = 0.005


@dataclass(frozen=True, slots=True)
class Reason:
    """A formula with its + variables filled in, and what it adds to the log odds."""

    grounding: str
    weight: float
    effect: float


def reasons(
    network: Network,
    values: Mapping[str, Sequence[str]],
    evidence: Evidence,
    slot: str,
    best: str,
    rival: str,
) -> list[Reason]:
    """Lists the weights by effect: their size times how much more often they apply for `best`."""
    encoder = Encoder(network.structure, sharing=False)
    cases = [encoder.ground(values, evidence, {slot: value}) for value in (best, rival)]
    parameters = Parameters(encoder, cases)
    weights = parameters.weights_of(network)
    for_best, for_rival = (Batch(parameters, [case]).loss(weights)[1] for case in cases)
    effects = weights * (for_rival - for_best)
    telling = np.abs(effects) > _NEGLIGIBLE
    groundings = parameters.network(weights * telling).groundings()
    found = [
        Reason(_written(term, binding), weight, float(effect))
        for (term, binding, weight), effect in zip(groundings, effects[telling], strict=True)
    ]
    return sorted(found, key=lambda reason: -abs(reason.effect))


def _written(term: Term, binding: Mapping[str, str]) -> str:
    def argument(name: str | Constant) -> str:
        if isinstance(name, Constant):
            return repr(name.text)
        return repr(binding[name]) if name in binding else re.sub(r"^_\d+$", "_", name)

    def written(atom: Atom) -> str:
        arguments = ", ".join(map(argument, atom.arguments))
        return f"{'!' * atom.negated}{predicate_of(atom.predicate)}({arguments})"

    return " ^ ".join(map(written, term.rule.evidence + term.rule.queries))
