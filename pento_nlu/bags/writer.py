"""Writing a bag that `ros2 bag` and Foxglove read, and of which a crash loses next to nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from pento_nlu.bags import needs_rosbags
from pento_nlu.bags.definitions import own_types
from pento_nlu.errors import InputError

with needs_rosbags():
    from rosbags import interfaces
    from rosbags.rosbag2 import StoragePlugin, Writer, WriterError
    from rosbags.rosbag2.storage_mcap import McapWriter
    from rosbags.rosbag2.storage_sqlite3 import Sqlite3Writer

_FOREVER = interfaces.QosTime(9223372036, 854775807)


class BagWriter:
    """Makes a new folder. Whatever is at `path` already is never touched."""

    def __init__(self, path: Path, storage: str = "mcap") -> None:
        self.path = path
        self.count = self._flushed = self._time = 0
        self._connections: dict[str, interfaces.Connection] = {}
        with self._writing():
            # Version 8 writes the quality of service in the form that Humble reads too.
            self._writer = Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()])
            self._writer.open()

    def add_topic(self, topic: str, kind: str, latched: bool = False) -> None:
        self._connections[topic] = self._writer.add_connection(
            topic, kind, typestore=own_types(), offered_qos_profiles=[_quality(latched)]
        )

    def write(self, topic: str, time: int, data: bytes) -> None:
        # Readers sort by time, so a clock that is set back must not reorder the words.
        self._time = max(time, self._time + 1)
        with self._writing():
            self._writer.write(self._connections[topic], self._time, data)
        self.count += 1

    def flush(self) -> None:
        """Hand all to the system. Left alone, rosbags would hold back minutes of speech."""
        if self.count == self._flushed:
            return
        storage = self._writer.storage
        with self._writing():
            if isinstance(storage, McapWriter):
                if storage.chunk.msgs:
                    storage.close_chunk()
                storage.bio.flush()
            elif isinstance(storage, Sqlite3Writer):
                storage.conn.commit()
        self._flushed = self.count

    def close(self) -> None:
        with self._writing():
            self._writer.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except WriterError:
            raise InputError(f"{self.path} exists already; name a new folder for the bag") from None
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"{self.path}: cannot write: {error.args[-1]}") from None


def unused_path(path: Path) -> Path:
    """`path`, or else the first of `path_2`, `path_3`, ... that is free."""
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
