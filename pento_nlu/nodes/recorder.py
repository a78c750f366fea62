"""The recorder node: what the stack hears, sees and decides goes into a rosbag2."""

from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import strftime, time_ns

from rclpy.qos import DurabilityPolicy

from pento_nlu.bags.writer import BagWriter, unused_path
from pento_nlu.errors import InputError
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import Health, StackNode
from pento_nlu.settings import setting

RECORDED = (
    topics.BOARD,
    topics.CONTEXT,
    topics.GOLD,
    topics.ROBOT_SPEAKING,
    topics.PARTIAL,
    topics.TEXT,
    topics.WORDS,
    topics.FRAME,
    topics.EVENTS,
    topics.SAY,
)
"""The robot's own topics are left out, since `ros2 bag play` would send it old commands."""

_FLUSH = 0.5  # seconds of messages that a crash can lose


@dataclass(frozen=True)
class RecorderSettings:
    bag: str = setting(
        "",
        "The new bag's folder. Empty: named by date and time. If it exists, as after a respawn, "
        "a number is added to the name.",
    )
    storage: str = setting("mcap", "The bag's format.", choices=("mcap", "sqlite3"))
    keep_namespace: bool = setting(True, "Whether the topics in the bag have the namespace.")


class RecorderNode(StackNode):
    NAME = "recorder"
    SETTINGS = (RecorderSettings,)

    def connect(self) -> None:
        settings = self.settings(RecorderSettings)
        path = Path(settings.bag or strftime("pento_nlu_%Y_%m_%d-%H_%M_%S")).expanduser()
        self._bag = BagWriter(unused_path(path), settings.storage)
        for topic in RECORDED:
            name = f"/{topic.name}"
            if settings.keep_namespace:
                name = self.resolve_topic_name(topic.name)
            is_latched = topic.qos.durability == DurabilityPolicy.TRANSIENT_LOCAL
            self._bag.add_topic(name, topic.type_name, is_latched)
            self.subscribe(_every_message(topic), partial(self._write, name), raw=True)
        self.every(_FLUSH, self._bag.flush)
        self.get_logger().info(f"recording to {self._bag.path}")

    def disconnect(self) -> None:
        try:
            self._bag.close()
        except InputError as error:
            self.loss = str(error)
            raise

    def health(self) -> Health:
        bag = self._bag
        return Health({"bag": bag.path, "messages": bag.count, "lost": bag.lost}, bag.problem)

    def _write(self, topic: str, data: bytes) -> None:
        self._bag.write(topic, time_ns(), data)


def _every_message(topic: topics.Topic) -> topics.Topic:
    """Returns the topic with a deep queue: a frame may name any board, not only the newest."""
    qos = copy(topic.qos)
    qos.depth = topics.STREAM.depth
    return replace(topic, qos=qos)
