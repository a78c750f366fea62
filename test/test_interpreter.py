"""The central properties: a frame depends on the surviving words and the scene alone."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu import Interpreter, Scene, Session
from pento_nlu.limits import MAX_WORDS
from pento_nlu.model import Model
from pento_nlu.pentomino.board import random_scene
from pento_nlu.semantics.analysis import analysis_from_json, analysis_to_json
from pento_nlu.syntax.chart import ChartParser
from pento_nlu.training.generator import sentences

MODEL = Model.load("pentomino-en")
SCENE = replace(random_scene(3, 12), selected="p2")
SENTENCES = sentences(MODEL.domain, 60, seed=7)
WORDS = sorted({word for text in SENTENCES for word in text.split()} | {"[unk]", "Stop!", "xyzzy"})
ADDED = st.sampled_from(WORDS).map(lambda word: [word]) | st.sampled_from(SENTENCES).map(str.split)
HISTORY = st.lists(ADDED | st.integers(1, 4), max_size=10)
WORN = Interpreter(MODEL)
WORN.see(SCENE)
SESSION = Session(MODEL, lambda _, scene: scene)
SESSION.see(0, SCENE)
CLOCK = count(step=3)


def fresh(scene=SCENE):
    interpreter = Interpreter(MODEL)
    interpreter.see(scene)
    return interpreter


def distributions(frame):
    return {slot: belief.distribution for slot, belief in frame.items()}


def hypotheses(history):
    """A list adds its words, and a number revokes so many."""
    words = []
    for edit in history:
        words = words + edit if isinstance(edit, list) else words[:-edit]
        yield " ".join(words)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(HISTORY)
def test_any_history_of_edits_ends_in_the_frame_of_the_surviving_words(history):
    texts = ["", *hypotheses(history)]
    frames = [WORN.hear(text) for text in texts]
    once = fresh()
    assert distributions(once.hear(texts[-1])) == distributions(frames[-1])
    assert analysis_to_json(once.analysis) == analysis_to_json(WORN.analysis)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(), max_size=3)
)
def test_no_words_break_the_stack(utterances):
    for text in utterances:
        SESSION.hear(next(CLOCK), text, final=True)
        analysis = WORN.analyser.analyse(text)
        readings = analysis_from_json(analysis_to_json(analysis)).readings
        assert [reading[:3] for reading in readings] == [r[:3] for r in analysis.readings]


def test_ids_and_order_of_objects_change_nothing():
    data = SCENE.to_dict()
    Random(0).shuffle(data["objects"])
    names = {thing["id"]: f"n{number}" for number, thing in enumerate(data["objects"])}
    objects = [thing | {"id": names[thing["id"]]} for thing in data["objects"]]
    renamed = fresh(Scene.from_dict(data | {"objects": objects, "selected": names["p2"]}))
    for text in SENTENCES:
        for slot, belief in WORN.hear(text).items():
            other = renamed.hear(text)[slot]
            assert other.best == names.get(belief.best, belief.best)
            assert other.probability == belief.probability


def test_a_new_scene_rescores_the_open_utterance():
    def scene(color):
        cross = {"id": "x", "properties": {"color": color, "shape": "X"}}
        return Scene.from_dict({"objects": [cross, {"id": "u", "properties": {"color": "gray"}}]})

    interpreter = fresh(scene("red"))
    assert interpreter.hear("take the red")["argument"].value == "x"
    assert interpreter.see(scene("blue"))["argument"].value != "x"
    interpreter.hear("take the red cross", final=True)
    assert interpreter.see(scene("red")) is None


@pytest.mark.parametrize("name", ["pentomino-en", "pentomino-de"])
def test_a_description_needs_no_verb(name):
    interpreter = Interpreter.load(name)
    interpreter.see(SCENE)
    shapes = [thing.properties["shape"] for thing in SCENE.objects]
    lone = next(thing for thing in SCENE.objects if shapes.count(thing.properties["shape"]) == 1)
    article = "das" if name.endswith("de") else "the"
    assert interpreter.hear(f"{article} {lone.properties['shape']}")["argument"].value == lone.id


def test_the_scene_decides_where_a_phrase_attaches():
    def meant(bar_row):
        things = [
            ("cross", "X", "top", 2),
            ("other", "I", "top", 1),
            ("bar", "I", "bottom", bar_row),
        ]
        objects = [
            {"id": name, "properties": {"shape": shape, "grid": grid, "row": row, "column": 0}}
            for name, shape, grid, row in things
        ]
        interpreter = fresh(Scene.from_dict({"objects": objects}))
        interpreter.hear("put the cross next to the bar in the bottom row")
        return str(interpreter.grounder.reading(interpreter.analysis))

    assert meant(2).endswith("at {x | next_to(x, {y | I(y) ∧ row(y, 1, bottom)})})")
    assert meant(1).endswith("at {x | next_to(x, {y | I(y)}) ∧ row(x, 1, bottom)})")


def named(*names):
    objects = [{"id": f"o{n}", "properties": {"name": name}} for n, name in enumerate(names)]
    return Scene.from_dict({"objects": objects})


@pytest.mark.parametrize("text", ["take big bertha", "take take big bertha", "take big big bertha"])
def test_a_name_is_found_after_words_that_were_said_twice(text):
    assert fresh(named("Little Bertha", "Big Bertha")).hear(text)["argument"].value == "o1"


def test_each_word_of_the_longest_utterance_is_parsed_once(monkeypatch):
    parsed, advance = [], ChartParser.advance

    def counted(parser, columns, tokens, extras):
        parsed.append(len(tokens))
        return advance(parser, columns, tokens, extras)

    monkeypatch.setattr(ChartParser, "advance", counted)
    interpreter = fresh(named("Big Bertha"))
    words = ("take big bertha and then " * MAX_WORDS).split()[:MAX_WORDS]
    for length in range(1, MAX_WORDS + 1):
        interpreter.hear(" ".join(words[:length]))
    assert parsed == list(range(1, MAX_WORDS + 1))
