import pytest

from pento_nlu.words.edits import EditWriter, Word
from pento_nlu.words.halts import HaltListener
from pento_nlu.words.stops import StopPhrase, StopWords


def phrases(text):
    return [phrase.split() for phrase in text.split(", ")]


STOPS = StopWords(
    phrases("stop, stop now, wait, hold on"),
    exempt_after=phrases("then, and, and then"),
    names=phrases("tram stop, stop sign, bus stop shelter, kitchen, stop"),
    determiners=phrases("the, a"),
)


def halts(text, **state):
    return len(STOPS.find(text.split(), **state))


def test_longest_phrase_is_found_with_the_word_after_it():
    assert STOPS.find(["No,", "Stop", "now!", "go"]) == [StopPhrase(("stop", "now"), 3)]


@pytest.mark.parametrize("text", ["move two feet then stop", "go on and then stop", "go and wait"])
def test_later_step_halts_only_a_robot_that_moves(text):
    assert (halts(text, running=False), halts(text, running=True)) == (0, 1)


@pytest.mark.parametrize("text", ["then stop", "and then stop", "and stop", "go on stop"])
def test_stop_that_is_no_later_step_always_halts(text):
    assert halts(text, running=False) == 1


@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize("name", ["the tram stop", "tram stop now", "the stop sign"])
def test_stop_within_a_name_does_not_halt_but_one_after_it_does(name, final):
    assert halts(f"drive to {name}", final=final) == 0
    assert halts(f"drive to {name} stop", final=final) == 1


@pytest.mark.parametrize("begun", ["go to the stop", "go to a bus stop"])
def test_stop_that_may_be_part_of_a_name_waits_for_one_word_or_the_commit(begun):
    assert halts(begun, final=False) == 0
    assert halts(begun, final=True) == halts(f"{begun} please", final=False) == 1


@pytest.mark.parametrize("text", ["stop", "go to stop", "go to the wait", "stop sign"])
def test_stop_does_not_wait_elsewhere(text):
    assert halts(text, final=False) == 1


def test_listener_hears_each_stop_once_through_gaps_and_among_other_senders():
    ann = EditWriter(1).commit([Word(word) for word in ["go", "no", "hold", "on", "go"]])
    bob = EditWriter(100).commit([Word(word) for word in ["to", "the", "tram", "stop", "now"]])
    edits = [edit for pair in zip(ann, bob, strict=True) for edit in pair][1:]
    listener = HaltListener(STOPS)
    assert [edit.text for edit in edits if listener.halts(edit, running=True)] == ["on"]
