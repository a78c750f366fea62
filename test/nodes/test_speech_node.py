"""The speech node through real DDS, also on other recognisers' message types."""

import time
from contextlib import ExitStack
from math import inf

import pytest

pytest.importorskip("rclpy")

from rclpy.node import Node
from std_msgs.msg import Bool, String

from pento_nlu.errors import InputError
from pento_nlu.messages.reading import edit_from_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.process import ros_process
from pento_nlu.nodes.speech import SpeechNode
from pento_nlu.words.edits import Kind

PATIENCE = 60  # seconds; only a failing test waits for them


class Room:
    """A speech node, and a peer that talks to it and keeps its edits."""

    def __init__(self, process):
        self.process, self.edits = process, []
        self.peer = Node("peer", context=process.context, namespace=process.namespace)
        self.peer.create_subscription(
            topics.WORDS.type,
            topics.WORDS.name,
            lambda message: self.edits.append(edit_from_msg(message)),
            topics.STREAM,
        )
        process.executor.add_node(self.peer)

    def start(self, **parameters):
        self.node = self.process.start(SpeechNode, parameters)
        assert self.process.spin(lambda: self.node.has_listeners, PATIENCE)

    def mouth(self, kind, topic, qos=topics.STREAM):
        publisher = self.peer.create_publisher(kind, topic, qos)
        assert self.process.spin(publisher.get_subscription_count, PATIENCE)
        return lambda **fields: publisher.publish(kind(**fields))

    def robot_voice(self):
        """Gives a function that sets `robot_speaking`, and waits until the node knows."""
        publish = self.mouth(Bool, "robot_speaking", topics.LATCHED)

        def set_speaking(speaking):
            publish(data=speaking)
            assert self.process.spin(lambda: speaking == (self.node._voice._since < inf), PATIENCE)

        return set_speaking

    def texts(self, kind, count):
        def found():
            return [edit.text for edit in self.edits if edit.kind == kind]

        self.process.spin(lambda: len(found()) >= count, PATIENCE)
        return found()


@pytest.fixture
def room(request):
    with ExitStack() as cleanup:
        room = Room(cleanup.enter_context(ros_process(namespace=request.node.originalname)))
        cleanup.callback(room.peer.destroy_node)
        cleanup.callback(room.process.executor.remove_node, room.peer)
        yield room


def test_partials_and_a_final_become_edits(room):
    room.start()
    partial, final = room.mouth(String, "speech/partial"), room.mouth(String, "speech/text")
    partial(data="lift the bed")
    room.texts(Kind.ADD, 3)
    final(data="lift the red bar")
    assert room.texts(Kind.COMMIT, 1) == ["lift the red bar"]
    assert [edit.text for edit in room.edits[3:6]] == ["bed", "red", "bar"]


def test_final_that_overtakes_its_partials_is_not_reopened(room):
    room.start()
    partial, final = room.mouth(String, "speech/partial"), room.mouth(String, "speech/text")
    for number in range(20):
        partial(data="left")
        partial(data="left a")
        final(data=f"lift the bar {number}")
        room.texts(Kind.COMMIT, number + 1)
        room.process.spin(timeout=0.01)  # for a late partial, which must change nothing
        assert room.edits[-1].kind == Kind.COMMIT


def test_only_stop_is_heard_while_the_robot_speaks(room):
    room.start()
    room.robot_voice()(True)
    final = room.mouth(String, "speech/text")
    final(data="remove the bar")
    final(data="the bar, stop!")
    assert room.texts(Kind.COMMIT, 1) == ["stop"]


def test_of_a_backlog_of_finals_only_stop_is_heard(room):
    room.start(max_delay=0.5)
    final = room.mouth(String, "speech/text")
    final(data="remove the bar")
    final(data="stop, remove the cross")
    time.sleep(0.6)  # the node stands still
    assert room.texts(Kind.COMMIT, 1) == ["stop"]
    final(data="lift the cross")
    assert room.texts(Kind.COMMIT, 2) == ["stop", "lift the cross"]


def test_live_speech_of_two_voices_stays_apart(room):
    kind = pytest.importorskip("hri_msgs.msg").LiveSpeech
    room.start(preset="hri")
    ann, bob = (room.mouth(kind, f"humans/voices/{name}/speech") for name in ("ann", "bob"))
    ann(incremental="remove the")
    room.texts(Kind.ADD, 2)
    bob(incremental="a blue", final="a blue bar")
    room.texts(Kind.COMMIT, 1)
    ann(final="remove the cross")
    assert room.texts(Kind.COMMIT, 2) == ["a blue bar", "remove the cross"]
    assert room.edits[-1].speaker == f"{room.node.get_namespace()}/humans/voices/ann/speech"


def test_whisper_ros_text_that_began_while_the_robot_spoke_is_ignored(room):
    kind = pytest.importorskip("whisper_msgs.msg").Transcription
    room.start(preset="whisper_ros")
    assert "stream:=True" in room.node.health().problem
    say = room.mouth(kind, "whisper/transcription")
    assert room.node.health().problem == ""
    set_speaking = room.robot_voice()
    set_speaking(True)
    set_speaking(False)
    room.process.spin(timeout=0.7)  # the silence in which the second text begins
    say(text="The left one?", audio_time=30.0, transcription_time=0.1)
    say(text=" Lift the bar.", audio_time=0.1, transcription_time=0.1)
    assert room.texts(Kind.COMMIT, 1) == ["Lift the bar."]


def test_any_type_with_a_flag_for_finals(room):
    from rcl_interfaces.msg import SetParametersResult as Flagged

    fields = {"partial_field": "reason", "final_field": "reason", "is_final_field": "successful"}
    room.start(message_type="rcl_interfaces/SetParametersResult", topic="asr", **fields)
    say = room.mouth(Flagged, "asr")
    say(reason="lift")
    say(reason="lift it", successful=True)
    assert room.texts(Kind.COMMIT, 1) == ["lift it"]


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"message_type": "asr_msgs/Text"}, "asr_msgs is not installed"),
        ({"message_type": "std_msgs/Strng"}, "did you mean 'String'"),
        ({"final_field": "date"}, "no field 'date'; did you mean 'data'"),
        ({"message_type": "std_msgs/Bool"}, "must hold text"),
        ({"topic": "no name"}, "no name for a topic"),
    ],
)
def test_wrong_settings_are_refused_at_the_start(room, parameters, message):
    good = {"message_type": "std_msgs/msg/String", "topic": "asr", "final_field": "data"}
    with pytest.raises(InputError, match=message):
        room.start(**good | parameters)
