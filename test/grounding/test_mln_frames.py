from dataclasses import replace

import pytest

from pento_nlu import Interpreter, Scene
from pento_nlu.domain import general_domain, load_domain
from pento_nlu.frame import decided
from pento_nlu.grounding.phrase_evidence import READERS
from pento_nlu.grounding.phrases import Chunker, phrases_of
from pento_nlu.scene import SceneObject
from pento_nlu.training import train
from pento_nlu.training.generator import generate

PIECES = [("red", "X", 0, 0), ("red", "I", 1, 0), ("blue", "X", 2, 1), ("green", "U", 3, 2)]
BOARD = Scene(
    tuple(
        SceneObject(f"{color} {shape}", x + 0.5, y + 0.5, None, {"color": color, "shape": shape})
        for color, shape, x, y in PIECES
    ),
    width=4,
    height=7,
    selected="green U",
)


@pytest.fixture(scope="module", params=["bundled", "from a corpus"])
def model(request):
    if request.param == "bundled":
        return Interpreter.load("pentomino-en").model
    return train(generate(load_domain("pentomino-en"), 45, seed=1))


def frame(model, text, scene=BOARD):
    nlu = Interpreter(model)
    if scene is not None:
        nlu.see(scene)
    return nlu.hear(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("take the red", ("take", None, "none")),
        ("rotate the blue", ("rotate", "blue X", None)),
        ("delete the red uh no the blue cross", ("delete", "blue X", "none")),
        ("take the cross that is not red", ("take", "blue X", "none")),
        ("take the piece next to the red cross", ("take", "red I", "none")),
        ("put it in the top left corner", ("put", "green U", "bottom.0-0")),
        ("take the bar and flip it vertically", ("mirror", "red I", "vert")),
        ("take the yellow cross", ("take", "none", "none")),
        ("", (None, None, None)),
    ],
)
def test_bundled_model_publishes_what_is_decided_and_no_more(text, expected):
    assert tuple(decided(frame(Interpreter.load().model, text)).values()) == expected


def test_name_that_was_never_trained_finds_its_object():
    things = (
        SceneObject("a", 0, 0, None, {"type": "stapler"}),
        SceneObject("b", 1, 0, None, {"type": "mug"}),
    )
    model = Interpreter.load("fetch-en").model
    assert frame(model, "bring me the stapler", Scene(things))["argument"].value == "a"


@pytest.mark.parametrize("scene", [None, Scene()])
def test_without_objects_the_argument_is_none(model, scene):
    beliefs = frame(model, "delete the red cross", scene)
    assert (beliefs["action"].best, beliefs["argument"].best) == ("delete", "none")


def test_objects_need_no_positions_and_words_need_not_be_known(model):
    scene = Scene(tuple(replace(thing, x=None, y=None) for thing in BOARD.objects))
    assert frame(model, "take the blue cross", scene)["argument"].best == "blue X"
    assert frame(model, "xqz vvk left of the", scene)["argument"].posterior.sum() == pytest.approx(
        1
    )


def test_ids_and_order_carry_no_meaning(model):
    things = tuple(replace(thing, id=thing.id[::-1]) for thing in reversed(BOARD.objects))
    renamed = replace(BOARD, objects=things, selected="U neerg")
    one, other = (frame(model, "take the red", scene)["argument"] for scene in (BOARD, renamed))
    assert one.best == other.best[::-1]
    assert one.posterior.tolist() == other.posterior.tolist()


def test_explanation_names_the_rival_and_the_strongest_reason(model):
    nlu = Interpreter(model)
    nlu.see(BOARD)
    _, argument, _ = nlu.grounder.explain(nlu.analyser.analyse("take the blue cross"))
    assert argument.best == "blue X" != argument.rival
    assert argument.reasons[0].effect > 1
    assert str(argument).startswith("argument = blue X (")


@pytest.mark.parametrize(
    ("text", "predicate", "expected"),
    [
        ("das rote teil links neben dem blauen", "Relates", [[], ["left"]]),
        ("das rote teil darunter liegt ein blaues", "Relates", [[], ["top"]]),
        ("rot über dem objekt liegt ein blaues", "Relates", [[], ["bottom"]]),
        ("rot über dem objekt das blau ist", "Relates", [[], ["top"], []]),
        ("rot auf der linken seite in der mitte", "Toward", [[], ["left"], ["mid y"]]),
        ("das olivgrüne", "Means", [["color=green"]]),
    ],
)
def test_phrases_carry_directions_sides_and_compounds(text, predicate, expected):
    phrases = phrases_of(list(Chunker(general_domain("de")).chunks(text.split())))
    read = READERS[predicate]
    found = [sorted({*read(phrases[:n], p, phrases[n + 1 :])}) for n, p in enumerate(phrases)]
    assert found == expected
