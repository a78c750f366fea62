import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def tour(tmp_path_factory):
    """The demo's tour, recorded by the real nodes: the bag, and what the demo printed."""
    pytest.importorskip("pento_nlu.msg")
    path = tmp_path_factory.mktemp("bags") / "tour"
    command = [sys.executable, "-m", "pento_nlu", "demo", "--rate", "40", "--record", path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return path, done.stdout


@pytest.fixture(scope="session")
def tour_bag(tour):
    return tour[0]


@pytest.fixture(scope="session")
def messages(tour_bag):
    from recordings import messages_of

    return messages_of(tour_bag)
