import json
from collections import Counter

import numpy as np
import pytest

pytest.importorskip("cv2")

import cv2

from benchmarks.pictures.drawn import draw
from benchmarks.pictures.traced import trace
from benchmarks.pictures.truth import outcomes
from pento_nlu.cli import main
from pento_nlu.errors import InputError
from pento_nlu.pentomino.board import random_scene, simulated_robot
from pento_nlu.pentomino.picture import CORNERS, draw_board
from pento_nlu.pentomino.shapes import COLORS, SHAPES, Orientation, cells_of
from pento_nlu.pentomino.view import Calibration, see
from pento_nlu.scene import Scene

UPRIGHT = Orientation()


def table(color=(230, 225, 215), size=(480, 640)):
    return np.full((*size, 3), color, np.uint8)


def lay(picture, squares, color, at, lies=UPRIGHT, side=20):
    corners = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
    for square in np.array(squares) - np.mean(squares, axis=0):
        polygon = (square + corners) @ lies.matrix.T * side + at
        cv2.fillPoly(picture, [np.int32(polygon.round())], COLORS.get(color, color))
    return picture


def looks(scene):
    return sorted((piece.likeliest("color"), piece.likeliest("shape")) for piece in scene.objects)


def placed(scene):
    return {
        (*map(p.properties.get, ("grid", "column", "row")), p.likeliest("color"), cells_of(p))
        for p in scene.objects
    }


@pytest.mark.parametrize(("render", "seeds"), [(draw, range(1000, 1012)), (trace, range(2))])
def test_rendered_pieces_get_their_shape_and_colour(render, seeds):
    counts = sum((outcomes(e, see(e.picture)) for e in map(render, seeds)), Counter())
    assert counts["right"] >= 0.98 * counts.total() > 15


@pytest.mark.parametrize("mirrored", [False, True])
def test_position_and_orientation_are_those_of_the_piece(mirrored):
    picture = lay(table(), SHAPES["F"], "green", (200, 300), Orientation(217, mirrored))
    (piece,) = see(picture).objects
    assert (piece.x, piece.y) == pytest.approx((200, 300), abs=1)
    assert Orientation.of(piece).degrees == pytest.approx(217, abs=2)
    assert Orientation.of(piece).mirrored == mirrored


@pytest.mark.parametrize(("size", "side"), [((90, 120), 9), ((480, 640), 80), ((1080, 1920), 14)])
def test_any_size_of_picture_and_piece_is_read_in_its_own_pixels(size, side):
    middle = size[1] // 2, size[0] // 2
    scene = see(lay(table(size=size), SHAPES["W"], "gray", middle, Orientation(30), side))
    assert looks(scene) == [("gray", "W")]
    assert (scene.height, scene.width) == size
    assert (scene.objects[0].x, scene.objects[0].y) == pytest.approx(middle, abs=1.5)


def test_things_that_are_no_pieces_are_not_reported():
    picture = table()
    for number, shape in enumerate("TUX"):
        lay(picture, SHAPES[shape], "blue", (100 + 200 * number, 80))
    lay(picture, [(0, 0), (0, 1), (0, 2), (1, 2)], "red", (100, 220))
    lay(picture, [(0, 0), (1, 0), (0, 1), (1, 1)], "yellow", (250, 220))
    lay(picture, SHAPES["V"], "red", (630, 220))  # cut off by the edge
    cv2.circle(picture, (400, 220), 30, COLORS["green"], -1)
    cv2.line(picture, (60, 380), (220, 400), COLORS["orange"], 9)
    cv2.fillPoly(picture, [np.int32([(300, 420), (380, 420), (330, 350)])], COLORS["red"])
    assert looks(see(picture)) == [("blue", "T"), ("blue", "U"), ("blue", "X")]


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (480, 640)])
def test_noise_shows_no_pieces(size):
    assert not see(np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)).objects


