"""`pento-nlu study`: every experiment of Kennington and Schlangen (2012)."""

import argparse
from pathlib import Path

from pento_nlu.cli.options import corpus_path
from pento_nlu.cli.outputs import check_output
from pento_nlu.errors import located


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", type=corpus_path, metavar="CORPUS", help="pento.db, or its import"
    )
    parser.add_argument("--report", type=Path, metavar="FILE.html", help="also write the report")
    parser.add_argument("--folds", type=int, default=10, metavar="N", help="10, as in the paper")


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.evaluation.report import write_report
    from pento_nlu.evaluation.terminal import as_text, progress_bar
    from pento_nlu.study.database import read_rows
    from pento_nlu.study.experiments import DEFAULT_MODEL, PAPER_MODEL, Study
    from pento_nlu.study.tables import sections

    path = arguments.corpus
    if arguments.report:
        check_output(arguments.report, [path])
    rows = read_rows(path)
    with located(path):
        study = Study(rows, arguments.folds)
        with progress_bar(study.trainings, "models", always=True) as bar:
            findings = study.run(bar.update)
    parts = list(sections(findings))
    if arguments.report:
        results = [findings.results[setting] for setting in (PAPER_MODEL, DEFAULT_MODEL)]
        subtitle = f"The experiments of Kennington and Schlangen (2012), on {path.name}"
        write_report(arguments.report, "The 2012 study, run again", subtitle, parts, results)
    print(as_text(parts))
