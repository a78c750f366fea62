"""Descriptions that need the robot's pose, the places, a count of cells or a measured value."""

import pytest

from pento_nlu.domain import load_domain
from pento_nlu.forms import Condition, Description
from pento_nlu.reference import Cells, Finder, Focus
from pento_nlu.scene import Place, Scene, with_places


def c(predicate, *values):
    landmarks = tuple(value for value in values if isinstance(value, Description))
    return Condition(
        predicate, tuple(value for value in values if isinstance(value, str)), landmarks
    )


def the(*conditions):
    return Description("the", conditions)


def found(finder, *conditions, as_set=False):
    objects, doubt = finder.find(the(*conditions), Focus(), as_set)
    return " ".join(sorted(finder.ids(objects))) + "?" * bool(doubt)


YOU = Description("you")
DOOR, MUG, TRAY = (c("kind", f"type={name}") for name in ("door", "mug", "tray"))
DOORS = {"north": (5, 3), "east": (8, 5), "south": (5, 9), "west": (0, 5)}


def among_doors(domain, heading):
    objects = [{"id": name, "x": x, "y": y, "type": "door"} for name, (x, y) in DOORS.items()]
    robot = None if heading is None else {"x": 5, "y": 5, "heading": heading}
    return Finder(domain, Scene.from_dict({"objects": objects, "robot": robot}))


@pytest.mark.parametrize(
    ("condition", "facing_north", "facing_west", "without_pose"),
    [
        (c("relation", "behind", YOU), "south", "east", "east north south west?"),
        (c("relation", "in_front_of", YOU), "north", "west", "east north south west?"),
        (c("relation", "left_of", YOU), "west", "south", "west"),
        (c("relation", "farthest", YOU), "west", "west", "east north south west?"),
        (c("relation", "next_to", YOU), "north", "north", "east north south west?"),
        (c("side", "right"), "east", "north", "east"),
        (c("most", "left"), "west", "south", "west"),
        (c("side", "front"), "north", "west", "south"),
        (c("most", "near"), "north", "north", "south"),
        (c("most", "far"), "west", "west", "north"),
        (c("compass", "east"), "east", "east", "east"),
    ],
)
def test_the_robots_point_of_view(domains, condition, facing_north, facing_west, without_pose):
    results = [found(among_doors(domains["en"], h), DOOR, condition) for h in (0, 90, None)]
    assert results == [facing_north, facing_west, without_pose]


def test_a_rank_counts_by_distance(domains):
    assert found(among_doors(domains["en"], 0), c("rank", "2"), c("most", "near"), DOOR) == "east"


def test_two_doors_on_one_side_are_both_candidates(domains):
    finder = among_doors(domains["en"], 45)
    assert found(finder, DOOR, c("side", "left")) == "south west"


@pytest.mark.parametrize("relation", ["on", "from"])
@pytest.mark.parametrize("lamp_height", [None, 2])
def test_a_mug_is_on_a_tray_without_heights(domains, relation, lamp_height):
    objects = [
        {"id": "tray", "x": 7, "y": 4, "type": "tray"},
        {"id": "on", "x": 7.1, "y": 4, "type": "mug"},
        {"id": "off", "x": 2, "y": 4, "type": "mug"},
        {"id": "lamp", "x": 1, "y": 1, "z": lamp_height, "type": "lamp"},
    ]
    finder = Finder(domains["en"], Scene.from_dict({"objects": objects}))
    assert found(finder, MUG, c("relation", relation, the(TRAY))) == "on"


PLACES = [
    Place("kitchen", (0, 0, 0)),
    Place("coffee_table", (2, 0, 0), "kitchen"),
    Place("table", (0, 2, 0), "kitchen"),
    Place("living_room", (10, 0, 0)),
    Place("towel_rack", (0, 30, 0)),
    Place("attic"),
]


