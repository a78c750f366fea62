"""The stack on a robot: a recogniser's text and a board in, commands on robot/execute out."""

from pathlib import Path
from types import SimpleNamespace

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription
from pento_nlu.nodes import CORE_NODES
from pento_nlu.pentomino.picture import CORNERS

CONFIG = Path(__file__).parents[1] / "config"
YES_NO = ["true", "false", "True", "False"]
PRESETS = ["hri", "whisper_ros"]
ENGINES = ["auto", "pocketsphinx", "whisper"]

ARGUMENTS = [  # name, default, choices, description
    ("namespace", "", None, "The namespace of all nodes and topics."),
    ("use_sim_time", "false", YES_NO, "Take the time from /clock."),
    ("params_file", str(CONFIG / "pento_nlu.yaml"), None, "The parameters of all nodes."),
    ("model", "", None, "A model file or a bundled name. Empty: that of params_file."),
    ("log_level", "info", ["debug", "info", "warn", "error", "fatal"], "How much is logged."),
    ("autostart", "true", YES_NO, "Activate the nodes without a lifecycle manager."),
    ("respawn", "true", YES_NO, "Start a process again when it has died."),
    ("composed", "false", YES_NO, "Run the nodes in one process instead of one each."),
    (
        "recogniser",
        "text",
        ["text", *PRESETS, *ENGINES],
        "Yours, as strings (text) or in its own messages (hri, whisper_ros); or an embedded "
        "one (pocketsphinx, whisper, or auto for the one that suits the model's language).",
    ),
    ("audio_file", "", None, "A WAV file for an embedded recogniser. Empty: the microphone."),
    (
        "perception",
        "none",
        ["none", "camera", "detections"],
        "Where the board comes from: your own node (none), pictures of Pentomino pieces "
        "(camera), or vision_msgs (detections).",
    ),
    ("sim", "false", YES_NO, "Add the simulated board, as the robot and as what is seen."),
    ("record", "", None, "A new folder to record a bag in. Empty: no recording."),
    ("rviz", "false", YES_NO, "Open rviz on the markers."),
]


def generate_launch_description():
    declared = [
        DeclareLaunchArgument(name, default_value=default, choices=choices, description=text)
        for name, default, choices, text in ARGUMENTS
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=processes)])


def processes(context):
    given = SimpleNamespace()
    for name, _, choices, _ in ARGUMENTS:
        value = context.launch_configurations[name]
        setattr(given, name, value.lower() == "true" if choices is YES_NO else value)
    if not Path(given.params_file).is_file():  # launch_ros would only warn, and run without it
        raise FileNotFoundError(f"params_file {given.params_file} does not exist")
    if given.audio_file and given.recogniser not in ENGINES:
        raise ValueError(f"audio_file needs an embedded recogniser: {', '.join(ENGINES)}")

    nodes = chosen_nodes(given)
    # Started again, it would hear its file a second time, or find its folder taken.
    once = {"recorder", "recogniser"} if given.audio_file else {"recorder"}
    shared = [name for name in nodes if given.composed and name not in once]
    groups = [[name] for name in nodes if name not in shared] + [shared] * bool(shared)
    actions = [
        process(given, {name: nodes[name] for name in group}, respawn=group[0] not in once)
        for group in groups
    ]
    return [*actions, viewer(given)] if given.rviz else actions


def chosen_nodes(given):
    """Each node to run, with the parameters that the arguments set for it."""
    nodes = {name: {} for name in CORE_NODES}
    if given.recogniser in PRESETS:
        nodes["speech"] = {"preset": given.recogniser}
    if given.recogniser in ENGINES:
        nodes["recogniser"] = {"engine": given.recogniser}
    if given.audio_file:
        nodes["recogniser"]["audio_file"] = given.audio_file
    if given.perception != "none":
        nodes[given.perception] = {}
    if given.sim:
        nodes["board"] = {}
    if given.sim and given.perception == "camera":
        nodes["board"] = {"picture_rate": 10.0}
        nodes["camera"] = {"corners": [float(number) for number in CORNERS], "cell_size": 1.0}
    if given.record:
        nodes["recorder"] = {"bag": given.record}
    return nodes


def process(given, nodes, respawn):
    values = {"use_sim_time": given.use_sim_time, "autostart": given.autostart}
    for parameters in nodes.values():
        for name, value in parameters.items():
            # Or a folder called 2027 would be read as a number.
            values[name] = ParameterValue(value, value_type=str) if type(value) is str else value
    alone = len(nodes) == 1
    return Node(
        package="pento_nlu",
        executable=next(iter(nodes)) if alone else "pento-nlu",
        namespace=given.namespace or None,
        arguments=[
            *([] if alone else ["run", "--only", *nodes]),
            *(["--model", given.model] if given.model else []),
        ],
        parameters=[given.params_file, values],
        ros_arguments=["--log-level", given.log_level],
        respawn=respawn and given.respawn,
        respawn_delay=1.0,
        output="screen",
    )


def viewer(given):
    return Node(
        package="rviz2",
        executable="rviz2",
        namespace=given.namespace or None,
        arguments=["--display-config", str(CONFIG / "pento_nlu.rviz")],
        parameters=[{"use_sim_time": given.use_sim_time}],
    )
