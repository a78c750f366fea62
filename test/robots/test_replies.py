"""What robots with numbers and descriptions say, and when a request waits for the running one."""

import pytest
from spoken_cases import CASES, events_of, read_cases

from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Ask, Execute, Stop
from pento_nlu.model import Model


@pytest.mark.parametrize(
    ("said", "offer"),
    [
        ("pour twenty of gin into the jug", "Shall I pour 20 milliliters of gin to the jug?"),
        ("shake the jug for ten", "Shall I shake the jug for 10 seconds?"),
        ("charge room 110 twenty", "Shall I charge room 110 with amount 20?"),
        ("chill the jug to two degrees slowly", "Shall I chill the jug to 2 degrees Celsius?"),
    ],
)
def test_an_offer_reads_as_a_sentence(said, offer):
    scene = next(read_cases(CASES / "bar.txt"))[0]
    events = events_of(Model.load(CASES / "bar.yaml"), scene, said)
    [ask] = (event.text for event in events if isinstance(event, Ask))
    assert ask.endswith(offer)


@pytest.mark.parametrize(
    ("said", "replaces"), [("take a picture", True), ("take a picture when you get there", False)]
)
def test_only_a_request_for_now_replaces_a_motion(said, replaces):
    session = Session("rover-en", None)
    session.see(0, Scene())
    [drive] = (e for e in session.hear(1, "drive ten meters", True) if isinstance(e, Execute))
    events = session.hear(5, said, True)
    assert any(isinstance(event, Stop) for event in events) == replaces
    events += session.finish(9, drive.number)
    assert [e.frame["action"] for e in events if isinstance(e, Execute)] == ["photo"]


def test_another_is_not_the_one_in_sight():
    scene = Scene.from_dict({"objects": [{"id": "a", "x": 1, "y": 1, "type": "apple"}]})
    events = events_of(Model.load("house-en"), scene, "bring me an apple / bring me another apple")
    first, second = (event.frame["argument"] for event in events if isinstance(event, Execute))
    assert first == "a"
    assert dict(second) == {"other": "true", "type": "apple", "words": "another apple"}


def test_come_here_goes_to_the_speaker():
    events = events_of(Model.load("home-en"), Scene(), "come back here")
    [frame] = (event.frame for event in events if isinstance(event, Execute))
    assert (frame["action"], frame["target"]) == ("go", "speaker")


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ("bring me the banana it's on the desk", "desk"),
        ("the banana shouldn't be on the counter move it to the table", "counter"),
        ("i'm at the desk so bring me a banana", None),
    ],
)
def test_a_remark_says_where_the_thing_is_only_if_it_is_about_it(said, place):
    events = events_of(Model.load("house-en"), Scene(), f"{said} / yes")
    [frame] = (event.frame for event in events if isinstance(event, Execute))
    assert (frame["argument"]["type"], frame["argument"].get("at")) == ("banana", place)
