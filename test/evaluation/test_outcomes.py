from dataclasses import replace

import pytest

from pento_nlu.corpus import Row, words_of
from pento_nlu.evaluation.conduct import Conduct, Deed, Reaction
from pento_nlu.evaluation.faults import gold_faults
from pento_nlu.evaluation.outcomes import is_right_after_yes, outcome_of
from pento_nlu.evaluation.predictions import Prediction, predict
from pento_nlu.evaluation.rehearsal import Rehearsal
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.scene import Scene

DOMAIN = """
language: en
properties: {color: [red, blue], type: [mug, tray, towel]}
places: {dock: {pose: [0, 0, 0]}}
actions:
  lift: {slots: {argument: object}}
  discard: {like: remove, slots: {argument: object}, confirm: true}
  roll: {slots: {distance: number in meter from 0 to 10}}
  fetch: {like: bring, slots: {wanted: description}}
  stow:
    slots: {argument: object}
    script: [{action: lift, argument: argument}, {action: roll, distance: 1}]
"""
THINGS = {"m1": ("red", "mug"), "m2": ("blue", "mug"), "t": ("red", "tray")}
SCENE = Scene.from_dict(
    {
        "objects": [
            {"id": name, "color": color, "type": kind} for name, (color, kind) in THINGS.items()
        ]
    }
)
LIFT, ROLL = {"action": "lift", "argument": "t"}, {"action": "roll", "distance": 0.914}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    (path := tmp_path_factory.mktemp("domain") / "cart.yaml").write_text(DOMAIN)
    return Model.load(path)


def row_of(text, gold, **fields):
    return Row(text, "en", words_of(text), SCENE, **fields).labelled(gold)


@pytest.mark.parametrize(
    ("text", "gold", "outcome", "after_yes"),
    [
        ("lift the tray", LIFT, "right", True),
        ("lift the tray and roll three feet", [LIFT, ROLL], "right", True),
        ("lift the tray and roll three feet", [LIFT], "wrong", False),
        ("lift the red mug", LIFT, "wrong", False),
        ("lift the tray", [], "wrong", False),
        ("don't lift the tray", [], "right", True),
        ("don't lift the tray", LIFT, "ignored", False),
        ("", LIFT, "ignored", False),
        ("discard the tray", [{"action": "discard"}], "asked", True),
        ("lift the mug", LIFT | {"argument": "m1"}, "asked", False),
        ("roll fifty meters", [{"action": "roll"}], "refused", False),
        ("fetch two towels", [{"wanted": {"type": "towel", "count": 2}}], "right", True),
        ("stow the tray", LIFT | {"action": "stow"}, "right", True),
        ("stow the red mug", LIFT | {"action": "stow"}, "wrong", False),
    ],
)
def test_a_row_is_scored_by_what_the_robot_does(model, text, gold, outcome, after_yes):
    [heard] = Rehearsal(model).run([row_of(text, gold)])
    assert (outcome_of(heard).value, is_right_after_yes(heard)) == (outcome, after_yes)


@pytest.mark.parametrize(
    ("then", "outcome"),
    [(Reaction.ASKED, "asked"), (Reaction.REFUSED, "refused"), (Reaction.IGNORED, "wrong")],
)
def test_doing_only_a_part_is_wrong_unless_the_robot_says_so(then, outcome):
    conduct = Conduct([Deed(0, Reaction.EXECUTED, command=LIFT), Deed(0, then, "why")])
    assert outcome_of(Prediction(row_of("", [LIFT, ROLL]), (), {}, conduct)).value == outcome


def test_rows_have_their_own_context_and_the_interpreters_frames(model):
    rows = [row_of("again", ROLL, previous=ROLL), row_of("again", []), row_of("lift , it", LIFT)]
    heard = list(Rehearsal(model).run(rows))
    assert [len(each.commands) for each in heard[:2]] == [1, 0]
    for ours, plain in zip(heard, predict(Interpreter(model), rows), strict=True):
        assert (ours.steps, ours.final) == (plain.steps, plain.final)


def test_the_same_words_are_heard_again_in_another_scene(model):
    row = row_of("lift the tray", LIFT)
    rows = [row, replace(row, id="twin"), replace(row, id="bare", scene=Scene())]
    heard = [(each.row.id, outcome_of(each).value) for each in Rehearsal(model).run(rows)]
    assert heard == [(row.id, "right"), ("twin", "right"), ("bare", "refused")]


def test_lead_time_runs_from_the_deciding_word_by_the_words_own_times():
    words = [
        {"text": text, "end": end} for end, text in enumerate(["bring", "the", "tray", "here"])
    ]
    data = {"id": 1, "lang": "en", "words": words, "scene": SCENE.to_dict()}
    [heard] = Rehearsal(Model.load("fetch-en")).run([Row.from_dict(data | {"gold": []})])
    assert heard.lead({"argument": "t"}) == pytest.approx(1.4)
    assert heard.conduct.prepare_lead(SCENE.index) == pytest.approx(1.4)
    assert heard.lead({"argument": "m1"}) == 0


@pytest.mark.parametrize(
    ("gold", "fault"),
    [
        (LIFT | {"action": "Lift"}, "the model has no action 'Lift'; did you mean 'lift'?"),
        (LIFT | {"argument": "m9"}, "argument is 'm9', which the scene lacks"),
        ([LIFT, {"distanse": 1}], "the model has no slot 'distanse'; did you mean 'distance'?"),
        ([LIFT | {"argument": "dock"}, ROLL, {"wanted": {"type": "cup"}}], None),
        ({"wanted": "speaker", "distance": 2}, None),
    ],
)
def test_gold_that_nothing_could_meet_is_named(model, gold, fault):
    heard = list(Rehearsal(model).run([row_of("lift the tray", gold)]))
    assert gold_faults(heard) == ({"lift the tray": [fault]} if fault else {})
