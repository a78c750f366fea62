"""A home robot: things out of sight, people, steps that build on each other, and lessons."""

from pathlib import Path

import pytest

from pento_nlu import InputError, Scene, Session
from pento_nlu.dialogue import DialogueSettings
from pento_nlu.dialogue.events import Ask, Execute, Say, Stop
from pento_nlu.model import Model

HOUSE = Model.load(Path(__file__).with_name("house.yaml"))
APPLE, TOWEL, PERSON = {"type": "apple"}, {"type": "towel"}, {"type": "person"}
BROUGHT_FROM_SHELF = ("bring", TOWEL | {"at": "shelf"}, "speaker")
ADA, BEN = {"name": "ada"}, {"name": "ben"}
IN_KITCHEN = {"x": 0.0, "y": -4.0, "heading": 0.0}


def scene(*objects, robot=None):
    return Scene.from_dict({"objects": list(objects), "robot": robot})


def apple_at_sink(name="a1"):
    return {"id": name, "x": -1.1, "y": -5.1, "properties": APPLE}


@pytest.fixture
def home(talk):
    return lambda seen=None, **more: talk(
        model=HOUSE, scene=seen or scene(), **{"robot": lambda _, same: same, **more}
    )


def commands(spoken_to):
    def plain(value):
        return value.without_words() if isinstance(value, dict) else value

    frames = (event.frame.values() for event in spoken_to.of(Execute))
    return [tuple(plain(value) for value in values if value != "none") for values in frames]


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("head to the lounge", [("go", "living_room")]),
        ("get a towel", [("get", TOWEL)]),
        ("get me a towel", [("bring", TOWEL, "speaker")]),
        ("hold a towel for me", [("get", TOWEL)]),
        ("is the apple still on the shelf go and check", [("find", APPLE | {"at": "shelf"})]),
        ("find an apple and get it to me", [("find", APPLE), ("bring", APPLE, "speaker")]),
        ("the apple should be moved to the sink", [("bring", APPLE, "sink")]),
        ("hand ben two towels", [("bring", TOWEL | {"count": 2}, BEN)]),
        ("take the towel to the sink", [("bring", TOWEL, "sink")]),
        ("take ada to the sink", [("guide", ADA, "sink")]),
        ("put an apple on the shelf", [("put", APPLE, "on", "shelf")]),
        ("bring a towel from the shelf to ada", [("bring", TOWEL | {"at": "shelf"}, ADA)]),
        ("bring a towel to ada in the kitchen", [("bring", TOWEL, ADA | {"at": "kitchen"})]),
        ("find the apple on the sink in the kitchen", [("find", APPLE | {"at": "sink"})]),
        ("follow me", [("follow", "speaker")]),
        ("show me to the kitchen", [("guide", "speaker", "kitchen")]),
        ("go find the waving person", [("find", PERSON | {"gesture": "waving"})]),
        (
            "how many people are sitting in the kitchen",
            [("count", PERSON | {"pose": "sitting", "at": "kitchen"})],
        ),
        (
            "greet the person wearing a red coat",
            [("greet", PERSON | {"wearing": {"color": "red", "type": "coat"}})],
        ),
        (
            "tell me what is the heaviest object on the shelf",
            [("report", {"most": "weight", "at": "shelf"}, "speaker")],
        ),
        ("find ada and take her to the sink", [("find", ADA), ("guide", ADA, "sink")]),
        ("find a person and take them to the sink", [("find", PERSON), ("guide", PERSON, "sink")]),
        (
            "meet ben, get an apple, go to the kitchen and give it to him",
            [("meet", BEN), ("get", APPLE), ("go", "kitchen"), ("bring", APPLE, BEN)],
        ),
        ("bring it to me / an apple", [("bring", APPLE, "speaker")]),
        ("guide ada / to the kitchen", [("guide", ADA, "kitchen")]),
        ("not the towel, bring me an apple", [("bring", APPLE, "speaker")]),
        ("i need a towel, it is on the shelf", [("bring", TOWEL | {"at": "shelf"}, "speaker")]),
        ("get a towel from the sink, sorry, from the shelf", [("get", TOWEL | {"at": "shelf"})]),
        ("put a towel on the sink, i mean on the shelf", [("put", TOWEL, "on", "shelf")]),
        (
            "i left my towel in the kitchen / bring it to me",
            [("bring", TOWEL | {"at": "kitchen"}, "speaker")],
        ),
        ("get a towel and go stand in the kitchen", [("get", TOWEL), ("go", "kitchen")]),
        ("the towel should be on the shelf", []),
        ("the towel is on the shelf / bring it", [BROUGHT_FROM_SHELF]),
        ("the nurse left a towel on the shelf today / bring it", [BROUGHT_FROM_SHELF]),
        ("the nurse took the other towel / bring it", []),
        ("the shelf is a mess so bring me the towel from there", [BROUGHT_FROM_SHELF]),
        ("find a towel and hold it", [("find", TOWEL), ("get", TOWEL)]),
        ("find a towel but don't touch it", [("find", TOWEL)]),
        ("pick one in the middle", []),
        ("somebody needs a towel", []),
        ("bring a towel to someone", [("bring", TOWEL, PERSON)]),
        ("then we should bring people here", []),
        ("bring me the apple from the shelf no the towel", [BROUGHT_FROM_SHELF]),
        ("the towel should go on the shelf", [("put", TOWEL, "on", "shelf")]),
        ("bring me in a towel", [("bring", TOWEL, "speaker")]),
        ("get a towel / leave it on the shelf", [("get", TOWEL), ("put", TOWEL, "on", "shelf")]),
        ("bring me a solution", []),
        ("follow the sink", []),
    ],
)
def test_what_is_out_of_sight_is_described(home, text, done):
    assert commands(home().say(text)) == done


