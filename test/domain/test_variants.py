"""The wordings that docs/domains.md promises beyond those that a domain lists."""

import pytest

from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Execute
from pento_nlu.model import Model

DOMAINS = {
    "en": """\
language: en
properties: {color: [grey, navy, blue], type: [lamp, mug, jug]}
places: {home: , upstairs: , sofa: }
actions:
  go: {words: [go to], slots: {target: object}}
  carry: {like: bring, slots: {item: object, to: object after to}}
  light: {words: [switch on], slots: {item: object}}
  dim: {slots: {item: object, level: number in percent}}
  volume: {words: [set the volume], slots: {level: number in percent}}
  turn: {slots: {side: [left, right], angle: number in degree}, optional: angle}
  steer: {slots: {way: {port: [left], aft: [back]}}}
  blow: {slots: {power: {low: [30 percent], high: [70 percent]}}}
  make: {slots: {drink: [espresso, latte], sugars: number}, optional: sugars}
  hold: {words: [wait here]}
""",
    "de": """\
language: de
properties: {type: {lamp: [Lampe], jug: [Kännchen]}}
actions:
  switch: {words: [schalten], slots: {item: object, state: [on, off]}}
  fill: {words: [füllen], slots: {item: object}}
  photo: {words: [Foto machen]}
""",
}
OBJECTS = [
    {"id": "lamp", "type": "lamp", "name": "lamp 2"},
    {"id": "jug", "type": "jug"},
    *({"id": color, "type": "mug", "color": color} for color in ("grey", "navy", "blue")),
]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("domains")
    for code, text in DOMAINS.items():
        (folder / f"{code}-robot.yaml").write_text(text, "utf-8")
    return {code: Model.load(folder / f"{code}-robot.yaml") for code in DOMAINS}


@pytest.mark.parametrize(
    ("code", "text", "command"),
    [
        ("en", "head to the couch", "go sofa"),
        ("en", "turn the lamp on", "light lamp"),
        ("en", "turn the volume to ten", "volume 10"),
        ("en", "volume ten percent", "volume 10"),
        ("en", "turn clockwise", "turn right"),
        ("en", "steer straight back", "steer aft"),
        ("en", "steer to the left", "steer port"),
        ("en", "turn to the left", "turn left"),
        ("en", "steer backward", ""),
        ("en", "blow seventy", "blow high"),
        ("en", "make a latte with one sugar", "make latte 1"),
        ("en", "make a latte no sugar", "make latte 0"),
        ("en", "I'd like an espresso", "make espresso"),
        ("en", "go home", "go home"),
        ("en", "take the gray cup upstairs", "carry grey upstairs"),
        ("en", "take the navy mug upstairs", "carry navy upstairs"),
        ("en", "take the azure mug upstairs", "carry blue upstairs"),
        ("en", "dim lamp two fifty percent", "dim lamp 50"),
        ("en", "wait here", "hold"),
        ("de", "die Lampe anschalten", "switch lamp on"),
        ("de", "mach Foto", "photo"),
        ("de", "fuell das Kaennchen", "fill jug"),
    ],
)
def test_a_wording_follows_from_the_listed_ones(models, code, text, command):
    session = Session(models[code])
    session.see(0.0, Scene.from_dict({"objects": OBJECTS}))
    frames = [e.frame for e in session.hear(1.0, text, final=True) if isinstance(e, Execute)]
    values = [str(value) for frame in frames for value in frame.values() if value != "none"]
    assert values == command.split()
