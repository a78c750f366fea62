import numpy as np
import pytest

from pento_nlu.messages.geometry import Placement
from pento_nlu.pentomino.board import random_scene
from pento_nlu.pentomino.shapes import cells_of
from pento_nlu.scene import Scene

pytest.importorskip("pento_nlu.msg")

from visualization_msgs.msg import Marker

from pento_nlu.nodes import CORE_NODES, topics
from pento_nlu.nodes.board import BoardNode
from pento_nlu.nodes.process import node_class, ros_process
from pento_nlu.nodes.speaker import SpeakerNode


class Viewer:
    """Keeps markers as rviz does."""

    def __init__(self, process):
        self.process, self.markers = process, {}
        self.board = process.start(BoardNode)
        self.start_scene = random_scene(358)
        for name in CORE_NODES:
            process.start(node_class(name), {"duplicate_window": 0.0})
        self.speaker = process.start(SpeakerNode)
        self.speaker.subscribe(topics.MARKERS, self.on_markers)
        self.wait(lambda: self.speaker.is_heard and self.of("objects"))

    def on_markers(self, array):
        for marker in array.markers:
            if marker.action == Marker.DELETEALL:
                self.markers.clear()
            elif marker.action == Marker.DELETE:
                del self.markers[marker.ns, marker.id]
            else:
                self.markers[marker.ns, marker.id] = marker

    def of(self, group):
        return [marker for (name, _), marker in self.markers.items() if name == group]

    def wait(self, condition):
        assert self.process.spin(condition, 20)

    def show(self, scene, placement=None):
        self.board.placement = placement or Placement()
        self.board.show(scene)
        self.wait(lambda: len(self.of("objects")) == len(scene.objects))


@pytest.fixture(scope="module")
def viewer():
    with ros_process(namespace="/markers_test") as process:
        yield Viewer(process)


def points(marker):
    where, turn = marker.pose.position, marker.pose.orientation
    pose = Placement((where.x, where.y, where.z), (turn.x, turn.y, turn.z, turn.w))
    return [pose.to_ros(-point.y, -point.x, point.z) for point in marker.points]


def test_words_frame_probability_and_destination_show_before_the_commit(viewer):
    viewer.show(viewer.start_scene)
    viewer.speaker.say("put the red cross in the middle of the bottom grid")
    viewer.wait(lambda: any("grid" in marker.text for marker in viewer.of("words")))
    assert "argument: red X" in viewer.of("frame")[0].text
    likeliest = max(viewer.of("probabilities"), key=lambda marker: marker.scale.x)
    assert (likeliest.pose.position.x, likeliest.pose.position.y) == (-0.5, -0.5)
    assert len(viewer.of("labels")) == 9 and len(viewer.of("grids")) == 21
    (arrow,) = (marker for marker in viewer.of("destination") if marker.type == Marker.ARROW)
    assert [point[:2] for point in points(arrow)] == [(-0.5, -0.5), (-5.5, -2.0)]
    for marker in viewer.markers.values():
        assert marker.header.frame_id == "board" and marker.scale.x > 0 and marker.color.a > 0
    viewer.speaker.say("", final=True)
    viewer.wait(lambda: not viewer.of("destination") and not viewer.of("words"))


def test_a_deleted_piece_takes_its_marker_along(viewer):
    viewer.show(viewer.start_scene)
    before = {marker.id for marker in viewer.of("objects")}
    viewer.speaker.say("delete the red cross", final=True)
    viewer.wait(lambda: len(viewer.of("objects")) == 8)
    assert {marker.id for marker in viewer.of("objects")} < before


def test_a_piece_has_its_shape_as_it_lies_wherever_the_board_stands(viewer):
    looks = {"shape": "F", "orientation": 90, "mirrored": "true"}
    scene = Scene.from_dict({"objects": [{"id": "f", "x": 2, "y": 3, "properties": looks}]})
    placement = Placement((1.0, 2.0, 0.7), (0.0, 0.0, 0.6, 0.8), 0.1)
    viewer.show(scene, placement)
    (piece,) = viewer.of("objects")
    squares = np.array([placement.to_scene(*point)[:2] for point in points(piece)])
    assert (squares.min(axis=0) + squares.max(axis=0)) / 2 == pytest.approx([2, 3])
    cells = np.rint((squares - squares.min(axis=0)) * 0.1 / piece.scale.x).astype(int)
    assert tuple(sorted(map(tuple, cells.tolist()))) == cells_of(scene["f"])


def test_objects_without_shapes_or_positions_are_named_and_set_apart(viewer):
    things = [{"id": name, "properties": {"type": name}} for name in ("mug", "pen", "book")]
    viewer.show(Scene.from_dict({"objects": things}))
    places = {(marker.pose.position.x, marker.pose.position.y) for marker in viewer.of("objects")}
    assert len(places) == 3 and not viewer.of("grids")
    assert {marker.text.split()[0] for marker in viewer.of("labels")} == {"mug", "pen", "book"}


def test_text_is_ascii_since_rviz2_draws_bytes(viewer):
    looks = {"type": "Grüße", "color": "café"}
    viewer.show(Scene.from_dict({"objects": [{"id": "a", "properties": looks}]}))
    viewer.wait(lambda: any("cafe" in marker.text for marker in viewer.of("labels")))
    viewer.speaker.say("Grüße aus Köln")
    viewer.wait(lambda: any("Gruesse aus Koeln" in marker.text for marker in viewer.of("words")))
    viewer.speaker.say("", final=True)


def test_the_robot_and_what_is_only_remembered_are_shown(viewer):
    things = [{"id": "a", "x": 0, "y": 0}, {"id": "b", "x": 3, "y": 0, "remembered": "true"}]
    viewer.show(Scene.from_dict({"objects": things, "robot": {"x": 1, "y": 1, "heading": 90}}))
    assert sorted(marker.color.a < 0.5 for marker in viewer.of("objects")) == [False, True]
    (arrow,) = (marker for marker in viewer.of("robot") if marker.type == Marker.ARROW)
    start, end = np.array(points(arrow))
    assert start[:2] == pytest.approx([-1, -1])
    assert end[0] == pytest.approx(-1) and end[1] > -1


def test_places_are_shown_without_any_board(tmp_path):
    (tmp_path / "cart.yaml").write_text("extends: rover-en\nplaces: {lab_2: {pose: [4, 1, 0]}}")
    with ros_process(namespace="/places_test") as process:
        arrays = []
        process.start(node_class("markers"), {"model": str(tmp_path / "cart.yaml")})
        process.start(SpeakerNode).subscribe(topics.MARKERS, arrays.append)
        assert process.spin(lambda: arrays, 20)
    shown = {marker.ns: marker for marker in arrays[-1].markers}
    assert (shown["labels"].text, shown["places"].header.frame_id) == ("lab 2", "map")
    assert np.mean(points(shown["places"])[:4], axis=0) == pytest.approx([4, 1, 0])
