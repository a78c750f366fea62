import pytest

from pento_nlu.words.edits import Hypothesis, Kind, Transcript, Word
from pento_nlu.words.turns import TurnSettings, TurnTracker

STOPS = [("stop",), ("wait",), ("hold", "on")]


class Talk:
    """A tracker, and what a reader of its edits makes of them. A step takes 0.3 s."""

    def __init__(self, **settings):
        self.reasons, self.edits, self.steps, self.now = [], [], [], 0.0
        self.tracker = TurnTracker(TurnSettings(**settings), STOPS, on_ignore=self.reasons.append)
        self.transcript = Transcript()

    def _take(self, edits):
        self.edits += edits
        self.steps += [step for edit in edits for step in self.transcript.apply(edit)]
        assert self.transcript.gaps == 0
        return edits

    def partial(self, text, speaker="", final=False, after=0.3):
        self.now += after
        return self._take(self.tracker.hear(self.now, text, final, speaker))

    def final(self, text, speaker="", after=0.3):
        return self.partial(text, speaker, True, after)

    def grow(self, text):
        words = text.split()
        for count in range(1, len(words) + 1):
            self.partial(" ".join(words[:count]))

    def say(self, text):
        self.grow(text)
        self.final(text, after=0.5)

    def robot(self, speaking):
        self.now += 0.3
        return self._take(self.tracker.robot_speaking(self.now, speaking))

    def wait(self, seconds):
        self.now += seconds
        return self._take(self.tracker.tick(self.now))

    @property
    def committed(self):
        return [step.text for step in self.steps if isinstance(step, Hypothesis) and step.final]


@pytest.fixture
def talk():
    return Talk()


def brief(edits):
    return [(edit.kind.name, edit.text) for edit in edits]


def test_rewritten_hypothesis_changes_only_its_tail(talk):
    talk.partial("lift the grain")
    assert brief(talk.partial("lift the green bar")) == [
        ("REVOKE", "grain"),
        ("ADD", "green"),
        ("ADD", "bar"),
    ]


def test_capitals_and_punctuation_of_a_final_revoke_nothing(talk):
    talk.partial("lift the green bar")
    assert brief(talk.final(" Lift the GREEN bar.")) == [("COMMIT", "lift the green bar")]


def test_final_wins_over_its_partials(talk):
    talk.grow("remove the bar")
    talk.final("move the bar")
    assert talk.committed == ["move the bar"]


def test_times_and_confidence_travel_with_the_word(talk):
    add, commit = talk.final([Word("again", 0.1, 0.25, 0.7)])
    assert (add.start, add.end, add.confidence) == (0.1, 0.25, 0.7)
    assert (commit.kind, commit.word) == (Kind.COMMIT, add.word)


@pytest.mark.parametrize(("gap", "times"), [(0.0, 1), (1.0, 1), (1.1, 2)])
def test_same_final_within_a_second_is_a_duplicate(talk, gap, times):
    talk.final("flip it")
    talk.final("Flip it!", after=gap)
    assert len(talk.committed) == times
    assert len(talk.reasons) == 2 - times


def test_one_person_on_two_microphones_is_heard_once(talk):
    talk.final("flip it", "left")
    talk.final("flip it", "right")
    assert talk.committed == ["flip it"]


def test_same_words_said_again_at_once_are_heard(talk):
    talk.say("turn it left")
    talk.say("turn it left")
    assert talk.committed == ["turn it left"] * 2


@pytest.mark.parametrize("nothing", ["", "  ", "[BLANK_AUDIO]"])
def test_empty_final_withdraws(talk, nothing):
    talk.grow("remove the bar")
    assert brief(talk.final(nothing)) == [("WITHDRAW", "the recogniser withdrew it")]
    assert talk.partial("remove the bar") == []
    assert talk.final(nothing) == []


def test_empty_partial_revokes_every_word(talk):
    talk.partial("um so")
    assert brief(talk.partial("")) == [("REVOKE", "so"), ("REVOKE", "um")]


