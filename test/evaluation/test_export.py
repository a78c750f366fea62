import numpy as np
import pytest

from benchmarks.pracmln_query import ask
from benchmarks.pracmln_setup import is_set_up
from pento_nlu.mln.compiler import Signature, compile_template
from pento_nlu.mln.examples import Vocabulary
from pento_nlu.mln.export import Case, Export, constant, predicate
from pento_nlu.mln.learning import Learner
from pento_nlu.mln.template import Template

needs_pracmln = pytest.mark.skipif(not is_set_up(), reason="run `make pracmln` first")


def assert_same_posterior(answer, ours):
    for slot, distribution in ours.items():
        theirs = {v: answer.posterior[f"{predicate(slot)}({constant(v)})"] for v in distribution}
        assert theirs == pytest.approx(distribution, abs=1e-9, rel=0)


@needs_pracmln
def test_pracmln_agrees_on_numbers_negation_and_hidden_variables(tmp_path):
    template = Template.parse("""
        hidden Landmark(Object)
        hidden Sense(Word, Kind)
        Argument(p) ^ Landmark(q) => Near(p, q).
        Word(+w) => Action(+a)
        Word(+w) ^ Property(p, +k) => Argument(p)
        Word(+w) ^ Property(q, +k) ^ !Property(p, k) ^ Object(p) => Argument(p) ^ Landmark(q)
        Word(+w) ^ !Selected(p) ^ Near(p, _) => Argument(p)
        Selected(p) => Argument(p) ^ Action("go")
        Word(w) ^ Property(p, +k) => Sense(w, k) ^ Argument(p)
    """)
    lasting = {"Object": 1, "Kind": 1, "Selected": 1, "Near": 2, "Property": 2}
    slots = ["action", "argument", "never_mentioned"]
    structure = compile_template(template, Signature(slots, lasting, {"Word": 1}))
    values = {"action": ["go", "Go"], "argument": ["a", "b, c"], "never_mentioned": [""]}
    scene = {
        "Object": {("a",): 1, ("b, c",): 1, ("//d",): 1},
        "Kind": {("grün",): 1, ("x=y",): 1},
        "Selected": {("a",): 1},
        "Near": {("a", "b, c"): 1, ("a", "//d"): 1, ("b, c", "a"): 1},
        "Property": {("a", "grün"): 0.3, ("b, c", "x=y"): 1, ("//d", "grün"): -2.5},
    }
    utterances = [{("süß",): 2, ('"}',): 1}, {("süß",): 1}, {}]
    cases = [Case("case", values, scene | {"Word": words}) for words in utterances]
    vocabulary = Vocabulary(structure)
    learner = Learner(vocabulary, [vocabulary.ground(values, c.evidence, {}) for c in cases])
    network = learner.network(np.random.default_rng(0).normal(0, 0.4, len(learner.means)))

    export = Export(network, cases)
    (tmp_path / "a.mln").write_text("\n".join(export.mln()))
    (tmp_path / "a.db").write_text("\n".join(export.db()))
    answers = ask(tmp_path / "a.mln", tmp_path / "a.db", list(map(predicate, slots)))
    for answer, words in zip(answers, utterances, strict=True):
        ours = network.observe(values, scene).infer({"Word": words})
        assert_same_posterior(answer, {s: dict(zip(values[s], ours[s], strict=True)) for s in ours})
