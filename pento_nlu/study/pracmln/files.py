"""A model, and the evidence of a corpus's rows, as pracmln's two files."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from pento_nlu.corpus import Row
from pento_nlu.errors import InputError
from pento_nlu.files import replacing
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.model import Model
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.study.pracmln.export import Case, Export

_FIRST_LINE = "// Written by pento-nlu export."


def cases_of(model: Model, rows: Sequence[Row]) -> list[Case]:
    """Returns what the network is given at the end of each row."""
    analyser, grounder = Analyser(model.domain, model.parser), Grounder(model)
    cases = []
    for row in rows:
        grounder.see(row.scene)
        evidence = grounder.evidence(analyser.analyse(row.text), row.previous)
        cases.append(Case(row.id, grounder.values, evidence))
    return cases


def write_pracmln(model: Model, rows: Sequence[Row], mln: Path, db: Path) -> None:
    """Writes over earlier exports only, since templates and pento.db have these suffixes too."""
    for path in mln, db:
        if path.exists() and not _is_export(path):
            raise InputError(f"{path} exists and is no earlier export; choose another name")
    export = Export(model.network, cases_of(model, rows))
    with replacing(mln) as new_mln, replacing(db) as new_db:
        for path, lines in (new_mln, export.mln()), (new_db, export.db()):
            with path.open("w", encoding="ascii", newline="\n") as file:
                file.writelines(f"{line}\n" for line in chain([_FIRST_LINE], lines))


def _is_export(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(_FIRST_LINE)) == _FIRST_LINE.encode()
    return False
