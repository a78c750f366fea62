"""rosbag2 recordings, read and written without ROS."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pento_nlu.errors import InputError

STORAGE_SUFFIXES = (".mcap", ".db3")


@dataclass(frozen=True)
class BagOptions:
    """Which of a bag's topics to read where it has a choice, and a side file with gold."""

    namespace: str | None = None
    topics: Mapping[str, str] = field(default_factory=dict)
    gold: Path | None = None


def is_bag(path: Path) -> bool:
    """Whether a path is meant as a bag: its folder, its `metadata.yaml` or one storage file."""
    return path.is_dir() or path.suffix in STORAGE_SUFFIXES or path.name == "metadata.yaml"


@contextmanager
def needs_rosbags() -> Iterator[None]:
    """pip installs rosbags with this package, but rosdep has no apt package for it."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"bags need the Python package rosbags ({error}); run: pip install 'rosbags~=0.11.0'"
        ) from None
