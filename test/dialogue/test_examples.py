"""A robot that is taught by the examples of its domain file, and that guesses at unknown words."""

from pathlib import Path

import pytest

from pento_nlu import InputError, Interpreter, Scene
from pento_nlu.dialogue.events import Execute
from pento_nlu.interpretation.examples import check_examples
from pento_nlu.learned.encoder import SETTING, sentence_encoder
from pento_nlu.model import Model

FLAT = Path(__file__).with_name("flat.yaml")
LAMP = {"id": "l1", "x": 0, "y": 0, "properties": {"type": "lamp"}}
HEATER = {"id": "h1", "x": 1, "y": 0, "properties": {"type": "heater"}}


@pytest.fixture(scope="module", autouse=True)
def _bundled_vectors():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(SETTING, "off")
        sentence_encoder.cache_clear()
        yield
    sentence_encoder.cache_clear()


@pytest.fixture(scope="module")
def flat_model():
    return Model.load(FLAT)


@pytest.fixture
def done(talk, flat_model):
    def commands(turns):
        scene = Scene.from_dict({"objects": [LAMP, HEATER]})
        events = talk(model=flat_model, scene=scene, robot=lambda _, same: same).say(turns)
        frames = (event.frame.values() for event in events.of(Execute))
        return "; ".join(" ".join(str(v) for v in each if v != "none") for each in frames)

    return commands


@pytest.mark.parametrize(
    ("said", "command"),
    [
        ("it is too bright in here", "dim l1"),
        ("robin it's far too bright", "dim l1"),
        ("could you brew me some coffee", "coffee"),
        ("make me a cofee", "coffee"),
        ("switch the coffee machine on", "coffee"),
        ("the carpet is filthy", "vacuum"),
        ("get rid of my alarm", "cancel_alarm"),
        ("don't wake me tomorrow", "cancel_alarm"),
        ("please close the blinds", "blinds shut"),
        ("let some sun in", "blinds open"),
        ("turn the heater down to thirty percent", "dim h1 30"),
        ("you are wanted in the study", "go study"),
        ("jot down feed the cat for me", "note feed the cat"),
        ("hoover the floor and make me an espresso", "vacuum; coffee"),
    ],
)
def test_other_wordings_are_carried_out(done, said, command):
    assert done(said) == command


@pytest.mark.parametrize(
    "said",
    [
        "don't make me a coffee",
        "don't cancel my alarm",
        "stop the vacuum cleaner",
        "cancel",
        "make me a coffee tomorrow",
        "if anna comes make me a coffee",
        "she said make me a coffee",
        "i made a coffee yesterday",
        "make me three coffees",
        "<unk> make me a coffee",
        "i drank a coffee",
        "is the coffee machine on",
        "turn off the coffee machine",
        "switch the vacuum cleaner off",
        "turn on the alarm",
        "where does coffee come from",
        "add coffee to my shopping list",
        "what is the weather like",
        "the screen is too bright",
        "turn the lamp down to two hundred percent",
    ],
)
def test_likeness_alone_carries_nothing_out(done, said):
    assert done(said) == ""


def test_a_doubtful_wording_is_carried_out_after_a_yes(done):
    assert done("make me three coffees / yes") == "coffee"
    assert done("make me three coffees / no") == ""


def test_an_empty_example_silences_the_grammar(done):
    assert done("take a break please") == ""
    assert done("take a mug").startswith("take")


def test_sound_examples_pass_the_check(flat_model):
    check_examples(flat_model.domain, Interpreter(flat_model).interpret)
    assert len(flat_model.domain.examples) == 25


