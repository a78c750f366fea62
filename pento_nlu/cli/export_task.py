"""`pento-nlu export`: a model and the evidence of some rows, for pracmln."""

import argparse
from pathlib import Path

from pento_nlu.cli.options import add_model, corpus_path
from pento_nlu.cli.outputs import check_output
from pento_nlu.printing import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", type=corpus_path, metavar="CORPUS", help="JSON Lines; needs no labels"
    )
    add_model(parser)
    parser.add_argument(
        "--row", action="append", metavar="ID", help="export only this row; may be repeated"
    )
    parser.add_argument(
        "-o", "--output", required=True, metavar="NAME", help="writes NAME.mln and NAME.db"
    )


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.corpus import read_corpus, rows_by_id
    from pento_nlu.model import Model
    from pento_nlu.study.pracmln.files import write_pracmln

    mln, db = (Path(arguments.output.removesuffix(".mln") + end) for end in (".mln", ".db"))
    for output in mln, db:
        check_output(output, [arguments.corpus, arguments.model])
    model = Model.load(arguments.model)
    corpus, ids = arguments.corpus, arguments.row
    rows = rows_by_id(corpus, ids) if ids else read_corpus(corpus, labelled=False)
    write_pracmln(model, rows, mln, db)
    tell(f"Wrote {mln} and {db}")
