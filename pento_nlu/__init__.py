"""Understands spoken commands word by word against what a robot sees."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pento_nlu.errors import InputError
    from pento_nlu.frame import Belief, Frame
    from pento_nlu.interpreter import Interpreter
    from pento_nlu.scene import Scene
    from pento_nlu.session import Session

__all__ = ["Belief", "Frame", "InputError", "Interpreter", "Scene", "Session"]
__version__ = "0.1.0"

# Imported on first use, so that `pento-nlu --help` and `pento_nlu.msg` do not wait for the library.
_HOMES = {
    "Belief": "frame",
    "Frame": "frame",
    "InputError": "errors",
    "Interpreter": "interpreter",
    "Scene": "scene",
    "Session": "session",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
