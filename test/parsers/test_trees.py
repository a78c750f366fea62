import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu.errors import InputError
from pento_nlu.parsers.conversions import to_constituents, to_dependencies
from pento_nlu.syntax.trees import Constituent, ConstituentTree, DependencyTree

# Both places belong to the cup.
CUP = DependencyTree(
    ("take", "the", "cup", "on", "it", "near", "me"),
    ("VB", "DT", "NN", "IN", "PRP", "IN", "PRP"),
    (0, 3, 1, 3, 4, 3, 6),
    ("root", "det", "dobj", "prep", "pobj", "prep", "pobj"),
)


@pytest.mark.parametrize("tree", [CUP, to_constituents(CUP)])
def test_spans_show_what_attaches_where(tree):
    assert {(1, 3), (1, 5), (1, 7), (3, 5)} <= tree.spans()
    assert tree.spans().isdisjoint({(4, 7), (3, 7), (1, 4)})


def test_trees_print_as_brackets():
    assert str(CUP).startswith("(root take/VB (dobj (det the/DT) cup/NN (prep on/IN (pobj it/PRP))")
    assert str(to_constituents(CUP, {4: "LOC"})) == (
        "(ROOT (S (VP (VB take) (NP (NP (DT the) (NN cup)) (PP-LOC (IN on) (NP (PRP it))) "
        "(PP (IN near) (NP (PRP me)))))))"
    )


def test_brackets_and_spaces_in_words_do_not_break_the_tree():
    tree = ConstituentTree((":-)", "New York"), ("SYM", "NNP"), ())
    assert str(tree) == "(ROOT (SYM :--RRB-) (NNP New_York))"


def test_conversion_there_and_back_keeps_heads_and_relations():
    assert to_dependencies(to_constituents(CUP)) == CUP


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        (DependencyTree(("a", "b"), ("X", "X"), (2, 1), ("dep", "dep")), "cycle"),
        (DependencyTree(("a",), ("X",), (2,), ("dep",)), "head of word 1 is 2"),
        (DependencyTree(("a",), (), (0,), ("dep",)), "as many tags"),
        (
            ConstituentTree(
                tuple("abc"), tuple("XXX"), (Constituent("A", 0, 2), Constituent("B", 1, 3))
            ),
            "cross",
        ),
    ],
)
def test_what_is_no_tree_is_refused(tree, message):
    with pytest.raises(InputError, match=message):
        tree.check()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.data(), st.integers(1, 8))
def test_any_dependency_tree_converts_even_if_its_arcs_cross(data, size):
    order = data.draw(st.permutations(range(1, size + 1)))
    heads = {word: data.draw(st.sampled_from([0, *order[:n]])) for n, word in enumerate(order)}
    tags = tuple(data.draw(st.sampled_from(["VB", "NN", "IN", "DT", "?"])) for _ in order)
    tree = DependencyTree(tags, tags, tuple(heads[w] for w in sorted(heads)), ("dep",) * size)
    constituents = to_constituents(tree)
    constituents.check()
    back = to_dependencies(constituents)
    back.check()
    assert back.heads.count(0) == 1
