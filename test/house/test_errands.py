import subprocess
import sys
from collections import deque

import pytest

pytest.importorskip("pyrobosim")

from pento_nlu import InputError, Interpreter
from pento_nlu.domain import load_domain
from pento_nlu.frame import Described
from pento_nlu.house import Errands, Simulator, load_world

APPLES = "gala", "apple0"
PLACES = load_domain("house-en").places


class House:
    """Apples lie on the table (gala), on the desk (apple0) and in the shut bin (fuji)."""

    def __init__(self):
        self.simulator = Simulator(load_world(), PLACES)
        self.errands = Errands(self.simulator, "desk")
        self._before = self._whereabouts()

    def do(self, action, **slots):
        errand = self.errands.carry_out({"action": action, **slots})
        try:
            while True:
                next(errand)
        except StopIteration as end:
            return end.value

    @property
    def moved(self):
        return dict(self._whereabouts().items() - self._before.items())

    def _whereabouts(self):
        things = self.simulator.world.objects
        return {thing.name: self.simulator.properties(thing).get("at", "held") for thing in things}


@pytest.fixture
def house():
    return House()


def test_nothing_is_known_until_it_has_been_searched_for(house):
    assert not house.errands.scene.objects
    assert house.do("find", target=Described(type="coke")) == "It is here, at the desk."
    scene = house.errands.scene
    assert (scene.selected, set(scene.ids)) == ("soda", {"soda", "apple0", "water1"})
    assert house.moved == {}


@pytest.mark.parametrize(
    ("wanted", "recipient", "moved"),
    [
        (Described(type="apple"), "speaker", {"gala": "desk"}),
        (Described(type="apple", at="bedroom"), "bathroom", {"apple0": "counter"}),
        (Described(type="apple"), "kitchen", {"apple0": "table"}),
        (Described(type="banana", count=2), "desk", {"banana0": "desk", "banana1": "desk"}),
        (Described(type="coke", quality="old"), "table", {"soda": "table"}),
        (Described(type="apple", words="the apples"), "counter", dict.fromkeys(APPLES, "counter")),
        (Described(type="water", all="true"), "table", {"water0": "table", "water1": "table"}),
    ],
)
def test_what_was_described_is_brought(house, wanted, recipient, moved):
    house.do("bring", argument=wanted, recipient=recipient)
    assert house.moved == moved


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (Described(type="apple", color="green"), "found none"),
        (Described(type="coke", at="kitchen"), "found none"),
        (Described(type="banana", count=3), "found only 2"),
        (Described(type="apple", size="most"), "only by their kind"),
        (Described(type="banana", quality="old"), "cannot tell which is old"),
        ("table", "cannot carry that"),
    ],
)
def test_nothing_else_is_brought_in_its_place(house, wanted, reason):
    with pytest.raises(InputError, match=reason):
        house.do("bring", argument=wanted, recipient="speaker")
    assert house.moved == {}


def test_a_thing_is_put_beside_one_of_several_landmarks(house):
    bananas = Described(type="banana", words="the bananas")
    house.do("put", argument=Described(type="coke"), option="next_to", landmark=bananas)
    assert house.moved in ({"soda": "table"}, {"soda": "counter"})


def test_what_is_held_is_put_aside_to_open_the_bin_and_bars_other_things(house):
    house.do("get", argument=Described(type="coke"))
    with pytest.raises(InputError, match="still holding the coke"):
        house.do("get", argument=Described(type="apple"))
    house.do("discard", argument="soda")
    assert house.moved == {"soda": "trash"}


def test_preparing_turns_the_robot_and_does_not_move_it(house):
    before = house.errands.scene.robot
    deque(house.errands.prepare({"action": "go", "target": "bathroom"}))
    after = house.errands.scene.robot
    assert after[:2] == before[:2] and abs(after.heading - before.heading) > 10


def test_a_place_that_the_world_lacks_is_named():
    with pytest.raises(InputError, match="the place 'attic' is not one room"):
        Simulator(load_world(), ["attic"])


def test_the_demo_prepares_early_and_delivers_the_apple():
    pytest.importorskip("pento_nlu.msg")
    command = [sys.executable, "-m", "pento_nlu", "house", "--speed", "20"]
    output = subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True, timeout=120)
    assert output.index("prepare: go kitchen") < output.index("heard:")
    assert "succeeded: bring red apple, desk" in output


def test_what_is_held_is_put_down_in_the_room_that_the_robot_is_in(house):
    with pytest.raises(InputError, match="not holding"):
        house.do("release")
    house.do("get", argument=Described(type="coke"))
    house.do("go", target="bathroom")
    house.do("release")
    assert house.moved == {"soda": "counter"}


def test_a_bin_that_is_a_place_is_where_things_go_and_not_just_away():
    *_, last = Interpreter.load("house-en").interpret("get a coke, drop it in the garbage, please")
    assert [(c["action"], c["landmark"]) for c in last.commands] == [("put", "trash")]