def test_a_description_keeps_its_words(home):
    (event,) = home().say("please bring me two towels from the shelf").of(Execute)
    assert event.frame["argument"]["words"] == "two towels from the shelf"


def test_the_words_of_a_description_are_only_its_own(home):
    (event,) = home().say("in the kitchen find a towel").of(Execute)
    assert event.frame["target"]["words"] == "a towel in the kitchen"


def test_what_is_known_goes_by_its_id(home):
    assert commands(home(scene(apple_at_sink())).say("get the apple")) == [("get", "a1")]
    two = scene(apple_at_sink(), apple_at_sink("a2"))
    assert commands(home(two).say("get an apple")) == [("get", APPLE)]


def test_a_later_step_uses_what_an_earlier_one_found(home):
    spoken_to = home(robot=lambda *_: scene(apple_at_sink())).say("find an apple and pick it up")
    assert commands(spoken_to) == [("find", APPLE), ("get", "a1")]


def test_a_missing_person_is_asked_for_in_a_word(home):
    assert home().say("greet").spoken == ["Who?"]


def test_a_room_that_was_never_seen_is_unknown_and_not_empty(home):
    question = "is there an apple in the kitchen"
    assert home().say(question).spoken == ["I don't know, since I haven't seen the kitchen."]
    assert home(scene(robot=IN_KITCHEN)).say(question).spoken == ["No."]


def test_an_answer_of_the_robot_is_said(home):
    spoken_to = home(robot=None).say("count the apples on the sink")
    events = spoken_to.session.finish(9, 1, answer="There are three.")
    assert events == [Say("There are three.")]


def test_an_action_that_goes_on_has_no_time_out_and_gives_way(home):
    spoken_to = home(robot=None).say("follow me")
    assert spoken_to.after(4000) == []
    spoken_to.say("is there an apple / i think it is going to rain")
    assert not spoken_to.of(Stop)
    spoken_to.say("go to the kitchen")
    assert [type(event) for event in spoken_to.of(Stop, Execute)] == [Execute, Stop, Execute]


def test_with_needs_name_only_stop_and_answers_need_none(home):
    spoken_to = home(dialogue=DialogueSettings(needs_name=True))
    spoken_to.say(
        "go to the sink / go to the kitchen hazel / hazel guide ada / to the shelf / stop"
    )
    assert commands(spoken_to) == [("go", "kitchen"), ("guide", ADA, "shelf")]
    assert spoken_to.of(Stop)
    with pytest.raises(InputError, match="no name"):
        Session("fetch-en", dialogue=DialogueSettings(needs_name=True))


def test_lessons_are_said_back_and_survive_a_restart(home, tmp_path):
    settings = DialogueSettings(taught_file=str(tmp_path / "new" / "taught.yaml"))
    first = home(scene(robot=IN_KITCHEN), dialogue=settings)
    first.say("the towel is also called a flannel / call this place base camp")
    assert first.spoken == ['Okay, "flannel" means the towel.', 'Okay, this place is "base camp".']
    again = home(dialogue=settings).say("get two flannels / go to base camp")
    assert commands(again) == [("get", TOWEL | {"count": 2}), ("go", "base_camp")]
    assert again.session.taught.places["base_camp"].pose == (4.0, 0.0, 0.0)
    assert commands(home().say("get two flannels")) == []


def test_a_lesson_that_cannot_be_written_is_not_known(home, tmp_path):
    (tmp_path / "file").touch()
    spoken_to = home(dialogue=DialogueSettings(taught_file=str(tmp_path / "file" / "taught.yaml")))
    assert "file" in spoken_to.say("the towel is also called a flannel").spoken[-1]
    assert spoken_to.session.taught.words == {}


