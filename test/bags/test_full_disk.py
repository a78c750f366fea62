"""The system's limit on the size of a file stands in for a disk that fills up and is freed."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import pytest
from recordings import messages_of

from pento_nlu.bags import BagOptions, writer
from pento_nlu.bags.reader import open_bag
from pento_nlu.errors import InputError

resource = pytest.importorskip("resource")

TOPIC = "/speech/text"
MESSAGES = [b"\0\1\0\0" + bytes([number]) * 5000 for number in range(60)]
ROOM = 100_000  # bytes, so that the disk fills in the middle of a message
each_storage = pytest.mark.parametrize("storage", ["mcap", "sqlite3"])


@contextmanager
def small_disk():
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def new_bag(path, storage):
    bag = writer.BagWriter(path, storage)
    bag.add_topic(TOPIC, "std_msgs/msg/String")
    return bag


def record(bag, messages):
    for data in messages:
        with suppress(InputError):  # which the node only logs
            bag.write(TOPIC, 1, data)
            bag.flush()


def read(path):
    with open_bag(path, BagOptions()) as bag:
        return [bytes(message.data) for message in bag.messages(["text"])], "".join(bag.notes)


@each_storage
def test_nothing_is_lost_if_the_disk_is_freed_in_time(tmp_path, storage):
    bag = new_bag(tmp_path / "bag", storage)
    with small_disk():
        record(bag, MESSAGES[:50])
    assert "cannot write" in bag.problem
    record(bag, MESSAGES[50:])
    assert not bag.problem
    bag.close()
    assert [data for _, _, data in messages_of(bag.path)] == MESSAGES
    assert read(bag.path) == (MESSAGES, "")


@each_storage
def test_what_memory_cannot_hold_is_counted_in_the_bag(tmp_path, storage, monkeypatch):
    monkeypatch.setattr(writer, "_MAX_BACKLOG", 50_000)
    bag = new_bag(tmp_path / "bag", storage)
    with small_disk():
        record(bag, MESSAGES)
    with pytest.raises(InputError, match=f"{bag.lost} messages were lost"):
        bag.close()
    kept, note = read(bag.path)
    assert kept == MESSAGES[: -bag.lost] and f"lacks {bag.lost} of its messages" in note


@each_storage
def test_a_disk_that_stays_full_is_told_at_the_end_and_on_reading(tmp_path, storage):
    bag = new_bag(tmp_path / "bag", storage)
    with small_disk(), pytest.raises(InputError, match="messages are lost") as failure:
        record(bag, MESSAGES)
        bag.close()
    kept, note = read(bag.path)
    assert kept and kept == MESSAGES[: len(kept)] and "cut off" in note
    assert f"up to {len(MESSAGES) - len(kept)} " in str(failure.value)


def test_a_command_that_could_not_record_it_all_fails(tmp_path):
    pytest.importorskip("pento_nlu.msg")
    # The limit comes after the start, since DDS keeps its shared memory in files.
    program = f"""
import resource, sys
from pento_nlu.bags.writer import BagWriter
from pento_nlu.cli import main

write = BagWriter.write
def write_to_small_disk(*arguments):
    resource.setrlimit(resource.RLIMIT_FSIZE, ({ROOM}, {ROOM}))
    write(*arguments)
BagWriter.write = write_to_small_disk
sys.exit(main(["demo", "--rate", "0", "--record", sys.argv[1]]))
"""
    command = [sys.executable, "-c", program, tmp_path / "bag"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and "messages are lost" in done.stderr.splitlines()[-1]


def test_a_bag_with_fewer_messages_than_its_recorder_counted_gets_a_note(tmp_path):
    bag = new_bag(tmp_path / "bag", "sqlite3")
    record(bag, MESSAGES)
    bag.close()
    with closing(sqlite3.connect(next(bag.path.glob("*.db3")))) as database, database:
        database.execute("DELETE FROM messages WHERE id BETWEEN 11 AND 20")
    assert "lacks 10 of its messages" in read(bag.path)[1]


@pytest.mark.parametrize(("storage", "suffix"), [("mcap", "mcap"), ("sqlite3", "db3")])
def test_the_file_is_named_so_that_ros_can_reindex_it(tmp_path, storage, suffix):
    new_bag(tmp_path / "take #1?", storage).close()
    names = sorted(path.name for path in tmp_path.rglob("*"))
    assert names == ["metadata.yaml", "take #1?", f"take #1?_0.{suffix}"]
