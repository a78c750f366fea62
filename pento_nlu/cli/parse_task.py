"""`pento-nlu parse`: a treebank file again, with the tags and trees that a parser predicts."""

import argparse
import sys
from pathlib import Path

from pento_nlu.cli.options import DEFAULT_MODEL
from pento_nlu.domain import load_domain
from pento_nlu.errors import located
from pento_nlu.parsers.grammar_trees import GrammarParser
from pento_nlu.parsers.trained.parser import TrainedParser
from pento_nlu.parsers.treebanks import format_tree, kind_of, read_sentences
from pento_nlu.printing import tell
from pento_nlu.syntax.tree_parsers import GRAMMAR, PARSER_HELP, load_parser


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a .conllu or .ptb file; only its words are read"
    )
    parser.add_argument("--parser", default=GRAMMAR, help=f"{PARSER_HELP} (default: {GRAMMAR})")
    parser.add_argument(
        "--domain",
        default=DEFAULT_MODEL,
        metavar="NAME_OR_FILE",
        help="whose lexicon drives the grammar parser (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    kind, sentences = kind_of(arguments.file), read_sentences(arguments.file)
    parser = load_parser(arguments.parser) or GrammarParser(load_domain(arguments.domain), kind)
    if isinstance(parser, TrainedParser):
        parser = parser.preferring(kind)
    trees = []
    for sentence in sentences:
        with located(arguments.file, sentence.line):
            trees.append(parser.parse(sentence.words))
    if not all(isinstance(tree, kind) for tree in trees):
        tell(f"{arguments.parser} builds the other kind of tree; its trees are converted by rules.")
    # Treebanks are UTF-8 whatever the terminal's encoding.
    for tree, sentence in zip(trees, sentences, strict=True):
        sys.stdout.buffer.write(format_tree(tree, kind, sentence).encode())
