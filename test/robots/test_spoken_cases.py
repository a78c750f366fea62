"""Numbers, names, places and text, as the robots of several domains hear them word by word.

The cases are model-written. One without commands must lead to none.
"""

from functools import cache
from random import Random

import pytest
from spoken_cases import CASES, carried_out, events_of, read_cases

from pento_nlu.model import Model


@cache
def model_of(name):
    own = CASES / f"{name}.yaml"
    return Model.load(own if own.exists() else name)


@pytest.mark.parametrize(
    ("name", "scene", "turns", "wanted"),
    [
        pytest.param(path.stem, *case, id=f"{path.stem}: {case[1]}")
        for path in sorted(CASES.glob("*.txt"))
        for case in read_cases(path)
    ],
)
def test_the_robot_does_what_was_meant(name, scene, turns, wanted):
    model = model_of(name)
    assert carried_out(model, events_of(model, scene, turns), wanted) == wanted


@pytest.mark.parametrize("name", ["office", "greenhouse"])
def test_no_run_of_numbers_after_a_refusal_leads_to_a_command(name):
    words = "minus -4 18 4.5 one twenty hundred and a half point oh 1/2 % degrees feet f uh to"
    random, model = Random(1), model_of(name)
    scene = next(read_cases(CASES / f"{name}.txt"))[0]
    for _ in range(60):
        turn = " ".join(["never", "set", "it", *random.choices(words.split(), k=6)])
        assert carried_out(model, events_of(model, scene, turn), []) == [], turn
