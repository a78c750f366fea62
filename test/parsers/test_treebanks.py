from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu.errors import InputError
from pento_nlu.parsers.treebanks import (
    format_tree,
    kind_of,
    read_for_training,
    read_sentences,
    read_treebank,
)
from pento_nlu.syntax.trees import DependencyTree


def columns(text):
    return "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in text)


CONLLU = columns(
    [
        "# text = Leg's hin",
        "1-2 Leg's _ _ _ _ _ _ _ _",
        "1 Leg legen VERB VVIMP Mood=Imp 0 root 0:root _",
        "2 's es PRON _ _ 1 obj _ SpaceAfter=No",
        "2.1 ist sein AUX _ _ _ _ 1:aux _",
        "3 rüber rüber ADV ADV _ 1 advmod _ _",
        "",
        "1 # # SYM SYM _ 0 root _ _",
    ]
)
PTB = """( (S (NP-SBJ-1 (-NONE- *))
     (VP (VB put) (NP=2 (PRP it))
         (PP-LOC-3 (IN in) (NP (-LRB- -LRB-) (NN one))))) )
(ROOT (INTJ (UH yes)) (NP (NP (NN one)))) (NP (NN two))
"""


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


def test_conllu_gives_words_and_falls_back_on_universal_tags(saved):
    assert read_treebank(saved("a.conllu", CONLLU)) == [
        DependencyTree(
            ("Leg", "'s", "rüber"), ("VVIMP", "PRON", "ADV"), (0, 1, 1), ("root", "obj", "advmod")
        ),
        DependencyTree(("#",), ("SYM",), (0,), ("root",)),
    ]


def test_a_multiword_token_is_also_learned_as_it_is_spoken(saved):
    lines = [
        "1 geh _ _ VVIMP _ 0 root _ _",
        "2-3 zum _ _ _ _ _ _ _ _",
        "2 zu _ _ APPR _ 4 case _ _",
        "3 dem _ _ ART _ 4 det _ _",
        "4 Tisch _ _ NN _ 1 obl _ _",
    ]
    path = saved("a.conllu", columns([*lines, "", *CONLLU.replace("\t", " ").split("\n")[1:]]))
    written, spoken, _, second, _ = read_for_training(path)
    assert written == read_treebank(path)[0]
    assert str(spoken) == "(root geh/VVIMP (obl (case zum/APPR) Tisch/NN))"
    assert str(second) == "(root Leg's/VVIMP (advmod rüber/ADV))"
    with pytest.raises(InputError, match="conllu:1: the multiword token 2-5 needs"):
        read_for_training(saved("a.conllu", columns(lines).replace("2-3", "2-5")))


def test_written_conllu_keeps_comments_and_tokens_but_no_gold(saved):
    sentence = read_sentences(saved("a.conllu", CONLLU))[0]
    tree = DependencyTree(sentence.words, ("A", "B", "C"), (2, 0, 2), ("a", "root", "c"))
    assert format_tree(tree, DependencyTree, sentence) == columns(
        [
            "# text = Leg's hin",
            "1-2 Leg's _ _ _ _ _ _ _ _",
            "1 Leg _ _ A _ 2 a _ _",
            "2 's _ _ B _ 0 root _ SpaceAfter=No",
            "3 rüber _ _ C _ 2 c _ _\n\n",
        ]
    )


def test_brackets_lose_traces_and_indices_but_keep_function_tags(saved):
    assert list(map(str, read_treebank(saved("a.ptb", PTB)))) == [
        "(ROOT (S (VP (VB put) (NP (PRP it)) (PP-LOC (IN in) (NP (-LRB- -LRB-) (NN one))))))",
        "(ROOT (INTJ (UH yes)) (NP (NP (NN one))))",
        "(ROOT (NP (NN two)))",
    ]


