import numpy as np
import pytest
from scipy import stats

from pento_nlu.errors import InputError
from pento_nlu.evaluation.cross_validation import novel_rows
from pento_nlu.evaluation.estimates import estimate, paired_t_test, sign_flip_test
from pento_nlu.evaluation.folds import default_grouping, parts, split
from pento_nlu.evaluation.incremental import Course, accuracy_curve, course, timings
from pento_nlu.evaluation.metrics import score
from pento_nlu.evaluation.results import Result
from pento_nlu.scene import Scene, SceneObject

GOLD = {"action": "take", "argument": "a", "option": "none"}


def test_unknown_costs_the_f_score_but_not_the_most_probable_frame(predicted):
    unsure = GOLD | {"argument": ("a", 0.4), "option": ("none", 0.4)}
    scores = score([predicted(GOLD, unsure), predicted(GOLD, GOLD | {"argument": "b"})])
    assert scores.frame.value == 1 / 2
    assert scores.slot.value == 5 / 6
    assert scores.published_frame.value == 0
    assert scores.f_score.value == pytest.approx((0.5 + 0.8) / 2)
    assert scores.slots["option"].unknown.value == 1 / 2


def test_absent_slot_counts_only_when_it_is_labelled_or_guessed(predicted):
    guesses = [None, None, "b"]
    rows = [predicted({"action": "go"}, {"action": "go", "goal": goal}) for goal in guesses]
    rows.append(predicted({"action": "go", "goal": "a"}, {"action": "go", "goal": "a"}))
    scores = score(rows)
    assert (scores.slots["goal"].accuracy.value, scores.slots["goal"].accuracy.count) == (0.5, 2)
    assert scores.frame.value == 3 / 4


def test_slot_that_the_corpus_never_labels_is_not_scored(predicted):
    assert score([predicted({"argument": "a"}, GOLD)]).frame.value == 1


def test_calibration_error_weighs_each_bin_by_its_size(predicted):
    guesses = [("a", 0.75)] * 3 + [("b", 0.75)] + [("b", 1.0)]
    scores = score([predicted({"argument": "a"}, {"argument": guess}) for guess in guesses])
    assert scores.calibration_error == pytest.approx(1 / 5)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("aaaa", Course(0, 0, 0)),
        ("--aa", Course(0.5, 0.5, 0)),
        ("-aba", Course(0.25, 0.75, 0.5)),
        ("a-aa", Course(0, 0.5, 0.5)),
        ("aabb", Course(0, None, 0.5)),
        ("----", Course(None, None, 0)),
    ],
)
def test_course_counts_the_words_before_the_deciding_one(values, expected):
    assert course([None if value == "-" else value for value in values], "a") == expected


def test_timings_keep_apart_the_never_right_and_the_not_selected(predicted):
    scene = Scene((SceneObject("a"), SceneObject("b")), selected="a")
    a, b = {"argument": "a"}, {"argument": "b"}
    rows = [predicted(*steps, scene=scene) for steps in ((a, a, a), (b, a, b), (b, *[a] * 7))]
    groups = timings(rows, "argument")
    assert groups["all"].first_final.value == 0.25
    assert groups["all"].never_right.value == 1 / 3
    assert groups["not selected"].first_final.value == 0.5
    assert groups["7-8"].first_final is None
    assert accuracy_curve(rows, ["argument"], points=2) == [(0.5, 1 / 3), (1.0, 2 / 3)]


@pytest.mark.parametrize("hits", [0, 3, 40, 50])
def test_interval_of_independent_rows_is_wilsons(hits):
    result = estimate(np.arange(50) < hits, np.ones(50), np.arange(50))
    wilson = stats.binomtest(hits, 50).proportion_ci(method="wilson")
    assert (result.low, result.high) == pytest.approx((wilson.low, wilson.high), abs=1e-6)


def test_rows_that_repeat_their_dialogue_do_not_narrow_the_interval():
    hits, clusters = np.arange(30) < 20, np.arange(30)
    once = estimate(hits, np.ones(30), clusters)
    repeated = estimate(hits.repeat(10), np.ones(300), clusters.repeat(10))
    assert (repeated.low, repeated.high) == pytest.approx((once.low, once.high))


