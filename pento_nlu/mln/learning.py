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


class Learner(Parameters):
    def batch(self, examples: Sequence[Example]) -> Batch:
        return Batch(self, examples)

    def fit(self, batch: Batch, start: FloatArray | None = None) -> FloatArray:
        """The most probable weights. A search from `start`, if given, is cut shorter."""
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
        """A factor for the weights of each tree, to fit examples that they were not learned on."""
        structure = self.structure
        roots = [structure.roots.index(structure.root_of(t.scope[0])) for t in structure.terms]
        tree = self.spread(roots).astype(np.intp)
        batches = [(self.batch(examples), weights) for examples, weights in held_out]
        learned = self.deviations > 0

        def objective(factors: FloatArray) -> tuple[float, FloatArray]:
            # A weak pull toward 1 keeps a few faultless rows from making the model certain.
            loss, gradient = 5 * float(((factors - 1) ** 2).sum()), 10 * (factors - 1)
            for batch, weights in batches:
                part, slope = batch.loss(weights * np.where(learned, factors[tree], 1))
                loss += part
                gradient += np.bincount(tree, slope * weights * learned, len(factors))
            return loss, gradient

        ones = np.ones(len(structure.roots))
        found = optimize.minimize(
            objective, ones, jac=True, method="L-BFGS-B", bounds=[(0.2, 3)] * len(ones), tol=1e-4
        )
        return np.where(learned, found.x[tree], 1)
