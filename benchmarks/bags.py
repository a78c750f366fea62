"""Scoring a bag that the real nodes recorded, with and without a camera's images in it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from rosbags.rosbag2 import Reader

from benchmarks.figures import Figure
from pento_nlu.bags.definitions import own_types
from pento_nlu.bags.writer import BagWriter
from pento_nlu.corpus import write_corpus
from pento_nlu.domain import load_domain
from pento_nlu.training.generator import generate

UTTERANCES, REPEATS = 300, 8
IMAGES, IMAGE_BYTES = 1000, 640 * 480 * 3
_COMMAND = [sys.executable, "-m", "pento_nlu"]


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rows = generate(load_domain("pentomino-en"), UTTERANCES, seed=77)
        words = REPEATS * sum(len(row.words) for row in rows)
        write_corpus(folder / "corpus.jsonl", rows)
        _run("play", folder / "corpus.jsonl", "--rate", 0, "--record", folder / "one")
        for storage, images in (("mcap", 0), ("mcap", IMAGES), ("sqlite3", 0), ("sqlite3", IMAGES)):
            bag = _lengthened(folder / "one", folder / f"{storage}{images}", storage, images)
            name = f"eval, {storage} with {images} images"
            size = sum(file.stat().st_size for file in bag.iterdir()) >> 20
            seconds, megabytes = _run("eval", bag, "--json")
            note = f"the whole command's CPU time; {words} words, {size} MB"
            yield Figure(name, words / seconds, "words/s", ">= 2000", note)
            yield Figure(f"{name}, peak memory", megabytes, "MB", "flat in the images")
        seconds, _ = _run("eval", folder / "mcap0", "--json", "--model", "pentomino-en")
        yield Figure("eval --model, mcap", words / seconds, "words/s", ">= 2000")
        yield Figure("rosbags alone, decoding all", words / _decode(folder / "mcap0"), "words/s")


def _run(*arguments: object) -> tuple[float, float]:
    """CPU seconds and peak megabytes of a command."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen([*_COMMAND, *map(str, arguments)], stdout=quiet, stderr=quiet) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"pento-nlu {arguments[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def _lengthened(source: Path, path: Path, storage: str, images: int) -> Path:
    """The recording several times over, with images spread evenly through it."""
    writer, image = BagWriter(path, storage), bytes(IMAGE_BYTES)
    writer.add_topic("/image", "sensor_msgs/msg/Image")
    with Reader(source) as reader:
        for connection in reader.connections:
            writer.add_topic(connection.topic, connection.msgtype)
        total, count = REPEATS * reader.message_count, 0
        for repeat in range(REPEATS):
            shift = repeat * (reader.duration // 10**9 + 10)
            for connection, time, data in reader.messages():
                later = time + shift * 10**9
                writer.write(connection.topic, later, _restamped(connection.msgtype, data, shift))
                if (count := count + images) >= total:
                    count -= total
                    writer.write("/image", later, image)
    writer.close()
    return path


def _restamped(kind: str, data: bytes, seconds: int) -> bytes:
    message = own_types().deserialize_cdr(data, kind)
    pending = [message]
    for part in pending:
        if hasattr(part, "nanosec"):
            part.sec += seconds
        pending += [value for value in vars(part).values() if hasattr(value, "__msgtype__")]
    return bytes(own_types().serialize_cdr(message, kind))


def _decode(path: Path) -> float:
    start = process_time()
    with Reader(path) as reader:
        for connection, _, data in reader.messages():
            own_types().deserialize_cdr(data, connection.msgtype)
    return process_time() - start