@pytest.mark.parametrize(("name", "text"), [("a.conllu", CONLLU), ("a.ptb", PTB)])
def test_trees_survive_writing_and_the_ways_people_save_files(saved, name, text):
    trees = read_treebank(path := saved(name, text))
    written = "".join(format_tree(tree, kind_of(path)) for tree in trees)
    assert read_treebank(saved(name, written)) == trees
    messy = "\ufeff\n" + text.replace("\n\n", "\n\t\n\n").replace("\n", " \r\n")
    assert read_treebank(saved(name.upper(), messy.replace("ü", "u\u0308"))) == trees


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.conllu", columns(["1 take _ _ _ _ _ _ _ _", "2 it _ _ _ _ 9 _ _ _"])),
        ("a.ptb", "(ROOT (_ take) (_ it))"),
        ("a.ptb", "(ROOT take it)"),
    ],
)
def test_words_are_read_without_any_tree(saved, name, text):
    assert [sentence.words for sentence in read_sentences(saved(name, text))] == [("take", "it")]


GOOD = "1 go _ _ VB _ 0 root _ _"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([GOOD, "2 on _"], ":2: expected 10 columns"),
        ([GOOD, GOOD], ":2: expected word 2.*blank line"),
        ([GOOD, "2 on _ _ RP _ 3 prt _ _"], ":2: the head .* from 0 to 2, not '3'"),
        ([GOOD, "2 on _ _ RP _ ² prt _ _"], ":2: the head"),
        ([GOOD, "2 on _ _ _ _ 1 prt _ _"], ":2: 'on' has no tag"),
        ([GOOD, "2 on _ _ RP _ 1 _ _ _"], ":2: 'on' has no relation"),
        ([GOOD, "2 on _ _ R\u00a0P _ 1 prt _ _"], ":2: the tag .* has a space"),
        ([GOOD, "", GOOD, "2 on _ _ RP _ 2 prt _ _"], ":3: .* word 2 form a cycle"),
        ([f"{n} go _ _ VB _ 0 root _ _" for n in range(1, 600)], ":501: .*limit of 500 words"),
        (["# only a comment"], ": there are no sentences"),
    ],
)
def test_malformed_conllu_names_its_line(saved, lines, message):
    with pytest.raises(InputError, match=f"a.conllu{message}"):
        read_treebank(saved("a.conllu", columns(lines)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(ROOT (NP (NN a))\n(ROOT (NP (NN b)))", ":2: this tree never ends"),
        ("(NP (NN a)))", ":2: expected '\\(' to begin a tree, found '\\)'"),
        ("(NP (NN a b))", ":2: \\(NN ...\\) must hold one word"),
        ("(NP a (NN b))", ":2: \\(NP ...\\) must hold one word"),
        ("(NP (-NONE- *))", ":2: the tree has no words"),
        ("(X " * 100_000, ":2: .*limit of 5000 brackets"),
    ],
    ids=range(6),
)
def test_malformed_brackets_name_their_line(saved, text, message):
    with pytest.raises(InputError, match=f"a.ptb{message}"):
        read_treebank(saved("a.ptb", "(ROOT (UH fine))\n" + text))


def test_unknown_ending_names_the_known_ones(saved):
    with pytest.raises(InputError, match=r"\.conllu .* \.ptb"):
        read_treebank(saved("a.txt", CONLLU))


@pytest.mark.parametrize(("name", "text"), [("a.conllu", CONLLU), ("a.ptb", PTB)])
def test_any_edit_gives_trees_or_a_message(saved, name, text):
    pieces = st.sampled_from(["", *"()\t\n #_-.019", "ROOT"]) | st.text(max_size=2)

    @settings(derandomize=True, max_examples=300, deadline=None)
    @given(st.lists(st.tuples(st.integers(0, len(text)), st.integers(0, 3), pieces), max_size=3))
    def check(edits):
        edited = text
        for at, length, piece in edits:
            edited = edited[:at] + piece + edited[at + length :]
        path, trees = saved(name, edited), []
        with suppress(InputError):
            read_sentences(path)
            trees = read_treebank(path)
            trees = read_for_training(path)
        for tree in trees:
            tree.check()
            assert read_treebank(saved(name, format_tree(tree, kind_of(path)))) == [tree]

    check()
