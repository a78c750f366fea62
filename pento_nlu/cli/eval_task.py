"""`pento-nlu eval`: the metrics of a model, of cross-validation, or of a bag's recorded frames."""

import argparse
import json
import sys
from pathlib import Path

from pento_nlu.bags import BagOptions, is_bag
from pento_nlu.cli.bag_options import add_bag_options, bag_options
from pento_nlu.cli.options import DEFAULT_MODEL
from pento_nlu.cli.outputs import check_output
from pento_nlu.errors import InputError
from pento_nlu.printing import printable

_FOLD_FLAGS = ("by", "domain", "template", "parser")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="CORPUS_OR_BAG")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--model",
        help=f"a model file or a bundled name; without it, {DEFAULT_MODEL}, or a bag's own frames",
    )
    choice.add_argument("--folds", type=int, metavar="N", help="train and test on N folds instead")
    parser.add_argument(
        "--against", metavar="MODEL", help="compare; exit with 1 if significantly worse than MODEL"
    )
    parser.add_argument("--asr", action="store_true", help="hear each row's recognised words")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument("--report", type=Path, metavar="FILE.html", help="also write the report")
    folds = parser.add_argument_group("with --folds")
    folds.add_argument(
        "--by",
        choices=("speaker", "dialogue", "row"),
        help="what no two folds share; the default is the first of these that all rows name",
    )
    for flag, metavar in ("domain", "NAME_OR_FILE"), ("template", "FILE"), ("parser", "PARSER"):
        folds.add_argument(f"--{flag}", metavar=metavar, help="as for train")
    add_bag_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from pento_nlu.evaluation import assessment
    from pento_nlu.evaluation.cross_validation import Recipe
    from pento_nlu.evaluation.report import write_report
    from pento_nlu.evaluation.terminal import as_text
    from pento_nlu.study.database import read_rows

    _check(arguments)
    source, model, against = arguments.source, arguments.model, arguments.against
    if is_bag(source):
        found = assessment.of_bag(source, bag_options(arguments), model, against, DEFAULT_MODEL)
    elif arguments.folds is None:
        rows = read_rows(source, needs=["asr"] * arguments.asr)
        found = assessment.of_model(rows, model or DEFAULT_MODEL, against, arguments.asr)
    else:
        recipe = Recipe(arguments.domain, arguments.template, arguments.parser)
        folds = arguments.folds, arguments.by
        rows = read_rows(source, needs=["asr"] * arguments.asr)
        found = assessment.of_folds(source, rows, *folds, recipe, against, arguments.asr)
    for note in found.notes:
        print(printable(note), file=sys.stderr)
    sections = found.sections()
    if arguments.report:
        subtitle = " ".join([f"{note}." for note in found.notes]) or "pento-nlu eval"
        write_report(arguments.report, source.resolve().name, subtitle, sections, found.results)
    print(json.dumps(found.to_dict(), indent=2) if arguments.json else as_text(sections))
    return int(found.is_worse)


def _check(arguments: argparse.Namespace) -> None:
    """No flag is passed over in silence."""
    source = arguments.source
    if arguments.folds is None and (flags := [f for f in _FOLD_FLAGS if getattr(arguments, f)]):
        raise InputError(f"--{flags[0]} is for cross-validation; add --folds 10")
    if not is_bag(source) and bag_options(arguments) != BagOptions():
        raise InputError(f"{source} is no bag; leave out --gold, --namespace and --topic")
    if is_bag(source) and arguments.asr:
        raise InputError("a bag's words are the recognised ones already; leave out --asr")
    if is_bag(source) and arguments.folds is not None:
        raise InputError("--folds needs a corpus; make one with `pento-nlu import BAG -o CORPUS`")
    if arguments.report:
        names = "source", "model", "against", "gold", "domain", "template", "parser"
        check_output(arguments.report, [getattr(arguments, name) for name in names])
