"""The `pento-nlu` command. Each task is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from pento_nlu import __version__
from pento_nlu.errors import InputError
from pento_nlu.printing import tell

TASKS = {
    "to try it": {
        "demo": "watch the ROS 2 nodes follow sentences on a simulated board",
        "house": "watch a robot fetch and carry in pyrobosim's house",
        "listen": "run WAV files or the microphone through the whole stack",
        "see": "find the Pentomino pieces in pictures",
    },
    "to set up your robot": {
        "check": "check a domain file and print sample sentences",
        "explain": "show how a sentence is understood, word by word, and why",
        "replay": "run dialogue scripts through the whole stack, without ROS",
        "run": "run the ROS 2 nodes in one process",
    },
    "to learn from recordings": {
        "play": "play a bag or a corpus through the live nodes",
        "eval": "score a model on a corpus or a bag, and write a report",
        "import": "turn a bag or pento.db into a corpus",
        "train": "train a model from a domain, corpora or both",
        "predict": "print the frames for each row of a corpus",
    },
    "for research on parsers and Markov logic": {
        "train-parser": "train a dependency or constituent parser on treebanks",
        "parse": "tag and parse the sentences of a treebank file",
        "eval-parsers": "compare the parsers, by their trees and by the actions",
        "study": "run every experiment of Kennington and Schlangen (2012)",
        "export": "write a model and its evidence for pracmln",
    },
}
"""Each command's summary, under who needs it."""


def _overview() -> str:
    """Lists the commands by group, which argparse cannot."""
    groups = (
        "\n".join([f"{group}:", *(f"  {name:<14}{summary}" for name, summary in tasks.items())])
        for group, tasks in TASKS.items()
    )
    return "\n\n".join(groups)


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices are small. On a busy robot, waiting for BLAS's threads takes ten times the work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = sys.argv[1:] if argv is None else list(argv)
    parser = argparse.ArgumentParser(
        prog="pento-nlu",
        description="Understands spoken commands word by word against what a robot sees.",
        epilog=_overview(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pento-nlu {__version__}")
    tasks = parser.add_subparsers(
        required=True, metavar="COMMAND", help="one of those below; each has its own --help"
    )
    for name, summary in (task for group in TASKS.values() for task in group.items()):
        task = tasks.add_parser(name, description=summary)
        # Only the chosen task is imported: the others would cost every command their start-up.
        if words[:1] == [name]:
            module = import_module(f"{__name__}.{name.replace('-', '_')}_task")
            module.configure(task)
            task.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack the "λ" or the user's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = int(arguments.run(arguments) or 0)
        sys.stdout.flush()
    except InputError as error:
        tell(f"pento-nlu: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `pento-nlu predict ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:  # such as a name that is too long, or a full disk behind `>`
        tell(f"pento-nlu: {error}")
        return 2
    return status
