import pytest

from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Execute
from pento_nlu.words.echoes import Echoes
from pento_nlu.words.tokens import tokenise

WHICH = "The red X, or the blue X?"
SHALL = "Shall I delete the blue X?"


def echoes_of(sentence, *heard, silent_at=None):
    """The robot is told to speak at 0. Each of `heard` is a time and a text."""
    echoes = Echoes()
    echoes.say(0.0, sentence)
    if silent_at is not None:
        echoes.robot_speaking(0.1, True)
        echoes.robot_speaking(silent_at, False)
    return [echoes.is_echo(now, tokenise(text)) for now, text in heard]


@pytest.mark.parametrize("first", ["the red x", "The red ex."])
def test_question_that_comes_back_in_two_parts_is_an_echo_and_the_answer_after_it_is_not(first):
    heard = (3.2, first), (5.5, "or the blue x"), (8.0, "the red x")
    assert echoes_of(WHICH, *heard, silent_at=2.5) == [True, True, False]


def test_parts_are_known_without_robot_speaking_too():
    heard = (0.7, "the red x"), (3.2, "or the blue x"), (6.0, "the blue x")
    assert echoes_of(WHICH, *heard) == [True, True, False]


@pytest.mark.parametrize(("late", "is_echo"), [(0.7, True), (1.5, True), (2.5, False)])
def test_tail_is_an_echo_until_a_person_could_have_said_it(late, is_echo):
    assert echoes_of(SHALL, (2 + late, "delete the blue x"), silent_at=2) == [is_echo]


@pytest.mark.parametrize("answer", ["the red one", "red cross", "yes", "the blue l"])
def test_other_words_are_no_echo_however_quick(answer):
    assert echoes_of(WHICH, (2.6, answer), silent_at=2.5) == [False]


def test_answer_that_comes_before_the_robot_can_have_spoken_is_no_echo():
    assert echoes_of(WHICH, (0.05, "the red x")) == [False]


@pytest.mark.parametrize(("now", "is_echo"), [(0.0, True), (9.0, True), (11.0, False)])
def test_whole_sentence_is_an_echo_for_ten_seconds(now, is_echo):
    assert echoes_of(SHALL, (now, "shall I delete the blue x")) == [is_echo]


def test_late_okay_does_not_confirm_the_next_question():
    echoes = Echoes()
    echoes.say(0.0, "Okay.")
    echoes.say(0.1, SHALL)
    echoes.robot_speaking(0.2, True)
    echoes.robot_speaking(2.5, False)
    assert [echoes.is_echo(now, ("okay",)) for now in (3.2, 5.0)] == [True, False]


@pytest.mark.parametrize(("late", "deleted"), [(0.7, []), (2.5, ["red"])])
def test_session_takes_an_offered_alternative_only_from_a_person(late, deleted):
    crosses = [
        {"id": color, "x": x, "y": 0, "properties": {"color": color, "shape": "X"}}
        for x, color in enumerate(["red", "blue"])
    ]
    session = Session("pentomino-en")
    session.see(0, Scene.from_dict({"objects": crosses}))
    assert session.hear(1, "delete the cross", final=True)[-1].text == WHICH
    session.robot_speaking(1.1, True)
    session.robot_speaking(3, False)
    events = session.hear(3 + late, "the red x", final=True)
    events += session.hear(4.2 + late, "or the blue x", final=True)
    assert [event.frame["argument"] for event in events if isinstance(event, Execute)] == deleted
