"""Keeps every test's DDS traffic on this machine, and out of the way of a robot that runs on it."""

import gc
import os
import shutil
from contextlib import suppress

import pytest

os.environ["ROS_DOMAIN_ID"] = os.environ.get("PENTO_NLU_TEST_DOMAIN", "57")
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"  # or a wrongly typed field would silently be zero

with suppress(ImportError):  # without ROS, the tests of the nodes are skipped
    from pento_nlu.nodes.process import keep_to_loopback

    keep_to_loopback()


@pytest.fixture(autouse=True, scope="module")
def _short_pauses():
    """A full collection of all that earlier tests loaded would stall the nodes in this process."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _own_ros_home(tmp_path_factory):
    """The nodes keep their logs and the words that they were taught there."""
    os.environ["ROS_HOME"] = str(tmp_path_factory.mktemp("ros"))


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not installed")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A browser's tab. The test fails if it logs an error, or asks for more than a report."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request))
    yield page
    page.close()
    assert faults == []
