"""Every topic's name, type and quality of service."""

from dataclasses import dataclass
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool, Header, String
from visualization_msgs.msg import MarkerArray

import pento_nlu.msg as msg

STREAM = QoSProfile(depth=1000)
"""Every message counts, but a late joiner gets no old one: words, frames, commands."""

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
"""Only the newest counts, and a late joiner gets it: the board, the context."""

NEWEST = QoSProfile(depth=1)
"""Only the newest counts. As a publisher it matches any subscriber that is not latched."""

SENSOR = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
"""Only the newest counts, and it may be lost: odometry. It matches any publisher."""


@dataclass(frozen=True)
class Topic:
    name: str
    type: Any
    qos: QoSProfile
    foreign: bool = False
    """Other people's nodes publish here, so subscribers ask for no more than those offer."""

    @property
    def type_name(self) -> str:
        """The type as ROS spells it, such as `std_msgs/msg/String`."""
        return f"{self.type.__module__.partition('.')[0]}/msg/{self.type.__name__}"


PARTIAL = Topic("speech/partial", String, STREAM, foreign=True)
TEXT = Topic("speech/text", String, STREAM, foreign=True)
ROBOT_SPEAKING = Topic("robot_speaking", Bool, LATCHED, foreign=True)
WORDS = Topic("speech/words", msg.WordHypothesis, STREAM, foreign=True)
ANALYSIS = Topic("analysis", msg.Analysis, STREAM)
BOARD = Topic("board", msg.BoardState, LATCHED, foreign=True)
SIGHTINGS = Topic("sightings", msg.BoardState, LATCHED, foreign=True)
CONTEXT = Topic("context", msg.Command, LATCHED)
MODEL = Topic("model", String, LATCHED)
STALE_MODEL = Topic("model/stale", String, STREAM)
FRAME = Topic("frame", msg.Frame, STREAM)
EVENTS = Topic("dialogue/events", msg.DialogueEvent, STREAM)
BUSY = Topic("dialogue/busy", Bool, LATCHED, foreign=True)
SAY = Topic("speech/say", String, STREAM)
PREPARE = Topic("robot/prepare", msg.Command, STREAM)
STOP = Topic("robot/stop", Header, STREAM)
GOLD = Topic("gold", msg.Gold, STREAM)
MARKERS = Topic("markers", MarkerArray, LATCHED)
DIAGNOSTICS = Topic("/diagnostics", DiagnosticArray, QoSProfile(depth=10))

EXECUTE = "robot/execute"
"""The action that a robot implements, of type `pento_nlu/action/Execute`."""

BOUND = "robot/bound"
"""The same for the actions that have a binding. The bindings node implements it."""
