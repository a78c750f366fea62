"""The stack with the simulated board. It takes the arguments of robot.launch.py."""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource

from launch import LaunchDescription


def generate_launch_description():
    robot = PythonLaunchDescriptionSource(str(Path(__file__).with_name("robot.launch.py")))
    sim = DeclareLaunchArgument("sim", default_value="true", description="Add the simulated board.")
    return LaunchDescription([sim, IncludeLaunchDescription(robot)])
