"""The robot's questions and the speaker's."""

from random import Random

import pytest

from pento_nlu import Scene
from pento_nlu.dialogue.events import Ask, Say
from pento_nlu.training.scenes import random_scene


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("take the cup / the upper one", "take upper"),
        ("take the cup / the one below the cross", "take lower"),
        ("take the cup / left", "take upper"),
        ("take the cup / wait the second one", "take lower"),
        ("take the cup / both", "take upper; take lower"),
        ("take the cup / no the cross", "take blue-X"),
        ("take the cup / delete the bar", "delete orange-I"),
        ("turn the cup / the lower one / clockwise", "rotate lower cw"),
        ("put the cross in the top row / in the middle", "put blue-X bottom.1-0"),
        ("take the cup and turn it left / the top one", "take upper; rotate upper ccw"),
        ("delete the blue gizmoid in the top row / yes", "delete blue-X"),
        ("flip the cross / do it sideways", "mirror blue-X hor"),
        ("take the cup / not the upper one and the cross", "take lower"),
        ("take the cup / oh are there two well the one in the top row then", "take upper"),
        ("flip the cup sideways / good catch the one under the cross", "mirror lower hor"),
        ("the cross / delete it", "delete blue-X"),
        ("take the cup / never mind / the upper one", ""),
        ("take the cup / yes", ""),
        ("take the cup / that's a good question", ""),
        ("maybe delete the cross / no", ""),
        ("maybe delete the cross / thank you", ""),
    ],
)
def test_an_answer_completes_the_command(talk, text, done):
    spoken_to = talk().say(text)
    assert spoken_to.of(Ask)
    assert spoken_to.done == done


def test_the_question_names_its_candidates(talk):
    assert talk().say("take the cup").of(Ask) == [
        Ask("The one in the top row, or the one on the right?", ("upper", "lower"))
    ]
    assert talk().say("flip the cross").of(Ask)[0].candidates == ("hor", "vert")


def test_an_unanswered_question_expires(talk):
    spoken_to = talk().say("delete the cup")
    spoken_to.after(20)
    assert spoken_to.say("the upper one").done == ""


def test_an_answer_is_checked_against_the_board_again(talk):
    spoken_to = talk().say("maybe delete the cross")
    spoken_to.after(1, spoken_to.session.see, talk.board(without=["blue-X"]))
    assert spoken_to.say("yes").done == ""


def test_the_robots_own_question_is_no_answer(talk):
    spoken_to = talk().say("take the cup")
    assert spoken_to.say(spoken_to.spoken[0]).done == ""


@pytest.mark.parametrize("name", ["pentomino-en", "pentomino-de", "fetch-en"])
def test_each_offered_description_resolves_back_to_its_object(talk, models, name):
    domain, random, offers = models[name].domain, Random(1), 0
    take, either = ("nimm das", " oder ") if name.endswith("de") else ("take the", ", or ")
    for _ in range(25):
        scene = random_scene(domain, random)
        command = f"{take} {scene.objects[0].properties[domain.noun]}"
        for ask in talk(model=name, scene=scene).say(command).of(Ask):
            if len(ask.candidates) == 2 and either in ask.text:
                for offer, meant in zip(ask.text.split(either), ask.candidates, strict=True):
                    done = talk(model=name, scene=scene).say(f"{command} / {offer}").done
                    assert done.split()[1:] == [meant], offer
                    offers += 1
    assert offers >= 6


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("do you see a blue cross", "yes"),
        ("is there a green cup", "no"),
        ("are there three cups", "no"),
        ("is the cross blue", "yes"),
        ("is there anything below the snake", "no"),
        ("how many gray pieces are there", "2"),
        ("how many pieces are in the top row", "3"),
        ("how many black pieces do you see", "0"),
        ("is the top left corner of the target free", "yes"),
        ("is the middle of the target empty", "no"),
        ("is the target empty", "no"),
        ("is there an empty cell in the target", "yes"),
        ("how many free cells are there in the target", "6"),
    ],
)
def test_questions_are_answered(talk, text, answer):
    spoken_to = talk().say(text)
    assert [say.answer for say in spoken_to.of(Say)] == [answer]
    assert spoken_to.done == ""


def test_where_is_answered_with_the_cell(talk):
    assert talk().say("where's the snake").spoken == [
        "The green Z is in row 3, column 3 in the upper grid."
    ]


def test_a_refusal_gives_its_reason(talk):
    assert talk().say("take the red cross").spoken == ["I don't see the red X."]
    assert talk().say("put the cross in the middle").spoken == ["That place is taken."]


def desk(**things):
    objects = [
        {"id": name, "x": 2.0 * number, "y": 1.0, "properties": properties}
        for number, (name, properties) in enumerate(things.items())
    ]
    return Scene.from_dict({"objects": objects})


def test_an_unreported_property_is_asked_about_and_not_denied(talk):
    scene = desk(mug={"type": "mug"}, pen={"type": "pen", "color": "red"})
    spoken_to = talk(model="fetch-en", scene=scene).say("is there a red mug / grab the red mug")
    assert spoken_to.spoken == ["I can't tell.", "Shall I pick up the mug?"]
    assert spoken_to.say("yes").done == "get mug"


def test_an_uncertain_property_ties_with_a_likely_one(talk):
    sure, unsure = {"red": 0.9, "blue": 0.1}, {"red": 0.55, "blue": 0.45}
    scene = desk(a={"type": "mug", "color": sure}, b={"type": "mug", "color": unsure})
    assert talk(model="fetch-en", scene=scene).say("grab the red mug").of(Ask)


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("put the red mug next to the laptop", "put mug next_to pc"),
        ("put the stapler behind the coffee machine", "put new behind machine"),
        ("bring me the staplers", "bring new"),
        ("point at the cup", "point mug"),
        ("serve the mug / the laptop", "put mug on pc; bring pc"),
        ("serve the mug / on the laptop", "put mug on pc; bring pc"),
        ("serve the mug on the laptop no on the stapler", "put mug on new; bring new"),
        ("serve the mug with the laptop", ""),
        ("throw away everything except the mug", ""),
        ("bring me the coffee", ""),
        ("bring me the red banana", ""),
    ],
)
def test_objects_with_new_names_need_no_training(talk, text, done):
    scene = desk(
        mug={"type": "cup", "color": "Red"},
        pc={"type": "laptop"},
        new={"type": "stapler"},
        machine={"type": "appliance", "names": ["coffee machine"]},
    )
    assert talk(model="fetch-en", scene=scene).say(text).done == done
