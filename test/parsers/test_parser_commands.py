import json

import pytest

from pento_nlu.cli import main
from pento_nlu.corpus import write_corpus
from pento_nlu.domain import load_domain
from pento_nlu.parsers import generated
from pento_nlu.parsers.treebanks import format_tree, read_treebank
from pento_nlu.training.generator import generate


@pytest.fixture
def folder(tmp_path, monkeypatch, dependency_trees, constituent_trees):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(generated, "_COMMANDS", 60)
    monkeypatch.setattr(generated, "_OTHER_SENTENCES", 20)
    for name, trees in ("a.conllu", dependency_trees), ("a.ptb", constituent_trees):
        (tmp_path / name).write_text("".join(format_tree(tree, type(tree)) for tree in trees))
    return tmp_path


@pytest.fixture
def command(capsys):
    def run(line, status=0):
        assert main(line.split()) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.mark.parametrize("name", ["a.conllu", "a.ptb"])
def test_trained_parser_writes_its_treebank_again(folder, command, name):
    assert command(f"train-parser {name} -o p") == ""
    assert command(f"parse {name} --parser p") == (folder / name).read_text()


def test_parse_reads_nothing_but_the_words(folder, command):
    command("train-parser a.conllu -o p")
    gold = (folder / "a.conllu").read_text()
    (folder / "b.conllu").write_text(gold.replace("NN\t_\t1\tdobj", "XX\t_\t_\t_"))
    assert command("parse b.conllu --parser p") == gold


def test_parser_of_the_other_kind_is_converted(folder, command):
    command("train-parser a.ptb -o p")
    assert command("parse a.conllu --parser p") == (folder / "a.conllu").read_text()


def test_grammar_is_the_default_parser(folder, command):
    (folder / "b.ptb").write_text("(ROOT Take the red cross !)")
    assert command("parse b.ptb") == (
        "(ROOT (S (VP (VB Take) (NP (NP (DT the) (JJ red) (NN cross)) (. !)))))\n"
    )


def test_domain_alone_teaches_a_parser(folder, command):
    command("train-parser --domain fetch-en -o p")
    (folder / "b.conllu").write_text(command("parse a.conllu --parser p"))
    tree = next(t for t in read_treebank(folder / "b.conllu") if t.words[0] == "take")
    assert (tree.tags[:4], tree.heads[:4]) == (("VB", "DT", "JJ", "NN"), (0, 4, 4, 1))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("train-parser -o p", "give a treebank"),
        ("train-parser a.conllu -o a.conllu", "overwrite an input"),
        ("train-parser a.conllu --constituents -o p", "goes with --domain"),
        ("parse a.conllu --parser a.ptb", "a.ptb: not a pento_nlu parser file"),
        ("parse b.conllu", "b.conllu: No such file"),
        ("eval-parsers --generated 0", "nothing to score on"),
        ("eval-parsers --folds 1", "at least 2"),
    ],
)
def test_bad_input_gets_one_message(folder, command, line, message):
    assert message in command(line, status=2)


def tables(text):
    """By title, then by parser and what it was trained on, then by column."""
    return {
        table["title"].partition(" (")[0]: {
            tuple(row[:2]): dict(zip(table["columns"], row, strict=True)) for row in table["rows"]
        }
        for table in map(json.loads, text.splitlines())
    }


def test_every_parser_is_scored_on_trees_frames_and_cases(folder, command):
    write_corpus(folder / "rows.jsonl", generate(load_domain("pentomino-en"), 12))
    piece = {"id": "p", "x": 0.5, "y": 0.5, "properties": {"color": "red", "shape": "X"}}
    (folder / "boards.json").write_text(json.dumps({"one": {"objects": [piece]}}))
    take = {"action": "take", "argument": "p"}
    cases = [
        {"board": "one", "turns": turns, "expect": {"execute": expected}}
        for turns, expected in (
            (["take the red cross"], [take]),
            ([{"text": "take the red cross"}, {"wait": 9}], []),
            (["delete the red cross"], [take]),
            (["nice weather"], [take]),
        )
    ]
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    found = tables(
        command(
            "eval-parsers --in-domain a.conllu --out-of-domain a.ptb --test a.ptb --folds 2 "
            "--frames rows.jsonl --cases cases.jsonl --generated 20 --parser grammar --json"
        )
    )
    assert [len(table) for table in found.values()] == [5] * 5
    own = found["Intrinsic, on a.conllu"]["dependency", "a.conllu, 2 folds"]
    assert (own["LAS"]["count"], own["POS"]["value"], own["remark"]) == (224, 1, "")
    assert found["Intrinsic, on a.conllu"]["constituent", "a.ptb"]["remark"] == "converted"
    assert found["Intrinsic, on a.ptb"]["constituent", "a.ptb"]["LF"]["value"] == 1
    acted = found["Extrinsic, on cases.jsonl"]["constituent", "a.ptb"]
    assert (acted["right actions"]["value"], acted["harmful"]["value"]) == (0.5, 0.25)
    generated = found["Extrinsic, on generated text"]["dependency", "generated trees"]
    assert generated["right frame"]["value"] > 0.8


def test_cases_may_expect_descriptions_and_share_a_file_name(folder, command):
    for name, noun in ("right", "jacket"), ("wrong", "shirt"):
        expected = [{"action": "find", "target": {"type": noun}}]
        case = {"board": "empty", "turns": ["find a jacket"], "expect": {"execute": expected}}
        (folder / name).mkdir()
        (folder / name / "boards.json").write_text('{"empty": {}}')
        (folder / name / "cases.jsonl").write_text(json.dumps(case))
    flags = "--model home-en --generated 0 --parser grammar --json"
    found = tables(command(f"eval-parsers --cases right/cases.jsonl wrong/cases.jsonl {flags}"))
    rows = [table["grammar", "lexicon of home-en"] for table in found.values()]
    assert [row["right actions"]["value"] for row in rows] == [1, 0]
