import shutil
import sqlite3
import tracemalloc
from contextlib import closing
from dataclasses import replace

import pytest
from recordings import as_humble, cut, only, renamed, without, write
from rosbags.rosbag2 import CompressionMode

from pento_nlu.bags import BagOptions
from pento_nlu.bags.definitions import own_types
from pento_nlu.bags.topics import read_topics
from pento_nlu.bags.utterances import read_recording
from pento_nlu.bags.writer import BagWriter, unused_path
from pento_nlu.errors import InputError
from pento_nlu.frame import decided
from pento_nlu.messages.events import EventKind


def gist(path, **options):
    """All that must survive any way of storing a recording."""
    return [
        (
            replace(each.row, id=""),
            [step and decided(step.frame) for step in (*each.steps, each.final)],
            [(event.kind, event.command) for event in each.events],
        )
        for each in read_recording(path, BagOptions(**options)).utterances
    ]


@pytest.fixture(scope="module")
def original(tour_bag):
    return gist(tour_bag)


def test_an_utterance_has_the_board_and_context_from_before_its_own_command(tour_bag):
    first, second = read_recording(tour_bag, BagOptions()).utterances[:2]
    assert first.row.text == "put the red cross in the middle of the bottom grid"
    assert first.row.gold == {"action": "put", "argument": "p6", "option": "bottom.1-1"}
    assert (first.row.scene["p6"].y, first.row.previous) == (0.5, None)
    assert (second.row.scene["p6"].y, second.row.previous) == (5.5, first.row.gold)
    assert [event.command for event in first.events_of(EventKind.SUCCEEDED)] == [first.row.gold]


def test_gold_labels_only_the_utterance_that_follows_it(tour_bag):
    labelled = [each.labelled for each in read_recording(tour_bag, BagOptions()).utterances]
    assert labelled == [True] * 5 + [False, False, True]


def test_an_ignored_utterance_is_found_by_its_words_and_tells_the_reason(tour_bag):
    recording = read_recording(tour_bag, BagOptions())
    assert recording.find("Don't delete") is recording.find("5") is recording.find("tour-5")
    assert recording.find("5").reason and not recording.find("1").reason
    with pytest.raises(InputError, match="from 1 to 8"):
        recording.find("9")


@pytest.mark.parametrize(
    ("storage", "compression"),
    [
        ("sqlite3", None),
        ("sqlite3", CompressionMode.FILE),
        ("sqlite3", CompressionMode.MESSAGE),
        ("mcap", CompressionMode.STORAGE),
    ],
)
def test_every_storage_reads_alike(tmp_path, messages, original, storage, compression):
    assert gist(write(tmp_path / "bag", messages, storage, compression)) == original


def test_a_bag_without_definitions_reads_alike(tmp_path, messages, original):
    assert gist(as_humble(write(tmp_path / "bag", messages, "sqlite3"))) == original


def test_a_bag_can_be_named_by_any_of_its_files(tour_bag, original):
    assert gist(tour_bag / "metadata.yaml") == gist(tour_bag / "tour_0.mcap") == original


def test_split_files_are_read_in_numerical_order(tmp_path, messages, original):
    (tmp_path / "bag").mkdir()
    for number, part in ((9, messages[:100]), (10, messages[100:])):
        file = write(tmp_path / f"bag_{number}", part) / f"bag_{number}.mcap"
        shutil.move(file, tmp_path / "bag")
    assert gist(tmp_path / "bag") == original


def test_remapped_topics_are_found_by_type(tmp_path, messages, original):
    names = {"/speech/words": "/asr/edits", "/board": "/vision/world", "/frame": "/meaning"}
    moved = renamed(messages, lambda topic: "/robot" + names.get(topic, topic))
    assert gist(write(tmp_path / "bag", moved)) == original


def test_of_two_stacks_one_must_be_chosen(tmp_path, messages, original):
    other = renamed(without(messages[:120], "/gold"), lambda topic: f"/other{topic}")
    bag = write(tmp_path / "bag", messages + other)
    with pytest.raises(InputError, match=r"/other/speech/words, /speech/words; .*--namespace"):
        gist(bag)
    assert gist(bag, namespace="/") == original
    chosen = gist(bag, namespace="other")
    assert 0 < len(chosen) < len(original) and not any(row.gold for row, _, _ in chosen)
    with pytest.raises(InputError, match="did you mean '/other'"):
        gist(bag, namespace="otter")


@pytest.mark.parametrize("late", ["/board", "/frame", "/gold", "/speech/words", "/context"])
def test_the_order_between_topics_does_not_matter(tmp_path, messages, original, late):
    delayed = [(c, time + 200_000_000 * (c.topic == late), data) for c, time, data in messages]
    assert gist(write(tmp_path / "bag", delayed)) == original


def test_without_the_words_the_frames_give_them(tmp_path, messages, original):
    assert gist(write(tmp_path / "bag", without(messages, "/speech/words"))) == original


