"""`pento-nlu eval-parsers`: every parser, by its trees and by the actions that they lead to."""

import argparse
import json
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from pento_nlu.cli.options import add_model
from pento_nlu.errors import InputError
from pento_nlu.printing import tell

_SMALL_PIPELINES = {"en": "en_core_web_sm", "de": "de_core_news_sm"}
_FILES = {
    "--out-of-domain": ("TREEBANK", "train a parser on each of these"),
    "--in-domain": ("TREEBANK", "cross-validate a parser on each, and score every parser on it"),
    "--test": ("TREEBANK", "only score every parser on these"),
    "--frames": ("CORPUS", "score logical forms and frames on these, by cross-validation"),
    "--cases": ("FILE", "score the actions in these spoken cases; boards.json lies beside them"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, (metavar, summary) in _FILES.items():
        parser.add_argument(
            flag, nargs="+", action="extend", default=[], type=Path, metavar=metavar, help=summary
        )
    parser.add_argument(
        "--generated",
        type=int,
        default=500,
        metavar="N",
        help="score on N commands generated from the model's domain, and train both kinds of "
        "parser on others; 0 for none (default: %(default)s)",
    )
    parser.add_argument(
        "--parser",
        nargs="+",
        action="extend",
        help="further parsers: trained files, spacy:PIPELINE or module:callable "
        "(default: spaCy's small pipeline, if it is installed)",
    )
    parser.add_argument("--folds", type=int, default=10, metavar="N", help="(default: 10)")
    parser.add_argument("--json", action="store_true", help="one JSON line a table")
    add_model(parser)


def run(arguments: argparse.Namespace) -> None:
    # These bring scipy, which is slow to import.
    from pento_nlu.corpus import read_corpus
    from pento_nlu.evaluation.terminal import as_text
    from pento_nlu.model import Model
    from pento_nlu.parsers.comparison.cases import read_cases
    from pento_nlu.parsers.comparison.contenders import Contender, Treebank
    from pento_nlu.parsers.comparison.tables import ParserComparison
    from pento_nlu.parsers.treebanks import read_treebank
    from pento_nlu.syntax.tree_parsers import GRAMMAR, load_parser

    def treebanks(paths: list[Path]) -> list[Treebank]:
        return [Treebank(name, read_treebank(path)) for name, path in _named(paths)]

    _check(arguments)
    model = Model.load(arguments.model)
    language = model.domain.language.code
    specs = [spec for spec in arguments.parser or _installed(language) if spec != GRAMMAR]
    comparison = ParserComparison(
        model,
        out_of_domain=treebanks(arguments.out_of_domain),
        in_domain=treebanks(arguments.in_domain),
        tests=treebanks(arguments.test),
        corpora={name: read_corpus(path) for name, path in _named(arguments.frames)},
        cases={name: read_cases(path, language) for name, path in _named(arguments.cases)},
        own=[Contender(spec, "its own data", load_parser(spec)) for spec in specs],
        generated=arguments.generated,
        folds=arguments.folds,
    )
    for table in comparison.tables(tell):
        print(json.dumps(asdict(table)) if arguments.json else as_text([table]) + "\n", flush=True)


def _check(arguments: argparse.Namespace) -> None:
    if arguments.folds < 2 or arguments.generated < 0:
        raise InputError("--folds must be at least 2, and --generated at least 0")
    measured = ("in_domain", "test", "frames", "cases", "generated")
    if not any(getattr(arguments, name) for name in measured):
        raise InputError("nothing to score on; give --in-domain, --test, --frames or --cases")


def _named(paths: list[Path]) -> list[tuple[str, Path]]:
    """Names the files for the tables, with their folders if two would have the same name."""
    are_distinct = len({path.name for path in paths}) == len(paths)
    return [(path.name if are_distinct else str(path), path) for path in paths]


def _installed(language: str) -> list[str]:
    name = _SMALL_PIPELINES.get(language)
    return [f"spacy:{name}"] if name and find_spec(name) else []
