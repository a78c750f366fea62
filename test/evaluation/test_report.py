import json
from dataclasses import replace

import pytest

from pento_nlu.evaluation.conduct import Conduct, Deed, Reaction
from pento_nlu.evaluation.report import write_report
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Charts, HeatMap, Remarks
from pento_nlu.evaluation.summary import summary
from pento_nlu.pentomino.board import random_scene
from pento_nlu.pentomino.grids import CELLS
from pento_nlu.scene import Scene, SceneObject

TAKE = {"argument": "a"}
MARKUP = "</script><img/src=x/onerror=alert(1)><!--$data&amp;\"'"


@pytest.fixture
def open_report(page, tmp_path):
    def open_(runs, title="Report", sections=()):
        results, path = [Result(*run) for run in runs.items()], tmp_path / "report.html"
        write_report(path, title, title, [*summary(results), *sections], results, [title])
        page.goto(path.as_uri())
        return page

    return open_


def listed(page):
    return page.locator("#list .words").all_inner_texts()


def test_errors_come_first_and_the_slider_moves_the_probabilities(open_report, predicted):
    scene = random_scene(1, 4)
    meant, other = ({"argument": name} for name in scene.ids[:2])
    guesses = {"argument": (scene.ids[0], 0.4)}, {"argument": (scene.ids[1], 0.9)}
    run = [
        predicted(meant, meant, text="this", scene=scene),
        predicted(meant, *guesses, text="that one", scene=scene),
    ]
    page = open_report({"new": run, "old": [predicted(other, other, text="old", scene=scene)] * 2})
    assert page.locator("#list button").first.inner_text().startswith("that one")
    assert page.locator("#board .piece").count() == 4 * 5
    assert page.locator("#board .share").all_text_contents() == ["90%"]
    page.locator("#slider").fill("0")
    assert page.locator("#board .share").all_text_contents() == ["40%"]
    assert page.inner_text("#timeline thead .now") == "that"
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#position") == "word 2 of 2"
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#heading").startswith("✓ right")
    page.fill("#search", "THAT")
    assert page.inner_text("#count") == "1 of 2 utterances"
    page.select_option("#run", label="old")
    assert page.is_hidden("#details")


def test_a_right_frame_does_not_excuse_a_wrong_command(open_report, predicted):
    done = Conduct([Deed(0, Reaction.EXECUTED, command=TAKE | {"argument": "b"})])
    page = open_report({"model": [replace(predicted(TAKE, TAKE), conduct=done)]})
    assert (page.inner_text("#list .status"), page.inner_text("#list mark")) == ("✗ wrong", "b")


def test_each_deed_names_its_command(open_report, predicted):
    deeds = [Deed(0, Reaction.EXECUTED, command=TAKE), Deed(2, Reaction.FAILED, "stuck", TAKE)]
    page = open_report({"model": [replace(predicted(TAKE, TAKE), conduct=Conduct(deeds))]})
    assert page.locator("#deeds li").all_inner_texts() == [
        "0.00 s carried out a",
        "+2.00 s failed a",
    ]


def test_errors_are_ordered_by_their_exact_confidence(open_report, predicted):
    run = [
        predicted(TAKE, {"argument": ("b", p)}, text=str(p)) for p in (0.99991, 0.99993, 0.99992)
    ]
    assert listed(open_report({"model": run})) == ["0.99993", "0.99992", "0.99991"]


def test_search_finds_whole_words_and_exact_ids(open_report, predicted):
    texts = ["take the T", "don't take it", *["other"] * 10]
    page = open_report(
        {"model": [predicted(TAKE, *[TAKE] * len(t.split()), text=t) for t in texts]}
    )
    for query, found in {"t": texts[:1], "row1": texts[1:2], "TAKE": texts[:2], "tak": []}.items():
        page.fill("#search", query)
        assert listed(page) == found


