"""Slips in a parameter file that ROS passes over in silence, and that no node can see."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from pento_nlu.errors import InputError, located
from pento_nlu.nodes import NODES, node_class
from pento_nlu.nodes.parameters import LIKENESS, fields_of, owner_of

_SECTION = "ros__parameters"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # libyaml, which ROS reads with too


def check_parameter_files(ros_arguments: Sequence[str], running: Collection[str]) -> None:
    """Refuse a misspelt node, and a parameter in another node's section.

    Call it once ROS has read the files. Only the nodes that are `running` are looked at, since
    other packages may share the file. A node that is renamed may be spelt in any way.
    """
    if any("__node:=" in argument or "__name:=" in argument for argument in ros_arguments):
        return
    for option, name in pairwise(ros_arguments):
        if option == "--params-file":
            # ROS has accepted the file, and it allows more than PyYAML does.
            with located(name), suppress(yaml.YAMLError):
                for document in yaml.load_all(Path(name).read_bytes(), _LOADER):
                    for node, parameters in _sections(document):
                        _check_section(node, parameters, running)


def _sections(tree: Any, name: str = "") -> Iterator[tuple[str, Collection[str]]]:
    """Each node's name and parameters. Namespaces may be nested or written with slashes."""
    for key, branch in tree.items() if isinstance(tree, Mapping) else ():
        if key == _SECTION:
            yield name.rpartition("/")[2], branch
        else:
            yield from _sections(branch, key)


def _check_section(node: str, parameters: Collection[str], running: Collection[str]) -> None:
    meant = [node] if node in NODES else get_close_matches(node, running, 1, LIKENESS)
    if not meant or meant[0] not in running:
        return
    own = fields_of(node_class(meant[0]).SETTINGS)
    if node not in NODES:
        if any(name in own and name != "model" for name in parameters):
            raise InputError(f"there is no node {node!r}; did you mean {meant[0]!r}?")
        return
    for name in parameters:
        if name not in own and name != "model" and (owner := owner_of(name)):
            raise InputError(f"{name} is a parameter of the {owner} node, not of {node}")
