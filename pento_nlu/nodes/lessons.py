"""Where the nodes keep the words and places that the robot is taught."""

import os
from dataclasses import dataclass
from pathlib import Path

from pento_nlu.domain import Domain
from pento_nlu.nodes.node import StackNode
from pento_nlu.settings import setting


@dataclass(frozen=True)
class LessonSettings:
    taught_file: str = setting(
        "auto",
        "The file that keeps the words and places that the robot is taught. auto: one for each "
        "namespace and domain in $ROS_HOME/pento_nlu. Empty: they are not kept.",
    )


def taught_path(node: StackNode, domain: Domain) -> Path | None:
    """Returns the file of taught words, for a node whose `SETTINGS` include `LessonSettings`."""
    name = node.settings(LessonSettings).taught_file
    if name != "auto":
        return Path(name).expanduser() if name else None
    parts = [*filter(None, node.get_namespace().split("/")), Path(domain.name).stem]
    home = Path(os.environ.get("ROS_HOME") or "~/.ros").expanduser()
    return home / "pento_nlu" / f"{'-'.join(parts)}.taught.yaml"
