"""What each stage of `eval --report` costs a word, beside the interpreter alone."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.figures import Figure
from pento_nlu.corpus import read_corpus, write_corpus
from pento_nlu.evaluation.predictions import predict
from pento_nlu.evaluation.rehearsal import Rehearsal
from pento_nlu.evaluation.report import write_report
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.summary import summary
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.training.generator import generate

_STAGES = ("reading", "the interpreter alone", "the session", "scoring", "the report")


def measure() -> Iterator[Figure]:
    for count in 300, 3000:
        model, twin = Model.load("pentomino-en"), Model.load("pentomino-en")
        with TemporaryDirectory() as folder:
            corpus, report = Path(folder, "corpus.jsonl"), Path(folder, "report.html")
            write_corpus(corpus, generate(model.domain, count, seed=11))
            times = [process_time()]
            rows = read_corpus(corpus)
            times.append(process_time())
            list(predict(Interpreter(twin), rows))
            times.append(process_time())
            results = [Result("model", list(Rehearsal(model).run(rows)))]
            times.append(process_time())
            sections = list(summary(results))
            times.append(process_time())
            write_report(report, "title", "subtitle", sections, results)
            times.append(process_time())
            size = report.stat().st_size
        words = sum(len(row.words) for row in rows)
        for step, stage in enumerate(_STAGES):
            spent = (times[step + 1] - times[step]) / words * 1000
            yield Figure(f"{count} rows: {stage}, a word", spent, "ms", note="CPU time")
        yield Figure(f"{count} rows: size of the report", size / 1e6, "MB")
