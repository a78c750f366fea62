"""The two storage formats, written so that a disk which fills up and is freed again loses nothing.

Each holds in memory what the disk has not taken yet, and offers it again at the next `flush`.
"""

import sqlite3
from io import FileIO
from pathlib import Path

from pento_nlu.bags import needs_rosbags

with needs_rosbags():
    from rosbags.interfaces import Connection
    from rosbags.rosbag2 import CompressionMode
    from rosbags.rosbag2.storage_mcap import McapWriter
    from rosbags.rosbag2.storage_sqlite3 import Sqlite3Writer


def _first_file(folder: Path, suffix: str) -> Path:
    """Names the storage file as `ros2 bag reindex` needs it after a crash."""
    return folder / f"{folder.name}_0{suffix}"


class _Spool:
    """A file to append to, whose `flush` goes on where the last one failed."""

    def __init__(self, path: Path) -> None:
        self._file = FileIO(path, "a")
        self._waiting = bytearray()

    def write(self, data: bytes) -> int:
        self._waiting += data
        return len(data)

    def tell(self) -> int:
        return self._file.tell() + len(self._waiting)

    def flush(self) -> None:
        while self._waiting:
            del self._waiting[: self._file.write(self._waiting)]

    def close(self) -> None:
        with self._file:
            self.flush()


class SpooledMcap(McapWriter):
    """Writes MCAP through a spool, and ends a chunk at every flush."""

    def __init__(self, path: Path, compression: CompressionMode) -> None:
        super().__init__(path, compression)
        self.bio.close()
        self.path = self.path.rename(_first_file(path, ".mcap"))
        self.bio = _Spool(self.path)  # type: ignore[assignment]

    def flush(self) -> None:
        if self.chunk.msgs:
            self.close_chunk()
        self.bio.flush()


class SpooledDatabase(Sqlite3Writer):
    """Writes SQLite, and keeps its rows until their transaction has succeeded."""

    def __init__(self, path: Path, compression: CompressionMode) -> None:
        self.path = _first_file(path, ".db3")
        self.conn = sqlite3.connect(self.path)
        self.cursor = self.conn.executescript(self.SQLITE_SCHEMA)
        self._waiting: list[tuple[Connection, int, bytes | memoryview]] = []

    def add_connection(self, connection: Connection, offered_qos_profiles: str) -> None:
        with self.conn:
            super().add_connection(connection, offered_qos_profiles)

    def write(self, connection: Connection, timestamp: int, data: bytes | memoryview) -> None:
        self._waiting.append((connection, timestamp, data))

    def flush(self) -> None:
        with self.conn:
            for row in self._waiting:
                super().write(*row)
        self._waiting.clear()
