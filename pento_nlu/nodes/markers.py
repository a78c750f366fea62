"""The markers node: the board, the words and what is believed of them, for rviz."""

import unicodedata
from itertools import count
from math import radians
from typing import Any

from geometry_msgs.msg import Vector3
from rclpy.serialization import deserialize_message, serialize_message
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from pento_nlu.messages.geometry import MAP, Placement, about_z
from pento_nlu.messages.writing import pose_to_msg, scene_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.node import Health
from pento_nlu.scene import Scene
from pento_nlu.view.solids import Solid, Stage
from pento_nlu.view.state import View

_PERIOD = 0.05  # seconds between two pictures
_BACKLOG = 20  # frames and events that are kept while nobody looks
_TYPES = {
    "cubes": Marker.CUBE_LIST,
    "disc": Marker.CYLINDER,
    "ball": Marker.SPHERE,
    "lines": Marker.LINE_STRIP,
    "arrow": Marker.ARROW,
    "text": Marker.TEXT_VIEW_FACING,
}
_SPELT_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss", "\u2019": "'"}
)
_Key = tuple[str, str]


class MarkersNode(ModelNode):
    """Draws only while someone subscribes, since it shares a thread with the words."""

    NAME = "markers"
    SETTINGS = (ModelSettings,)

    def connect(self) -> None:
        self._view = View(self.model.domain)
        self._board: bytes | None = None
        self._news: list[tuple[topics.Topic, bytes]] = []
        self._stage: Stage | None = None
        self._scenery: dict[_Key, Any] = {}
        self._shown: dict[_Key, int] = {}
        self._ids = count()
        self._markers = self.advertise(topics.MARKERS)
        if self.model.domain.places:  # they are shown even if no board ever comes
            self._board = serialize_message(scene_to_msg(Scene(), Header(frame_id=MAP)))
        self.follow_model(self._on_model)
        self.subscribe(topics.BOARD, self._on_board, raw=True)
        self.subscribe(topics.FRAME, lambda data: self._keep(topics.FRAME, data), raw=True)
        self.subscribe(topics.EVENTS, lambda data: self._keep(topics.EVENTS, data), raw=True)
        self.every(_PERIOD, self._draw)

    def disconnect(self) -> None:
        self._markers.publish(MarkerArray(markers=[Marker(action=Marker.DELETEALL)]))

    def health(self) -> Health:
        return Health({"markers": len(self._shown)})

    def _on_model(self) -> None:
        self._view.domain = self.model.domain

    def _on_board(self, data: bytes) -> None:
        self._board = data

    def _keep(self, topic: topics.Topic, data: bytes) -> None:
        self._news.append((topic, data))
        del self._news[:-_BACKLOG]

    def _draw(self) -> None:
        if not (self._board or self._news) or not self._markers.get_subscription_count():
            return
        board, news, self._board, self._news = self._board, self._news, None, []
        for topic, data in news:
            follow = self._view.on_frame if topic is topics.FRAME else self._view.on_event
            follow(deserialize_message(data, topic.type))
        if board:
            self._set_stage(deserialize_message(board, topics.BOARD.type))
        if self._stage:
            beliefs = {(s.group, s.key): self._marker(s) for s in self._stage.beliefs()}
            self._publish(self._scenery | beliefs)

    def _set_stage(self, board: Any) -> None:
        self._view.on_board(board)
        # No stamp: rviz then takes the newest transform, however old a latched board is.
        self._header, self._placement = Header(frame_id=board.header.frame_id), Placement.of(board)
        self._stage = Stage(self._view)
        self._scenery = {(s.group, s.key): self._marker(s) for s in self._stage.scenery()}

    def _publish(self, markers: dict[_Key, Any]) -> None:
        """Publishes the whole picture, since a late joiner gets only the last message."""
        gone = [
            Marker(header=self._header, ns=key[0], id=number, action=Marker.DELETE)
            for key, number in self._shown.items()
            if key not in markers
        ]
        known = self._shown
        if not known:  # a predecessor that was killed has left its markers behind
            gone = [Marker(header=self._header, action=Marker.DELETEALL)]
        self._shown = {key: known[key] if key in known else next(self._ids) for key in markers}
        for key, marker in markers.items():
            marker.id = self._shown[key] % 2**31
        self._markers.publish(MarkerArray(markers=[*gone, *markers.values()]))

    def _marker(self, solid: Solid) -> Any:
        placement = self._placement
        red, green, blue, alpha = map(float, solid.color)
        width, length, height = (float(x * placement.resolution) for x in _extent(solid))
        orientation = placement.turned(-radians(solid.degrees))
        marker = Marker(
            header=self._header,
            ns=solid.group,
            type=_TYPES[solid.form],
            pose=pose_to_msg(placement.to_ros(*solid.points[0]), orientation),
            scale=Vector3(x=width, y=length, z=height),
            color=ColorRGBA(r=red, g=green, b=blue, a=alpha),
            text=_in_ascii(solid.text),
        )
        if len(solid.points) > 1:
            marker.points = _offsets(solid, placement.resolution)
        return marker


def _in_ascii(text: str) -> str:
    """Spells the text in ASCII, since rviz2 draws one glyph for each byte."""
    spelt = unicodedata.normalize("NFC", text).translate(_SPELT_OUT)
    letters = unicodedata.normalize("NFKD", spelt)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode()


def _extent(solid: Solid) -> tuple[float, float, float]:
    """Returns `Marker.scale`, whose meaning depends on the marker's type."""
    size = solid.size
    return {
        "disc": (size, size, size * 0.01),
        "lines": (size, 0.0, 0.0),
        "arrow": (size, size * 3, size * 4),  # the shaft, the head's width, its length
        "text": (size * 0.4, 0.0, size),  # a space, which rviz2 would make a metre wide
    }.get(solid.form, (size, size, size))


def _offsets(solid: Solid, resolution: float) -> list[Any]:
    """The points from the first, along the marker's own axes."""
    back = Placement(orientation=about_z(radians(solid.degrees)), resolution=resolution)
    x, y, z = solid.points[0]
    return [pose_to_msg(back.to_ros(a - x, b - y, c - z)).position for a, b, c in solid.points]
