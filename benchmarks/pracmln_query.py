"""Asks the real pracmln about exported files, in a process of its own.

It passes weights to `eval`, so give it only files that `pento-nlu export` wrote.
"""

import json
import subprocess
import sys
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

from benchmarks.pracmln_setup import HOME


@dataclass(frozen=True, slots=True)
class Answer:
    """The probability of each ground atom, and the time taken to ground and to infer."""

    posterior: dict[str, float]
    seconds: float


def ask(mln: Path, db: Path, queries: Sequence[str], *, apart: bool = False) -> list[Answer]:
    """Exact inference in each database of the file.

    Queries that no formula ties together can be asked `apart`, which spares pracmln most worlds.
    """
    groups = [[query] for query in queries] if apart else [queries]
    job = json.dumps([str(mln.resolve()), str(db.resolve()), groups])
    command, root = [sys.executable, "-m", __name__, job], Path(__file__).parent.parent
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"pracmln failed:\n{done.stderr}")
    return [Answer(**answer) for answer in json.loads(done.stdout.splitlines()[-1])]


def _answer(mln_path: str, db_path: str, groups: list[list[str]]) -> None:
    sys.path.append(str(HOME))
    pracmln = import_module("pracmln.mln")
    exact = import_module("pracmln.mln.inference.exact")
    mln = pracmln.MLN(logic="FirstOrderLogic", grammar="StandardGrammar", mlnfile=mln_path)
    answers = []
    for database in pracmln.Database.load(mln, db_path):
        start, posterior = process_time(), dict[str, float]()
        field = mln.ground(database)
        given = list(field.evidence)
        for queries in groups:
            field.evidence = list(given)
            _fix(field, {name for group in groups for name in group} - set(queries))
            posterior |= exact.EnumerationAsk(field, queries, cw=True).run().results
        answers.append(Answer(posterior, process_time() - start))
    print(json.dumps(list(map(asdict, answers))))


def _fix(field: Any, predicates: Collection[str]) -> None:
    """Give each of these predicates' variables its first possible value."""
    for variable in field.variables:
        if variable.predicate.name in predicates:
            _, value = next(iter(variable.itervalues(field.evidence)))
            field.set_evidence(variable.value2dict(value), erase=False)


if __name__ == "__main__":
    _answer(*json.loads(sys.argv[1]))
