"""Runs the tutorial of docs/domains.md as it is written."""

import os
import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "domains.md"


def test_the_tutorial_prints_what_it_says(tmp_path):
    tutorial = PAGE.read_text("utf-8").partition("## Reference")[0]
    blocks = re.findall(r"```\w+\n(.*?)```", tutorial, re.DOTALL)
    domain, training, script, replay, expected = blocks
    (tmp_path / "desk.yaml").write_text(domain)
    (tmp_path / "desk.jsonl").write_text(script)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-ec", training + replay],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.stdout.endswith(expected), done.stdout + done.stderr
