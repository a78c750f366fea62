"""A bag's messages become its utterances.

Topics have no common order, so messages are joined by the ids and stamps that they quote.
"""

import gc
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from pento_nlu.bags import BagOptions
from pento_nlu.bags.edits import (
    DISORDER,
    EditKey,
    RecordedEdit,
    edits_among,
    ignored_finals,
    key_of,
)
from pento_nlu.bags.reader import Bag, Message, open_bag
from pento_nlu.bags.recording import UNFINISHED, RecordedEvent, RecordedFrame, Recording, Utterance
from pento_nlu.corpus import Row
from pento_nlu.errors import InputError
from pento_nlu.messages.events import EventKind
from pento_nlu.messages.reading import (
    command_from_msg,
    frame_from_msg,
    nanoseconds,
    scene_from_msg,
)
from pento_nlu.scene import Scene
from pento_nlu.words.edits import Kind, Transcript, Withdrawal, Word

_ENDS = (Kind.COMMIT, Kind.WITHDRAW)
_RECENT_BOARDS = 100  # how many boards back a frame may point


def read_recording(path: Path, options: BagOptions) -> Recording:
    """Reads a bag in one pass, and keeps only the boards that were spoken about."""
    with open_bag(path, options) as bag, _without_garbage_collection():
        try:
            utterances = list(_Collector(bag).utterances(_name(path)))
        except AttributeError as error:
            raise InputError(f"its messages are not those of this version: {error}") from None
        return Recording(path, utterances, frozenset(bag.topics), bag.notes)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Pauses the collector, which would spend a fifth of the time on frames that all stay."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _name(path: Path) -> str:
    """Returns the name of a bag, with which the ids of its utterances begin.

    It is without what follows a dot, since stored gold files have such ids.
    """
    path = path.resolve()
    if path.name == "metadata.yaml":
        return path.parent.name
    return path.stem if path.is_dir() else path.stem.removesuffix("_0")


@dataclass
class _Spoken:
    """The edits of one utterance, and the ones among them whose words stand."""

    edits: list[RecordedEdit] = field(default_factory=list)
    standing: list[RecordedEdit] = field(default_factory=list)
    withdrawn: str = UNFINISHED


def _last_before(word: RecordedEdit, messages: Sequence[Message]) -> Message | None:
    """Returns the last message published before a word. If they are close, stamps decide."""
    end = bisect_right(messages, word.time + DISORDER, key=attrgetter("time"))
    for index in reversed(range(end)):
        message = messages[index]
        if message.time < word.time - DISORDER:
            return message
        same_clock = abs((message.stamp - word.stamp) - (message.time - word.time)) < DISORDER
        if same_clock and message.stamp != word.stamp:
            if message.stamp < word.stamp:
                return message
        elif message.time <= word.time:
            return message
    return None


