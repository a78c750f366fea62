"""`pento-nlu import`: pento.db, a bag's confirmed commands, or corrected gold become a corpus."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pento_nlu.bags import is_bag
from pento_nlu.cli.bag_options import add_bag_options, bag_options
from pento_nlu.cli.outputs import check_output
from pento_nlu.printing import printable

if TYPE_CHECKING:
    from pento_nlu.corpus import Row


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="SOURCE", help="a bag, pento.db, or a corpus to relabel"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="CORPUS", help="or standard output")
    parser.add_argument("--lang", default="en", help="the language spoken in a bag (default: en)")
    parser.add_argument(
        "--all", action="store_true", help="also a bag's other utterances, to be labelled"
    )
    add_bag_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.corpus import write_corpus

    source, output = arguments.source, arguments.output
    if output:
        check_output(output, [source, arguments.gold])
    rows = _bag_rows(arguments) if is_bag(source) else _corpus_rows(source, arguments.gold)
    if output:
        write_corpus(output, rows)
        print(f"Wrote {len(rows)} rows to {output}", file=sys.stderr)
    else:
        sys.stdout.writelines(json.dumps(row.to_dict()) + "\n" for row in rows)


def _corpus_rows(source: Path, gold: Path | None) -> "list[Row]":
    from pento_nlu.gold import GoldFile
    from pento_nlu.study.database import read_rows

    rows = read_rows(source)
    if gold:
        rows, notes = GoldFile(gold).label(rows, source)
        _tell(notes)
    return rows


def _tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(printable(note), file=sys.stderr)


def _bag_rows(arguments: argparse.Namespace) -> "list[Row]":
    from pento_nlu.bags.labels import read_labelled
    from pento_nlu.evaluation.bags import corpus_of

    recording = read_labelled(arguments.source, bag_options(arguments))
    _tell(recording.notes)
    return corpus_of(recording, arguments.lang, arguments.all)
