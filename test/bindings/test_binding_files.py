from dataclasses import replace
from math import pi
from pathlib import Path
from textwrap import indent

import pytest

pytest.importorskip("pento_nlu.msg")

from rclpy.serialization import deserialize_message, serialize_message
from std_srvs.srv import SetBool

from pento_nlu.bindings import Inputs, choose, read_bindings
from pento_nlu.cli import main
from pento_nlu.domain import load_domain
from pento_nlu.domain.documents import read_document
from pento_nlu.errors import InputError
from pento_nlu.frame import Described
from pento_nlu.messages.geometry import yaw_of
from pento_nlu.messages.writing import command_to_msg, header_to_msg

HEAD = """\
language: en
properties: {type: [towel]}
places: {shelf: {pose: [5, 9, 1.5]}, attic: }
actions:
  act:
    slots:
      side: [left, right]
      state: [on, off]
      form: [cube, sphere]
      angle: number in degree
      target: description
    optional: [angle]
    ros:
"""
COMMAND = {"action": "act", "side": "right", "state": "on", "form": "sphere", "angle": 90}
TOWELS = Described(type="towel", count=2, words="two towels")


@pytest.fixture(scope="module")
def domain(tmp_path_factory):
    """The words are read once, and only the binding anew."""
    (path := tmp_path_factory.mktemp("bindings") / "robot.yaml").write_text(HEAD)
    unbound = load_domain(path)

    def load(entry):
        document = read_document(HEAD + indent(entry, " " * 6), path.name, "domain")
        action = replace(unbound.actions["act"], ros=document["actions"]["act"]["ros"])
        return replace(unbound, actions={"act": action})

    return load


@pytest.fixture
def sent(domain):
    """The message as it comes off the wire."""

    def make(entry, **slots):
        robot, command = domain(entry), COMMAND | {"target": "shelf"} | slots
        binding = choose(read_bindings(robot)["act"], command)
        inputs = Inputs(command_to_msg(command, header_to_msg(0), None, robot), 7_500_000_000)
        message = binding.message(inputs)
        return deserialize_message(serialize_message(message), type(message))

    return make


def topic(kind, fields):
    return f"topic: out\ntype: {kind}\nfields: {fields}"


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        ("Float64", "$angle", 90.0),
        ("Float64", "$side.sign * $angle.radians", -pi / 2),
        ("Float64", "wrap(3 * $angle.radians) + pi", pi / 2),
        ("Float64", "min($target.x, 2) - $target.y", -7),
        ("Float32", "2", 2.0),
        ("UInt8", "round($angle * 2.549)", 229),
        ("Byte", "0x10", b"\x10"),
        ("Bool", "$state", True),
        ("Bool", "no", False),
        ("String", "$target", "shelf"),
        ("String", "'$action ${side}ward by $angle for $$5.'", "act rightward by 90 for $5."),
        ("String", "007", "007"),
    ],
)
def test_a_scalar_takes_its_fields_type(sent, kind, value, expected):
    assert sent(topic(f"std_msgs/msg/{kind}", value)).data == pytest.approx(expected)


@pytest.mark.parametrize(
    ("unit", "part", "expected"),
    [
        ("meter", "inches", 100),
        ("meter", "feet", 100 / 12),
        ("meter", "millimeter", 2540),
        ("kilometer per hour", "meters_per_second", 2.54 / 3.6),
    ],
)
def test_a_unit_is_named_as_english_has_it(tmp_path, unit, part, expected):
    (path := tmp_path / "robot.yaml").write_text(
        f"language: en\nactions:\n  act:\n    slots: {{amount: number in {unit}}}\n"
        f"    ros: {{topic: out, type: std_msgs/Float64, fields: $amount.{part}}}"
    )
    robot = load_domain(path)
    [binding] = read_bindings(robot)["act"]
    command = command_to_msg({"action": "act", "amount": 2.54}, header_to_msg(0), None, robot)
    assert binding.message(Inputs(command)).data == pytest.approx(expected)