@pytest.fixture
def house(domains):
    objects = [
        {"id": "by_position", "x": 0, "y": -2.2, "type": "mug"},
        {"id": "by_property", "x": 0, "y": -1, "type": "mug", "room": "Living Room"},
        {"id": "outside", "x": 40, "y": 0, "type": "mug"},
    ]
    scene = with_places(Scene.from_dict({"objects": objects}), {p.id: p for p in PLACES})
    return Finder(domains["en"], scene)


def at(place, relation="in"):
    return c("relation", relation, the(c("place", place)))


def test_things_are_in_places_by_property_or_position(house):
    assert found(house, MUG, at("kitchen")) == "by_position"
    assert found(house, MUG, at("coffee_table", "on")) == "by_position"
    assert found(house, MUG, at("living_room", "from")) == "by_property"
    assert found(house, MUG, at("table", "on")) == ""
    assert found(house, c("named", "table"), at("kitchen"), as_set=True) == "coffee_table table"


def test_a_place_is_meant_only_when_it_is_named(house):
    assert found(house, c("thing", "object"), as_set=True) == "by_position by_property outside"
    assert found(house, c("one"), c("most", "left")) == "by_position by_property"
    assert found(house, c("kind", "type=towel")) == found(house, c("named", "coffee")) == ""
    assert found(house, c("named", "table")) == "table"
    assert found(house, c("place", "attic")) == "attic"


def test_nothing_is_known_of_a_place_where_nothing_was_seen(house):
    seen = [place.id for place in PLACES if house.has_seen(place.id)]
    assert seen == ["kitchen", "coffee_table", "living_room"]
    assert house.unseen_place((MUG, at("attic")), Focus()) == "attic"
    assert house.unseen_place((MUG, at("kitchen")), Focus()) is None


def test_the_robot_has_seen_the_room_that_it_is_in(domains):
    scene = Scene.from_dict({"robot": {"x": 0, "y": -9, "heading": 0}})
    finder = Finder(domains["en"], with_places(scene, {p.id: p for p in PLACES}))
    assert (finder.has_seen("living_room"), finder.has_seen("kitchen")) == (True, False)
    assert found(finder, c("named", "table"), c("most", "near")) == "coffee_table"


@pytest.fixture(scope="module")
def board():
    cells = {"X": ("top", 0, 0), "I": ("top", 0, 1), "T": ("top", 0, 2), "U": ("bottom", 1, 1)}
    objects = [
        {"id": shape, "shape": shape, "grid": grid, "column": column, "row": row}
        for shape, (grid, column, row) in cells.items()
    ]
    return Finder(load_domain("pentomino-en"), Scene.from_dict({"objects": objects}))


def test_cells_are_counted_from_a_landmark(board):
    cross = the(c("kind", "shape=X"))
    assert found(board, c("offset", "2", "below", cross)) == "T"
    assert found(board, c("offset", "3", "below", cross)) == ""
    allowed = tuple(cell.id for cell in board.domain.grids["top"].cells)
    place = (c("offset", "2", "right_of", cross),)
    assert Cells(board.domain, board).find(allowed, place, Focus(), None) == (("top.2-0",), None)


def test_the_piece_by_itself_is_the_only_one_of_its_grid(board):
    assert found(board, c("alone")) == "U"


def test_without_grids_the_one_by_itself_is_far_from_the_others(domains):
    objects = [{"id": f"m{x}", "x": x, "y": 0, "type": "mug"} for x in (0, 1, 2, 9)]
    assert found(Finder(domains["en"], Scene.from_dict({"objects": objects})), c("alone")) == "m9"


def test_a_superlative_is_sure_only_if_all_values_are_known(domains):
    objects = [{"id": f"m{n}", "type": "mug", "weight": n} for n in (1, 2, 3)]
    finder = Finder(
        domains["en"], Scene.from_dict({"objects": [*objects, {"id": "t", "type": "x"}]})
    )
    assert found(finder, MUG, c("extreme", "weight", "most")) == "m3"
    assert found(finder, MUG, c("rank", "3"), c("extreme", "weight", "most")) == "m1"
    assert found(finder, c("extreme", "weight", "least")) == "m1?"
    assert found(finder, MUG, c("extreme", "size", "most")) == "m1 m2 m3?"