class _Collector:
    """Gathers a bag's messages, and then joins them into utterances."""

    def __init__(self, bag: Bag) -> None:
        self._edits: list[RecordedEdit] = []
        self._frames: dict[EditKey, RecordedFrame] = {}
        self._events: dict[EditKey, list[RecordedEvent]] = defaultdict(list)
        self._values: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._timelines: dict[str, list[Message]] = {"gold": [], "context": []}
        self._recent: deque[Message] = deque(maxlen=_RECENT_BOARDS)
        self._latest: dict[EditKey, Message] = {}  # the newest board when an utterance ended
        self._answered: dict[EditKey, Message] = {}  # the board that its last frame names
        self._awaited: dict[int, list[EditKey]] = defaultdict(list)  # by a board's stamp
        self._texts: dict[Message, Message | None] = {}  # each with the newest board at its time
        roles = "frame", "events", "board", "text", "robot_speaking", *self._timelines
        for item in edits_among(bag, roles):
            if isinstance(item, RecordedEdit):
                self._on_edit(item)
            elif item.role == "frame":
                self._on_frame(item.decode())
            elif item.role == "board":
                self._recent.append(item)
                self._answered.update(dict.fromkeys(self._awaited.pop(item.stamp, ()), item))
            elif item.role == "events":
                event = item.decode()
                self._events[key_of(event.edit)].append(_event(event))
            elif item.role in self._timelines:
                self._timelines[item.role].append(item)
            else:
                self._texts[item] = self._recent[-1] if self._recent else None
        self._scene = lru_cache(maxsize=4)(_scene_of)

    def _on_edit(self, word: RecordedEdit) -> None:
        self._edits.append(word)
        if self._recent and (word.edit.kind in _ENDS or not word.edit.sequence):
            self._latest[word.key] = self._recent[-1]

    def _on_frame(self, message: Any) -> None:
        analysis = message.analysis
        if message.cause != message.WORD or analysis.state == analysis.WITHDRAWN:
            return
        key = key_of(analysis.edit)
        latency = (nanoseconds(message.header.stamp) - key[-1]) / 1e9
        for slot in message.slots:  # word after word they are the same, so one copy is kept
            values = tuple(slot.values)
            slot.values = self._values.setdefault(values, values)
        final = analysis.state == analysis.FINAL
        self._frames[key] = RecordedFrame(
            frame_from_msg(message), latency, analysis.readings * final
        )
        if final:
            stamp = nanoseconds(message.board_stamp)
            if board := next((b for b in reversed(self._recent) if b.stamp == stamp), None):
                self._answered[key] = board
            else:
                self._awaited[stamp].append(key)

    def utterances(self, name: str) -> Iterator[Utterance]:
        used_gold = None
        ids: set[str] = set()
        for number, spoken in enumerate(self._spoken(), 1):
            gold = _last_before(spoken.edits[0], self._timelines["gold"])
            label = gold.decode() if gold and gold is not used_gold else None
            used_gold = gold
            given = label.id.strip() if label else ""
            row_id = given if given and given not in ids else f"{given or name}-{number}"
            ids.add(row_id)
            yield self._utterance(number, self._row(row_id, spoken, label), spoken)

    def _spoken(self) -> list[_Spoken]:
        spoken = _group(self._edits)
        for text, edits in ignored_finals(self._texts, self._edits):
            spoken += _group(edits)
            if board := self._texts[text]:
                self._latest[edits[-1].key] = board
        return sorted(spoken, key=lambda each: each.edits[0].time)

    def _row(self, row_id: str, spoken: _Spoken, label: Any) -> Row:
        first, last = spoken.edits[0], spoken.edits[-1]
        board = self._answered.get(last.key) or self._latest.get(last.key)
        board = board or self._latest.get(first.key)
        context = _last_before(last, self._timelines["context"])
        row = Row(
            row_id,
            lang="",
            words=tuple(Word(w.edit.text, w.edit.start, w.edit.end) for w in spoken.standing),
            scene=self._scene(board) if board else Scene(),
            previous=(command_from_msg(context.decode()) or None) if context else None,
            speaker=(label and label.speaker) or first.edit.speaker or None,
            dialogue=(label and label.dialogue) or None,
        )
        if not label:
            return row
        slots = command_from_msg(label.command).items()
        return row.labelled({slot: value for slot, value in slots if str(value).strip()} or [])

    def _utterance(self, number: int, row: Row, spoken: _Spoken) -> Utterance:
        first, last = spoken.edits[0], spoken.edits[-1]
        events = (event for word in spoken.edits for event in self._events.get(word.key, ()))
        return Utterance(
            number,
            row,
            began=first.time / 1e9,
            heard=tuple((word.moment - first.moment) / 1e9 for word in spoken.standing),
            ended=(last.moment - first.moment) / 1e9,
            steps=tuple(self._frames.get(word.key) for word in spoken.standing),
            final=None if spoken.withdrawn else self._frames.get(last.key),
            edits=spoken.edits,
            events=tuple(replace(event, at=event.at - first.moment / 1e9) for event in events),
            withdrawn=spoken.withdrawn,
        )


def _group(edits: Iterable[RecordedEdit]) -> list[_Spoken]:
    """Groups edits into utterances as the parser node does, and withdraws those that it would."""
    transcript = Transcript()
    utterances: list[_Spoken] = []
    latest: dict[int, _Spoken] = {}
    for word in edits:
        edit = word.edit
        steps = transcript.apply(edit)
        if len(steps) > 1 and isinstance(steps[0], Withdrawal):
            latest[steps[0].utterance].withdrawn = steps.pop(0).reason  # type: ignore[union-attr]
        if not edit.sequence or edit.utterance not in latest:
            latest[edit.utterance] = _Spoken()
            utterances.append(latest[edit.utterance])
        spoken = latest[edit.utterance]
        spoken.edits.append(word)
        if edit.kind == Kind.ADD:
            spoken.standing.append(word)
        elif edit.kind == Kind.REVOKE:
            del spoken.standing[-1:]
        for step in steps:
            if isinstance(step, Withdrawal):
                spoken.withdrawn = step.reason or "it was withdrawn"
            elif step.final:
                spoken.withdrawn = ""
    return utterances


def _scene_of(board: Message) -> Scene:
    """Returns a board's scene, or an empty one if the nodes refused that board too."""
    message = board.decode()
    try:
        return scene_from_msg(message)
    except InputError:
        return Scene()


def _event(message: Any) -> RecordedEvent:
    """Reads an event. Its time is still the clock's, and not counted from its utterance."""
    return RecordedEvent(
        EventKind(message.kind),
        nanoseconds(message.header.stamp) / 1e9,
        command_from_msg(message.command),
        message.text,
        tuple(message.candidates),
    )
