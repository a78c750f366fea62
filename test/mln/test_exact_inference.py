"""The array operations against the definition: weights times true groundings, over all worlds."""

from itertools import product
from random import Random

import numpy as np
import pytest

from pento_nlu.mln import Constant, Signature, Template, compile_template
from pento_nlu.mln.examples import Encoder
from pento_nlu.mln.learning import Learner
from pento_nlu.mln.reasons import reasons

SIGNATURE = Signature(
    ["action", "argument", "option"],
    {"Thing": 1, "Has": 2, "Near": 2, "Lies": 3},
    {"Word": 1, "Part": 1, "Says": 2, "Names": 2},
    {"Closed": ["action", "option"]},
)
TEMPLATES = {
    "independent slots": """
        Word(+w) => $Closed(+v)
        Word(+w) ^ Has(p, +f) => Argument(p)
        Word(w) ^ Has(p, w) => Argument(p)
        Word(+w) ^ !Has(p, "red") => Argument(p)
        Says(k, +w) ^ Says(k, +u) => Option("up")""",
    "slots in a chain": """
        Action(+a) ^ Option(+o)
        shared Word(+w) => $Closed(+v)
        Word(+w) ^ Has(p, +f) => Option(+o) ^ Argument(p)""",
    "a landmark between two slots": """
        hidden Mark(Thing)
        Word(+w) ^ Lies(p, q, +r) => Argument(p) ^ Mark(q)
        Has(q, +f) => Action(+a) ^ Mark(q)""",
    "a referent for each part": """
        hidden Refers(Part, Thing)
        Argument(p) ^ Refers(k, q) => Near(p, q).
        Says(k, +w) ^ Has(q, +f) => Refers(k, q)
        Says(k, +w) ^ Lies(p, q, +r) => Argument(p) ^ Refers(k, q)
        Says(k, w) ^ Has(q, w) => Refers(k, q)
        Word(+w) ^ Names(k, q) => Refers(k, q)
        Word(w) ^ Has(q, w) => Refers(k, q)
        Has(q, +f) => Refers(k, q)
        Has(p, +f) => Action(+a) ^ Argument(p)""",
}
WORDS = ["red", "big", "go"]


def situation(seed):
    random = Random(seed)
    things, parts = ["a", "b", "c"][: 2 + seed % 2], ["1", "2"][: seed % 3]

    def some(*ranges):
        return {key: random.choice([1, 0.3]) for key in product(*ranges) if random.random() < 0.6}

    values = {"action": ["take", "put"], "argument": things, "option": ["up", "none", "put"]}
    scene = {
        "Thing": {(thing,): 1 for thing in things},
        "Has": some(things, WORDS),
        "Near": some(things, things) | {("a", "a"): 1},
        "Lies": some(things, things, ["left", "on"]),
    }
    words = {
        "Word": some(WORDS),
        "Part": {(part,): 1 for part in parts},
        "Says": some(parts, WORDS),
        "Names": some(parts, things),
    }
    return values, scene, words


def truth(atoms, facts, binding):
    """The summed value of all groundings that agree with the binding."""
    if not atoms:
        return 1
    atom, *rest = sorted(atoms, key=lambda each: each.negated)
    total = 0
    for key, value in facts[atom.predicate].items():
        bound = dict(binding)
        if all(
            (name.text if isinstance(name, Constant) else bound.setdefault(name, part)) == part
            for name, part in zip(atom.arguments, key, strict=True)
        ):
            total += value * truth(rest, facts, bound)
    return truth(rest, facts, binding) - total if atom.negated else total


