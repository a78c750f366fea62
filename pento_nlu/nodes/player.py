"""The player node: speaks a bag or a corpus to the live nodes, and stands in for the robot."""

import signal
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from math import ceil, log2
from pathlib import Path
from secrets import randbits
from time import monotonic

import numpy as np

from pento_nlu.bags import BagOptions, is_bag
from pento_nlu.bags.cues import Said, bag_timetable, corpus_timetable
from pento_nlu.bags.topics import read_topics
from pento_nlu.errors import InputError
from pento_nlu.messages.geometry import Placement
from pento_nlu.messages.reading import nanoseconds
from pento_nlu.messages.writing import command_to_msg, edit_to_msg, gold_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.board import BoardNode, BoardSettings
from pento_nlu.nodes.node import Health, explained
from pento_nlu.nodes.replies import Replies
from pento_nlu.scene import Scene
from pento_nlu.settings import setting
from pento_nlu.words.edits import Kind, Transcript

_TICK = 0.004  # seconds
_START_UP = 60.0  # seconds for the other nodes to appear
_ANSWER = 10.0  # seconds for them to answer a word
_COMMAND = 120.0  # seconds for a robot to carry out an utterance
_LATE = 0.05  # seconds behind the timetable that are made up for
_VIEW = 8.0  # metres that the shipped rviz view takes in

Script = Iterator[None]
"""It runs up to each `yield`, and goes on at the next tick."""


@dataclass(frozen=True)
class PlayerSettings:
    source: str = setting("", "The bag or corpus to play.")
    rate: float = setting(1.0, "Times the recorded speed. 0: as fast as the nodes answer.", 0, 1e6)
    delay: float = setting(1.5, "Seconds for discovery, before the first word.", 0.0, 600.0)
    asr: bool = setting(False, "Play a corpus's recognised words, not its transcripts.")
    bag_namespace: str = setting("", "The stack to play, if the bag has several.")
    bag_topics: tuple[str, ...] = setting((), "ROLE=TOPIC for topics that cannot be told by type.")
    gold_file: str = setting("", "A side file with what a bag's utterances meant.")
    move_robot: bool = setting(
        False,
        "Play only the words, to a stack with a board and a robot of its own, which then MOVES. "
        "Otherwise the player refuses to play where there is a robot.",
    )
    exit_at_end: bool = setting(False, "End the process when all is played.")


