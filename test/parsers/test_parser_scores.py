from dataclasses import replace

import pytest

from pento_nlu.corpus import Row, words_of
from pento_nlu.errors import InputError
from pento_nlu.model import Model
from pento_nlu.parsers.comparison.cases import read_cases
from pento_nlu.parsers.comparison.contenders import Contender, HeldOut, Treebank
from pento_nlu.parsers.comparison.extrinsic import annotated_trials, extrinsic_table
from pento_nlu.parsers.comparison.intrinsic import compare, intrinsic_table
from pento_nlu.scene import Scene
from pento_nlu.syntax.trees import Constituent, ConstituentTree, DependencyTree

WORDS = ("get", "me", "coffee", "mugs")


def test_attachment_scores_count_heads_and_then_labels():
    gold = DependencyTree(WORDS, tuple("ABCD"), (0, 1, 4, 1), ("root", "iobj", "nn", "dobj"))
    tree = DependencyTree(WORDS, tuple("ABCX"), (0, 1, 4, 2), ("root", "dobj", "compound", "dobj"))
    assert compare(tree, gold) == {"POS": (3, 4), "UAS": (3, 4), "LAS": (2, 4)}


def test_parseval_counts_function_tags_and_each_bracket_once():
    gold = ConstituentTree(WORDS, WORDS, (Constituent("VP", 0, 4), Constituent("NP-BNF", 1, 2)))
    tree = replace(
        gold, phrases=(Constituent("VP", 0, 4), Constituent("VP", 0, 4), Constituent("NP", 1, 2))
    )
    assert compare(tree, gold) == {"POS": (4, 4), "LP": (1, 3), "LR": (1, 2), "LF": (2, 5)}


def test_another_scheme_is_pointed_out(dependency_parser, dependency_trees):
    labels = ("root", "det", "amod", "obj", "case", "det", "obl")
    universal = Treebank("ud", [replace(tree, labels=labels) for tree in dependency_trees])
    table = intrinsic_table("", universal, [Contender("", "", dependency_parser)], None)
    assert table.rows[0][-1] == "other scheme"


def test_sentence_is_held_out_however_it_is_written():
    sentences = [("i", "'m", "at", str(number)) for number in range(40)]
    held_out = HeldOut(sentences, tuple, set, folds=4)
    for words in sentences:
        known = held_out([f"I'm at {words[-1]}."])
        assert words not in known
        assert len(known) > 20


def test_frames_judge_where_the_tree_attaches_a_place(dependency_parser, dependency_trees):
    def row(text, *roles):
        elements = [{"tokens": list(role), "entity": "o"} for role in roles]
        return Row(
            text, "en", words_of(text), Scene(), {}, meta={"frames": [{"elements": elements}]}
        )

    rows = [
        row("put the red cup on the table", range(1, 4), range(4, 7)),
        row("take the red cup on the table", range(1, 4), range(4, 7)),
    ]
    model = Model.load("fetch-en")
    trials = list(annotated_trials(rows, lambda _: model, dependency_trees))
    table = extrinsic_table("", "", trials, [Contender("", "", dependency_parser)])
    figures = dict(zip(table.columns, table.rows[0], strict=True))
    assert (figures["perfect"].value, figures["exact form"].value) == (1, 0.5)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"board": "onee", "turns": []}', "did you mean 'one'"),
        ('{"board": "one", "turns": "take it"}', "'turns' must be a list"),
        ('{"board": "one", "turns": [{"txt": "a"}]}', "did you mean 'text'"),
        ('{"board": "one", "turns": [], "expect": {}}', "under 'execute'"),
    ],
)
def test_malformed_case_names_its_line(tmp_path, line, message):
    (tmp_path / "boards.json").write_text('{"one": {"objects": []}}')
    (tmp_path / "cases.jsonl").write_text(f"\n{line}")
    with pytest.raises(InputError, match=f"cases.jsonl:2: .*{message}"):
        read_cases(tmp_path / "cases.jsonl", "en")
