"""A few episodes of `benchmarks.faults`, and that its judge knows a breach when it sees one."""

from math import inf

import pytest

from benchmarks.faults import FAULTS, trial
from benchmarks.rules import Record, breaches


@pytest.mark.parametrize(("layout", "seed"), [("apart", 3), ("composed", 4)])
def test_random_faults_of_every_kind_break_neither_rule(tmp_path, layout, seed):
    with trial(layout, tmp_path) as running:
        assert running.episode(seed, FAULTS) == []
    assert running.counts["commands carried out"] >= 2


def start(piece, time, pid=1):
    return {"what": "start", "piece": piece, "time": time, "stamp": time, "pid": pid}


def end(piece, time):
    return {"what": "end", "piece": piece, "time": time, "pid": 1}


def stop(time):
    return {"what": "stop", "time": time, "stamp": time, "pid": 1}


@pytest.mark.parametrize(
    ("diary", "breach"),
    [
        ([start("a", 1), end("a", 2), start("b", 3), stop(5)], None),
        ([start("a", 1), end("a", 2)], "did not reach the robot"),
        ([stop(5), start("a", 6)], "was not halted"),
        ([start("a", 1), end("a", 2), start("a", 3), stop(5)], "twice"),
        ([start("a", 1), start("b", 2, pid=2), stop(5)], "beside a"),
        ([start("c", 1), stop(5)], "unasked"),
    ],
)
def test_judge_names_each_kind_of_breach(diary, breach):
    found = breaches(Record({"a": 0, "b": 0}, [(4, inf)]), diary)
    assert [breach in text for text in found] == [True] * bool(breach)


@pytest.mark.parametrize(("late", "begun", "found"), [({4}, 5, 0), (set(), 5, 1), ({4}, 9, 1)])
def test_stop_that_a_freeze_held_up_counts_from_when_it_was_heard(late, begun, found):
    assert len(breaches(Record({"a": 0}, [(4, inf)], late), [start("a", begun), stop(8)])) == found
