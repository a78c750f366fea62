"""`pento-nlu import`: pento.db, a bag's confirmed commands, or corrected gold become a corpus."""

import argparse
import json
import sys
from pathlib import Path

from pento_nlu.bags import is_bag
from pento_nlu.cli.bag_options import add_bag_options, bag_options, model_of_bag
from pento_nlu.cli.outputs import check_output
from pento_nlu.corpus import Row, write_corpus
from pento_nlu.gold import GoldFile
from pento_nlu.printing import tell
from pento_nlu.study.database import read_rows


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="SOURCE", help="a bag, pento.db, or a corpus to relabel"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="CORPUS",
        help="the file to write (default: standard output)",
    )
    parser.add_argument("--lang", help="the language spoken in a bag (default: its model's)")
    parser.add_argument(
        "--all", action="store_true", help="also a bag's other utterances, to be labelled"
    )
    add_bag_options(parser)


def run(arguments: argparse.Namespace) -> None:
    source, output = arguments.source, arguments.output
    if output:
        check_output(output, [source, arguments.gold])
    rows = _bag_rows(arguments) if is_bag(source) else read_rows(source)
    if arguments.gold and not is_bag(source):
        rows, notes = GoldFile(arguments.gold).label(rows, source)
        tell(*notes)
    if output:
        write_corpus(output, rows)
        tell(f"Wrote {len(rows)} rows to {output}")
    else:
        sys.stdout.writelines(json.dumps(row.to_dict()) + "\n" for row in rows)


def _bag_rows(arguments: argparse.Namespace) -> list[Row]:
    from pento_nlu.bags.labels import corpus_of, read_labelled  # a robot may lack rosbags
    from pento_nlu.model import Model

    bag, options = arguments.source, bag_options(arguments)
    recording = read_labelled(bag, options)
    tell(*recording.notes)
    language = arguments.lang or Model.load(model_of_bag(bag, options)).domain.language.code
    return corpus_of(recording, language, arguments.all)
