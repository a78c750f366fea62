"""Learning: the weights that make the labels most probable given the evidence and the prior."""

from collections.abc import Sequence

import numpy as np
from scipy import optimize

from pento_nlu.arrays import FloatArray
from pento_nlu.mln.batch import Batch
from pento_nlu.mln.examples import Example
from pento_nlu.mln.parameters import Parameters

ITERATIONS = 40
SLIPS = 0.25  # see Batch.loss

_FACTORS = (0.4, 0.6, 0.8, 1.0, 1.2, 1.5)


class Learner(Parameters):
    """Fits the weights to examples, and calibrates them on others."""

    def batch(self, examples: Sequence[Example]) -> Batch:
        return Batch(self, examples)

    def fit(self, batch: Batch, start: FloatArray | None = None) -> FloatArray:
        """Finds the most probable weights. A search from `start`, if given, is cut shorter."""
        if not self.deviations.any():
            return self.means
        origin = self.means if start is None else start
        # Steps are scaled by the curvature, or rare words would take many times as long to learn.
        curvature = batch.curvature(origin)
        scale = self.deviations / np.sqrt(1 + curvature * self.deviations**2)
        precision = np.where(self.deviations > 0, self.deviations, 1) ** -2.0

        def objective(step: FloatArray) -> tuple[float, FloatArray]:
            weights = origin + scale * step
            loss, gradient = batch.loss(weights, SLIPS)
            pull = (weights - self.means) * precision
            return loss + float(pull @ (weights - self.means)) / 2, (gradient + pull) * scale

        options = {
            "maxiter": ITERATIONS if start is None else ITERATIONS // 2,
            "ftol": 1e-5,
            "maxcor": 6,
        }
        found = optimize.minimize(
            objective, np.zeros_like(origin), jac=True, method="L-BFGS-B", options=options
        )
        weights: FloatArray = origin + scale * found.x
        return weights

    def calibration(self, held_out: Sequence[tuple[Sequence[Example], FloatArray]]) -> FloatArray:
        """Finds a factor for each weight, the same within a tree, from held-out examples.

        It makes the best values as probable, on average, as they are right. The likelihood would
        be no guide: a few wrong labels would flatten every posterior.
        """
        structure, learned = self.structure, self.deviations > 0
        # One error is assumed, so that a few faultless examples do not make the model certain.
        excess = {root: np.ones(len(_FACTORS)) for root in structure.roots}
        for examples, weights in held_out:
            batch = self.batch(examples)
            for number, factor in enumerate(_FACTORS):
                for slot, found in batch.posteriors(np.where(learned, factor, 1) * weights).items():
                    excess[structure.root_of(slot)][number] += sum(
                        posterior.max() - (posterior.argmax() == example.gold[slot])
                        for posterior, example in zip(found, examples, strict=True)
                        if slot in example.gold
                    )
        factors = {
            root: np.interp(0, np.maximum.accumulate(found), _FACTORS)
            for root, found in excess.items()
        }
        by_term = [float(factors[structure.root_of(term.scope[0])]) for term in structure.terms]
        # Weights learned from all examples err less than these did, so they need less damping.
        return np.where(learned, self.spread([max(f, f**0.5) for f in by_term]), 1)
