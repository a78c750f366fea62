import numpy as np
import pytest

from pento_nlu import InputError, Scene
from pento_nlu.scene import Anchor, Place, Pose, with_places
from pento_nlu.scene.grids import cell_of
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.relations import Grade, grades, grades_between


def test_a_scene_survives_its_json_form():
    properties = {"color": {"red": 0.5}, "names": ["a", "b"], "hue": 0.6, "shape": "X"}
    scene = Scene.from_dict({"selected": 7, "objects": [{"id": 7.0, "properties": properties}]})
    assert scene.selected == "7"
    assert Scene.from_dict(scene.to_dict()) == scene


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"objects": [{"id": "a", "x": float("nan"), "y": 0}]}, "object 'a': x must be a finite"),
        ({"objects": [{"id": "a", "x": 1}]}, "both x and y"),
        ({"objects": [{"id": "a", "properties": {"color": {"red": 80}}}]}, "between 0 and 1"),
        ({"objects": [{"id": "a"}], "selected": "b"}, "'b' is not in the scene"),
        ({"objects": [{"id": "none"}]}, "cannot be an object's id"),
        ({"objects": [{}] * 10_001}, "the limit is 10000"),
        ({"robot": {"x": 1, "y": 2}}, "must have 'x', 'y' and 'heading'"),
        ({"objects": [{"id": "a", "props": {"color": "red"}}]}, "did you mean 'properties'"),
        ({"object": []}, "has no 'objects'"),
    ],
)
def test_a_bad_scene_is_refused_with_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        Scene.from_dict(data)


POINTS = {"mark": (5, 5), "near": (7, 5.3), "far": (9.5, 5), "slant": (8, 2.5), "left": (1, 5)}


@pytest.mark.parametrize("scale", [0.01, 1, 64])
def test_relations_do_not_depend_on_the_unit(scale):
    objects = [{"id": name, "x": x * scale, "y": y * scale} for name, (x, y) in POINTS.items()]
    scene = Scene.from_dict({"objects": objects})
    layout, everything = Layout(scene, {}), np.arange(len(objects))
    mark, far = (np.array([scene.index[name]]) for name in ("mark", "far"))

    def named(found):
        return {name: Grade(g) for name, g in zip(scene.ids, found, strict=True) if g < Grade.NOT}

    assert named(grades(layout, "right_of", everything, mark)) == {
        "near": Grade.DIRECT,
        "far": Grade.CLEAR,
        "slant": Grade.FAIR,
    }
    assert named(grades(layout, "next_to", everything, mark)) == {"near": Grade.DIRECT}
    assert named(grades_between(layout, everything, mark, far)) == {"near": Grade.DIRECT}


def test_on_is_about_height_where_there_are_heights():
    points = {"table": (0, 0, 0), "mug": (0, 0, 1), "lid": (0, 0, 2), "bin": (5, 0, 0)}
    objects = [{"id": name, **dict(zip("xyz", at, strict=True))} for name, at in points.items()]
    scene = Scene.from_dict({"objects": objects})
    found = grades(Layout(scene, {}), "on", np.arange(4), np.array([scene.index["table"]]))
    assert [scene.ids[n] for n in np.argsort(found, kind="stable")[:2]] == ["mug", "lid"]


def test_a_scene_may_have_nothing_but_the_robot():
    scene = Scene.from_dict({"robot": {"x": 1, "y": 2, "heading": 90}})
    assert (scene.objects, scene.robot) == ((), Pose(1, 2, 90))
    assert Scene.from_dict(scene.to_dict()) == scene


@pytest.mark.parametrize("grid", ["bottom ", " Bottom", ["bottom"], {"bottom ": 0.9, "top": 0.1}])
def test_a_cell_is_occupied_however_its_grid_is_written(grid):
    thing = {"id": "a", "properties": {"grid ": grid, "row": "1.0", "column": " 2"}}
    assert cell_of(Scene.from_dict({"objects": [thing]})["a"]) == ("bottom", 2, 1)


def test_properties_may_stand_beside_the_id():
    thing = {"id": "a", "color": "red", "shape": "I", "properties": {"shape": "X"}, "box": [[0.5]]}
    assert Scene.from_dict({"objects": [thing]})["a"].properties == {"color": "red", "shape": "X"}


def test_a_heading_of_90_faces_smaller_x():
    points = np.array([[0.0, 5.0], [5.0, 0.0]])
    assert Pose(5, 5, 90).view(points) == pytest.approx(np.array([[0, -5], [5, 0]]))


def test_places_join_a_scene_without_changing_its_extent_or_its_json():
    scene = Scene.from_dict({"objects": [{"id": "a", "x": 0, "y": 0}, {"id": "b", "x": 2, "y": 2}]})
    places = {"ward_2": Place("ward_2", (40, 8, 0)), "lift": Place("lift"), "b": Place("b")}
    known = with_places(scene, places)
    assert (known["ward_2"].x, known["ward_2"].y, known["b"].is_place) == (-8, -40, False)
    assert Layout(known, {}).extent == Layout(scene, {}).extent
    assert known.to_dict() == scene.to_dict()
    assert with_places(known, places) is known
    assert with_places(known, {"lift": Place("lift", (1, 0, 0))}).ids == (
        "ward_2",
        "lift",
        "a",
        "b",
    )


def test_a_place_lies_where_the_scenes_anchor_puts_it():
    anchor, places = Anchor(1, 2, np.pi / 2, 0.5), {"dock": Place("dock", (2, 5, np.pi))}
    dock = with_places(Scene(anchor=anchor), places)["dock"]
    assert (dock.x, dock.y) == pytest.approx((2, -6))
    assert anchor.to_map(Pose(2, -6, 90)) == pytest.approx(places["dock"].pose)
    assert with_places(Scene(anchor=None), places)["dock"].x is None
