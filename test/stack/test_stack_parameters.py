"""Parameters, the lifecycle and swapping the model."""

from pathlib import Path

import pytest
import yaml
from rclpy.lifecycle import TransitionCallbackReturn
from rclpy.parameter import Parameter

from pento_nlu.cli import main
from pento_nlu.errors import InputError
from pento_nlu.model import Model
from pento_nlu.nodes import NODES, topics
from pento_nlu.nodes.parameter_files import check_parameter_files
from pento_nlu.nodes.parameters import checked, fields_of
from pento_nlu.nodes.process import node_class, ros_process

ROOT = Path(__file__).parents[2]
PARAMETER_FILE = ROOT / "config/pento_nlu.yaml"


def set_parameter(node, name, value):
    return node.set_parameters([Parameter(name, value=value)])[0]


def test_shipped_parameter_file_lists_every_parameter_at_its_default():
    text = PARAMETER_FILE.read_text()
    sections = yaml.safe_load(text)
    for name in set(NODES) - {"player", "recorder"}:
        declared = fields_of(node_class(name).SETTINGS)
        listed = sections.get(f"/**/{name}", {}).get("ros__parameters", {})
        for key, value in listed.items():
            assert checked(declared[key], value) == declared[key].default
        assert [key for key in declared if f" {key}: " not in text] == []


def test_shipped_parameter_file_has_each_parameter_in_its_own_nodes_section(tmp_path):
    check_parameter_files(["--params-file", str(PARAMETER_FILE)], NODES)
    (edited := tmp_path / "edited.yaml").write_text(
        PARAMETER_FILE.read_text().replace("/**/camera:", "/**/console:")
    )
    with pytest.raises(InputError, match="of the camera node, not of console"):
        check_parameter_files(["--params-file", str(edited)], NODES)


def test_every_node_has_an_executable():
    assert set(NODES) <= set((ROOT / "CMakeLists.txt").read_text().replace(")", " ").split())


def test_parameter_file_reaches_a_node_in_a_namespace(tmp_path):
    edited = tmp_path / "edited.yaml"
    edited.write_text(PARAMETER_FILE.read_text().replace("duration: 0.0", "duration: 3"))
    with ros_process(["--params-file", str(edited)], "/left/arm", interruptible=False) as process:
        board = process.start(node_class("board"))
        assert board.get_parameter("duration").value == 3
        assert board.describe_parameter("duration").floating_point_range[0].to_value == 600


@pytest.mark.parametrize("value", [-1.0, -1, 10**6, float("nan"), "soon", True, [1.0]])
def test_bad_value_is_refused_by_name(stack, value):
    with pytest.raises(InputError, match="max_board_age"):
        stack.start("dialogue", max_board_age=value)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--model", "missing.model"], "no such file or model"),
        (["--model", "robot#2.yaml"], "robot#2.yaml"),
        (["--ros-args", "--params-file", "missing.yaml"], "missing.yaml"),
        (["--only", "board", "--ros-args", "-p", "scene:=missing.json"], "missing.json"),
    ],
)
def test_run_exits_with_one_message_for_bad_input(capfd, arguments, cause):
    assert main(["run", *arguments]) == 2
    assert cause in capfd.readouterr().err


def test_misspelt_parameter_is_refused_but_one_of_another_node_or_package_is_not(stack):
    with pytest.raises(InputError, match="'max_bord_age'; did you mean 'max_board_age'"):
        stack.start("dialogue", max_bord_age=1.0)
    stack.start("parser", max_board_age=1.0, wheel_radius=0.1)
    stack.until_reported("no node has a parameter 'wheel_radius'", "parser")


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("/**/dialog", "there is no node 'dialog'; did you mean 'dialogue'?"),
        ("/arm/speech", "max_board_age is a parameter of the dialogue node, not of speech"),
    ],
)
def test_parameter_in_the_wrong_section_is_refused(tmp_path, capfd, section, cause):
    (file := tmp_path / "mine.yaml").write_text(
        f"{section}: {{ros__parameters: {{max_board_age: 9}}}}"
    )
    assert main(["run", "--ros-args", "--params-file", str(file)]) == 2
    assert f"mine.yaml: {cause}" in capfd.readouterr().err
    check_parameter_files(["--params-file", str(file)], ["parser"])  # another process's business