@pytest.mark.parametrize("late", ["lift", "lift the gr", "lift the grain", "lift the green bar"])
def test_partial_after_its_final_does_not_reopen_it(talk, late):
    talk.final("lift the green bar")
    assert talk.partial(late) == []


def test_very_late_partial_does_not_reopen_either(talk):
    talk.say("lift the green bar")
    assert talk.partial("lift the green", after=3) == []


def test_next_utterance_is_followed_as_soon_as_it_differs(talk):
    talk.final("lift the green bar")
    talk.grow("lift the red")
    assert talk.steps[-1].text == "lift the red"


def test_open_hypothesis_is_dropped_within_five_seconds_though_it_is_repeated(talk):
    for _ in range(11):
        talk.partial("remove the green bar", after=0.5)
    assert brief(talk.edits[4:]) == [("WITHDRAW", "the recogniser never closed it")]


@pytest.mark.parametrize(
    "remains", ["do not remove the bar", "remove the bar", "do not remove the bar now"]
)
def test_remains_of_a_dropped_hypothesis_are_not_heard(talk, remains):
    talk.grow("do not remove the bar")
    talk.wait(6)
    talk.final(remains)
    assert talk.committed == []


@pytest.mark.parametrize("dropped", ["remove", "remove the", "remove the bar", "lift it"])
def test_command_said_afresh_after_a_drop_is_heard(talk, dropped):
    talk.grow(dropped)
    talk.wait(6)
    talk.say("remove the bar")
    assert talk.committed == ["remove the bar"]


def test_without_finals_a_pause_commits_once():
    talk = Talk(sends_finals=False)
    talk.grow("flip it")
    talk.wait(1.5)
    talk.partial("flip it")
    talk.partial("flip it please")
    talk.wait(1.5)
    talk.grow("lift the bar")
    talk.wait(1.5)
    assert talk.committed == ["flip it", "lift the bar"]


def test_without_finals_the_rest_of_a_sentence_is_not_a_command():
    talk = Talk(sends_finals=False)
    talk.grow("don't")
    talk.wait(1.5)
    talk.partial("don't remove the bar")
    talk.wait(1.5)
    assert talk.committed == ["don't"]


def test_robot_voice_is_ignored_with_its_late_final(talk):
    talk.robot(True)
    talk.grow("remove the bar")
    talk.robot(False)
    talk.final("move the bar", after=2)
    assert talk.edits == []
    assert talk.reasons == ["it was heard while the robot spoke: 'remove'"]
    talk.say("lift the cross")
    assert talk.committed == ["lift the cross"]


def test_utterance_that_the_robot_talks_into_is_withdrawn(talk):
    talk.grow("remove the")
    assert [edit.kind for edit in talk.robot(True)] == [Kind.WITHDRAW]
    talk.robot(False)
    talk.final("remove the bar")
    assert talk.committed == []


def test_robot_voice_that_is_never_closed_does_not_swallow_the_answer(talk):
    talk.robot(True)
    talk.grow("which one do you mean")
    talk.robot(False)
    talk.wait(1)
    talk.say("the left one")
    assert talk.committed == ["the left one"]


def test_robot_repeating_the_command_is_not_a_second_command(talk):
    talk.final("flip it")
    talk.robot(True)
    talk.partial("flip it")
    talk.robot(False)
    talk.final("flip it", after=0.6)
    assert talk.committed == ["flip it"]


@pytest.mark.parametrize(("lag", "after", "heard"), [(0, 0.3, 0), (0, 0.8, 1), (2, 1.5, 0)])
def test_bare_final_just_after_the_robot_spoke_is_its_voice(lag, after, heard):
    talk = Talk(lag=lag)
    talk.robot(True)
    talk.robot(False)
    talk.final("the one on the left", after=after)
    assert len(talk.committed) == heard


def test_word_times_show_a_slow_recogniser_hearing_the_robot(talk):
    talk.robot(True)
    talk.robot(False)
    talk.final([Word("left", 0.4, 0.55)], after=3)
    talk.final([Word("right", 2.0, 2.4)])
    assert talk.committed == ["right"]


