import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu.domain import load_domain
from pento_nlu.parsers.external import FunctionParser
from pento_nlu.parsers.grammar_trees import GrammarParser
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.syntax.trees import ConstituentTree

DOMAIN = load_domain("pentomino-en")
DEPENDENCIES, CONSTITUENTS = GrammarParser(DOMAIN), GrammarParser(DOMAIN, ConstituentTree)


def test_derivation_becomes_stanford_dependencies():
    words = ("could", "you", "take", "the", "cross", "to", "the", "left", "of", "my", "bar")
    assert str(DEPENDENCIES.parse(words)) == (
        "(root (aux could/MD) (nsubj you/PRP) take/VB (dobj (det the/DT) cross/NN (prep to/TO "
        "(pobj (det the/DT) left/NN (prep of/IN (pobj (poss my/PRP$) bar/NN))))))"
    )


def test_later_clauses_hang_from_the_first_verb():
    tree = DEPENDENCIES.parse(("take", "it", "and", "turn", "it", "clockwise"))
    assert tree.heads == (0, 1, 1, 1, 4, 4)
    assert tree.labels == ("root", "dobj", "cc", "conj", "dobj", "advmod")


def test_parts_of_a_clause_get_function_tags():
    tree = CONSTITUENTS.parse(("move", "it", "to", "the", "top", "row"))
    assert ("PP-DIR", 2, 6) in tree.phrases


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [*"take the the red cross left of and uh no".split(), ",", "L-shaped", "[noise]", "n't"]  # noqa: SIM905
        ),
        min_size=1,
        max_size=9,
    )
)
def test_any_words_get_one_tree(words):
    tree = DEPENDENCIES.parse(tuple(words))
    tree.check()
    assert (tree.words, tree.heads.count(0)) == (tuple(words), 1)
    CONSTITUENTS.parse(tuple(words)).check()


@pytest.mark.parametrize(("head", "form"), [(3, "cross"), (6, "bar")])
def test_tree_orders_the_readings_and_drops_none(head, form):
    text = "take the cross above the bar below the cup"
    heads = (0, 3, 1, 3, 6, 4, head, 9, 7)
    parser = FunctionParser(lambda tokens: [("NN", head, "dep") for head in heads], "own")
    guided, free = Analyser(DOMAIN, parser).analyse(text), Analyser(DOMAIN).analyse(text)
    assert ("below(x" if form == "cross" else "below(y") in str(guided.readings[0])
    assert set(map(str, guided.plausible)) >= set(map(str, free.plausible))
