"""Message definitions: the ones that a bag holds, or else this package's own."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from pento_nlu.bags import needs_rosbags
from pento_nlu.errors import InputError
from pento_nlu.files import read_text

with needs_rosbags():
    from rosbags.interfaces import Nodetype
    from rosbags.interfaces.typing import FieldDesc
    from rosbags.serde import SerdeError
    from rosbags.typesys import Stores, TypesysError, get_types_from_msg, get_typestore
    from rosbags.typesys.store import Typestore

_OURS = "pento_nlu/msg/"
# How many fields each type had in release 0.1.0. A type may gain fields, but only at its end.
_FIRST_FIELDS = {
    "Analysis": 7,
    "Argument": 4,
    "BoardState": 9,
    "Command": 3,
    "DialogueEvent": 7,
    "Frame": 5,
    "Gold": 6,
    "Property": 4,
    "SceneObject": 4,
    "Slot": 6,
    "WordHypothesis": 10,
}


@cache
def own_types() -> Typestore:
    """Returns the standard types, and those of the installed `.msg` files."""
    store = get_typestore(Stores.ROS2_HUMBLE)  # the ones used here are the same ever since
    types = {}
    for file in _definition_files():
        types.update(get_types_from_msg(read_text(file), _OURS + file.stem))
    store.register(types)
    return store


def decode(data: bytes, name: str, definition: str) -> Any:
    """Decodes a message. In one of an earlier release, the fields added since are empty.

    Humble's bags have no definitions, and others' may be IDL, or partial. Such a message is
    decoded as this version's, or else as the first release's.
    """
    if recorded := _recorded_types(name, definition):
        return recorded.deserialize_cdr(data, name)
    try:
        return own_types().deserialize_cdr(data, name)
    except SerdeError:
        return _first_types().deserialize_cdr(data, name)


@cache
def _recorded_types(name: str, definition: str) -> Typestore | None:
    store = Typestore()
    try:
        store.register(get_types_from_msg(definition, name) if definition.strip() else {})
        store.get_msgdef(name)
    except (KeyError, TypesysError):
        return None
    return _completed(store)


@cache
def _first_types() -> Typestore:
    store = Typestore()
    store.register(
        {
            name: (constants, fields[: _FIRST_FIELDS.get(name.removeprefix(_OURS))])
            for name, (constants, fields) in own_types().fielddefs.items()
        }
    )
    return _completed(store)


def _completed(store: Typestore) -> Typestore:
    """Gives each of our types the fields and constants that it has gained, as class attributes."""
    for name, (_, fields) in store.fielddefs.items():
        if name.startswith(_OURS) and name in own_types().fielddefs:
            constants, present = own_types().fielddefs[name]
            if present[: len(fields)] == fields:
                gained = {field: _empty(kind) for field, kind in present[len(fields) :]}
                for key, value in ({key: value for key, _, value in constants} | gained).items():
                    setattr(store.types[name], key, value)
    return store


def _empty(kind: FieldDesc) -> Any:
    if kind[0] == Nodetype.BASE:
        return {"string": "", "bool": False}.get(kind[1][0], 0)
    if kind[0] == Nodetype.NAME:
        _, fields = own_types().fielddefs[kind[1]]
        return own_types().types[kind[1]](*(_empty(inner) for _, inner in fields))
    return ()


def _definition_files() -> list[Path]:
    prefixes = [*Path(__file__).parents, Path(sys.prefix)]
    checkout = prefixes[2] / "msg"
    for folder in (checkout, *(prefix / "share/pento_nlu/msg" for prefix in prefixes)):
        if (folder / "WordHypothesis.msg").is_file():
            return sorted(folder.glob("*.msg"))
    raise InputError("share/pento_nlu/msg is missing from this installation; install it again")