@pytest.mark.parametrize(
    ("example", "problem"),
    [
        ("Brew a pot, please!: {action: vacuum}", "understood as coffee, not as vacuum"),
        ("clean the floor: {}", "understood as vacuum, not as nothing"),
        ("so dazzling: {action: dim, device: lump}", "'lump' as its device"),
        ("dim the lamp to ten percent: {action: dim, level: 20}", "10 as its level, not with 20"),
        ("go to the study: {action: go, target: kitchen}", "other than 'kitchen'"),
        ("'?!': {action: coffee}", "has no words"),
    ],
)
def test_a_bad_example_fails_the_check_at_its_line(tmp_path, example, problem):
    text = FLAT.read_text()
    (path := tmp_path / "bad.yaml").write_text(f"{text}  - {example}\n")
    interpreter = Interpreter.load(path)
    with pytest.raises(InputError, match=rf"bad.yaml:{len(text.splitlines()) + 1}: .*{problem}"):
        check_examples(interpreter.model.domain, interpreter.interpret)


@pytest.mark.parametrize(
    ("model", "said", "yes", "command"),
    [
        ("pentomino-en", "rotait the blue cross clockwize", "yes", "rotate blue-X cw"),
        ("pentomino-en", "eradicate the blue cross", "yes", "delete blue-X"),
        ("pentomino-en", "take the yelow l", "yes", "take yellow-L"),
        ("pentomino-de", "nimm das blaue kreutz", "ja", "take blue-X"),
    ],
)
def test_a_guess_asks_first(talk, model, said, yes, command):
    spoken_to = talk(model=model).say(said)
    assert spoken_to.done == ""
    assert spoken_to.say(yes).done == command


def test_a_guess_does_not_get_round_a_negation(talk):
    assert talk().say("don't eradicate the blue cross / yes").done == ""


def test_too_many_examples_are_refused(tmp_path):
    more = "".join(f"  - brew number {n}: {{action: coffee}}\n" for n in range(3000))
    (path := tmp_path / "many.yaml").write_text(FLAT.read_text() + more)
    with pytest.raises(InputError, match=r"many.yaml:\d+: .*at most 3,000 examples"):
        Interpreter.load(path)


TAUGHT = """
language: en
actions: {music: {}, book: {}, count_stock: {}, pay_bill: {}, flight_status: {}}
examples:
  - play some jazz: {action: music}
  - put on a song: {action: music}
  - i want to hear music: {action: music}
  - reserve a table for dinner: {action: book}
  - get us a table at the restaurant: {action: book}
  - make a lunch reservation: {action: book}
  - check the stock of screws: {action: count_stock}
  - take a stock count: {action: count_stock}
  - count the boxes on the shelf: {action: count_stock}
  - do the inventory: {action: count_stock}
  - pay my electric bill: {action: pay_bill}
  - pay off my visa: {action: pay_bill}
  - settle the phone bill: {action: pay_bill}
  - pay the rent: {action: pay_bill}
  - take care of the water bill: {action: pay_bill}
  - help me pay my insurance: {action: pay_bill}
  - pay all my bills: {action: pay_bill}
  - make my car payment: {action: pay_bill}
  - when does my flight take off: {action: flight_status}
  - is my plane delayed: {action: flight_status}
  - what is the status of my flight: {action: flight_status}
"""


@pytest.fixture(scope="module")
def taught_model(tmp_path_factory):
    (path := tmp_path_factory.mktemp("taught") / "taught.yaml").write_text(TAUGHT)
    return Model.load(path)


@pytest.mark.parametrize(
    ("said", "action"),
    [
        ("music", "music"),
        ("stop music", None),
        ("stop music / yes", None),
        ("cancel music / yes", None),
        ("stop and music", "music"),
        ("let me hear some music", "music"),
        ("let me put on a song myself", None),
        ("count the stock of boxes", "count_stock"),
        ("what is the price of tesla shares", None),
        ("make a payment on the gas bill", "pay_bill"),
        ("when is my gas bill due", None),
        ("is my flight on time", "flight_status"),
        ("cancel my flight", None),
        ("book dinner somewhere / yes", "book"),
        ("cancel the dinner reservation", None),
    ],
)
def test_a_request_is_told_from_its_sibling(talk, taught_model, said, action):
    events = talk(model=taught_model, scene=Scene(), robot=lambda _, same: same).say(said)
    assert [event.frame["action"] for event in events.of(Execute)] == ([action] if action else [])