@pytest.mark.parametrize(
    "rest",
    [
        "    seed:\t3\t# after a tab",
        "    seed: &same 3\n    duration: &same 3",
        "---\n/**/speech: {ros__parameters: {preset: text}}",
    ],
    ids=["tabs", "one anchor twice", "two documents"],
)
def test_any_parameter_file_that_ros_reads_is_accepted(tmp_path, rest):
    (file := tmp_path / "mine.yaml").write_text(
        f"/**/board:\n  ros__parameters:\n    pieces: 4\n{rest}\n"
    )
    arguments = ["--params-file", str(file)]
    with ros_process(arguments, "/odd_yaml", interruptible=False) as process:
        check_parameter_files(arguments, NODES)
        assert len(process.start(node_class("board")).scene.objects) == 4


def test_problems_that_take_turns_are_each_logged_once(stack, monkeypatch):
    logged = []
    monkeypatch.setattr("pento_nlu.nodes.node._COMPLAINT", 1e9)
    monkeypatch.setattr(stack.probe.get_logger(), "error", logged.append)
    for problem in ["no camera", "no odometry"] * 3:
        stack.probe.complain(problem)
    assert logged == ["no camera", "no odometry"]


def test_nodes_work_only_while_active(stack):
    stack.start("board", "parser", "interpreter")
    dialogue = stack.start("dialogue", autostart=False)
    assert set_parameter(dialogue, "max_board_age", 9).successful
    assert dialogue.trigger_configure() == TransitionCallbackReturn.SUCCESS
    assert not set_parameter(dialogue, "max_board_age", 8.0).successful
    for _ in range(2):
        stack.say("delete the red cross")
        dialogue.trigger_activate()
        stack.until_healthy()
        count = len(stack.commands())
        stack.say("rotate the blue bar clockwise")
        stack.until_done(count + 1)
        dialogue.trigger_deactivate()
    assert stack.commands() == ["rotate p8 cw"] * 2


def test_managed_node_keeps_a_bond_while_it_is_active(stack):
    status = pytest.importorskip("bond.msg").Status
    beats = stack.probe.received(topics.Topic("bond", status, topics.STREAM))
    stack.start("interpreter")  # nobody manages this one
    stack.start("parser", autostart=False)
    assert stack.transit("parser", "configure") and stack.transit("parser", "activate")
    stack.wait(lambda: len(beats) > 2)
    assert {(beat.id, beat.active) for beat in beats} == {("parser", True)}
    assert stack.transit("parser", "deactivate")
    stack.wait(lambda: not beats[-1].active)
    assert len({beat.instance_id for beat in beats}) == 1


def test_new_model_takes_over_between_utterances(sim, tmp_path):
    Model.load("pentomino-de").save(path := str(tmp_path / "pentomino-de.model"))
    sim.say("take the", final=False)
    assert set_parameter(sim.nodes["interpreter"], "model", path).successful
    sim.wait(lambda: sim.nodes["parser"].model_tag.startswith(path))
    assert sim.say("take the blue bar").analysis.model == "pentomino-en"
    sim.until_done()
    assert sim.say("lösche das rote kreuz").analysis.model.startswith(path)
    assert sim.until_done(2) == ["take p8", "delete p6"]


@pytest.mark.parametrize(
    ("edited", "addition"),
    [("base.yaml", "places: {larder: {}}"), ("slang.yaml", "words: {hesitation: [larder]}")],
)
def test_model_is_read_again_when_a_file_that_it_includes_has_changed(
    stack, tmp_path, edited, addition
):
    (tmp_path / "slang.yaml").write_text("extends: en\n")
    (tmp_path / "base.yaml").write_text("extends: rover-en\nlanguage: slang.yaml\n")
    (top := tmp_path / "top.yaml").write_text("extends: base.yaml\n")
    interpreter = stack.start("interpreter", model=str(top))
    assert "larder" not in interpreter.model.domain.lexicon.tokens
    with (tmp_path / edited).open("a") as file:
        file.write(addition)
    assert set_parameter(interpreter, "model", str(top)).successful
    assert "larder" in interpreter.model.domain.lexicon.tokens


def test_bad_model_leaves_the_old_one_running(sim, tmp_path):
    (path := tmp_path / "half.model").write_bytes(b"PK")
    refusal = set_parameter(sim.nodes["interpreter"], "model", str(path))
    assert not refusal.successful
    assert "half.model" in refusal.reason
    assert "interpreter" in set_parameter(sim.nodes["parser"], "model", "pentomino-de").reason
    sim.say("take the blue bar")
    assert sim.until_done() == ["take p8"]
