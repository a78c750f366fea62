"""`pento-nlu train`: from corpora, a domain or both to a model file."""

import argparse
from pathlib import Path

from pento_nlu.cli.options import corpus_path
from pento_nlu.cli.outputs import check_output
from pento_nlu.printing import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpora", nargs="*", type=corpus_path, metavar="CORPUS", help="JSON Lines")
    parser.add_argument(
        "--domain",
        metavar="NAME_OR_FILE",
        help="a domain file or a bundled robot, such as pentomino-en; then no corpus is needed",
    )
    parser.add_argument(
        "--template",
        metavar="FILE",
        help="the network's formulas: a file, or one of the bundled corpus, domain and paper",
    )
    parser.add_argument(
        "--parser",
        default="grammar",
        help="a trained file, grammar (the default), spacy:PIPELINE or module:callable",
    )
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="MODEL")


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.corpus import read_corpus
    from pento_nlu.domain import load_domain
    from pento_nlu.syntax.tree_parsers import load_parser
    from pento_nlu.training import load_template, train

    named = arguments.domain, arguments.template, arguments.parser
    check_output(arguments.output, [*arguments.corpora, *named])
    domain = load_domain(arguments.domain) if arguments.domain else None
    template = load_template(arguments.template) if arguments.template else None
    parser = load_parser(arguments.parser)
    rows = [row for path in arguments.corpora for row in read_corpus(path)]
    train(rows, domain, template, parser, tell).save(arguments.output)
    tell(f"Wrote {arguments.output}")