class PlayerNode(BoardNode):
    """Plays word by word, and waits for each answer, so that no rate changes what is understood."""

    NAME = "player"
    SETTINGS = (PlayerSettings, BoardSettings)

    def load(self) -> None:
        super().load()
        self._own = self.settings(PlayerSettings)
        if not self._own.source:
            raise InputError("set source to a bag or a corpus")

    def connect(self) -> None:
        settings, path = self._own, Path(self._own.source).expanduser()
        gold = Path(settings.gold_file).expanduser() if settings.gold_file else None
        options = BagOptions(settings.bag_namespace or None, read_topics(settings.bag_topics), gold)
        self.timetable = (
            bag_timetable(path, options) if is_bag(path) else corpus_timetable(path, settings.asr)
        )
        for note in self.timetable.notes:
            self.get_logger().warning(note)
        self.played, self.finished, self.failure = 0, False, ""
        self._recorded: Scene | None = None
        self._first_utterance = randbits(48)
        self._standing_in, self._changed = False, 0
        self._transcript = Transcript()
        self._replies = Replies(self)
        self._words, self._gold = self.advertise(topics.WORDS), self.advertise(topics.GOLD)
        self._script = self._play()
        self.every(_TICK, self._advance)

    def disconnect(self) -> None:
        if self._standing_in:
            super().disconnect()

    def health(self) -> Health:
        return Health({"played": self.played, "of": self.timetable.utterances}, self.failure)

    def _advance(self) -> None:
        if self.finished:
            return
        try:
            next(self._script)
            return
        except StopIteration:
            self.get_logger().info(f"played {self.played} utterances")
        except Exception as error:  # whatever it is, the script cannot go on
            self.failure = explained(error)
            self.complain(self.failure)
        self.finished = True
        if self._own.exit_at_end:
            signal.raise_signal(signal.SIGINT)

    def _play(self) -> Script:
        if not (yield from _until(lambda: not self._replies.missing, _START_UP)):
            missing = ", ".join(self._replies.missing)
            raise InputError(f"no stack runs in {self.get_namespace()}: nobody publishes {missing}")
        yield from _pause(self._own.delay)
        if not self._own.move_robot:
            yield from self._stand_in()
        start: float | None = None
        for cue in self.timetable.cues:
            due = cue.at / self._own.rate if self._own.rate else 0.0
            start = max(start or -np.inf, monotonic() - due - (_LATE if start else 0.0))
            yield from _pause(start + due - monotonic())
            if isinstance(cue.what, Said):
                yield from self._say(cue.what)
            elif self._standing_in:
                self._recorded = cue.what
                self._set(cue.what)
                yield

    def _stand_in(self) -> Script:
        """Becomes the board and the robot, unless a real robot is there."""
        self._refuse_robots()
        self.scene = Scene()
        super().connect()
        self._contexts, self._standing_in = self.advertise(topics.CONTEXT), True
        yield from _pause(min(self._own.delay, 0.5))

    def _refuse_robots(self) -> None:
        action = self.resolve_topic_name(topics.EXECUTE)
        if self.count_publishers(f"{action}/_action/status") > self._standing_in:
            raise InputError(
                f"a robot serves {action}, and replayed commands would move it; play in another "
                "namespace, or allow it with --move-robot (parameter move_robot)"
            )

    def _say(self, said: Said) -> Script:
        edit = replace(said.edit, utterance=self._first_utterance + said.edit.utterance)
        if self._standing_in:
            yield from self._set_scene_for(said)
            self._refuse_robots()
        self._words.publish(edit_to_msg(edit, self.header()))
        closing = edit.kind in (Kind.COMMIT, Kind.WITHDRAW)
        # After a gap in the recorded words the nodes rightly stay silent.
        if self._transcript.apply(edit):
            yield from self._answer(edit.utterance, edit.sequence)
            if closing:
                yield from _until(lambda: self._replies.settled, _COMMAND)
        self.played += closing

    def _set_scene_for(self, said: Said) -> Script:
        row = said.row
        if not said.edit.sequence:
            self._set(self._recorded or row.scene)  # our own carrying out may have changed it
            self._contexts.publish(command_to_msg(row.previous or {}, self.header()))
            if said.labelled:
                self._gold.publish(gold_to_msg(row, self.header()))
            yield from _pause(0.01)
        elif said.edit.kind == Kind.COMMIT and row.scene.objects:
            self._set(row.scene)
            yield from _until(self._board_is_seen, 1.0)

    def _board_is_seen(self) -> bool:
        frame = self._replies.frame
        return bool(frame) and nanoseconds(frame.board_stamp) >= self._changed

    def _set(self, scene: Scene) -> None:
        if scene != self.scene:
            self.placement = _fitting(scene)
            self.show(scene)
            self._changed = self.stamp

    def _answer(self, utterance: int, sequence: int) -> Script:
        def answered() -> bool:
            edit = self._replies.frame and self._replies.frame.analysis.edit
            return bool(edit) and (edit.utterance_id, edit.sequence) == (utterance, sequence)

        if not (yield from _until(answered, _ANSWER)):
            raise InputError(f"the nodes have not answered a word for {_ANSWER:g} s; see their log")


def _until(condition: Callable[[], bool], seconds: float) -> Generator[None, None, bool]:
    deadline = monotonic() + seconds
    while not condition():
        if monotonic() >= deadline:
            return False
        yield
    return True


def _pause(seconds: float) -> Script:
    yield from _until(lambda: False, seconds)


def _fitting(scene: Scene) -> Placement:
    """A scale at which rviz shows it whole. A power of two, which changes no position's digits."""
    reach = max(scene.width or 0, scene.height or 0) or np.nanmax(abs(scene.positions), initial=0)
    return Placement(resolution=2.0 ** -ceil(log2(reach / _VIEW)) if reach else 1.0)
