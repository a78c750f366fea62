"""Copies of a bag as other recorders would have written it, made with rosbags alone."""

import sqlite3
from contextlib import closing

from rosbags.rosbag2 import CompressionFormat, Reader, StoragePlugin, Writer


def messages_of(path):
    with Reader(path) as reader:
        return [(connection, time, bytes(data)) for connection, time, data in reader.messages()]


def write(path, messages, storage="mcap", compression=None):
    writer = Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()])
    if compression:
        writer.set_compression(compression, CompressionFormat.ZSTD)
    with writer:
        added = {}
        for old, time, data in messages:
            if old.topic not in added:
                added[old.topic] = writer.add_connection(
                    old.topic, old.msgtype, msgdef=old.msgdef.data, rihs01=old.digest
                )
            writer.write(added[old.topic], time, data)
    return path


def renamed(messages, rename):
    return [(old._replace(topic=rename(old.topic)), time, data) for old, time, data in messages]


def only(messages, *topics):
    return [message for message in messages if message[0].topic in topics]


def without(messages, *topics):
    return [message for message in messages if message[0].topic not in topics]


def as_humble(path):
    """Humble's schema has no definitions and no type hashes."""
    with closing(sqlite3.connect(next(path.glob("*.db3")))) as database:
        database.executescript(
            "DROP TABLE message_definitions; UPDATE schema SET schema_version = 3;"
            "ALTER TABLE topics DROP COLUMN type_description_hash;"
        )
    return path


def cut(path, share):
    """As a crash leaves it: no metadata, and a file that ends anywhere."""
    (path / "metadata.yaml").unlink()
    (file,) = path.iterdir()
    data = file.read_bytes()
    file.write_bytes(data[: int(len(data) * share)])
    return path
