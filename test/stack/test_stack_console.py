"""Lines that are piped to the console node."""

import os

import pytest


@pytest.fixture
def write(stack, monkeypatch):
    source, sink = os.pipe()
    monkeypatch.setattr("pento_nlu.nodes.console._STDIN", source)
    yield lambda *lines: os.write(sink, "".join(f"{line}\n" for line in lines).encode())
    os.close(source)
    os.close(sink)


def test_lines_wait_for_each_other_and_a_bad_or_repeated_one_holds_none_up(sim, write):
    write("take the blue bar", "take the blue bar", "la " * 600, "...", "delete the red cross")
    sim.start("speech", duplicate_window=10.0)
    sim.start("console")
    assert sim.until_done(2) == ["take p8", "delete p6"]
    assert not any("after this" in event.text for event in sim.of("SAY"))


def test_stop_does_not_wait_for_the_end_of_the_line_before(slow, write):
    write("delete the red cross", "Stop!", "take the blue bar")
    slow.start("console")
    slow.wait(lambda: slow.commands()[1:])
    assert slow.commands() == ["delete p6", "take p8"]
    assert [event.text for event in slow.of("FAILED")] == ["it was halted"]


@pytest.mark.parametrize(
    ("waiting", "line"), [((), "cancel that"), (("delete the orange W",), "no please stop")]
)
def test_line_after_a_pause_halts_at_once_and_nothing_runs_on(slow, write, waiting, line):
    write("delete the red cross", *waiting)
    console = slow.start("console")
    slow.wait(lambda: slow.nodes["board"].health().values["busy"] and console._has_paused)
    write(line)
    slow.wait(lambda: slow.of("FAILED"))
    write("take the blue bar")
    slow.wait(lambda: slow.commands()[1:])
    assert slow.commands() == ["delete p6", "take p8"]
