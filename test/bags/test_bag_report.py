"""From a bag that the real nodes recorded to the page in a browser, and back to the next score."""

import json
import subprocess
import sys

import pytest
from recordings import without, write

from pento_nlu.cli import main
from pento_nlu.domain import load_domain
from pento_nlu.files import DATA


@pytest.fixture
def scored(capsys):
    def score(*arguments):
        assert main(["eval", *map(str, arguments), "--json", "--list"]) == 0
        return json.loads(capsys.readouterr().out)

    return score


@pytest.fixture
def shift(tmp_path, messages):
    return write(tmp_path / "shift", without(messages, "/gold"))


def saved(page, button, path):
    with page.expect_download() as download:
        page.click(button)
    download.value.save_as(path)
    return path


@pytest.mark.parametrize("name", sorted(path.stem for path in (DATA / "tours").iterdir()))
def test_each_bundled_tour_scores_100_per_cent(name, tmp_path, scored):
    pytest.importorskip("pento_nlu.msg")
    demo = ["demo", "--model", name, "--rate", "40", "--record", tmp_path / "tour"]
    subprocess.run([sys.executable, "-m", "pento_nlu", *demo], check=True, timeout=120)
    result = scored(tmp_path / "tour", "--against", name)
    for run in result, result["against"]:
        assert (run["outcomes"]["right"]["value"], run["frame"]["value"]) == (1, 1)
        assert "failed" not in run["reactions"] and "gold_faults" not in run
    assert result["reactions"]["carried out"] == result["against"]["reactions"]["carried out"]


def test_every_utterance_is_listed_with_its_reason_without_any_gold(shift, tmp_path, page, scored):
    scored(shift, "--report", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    statuses = page.locator("#list .status").evaluate_all("all => all.map(e => e.dataset.status)")
    assert statuses == ["carried out"] * 4 + ["ignored", "asked", "carried out", "replied"]
    entries = page.locator("#list button").all_inner_texts()
    assert "put red X bottom.1-1" in entries[0] and "s early" in entries[0]
    assert "asks nothing of the robot" in entries[4] and "The blue I, or" in entries[5]


def test_a_label_corrected_on_the_page_becomes_gold_and_an_example(shift, tmp_path, page, scored):
    scored(shift, "--report", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri() + "#id=shift-4")
    page.click("#correct summary")
    page.select_option("#label [name=action]", "delete")
    page.click("#list button >> nth=4")
    page.click("#label >> text=Nothing")
    page.click("#list button >> nth=5")
    page.select_option("#label [name=argument]", label="blue I")
    page.reload()
    assert page.inner_text("#corrected") == "✎ 3 corrected"

    result = scored(shift, "--gold", saved(page, "#save-gold", tmp_path / "gold.jsonl"))
    outcomes = [(entry["outcome"], entry["right_after_yes"]) for entry in result["list"][2:6]]
    assert outcomes == [(None, None), ("wrong", False), ("right", True), ("asked", True)]

    examples = saved(page, "#save-examples", tmp_path / "examples.yaml").read_text("utf-8")
    (tmp_path / "mine.yaml").write_text(f"extends: pentomino-en\n{examples}", "utf-8")
    learned = load_domain(str(tmp_path / "mine.yaml")).examples[-3:]
    assert {example.text: example.frame for example in learned} == {
        "take the L that is not green": {"action": "delete", "argument": "L"},
        "don't delete the red cross": {},
        "delete the blue piece": {"action": "delete", "argument": "I"},
    }
