"""The choice among alternatives, each given with its log probability by sound and steered."""

import pytest

from pento_nlu.interpretation.taught import Taught
from pento_nlu.model import Model
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.speech.alternatives import Alternative
from pento_nlu.speech.choice import Chooser, Situation
from pento_nlu.words.edits import Word

MODEL = Model.load("pentomino-en")
SCENE = Scene(
    tuple(
        SceneObject(shape, 40.0 * n, 40.0, None, {"color": color, "shape": shape})
        for n, (color, shape) in enumerate([("red", "X"), ("blue", "P"), ("blue", "L")])
    )
)


def chosen(*alternatives, model=MODEL, scene=SCENE):
    listed = [
        Alternative([Word(word, 0.0, 1.0) for word in text.split()], scores[0], scores[-1])
        for text, *scores in alternatives
    ]
    return " ".join(word.text for word in Chooser(model, lambda: Situation(scene)).choose(listed))


def test_scene_decides_between_words_that_sound_alike():
    assert chosen(("take the blue T", -0.5), ("take the blue P", -1.5)) == "take the blue P"


def test_piece_that_was_clearly_named_stands_although_it_is_absent():
    assert chosen(("take the blue T", -0.1), ("take the blue P", -6)) == "take the blue T"


@pytest.mark.parametrize(("rival", "doubt"), [(-1.0, "<unk> "), (-4.0, "")])
def test_close_rival_with_another_meaning_leads_to_a_question(rival, doubt):
    heard = chosen(("take the blue P", -0.7), ("take the blue L", rival))
    assert heard == f"{doubt}take the blue P"


def test_close_rival_with_the_same_meaning_is_no_doubt():
    assert chosen(("take the red cross", -0.7), ("take the red X", -0.8)) == "take the red cross"


@pytest.mark.parametrize(
    ("said", "steered"),
    [
        ("don't take the red cross", "do take the red cross"),
        ("no don't take the red cross", "no do take the red cross"),
        ("take the red cross later", "take the red cross here"),
        ("stop the red cross", "swap the red cross"),
    ],
)
def test_word_that_holds_the_robot_back_is_never_steered_away(said, steered):
    assert chosen((said, -1, -7), (steered, -2)) == said


@pytest.mark.parametrize(("rival", "doubt"), [(-1.0, "<unk> "), (-6.0, "")])
def test_possible_negation_leads_to_a_question(rival, doubt):
    heard = chosen(("take the red cross", -0.5), ("don't take the red cross", rival))
    assert heard == f"{doubt}take the red cross"


@pytest.mark.parametrize(
    ("said", "steered"),
    [
        ("the sign reads take the red cross", "take the red cross"),
        ("Peter take the red cross", "but take the red cross"),
    ],
)
def test_steering_gets_rid_of_no_word(said, steered):
    assert chosen((said, -0.3, -12.3), (steered, -5)) == said


def test_steering_respells_an_unknown_word():
    assert chosen(("take the red crass", -0.3, -6.3), ("take the red cross", -5)).endswith(
        "take the red cross"
    )


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ("take the blue key", "take the blue p"),
        ("take the blue cat", "take the blue cat"),
        ("take the blue T", "take the blue T"),
    ],
)
def test_other_word_gives_way_to_a_name_that_sounds_like_it(written, heard):
    own = Chooser(MODEL, Situation).vocabulary().cost(written.lower().split())
    assert chosen((written, -0.3, -0.3 - own)) == heard


def test_word_is_split_into_the_name_of_a_piece():
    scene = Scene((SceneObject("v", 0.0, 0.0, None, {"color": "gray", "shape": "V"}),))
    assert chosen(("take the gravy", -0.3, -6.3), scene=scene) == "take the gray v"


@pytest.mark.parametrize(
    "alternatives",
    [
        [("is it safe to delete the red cross", -0.3)],
        [("the sticker reads take the red cross", -0.3, -12.3)],
        [("Enna take the red cross", -0.3, -6.3), ("en er take the red cross", -5)],
        [("Anna take the red cross", -0.3, -6.3), ("and uh take the red cross", -5)],
    ],
)
def test_small_words_are_not_respelt_until_talk_becomes_a_command(alternatives):
    assert chosen(*alternatives) == alternatives[0][0]


def test_usual_wording_beats_a_garbled_one_that_sounds_slightly_better():
    heard = chosen(("it is to be for", -0.5), ("it is too far", -1.5))
    assert heard == "it is too far"


def test_number_out_of_range_does_not_become_one_within_it(tmp_path):
    (tmp_path / "cart.yaml").write_text(
        "{language: en, actions: {drive: {words: [drive], "
        "slots: {distance: number in meter from 1 to 20}}}}"
    )
    model, rival = Model.load(tmp_path / "cart.yaml"), ("drive 15 meters", -1.5)
    assert chosen(("drive fifty meters", -0.5), rival, model=model) == "drive fifty meters"
    assert chosen(("drive fifteen metros", -0.5, -6.5), rival, model=model) == "drive 15 meters"


def test_report_does_not_become_a_command():
    heard = chosen(("we deleted the red cross", -0.2), ("we delete the red cross", -3))
    assert heard == "we deleted the red cross"


@pytest.mark.parametrize(
    ("text", "score", "heard"),
    [("Yeah.", -3, ""), ("Yeah.", -0.3, "Yeah."), ("Stop.", -3, "Stop.")],
)
def test_unconvincing_word_is_dropped_unless_it_halts(text, score, heard):
    assert chosen((text, score)) == heard


def test_vocabulary_follows_the_scene_and_the_lessons():
    taught, situations = Taught(MODEL.domain), [Situation()]
    chooser = Chooser(MODEL, lambda: situations[-1])
    assert not {"zorblat", "quibble"} & chooser.vocabulary().known
    taught.add_word("quibble", "cross")
    thing = SceneObject("a", properties={"name": "Zorblat"})
    situations.append(Situation(Scene((thing,)), taught=taught))
    assert {"zorblat", "quibble"} <= chooser.vocabulary().topical
