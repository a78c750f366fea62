"""A bag or a corpus as a timetable of what to publish."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pento_nlu.bags import BagOptions
from pento_nlu.corpus import ENDPOINT_SECONDS, WORD_SECONDS, Row, read_corpus
from pento_nlu.errors import InputError, located
from pento_nlu.files import read_json_lines
from pento_nlu.messages.reading import scene_from_msg
from pento_nlu.scene import Scene
from pento_nlu.words.edits import Edit, EditWriter, Word

_BETWEEN = 1.2  # seconds from a commit to the next row's scene; half as many on to its words


@dataclass(frozen=True, slots=True)
class Said:
    """An edit to publish, with its utterance. If that is `labelled`, its gold is published too."""

    edit: Edit
    row: Row
    labelled: bool


@dataclass(frozen=True, slots=True)
class Cue:
    """A scene or an edit, and when to publish it, in seconds from any start."""

    at: float
    what: Scene | Said


@dataclass(frozen=True)
class Timetable:
    """All that is to be played. `cues` can be gone through once, and `notes` are for the user."""

    cues: Iterator[Cue]
    utterances: int
    notes: Sequence[str] = ()


def corpus_timetable(path: Path, asr: bool = False) -> Timetable:
    """Schedules the rows that have words. Any of them may lack gold."""
    unlabelled = read_corpus(path, labelled=False, needs=["asr"] * asr)
    rows = []
    for row, (line, data) in zip(unlabelled, read_json_lines(path), strict=True):
        if _spoken(row, asr):
            with located(path, line):
                rows.append(row if data.get("gold") is None else row.labelled(data["gold"]))
    return Timetable(_corpus_cues(rows, asr), len(rows))


def _spoken(row: Row, asr: bool) -> list[Word]:
    words = (row.asr or ()) if asr else row.words
    return [Word(text, word.start, word.end) for word in words for text in word.text.split()]


def _corpus_cues(rows: Iterable[Row], asr: bool) -> Iterator[Cue]:
    writer, now = EditWriter(), 0.0
    for row in rows:
        yield Cue(now, row.scene)
        words = _spoken(row, asr)
        labelled = row.meant is not None and len(row.meant) < 2  # a `Gold` holds one command
        now += _BETWEEN / 2
        for count, gap in enumerate(_gaps(words), 1):
            now += gap
            yield from (
                Cue(now, Said(edit, row, labelled)) for edit in writer.revise(words[:count])
            )
        now += ENDPOINT_SECONDS
        yield from (Cue(now, Said(edit, row, labelled)) for edit in writer.commit(words))
        now += _BETWEEN


def _gaps(words: Sequence[Word]) -> Iterator[float]:
    """Yields the seconds from the end of one word to the end of the next."""
    before = words[0].start
    for word in words:
        yield WORD_SECONDS if before is None or word.end is None else max(0.0, word.end - before)
        before = word.end


def bag_timetable(path: Path, options: BagOptions) -> Timetable:
    from pento_nlu.bags.labels import read_labelled  # a corpus plays without rosbags

    recording = read_labelled(path, options)
    words = (
        Cue(
            word.time / 1e9,
            Said(replace(word.edit, utterance=each.number), each.row, each.labelled),
        )
        for each in recording.utterances
        for word in each.edits
    )
    cues = heapq.merge(_boards(path, options), words, key=lambda cue: cue.at)
    return Timetable(cues, len(recording.utterances), recording.notes)


def _boards(path: Path, options: BagOptions) -> Iterator[Cue]:
    from pento_nlu.bags.reader import open_bag

    last = None
    with open_bag(path, options) as bag:
        for message in bag.messages(["board"]):
            with suppress(InputError):  # the nodes refused it too
                if (scene := scene_from_msg(message.decode())) != last:
                    last = scene
                    yield Cue(message.time / 1e9, scene)
