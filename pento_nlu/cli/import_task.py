"""`pento-nlu import`: another format becomes a corpus."""

import argparse
import sys
from pathlib import Path

from pento_nlu.corpus import write_corpus
from pento_nlu.evaluation.pento_db import read_pento_db


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="SOURCE", help="pento.db, or a bag")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="CORPUS")


def run(arguments: argparse.Namespace) -> None:
    rows = read_pento_db(arguments.source)
    write_corpus(arguments.output, rows)
    print(f"wrote {len(rows)} rows to {arguments.output}", file=sys.stderr)
