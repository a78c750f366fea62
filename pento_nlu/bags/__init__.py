"""rosbag2 recordings, read and written without ROS."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pento_nlu.errors import InputError

STORAGE_SUFFIXES = (".mcap", ".db3")


@dataclass(frozen=True)
class BagOptions:
    """Says which of a bag's topics to read where it has a choice, and names a gold file."""

    namespace: str | None = None
    topics: Mapping[str, str] = field(default_factory=dict)
    gold: Path | None = None


def is_bag(path: Path) -> bool:
    """Tells whether a path names a bag: its folder, its `metadata.yaml` or one storage file."""
    is_storage = path.name.removesuffix(".zstd").endswith(STORAGE_SUFFIXES)
    return is_storage or path.is_dir() or path.name == "metadata.yaml"


@contextmanager
def needs_rosbags() -> Iterator[None]:
    """Turns a failed import of rosbags, for which apt has no package, into its install command."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"bags need the Python package rosbags ({error}); run: pip install 'rosbags~=0.11.0'"
        ) from None
