"""Folds that keep each dialogue or speaker together, and working through them on all cores."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from hashlib import sha256
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeVar

from pento_nlu.corpus import Row
from pento_nlu.errors import InputError

_MOST_WORKERS = 8  # each holds a corpus and its examples

Value = TypeVar("Value")

Fold = list[int]
"""The places in the corpus of the rows that are held out together."""


def default_grouping(rows: Sequence[Row]) -> str:
    """Returns the widest unit that all rows name, so that no speaker's habits leak into tests."""
    for by in ("speaker", "dialogue"):
        names = {getattr(row, by) for row in rows}
        if None not in names and len(names) > 1:
            return by
    return "row"


def split(rows: Sequence[Row], count: int, by: str) -> list[Fold]:
    """Splits rows into at most `count` folds of about equal size, whatever their order."""
    if count < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {count}")
    groups: dict[str, Fold] = {}
    for place, row in enumerate(rows):
        name = row.id if by == "row" else getattr(row, by)
        if name is None:
            raise InputError(f"row {row.id!r} has no {by!r}; add it, or split --by row")
        groups.setdefault(name, []).append(place)
    if len(groups) < 2:
        raise InputError(f"cross-validation by {by} needs at least two {by}s; the corpus has one")
    folds: list[Fold] = [[] for _ in range(min(count, len(groups)))]
    for name in sorted(groups, key=lambda g: (-len(groups[g]), sha256(ascii(g).encode()).digest())):
        min(folds, key=len).extend(groups[name])
    return folds


def parts(rows: Sequence[Row], fold: Fold) -> tuple[list[Row], list[Row]]:
    """Returns the rows to train on, and those held out."""
    held_out = set(fold)
    training = [row for place, row in enumerate(rows) if place not in held_out]
    return training, [rows[place] for place in fold]


def in_parallel(
    jobs: Sequence[Callable[[], Value]], after_each: Callable[[], object]
) -> list[Value]:
    """Runs the jobs, which must be picklable, in one process a core, and returns their values."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    for name in "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS":  # or the workers fight over the cores
        os.environ.setdefault(name, "1")
    workers = min(cores, len(jobs), _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_end_with_parent)
    try:
        futures = [pool.submit(job) for job in jobs]
        for future in as_completed(futures):
            future.result()
            after_each()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """Makes a worker end silently on Ctrl-C, and when its parent is killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()
