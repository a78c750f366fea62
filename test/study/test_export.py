import numpy as np
import pytest

from benchmarks.pracmln_query import ask
from benchmarks.pracmln_setup import is_set_up
from pento_nlu.cli import main
from pento_nlu.corpus import Row, words_of, write_corpus
from pento_nlu.evaluation.predictions import predict
from pento_nlu.interpreter import Interpreter
from pento_nlu.mln.compiler import Signature, compile_template
from pento_nlu.mln.examples import Encoder
from pento_nlu.mln.learning import Learner
from pento_nlu.mln.template import Template
from pento_nlu.scene import Scene
from pento_nlu.study.pracmln.export import Case, Export, constant, predicate
from pento_nlu.training import load_template, train

SLOTS = ("action", "argument", "option")
PIECES = [
    {"id": "a", "x": 0.5, "y": 0.5, "properties": {"color": "red"}},
    {"id": "b", "x": 1.5, "y": 0.5, "properties": {"color": "blue"}},
]
COMMANDS = {"take the piece beside the blue": "take a none", "turn the blue left": "rotate b ccw"}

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
    static = {"Object": 1, "Kind": 1, "Selected": 1, "Near": 2, "Property": 2}
    slots = ["action", "argument", "never_mentioned"]
    structure = compile_template(template, Signature(slots, static, {"Word": 1}))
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
    encoder = Encoder(structure)
    learner = Learner(encoder, [encoder.ground(values, c.evidence, {}) for c in cases])
    network = learner.network(np.random.default_rng(0).normal(0, 0.4, len(learner.means)))

    export = Export(network, cases)
    (tmp_path / "a.mln").write_text("\n".join(export.mln()))
    (tmp_path / "a.db").write_text("\n".join(export.db()))
    answers = ask(tmp_path / "a.mln", tmp_path / "a.db", list(map(predicate, slots)))
    for answer, words in zip(answers, utterances, strict=True):
        ours = network.observe(values, scene).infer({"Word": words})
        assert_same_posterior(answer, {s: dict(zip(values[s], ours[s], strict=True)) for s in ours})


@needs_pracmln
@pytest.mark.parametrize(("template", "needed"), [("paper", "RMRS("), ("corpus", "Refers(")])
def test_pracmln_finds_a_trained_models_posterior(tmp_path, template, needed):
    """The paper's template has rule 6, and the default one has landmarks."""
    scene = Scene.from_dict({"width": 3, "height": 1, "selected": "b", "objects": PIECES})
    rows = [
        Row(text, "en", words_of(text), scene, dict(zip(SLOTS, gold.split(), strict=True)))
        for text, gold in COMMANDS.items()
    ]
    corpus, model = tmp_path / "corpus.jsonl", tmp_path / "model"
    write_corpus(corpus, rows)
    train(rows, template=load_template(template)).save(model)
    options = ["--model", model, "--row", rows[0].id, "-o", tmp_path / "out"]
    assert main(["export", *map(str, [corpus, *options])]) == 0

    assert f" {needed}" in (tmp_path / "out.mln").read_text().split("\n\n", 2)[2]
    [answer] = ask(tmp_path / "out.mln", tmp_path / "out.db", list(map(predicate, SLOTS)))
    [ours] = predict(Interpreter.load(model), rows[:1])
    assert_same_posterior(answer, {slot: b.distribution for slot, b in ours.final.items()})


def test_export_writes_over_its_own_files_only(tmp_path, capsys):
    row = Row("1", "en", words_of("take it"), Scene.from_dict({"objects": PIECES}))
    write_corpus(tmp_path / "corpus.jsonl", [row])
    command = ["export", str(tmp_path / "corpus.jsonl"), "-o", str(tmp_path / "pento")]
    assert (main(command), main(command)) == (0, 0)
    (tmp_path / "pento.db").write_bytes(b"SQLite format 3\0")
    assert main(command) == 2
    assert "pento.db exists and is no earlier export" in capsys.readouterr().err
    assert (tmp_path / "pento.db").read_bytes() == b"SQLite format 3\0"
