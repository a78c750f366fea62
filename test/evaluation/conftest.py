import itertools

import numpy as np
import pytest

from pento_nlu.corpus import Row, words_of
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.frame import Belief
from pento_nlu.scene import Scene, SceneObject

TWO_THINGS = Scene((SceneObject("a", 0, 0), SceneObject("b", 1, 0)))


def frame_of(guesses):
    """A guess is a value, or a value and its probability. Below a half it stays unknown."""
    frame = {}
    for slot, guess in guesses.items():
        value, p = guess if isinstance(guess, tuple) else (guess, 1.0)
        frame[slot] = Belief(value if p >= 0.5 else None, p, value, [value], np.array([p]))
    return frame


@pytest.fixture
def predicted():
    """Makes a prediction from the labels and the guesses after each word."""
    numbers = itertools.count()

    def make(gold, *guesses, text=None, scene=TWO_THINGS, **fields):
        words = words_of(text or "word " * len(guesses))
        row = Row(f"row{next(numbers)}", "en", words, scene, gold, **fields)
        frames = tuple(map(frame_of, guesses))
        return Prediction(row, frames, frames[-1])

    return make
