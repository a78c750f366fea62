"""Edits of single words: how a changing hypothesis is written down, and how it is read back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from pento_nlu.limits import MAX_WORDS
from pento_nlu.words.stops import StopWords
from pento_nlu.words.tokens import fold


@dataclass(frozen=True, slots=True)
class Word:
    """A word as the recogniser spells it, and when it was said, in seconds."""

    text: str
    start: float | None = None
    end: float | None = None
    confidence: float = 1.0


class Kind(IntEnum):
    ADD = 0  # append a word
    REVOKE = 1  # take back the last word
    COMMIT = 2  # all words stand, and the utterance is over
    WITHDRAW = 3  # no word stands, and the utterance is over


@dataclass(frozen=True, slots=True)
class Edit:
    """One change to an utterance.

    `sequence` counts the utterance's edits from 0. A word's id, `word`, is the `sequence` of the
    edit that added it; a COMMIT names the last word. `text` is the word for ADD and REVOKE, the
    whole utterance for COMMIT, and the reason for WITHDRAW.
    """

    kind: Kind
    utterance: int
    sequence: int
    word: int
    text: str
    start: float | None = None
    end: float | None = None
    confidence: float = 1.0
    speaker: str = ""


class EditWriter:
    """Turns whole hypotheses into the fewest edits, one utterance at a time."""

    def __init__(self, first_utterance: int = 1) -> None:
        self.speaker: str | None = None  # whose utterance is open
        self._utterance = first_utterance - 1
        self._sequence = 0
        self._words: list[tuple[int, Word]] = []

    def revise(self, words: Sequence[Word], speaker: str = "") -> list[Edit]:
        """Make `words` the open hypothesis. Another speaker's is withdrawn first."""
        edits = [] if self.speaker == speaker else self.withdraw("another speaker came in")
        if self.speaker is None and words:
            self.speaker, self._utterance, self._sequence = speaker, self._utterance + 1, 0
        kept = 0
        for (_, old), new in zip(self._words, words, strict=False):
            if old.text != new.text and _bare(old.text) != _bare(new.text):
                break
            kept += 1
        while len(self._words) > kept:
            edits.append(self._edit(Kind.REVOKE, *self._words.pop()))
        for word in words[kept:]:
            self._words.append((self._sequence, word))
            edits.append(self._edit(Kind.ADD, self._sequence, word))
        return edits

    def commit(self, words: Sequence[Word], speaker: str = "") -> list[Edit]:
        """Close the utterance as `words`, of which there must be one at least."""
        edits = self.revise(words, speaker)
        text = " ".join(word.text for _, word in self._words)
        whole = Word(text, words[0].start, words[-1].end, min(word.confidence for word in words))
        return [*edits, self._close(Kind.COMMIT, self._words[-1][0], whole)]

    def withdraw(self, reason: str) -> list[Edit]:
        """Take back the open utterance, if there is one."""
        return [] if self.speaker is None else [self._close(Kind.WITHDRAW, 0, Word(reason))]

    def _close(self, kind: Kind, word_id: int, word: Word) -> Edit:
        edit = self._edit(kind, word_id, word)
        self.speaker, self._words = None, []
        return edit

    def _edit(self, kind: Kind, word_id: int, word: Word) -> Edit:
        self._sequence += 1
        place = self._utterance, self._sequence - 1, word_id
        return Edit(
            kind, *place, word.text, word.start, word.end, word.confidence, self.speaker or ""
        )


def is_same_sender(utterance: int, other: int) -> bool:
    """Tells whether two ids are one writer's. The nodes count up from random ones, far apart."""
    return abs(utterance - other) < 1 << 24


def _bare(text: str) -> str:
    # Finals often gain capitals and punctuation, which is no reason to take the words back.
    return fold(text).rstrip(".,!?;:")


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """The words of an utterance that stand so far. Only a `final` one may be acted on."""

    utterance: int
    words: tuple[str, ...]
    final: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.words)


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """An utterance is void. Whatever was prepared for it must be undone."""

    utterance: int
    reason: str


class Transcript:
    """Rebuilds hypotheses from edits, and gives up on an utterance of which any edit is missing.

    Of such an utterance only a stop phrase still gets through. `gaps` counts them.
    """

    def __init__(self, stop_words: Collection[Sequence[str]] = ()) -> None:
        self.gaps = 0
        self._stop_phrases = stop_words
        self._open: int | None = None
        self._broken: int | None = None
        self._expected = 0
        self._ids: list[int] = []
        self._words: list[str] = []

    def apply(self, edit: Edit) -> list[Hypothesis | Withdrawal]:
        """Returns what the edit brings about, in order. Usually that is one `Hypothesis`."""
        steps: list[Hypothesis | Withdrawal] = []
        if self._open is not None and (edit.sequence == 0 or edit.utterance != self._open):
            steps.append(self._give_up(self._open, "its end was lost"))
        if edit.sequence == 0:
            self._open, self._broken, self._expected = edit.utterance, None, 0
        if self._open is not None and self._fits(edit):
            return [*steps, self._follow(edit)]
        if edit.utterance != self._broken or self._open is not None:
            lost = "its start was lost" if self._open is None else "some of its words were lost"
            steps.append(self._give_up(edit.utterance, lost))
        return [*steps, *self._salvage(edit)]

    @cached_property
    def _stop_words(self) -> StopWords:
        return StopWords(self._stop_phrases)

    def _fits(self, edit: Edit) -> bool:
        if edit.sequence != self._expected:
            return False
        if edit.kind == Kind.ADD:
            return len(self._words) < MAX_WORDS
        if edit.kind == Kind.REVOKE:
            return self._ids[-1:] == [edit.word]
        # The numbers can line up by chance when a restarted sender reuses them. The text cannot.
        return edit.kind == Kind.WITHDRAW or edit.text == " ".join(self._words)

    def _follow(self, edit: Edit) -> Hypothesis | Withdrawal:
        self._expected += 1
        if edit.kind == Kind.ADD:
            self._ids.append(edit.word)
            self._words.append(edit.text)
        elif edit.kind == Kind.REVOKE:
            del self._ids[-1], self._words[-1]
        words = tuple(self._words)
        if edit.kind in (Kind.COMMIT, Kind.WITHDRAW):
            self._open, self._ids, self._words = None, [], []
        if edit.kind == Kind.WITHDRAW:
            return Withdrawal(edit.utterance, edit.text)
        return Hypothesis(edit.utterance, words, edit.kind == Kind.COMMIT)

    def _give_up(self, utterance: int, reason: str) -> Withdrawal:
        self.gaps += 1
        self._open, self._broken, self._ids, self._words = None, utterance, [], []
        return Withdrawal(utterance, reason)

    def _salvage(self, edit: Edit) -> list[Hypothesis]:
        if edit.kind != Kind.ADD:
            self._words = []
            return []
        self._words = [*self._words, edit.text][-self._stop_words.longest :]
        stops = self._stop_words.find(self._words)
        if not stops:
            return []
        self._words = []
        return [Hypothesis(edit.utterance, stops[0].phrase, final=True)]
