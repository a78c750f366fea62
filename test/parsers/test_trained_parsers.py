from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu.archive import write_archive
from pento_nlu.errors import InputError
from pento_nlu.parsers.trained.classifier import Classifier
from pento_nlu.parsers.trained.parser import TrainedParser
from pento_nlu.parsers.trained.training import train_parser
from pento_nlu.syntax.trees import Constituent, ConstituentTree, DependencyTree

WORDS = st.sampled_from(
    ["put", "take", "the", "red", "cup", "on", "bed", "Zork", "<end>", "7", "("]
)


@pytest.fixture(params=["dependency_parser", "constituent_parser"])
def parser(request):
    return request.getfixturevalue(request.param)


def words(text):
    return tuple(text.split())


def test_verb_decides_the_attachment_among_unseen_words(dependency_parser):
    put = dependency_parser.parse(words("put the green mug on the shelf"))
    take = dependency_parser.parse(words("take the green mug on the shelf"))
    assert put.tags == take.tags == ("VB", "DT", "JJ", "NN", "IN", "DT", "NN")
    assert (put.heads, take.heads) == ((0, 4, 4, 1, 1, 7, 5), (0, 4, 4, 1, 4, 7, 5))
    assert put.labels == ("root", "det", "amod", "dobj", "prep", "det", "pobj")


def test_constituents_carry_function_tags(constituent_parser):
    assert str(constituent_parser.parse(words("put the green mug on the shelf"))) == (
        "(ROOT (S (VP (VB put) (NP (DT the) (JJ green) (NN mug)) "
        "(PP-LOC (IN on) (NP (DT the) (NN shelf))))))"
    )


def test_capitals_change_nothing_if_the_treebank_had_none(parser):
    loud = parser.parse(words("Take THE Zork on the bed"))
    assert replace(loud, words=()) == replace(
        parser.parse(words("take the zork on the bed")), words=()
    )


def test_any_history_of_edits_ends_in_the_tree_of_the_surviving_words(parser):
    header, arrays = parser.pack()

    @settings(derandomize=True, max_examples=60, deadline=None)
    @given(st.lists(st.tuples(st.integers(0, 3), st.lists(WORDS, max_size=4)), min_size=1))
    def check(edits):
        tokens = ()
        for revoked, added in edits:
            tokens = (*tokens[: max(len(tokens) - revoked, 0)], *added)
            tree = parser.parse(tokens)
            tree.check()
        assert tree.words == tokens
        assert tree == TrainedParser.unpack(header, arrays).parse(tokens)

    check()


def test_a_word_costs_the_same_however_long_the_prefix(parser, monkeypatch):
    sentence = words("take the red cup" + " on the bed" * 30)
    parser.parse(sentence[:-1])
    scores, calls = Classifier.scores, []
    monkeypatch.setattr(Classifier, "scores", lambda *given: calls.append(1) or scores(*given))
    parser.parse(sentence)
    # Only closing the phrases that are still open may depend on the length.
    assert len(calls) < (20 if isinstance(parser.parse(sentence), DependencyTree) else 200)


def test_training_twice_gives_the_same_file_and_loading_the_same_trees(
    dependency_trees, dependency_parser, tmp_path
):
    dependency_parser.save(tmp_path / "a")
    train_parser([dependency_trees]).save(tmp_path / "b")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    loaded = TrainedParser.load(tmp_path / "a")
    assert [loaded.parse(tree.words) for tree in dependency_trees] == dependency_trees


@pytest.mark.parametrize(
    "tree",
    [
        DependencyTree(("go",), ("VB",), (0,), ("root",)),
        DependencyTree(words("a b c d"), words("A B C D"), (3, 4, 0, 3), words("w x root z")),
        DependencyTree(words("a b"), words("A B"), (0, 0), words("root root")),
        ConstituentTree(("go",), ("VB",), ()),
        ConstituentTree(words("a b"), words("A B"), tuple(Constituent(x, 0, 2) for x in "PQRSTU")),
    ],
    ids=["one word", "crossing arcs", "two roots", "no phrase", "long chain"],
)
def test_odd_trees_can_be_learned_from(tree):
    parser = train_parser([[tree]])
    assert parser.parse(tree.words).tags == tree.tags
    parser.parse(words("go a b c d e")).check()


def test_treebanks_of_one_scheme_are_learned_together(dependency_trees):
    assert len(train_parser([dependency_trees[:9], dependency_trees[9:]]).pipelines) == 1


def test_treebank_of_another_scheme_does_not_spoil_the_first(dependency_trees):
    other = DependencyTree(
        words("stocks fell on monday"), words("N V P N"), (2, 0, 4, 2), words("subj root case obl")
    )
    messages = []
    parser = train_parser([[other] * 50, dependency_trees], messages.append)
    assert "different annotation schemes" in messages[0]
    assert parser.parse(other.words) == other
    assert parser.parse(dependency_trees[0].words) == dependency_trees[0]


def test_one_file_can_hold_both_kinds(dependency_trees, constituent_trees):
    parser = train_parser([dependency_trees, constituent_trees])
    for gold in dependency_trees[0], constituent_trees[0]:
        assert parser.preferring(type(gold)).parse(gold.words) == gold


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("0/tagger/tag/weights", np.zeros((3, 2), np.int16)),
        ("0/builder/move/features", np.array([10**6], np.int32)),
        ("0/builder/move/features", np.array([0.5])),
    ],
)
def test_file_whose_parts_do_not_fit_is_refused(dependency_parser, tmp_path, name, value):
    header, arrays = dependency_parser.pack()
    assert name in arrays
    write_archive(tmp_path / "a", "parser", 1, header, {**arrays, name: value})
    with pytest.raises(InputError, match="a: this parser file is damaged"):
        TrainedParser.load(tmp_path / "a")
