"""What holds for any history of hypotheses, and for any damage to its edits."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu.words.edits import EditWriter, Hypothesis, Kind, Transcript, Withdrawal, Word
from pento_nlu.words.turns import TurnSettings, TurnTracker

quick = settings(derandomize=True, max_examples=150, deadline=None)
texts = st.lists(st.sampled_from(["not", "take", "it", "red", "stop"]), max_size=5)
utterances = st.tuples(st.lists(texts, max_size=3), texts.filter(bool))
gaps = st.sampled_from([0.0, 0.3, 1.5, 6.0])
hearings = st.tuples(texts, st.booleans(), st.sampled_from(["ann", "bob"]))
histories = st.lists(st.tuples(gaps, st.booleans() | hearings | hearings), max_size=20)


def written(*spoken):
    writer, edits = EditWriter(), []
    for partials, final in spoken:
        for partial in partials:
            edits += writer.revise([Word(text) for text in partial])
        edits += writer.commit([Word(text) for text in final])
    return edits


def finals(edits, transcript=None):
    transcript = transcript or Transcript()
    steps = [step for edit in edits for step in transcript.apply(edit)]
    return [list(step.words) for step in steps if isinstance(step, Hypothesis) and step.final]


@quick
@given(st.lists(utterances, max_size=3))
def test_edits_rebuild_the_finals(spoken):
    assert finals(written(*spoken)) == [final for _, final in spoken]


@quick
@given(texts, texts)
def test_edits_are_the_fewest_possible(old, new):
    writer = EditWriter()
    writer.revise([Word(text) for text in old])
    shared = max(n for n in range(min(len(old), len(new)) + 1) if old[:n] == new[:n])
    assert len(writer.revise([Word(text) for text in new])) == len(old) + len(new) - 2 * shared


@quick
@given(utterances, utterances, st.data())
def test_lost_edit_voids_its_utterance_and_no_other(first, second, data):
    edits = written(first, second)
    del edits[data.draw(st.integers(0, len(written(first)) - 1))]
    transcript = Transcript()
    assert finals(edits, transcript) == [second[1]]
    assert transcript.gaps == 1


@quick
@given(utterances, utterances, st.integers(0, 6), st.integers(0, 6))
def test_restarted_sender_never_completes_the_old_words(before, after, sent, missed):
    edits = written(before)[:-1][:sent] + written(after)[missed:]
    assert finals(edits) in ([[after[1]]] if missed == 0 else [[], [after[1]]])


def test_two_senders_at_once_give_no_command():
    ours = written(([], ["take", "it"]))
    theirs = [replace(edit, utterance=9) for edit in written(([], ["not", "it"]))]
    assert finals([edit for pair in zip(ours, theirs, strict=True) for edit in pair]) == []


def test_stop_gets_through_a_gap():
    transcript = Transcript([("hold", "on")])
    edits = written(([], ["take", "it", "hold", "on", "take", "red"]))[1:]
    assert [step for edit in edits for step in transcript.apply(edit)] == [
        Withdrawal(1, "its start was lost"),
        Hypothesis(1, ("hold", "on"), final=True),
    ]


@quick
@given(histories, st.booleans())
def test_any_history_gives_whole_utterances_of_one_speaker(history, sends_finals):
    tracker = TurnTracker(TurnSettings(sends_finals=sends_finals), [("stop",)])
    transcript, said = Transcript(), {"ann": [], "bob": []}
    now, speaking, edits = 0.0, False, []
    for gap, event in history:
        now += gap
        edits += tracker.tick(now)
        if isinstance(event, bool):
            speaking, new = event, tracker.robot_speaking(now, event)
        else:
            words, final, speaker = event
            said[speaker].append(" ".join(words))
            new = tracker.hear(now, " ".join(words), final, speaker)
        if speaking:
            assert {edit.text for edit in new if edit.kind != Kind.WITHDRAW} <= {"stop"}
        edits += new
    edits += tracker.tick(now + 5)
    finals(edits, transcript)
    assert transcript.gaps == 0
    assert not edits or edits[-1].kind in (Kind.COMMIT, Kind.WITHDRAW)
    for edit in edits:
        if edit.kind == Kind.COMMIT and edit.text != "stop":
            whole = said[edit.speaker]
            assert any(text == edit.text or text.endswith(f"stop {edit.text}") for text in whole)
