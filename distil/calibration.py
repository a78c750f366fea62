"""Prints the weights that turn the ranker's evidence into probabilities."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from distil.domains import FITTED_POOLS, drawn_trials, pooled_trials, trials
from distil.marked import is_request, split_sentences, words_of
from pento_nlu.arrays import FloatArray
from pento_nlu.learned.encoder import SentenceEncoder, sentence_encoder
from pento_nlu.learned.ranker import example_ranker
from pento_nlu.words.tokens import tokenise

# How much each number of examples an action counts. Most domains will have several.
_SIZES = {1: 0.1, 3: 0.2, 8: 1.0}
# How much all strays count against all wordings.
_STRAYS = 2.0
_DRAWS = 2
_MOST_STRAYS = 350


def cases(encoder: SentenceEncoder | None) -> Iterator[tuple[FloatArray, int, float]]:
    """Yields the evidence for each sentence, its label's row or -1, and its weight."""
    _, unseen = split_sentences("en")
    talk = [" ".join(words_of(each)) for each in unseen if not is_request(each)][::3]
    drawn = drawn_trials(_DRAWS) | pooled_trials(FITTED_POOLS, _DRAWS)
    for trial in chain(trials().values(), *drawn.values()):
        others = trial.strays + trial.siblings
        strays = others[:: 1 + len(others) // _MOST_STRAYS] + talk
        for size, weight in _SIZES.items():
            examples = [(tokenise(t), a) for a, own in trial.examples.items() for t in own[:size]]
            ranker = example_ranker("en", examples, encoder)
            for text, action in trial.wordings:
                yield ranker.evidence(tokenise(text))[0], ranker.labels.index(action), weight
            share = _STRAYS * len(trial.wordings) / len(strays)
            for text in strays:
                yield ranker.evidence(tokenise(text))[0], -1, weight * share


def fitted(encoder: SentenceEncoder | None) -> list[float]:
    evidence, rows, weights = map(np.array, zip(*cases(encoder), strict=True))

    def loss(calibration: FloatArray) -> float:
        odds = np.column_stack([evidence @ calibration, np.zeros(len(rows))])
        return -np.average(log_softmax(odds, axis=1)[np.arange(len(rows)), rows], weights=weights)

    return minimize(loss, np.zeros(evidence.shape[2])).x.round(1).tolist()


if __name__ == "__main__":
    print({True: fitted(sentence_encoder()), False: fitted(None)})
