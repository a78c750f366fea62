"""Evidence that is held in an array gives what the same atoms give one by one."""

from dataclasses import replace

import numpy as np
import pytest

from pento_nlu import Scene
from pento_nlu.domain import load_domain
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.scene import SceneObject
from pento_nlu.scene.features import Geometry
from pento_nlu.scene.layout import Layout
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.training import train
from pento_nlu.training.generator import generate


@pytest.fixture(scope="module")
def cases():
    """For some rows: the network, each slot's values and all evidence."""
    domain = load_domain("pentomino-en")
    rows = generate(domain, 30, seed=2)
    model, analyser = train(rows, tune=False), Analyser(domain)
    grounder, found = Grounder(model), []
    for row in rows[:8]:
        grounder.see(replace(row.scene, selected=row.scene.ids[0]))
        found.append(
            (model.network, grounder.values, grounder.evidence(analyser.analyse(row.text)))
        )
    return found


def test_arrays_and_atoms_give_the_same_posteriors(cases):
    for network, values, evidence in cases:
        atoms = {name: dict(relation) for name, relation in evidence.items()}
        spelt_out = network.observe(values, atoms).infer(atoms)
        for slot, posterior in network.observe(values, evidence).infer(evidence).items():
            assert posterior == pytest.approx(spelt_out[slot])


def test_joint_probabilities_add_up_to_the_posterior(cases):
    network, values, evidence = cases[0]
    situation = network.observe(values, evidence)
    numbers = range(len(values["argument"]))
    joints = [situation.probability(evidence, {"action": [1], "argument": [n]}) for n in numbers]
    assert sum(joints) == pytest.approx(situation.infer(evidence)["action"][1])


def test_neighbours_in_a_large_scene_are_the_nearest_others():
    spots = np.random.default_rng(0).random((300, 2)).tolist() + [[2.0, 2.0]] * 10
    layout = Layout(Scene(tuple(SceneObject(f"o{n}", *xy) for n, xy in enumerate(spots))), {})
    ones, others, _ = Geometry(layout).neighbours()
    distances = np.linalg.norm(layout.xy[:, None] - layout.xy, axis=2)
    np.fill_diagonal(distances, np.inf)
    assert distances[ones, others] == pytest.approx(np.sort(distances)[:, :6].ravel())
