import json
import unicodedata

import jsonschema
import pytest
import yaml

from pento_nlu import InputError
from pento_nlu.cli import main
from pento_nlu.domain import bundled_domains, general_domain, load_domain, stored_domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.domain.phrases import phrases
from pento_nlu.domain.sources import bundled
from pento_nlu.model import Model
from pento_nlu.semantics.analyser import Analyser

LAMPS = """\
language: en
properties:
  mark: [Y, no, 7]
  type:
    lamp: [Lämpchen]
actions:
  switch:
    slots: {argument: object, state: [on, off]}
  dim:
    words: [turn down]
    slots: {argument: object}
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="lamps.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return save


def test_yamls_booleans_and_numbers_are_words(saved):
    domain = load_domain(saved(LAMPS))
    assert domain.properties["mark"] == ("Y", "no", "7")
    assert domain.slots["state"].values == ("none", "on", "off")


def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    messy = "\ufeff---\n\n" + unicodedata.normalize("NFD", LAMPS).replace("\n", "\r\n")
    clean = load_domain(saved(LAMPS)).lexicon.entries
    assert load_domain(saved(messy)).lexicon.entries == clean
    assert Entry("kind", "type=lamp") in clean["lämpchen",]


@pytest.mark.parametrize(
    ("text", "action"),
    [("switch the lamp off", "switch"), ("turn the lamps down", "dim"), ("turn the lamp", "")],
)
def test_a_domain_needs_no_category_for_its_words(saved, text, action):
    (clause,) = Analyser(load_domain(saved(LAMPS))).analyse(text).readings[0].clauses
    assert clause.action == action


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("actions:", "action:", "lamps.yaml:6: unknown key 'action'; did you mean 'actions'"),
        ("words: [turn down]", "like: trun", ":10: the language has no verb 'trun'; did you mean"),
        ("{argument: object}", "{argument: objekt}", ":11: unknown kind of slot 'objekt'; did"),
        ("language: en", "language: fr", ":1: there is no language 'fr'"),
        ("language: en", "language:\xa0en", "no-break spaces"),
        ("language: en", "extends: lamps.yaml", "extends itself"),
        ("[Lämpchen]", "[(a|b]", ":5: the brackets in"),
        ("[Lämpchen]", "{a: b}", ":5: properties.type.lamp must be a list or text"),
        ("  dim:", "  switch:", ":9: 'switch' is given twice"),
        ("  dim:", "  none:", ":9: 'none' is reserved"),
        ("state:", "'':", ":8: a key cannot be empty"),
        ("  dim:", "  hum: null\n  dim:", ":9: actions.hum must be a mapping; 'null' is a word"),
        ("words: [turn down]", "script: [{action: dim}]", ":10: 'dim' has a script or a goal"),
        ("  dim:", "\tdim:", ":9: not YAML"),
        ("[Lämpchen]", "[" * 100 + "]" * 100, ":5: over 50 levels deep"),
        ("words: [turn down]", "effects: {lamp.level: low}", ":10: 'dim' has no object 'lamp'"),
        ("words: [turn down]", "script: [{action: switch}]", ":10: this step needs a value"),
    ],
)
def test_a_fault_is_named_with_its_line(saved, old, new, message):
    with pytest.raises(InputError) as raised:
        load_domain(saved(LAMPS.replace(old, new)))
    assert message in str(raised.value)


def test_aliases_cannot_blow_up_a_small_file(saved):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="1000000 values"):
        load_domain(saved("\n".join(["a0: &a0 x", *levels])))


@pytest.mark.parametrize(
    ("sense", "message"),
    [
        ("N/M : λP.P", "'M' in 'N/M ' is no category"),
        ("N : λx.λy.one(x)", "λy is one argument too many"),
        ("N", "expected 'CATEGORY : λ-term @cost'"),
    ],
)
def test_a_fault_in_a_language_file_is_named_with_its_line(saved, sense, message):
    saved(f'extends: en\nclasses:\n  odd: ["{sense}"]\n', "own.yaml")
    with pytest.raises(InputError) as raised:
        Analyser(load_domain(saved(LAMPS.replace(": en", ": own.yaml"))))
    assert f"own.yaml:3: {message}" in str(raised.value)


def test_a_stored_domain_needs_none_of_its_files(saved, tmp_path):
    saved("extends: en\nwords:\n  filler: [innit]\n", "own.yaml")
    saved(LAMPS.replace(": en", ": own.yaml"), "parent.yaml")
    domain = load_domain(saved("extends: parent.yaml\nproperties:\n  type: [fan]\n"))
    stored = json.dumps(domain.sources)
    for file in tmp_path.iterdir():
        file.unlink()
    assert str(tmp_path) not in stored
    assert stored_domain(json.loads(stored)).lexicon.entries == domain.lexicon.entries
    assert domain.properties["type"] == ("lamp", "fan")


def test_patterns_are_written_out():
    assert phrases("(top|upper) (left|), X") == [
        ("top", "left"), ("top",), ("upper", "left"), ("upper",), ("x",)
    ]  # fmt: skip


def test_a_language_that_is_not_bundled_still_gives_readings():
    assert Analyser(general_domain("fr")).analyse("prends la croix").readings


@pytest.mark.parametrize("name", bundled_domains())
def test_the_published_schema_accepts_what_other_yaml_readers_see(name, capsys):
    assert main(["check", "--schema"]) == 0
    document = json.loads(json.dumps(yaml.safe_load(bundled("domain")[name].read_text("utf-8"))))
    assert not list(
        jsonschema.Draft7Validator(json.loads(capsys.readouterr().out)).iter_errors(document)
    )


def test_check_prints_sentences_with_their_forms(saved, capsys):
    assert main(["check", str(saved(LAMPS)), "-n", "5"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 10
    assert all("(listener, " in form for form in lines[1::2])


CART = """\
language: en
places:
  hall: {pose: [1, 2, 0]}
  desk: {pose: [3, 4], in: hall}
