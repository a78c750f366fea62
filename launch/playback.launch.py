"""A bag or a corpus, played in time through the live nodes. The player is their only robot.

It also takes model, record, rviz, composed, params_file and log_level, as robot.launch.py does.
"""

import json
from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription, OpaqueFunction, Shutdown
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchDescription

ARGUMENTS = [  # name, default, description
    ("source", None, "The bag or corpus to play."),
    ("rate", "1.0", "Times the recorded speed. 0: as fast as the nodes answer."),
    ("asr", "false", "Play a corpus's recognised words, not its transcripts."),
    ("bag_namespace", "", "The stack to play, if the bag has several."),
    ("gold_file", "", "A side file with what a bag's utterances meant."),
    ("namespace", "playback", "Where the nodes run. The player refuses one that has a robot."),
]


def generate_launch_description():
    declared = [
        DeclareLaunchArgument(name, default_value=default, description=text)
        for name, default, text in ARGUMENTS
    ]
    robot = PythonLaunchDescriptionSource(str(Path(__file__).with_name("robot.launch.py")))
    alone = {"sim": "false", "recogniser": "text", "perception": "none"}
    stack = IncludeLaunchDescription(robot, launch_arguments=alone.items())
    return LaunchDescription([*declared, stack, OpaqueFunction(function=player)])


def player(context):
    given = context.launch_configurations
    if not Path(given["source"]).expanduser().exists():
        raise FileNotFoundError(f"source {given['source']} does not exist")
    values = {name: given[name] for name in ("source", "bag_namespace", "gold_file") if given[name]}
    values["rate"] = float(given["rate"])
    values["asr"] = given["asr"].lower() == "true"
    if given["use_sim_time"]:
        values["use_sim_time"] = given["use_sim_time"].lower() == "true"
    values["exit_at_end"] = given["rviz"].lower() != "true"  # or the last picture would vanish
    node = Node(
        package="pento_nlu",
        executable="player",
        namespace=given["namespace"] or None,
        arguments=["--overrides", json.dumps(values)],
        parameters=[given["params_file"]],
        ros_arguments=["--log-level", given["log_level"]],
        output="screen",
        on_exit=Shutdown(),
    )
    return [node]