def worlds(network, values, evidence):
    """Each assignment of the slots, with its probability."""
    structure, found = network.structure, {}
    ranges = {(slot,): values[slot] for slot in structure.slots}
    for name, hidden in structure.hidden.items():
        for index in evidence[hidden.index] if hidden.index else [()]:
            ranges[(name, *index)] = [key[0] for key in evidence[hidden.values]]
    weights = list(network.groundings())
    for choice in product(*ranges.values()):
        facts = evidence | {name: {} for name in (*structure.slots, *structure.hidden)}
        for (name, *index), value in zip(ranges, choice, strict=True):
            facts[name][(*index, value)] = 1
        allowed = all(
            (p, q) in evidence["Near"]
            for parent, child in structure.constraints
            for (p,), (_, q) in product(facts[parent], facts[child])
        )
        score = sum(w * truth(t.rule.evidence + t.rule.queries, facts, b) for t, b, w in weights)
        found[choice[:3]] = found.get(choice[:3], 0) + allowed * np.exp(score)
    return {frame: odds / sum(found.values()) for frame, odds in found.items()}


@pytest.fixture(params=TEMPLATES.values(), ids=TEMPLATES)
def case(request):
    encoder = Encoder(compile_template(Template.parse(request.param), SIGNATURE))
    gold = {"action": "put", "argument": "a"}
    examples = [encoder.ground(v, s | w, gold) for v, s, w in map(situation, range(6))]
    learner = Learner(encoder, examples)
    return (
        learner,
        learner.batch(examples),
        np.random.default_rng(0).normal(size=len(learner.means)),
    )


def test_posterior_is_that_of_enumerating_all_worlds(case):
    learner, batch, weights = case
    network = learner.network(weights)
    for seed in range(6):
        values, scene, words = situation(seed)
        frames = worlds(network, values, scene | words)
        observed = network.observe(values, scene)
        observed.infer(situation(seed + 6)[2])  # an earlier query leaves no trace
        for place, (slot, posterior) in enumerate(observed.infer(words).items()):
            exact = [sum(p for f, p in frames.items() if f[place] == v) for v in values[slot]]
            assert posterior == pytest.approx(exact, abs=1e-12)
            assert batch.posteriors(weights)[slot][seed] == pytest.approx(exact, abs=1e-12)
        if "Mark" not in network.structure.hidden:
            best = tuple(values[slot][n] for slot, _, n in observed.decide(words))
            assert frames[best] == pytest.approx(max(frames.values()))


@pytest.mark.parametrize("slips", [0, 0.05])
def test_gradient_is_the_slope_of_the_loss(case, slips):
    _, batch, weights = case
    step = np.random.default_rng(1).normal(size=len(weights)) * 1e-6
    rise = batch.loss(weights + step, slips)[0] - batch.loss(weights - step, slips)[0]
    assert rise / 2 == pytest.approx(batch.loss(weights, slips)[1] @ step, rel=1e-5)


def test_reasons_add_up_to_the_log_odds():
    template = Template.parse("Word(+w) ^ Has(p, +f) => Argument(p)")
    values, scene, words = situation(1)
    encoder = Encoder(compile_template(template, SIGNATURE))
    learner = Learner(encoder, [encoder.ground(values, scene | words, {})])
    network = learner.network(np.arange(1.0, len(learner.means) + 1))
    a, b, _ = network.observe(values, scene).infer(words)["argument"]
    found = reasons(network, values, scene | words, "argument", "a", "b")
    assert sum(reason.effect for reason in found) == pytest.approx(np.log(a / b))
    assert found[0].grounding.startswith("Word('")


def trained_on_put_up(text):
    encoder = Encoder(compile_template(Template.parse(text), SIGNATURE))
    values = situation(0)[0]
    examples = [encoder.ground(values, {}, {"action": "put", "option": "up"})] * 20
    learner = Learner(encoder, examples)
    return learner.network(learner.fit(learner.batch(examples))).observe(values, {})


def test_weight_without_deviation_is_not_learned():
    posteriors = trained_on_put_up('2 ~0 Action("take")\nOption(+o)').infer({})
    assert posteriors["action"][0] == pytest.approx(1 / (1 + np.exp(-2)))
    assert posteriors["option"][0] > 0.8


def test_formula_keeps_its_prior_if_no_example_has_its_evidence():
    network = trained_on_put_up('2 Word("go") => Action("take")\nOption(+o)')
    posteriors = network.infer({"Word": {("go",): 1}})
    assert posteriors["action"][0] == pytest.approx(1 / (1 + np.exp(-2)))
