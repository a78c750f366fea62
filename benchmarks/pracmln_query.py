"""Asks the real pracmln about exported files, in a process of its own.

It logs to standard output and installs signal handlers as it is imported. It also passes weights
to `eval`, so give it only files that `pento-nlu export` wrote.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from time import process_time

from benchmarks.pracmln_setup import HOME


@dataclass(frozen=True, slots=True)
class Answer:
    """The probability of each ground atom, and the time taken to ground and to infer."""

    posterior: dict[str, float]
    seconds: float


def ask(mln: Path, db: Path, queries: Sequence[str]) -> list[Answer]:
    """Exact inference in each database of the file."""
    command = [sys.executable, "-m", __name__, str(mln.resolve()), str(db.resolve()), *queries]
    root = Path(__file__).parent.parent
    output = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE).stdout
    return [Answer(**answer) for answer in json.loads(output.splitlines()[-1])]


def _answer(mln_path: str, db_path: str, *queries: str) -> None:
    sys.path.append(str(HOME))
    pracmln = import_module("pracmln.mln")
    exact = import_module("pracmln.mln.inference.exact")
    mln = pracmln.MLN(logic="FirstOrderLogic", grammar="StandardGrammar", mlnfile=mln_path)
    answers = []
    for database in pracmln.Database.load(mln, db_path):
        start = process_time()
        inference = exact.EnumerationAsk(mln.ground(database), list(queries), cw=True).run()
        answers.append(Answer(inference.results, process_time() - start))
    print(json.dumps(list(map(asdict, answers))))


if __name__ == "__main__":
    _answer(*sys.argv[1:])