def test_a_pose_fills_whichever_part_of_it_a_field_takes(sent):
    stamped = sent(topic("geometry_msgs/msg/PoseStamped", "$target.pose"))
    assert (stamped.header.frame_id, stamped.pose.position.y) == ("map", 9)
    assert yaw_of(stamped.pose.orientation) == pytest.approx(1.5)
    assert sent(topic("geometry_msgs/Point", "$target.pose")).x == 5
    pose = sent(
        topic("geometry_msgs/Pose", "{position: $target.pose, orientation: $angle.radians}")
    )
    assert (pose.position.x, yaw_of(pose.orientation)) == pytest.approx((5, pi / 2))


def test_lists_constants_durations_and_the_stamp(sent):
    fields = "{type: $form, action: DELETE, lifetime: $angle / 60, points: [$target.pose, {z: 1}]}"
    marker = sent(topic("visualization_msgs/msg/Marker", fields))
    assert (marker.type, marker.action) == (marker.SPHERE, marker.DELETE)
    assert (marker.lifetime.sec, marker.lifetime.nanosec) == (1, 500_000_000)
    assert [(point.x, point.z) for point in marker.points] == [(5, 0), (0, 1)]
    assert marker.header.stamp.sec == 7


def test_a_description_gives_its_parts(sent):
    entry = topic("std_msgs/String", "$target.count of $target.type, $target.words.")
    assert sent(entry, target=TOWELS).data == "2 of towel, two towels."
    assert sent(entry).data == "1 of , shelf."


def test_a_number_that_was_left_out_leaves_the_default(sent):
    assert sent(topic("geometry_msgs/Quaternion", "{w: $angle}"), angle="none").w == 1


def test_the_first_binding_that_applies_is_used(sent):
    entry = """\
- {when: {side: left}, topic: a, type: std_msgs/String, fields: A}
- {when: {side: right, angle: [90, 180]}, topic: b, type: std_msgs/String, fields: B}"""
    assert [sent(entry, side=side).data for side in ("left", "right")] == ["A", "B"]
    with pytest.raises(InputError, match="no way to do that"):
        sent(entry, angle=45)


