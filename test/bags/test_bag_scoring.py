import json
from dataclasses import replace

import pytest
from recordings import only, without, write

from pento_nlu.bags import BagOptions
from pento_nlu.bags.labels import confirmed_rows, corpus_of, read_labelled
from pento_nlu.bags.recording import UNFINISHED
from pento_nlu.bags.utterances import read_recording
from pento_nlu.corpus import read_corpus, write_corpus
from pento_nlu.errors import InputError
from pento_nlu.evaluation.assessment import of_bag
from pento_nlu.evaluation.bags import BagEvaluation
from pento_nlu.evaluation.rehearsal import Rehearsal
from pento_nlu.evaluation.results import Result
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.semantics.analysis import analysis_to_json

TAKE = {"action": "take", "argument": "p1", "option": "none"}


@pytest.fixture(scope="module")
def evaluation(tour_bag):
    return BagEvaluation.read(tour_bag, BagOptions())


@pytest.fixture(scope="module")
def unlabelled(tmp_path_factory, messages):
    return write(tmp_path_factory.mktemp("bags") / "shift", without(messages, "/gold"))


def side_file(folder, *lines):
    path = folder / "gold.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return BagOptions(gold=path)


def rows_of(evaluation):
    return [each.row for each in Result("recorded", evaluation.recorded).framed]


def counts_of(evaluation):
    return Result("recorded", evaluation.recorded).tallies["all"].counts


def test_the_recorded_frames_and_commands_are_those_of_a_rerun(evaluation):
    rerun = Rehearsal(Model.load("pentomino-en")).run_again(evaluation.recorded)
    for recorded, again in zip(evaluation.recorded, rerun, strict=True):
        assert recorded.commands == again.commands
        assert [*recorded.conduct.once_answered] == [*again.conduct.once_answered]
        assert (recorded.steps, recorded.final) == (again.steps, again.final)


def test_a_withdrawn_command_counts_as_ignored_but_an_unfinished_one_does_not(evaluation):
    first, *others = evaluation.recording.utterances

    def with_first(reason):
        dropped = replace(first, withdrawn=reason, events=(), final=None)
        return BagEvaluation(replace(evaluation.recording, utterances=[dropped, *others]))

    assert counts_of(with_first("it timed out"))["ignored"] == 1
    assert with_first("it timed out").recorded[0].conduct.reason == "it timed out"
    assert counts_of(with_first(UNFINISHED))["ignored"] == 0


def test_lead_time_runs_from_the_deciding_word_to_the_commit(evaluation):
    first, times = evaluation.recording.utterances[0], evaluation.times()
    assert first.row.words[2].text == "red"
    assert times["object_lead"][0] == pytest.approx(first.ended - first.heard[2])
    assert times["lead"][0] < times["object_lead"][0]
    assert 0 < times["prepare_lead"][0] < times["object_lead"][0]
    assert len(times["latency"]) == evaluation.figures()["words"] + 8 and min(times["latency"]) > 0


def test_a_wrong_frame_has_no_lead_and_is_a_wrong_command(tmp_path, tour_bag):
    evaluation = BagEvaluation.read(tour_bag, side_file(tmp_path, {"utterance": 1, "gold": TAKE}))
    assert evaluation.times()["lead"][0] == 0
    assert (counts_of(evaluation)["wrong"], counts_of(evaluation)["right"]) == (1, 5)
    assert Result("recorded", evaluation.recorded).scores.frame.value == 0.75


def test_without_gold_there_are_times_but_no_scores(unlabelled):
    evaluation = BagEvaluation.read(unlabelled, BagOptions())
    assert rows_of(evaluation) == [] and evaluation.figures()["object_lead_median_ms"] > 0
    assert evaluation.notes(is_recorded=True) == ["8 of 8 utterances: without gold, and not scored"]


def test_without_frames_there_are_rows_to_rerun(tmp_path, messages, evaluation):
    kept = only(messages, "/speech/words", "/board", "/gold", "/context")
    bare = BagEvaluation.read(write(tmp_path / "bag", kept), BagOptions())
    assert not bare.has_responses and rows_of(bare) == rows_of(evaluation)
    again = list(Rehearsal(Model.load("pentomino-en")).run_again(bare.recorded))
    assert bare.times(again)["lead"][:4] == evaluation.times()["lead"][:4]


