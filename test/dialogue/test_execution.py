"""Preparing, stopping, queueing, failing and planning."""

from dataclasses import replace

import pytest

from pento_nlu import Scene
from pento_nlu.dialogue import DialogueSettings
from pento_nlu.dialogue.events import Cancel, Execute, Prepare, Stop
from pento_nlu.domain import load_domain


def kinds(events):
    return [type(e) for e in events if isinstance(e, Prepare | Cancel | Execute | Stop)]


def finish(talk, failure=None):
    return talk.after(1, talk.session.finish, talk.of(Execute)[-1].number, failure)


def test_the_piece_is_prepared_before_the_sentence_ends(talk):
    spoken_to = talk()
    assert kinds(spoken_to.hear("turn the")) == []
    spoken_to.hear("turn the orange")
    assert spoken_to.of(Prepare)[-1].frame["argument"] == "orange-I"
    assert kinds(spoken_to.hear("turn the orange bar left")) == []
    assert kinds(spoken_to.hear("turn the orange bar left", final=True)) == [Execute]


@pytest.mark.parametrize("rewritten", ["take the", "take the cross no don't"])
def test_revoked_or_negated_words_cancel_the_preparation(talk, rewritten):
    spoken_to = talk()
    spoken_to.hear("take the cross")
    assert kinds(spoken_to.hear(rewritten)) == [Cancel]


def test_a_command_is_for_the_board_as_it_is_on_commit(talk):
    spoken_to = talk()
    spoken_to.hear("delete the cross")
    gone = spoken_to.after(0.1, spoken_to.session.see, talk.board(without=["blue-X"]))
    assert kinds(gone) == [Cancel]
    assert kinds(spoken_to.hear("delete the cross", final=True)) == []


def test_stop_acts_on_the_word_and_clears_the_queue(talk):
    spoken_to = talk(robot=None).say("take the cross and the bar")
    assert kinds(spoken_to.hear("stop")) == [Stop]
    assert kinds(spoken_to.hear("stop take the snake", final=True)) == [Execute]
    finish(spoken_to)
    assert spoken_to.done == "take blue-X; take green-Z"


def test_stop_is_heard_while_the_robot_speaks(talk):
    spoken_to = talk()
    spoken_to.after(0, spoken_to.session.robot_speaking, True)
    assert kinds(spoken_to.hear("delete the cross")) == []
    assert kinds(spoken_to.hear("delete the cross wait")) == [Stop]


def test_a_busy_robot_gets_one_command_at_a_time(talk):
    spoken_to = talk(robot=None).say("take the cross / turn it left")
    assert spoken_to.done == "take blue-X"
    finish(spoken_to)
    assert spoken_to.done == "take blue-X; rotate blue-X ccw"


def test_the_queue_is_bounded(talk):
    spoken_to = talk(robot=None, dialogue=DialogueSettings(queue_length=1))
    spoken_to.say("take the cross / take the bar / take the snake")
    assert spoken_to.spoken == ["Okay, after this.", "I have too much to do already."]


def test_a_failure_ends_the_sequence_and_is_not_remembered(talk):
    spoken_to = talk(robot=None).say("turn the cross left and delete the bar")
    finish(spoken_to, "it slipped")
    assert spoken_to.spoken == ["That didn't work: it slipped."]
    assert spoken_to.say("again").done == "rotate blue-X ccw"


def test_a_command_that_takes_too_long_is_stopped(talk):
    spoken_to = talk(robot=None).say("take the cross and the bar")
    assert kinds(spoken_to.after(61)) == [Stop]
    assert finish(spoken_to) == []


def test_again_expires(talk):
    spoken_to = talk().say("turn the cross left")
    spoken_to.after(200)
    assert spoken_to.say("again").done == "rotate blue-X ccw"


def test_nothing_is_done_without_a_scene(talk):
    spoken_to = talk()
    spoken_to.session.reset()
    assert spoken_to.say("take the cross").spoken == ["I can't see the scene right now."]


def test_swapping_is_planned_through_a_free_cell(talk):
    assert talk().say("swap the p and the f").done == (
        "put yellow-P bottom.0-0; put blue-F bottom.0-1; put yellow-P bottom.1-1"
    )


