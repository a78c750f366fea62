"""The stack's messages in a bag, one at a time. Other topics, such as images, are passed over."""

import re
import struct
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from pento_nlu.bags import STORAGE_SUFFIXES, BagOptions, needs_rosbags
from pento_nlu.bags.definitions import decode
from pento_nlu.bags.salvage import CutDatabase, CutMcap, needs_repair
from pento_nlu.bags.storage import LOST_MESSAGES, Channel, Record, Storage
from pento_nlu.bags.topics import choose_topics
from pento_nlu.errors import InputError, located

with needs_rosbags():
    from rosbags.interfaces import Connection, MessageDefinitionFormat
    from rosbags.rosbag2 import Reader
    from rosbags.rosbag2.storage_mcap import DECOMPRESSORS

_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"  # no CDR begins so


@dataclass(frozen=True, slots=True)
class Message:
    """A recorded message. It is decoded only on demand, since most boards are never needed."""

    role: str
    time: int
    channel: Channel
    data: bytes

    @property
    def stamp(self) -> int:
        """The stamp in its header, in nanoseconds, read without decoding the rest."""
        try:
            order = "<" if self.data[1] else ">"
            seconds, rest = struct.unpack_from(f"{order}iI", self.data, 4)
        except (IndexError, struct.error):
            raise InputError(f"a message on {self.channel.topic} is too short") from None
        return int(seconds * 1_000_000_000 + rest)

    def decode(self) -> Any:
        name = self.channel.type
        try:
            return decode(self.data, name, self.channel.definition)
        except Exception as error:  # which one depends on where the bytes stop making sense
            raise InputError(
                f"a message on {self.channel.topic} is not this version's {name} ({error})"
            ) from None


class Bag:
    """A bag that `open_bag` has opened. `topics` names the topic of each role that it has.

    `notes` tell the user what is missing from it.
    """

    def __init__(self, path: Path, storages: list[Storage], options: BagOptions) -> None:
        self._storages = storages
        self._channels = {channel for storage in storages for channel in storage.channels()}
        self.topics = choose_topics(self._channels, options)
        cut = not all(isinstance(storage, _Intact) for storage in storages)
        if not self._channels:
            raise InputError("it holds no message" + " up to where it is cut off" * cut)
        gap = "was cut off; it is read as far as it goes" if cut else _gap(path, storages)
        self.notes = (f"{path} {gap}",) if gap else ()

    @property
    def all_topics(self) -> list[str]:
        return sorted({channel.topic for channel in self._channels})

    def messages(self, roles: Collection[str]) -> Iterator[Message]:
        """Yields these roles' messages as recorded, which need not be the order of publishing."""
        role_of = {topic: role for role, topic in self.topics.items() if role in roles}
        channels = {channel for channel in self._channels if channel.topic in role_of}
        try:
            for storage in self._storages:
                for channel, time, data in storage.records(channels):
                    if data.startswith(_ZSTD_MAGIC):  # only metadata.yaml would have told
                        data = DECOMPRESSORS["zstd"](data, 0)
                    yield Message(role_of[channel.topic], time, channel, data)
        except Exception as error:  # each decompressor and database has errors of its own
            raise InputError(f"it is damaged in the middle: {error}") from None


@contextmanager
def open_bag(path: Path, options: BagOptions) -> Iterator[Bag]:
    """Opens a bag. An `InputError` inside the block gets the bag's path put before it."""
    path = path.parent if path.name == "metadata.yaml" else path
    with ExitStack() as cleanup:
        try:
            storages = _storages(path, cleanup)
        except OSError as error:
            raise InputError(f"{error.filename or path}: {error.strerror}") from None
        with located(path):
            yield Bag(path, storages, options)


def recorded_model(path: Path, options: BagOptions) -> str:
    """Returns the name or the path of the model that made a bag's first frame, if it has one."""
    with open_bag(path, options) as bag:
        frame = next(bag.messages(["frame"]), None)
        tag: str = frame.decode().analysis.model if frame else ""
    return tag.rpartition("#")[0] or tag  # a path is followed by its file's checksum


def _gap(path: Path, storages: list[Storage]) -> str:
    """Says what a bag of sound files lacks, according to its `metadata.yaml`."""
    folder = path if path.is_dir() else path.parent
    try:
        metadata = yaml.safe_load((folder / "metadata.yaml").read_bytes())
        facts = metadata["rosbag2_bagfile_information"]
        counted = int(facts["message_count"])
        lost = int((facts.get("custom_data") or {}).get(LOST_MESSAGES, 0))
    except (OSError, yaml.YAMLError, LookupError, TypeError, ValueError, AttributeError):
        # An MCAP file shows by its index that it was finished, but a database does not.
        is_database = any(folder.glob("*.db3")) if path.is_dir() else path.suffix == ".db3"
        return "has no readable metadata.yaml, so it may have been cut off" * is_database
    if path.is_dir():
        lost += max(0, counted - sum(each.count for each in storages if isinstance(each, _Intact)))
    return f"lacks {lost} of its messages, as after a full disk" if lost else ""


def _storages(path: Path, cleanup: ExitStack) -> list[Storage]:
    """Opens the files that are there, since after a crash `metadata.yaml` does not list them."""
    path.stat()
    files = sorted(path.iterdir(), key=_split_number) if path.is_dir() else [path]
    plain = [file for file in files if file.suffix in STORAGE_SUFFIXES]
    packed = [file for file in files if file.suffix == ".zstd"]
    if packed:
        if whole := _intact(path, cleanup):
            return [whole]
        raise InputError(
            f"{path}: a compressed bag is read only whole, as a folder with its metadata.yaml; "
            "to read a part, unpack it with: unzstd --rm"
        )
    if not plain:
        raise InputError(f"{path}: this is not a bag: it has no .mcap or .db3 file")
    return [_storage(file, cleanup) for file in plain]


def _split_number(file: Path) -> list[str]:
    return [part.zfill(20) for part in re.split(r"(\d+)", file.name)]


def _storage(file: Path, cleanup: ExitStack) -> Storage:
    if file.suffix == ".mcap":
        return _intact(file, cleanup) or CutMcap(file)
    return (None if needs_repair(file) else _intact(file, cleanup)) or CutDatabase(file, cleanup)


def _intact(path: Path, cleanup: ExitStack) -> Storage | None:
    with suppress(Exception):  # a cut can fall anywhere, so it can raise anything
        return _Intact(cleanup.enter_context(Reader(path)))
    return None


class _Intact:
    """A storage that was closed properly, which rosbags can read."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.count = sum(each.msgcount for each in reader.connections)

    def channels(self) -> set[Channel]:
        return {_channel(each) for each in self._reader.connections if each.msgcount}

    def records(self, channels: Collection[Channel]) -> Iterator[Record]:
        wanted = [each for each in self._reader.connections if _channel(each) in channels]
        by_id = {each.id: _channel(each) for each in wanted}
        for connection, time, data in self._reader.messages(wanted) if wanted else ():
            yield by_id[connection.id], time, data


def _channel(connection: Connection) -> Channel:
    readable = connection.msgdef.format == MessageDefinitionFormat.MSG
    return Channel(connection.topic, connection.msgtype, connection.msgdef.data * readable)