def test_without_events_only_the_frames_are_compared(tmp_path, messages):
    bag = write(tmp_path / "bag", without(messages, "/dialogue/events"))
    found = of_bag(bag, BagOptions(), None, "pentomino-en", "").to_dict()
    assert "outcomes" not in found and "outcome_comparison" not in found
    assert (found["frame"]["value"], found["against"]["outcomes"]["right"]["value"]) == (1, 1)


def test_a_side_file_names_utterances_by_number_id_or_words(tmp_path, unlabelled):
    options = side_file(
        tmp_path,
        {"utterance": "2", "gold": TAKE},
        {"id": "shift-3", "gold": TAKE},
        {"id": "1", "text": "Take the L that is not green.", "gold": TAKE},
        {"utterance": 5, "gold": {}},
        {"utterance": 6},
        {"text": "this was never said", "gold": TAKE},
    )
    recording = read_labelled(unlabelled, options)
    labels = {each.number: each.row.gold for each in recording.utterances if each.labelled}
    assert labels == {2: TAKE, 3: TAKE, 4: TAKE, 5: {}}
    assert "gold.jsonl:6: not in " in recording.notes[0]


def test_a_side_file_of_another_recording_is_noticed(tmp_path, unlabelled):
    options = side_file(tmp_path, {"utterance": 1, "text": "take the yellow Z", "gold": TAKE})
    assert "has other words under this number" in read_labelled(unlabelled, options).notes[0]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([{"gold": TAKE}], r"gold.jsonl:1: name the utterance"),
        ([{"utterance": 1, "gold": "take"}], r"gold.jsonl:1: 'gold' must be"),
        ([{"utterance": 1, "gold": TAKE}] * 2, r"gold.jsonl:2: utterance 1 has a line already"),
        ([{"utterance": 99, "gold": TAKE}], r"no line gives 'gold'"),
    ],
)
def test_a_bad_side_file_is_refused_by_line(tmp_path, unlabelled, lines, cause):
    with pytest.raises(InputError, match=cause):
        read_labelled(unlabelled, side_file(tmp_path, *lines))


def test_confirmed_commands_become_a_corpus(tmp_path, unlabelled, evaluation):
    write_corpus(tmp_path / "a.jsonl", corpus_of(read_labelled(unlabelled, BagOptions()), "en"))
    *plain, clarified = read_corpus(tmp_path / "a.jsonl")
    assert [(r.text, r.scene, r.gold) for r in plain] == [
        (r.text, r.scene, r.gold) for r in rows_of(evaluation)
    ]
    assert clarified.text == "delete the blue piece the bar"
    assert clarified.gold == {"action": "delete", "argument": "p8", "option": "none"}


def test_the_list_of_all_utterances_serves_as_a_side_file(tmp_path, unlabelled):
    rows = corpus_of(read_labelled(unlabelled, BagOptions()), "en", everything=True)
    write_corpus(tmp_path / "all.jsonl", rows)
    evaluation = BagEvaluation.read(unlabelled, BagOptions(gold=tmp_path / "all.jsonl"))
    assert len(rows) == 8
    assert [row.id for row in rows_of(evaluation)] == [f"shift-{n}" for n in (1, 2, 3, 4, 7)]


@pytest.mark.parametrize(
    ("reply", "seconds", "confirmed"),
    [
        ("no the other one", 2, False),
        ("undo that", 2, False),
        ("stop", 2, False),
        ("not that one", 2, False),
        ("undo that", 60, True),
        ("now take the blue bar", 2, True),
    ],
)
def test_a_command_that_drew_an_objection_is_not_confirmed(unlabelled, reply, seconds, confirmed):
    recording, nlu = read_recording(unlabelled, BagOptions()), Interpreter.load("pentomino-en")
    command, after = recording.utterances[:2]
    nlu.hear(reply)
    final = replace(after.final, readings=analysis_to_json(nlu.analysis))
    after = replace(after, final=final, events=(), began=command.began + command.ended + seconds)
    rows = confirmed_rows(replace(recording, utterances=[command, after]))
    assert [row.text for row in rows] == [command.row.text] * confirmed