actions:
  roll:
    slots:
      way: [forward, backward]
      distance: number in metres from 0 to 10
    defaults: {way: forward}
    confirm: false
examples:
  - off you go: {action: roll, distance: 2}
"""


def test_units_poses_and_examples_are_read_typed(saved):
    domain = load_domain(saved(CART))
    assert domain.slots["distance"].unit == "meter"
    assert domain.places["desk"].pose == (3.0, 4.0, 0.0)
    assert domain.examples[0].frame == {"action": "roll", "distance": 2}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("metres", "meetr", ":9: unknown unit 'meetr'; did you mean 'meter'"),
        ("0 to 10", "10 to 0", ":9: the range of 'distance' runs backward"),
        ("0 to 10", "0 to ten", ":9: 'ten' is no number"),
        ("from 0 to 10", "from 0", ":9: write a range with both ends"),
        ("[1, 2, 0]", "[1]", ":3: write the pose of 'hall' as [x, y, yaw]"),
        ("[1, 2, 0]", "[1, 2, 90]", ":3: a yaw of 90 is over a full turn; give it in radians"),
        ("[1, 2, 0]", "[1, .nan, 0]", ":3: '.nan' is no number"),
        ("in: hall", "in: hal", ":4: there is no place 'hal'; did you mean 'hall'"),
        ("in: hall", "in: desk", ":4: 'desk' would be in itself"),
        ("{way: forward}", "{way: foreward}", ":10: 'way' has no value 'foreward'"),
        ("{way: forward}", "{wya: forward}", ":10: 'roll' has no slot 'wya'"),
        ("false", "maybe", ":11: 'maybe' must be true or false"),
        ("action: roll", "action: rol", ":13: the robot has no action 'rol'"),
        ("distance: 2", "distance: 20", ":13: distance goes from 0 to 10, not to 20"),
        ("{action: roll, distance: 2}", "", ":13: say what this example means"),
    ],
)
def test_a_bad_unit_range_pose_or_example_is_named_with_its_line(saved, old, new, message):
    with pytest.raises(InputError) as raised:
        load_domain(saved(CART.replace(old, new)))
    assert message in str(raised.value)


def test_patterns_cannot_blow_up_a_small_file(saved):
    kinds = "".join(f"    k{n}: [{f'(a{n}|b) ' * 13}]\n" for n in range(400))
    with pytest.raises(InputError, match=r"lamps.yaml:\d+: .* over 100,000 phrases"):
        load_domain(saved(f"language: en\nproperties:\n  type:\n{kinds}"))


def test_a_file_names_others_from_its_own_folder(saved, tmp_path):
    (tmp_path / "shared").mkdir()
    saved("extends: en\nwords:\n  filler: [innit]\n", "shared/own.yaml")
    saved(LAMPS.replace(": en", ": own.yaml"), "shared/lamps.yaml")
    saved("extends: lamps.yaml\nproperties:\n  type: [fan]\n", "shared/fans.yaml")
    domain = load_domain(saved("extends: shared/fans.yaml\n", "robot.yaml"))
    assert domain.properties["type"] == ("lamp", "fan")
    assert ("innit",) in domain.lexicon.entries
    assert stored_domain(domain.sources).lexicon.entries == domain.lexicon.entries


def test_extending_replaces_a_pose_and_an_origin(saved):
    saved(CART + "grids: {mat: {columns: 2, rows: 2, origin: [0, 0]}}", "cart.yaml")
    own = "extends: cart.yaml\nplaces: {hall: {pose: [5, 6]}}\ngrids: {mat: {origin: [7, 8]}}"
    domain = load_domain(saved(own))
    assert domain.places["hall"].pose == (5.0, 6.0, 0.0)
    assert domain.grids["mat"].origin == (7.0, 8.0)


def test_extending_adds_words_that_have_no_brackets(saved):
    saved("extends: en\ncolors: {red: [rusty]}\nwords: {stop: whoa there}", "own.yaml")
    own = "extends: rover-en\nlanguage: own.yaml\nactions: {go: {words: visit}}"
    entries = load_domain(saved(own)).lexicon.entries
    assert entries["visit",][0] == entries["approach",][0]
    assert Entry("property", "color=red") in set(entries["rusty",]) & set(entries["crimson",])
    assert "stop" in [entry.word_class for entry in entries["stop",]]


def test_extending_lists_a_repeated_value_once(saved):
    saved(CART, "cart.yaml")
    own = "extends: cart.yaml\nactions: {roll: {slots: {way: [forward, sideways]}}}"
    way, _ = load_domain(saved(own)).actions["roll"].slots
    assert way.values == ("forward", "backward", "sideways")


def test_a_model_in_place_of_a_domain_is_named_as_one(saved, tmp_path):
    Model.load(saved(LAMPS)).save(tmp_path / "lamps.model")
    with pytest.raises(InputError, match="this is a trained file"):
        load_domain(tmp_path / "lamps.model")
