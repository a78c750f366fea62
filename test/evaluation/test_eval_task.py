import json
from dataclasses import replace

import pytest

from pento_nlu.cli import main
from pento_nlu.corpus import Row, words_of, write_corpus
from pento_nlu.scene import Scene, SceneObject

COLORS = ("red", "green", "blue")
SCENE = Scene(tuple(SceneObject(c[0], n, 0, properties={"color": c}) for n, c in enumerate(COLORS)))
ROWS = [
    Row(
        f"{dialogue} {action} {color}",
        "en",
        words_of(f"{action} the {color} piece"),
        SCENE,
        {"action": action, "argument": color[0]},
        asr=words_of(f"{action} the green piece"),
        dialogue=dialogue,
    )
    for dialogue in "AB"
    for action in ("take", "delete")
    for color in COLORS
]


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs a command in a folder that has corpus.jsonl; gives its status, output and messages."""
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "corpus.jsonl", ROWS)
    return lambda command: (main(command.split()), *capsys.readouterr())


def test_predict_gives_one_step_for_each_word_and_reads_no_labels(run, tmp_path):
    rows = [replace(ROWS[0], words=words_of("Take the , RED piece"), gold={}), ROWS[4]]
    write_corpus(tmp_path / "some.jsonl", rows)
    first, second = map(json.loads, run("predict some.jsonl")[1].splitlines())
    assert first["frame"] == {"action": "take", "argument": "r", "option": "none"}
    assert [step["argument"] for step in first["steps"]] == [None, None, None, "r", "r"]
    assert first["probability"]["argument"] > 0.5
    assert second == json.loads(run("predict corpus.jsonl")[1].splitlines()[4])


def test_eval_scores_transcripts_or_recognised_words(run, tmp_path):
    assert json.loads(run("eval corpus.jsonl --json")[1])["frame"]["value"] == 1
    status, tables, _ = run("eval corpus.jsonl --asr --report report.html")
    assert status == 0
    assert "33.3 (" in tables
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<b>33.3</b>" in page and "(--asr)" in page and "(--asr)" in tables


def test_eval_counts_outcomes_and_lists_each_utterance(run, tmp_path):
    negated = replace(ROWS[0], words=words_of("don't take the red piece"))
    rows = [negated, replace(negated, id="trap").labelled([]), ROWS[1].labelled([]), *ROWS[2:4]]
    write_corpus(tmp_path / "some.jsonl", rows)
    result = json.loads(run("eval some.jsonl --json --list")[1])
    counts = result["outcomes"]["counts"]
    assert (counts["right"], counts["wrong"], counts["ignored"]) == (3, 1, 1)
    assert result["outcomes"]["nothing_to_do"]["right"]["value"] == 0.5
    assert result["utterances"] == 3  # only these have a frame to score
    assert "asks nothing of the robot" in result["list"][0]["reason"]
    assert "“take the green piece” take g; meant: nothing" in run("eval some.jsonl --list")[1]


def test_a_gold_file_relabels_a_corpus_and_its_faults_are_named(run, tmp_path):
    lines = [{"id": ROWS[0].id, "gold": {"action": "Take"}}, {"text": ROWS[1].text, "gold": {}}]
    (tmp_path / "gold.json").write_text(json.dumps(lines, indent=1))
    _, output, messages = run("eval corpus.jsonl --gold gold.json --json")
    assert json.loads(output)["outcomes"]["counts"]["wrong"] == 2
    assert "gold of 'A take red': the model has no action 'Take'; did you mean 'take'?" in messages
    rows = map(json.loads, run("import corpus.jsonl --gold gold.json")[1].splitlines())
    assert [row["gold"] for row in rows][:3] == [{"action": "Take"}, [], ROWS[2].gold]


def test_exit_code_is_1_only_if_the_model_is_significantly_worse(run):
    status, output, _ = run("eval corpus.jsonl --model fetch-en --against pentomino-en --json")
    assert (status, json.loads(output)["comparison"]["verdict"]) == (1, "worse")
    assert json.loads(output)["outcome_comparison"]["verdict"] == "worse"
    assert run("eval corpus.jsonl --model pentomino-en --against fetch-en")[0] == 0
    assert run("eval corpus.jsonl --against pentomino-en")[0] == 0


def test_folds_never_see_the_labels_that_they_are_tested_on(run, tmp_path):
    opposite = {"take": "delete", "delete": "take"}
    contrary = [replace(r, gold={**r.gold, "action": opposite[r.gold["action"]]}) for r in ROWS[6:]]
    write_corpus(tmp_path / "contrary.jsonl", ROWS[:6] + contrary)
    result = json.loads(run("eval contrary.jsonl --folds 10 --json")[1])
    assert result["model"] == "2 folds by dialogue"
    assert result["outcomes"]["utterances"] == 12
    assert result["slots"]["action"]["accuracy"]["value"] == 0
    assert result["slots"]["argument"]["accuracy"]["value"] == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--by dialogue", "--by is for cross-validation"),
        ("--folds 1", "at least 2 folds"),
        ("--folds 2 --by speaker", "corpus.jsonl: row 'A take red' has no 'speaker'"),
        ("--namespace robot", "corpus.jsonl is no bag"),
        ("--report corpus.jsonl", "would overwrite an input"),
        ("--report missing/report.html", "cannot write"),
    ],
)
def test_flags_that_cannot_work_are_refused(run, flags, cause):
    status, output, message = run(f"eval corpus.jsonl {flags}")
    assert (status, output) == (2, "")
    assert cause in message
