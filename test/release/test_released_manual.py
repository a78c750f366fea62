"""The programs and commands of the manual of release 0.1.0."""

import runpy
from pathlib import Path

import pytest

from pento_nlu import InputError, Interpreter


def test_the_readmes_program_finds_the_piece_before_the_noun(capsys):
    runpy.run_path("readme.py")
    assert capsys.readouterr().out == "a1\n"


def test_the_dialogue_programs_understand_ask_and_carry_out(capsys):
    runpy.run_path("dialogue.py")
    belief, question, command, *_ = capsys.readouterr().out.splitlines()
    assert belief.startswith("a1 0.9") and "'a2': " in belief
    assert question == "The blue X, or the red X?"
    assert command == "{'action': 'take', 'argument': 'a2', 'option': 'none'}"


def test_the_names_that_it_mentions_are_where_they_were():
    from pento_nlu.corpus import read_corpus
    from pento_nlu.dialogue import DialogueSettings
    from pento_nlu.model import Model
    from pento_nlu.syntax.trees import ConstituentTree, DependencyTree
    from pento_nlu.training import train
    from pento_nlu.words.edits import EditWriter, Word

    train(read_corpus(Path("corpus.jsonl"))[:12], None).save("new.model")
    assert list(Model.load("new.model").slots)[:2] == ["action", "argument"]
    times = {"answer_timeout": 1.0, "command_timeout": 2.0, "context_timeout": 3.0}
    assert DialogueSettings(**times, queue_length=4, acknowledge=False).queue_length == 4
    assert [edit.sequence for edit in EditWriter().commit([Word("take")])] == [0, 1]
    DependencyTree(("go",), ("VB",), (0,), ("root",)).check()
    ConstituentTree(("go",), ("VB",), ()).check()
    with pytest.raises(InputError):
        Interpreter.load("missing.model")


def test_the_tutorial_leads_to_the_commands_that_it_shows(command, json_lines, expected):
    sentences = command("check desk.yaml")
    assert all(f"{action}(listener" in sentences for action in ("get", "put", "clean"))
    command("train --domain desk.yaml -o new.model")
    old, new = expected("desk.jsonl"), json_lines("replay desk.jsonl --model new.model")
    shown = [event for event in old if event["event"] in ("execute", "ask")]
    assert [event for event in new if event["event"] in ("execute", "ask")] == shown


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("check --schema", '"properties"'),
        ("explain take --model desk.model", "action=get"),
        ("eval corpus.jsonl --model corpus.model --against own.model --report r.html", "frame"),
        ("eval corpus.jsonl --folds 2 --by speaker --template own.mln", "frame"),
        ("parse commands.conllu --parser chain:parse", "2\tthe\t_\t_\tNN\t_\t1\tdep"),
        ("parse commands.conllu --domain desk.yaml", "4\tmug\t_\t_\tNN\t_\t1\t"),
    ],
)
def test_its_commands_run(command, monkeypatch, line, printed):
    monkeypatch.syspath_prepend(Path.cwd())
    assert printed in command(line)


def test_a_model_is_exported(command):
    command("export corpus.jsonl --model own.model --row 1 -o out")
    assert "Argument(" in Path("out.mln").read_text() and "Word(" in Path("out.db").read_text()
