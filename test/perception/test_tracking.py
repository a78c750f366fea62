import pytest

from pento_nlu.perception.tracking import Sighting, Tracker, TrackingSettings
from pento_nlu.scene import SceneObject


def seen(color, x, label="", kind="mug"):
    properties = {"type": {kind: 1.0}} | ({"color": {color: 1.0}} if color else {})
    return Sighting(SceneObject("", x, 0, None, properties), label=label)


RED, BLUE, TWIN = seen("red", 0), seen("blue", 5), seen("red", 9)


class Table:
    """A tracker that has seen its things for a second."""

    def __init__(self, *things):
        self.tracker = Tracker(TrackingSettings())
        self.look(0, *things)
        self.ids = self.look(1, *things)

    def look(self, now, *things):
        self.present = [s.thing for s in self.tracker.update(now, things, reach=1)]
        return {thing.x: thing.id for thing in self.present}

    def do(self, now, action, x):
        self.tracker.carried_out(now, {"action": action, "argument": self.ids[x]})


def test_twins_keep_their_ids_as_they_drift_whatever_their_order():
    table = Table(RED, seen("red", 0.8))
    assert table.look(2, seen("red", 0.9), seen("red", 0.1)) == {
        0.1: table.ids[0],
        0.9: table.ids[0.8],
    }


def test_a_hand_passing_over_changes_nothing():
    table = Table(RED, BLUE, TWIN)
    assert table.look(2, BLUE) == table.look(2.5, TWIN) == table.look(3, TWIN, RED) == table.ids


def test_a_thing_hidden_for_long_leaves_the_board_but_gets_its_id_back():
    table = Table(RED, BLUE, TWIN)
    table.do(1, "rotate", 0)
    assert list(table.look(5, BLUE)) == [5]
    assert table.look(20, RED, BLUE, TWIN) == table.ids
    assert table.tracker.selected == table.ids[0]


def test_after_its_memory_a_thing_is_new():
    table = Table(RED)
    assert table.look(100, RED)[0] != table.ids[0]


def test_a_moved_thing_keeps_its_id_and_leaves_no_ghost():
    table = Table(RED, TWIN)
    assert table.look(2, seen("red", 3), TWIN) == {3: table.ids[0], 9: table.ids[9]}


def test_twins_that_both_moved_get_new_ids_rather_than_each_others():
    table = Table(RED, TWIN)
    after = table.look(5, seen("red", 3), seen("red", 6))
    assert set(after.values()).isdisjoint(table.ids.values())


def test_a_detectors_own_ids_tell_twins_apart():
    table = Table(seen("red", 0, "a"), seen("red", 9, "b"))
    assert table.look(2, seen("red", 9, "a"), seen("red", 0, "b"))[9] == table.ids[0]


def test_another_thing_in_the_same_place_is_not_it():
    table = Table(RED)
    assert table.look(2, seen("blue", 0, kind="pen"))[0] != table.ids[0]
    assert len(table.present) == 1


def test_a_flicker_does_not_linger():
    table = Table(RED)
    table.look(2, RED, BLUE)
    assert table.look(2.1, RED) == table.ids


def test_a_deleted_thing_is_gone_at_once_even_after_a_late_picture():
    table = Table(RED, BLUE)
    table.do(1, "rotate", 5)
    table.do(2, "delete", 0)
    table.look(2.1, RED, BLUE)
    assert list(table.look(2.2, BLUE)) == [5]
    assert table.tracker.selected is None


@pytest.mark.parametrize("action", ["take", "get"])
def test_what_the_robot_holds_stays_until_the_next_command(action):
    table = Table(RED)
    table.do(1, action, 0)
    assert table.look(500) == table.ids
    table.do(501, "put", 0)
    assert table.look(501.1) == {}
    assert table.look(502, seen("red", 7)) == {7: table.ids[0]}


def test_a_colour_is_kept_while_no_picture_shows_it():
    table = Table(RED)
    assert table.look(2, seen(None, 0)) == table.ids
    assert table.present[0].likeliest("color") == "red"


def test_a_half_covered_thing_is_not_taken_for_another():
    table = Table(RED, BLUE)
    assert table.look(2, seen("blue", 0)) == table.ids
    assert table.look(3, RED, BLUE) == table.ids


def test_a_change_that_lasts_is_believed():
    table = Table(RED)
    table.look(2, seen("green", 0))
    table.look(3.5, seen("green", 0))
    assert [thing.likeliest("color") for thing in table.present] == ["green"]
