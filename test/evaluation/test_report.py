import shutil

import pytest

from pento_nlu.evaluation.report import write_report
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Charts, HeatMap, Remarks
from pento_nlu.evaluation.summary import summary
from pento_nlu.pentomino.board import random_scene
from pento_nlu.scene import Scene, SceneObject

MARKUP = "</script><img/src=x/onerror=alert(1)><!--$data&amp;\"'"


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not installed")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_report(browser, tmp_path):
    """Opens a report, and fails the test if the page logs an error or asks for anything."""
    page, faults = browser.new_page(offline=True), []
    path = tmp_path / "report.html"
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def open_(runs, title="Report", sections=()):
        results = [Result(*run) for run in runs.items()]
        write_report(path, title, title, [*summary(results), *sections], results)
        page.goto(path.as_uri())
        return page

    yield open_
    page.close()
    assert faults == []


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
    assert page.inner_text("#count") == "1 of 2 utterances, 1 wrong"
    page.select_option("#run", "old")
    assert page.is_hidden("#stepper")


def test_users_text_stays_text(open_report, predicted):
    scene = Scene((SceneObject(MARKUP, properties={"color": MARKUP, "type": MARKUP}),))
    frame = {MARKUP: MARKUP}
    sections = [Remarks(MARKUP, [MARKUP]), Charts(MARKUP, [HeatMap(MARKUP, [[1.0]])], MARKUP)]
    run = [predicted(frame, frame, text=MARKUP, scene=scene, previous=frame)]
    page = open_report({MARKUP: run}, MARKUP, sections)
    assert page.locator("img").count() == 0
    assert page.title() == page.inner_text("li") == page.inner_text("td.label") == MARKUP
    assert page.inner_text("#timeline thead th:nth-child(2)") == MARKUP
    assert page.locator("figcaption").last.inner_text() == MARKUP
