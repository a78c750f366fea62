"""What is left of a storage file whose recorder crashed. The file itself is never changed."""

import os
import shutil
import sqlite3
import struct
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, suppress
from io import SEEK_END, BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from pento_nlu.bags import needs_rosbags
from pento_nlu.bags.storage import Channel, Record
from pento_nlu.errors import InputError
from pento_nlu.limits import MAX_FILE_BYTES

with needs_rosbags():
    from rosbags.rosbag2.storage_mcap import decompress, read_string

_MCAP_MAGIC = b"\x89MCAP0\r\n"
_SQLITE_MAGIC = b"SQLite format 3\0"
_SCHEMA, _CHANNEL, _MESSAGE, _CHUNK, _DATA_END = 3, 4, 5, 6, 15
_RECORD_HEAD = struct.Struct("<BQ")  # opcode, length
_MESSAGE_HEAD = struct.Struct("<H4xQ8x")  # channel, time of recording
_CHUNK_HEAD = struct.Struct("<16xQI")  # unpacked size, checksum


class CutMcap:
    """An MCAP file without its index, read from the front for as long as records are whole."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            if not _MCAP_MAGIC.startswith(file.read(len(_MCAP_MAGIC))):
                raise InputError(f"{path}: this is not an MCAP file")

    def channels(self) -> set[Channel]:
        return {channel for channel, _, _ in self._all()}

    def records(self, channels: Collection[Channel]) -> Iterator[Record]:
        return (record for record in self._all() if record[0] in channels)

    def _all(self) -> Iterator[Record]:
        schemas: dict[int, tuple[str, str]] = {}
        channels: dict[int, Channel] = {}
        # Whatever the damaged end makes a decoder raise, it is the end.
        with self._path.open("rb") as file, suppress(Exception):
            file.seek(len(_MCAP_MAGIC))
            for opcode, body in _whole_records(file):
                if opcode == _MESSAGE:
                    number, time = _MESSAGE_HEAD.unpack_from(body)
                    yield channels[number], time, body[_MESSAGE_HEAD.size :]
                elif opcode == _SCHEMA:
                    rest = BytesIO(body[2:])
                    name, encoding, text = (read_string(rest) for _ in range(3))
                    schemas[_uint16(body, 0)] = name, text if encoding == "ros2msg" else ""
                elif opcode == _CHANNEL:
                    schema = schemas.get(_uint16(body, 2), ("", ""))
                    channels[_uint16(body, 0)] = Channel(read_string(BytesIO(body[4:])), *schema)


def _uint16(body: bytes, offset: int) -> int:
    return int.from_bytes(body[offset : offset + 2], "little")


def _whole_records(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    start, end = file.tell(), file.seek(0, SEEK_END)
    file.seek(start)
    while file.tell() + _RECORD_HEAD.size <= end:
        opcode, length = _RECORD_HEAD.unpack(file.read(_RECORD_HEAD.size))
        if opcode == _CHUNK:
            size, checksum = _CHUNK_HEAD.unpack(file.read(_CHUNK_HEAD.size))
            compression, packed = read_string(file), int.from_bytes(file.read(8), "little")
            # The records of a plain chunk follow in place, so even half a chunk is of use.
            if compression and size <= MAX_FILE_BYTES and packed <= end - file.tell():
                unpacked = decompress(file.read(packed), compression, size, checksum)
                yield from _whole_records(BytesIO(unpacked))
            elif compression:
                return
        elif 0 < opcode < _DATA_END and length <= end - file.tell():
            yield opcode, file.read(length)
        else:
            return


def needs_repair(database: Path) -> bool:
    """Tells whether a database has a journal, or ends in half a page. SQLite would not say."""
    return bool(_journals(database)) or _whole_pages(database) < database.stat().st_size


def _journals(path: Path) -> list[Path]:
    """Returns SQLite's files beside a database, without which it is incomplete."""
    files = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    return [file for file in files if file.is_file() and file.stat().st_size]


def _whole_pages(path: Path) -> int:
    """Returns the size of a database up to the end of its last whole page, in bytes."""
    with path.open("rb") as file:
        header = file.read(18)
    if not _SQLITE_MAGIC.startswith(header[:16]):
        raise InputError(f"{path}: this is not a database")
    page = int.from_bytes(header[16:], "big")
    size = path.stat().st_size
    return size - size % (page if page > 1 else 1 << 16)


class CutDatabase:
    """An SQLite file that ends early, or whose last messages are still in its journal."""

    def __init__(self, path: Path, cleanup: ExitStack) -> None:
        address = f"{path.resolve().as_uri()}?immutable=1"
        if needs_repair(path):
            scratch = Path(cleanup.enter_context(TemporaryDirectory()))
            for file in (path, *_journals(path)):
                shutil.copyfile(file, scratch / file.name)
            os.truncate(scratch / path.name, _whole_pages(path))
            address = (scratch / path.name).as_uri()
        self._database = cleanup.enter_context(closing(sqlite3.connect(address, uri=True)))
        try:
            # With this, SQLite puts up with a file that is shorter than its header says.
            self._database.execute("PRAGMA writable_schema = ON")
            self._database.execute("SELECT count(*) FROM sqlite_master")
        except sqlite3.DatabaseError as error:
            raise InputError(f"{path}: cannot read it: {error}") from None
        definitions = dict(
            self._rows(
                "SELECT topic_type, encoded_message_definition FROM message_definitions "
                "WHERE encoding = 'ros2msg'"
            )
        )
        self._channels = {
            number: Channel(name, kind, definitions.get(kind, ""))
            for number, name, kind in self._rows("SELECT id, name, type FROM topics")
        }

    def channels(self) -> set[Channel]:
        used = {number for (number,) in self._rows("SELECT topic_id FROM messages ORDER BY id")}
        return {channel for number, channel in self._channels.items() if number in used}

    def records(self, channels: Collection[Channel]) -> Iterator[Record]:
        wanted = ",".join(str(n) for n, channel in self._channels.items() if channel in channels)
        query = f"SELECT topic_id, timestamp, data FROM messages WHERE topic_id IN ({wanted})"
        for number, time, data in self._rows(query + " ORDER BY id"):
            yield self._channels[number], time, data

    def _rows(self, query: str) -> Iterator[Any]:
        with suppress(sqlite3.DatabaseError):
            yield from self._database.execute(query)
