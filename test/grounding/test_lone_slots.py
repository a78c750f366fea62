"""The short way for a domain's own model gives what solving the whole network gives."""

import numpy as np
import pytest

from pento_nlu import Interpreter
from pento_nlu.grounding.evidence import signature_of
from pento_nlu.grounding.lone_slots import are_apart
from pento_nlu.mln import Network, Template, compile_template
from pento_nlu.model import Model
from pento_nlu.training.generator import generate


@pytest.mark.parametrize("robot", ["pentomino-en", "rover-en", "home-en"])
def test_each_word_has_the_posteriors_of_the_whole_network(robot):
    model = Model.load(robot)
    assert are_apart(model.network)
    nlu = Interpreter(model)
    for row in generate(model.domain, 25, seed=7):
        nlu.see(row.scene)
        words = row.text.split()
        for count in range(1, len(words) + 2):
            frame = nlu.hear(" ".join(words[:count]), final=count > len(words))
            evidence = nlu.grounder.evidence(nlu.analysis)
            whole = model.network.observe(nlu.grounder.values, evidence).infer(evidence)
            for slot, posterior in whole.items():
                np.testing.assert_allclose(frame[slot].posterior, posterior, atol=1e-12)


@pytest.mark.parametrize(
    "formula",
    [
        "Word(+w) => Action(+a)",
        "Action(+a) ^ Option(+o)",
        'Denotes("action", +v) => Action(+v)',
        'Denotes("action", _) => Option("none")',
        'Denotes("action", "take") => Action("take")',
        'Denotes("argument", p) ^ Selected(p) => Argument(p)',
        'Tentative("action", _) ^ Denotes("option", v) => Option(v)',
    ],
)
def test_any_other_use_of_the_words_needs_the_whole_network(formula):
    model = Model.load("pentomino-en")
    template = Template.parse(f"{model.network.structure.template.text}\n{formula}", "test")
    network = Network.untrained(compile_template(template, signature_of(model.slots)))
    assert not are_apart(network)
