import pytest

from pento_nlu.errors import InputError
from pento_nlu.pentomino.board import Board, random_scene
from pento_nlu.pentomino.shapes import SHAPES, Orientation, cells, cells_of
from pento_nlu.scene import Scene


def piece(name, shape, grid, column, row, x, y):
    properties = {"color": "red", "shape": shape, "grid": grid, "column": column, "row": row}
    return {"id": name, "x": x, "y": y, "properties": properties}


@pytest.fixture
def board():
    pieces = [piece("l", "L", "top", 0, 0, 0.5, 0.5), piece("v", "V", "bottom", 1, 1, 2.0, 5.5)]
    return Board(Scene.from_dict({"width": 4, "height": 7, "objects": pieces, "selected": "v"}))


def do(board, action, argument, option="none"):
    board.carry_out({"action": action, "argument": argument, "option": option})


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
        do(board, action, "l", option)
    assert drawing(cells_of(board.scene["l"])) == expected


def test_put_moves_and_selects_the_piece(board):
    do(board, "put", "l", "bottom.2-0")
    assert board.scene.selected == "l"
    assert board.scene.to_dict()["objects"][0] == piece("l", "L", "bottom", 2, 0, 3.0, 4.5)


def test_nothing_is_selected_after_delete(board):
    do(board, "delete", "l")
    assert (board.scene.ids, board.scene.selected) == (("v",), None)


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
def test_a_refused_command_changes_nothing(board, command, reason):
    before = board.scene
    with pytest.raises(InputError, match=reason):
        do(board, *command)
    assert board.scene == before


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
    board = Board(Scene.from_dict({"objects": [{"id": "valve"}]}))
    board.carry_out(command)
    assert (board.scene.ids, board.scene.selected) == (("valve",), selected)


def test_objects_that_are_no_pentominoes_can_be_acted_on_and_drawn():
    mug = {"id": "mug", "properties": {"shape": {"round": 0.9}, "orientation": "sideways"}}
    board = Board(Scene.from_dict({"objects": [mug]}))
    do(board, "rotate", "mug", "cw")
    do(board, "put", "mug", "bottom.0-0")
    assert board.scene["mug"].x is None
    assert board.scene["mug"].properties["grid"] == "bottom"
    assert drawing(cells_of(board.scene["mug"])) == "## ##"


@pytest.mark.parametrize("pieces", [0, 9, 15, 21])
def test_a_random_scene_has_one_piece_a_cell_and_follows_its_seed(pieces):
    scene = random_scene(3, pieces)
    assert len({(thing.x, thing.y) for thing in scene.objects}) == pieces
    assert scene == random_scene(3, pieces)