def test_stop_gets_through_the_robot_voice_at_once_and_once(talk):
    talk.robot(True)
    talk.partial("I will remove hold")
    assert brief(talk.partial("I will remove hold on"))[-1] == ("COMMIT", "hold on")
    talk.partial("I will remove hold on the bar")
    talk.robot(False)
    talk.final("I will remove. Hold on! The bar.")
    assert talk.committed == ["hold on"]


def test_command_after_the_stop_runs_once_the_robot_is_silent(talk):
    talk.robot(True)
    talk.partial("I will stop")
    talk.robot(False)
    talk.partial("I will stop lift")
    talk.final("I will stop lift the bar")
    assert talk.committed == ["stop", "lift the bar"]


def test_words_after_the_stop_that_overlap_the_robot_are_not_cut_to_a_command(talk):
    talk.robot(True)
    talk.grow("stop don't")
    talk.robot(False)
    talk.final("stop don't lift the bar")
    assert talk.committed == ["stop"]


def test_stop_heard_before_the_robot_spoke_is_not_repeated(talk):
    talk.grow("wait")
    talk.robot(True)
    talk.final("wait okay")
    assert talk.committed == []


def test_interleaved_speakers_keep_their_own_words(talk):
    talk.partial("remove the", "ann")
    assert talk.partial("look a blue", "bob") == []
    talk.final("look a blue bar", "bob")
    talk.final("remove the cross", "ann")
    assert talk.committed == ["look a blue bar", "remove the cross"]


def test_second_speaker_can_stop_the_first(talk):
    talk.partial("remove the cross", "ann")
    talk.partial("stop", "bob")
    assert talk.steps[-1].text == "stop"
    talk.final("remove the cross", "ann")
    assert talk.committed == []


@pytest.mark.parametrize("flood", ["la " * 600, "a" * 30_000, ". " * 600 + "go"])
def test_overlong_utterance_is_refused_whole(talk, flood):
    talk.grow("remove the bar")
    assert [edit.kind for edit in talk.partial(flood)] == [Kind.WITHDRAW]
    talk.final("remove the bar")
    assert "the limit is" in talk.reasons[0]
    talk.say("lift the cross")
    assert talk.committed == ["lift the cross"]


def test_clock_that_jumps_back_drops_the_open_hypothesis(talk):
    talk.wait(100)
    talk.grow("remove the")
    assert [edit.kind for edit in talk.wait(-50)] == [Kind.WITHDRAW]


@pytest.mark.parametrize("gap", [0.0, 0.5, 3.0])
@pytest.mark.parametrize("text", ["stop", "no stop that"])
def test_stop_is_never_a_duplicate(talk, text, gap):
    for _ in range(35):
        talk.final(text, after=gap)
    assert sum("stop" in committed for committed in talk.committed) == 35


def test_doubled_final_halts_again_but_does_not_repeat_its_command(talk):
    talk.final("stop lift the bar")
    talk.final("stop lift the bar")
    assert talk.committed == ["stop lift the bar", "stop"]


def test_second_stop_acts_on_its_partial(talk):
    talk.final("stop")
    assert ("ADD", "stop") in brief(talk.partial("stop"))


@pytest.mark.parametrize("sends_finals", [True, False])
def test_stop_is_not_the_remains_of_an_earlier_one(sends_finals):
    talk = Talk(sends_finals=sends_finals)
    talk.partial("stop")
    talk.wait(6)
    assert ("ADD", "stop") in brief(talk.partial("stop"))
    assert talk.partial("stop") == []  # the same hypothesis, merely repeated


def test_stop_gets_out_of_an_utterance_that_is_refused(talk):
    talk.final("la " * 600 + "stop lift the bar")
    late = talk.tracker.refuse(talk.now, "it is too old", hypothesis="hold on, lift the bar")
    assert (talk.committed, brief(late)[-1]) == (["stop"], ("COMMIT", "hold on"))


def test_doubled_final_is_known_by_when_it_was_sent(talk):
    talk.final("flip it")
    assert talk.tracker.hear(talk.now + 1.6, "flip it", True, delay=1.5) == []
    assert talk.tracker.hear(talk.now + 1.7, "flip it", True) != []
