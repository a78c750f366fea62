"""Writing a bag that `ros2 bag` and Foxglove read, and of which a crash loses next to nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from types import MappingProxyType

from pento_nlu.bags import needs_rosbags
from pento_nlu.bags.definitions import own_types
from pento_nlu.bags.spooling import SpooledDatabase, SpooledMcap
from pento_nlu.bags.storage import LOST_MESSAGES
from pento_nlu.errors import InputError

with needs_rosbags():
    from rosbags import interfaces
    from rosbags.rosbag2 import StoragePlugin, Writer, WriterError

_FOREVER = interfaces.QosTime(9223372036, 854775807)
_BATCH = 1 << 20  # bytes after which a flush is due, however short the time since the last
_MAX_BACKLOG = 256 << 20  # bytes that wait in memory while the disk is full


class _Writer(Writer):
    """The writer of rosbags, with storages that survive a full disk."""

    STORAGE_PLUGINS = MappingProxyType(
        {StoragePlugin.MCAP: SpooledMcap, StoragePlugin.SQLITE3: SpooledDatabase}
    )
    storage: SpooledMcap | SpooledDatabase


class BagWriter:
    """Writes a bag into a new folder. Whatever is at `path` already is never touched.

    While the disk takes nothing, `problem` says why, and the messages wait in memory.
    """

    def __init__(self, path: Path, storage: str = "mcap") -> None:
        self.path = path
        self.count = self.lost = 0
        self.problem = ""
        self._flushed = self._backlog = self._time = 0
        self._connections: dict[str, interfaces.Connection] = {}
        with self._writing():
            # Version 8 writes the quality of service in the form that Humble reads too.
            self._writer = _Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()])
            self._writer.open()

    def add_topic(self, topic: str, kind: str, latched: bool = False) -> None:
        with self._writing():
            self._connections[topic] = self._writer.add_connection(
                topic, kind, typestore=own_types(), offered_qos_profiles=[_quality(latched)]
            )

    def write(self, topic: str, time: int, data: bytes) -> None:
        if self._backlog > _MAX_BACKLOG:
            self.lost += 1
            return
        # Readers sort by time, so a clock that is set back must not reorder the words.
        self._time = max(time, self._time + 1)
        self._writer.write(self._connections[topic], self._time, data)
        self.count += 1
        self._backlog += len(data)
        if self._backlog > _BATCH and not self.problem:
            self.flush()

    def flush(self) -> None:
        """Writes out what waits in memory. Left alone, rosbags holds back minutes of speech."""
        if self.count > self._flushed:
            with self._writing():
                self._writer.storage.flush()
            self._flushed, self._backlog, self.problem = self.count, 0, ""

    def close(self) -> None:
        """Raises an `InputError` unless the bag is finished and holds every message."""
        if self.lost:
            self._writer.set_custom_data(LOST_MESSAGES, str(self.lost))
        try:
            self.flush()
            with self._writing():
                self._writer.close()
        except InputError as error:
            with suppress(OSError, sqlite3.Error):
                self._writer.abort()
            lost = self.lost + self.count - self._flushed
            loss = f", and up to {lost} messages are lost" if lost else ""
            raise InputError(f"{error}; the bag is unfinished{loss}") from None
        if self.lost:
            raise InputError(f"{self.path}: {self.lost} messages were lost while the disk was full")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except WriterError:
            raise InputError(f"{self.path} exists already; name a new folder for the bag") from None
        except (OSError, sqlite3.Error) as error:
            self.problem = f"{self.path}: cannot write: {error.args[-1]}"
            raise InputError(self.problem) from None


def unused_path(path: Path) -> Path:
    """Returns `path`, or else the first of `path_2`, `path_3` and so on that is free."""
    others: Iterator[Path] = (Path(f"{path.absolute()}_{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path


def _quality(latched: bool) -> interfaces.Qos:
    durability = interfaces.QosDurability
    return interfaces.Qos(
        history=interfaces.QosHistory.KEEP_LAST,
        depth=1 if latched else 1000,
        reliability=interfaces.QosReliability.RELIABLE,
        durability=durability.TRANSIENT_LOCAL if latched else durability.VOLATILE,
        deadline=_FOREVER,
        lifespan=_FOREVER,
        liveliness=interfaces.QosLiveliness.AUTOMATIC,
        liveliness_lease_duration=_FOREVER,
        avoid_ros_namespace_conventions=False,
    )
