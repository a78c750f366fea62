"""Audio and camera in, board action out. It takes the arguments of robot.launch.py.

The camera looks at the simulated board; with sim:=false, at the pictures on `image`.
"""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource

from launch import LaunchDescription

DEFAULTS = [
    ("recogniser", "auto", "parakeet, pocketsphinx, whisper, or auto: as in params_file."),
    ("perception", "camera", "camera, or detections."),
]


def generate_launch_description():
    declared = [
        DeclareLaunchArgument(name, default_value=default, description=text)
        for name, default, text in DEFAULTS
    ]
    sim = PythonLaunchDescriptionSource(str(Path(__file__).with_name("sim.launch.py")))
    return LaunchDescription([*declared, IncludeLaunchDescription(sim)])
