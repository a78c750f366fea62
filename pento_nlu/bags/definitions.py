"""Message definitions: the ones that a bag holds, or else this package's own."""

import sys
from functools import cache
from pathlib import Path

from pento_nlu.bags import needs_rosbags
from pento_nlu.errors import InputError
from pento_nlu.files import read_text

with needs_rosbags():
    from rosbags.typesys import Stores, TypesysError, get_types_from_msg, get_typestore
    from rosbags.typesys.store import Typestore


@cache
def own_types() -> Typestore:
    """The standard types, and those of the installed `.msg` files."""
    store = get_typestore(Stores.ROS2_HUMBLE)  # the ones used here are the same ever since
    types = {}
    for file in _definition_files():
        types.update(get_types_from_msg(read_text(file), f"pento_nlu/msg/{file.stem}"))
    store.register(types)
    return store


@cache
def types_for(name: str, definition: str) -> Typestore:
    """What decodes a topic. Humble's bags have no definitions; others' may be IDL, or partial."""
    store = Typestore()
    try:
        store.register(get_types_from_msg(definition, name) if definition.strip() else {})
        store.get_msgdef(name)
    except (KeyError, TypesysError):
        return own_types()
    return store


def _definition_files() -> list[Path]:
    prefixes = [*Path(__file__).parents, Path(sys.prefix)]
    checkout = prefixes[2] / "msg"
    for folder in (checkout, *(prefix / "share/pento_nlu/msg" for prefix in prefixes)):
        if (folder / "WordHypothesis.msg").is_file():
            return sorted(folder.glob("*.msg"))
    raise InputError("share/pento_nlu/msg is missing from this installation; install it again")
