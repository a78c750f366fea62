"""Evidence for words that fit only roughly: a like colour, and the middle of a cluster."""

import pytest

from pento_nlu import Scene
from pento_nlu.domain import load_domain
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.scene import SceneObject
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.training import train
from pento_nlu.training.generator import generate

CLUSTER = {"centre": (1, 1), "west": (0, 1), "east": (2, 1), "north": (1, 0), "south": (1, 2)}
COLORS = {"centre": "pink", "west": "purple"}


@pytest.fixture(scope="module")
def evidence():
    domain = load_domain("pentomino-en")
    grounder = Grounder(train(generate(domain, 30, seed=2), tune=False))
    things = (
        SceneObject(name, *spot, properties={"color": COLORS.get(name, "green")})
        for name, spot in CLUSTER.items()
    )
    grounder.see(Scene(tuple(things)))
    return grounder.evidence(Analyser(domain).analyse("take the purple one"))


def test_a_neighbouring_colour_resembles_the_word_and_its_own_does_not(evidence):
    assert [(thing, how) for _, thing, how in evidence["Resembles"]] == [("centre", "color")]


def test_the_surrounded_object_is_most_amid(evidence):
    amid = dict(evidence["Amid"])
    assert max(CLUSTER, key=lambda name: amid[name,]) == "centre"
