import re
from pathlib import Path

import pytest

from pento_nlu import cli


def test_help_lists_every_command_once_under_who_needs_it(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    text = capsys.readouterr().out
    listed = re.findall(r"^  ([a-z-]+) ", text.partition("to try it:")[2], re.MULTILINE)
    modules = Path(cli.__file__).parent.glob("*_task.py")
    assert sorted(listed) == sorted(m.stem.removesuffix("_task").replace("_", "-") for m in modules)
    assert text.index("  check ") < text.index("for research") < text.index("  study ")
