"""`pento-nlu train-parser`: from treebanks, or from a domain's generated sentences, to a parser."""

import argparse
import sys
from functools import partial
from pathlib import Path

from pento_nlu.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "treebanks",
        nargs="*",
        type=Path,
        metavar="TREEBANK",
        help=".conllu trains the tagger and the dependency parser, .ptb the constituent parser",
    )
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="PARSER")


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.syntax.trained.training import train_parser
    from pento_nlu.syntax.treebanks import read_treebank

    report = partial(print, file=sys.stderr)
    if not arguments.treebanks:
        raise InputError("give a treebank, or --domain to learn from generated sentences")
    treebanks = [read_treebank(path) for path in arguments.treebanks]
    train_parser(treebanks, report).save(arguments.output)
    report(f"Wrote {arguments.output}")
