import json
import shutil
from pathlib import Path

import pytest

from pento_nlu.cli import main


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path, monkeypatch):
    """Each test runs in a copy of what release 0.1.0 wrote or read. `write.sh` tells how."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("0.1.0"), tmp_path / "files"))


@pytest.fixture
def command(capsys):
    """Runs `pento-nlu` with these words, and returns what it printed."""

    def run(line):
        status = main(line.split())
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return run


@pytest.fixture
def json_lines(command):
    return lambda line: list(map(json.loads, command(line).splitlines()))


@pytest.fixture
def expected():
    """Returns the JSON lines that the release printed."""
    return lambda name: list(map(json.loads, Path("expected", name).read_text().splitlines()))
