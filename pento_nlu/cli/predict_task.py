"""`pento-nlu predict`: one JSON line for each row of a corpus."""

import argparse
import json

from pento_nlu.cli.options import add_model, corpus_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", type=corpus_path, metavar="CORPUS", help="JSON Lines; needs no labels"
    )
    add_model(parser)
    parser.add_argument("--asr", action="store_true", help="hear each row's recognised words")


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.corpus import read_corpus
    from pento_nlu.evaluation.predictions import as_recognised, predict
    from pento_nlu.interpreter import Interpreter

    interpreter = Interpreter.load(arguments.model)
    rows = read_corpus(arguments.corpus, labelled=False, needs=["asr"] * arguments.asr)
    for prediction in predict(interpreter, map(as_recognised, rows) if arguments.asr else rows):
        print(json.dumps(prediction.to_dict()))
