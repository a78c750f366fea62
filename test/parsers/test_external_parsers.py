import sys

import pytest

from pento_nlu.errors import InputError
from pento_nlu.parsers.loading import TRUSTED
from pento_nlu.syntax.tree_parsers import load_parser, pack_parser, unpack_parser

OWN = """
from pento_nlu.syntax.trees import ConstituentTree, Constituent

chain = lambda tokens: [("X", n, "dep") for n in range(len(tokens))]
flat = lambda tokens: ConstituentTree(tokens, tokens, (Constituent("S", 0, len(tokens)),))
cyclic = lambda tokens: [("X", 1, "dep") for _ in tokens]
short = lambda tokens: [("X", 0, "root")]
nothing = lambda tokens: None
broken = lambda tokens: 1 / 0
number = 7
"""


@pytest.fixture(autouse=True)
def own_module(tmp_path, monkeypatch):
    (tmp_path / "own_parsers.py").write_text(OWN)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv(TRUSTED, raising=False)
    yield
    sys.modules.pop("own_parsers", None)


def test_users_function_gives_triples_or_a_tree():
    assert load_parser("own_parsers:chain").parse(("a", "b", "c")).heads == (0, 1, 2)
    assert str(load_parser("own_parsers:flat").parse(("a", "b"))) == "(ROOT (S (a a) (b b)))"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("own_parsers:cyclic", "on 'a b': .*cycle"),
        ("own_parsers:short", "2 words need as many tags"),
        ("own_parsers:nothing", "must return .* not None"),
        ("own_parsers:broken", "raised ZeroDivisionError"),
        ("own_parsers:number", "not a function"),
        ("own_parsers:absent", "absent"),
        ("no_such_module:parse", "PYTHONPATH"),
        ("missing.parser", "no such file; a parser is"),
    ],
)
def test_bad_parser_is_named_with_the_cause(spec, message):
    with pytest.raises(InputError, match=f"{spec}.*{message}"):
        load_parser(spec).parse(("a", "b"))


def test_grammar_and_trained_parsers_travel_in_a_model(dependency_parser, dependency_trees):
    assert unpack_parser(*pack_parser(load_parser("grammar"))) is None
    tree = dependency_trees[0]
    assert unpack_parser(*pack_parser(dependency_parser)).parse(tree.words) == tree


@pytest.mark.parametrize("name", ["own_parsers:chain", "spacy:own_parsers", "spacy:./folder"])
def test_model_file_alone_gets_no_code_run(name):
    with pytest.raises(InputError, match=TRUSTED):
        unpack_parser({"name": name}, {})
    assert "own_parsers" not in sys.modules


def test_trusted_function_is_loaded_from_a_model(monkeypatch):
    monkeypatch.setenv(TRUSTED, "other:parse,own_parsers:chain")
    parser = unpack_parser(*pack_parser(load_parser("own_parsers:chain")))
    assert parser.parse(("a", "b")).heads == (0, 1)


def test_spacy_pipeline_parses_our_tokens_as_one_utterance():
    pytest.importorskip("en_core_web_sm")
    parser = unpack_parser({"name": "spacy:en_core_web_sm"}, {})
    tree = parser.parse(("take", "the", "mug", ".", "don't", "drop", "it"))
    tree.check()
    assert (tree.tags[:3], tree.heads[1], tree.heads.count(0)) == (("VB", "DT", "NN"), 3, 1)
    with pytest.raises(InputError, match=r"installed: .*en_core_web_sm"):
        load_parser("spacy:en_core_web_xxl")
    with pytest.raises(InputError, match="no dependency parser"):
        load_parser("spacy:blank:en")
