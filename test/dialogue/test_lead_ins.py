"""A lead-in that a pause has cut off from its command."""

import pytest

CROSS = "delete the blue cross"


@pytest.mark.parametrize(
    "lead_in",
    [
        *("don't", "when i say go", "if the light turns green", "he said", "tomorrow"),
        *("for example", "i'm talking to my sister", "it would be a terrible mistake to"),
    ],
)
def test_the_command_after_it_is_only_offered(talk, lead_in):
    spoken_to = talk().say(f"{lead_in} / {CROSS}")
    assert (spoken_to.done, spoken_to.spoken) == ("", ["Shall I delete the blue X?"])
    assert spoken_to.say("yes").done == "delete blue-X"


@pytest.mark.parametrize(
    "before",
    [
        "don't delete the bar",
        "no don't",
        "if you don't mind",
        "when i was young i played this a lot",
        "when i say go / what a lovely day",
    ],
)
def test_a_finished_sentence_covers_nothing(talk, before):
    assert talk().say(f"{before} / {CROSS}").done == "delete blue-X"


def test_it_covers_a_follow_up_without_a_verb(talk):
    spoken_to = talk().say("turn the blue cross left / when i say go / again")
    assert spoken_to.done == "rotate blue-X ccw"
    assert spoken_to.say("yes").done == "rotate blue-X ccw; rotate blue-X ccw"


def test_its_reach_ends_with_a_long_pause_or_a_now(talk):
    waited = talk().say("when i say go")
    waited.after(10)
    assert waited.say(CROSS).done == "delete blue-X"
    assert talk().say(f"when i say go / now {CROSS}").done == "delete blue-X"


def test_german_has_them_too(talk):
    assert talk(model="pentomino-de").say("wenn ich los sage / lösch das kreuz").done == ""