def test_paired_tests_agree_with_scipy():
    gains = np.array([1] * 12 + [-1] * 3 + [0] * 20)
    assert sign_flip_test(gains, np.arange(35)) == pytest.approx(stats.binomtest(3, 15).pvalue)
    expected = stats.ttest_1samp(gains, 0, alternative="greater")
    assert paired_t_test(gains.astype(float)) == pytest.approx(tuple(expected))


def test_a_slot_left_out_of_the_gold_may_be_none_and_in_a_list_anything(predicted):
    put, take = GOLD | {"landmark": "b"}, {"action": "take"}
    rows = [predicted(put, put), predicted(GOLD, GOLD | {"landmark": "none"})]
    listed = predicted(take, put, commands=(take,))
    assert score([*rows, listed]).frame.value == 1
    assert score([*rows, predicted(GOLD, put)]).frame.value == 2 / 3


def test_one_unusual_speaker_shows_and_widens_the_interval(predicted):
    wrong = GOLD | {"argument": "b"}
    run = [predicted(GOLD, GOLD, speaker=name) for name in "abc" * 20]
    run += [predicted(GOLD, guess, speaker="odd") for guess in [GOLD, wrong] * 10]
    found = Result("model", run, frozenset([run[-1].row.id])).breakdown
    expected = stats.t.interval(0.95, 3, 0.875, stats.sem([1, 1, 1, 0.5]))[0]
    assert found.mean_of_speakers.frame.low == pytest.approx(expected)
    assert (next(iter(found.speakers)), found.speakers["odd"].frame.value) == ("odd", 0.5)
    assert (found.new_words.utterances, found.new_words.frame.value) == (1, 0)


def test_a_word_is_new_if_only_its_own_fold_has_it(predicted):
    rows = [predicted(GOLD, GOLD, text=text).row for text in ("take dax", "dax", "Take")]
    assert novel_rows(rows, [[0, 1], [2]]) == {rows[0].id, rows[1].id}


def test_gain_within_one_dialogue_is_not_significant(predicted):
    def run(dialogues, wrong):
        guesses = [GOLD | {"argument": "b"}] * wrong + [GOLD] * (len(dialogues) - wrong)
        return [predicted(GOLD, g, dialogue=d) for g, d in zip(guesses, dialogues, strict=True)]

    def compare(first, second):
        return Result("first", first).compared(Result("second", second))["frames"]

    spread = [f"d{n}" for n in range(40)]
    assert compare(run(spread, 0), run(spread, 10)).verdict == "better"
    assert compare(run(spread, 10), run(spread, 0)).verdict == "worse"
    lumped = ["one"] * 10 + spread[10:]
    assert compare(run(lumped, 0), run(lumped, 10)).p_value == 1


def test_folds_hold_out_whole_dialogues_and_every_row_once(predicted):
    rows = [predicted(GOLD, GOLD, dialogue=dialogue).row for dialogue in "abacbdae"]
    folds = split(rows, 3, default_grouping(rows))
    assert sorted(map(len, folds)) == [2, 3, 3]
    assert sorted(place for fold in folds for place in fold) == list(range(8))
    for training, held_out in (parts(rows, fold) for fold in folds):
        assert len(training) + len(held_out) == 8
        assert {row.dialogue for row in training}.isdisjoint(row.dialogue for row in held_out)
    assert len(split(rows, 10, "dialogue")) == 5
    with pytest.raises(InputError, match="'row0' has no 'speaker'"):
        split(rows, 3, "speaker")


def test_three_shares_that_nearly_agree_give_no_narrower_interval_than_equal_ones():
    near, equal = (estimate(s, [1] * 3, np.arange(3)) for s in ([0.89, 0.9, 0.91], [0.9] * 3))
    assert (near.low, near.high) == pytest.approx((equal.low, equal.high))
    assert near.low < 0.5
