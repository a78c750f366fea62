import os
import re
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import pytest

from pento_nlu import cli
from pento_nlu.cli import run_task


def test_help_lists_every_command_once_under_who_needs_it(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    text = capsys.readouterr().out
    listed = re.findall(r"^  ([a-z-]+) ", text.partition("to try it:")[2], re.MULTILINE)
    modules = Path(cli.__file__).parent.glob("*_task.py")
    assert sorted(listed) == sorted(m.stem.removesuffix("_task").replace("_", "-") for m in modules)
    assert text.index("  check ") < text.index("for research") < text.index("  study ")


def test_what_the_system_refuses_is_told_without_a_traceback(capsys):
    assert cli.main(["check", "x" * 300]) == 2
    assert "too long" in capsys.readouterr().err


def test_run_takes_nodes_from_every_add():
    run_task.configure(parser := ArgumentParser())
    arguments = parser.parse_args(["--add", "console", "--add", "recorder", "world"])
    assert (arguments.add, arguments.only) == (["console", "recorder", "world"], [])


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_a_command_starts_no_threads_for_numpy():
    program = "import os; from pento_nlu.cli import main; main(['explain', 'take the cross']); "
    program += "print(len(os.listdir('/proc/self/task')))"
    clean = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    output = subprocess.check_output([sys.executable, "-c", program], env=clean, text=True)
    assert output.split()[-1] == "1"
