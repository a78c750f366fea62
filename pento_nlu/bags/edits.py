"""The word edits in a bag, from the best source that it has."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pento_nlu.bags.reader import Bag, Message
from pento_nlu.errors import InputError
from pento_nlu.limits import MAX_WORDS
from pento_nlu.messages.reading import edit_from_msg, nanoseconds
from pento_nlu.words.edits import Edit, EditWriter, Kind, Word
from pento_nlu.words.tokens import tokenise
from pento_nlu.words.turns import TurnTracker

EditKey = tuple[int, int, int]
"""Utterance, sequence and stamp. The stamp tells apart the ids that a restarted sender reuses."""

DISORDER = 1_000_000_000
"""Nanoseconds by which a recorder may take topics out of order."""

_RECOGNISER = ("text", "partial", "robot_speaking")


@dataclass(frozen=True, slots=True)
class RecordedEdit:
    """An edit with the time at which it was recorded and its own stamp, both in nanoseconds."""

    edit: Edit
    time: int
    stamp: int

    @property
    def key(self) -> EditKey:
        return self.edit.utterance, self.edit.sequence, self.stamp

    @property
    def moment(self) -> int:
        """When it was heard, even if its sender stamps nothing."""
        return self.stamp or self.time


def key_of(word: Any) -> EditKey:
    """Returns what identifies a `WordHypothesis`, also where another message quotes it."""
    return word.utterance_id, word.sequence, nanoseconds(word.header.stamp)


def edits_among(bag: Bag, roles: Collection[str]) -> Iterator[RecordedEdit | Message]:
    """Yields the edits and the messages of some other roles, in the order of recording."""
    sources, tracker = _sources(bag), TurnTracker()
    last: EditKey | None = None
    for message in bag.messages({*roles, *sources}):
        if message.role in sources and sources is _RECOGNISER:
            for edit in _track(tracker, message):
                yield RecordedEdit(edit, message.time, message.time)
        elif message.role in sources:
            word = message.decode() if message.role == "words" else message.decode().analysis.edit
            if key_of(word) != last:  # a frame that follows a new board quotes the edit again
                last = key_of(word)
                yield RecordedEdit(edit_from_msg(word), message.time, last[-1])
        if message.role in roles:
            yield message


def ignored_finals(
    messages: Iterable[Message], edits: Sequence[RecordedEdit]
) -> Iterator[tuple[Message, list[RecordedEdit]]]:
    """Yields each text that the speech node held back, with edits that withdraw it.

    That node only logs its reasons, so its rules are applied again to find them.
    """
    reasons: list[str] = []
    tracker, writer = TurnTracker(on_ignore=reasons.append), EditWriter(first_utterance=-(2**62))
    times = [word.time for word in edits]
    for message in messages:
        reasons.clear()
        if _track(tracker, message) or not reasons or message.role != "text":
            continue
        words = message.decode().data.split()[:MAX_WORDS]
        start, end = (bisect_left(times, message.time + span) for span in (-DISORDER, DISORDER))
        commits = (word.edit.text for word in edits[start:end] if word.edit.kind == Kind.COMMIT)
        if bare_words(" ".join(words)) not in map(bare_words, commits):
            made = writer.revise(list(map(Word, words))) + writer.withdraw(reasons[0])
            yield message, [RecordedEdit(edit, message.time, message.time) for edit in made]


def bare_words(text: str) -> str:
    """Returns a text without case and punctuation, so that two transcripts can be compared."""
    try:
        return " ".join(tokenise(text))
    except InputError:  # too long, as the nodes found too
        return text


def _sources(bag: Bag) -> Collection[str]:
    for sources in (("words",), ("frame",), _RECOGNISER):
        if sources[0] in bag.topics:
            return sources
    raise InputError(
        f"it holds no speech, only {', '.join(bag.all_topics[:15])}; record speech/words, "
        "or name a recogniser's std_msgs/String topic with --topic text=TOPIC"
    )


def _track(tracker: TurnTracker, message: Message) -> list[Edit]:
    now, data = message.time / 1e9, message.decode().data
    if message.role == "robot_speaking":
        return tracker.robot_speaking(now, data)
    return tracker.hear(now, data, final=message.role == "text")