@pytest.mark.parametrize(
    ("entry", "slots", "reason"),
    [
        (topic("std_msgs/UInt8", "$angle"), {"angle": 300}, "300 is no whole number from 0 to 255"),
        (topic("std_msgs/Int32", "$angle"), {"angle": 2.5}, "2.5 is no whole number"),
        (topic("std_msgs/Float64", "1 / $angle"), {"angle": 0}, "cannot work that number out"),
        (topic("geometry_msgs/Pose", "$target.pose"), {"target": "attic"}, "where that is"),
        (topic("geometry_msgs/Point", "{x: $target.x}"), {"target": "none"}, "where that is"),
        (topic("std_msgs/Float64", "$robot.yaw"), {}, "where I am"),
    ],
)
def test_a_value_that_does_not_fit_is_never_sent(sent, entry, slots, reason):
    with pytest.raises(InputError, match=reason):
        sent(entry, **slots)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (topic("geometry_msgs/msg/Twsit", "{}"), "15: .* no type 'Twsit'; did you mean 'Twist'"),
        (topic("no_such_msgs/msg/Thing", "{}"), "15: no_such_msgs/msg is not installed"),
        (topic("std_srvs/srv/SetBool", "{}"), "15: write this type as PACKAGE/msg/NAME"),
        (topic("geometry_msgs/Twist", "\n  linear:\n    w: 1"), "18: Vector3 has no field 'w'"),
        (topic("geometry_msgs/Twist", "{linear: 1}"), "16: .* takes its fields \\(x, y, z\\)"),
        (topic("geometry_msgs/Twist", "{linear: {x: }}"), "16: give x a value"),
        (topic("std_msgs/Float64", "$angel"), "16: there is no slot 'angel'; did you mean 'angle'"),
        (topic("std_msgs/Float64", "$angle.meters"), "16: there is no \\$angle.meters; choose"),
        (topic("std_msgs/Float64", "$form.sign"), "16: there is no \\$form.sign"),
        (topic("std_msgs/Float64", "$side"), "16: \\$side is text, but this field takes a number"),
        (topic("std_msgs/Float64", "0,5"), "16: '0,5' is no number"),
        (topic("std_msgs/Float64", "9 ** 9"), "16: .* is no number"),
        (topic("std_msgs/Float64", "{data: [1]}"), "16: data takes one double"),
        (topic("std_msgs/UInt8", "-1"), "16: -1 is no whole number from 0 to 255"),
        (topic("std_msgs/Bool", "$side"), "16: this field takes true or false"),
        (topic("std_msgs/String", "$target.pose"), "16: \\$target.pose is a pose"),
        (topic("sensor_msgs/CameraInfo", "{k: [1, 2]}"), "16: k takes 9 items, not 2"),
        ("topic: out", "14: give out its type"),
        ("topic: cmd vel\ntype: std_msgs/Empty", "14: 'cmd vel' is no ROS name"),
        ("topic: a\nservice: b\ntype: std_msgs/Empty", "14: a binding names one topic, one"),
        ("topic: a\ntype: std_msgs/Empty\nfeilds: {}", "16: .* did you mean 'fields'"),
        ("topic: a\ntype: std_msgs/Empty\nwhen: {side: up}", "16: 'side' has no value 'up'"),
        ("topic: a\ntype: std_msgs/Empty\nrate: 0", "16: rate is messages a second"),
        ("topic: a\ntype: std_msgs/String\nstop: $action", "16: stop .* fixed values"),
        ("topic: a\ntype: geometry_msgs/Pose\nstop: $robot.pose", "16: stop .* fixed values"),
        ("service: a\ntype: std_srvs/Trigger\nanswer: $text", "16: .* has no field 'text'"),
        ("- {topic: a, type: std_msgs/Empty}\n" * 2, "15: this binding is never used"),
        (
            "- {when: {side: left}, topic: a, type: std_msgs/Empty}\n"
            "- {topic: a, type: std_msgs/Bool}",
            "15: the topic a has the type std_msgs/Empty in another binding",
        ),
    ],
)
def test_a_fault_is_found_by_file_and_line(domain, entry, fault):
    with pytest.raises(InputError, match=f"robot.yaml:{fault}"):
        read_bindings(domain(entry))


def test_a_result_is_put_into_words(domain):
    entry = "service: valve\ntype: std_srvs/SetBool\n"
    response = SetBool.Response(success=True, message="3 bar")
    for more, said in (
        ("", "3 bar"),
        ("answer: It has $message.", "It has 3 bar."),
        ('answer: ""', ""),
    ):
        [binding] = read_bindings(domain(entry + more))["act"]
        assert binding.answer(response) == said


def test_an_extension_replaces_a_binding_whole(tmp_path):
    (tmp_path / "robot.yaml").write_text(HEAD + "      - {topic: a, type: std_msgs/Bool}")
    for entry, names in ("{service: b, type: std_srvs/Empty}", ["b"]), ("", []):
        (tmp_path / "own.yaml").write_text(
            f"extends: robot.yaml\nactions: {{act: {{ros: {entry}}}}}"
        )
        bindings = read_bindings(load_domain(tmp_path / "own.yaml")).get("act", ())
        assert [binding.channel.name for binding in bindings] == names


def test_check_refuses_a_wrong_field_and_notes_an_unused_slot(tmp_path, capsys):
    text = """\
language: en
actions:
  spin:
    slots: {side: [left, right]}
    ros: {topic: go, type: std_msgs/Bool, fields: {data: true}}
"""
    (path := tmp_path / "robot.yaml").write_text(text)
    assert main(["check", str(path)]) == 0
    assert "robot.yaml:5: note: whatever is said for 'side'" in capsys.readouterr().err
    path.write_text(text.replace("data", "date"))
    assert main(["check", str(path)]) == 2
    assert "robot.yaml:5: Bool has no field 'date'" in capsys.readouterr().err


def test_the_nav2_example_leaves_no_slot_unused(capsys):
    pytest.importorskip("nav2_msgs.action", reason="run test/interfaces/install.py")
    assert main(["check", str(Path(__file__).parents[2] / "examples/nav2.yaml")]) == 0
    assert "note" not in capsys.readouterr().err
