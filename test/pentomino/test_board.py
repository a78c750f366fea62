import pytest

from pento_nlu.errors import InputError
from pento_nlu.pentomino.board import random_scene, simulated_robot
from pento_nlu.pentomino.shapes import SHAPES, Orientation, cells, cells_of
from pento_nlu.scene import Scene


def piece(name, shape, grid, column, row, x, y):
    properties = {"color": "red", "shape": shape, "grid": grid, "column": column, "row": row}
    return {"id": name, "x": x, "y": y, "properties": properties}


@pytest.fixture
def board():
    pieces = [piece("l", "L", "top", 0, 0, 0.5, 0.5), piece("v", "V", "bottom", 1, 1, 2.0, 5.5)]
    return Scene.from_dict({"width": 4, "height": 7, "objects": pieces, "selected": "v"})


def do(board, action, argument, option="none"):
    return simulated_robot({"action": action, "argument": argument, "option": option}, board)


def drawing(squares):
    columns, rows = (max(axis) + 1 for axis in zip(*squares, strict=True))
    return " ".join(
        "".join("#" if (c, r) in squares else "." for c in range(columns)) for r in range(rows)
    )


def test_the_twelve_shapes_lie_in_63_different_ways():
    ways = {
        cells(shape, Orientation(degrees, mirrored))
        for shape in SHAPES
        for degrees in (0, 90, 180, 270)
        for mirrored in (False, True)
    }
    assert len(ways) == 63


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("", "#. #. #. ##"),
        ("rotate:cw", "#### #..."),
        ("rotate:ccw", "...# ####"),
        ("mirror:hor", ".# .# .# ##"),
        ("mirror:vert", "## #. #. #."),
        ("rotate:cw mirror:hor", "#### ...#"),
        ("rotate:cw mirror:vert", "#... ####"),
        ("mirror:hor rotate:cw", "#... ####"),
    ],
)
def test_turning_and_mirroring_act_on_the_piece_as_it_lies(board, steps, expected):
    for step in steps.split():
        action, option = step.split(":")
        board = do(board, action, "l", option)
    assert drawing(cells_of(board["l"])) == expected


def test_put_moves_and_selects_the_piece(board):
    board = do(board, "put", "l", "bottom.2-0")
    assert board.selected == "l"
    assert board.to_dict()["objects"][0] == piece("l", "L", "bottom", 2, 0, 3.0, 4.5)


def test_nothing_is_selected_after_delete(board):
    board = do(board, "delete", "l")
    assert (board.ids, board.selected) == (("v",), None)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (("put", "l", "bottom.1-1"), "occupied"),
        (("put", "l", "bottom.3-0"), "no cell"),
        (("take", "gone"), "not on the board"),
        (("take", "none"), "not on the board"),
        (("rotate", "l", "hor"), "cannot rotate"),
    ],
)
def test_a_command_is_refused_with_its_reason(board, command, reason):
    with pytest.raises(InputError, match=reason):
        do(board, *command)


@pytest.mark.parametrize(
    ("command", "selected"),
    [
        ({"action": "rotate", "argument": "none", "option": "none", "angle": 90}, None),
        ({"action": "rotate", "argument": "valve", "angle": 90}, "valve"),
        ({"action": "rotate", "argument": "valve", "option": "left"}, "valve"),
        ({"action": "put", "argument": "valve", "surface": "shelf"}, "valve"),
        ({"action": "take", "argument": "lift"}, None),
    ],
)
def test_another_robots_actions_of_the_same_names_succeed(command, selected):
    board = simulated_robot(command, Scene.from_dict({"objects": [{"id": "valve"}]}))
    assert (board.ids, board.selected) == (("valve",), selected)


def test_objects_that_are_no_pentominoes_can_be_acted_on_and_drawn():
    mug = {"id": "mug", "properties": {"shape": {"round": 0.9}, "orientation": "sideways"}}
    board = Scene.from_dict({"objects": [mug]})
    board = do(board, "rotate", "mug", "cw")
    board = do(board, "put", "mug", "bottom.0-0")
    assert board["mug"].x is None
    assert board["mug"].properties["grid"] == "bottom"
    assert drawing(cells_of(board["mug"])) == "## ##"


@pytest.mark.parametrize("pieces", [0, 9, 15, 21])
def test_a_random_scene_has_one_piece_a_cell_and_follows_its_seed(pieces):
    scene = random_scene(3, pieces)
    assert len({(thing.x, thing.y) for thing in scene.objects}) == pieces
    assert scene == random_scene(3, pieces)
