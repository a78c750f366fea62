"""What the robot says of a service's response or an action's result."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from pento_nlu.bindings.expressions import template
from pento_nlu.bindings.interfaces import field_type, message_type
from pento_nlu.domain.documents import fault

Wording = Callable[[Any], str]

_REASONS = ("reason", "error_msg", "error_message", "error_string", "message", "status_message")
_ANSWERS = ("answer", "message")


def has_failed(result: Any) -> bool:
    return getattr(result, "success", True) is False


def usual_reason(result: Any) -> str:
    """Returns why a result failed: its text or, as with Nav2, the name of its error code."""
    if reason := _first_text(result, _REASONS):
        return reason
    code, kind = getattr(result, "error_code", 0), type(result)
    names = (name for name in dir(kind) if name.isupper() and getattr(kind, name) == code)
    return next(names, "").lower().replace("_", " ") if code else ""


def usual_answer(result: Any) -> str:
    return _first_text(result, _ANSWERS)


def wording(scalar: str, kind: Any) -> Wording:
    """Compiles a sentence in which `$name` is a field of a result of the class `kind`."""

    def getter(name: str) -> Callable[[Any], object]:
        owner = kind
        for key in name.split("."):
            if owner is None:
                raise fault(
                    scalar, f"there is no ${name}: what stands before {key!r} has no fields"
                )
            owner = message_type(field_type(owner, key, scalar))
        if owner is not None:
            raise fault(scalar, f"${name} cannot be said; name one of its fields")
        return attrgetter(name)

    return template(scalar, getter)


def _first_text(result: Any, names: tuple[str, ...]) -> str:
    values = (getattr(result, name, None) for name in names)
    return next((value.strip() for value in values if isinstance(value, str) and value), "")
