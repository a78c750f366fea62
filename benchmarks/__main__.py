"""Runs every module that has a `measure()`, or the named ones, and prints one table."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the commands and nodes do
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    topics = [file.stem for file in files if "\ndef measure(" in file.read_text("utf-8")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(topics))
    chosen = parser.parse_args().topics or topics
    if unknown := set(chosen) - set(topics):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    print("| topic | what | measured | target | note |\n| --- | --- | --- | --- | --- |")
    for topic in chosen:
        try:
            for figure in import_module(f"benchmarks.{topic}").measure():
                digits = ",.0f" if figure.value >= 1000 else ".3g"
                cells = figure.name, f"{figure.value:{digits}} {figure.unit}", figure.target
                print("|", " | ".join((topic, *cells, figure.note)), "|", flush=True)
        except ImportError as error:
            print(f"{topic}: skipped, since {error.name} is not installed", file=sys.stderr)


main()
