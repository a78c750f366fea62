"""Keeping the demo, the tests and the benchmarks off the network, whichever middleware is used."""

import os
import sys
from importlib.metadata import version

from rclpy.utilities import get_rmw_implementation_identifier

from pento_nlu.files import DATA

_WAYS_OUT = (
    "ROS_STATIC_PEERS",
    "ROS_DISCOVERY_SERVER",
    "CYCLONEDDS_URI",
    "FASTDDS_DEFAULT_PROFILES_FILE",
    "FASTRTPS_DEFAULT_PROFILES_FILE",
)
_CYCLONE = (
    '<CycloneDDS><Domain><General><Interfaces><NetworkInterface address="127.0.0.1"/>'
    "</Interfaces></General></Domain></CycloneDDS>"
)


def keep_to_loopback() -> None:
    """Keep this process and its children off the network. Call it before `ros_process`."""
    for name in _WAYS_OUT:
        os.environ.pop(name, None)
    # That alone narrows only discovery: both kinds of DDS would still use other interfaces.
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    middleware = get_rmw_implementation_identifier()
    if not middleware.startswith(("rmw_fastrtps", "rmw_cyclonedds")):
        print(f"Warning: {middleware} cannot be kept to this machine from here.", file=sys.stderr)
    elif os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    elif middleware.startswith("rmw_cyclonedds"):
        os.environ["CYCLONEDDS_URI"] = _CYCLONE
    else:
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"
        prefix = "FASTDDS" if int(version("rclpy").split(".")[0]) >= 9 else "FASTRTPS"  # Kilted
        os.environ[f"{prefix}_DEFAULT_PROFILES_FILE"] = str(DATA / "loopback.xml")
