"""The stack on a robot: a recogniser's text and a board in, commands on robot/execute out."""

import json
from pathlib import Path
from types import SimpleNamespace

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch_ros.actions import Node

from launch import LaunchDescription
from pento_nlu.nodes import CORE_NODES
from pento_nlu.pentomino.picture import CORNERS

CONFIG = Path(__file__).parents[1] / "config"
YES_NO = ["true", "false", "True", "False"]
YES_NO_UNSET = [*YES_NO, ""]
PRESETS = ["text", "hri", "whisper_ros"]
ENGINES = ["auto", "parakeet", "pocketsphinx", "whisper"]

ARGUMENTS = [  # name, default, choices, description
    ("namespace", "", None, "The namespace of all nodes and topics."),
    ("use_sim_time", "", YES_NO_UNSET, "Take the time from /clock. Empty: as in params_file."),
    ("params_file", str(CONFIG / "pento_nlu.yaml"), None, "The parameters of all nodes."),
    ("model", "", None, "A domain, a model or a bundled name. Empty: that of params_file."),
    ("log_level", "info", ["debug", "info", "warn", "error", "fatal"], "How much is logged."),
    ("autostart", "", YES_NO_UNSET, "Activate without a manager. Empty: as in params_file."),
    ("respawn", "true", YES_NO, "Start a process again when it has died."),
    ("composed", "false", YES_NO, "Run the nodes in one process instead of one each."),
    (
        "recogniser",
        "",
        ["", *PRESETS, *ENGINES],
        "Yours, as strings (text) or in its own messages (hri, whisper_ros); or an embedded "
        "one (parakeet, pocketsphinx, whisper, or auto for the engine in params_file). "
        "Empty: yours, with the preset in params_file.",
    ),
    ("audio_file", "", None, "A WAV file for an embedded recogniser. Empty: the microphone."),
    ("audio_topic", "", None, "A topic with sound for an embedded recogniser, instead."),
    (
        "perception",
        "none",
        ["none", "camera", "detections"],
        "Where the board comes from: your own node (none), pictures of Pentomino pieces "
        "(camera), or a detector's (detections).",
    ),
    ("world", "false", YES_NO, "Put what is seen, its memory and the robot's pose on the map."),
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
        is_flag = value and choices in (YES_NO, YES_NO_UNSET)
        setattr(given, name, value.lower() == "true" if is_flag else value)
    if not Path(given.params_file).is_file():  # launch_ros would only warn, and run without it
        raise FileNotFoundError(f"params_file {given.params_file} does not exist")
    for name in chosen(given, "audio_file", "audio_topic"):
        if given.recogniser not in ENGINES:
            raise ValueError(f"{name} needs an embedded recogniser: {', '.join(ENGINES)}")
    if given.sim and given.world and given.perception != "camera":
        raise ValueError("sim and world would both publish `board`; add perception:=camera")

    nodes = chosen_nodes(given)
    once = {"recogniser"} if given.audio_file else set()  # it would hear its file a second time
    # The recorder waits for the disk, and should live to record the others' end.
    shared = [name for name in nodes if given.composed and name not in {"recorder", *once}]
    groups = [[name] for name in nodes if name not in shared] + [shared] * bool(shared)
    actions = [
        process(given, {name: nodes[name] for name in group}, respawn=group[0] not in once)
        for group in groups
    ]
    return [*actions, viewer(given)] if given.rviz else actions


def chosen(given, *names):
    """Returns those of the arguments that are not left empty, and so win over params_file."""
    return {name: getattr(given, name) for name in names if getattr(given, name) != ""}


def chosen_nodes(given):
    """Returns each node to run, with the parameters that the arguments set for it."""
    nodes = {name: {} for name in CORE_NODES}
    if given.recogniser in PRESETS:
        nodes["speech"] = {"preset": given.recogniser}
    if given.recogniser in ENGINES:
        engine = {} if given.recogniser == "auto" else {"engine": given.recogniser}
        nodes["recogniser"] = engine | chosen(given, "audio_file", "audio_topic")
    if given.perception != "none":
        nodes[given.perception] = {}
    if given.sim:
        nodes["board"] = {}
    if given.sim and given.perception == "camera":
        nodes["board"] = {"picture_rate": 10.0}
        nodes["camera"] = {"corners": [float(number) for number in CORNERS], "cell_size": 1.0}
    if given.world:
        nodes["world"] = {}
        nodes.get(given.perception, {})["for_world"] = True
    if given.record:
        nodes["recorder"] = {"bag": given.record}
    return nodes


def process(given, nodes, respawn):
    values = chosen(given, "use_sim_time", "autostart", "model")
    for parameters in nodes.values():
        values |= parameters
    alone = len(nodes) == 1
    return Node(
        package="pento_nlu",
        executable=next(iter(nodes)) if alone else "pento-nlu",
        namespace=given.namespace or None,
        # As `parameters` they would lose to a node's own section in params_file.
        arguments=[
            *([] if alone else ["run", "--only", *nodes]),
            "--overrides",
            json.dumps(values),
        ],
        parameters=[given.params_file],
        ros_arguments=["--log-level", given.log_level],
        respawn=respawn and given.respawn,
        respawn_delay=1.0,
        output="screen",
    )


def viewer(given):
    frame = ["--fixed-frame", "map"] if given.world else []
    return Node(
        package="rviz2",
        executable="rviz2",
        namespace=given.namespace or None,
        arguments=["--display-config", str(CONFIG / "pento_nlu.rviz"), *frame],
        parameters=[given.params_file, chosen(given, "use_sim_time")],
    )