def test_a_goal_out_of_reach_is_refused_before_anything_moves(talk):
    spoken_to = talk().say("swap the p with the cross")
    assert spoken_to.done == ""
    assert spoken_to.spoken == ["I see no way to swap the yellow P with the blue X."]


@pytest.fixture
def desk():
    things = {"mug": {}, "tray": {}, "laptop": {"fixed": True}}
    objects = [{"id": name, "properties": {"type": name, **more}} for name, more in things.items()]
    return Scene.from_dict({"objects": objects})


def test_a_script_runs_its_steps(talk, desk):
    spoken_to = talk(model="fetch-en", scene=desk).say("serve the mug on the tray")
    assert spoken_to.done == "put mug on tray; bring tray"


def test_an_unmet_precondition_is_refused_with_its_reason(talk, models, desk, tmp_path):
    path = tmp_path / "desk.yaml"
    path.write_text("""
        extends: fetch-en
        actions:
          get:
            requires: {robot.holding: none, argument.fixed: not true}
            effects: {robot.holding: argument}
    """)
    model = replace(models["fetch-en"], domain=load_domain(path))
    spoken_to = talk(model=model, scene=desk).say("grab the laptop / grab the mug / grab the tray")
    assert spoken_to.done == "get mug"
    assert spoken_to.spoken == [
        "I can't pick up the laptop, since fixed is true.",
        "I can't pick up the tray, since holding is the mug.",
    ]


@pytest.mark.parametrize(
    "text", ["cancel that", "never mind", "don't delete it", "leave the cross alone"]
)
def test_calling_it_off_halts_the_running_command_with_a_reply(talk, text):
    spoken_to = talk(robot=None).say(f"delete the cross and the bar / {text}")
    assert spoken_to.of(Stop)
    assert spoken_to.spoken == ["Stopped."]
    assert finish(spoken_to) == []


@pytest.mark.parametrize(
    "text",
    ["don't delete the snake", "take the bar no never mind", "no problem", "i had enough sleep"],
)
def test_calling_off_something_else_halts_nothing(talk, text):
    assert not talk(robot=None).say(f"delete the cross / {text}").of(Stop)


@pytest.mark.parametrize(
    ("model", "text"),
    [
        ("pentomino-en", "delete the cross / abort"),
        ("pentomino-en", "delete the cross / stand still"),
        ("pentomino-en", "delete the cross / that's enough"),
        ("pentomino-en", "delete the cross / oh no no"),
        ("pentomino-de", "lösch das kreuz / halten sie an"),
        ("pentomino-de", "lösch das kreuz / hör bitte sofort auf"),
        ("pentomino-de", "lösch das kreuz / nicht bewegen"),
    ],
)
def test_more_words_halt_at_once(talk, model, text):
    spoken_to = talk(model=model, robot=None).say(text)
    assert spoken_to.of(Stop)
    assert len(spoken_to.spoken) == 1


def test_a_flickering_twin_is_not_taken_to_be_gone(talk):
    def done(blinks):
        spoken_to = talk()
        for without in [["upper"], []] * blinks + [["upper"]]:
            spoken_to.after(0.05, spoken_to.session.see, talk.board(without=without))
        spoken_to.hear("delete the cup", final=True)
        return spoken_to.done, spoken_to.spoken

    assert done(blinks=5) == ("", ["Shall I delete the red U?"])
    assert done(blinks=0) == ("delete lower", [])


def test_again_while_the_first_command_runs_is_about_that_one(talk):
    spoken_to = talk(robot=None).say("turn the cross left / and then we had lunch / again")
    assert spoken_to.spoken == ["Okay, after this."]
    (event,) = spoken_to.session.finish(20, 1)
    assert list(event.frame.values())[:3] == ["rotate", "blue-X", "ccw"]


def test_a_previous_command_may_lack_its_action(talk):
    spoken_to = talk("gray-W")
    spoken_to.session.reset({"argument": "gray-W"})  # as a corpus may give it
    spoken_to.session.see(0, talk.board("gray-W"))
    assert spoken_to.say("turn it clockwise").done == "rotate gray-W cw"
