"""`pento-nlu train-parser`: from treebanks, or from a domain's generated sentences, to a parser."""

import argparse
from pathlib import Path

from pento_nlu.cli.outputs import check_output
from pento_nlu.domain import load_domain
from pento_nlu.errors import InputError
from pento_nlu.parsers.generated import generated_treebank
from pento_nlu.parsers.treebanks import read_for_training
from pento_nlu.printing import tell
from pento_nlu.syntax.trees import ConstituentTree, DependencyTree


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "treebanks",
        nargs="*",
        type=Path,
        metavar="TREEBANK",
        help=".conllu trains the tagger and the dependency parser, .ptb the constituent parser",
    )
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="PARSER")
    parser.add_argument(
        "--domain",
        metavar="NAME_OR_FILE",
        help="learn from sentences generated from this domain, with the grammar's trees",
    )
    parser.add_argument(
        "--constituents",
        action="store_true",
        help="with --domain, train the constituent parser and not the dependency parser",
    )


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.parsers.trained.training import train_parser  # scipy is slow to import

    if not (arguments.treebanks or arguments.domain):
        raise InputError("give a treebank, or --domain to learn from generated sentences")
    if arguments.constituents and not arguments.domain:
        raise InputError("--constituents goes with --domain; a treebank's ending tells its kind")
    check_output(arguments.output, [*arguments.treebanks, arguments.domain])
    treebanks = [read_for_training(path) for path in arguments.treebanks]
    if arguments.domain:
        kind = ConstituentTree if arguments.constituents else DependencyTree
        treebanks.append(generated_treebank(load_domain(arguments.domain), kind))
    train_parser(treebanks, tell).save(arguments.output)
    tell(f"Wrote {arguments.output}")
