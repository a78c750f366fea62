"""The installed message, service and action types, and the types of their fields."""

import re
from importlib import import_module
from typing import Any, NamedTuple

from pento_nlu.domain.documents import fault
from pento_nlu.errors import suggestion

_NAME = re.compile(r"([a-z][a-z0-9_]*)/(?:(\w+)/)?([A-Za-z]\w*)")
_LIST = re.compile(r"sequence<(.+?)(?:, (\d+))?>|(.+)\[(\d+)\]")


class ListType(NamedTuple):
    """A field with several items, and how many it holds at least and at most."""

    item: str
    least: int
    most: int | None


def interface(name: str, folder: str) -> Any:
    """Imports the type that a file names, such as `std_srvs/srv/SetBool` or `std_srvs/SetBool`."""
    parts = _NAME.fullmatch(name)
    if not parts or parts[2] not in (None, folder):
        raise fault(name, f"write this type as PACKAGE/{folder}/NAME, not as {name}")
    package, _, kind = parts.groups()
    try:
        module = import_module(f"{package}.{folder}")
    except ImportError:
        raise fault(
            name, f"{package}/{folder} is not installed; install it, and source its workspace"
        ) from None
    known = [each for each in vars(module) if each[0].isupper() and "_" not in each]
    if kind not in known:
        raise fault(name, f"{package}/{folder} has no type {kind!r}{suggestion(kind, known)}")
    return getattr(module, kind)


def field_type(owner: Any, key: str, where: str) -> str:
    """Returns a field's type as rosidl writes it, such as `string<8>` or `sequence<int32>`."""
    types: dict[str, str] = owner.get_fields_and_field_types()
    if key not in types:
        name = owner.__name__.replace("_", ".")
        raise fault(where, f"{name} has no field {key!r}{suggestion(key, types)}")
    return types[key]


def list_type(kind: str) -> ListType | None:
    if not (parts := _LIST.fullmatch(kind)):
        return None
    most = parts[2] or parts[4]
    return ListType(parts[1] or parts[3], int(parts[4] or 0), int(most) if most else None)


def message_type(kind: str) -> Any:
    """Returns the class of a field that holds one message, or else None."""
    return interface(kind, "msg") if _NAME.fullmatch(kind) else None


def name_of(kind: Any) -> str:
    """Returns the name of a message class, in the form that `field_type` gives."""
    return f"{kind.__module__.partition('.')[0]}/{kind.__name__}"
