"""A toy treebank whose attachments depend on the words, and the parsers trained on it."""

from itertools import product

import pytest

from pento_nlu.parsers.conversions import to_constituents
from pento_nlu.parsers.trained.training import train_parser
from pento_nlu.syntax.trees import DependencyTree


def command(verb, adjective, noun, landmark):
    """With "put", the place belongs to the verb; with "take", to the noun."""
    return DependencyTree(
        (verb, "the", adjective, noun, "on", "the", landmark),
        ("VB", "DT", "JJ", "NN", "IN", "DT", "NN"),
        (0, 4, 4, 1, 1 if verb in ("put", "place") else 4, 7, 5),
        ("root", "det", "amod", "dobj", "prep", "det", "pobj"),
    )


def bracketed(tree):
    return to_constituents(tree, {5: "LOC"} if tree.heads[4] == 1 else {})


@pytest.fixture(scope="session")
def dependency_trees():
    choices = ("put", "place", "take", "grab"), ("red", "big"), ("cup", "box"), ("table", "bed")
    return [command(*words) for words in product(*choices)]


@pytest.fixture(scope="session")
def constituent_trees(dependency_trees):
    return [bracketed(tree) for tree in dependency_trees]


@pytest.fixture(scope="session")
def dependency_parser(dependency_trees):
    return train_parser([dependency_trees])


@pytest.fixture(scope="session")
def constituent_parser(constituent_trees):
    return train_parser([constituent_trees])