def test_a_fine_grid_is_no_pieces_and_hides_none():
    picture = table((20, 20, 22))
    picture[np.arange(480) % 36 < 5] += 16
    picture[:, np.arange(640) % 36 < 5] += 16
    assert not see(cv2.blur(picture, (3, 3))).objects
    lay(picture, SHAPES["N"], "green", (300, 240))
    assert looks(see(cv2.blur(picture, (3, 3)))) == [("green", "N")]


def test_pieces_of_different_colours_may_touch():
    picture = lay(table(), SHAPES["I"], "orange", (300, 240))
    lay(picture, SHAPES["L"], "yellow", (324, 246))
    assert looks(see(picture)) == [("orange", "I"), ("yellow", "L")]


@pytest.mark.parametrize(
    ("name", "color"),
    {
        "purple": (150, 50, 190),
        "pink": (240, 140, 180),
        "brown": (120, 72, 38),
        "beige": (222, 198, 156),
    }.items(),
)
def test_a_colour_that_the_game_lacks_is_not_taken_for_one_of_its_own(name, color):
    assert looks(see(lay(table(), SHAPES["T"], color, (300, 240)))) == [(name, "T")]


def test_orange_in_a_dim_picture_is_not_brown():
    picture = lay(table(), SHAPES["T"], "orange", (300, 240))
    assert looks(see(picture // 2)) == [("orange", "T")]


@pytest.mark.parametrize("shape", "IPZ")
@pytest.mark.parametrize("color", [(214, 204, 182), (178, 196, 222)], ids=["wood", "gray-blue"])
def test_a_pale_piece_is_found_on_a_light_table(shape, color):
    picture = lay(table((205, 205, 203)), SHAPES[shape], color, (300, 240), Orientation(25), 14)
    assert [found for _, found in looks(see(picture))] == [shape]


def test_a_picture_without_colour_makes_no_piece_gray():
    picture = cv2.cvtColor(lay(table(), SHAPES["T"], "red", (300, 240)), cv2.COLOR_RGB2GRAY)
    assert looks(see(picture)) == [(None, "T")]


@pytest.mark.parametrize("seed", range(3))
def test_a_camera_across_the_table_reads_the_simulated_board(seed):
    board = random_scene(seed, pieces=21)
    for name in board.ids[::2]:
        board = simulated_robot({"action": "rotate", "argument": name, "option": "cw"}, board)
    for name in board.ids[::3]:
        board = simulated_robot({"action": "mirror", "argument": name, "option": "hor"}, board)
    corners = np.float32([(690, 70), (720, 500), (40, 470), (60, 110)])
    view = cv2.getPerspectiveTransform(np.float32(CORNERS).reshape(4, 2), corners)
    picture = cv2.warpPerspective(draw_board(board), view, (760, 560))
    assert placed(see(picture, Calibration(corners.ravel()))) == placed(board)


def test_a_piece_between_the_grids_has_no_cell():
    picture = lay(table(size=(640, 480)), SHAPES["X"], "red", (240, 320))
    (piece,) = see(picture, Calibration(CORNERS)).objects
    assert (piece.x, piece.y) == pytest.approx((2, 3.5), abs=0.02)
    assert "grid" not in piece.properties


@pytest.mark.parametrize(
    "corners", [(0, 0, 9, 0), (0, 0, 0, 9, 9, 9, 9, 0), (0, 0, 9, 0, 0, 9, 9, 9), (0,) * 8]
)
def test_corners_that_would_mirror_or_fold_the_board_are_refused(corners):
    with pytest.raises(InputError, match="corners must"):
        Calibration(corners)


def test_see_prints_one_scene_a_picture_and_names_a_bad_file(tmp_path, capsys):
    paths = [str(tmp_path / name) for name in ("board.png", "empty.jpg", "missing.png")]
    cv2.imwrite(paths[0], draw_board(random_scene(1))[..., ::-1])
    cv2.imwrite(paths[1], table())
    assert main(["see", *paths]) == 2
    printed = capsys.readouterr()
    scenes = [Scene.from_dict(json.loads(line)) for line in printed.out.splitlines()]
    assert list(map(looks, scenes)) == [looks(random_scene(1)), []]
    assert "missing.png: No such file" in printed.err