def test_a_recognisers_text_and_a_board_are_enough(tmp_path, messages, original):
    kept = renamed(only(messages, "/speech/text", "/board"), lambda t: t.replace("speech/", "a"))
    bag = write(tmp_path / "bag", kept)
    with pytest.raises(InputError, match=r"no speech, only /atext, /board; .*--topic text="):
        gist(bag)
    rows = [row for row, _, _ in gist(bag, topics=read_topics(["text=atext"]))]
    assert [(r.text, r.scene) for r in rows] == [(r.text, r.scene) for r, _, _ in original]


def test_what_was_ignored_as_the_robots_own_voice_is_found_too(tmp_path, messages):
    text, end = only(messages, "/speech/text")[0][0], messages[-1][1]
    kind = "std_msgs/msg/Bool"
    speaking = text._replace(
        topic="/robot_speaking", msgtype=kind, msgdef=text.msgdef._replace(data="bool data")
    )
    late = [
        (speaking, end + 10**9, b"\0\1\0\0\1"),
        (text, end + 2 * 10**9, b"\0\1\0\0\x08\0\0\0take it\0"),
    ]
    found = read_recording(write(tmp_path / "bag", messages + late), BagOptions()).find("take it")
    assert found.number == 9 and len(found.row.scene.objects) == 8
    assert "while the robot spoke" in found.reason


def test_an_utterance_with_a_lost_word_is_withdrawn(tmp_path, messages):
    lost = only(messages, "/speech/words")[3]
    bag = write(tmp_path / "bag", [message for message in messages if message is not lost])
    reasons = [each.withdrawn for each in read_recording(bag, BagOptions()).utterances]
    assert reasons == ["some of its words were lost"] + [""] * 7


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize("share", [0.67, 0.995])
def test_a_cut_bag_is_read_as_far_as_it_goes(tmp_path, messages, original, storage, share):
    bag = cut(write(tmp_path / "bag", messages, storage), share)
    before = {file: file.read_bytes() for file in bag.iterdir()}
    *whole, _ = gist(bag)
    assert whole and whole == original[: len(whole)]
    assert "cut off" in read_recording(bag, BagOptions()).notes[0]
    assert {file: file.read_bytes() for file in bag.iterdir()} == before


def test_messages_still_in_the_write_ahead_log_are_read(tmp_path, messages, original):
    source = write(tmp_path / "bag", messages, "sqlite3") / "bag.db3"
    (tmp_path / "crashed").mkdir()
    with closing(sqlite3.connect(source, isolation_level=None)) as database:
        rows = database.execute("SELECT * FROM messages").fetchall()
        database.executescript("DELETE FROM messages; PRAGMA journal_mode = WAL; BEGIN")
        database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?)", rows)
        database.execute("COMMIT")
        for name in ("bag.db3", "bag.db3-wal"):
            shutil.copy(source.with_name(name), tmp_path / "crashed")
    assert gist(tmp_path / "crashed") == original


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_a_writer_that_never_closes_keeps_what_it_flushed(tmp_path, messages, original, storage):
    writer = BagWriter(tmp_path / "bag", storage)
    for topic, kind in {
        connection.topic: connection.msgtype for connection, *_ in messages
    }.items():
        writer.add_topic(topic, kind)
    for connection, time, data in messages:
        writer.write(connection.topic, time, data)
    writer.flush()
    assert gist(shutil.copytree(tmp_path / "bag", tmp_path / "crashed")) == original
    writer.close()


def test_a_bag_is_never_overwritten(tour_bag):
    with pytest.raises(InputError, match="exists already"):
        BagWriter(tour_bag)
    assert unused_path(tour_bag) == tour_bag.with_name("tour_2")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.mcap", b"hello, world", "not an MCAP file"),
        ("a.mcap", b"", "holds no message"),
        ("a.db3", b"hello, world" * 99, "not a database"),
        ("notes.txt", b"", "has no .mcap or .db3 file"),
    ],
)
def test_what_is_no_bag_is_refused_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        gist(tmp_path)


def test_images_and_their_boards_are_not_kept(tmp_path, messages, original):
    board, start, data = only(messages, "/board")[0]
    kind = "sensor_msgs/msg/Image"
    definition = board.msgdef._replace(data=own_types().generate_msgdef(kind, ros_version=2)[0])
    image = board._replace(topic="/image", msgtype=kind, msgdef=definition)
    boards = [(board, start - 10**10 + n, data) for n in range(10_000)]
    pictures = [(image, time, bytes(300_000)) for _, time, _ in messages[::2]]
    bag = write(tmp_path / "bag", sorted(boards + pictures + messages, key=lambda each: each[1]))
    tracemalloc.start()
    read = gist(bag)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert read == original
    assert peak < (bag / "bag.mcap").stat().st_size / 10
