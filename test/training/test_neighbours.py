"""A landmark that the recordings always have beside the target is looked for there."""

from random import Random

import pytest

from pento_nlu import Interpreter, Scene
from pento_nlu.corpus import Row, words_of
from pento_nlu.model import Model
from pento_nlu.scene import SceneObject
from pento_nlu.training import train

COUNT = 20


def row(number, apart):
    """A line of green things, with one red one. The landmark is `apart` places to its right."""
    red = Random(number).randrange(COUNT - 10)
    colors = ["red" if n == red else "green" for n in range(COUNT)]
    things = (SceneObject(f"o{n}", n, 0, None, {"color": c}) for n, c in enumerate(colors))
    words = words_of("the red one left of the green one")
    gold = {"piece": f"o{red}", "support": f"o{red + apart}"}
    return Row(f"r{number}", "en", words, Scene(tuple(things), COUNT, 1), gold)


@pytest.mark.parametrize(("apart", "group"), [(1, "Neighbour"), (9, "Landmark")])
def test_only_a_slot_that_lies_near_the_target_is_its_neighbour(apart, group):
    model = train([row(number, apart) for number in range(24)])
    assert [slot.group for slot in model.slots.values()] == ["Target", group]


def test_of_many_alike_the_landmark_is_the_one_beside_the_target(tmp_path):
    train([row(number, 1) for number in range(24)]).save(tmp_path / "line.model")
    nlu = Interpreter(Model.load(tmp_path / "line.model"))
    for unseen in (row(number, 1) for number in range(100, 105)):
        nlu.see(unseen.scene)
        frame = nlu.hear(unseen.text, final=True)
        assert {slot: belief.best for slot, belief in frame.items()} == unseen.gold
