import numpy as np
import pytest

from pento_nlu import InputError, Scene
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