def test_a_lesson_keeps_what_the_user_wrote_into_the_file(home, tmp_path):
    path = tmp_path / "taught.yaml"
    spoken_to = home(dialogue=DialogueSettings(taught_file=str(path)))
    path.write_text("words: {pippin: apple}\n")
    spoken_to.say("the sink is also called the basin / put a pippin in the basin")
    assert commands(spoken_to) == [("put", APPLE, "in", "sink")]
    path.write_text("wrods: {}\n")
    assert "taught.yaml:1" in spoken_to.say("the towel is also called a rag").spoken[-1]
    assert path.read_text() == "wrods: {}\n"


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("the towel is also called an apple", '"apple" means something else already.'),
        ("call this place base", "I don't know where I am."),
    ],
)
def test_a_lesson_that_cannot_be_kept_is_refused(home, text, reply):
    assert home().say(text).spoken == [reply]


@pytest.mark.parametrize("text", ["follow it", "greet them", "describe them"])
def test_a_thing_is_not_taken_for_a_person(home, text):
    seen = Scene.from_dict({"objects": [apple_at_sink()], "selected": "a1"})
    assert commands(home(seen).say(text)) == []


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("fetch a towel for ben", [("bring", TOWEL, BEN)]),
        ("ada needs a towel take it to her", [("bring", TOWEL, ADA)]),
        ("give the towel to ada she is at the sink", [("bring", TOWEL, ADA | {"at": "sink"})]),
        ("look for someone in the kitchen", [("find", PERSON | {"at": "kitchen"})]),
        ("in the kitchen search for an apple", [("find", APPLE | {"at": "kitchen"})]),
        ("the towel from the shelf to me", [BROUGHT_FROM_SHELF]),
        ("take the towel to the sink no just bring it to me", [("bring", TOWEL, "speaker")]),
        ("bring the towel to the sink uh no to me", [("bring", TOWEL, "speaker")]),
        ("bring me the towel from the sink oh no it's on the shelf", [BROUGHT_FROM_SHELF]),
        ("can you bring can you bring me an apple", [("bring", APPLE, "speaker")]),
        ("bring me the dirty towel", [("bring", TOWEL | {"quality": "dirty"}, "speaker")]),
        ("the towel's soaking wet / it's on the shelf / bring it to me", [BROUGHT_FROM_SHELF]),
        ("i want to wash the towel so take it from the shelf to me", [BROUGHT_FROM_SHELF]),
        (
            "get a towel / go to the kitchen / leave it on the sink",
            [("get", TOWEL), ("go", "kitchen"), ("put", TOWEL, "on", "sink")],
        ),
        ("find an apple / give to me", [("find", APPLE), ("bring", APPLE, "speaker")]),
        (
            "find an apple / when you find it bring it to me",
            [("find", APPLE), ("bring", APPLE, "speaker")],
        ),
        (
            "put the towel on the sink it's on the shelf",
            [("put", TOWEL | {"at": "shelf"}, "on", "sink")],
        ),
        (
            "take the towel to the sink and come on back to the kitchen",
            [("bring", TOWEL, "sink"), ("go", "kitchen")],
        ),
    ],
)
def test_talk_around_an_errand_says_who_what_and_where(home, text, done):
    assert commands(home().say(text)) == done


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("leave the towel on the shelf", ("put", TOWEL, "on", "shelf")),
        ("bring me the towel gently", ("bring", TOWEL, "speaker")),
        ("starting at the sink follow ada to the kitchen", ("follow", ADA, "kitchen")),
        ("bring the apple please i'm at the sink", ("bring", APPLE, "speaker")),
    ],
)
def test_what_may_mean_more_or_less_is_only_offered(home, text, done):
    assert commands(home().say(text)) == []
    assert commands(home().say(f"{text} / yes")) == [done]


def test_a_state_that_is_not_reported_is_handed_on_and_picks_no_known_object(home):
    seen = scene(apple_at_sink())
    assert commands(home(seen).say("get the apple")) == [("get", "a1")]
    assert commands(home(seen).say("get the ripe apple")) == [("get", APPLE | {"quality": "ripe"})]


def test_a_place_said_by_itself_is_offered_as_where_the_thing_is(home):
    spoken_to = home().say("the shelf / get the towel")
    assert commands(spoken_to) == []
    assert "the towel at the shelf" in spoken_to.of(Ask)[-1].text
    assert commands(home().say("the shelf / get the towel / yes")) == [
        ("get", TOWEL | {"at": "shelf"})
    ]
    assert commands(home().say("the shelf / get the towel from the sink")) == [
        ("get", TOWEL | {"at": "sink"})
    ]


def test_a_place_that_comes_first_is_where_the_thing_is(home):
    said = home().say("kitchen first get the towel there")
    assert commands(said) == [("get", TOWEL | {"at": "kitchen"})]


@pytest.mark.filterwarnings("error")
def test_nothing_is_alone_where_nothing_is_seen(home):
    said = home().say("leave the apple alone and bring me the towel")
    assert commands(said) == [("bring", TOWEL, "speaker")]