def test_utterance_and_filter_survive_reload_and_back(open_report, predicted):
    guesses = {"first": {"argument": "b"}, "second": {"argument": "b"}, "third": TAKE}
    page = open_report({"model": [predicted(TAKE, g, text=text) for text, g in guesses.items()]})
    page.select_option("#filter", "wrong")
    page.click("#list >> text=second")
    page.click("nav >> text=Slots")
    page.reload()
    assert (listed(page), page.inner_text("#sentence")) == (["first", "second"], "second")
    page.go_back()
    page.wait_for_selector("#sentence:text('first')")
    page.go_back()
    page.wait_for_selector("#list >> text=third")


@pytest.mark.parametrize(
    "clicked", ["#board", "#timeline td", "#play", "#list button", "#sentence"]
)
def test_the_arrow_keys_work_after_any_click(open_report, predicted, clicked):
    page = open_report({"model": [predicted(TAKE, TAKE, text=text) for text in ("one", "two")]})
    page.click(clicked)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowLeft")
    assert (page.inner_text("#sentence"), page.inner_text("#position")) == ("two", "word 1 of 1")


def test_a_cells_share_is_not_printed_over_its_pieces(open_report, predicted):
    scene = random_scene(1, 4)
    cell = next(name for name, cell in CELLS.items() if cell.holds(scene["p1"]))
    frame = {"argument": ("p1", 0.6), "option": (cell, 0.7)}
    page = open_report({"model": [predicted({"argument": "p1"}, frame, scene=scene)]})
    upper, lower = (share.bounding_box() for share in page.locator("#board .share").all())
    assert upper["y"] + upper["height"] * 0.8 < lower["y"]


@pytest.mark.parametrize(
    "properties", [{"names": ("cup", "bowl")}, {"names": ("bowl", "cup"), "type": "cup"}]
)
def test_an_object_is_called_by_its_type_or_first_name(open_report, predicted, properties):
    scene = Scene((SceneObject("a", properties=properties),))
    page = open_report({"model": [predicted(TAKE, TAKE, scene=scene)]})
    assert page.inner_text("#list .gist") == "✓ right cup"


def test_a_narrow_table_keeps_its_row_labels(open_report, predicted):
    page = open_report({"model": [predicted(TAKE, TAKE)]})
    page.set_viewport_size({"width": 360, "height": 700})
    table = page.locator("section:has(h2:text('Word by word')) .wide")
    assert table.evaluate("table => (table.scrollLeft = 9999, table.scrollLeft)") > 200
    slot, words = (cell.bounding_box() for cell in table.locator("td.label").all()[:2])
    assert 0 < slot["x"] < words["x"] < 180
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_numbers_and_descriptions_are_typed_and_old_gold_is_kept(open_report, predicted):
    run = [predicted({"far": "1", "what": "x"}, {}), predicted(TAKE, TAKE)]
    page = open_report({"model": run})
    page.click("#correct summary")
    page.fill("#label [name=far]", "2.5")
    page.fill("#label [name=what]", "type: towel, count: 2")
    with page.expect_download() as download:
        page.click("#save-gold")
    lines = download.value.path().read_text("utf-8").splitlines()
    corrected = [{"far": 2.5, "what": {"type": "towel", "count": 2}}]
    assert [json.loads(line)["gold"] for line in lines] == [corrected, TAKE]
    page.click("text=Undo my correction")
    assert page.is_hidden("#saving") and page.input_value("#label [name=far]") == "1"


def test_users_text_stays_text(open_report, predicted):
    scene = Scene((SceneObject(MARKUP, properties={"color": MARKUP, "type": MARKUP}),))
    frame = {MARKUP: MARKUP}
    sections = [Remarks(MARKUP, [MARKUP]), Charts(MARKUP, [HeatMap(MARKUP, [[1.0]])], MARKUP)]
    heard = predicted(frame, frame, text=MARKUP, scene=scene, previous=frame)
    run = [replace(heard, conduct=Conduct([Deed(0, Reaction.EXECUTED, MARKUP, frame)]))]
    page = open_report({MARKUP: run}, MARKUP, sections)
    assert page.locator("img").count() == 0
    assert page.title() == page.inner_text("li") == page.inner_text("td.label") == MARKUP
    assert page.inner_text("#timeline thead th:nth-child(2)") == MARKUP
    assert page.locator("figcaption").last.inner_text() == MARKUP
