"""`pento-nlu eval`: what the robot does on a corpus or did in a bag, and its frames' metrics."""

import argparse
import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING

from pento_nlu.bags import is_bag
from pento_nlu.cli.bag_options import add_bag_options, bag_options
from pento_nlu.cli.options import DEFAULT_MODEL
from pento_nlu.cli.outputs import check_output
from pento_nlu.errors import InputError
from pento_nlu.printing import printable, tell

if TYPE_CHECKING:
    from pento_nlu.evaluation.assessment import Assessment

_FOLD_FLAGS = ("by", "domain", "template", "parser")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="CORPUS_OR_BAG")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--model",
        help=f"a model or domain; without it, {DEFAULT_MODEL}, or what a bag recorded",
    )
    choice.add_argument("--folds", type=int, metavar="N", help="train and test on N folds instead")
    parser.add_argument(
        "--against", metavar="MODEL", help="compare; exit with 1 if significantly worse than MODEL"
    )
    parser.add_argument("--asr", action="store_true", help="hear each row's recognised words")
    parser.add_argument(
        "--list", action="store_true", help="also list every utterance, with its outcome and reason"
    )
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
    from pento_nlu.evaluation.report import write_report
    from pento_nlu.evaluation.terminal import as_text

    _check(arguments)
    # Every frame is kept, so what has outlived one search for garbage is seldom searched again.
    gc.set_threshold(50_000, 100)
    found, notes = _assess(arguments)
    notes += found.notes
    tell(*notes)
    heard = ", on the recogniser's words (--asr)" if arguments.asr else ""
    subtitle = " against ".join(result.model for result in found.results) + heard
    if arguments.report:
        title, origin = arguments.source.resolve().name, subtitle + _origin(arguments)
        write_report(arguments.report, title, origin, found.sections(), found.results, notes)
    if arguments.json:
        print(json.dumps({"asr": arguments.asr} | found.to_dict(arguments.list), indent=2))
    else:
        heading = f"{printable(subtitle)}\n\n" if arguments.asr else ""
        print(heading + as_text(found.sections(arguments.list)))
    return int(found.is_worse)


def _assess(arguments: argparse.Namespace) -> "tuple[Assessment, list[str]]":
    """Returns the assessment, and the notes on a corpus's gold file."""
    from pento_nlu.evaluation import assessment
    from pento_nlu.evaluation.cross_validation import Recipe
    from pento_nlu.gold import GoldFile
    from pento_nlu.study.database import read_rows

    source, asr = arguments.source, arguments.asr
    model, against = arguments.model, arguments.against
    if is_bag(source):
        return assessment.of_bag(source, bag_options(arguments), model, against, DEFAULT_MODEL), []
    rows, notes = read_rows(source, needs=["asr"] * asr), list[str]()
    if arguments.gold:
        rows, notes = GoldFile(arguments.gold).label(rows, source)
    if arguments.folds is None:
        return assessment.of_model(rows, model or DEFAULT_MODEL, against, asr), notes
    recipe = Recipe(arguments.domain, arguments.template, arguments.parser)
    folds = arguments.folds, arguments.by
    return assessment.of_folds(source, rows, *folds, recipe, against, asr), notes


def _origin(arguments: argparse.Namespace) -> str:
    """Returns the end of the report's subtitle, which names the model that a bag's robot ran."""
    if not is_bag(arguments.source):
        return ""
    from pento_nlu.bags.reader import recorded_model

    name = recorded_model(arguments.source, bag_options(arguments))
    return f"; the robot ran {name}" if name else ""


def _check(arguments: argparse.Namespace) -> None:
    """Refuses flags that would have no effect, and a report that would overwrite an input."""
    source = arguments.source
    if arguments.folds is None and (flags := [f for f in _FOLD_FLAGS if getattr(arguments, f)]):
        raise InputError(f"--{flags[0]} is for cross-validation; add --folds 10")
    if not is_bag(source) and (arguments.namespace is not None or arguments.topic):
        raise InputError(f"{source} is no bag; leave out --namespace and --topic")
    if is_bag(source) and arguments.asr:
        raise InputError("a bag's words are the recognised ones already; leave out --asr")
    if is_bag(source) and arguments.folds is not None:
        raise InputError("--folds needs a corpus; make one with `pento-nlu import BAG -o CORPUS`")
    if arguments.report:
        names = "source", "model", "against", "gold", "domain", "template", "parser"
        check_output(arguments.report, [getattr(arguments, name) for name in names])
