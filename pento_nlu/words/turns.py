"""Which of a recogniser's hypotheses count. Time is an argument: nothing here reads a clock."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf

from pento_nlu.errors import InputError
from pento_nlu.limits import MAX_WORDS
from pento_nlu.settings import check_settings, setting
from pento_nlu.words.edits import Edit, EditWriter, Word
from pento_nlu.words.stops import Phrases, StopPhrase, StopWords
from pento_nlu.words.stragglers import Closed, is_remnant, resembles
from pento_nlu.words.tokens import Tokens, tokenise

_MEMORY = 20.0  # seconds for which an utterance's remains are expected
_PAUSE = 1.0  # seconds without news, after which other words are another utterance
_QUICKEST_FINAL = 0.5  # seconds from the start of an utterance to its final
_OWN_VOICE = "it was heard while the robot spoke"
_STOPPED = "another speaker said stop"


@dataclass(frozen=True, slots=True)
class TurnSettings:
    """How the recogniser behaves."""

    sends_finals: bool = setting(
        True, "Whether the recogniser closes its utterances. If not, a pause closes them."
    )
    timeout: float = setting(
        4.5, "Seconds after which an unchanged, open hypothesis is dropped.", 0.1, 60.0
    )
    pause: float = setting(
        1.2, "Without finals: seconds after which an unchanged hypothesis is committed.", 0.1, 60.0
    )
    duplicate_window: float = setting(
        1.0, "Seconds within which the same final again is a duplicate.", 0.0, 10.0
    )
    lag: float = setting(
        0.0, "Seconds after the robot falls silent in which its voice may be reported.", 0.0, 30.0
    )

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass(slots=True)
class _Turn:
    """One speaker's unfinished utterance."""

    changed: float
    heard: float = -inf  # when its last message came, changed or not
    final: bool = False
    words: Sequence[Word] = ()
    tokens: Tokens = ()
    partials: deque[Tokens] = field(default_factory=lambda: deque(maxlen=16))
    ignored: str = ""  # the reason, if it is
    timed_out: bool = False
    committed: bool = False  # by its silence
    stops: int = 0  # how many of its stop phrases have been passed on
    clear: bool = False  # what follows the words so far is not mixed with the robot's voice
    resumed: int = 0  # if it is ignored: the stop phrase, counted from 1, after which it is not


class TurnTracker:
    """Turns hypotheses, as recognisers really send them, into edits of one utterance at a time.

    `on_ignore` is told why, whenever an utterance is ignored or withdrawn. A stop phrase in such
    an utterance is passed on all the same, as an utterance of its own.
    """

    def __init__(
        self,
        settings: TurnSettings | None = None,
        stop_words: StopWords | Phrases = (),
        *,
        first_utterance: int = 1,
        on_ignore: Callable[[str], object] = lambda reason: None,
    ) -> None:
        self.settings = settings or TurnSettings()
        self.stop_words = stop_words if isinstance(stop_words, StopWords) else StopWords(stop_words)
        self._on_ignore = on_ignore
        self._writer = EditWriter(first_utterance)
        self._turns: dict[str, _Turn] = {}
        self._closed: dict[str, Closed] = {}
        self._robot_began = self._robot_ended = -inf
        self._robot_was_heard = False

    def hear(
        self,
        now: float,
        hypothesis: str | Sequence[Word],
        final: bool = False,
        speaker: str = "",
        delay: float = 0.0,
    ) -> list[Edit]:
        """Takes the speaker's whole hypothesis so far, which was sent `delay` seconds ago.

        Words' times are on the same clock as `now`.
        """
        edits = self.tick(now)
        try:
            words, tokens = _read(hypothesis)
        except InputError as error:
            return edits + self.refuse(now, str(error), final, speaker, hypothesis)
        if not tokens:
            return edits + self._hear_nothing(now, final, speaker)
        if self._is_repeat(now - delay, tokens, final, speaker):
            return edits + self._commit_stop(self.stop_words.find(tokens, final=final), speaker)
        edits += self._follow(now, words, tokens, final, speaker)
        if final:
            partials = tuple(self._turns.pop(speaker).partials)
            self._closed[speaker] = Closed(tokens, partials, now - delay)
        return edits

    def refuse(
        self,
        now: float,
        reason: str,
        final: bool = True,
        speaker: str = "",
        hypothesis: str | Sequence[Word] = (),
    ) -> list[Edit]:
        """Ignore the speaker's utterance, and unless `final`, what is still to come of it.

        Only a stop phrase in its `hypothesis` is passed on.
        """
        self._turns.setdefault(speaker, _Turn(now)).changed = now
        edits = self._ignore(speaker, reason)
        if final:
            del self._turns[speaker]
        texts = hypothesis.split() if isinstance(hypothesis, str) else [w.text for w in hypothesis]
        return edits + self._commit_stop(self.stop_words.find(texts, final=final), speaker)

    def ignore_all(self, reason: str, but: str | None = None) -> list[Edit]:
        """Ignore every utterance that is under way, `but` one speaker's."""
        return [edit for who in self._turns if who != but for edit in self._ignore(who, reason)]

    def robot_speaking(self, now: float, speaking: bool) -> list[Edit]:
        edits = self.tick(now)
        if speaking and self._robot_ended < inf:
            self._robot_began, self._robot_ended, self._robot_was_heard = now, inf, False
            edits += self.ignore_all(_OWN_VOICE)
        elif not speaking and self._robot_ended == inf:
            self._robot_ended = now
        return edits

    def tick(self, now: float) -> list[Edit]:
        """Let time pass. A clock that jumps back has moved just as far."""
        edits = []
        patience = self.settings.timeout if self.settings.sends_finals else self.settings.pause
        for speaker, turn in list(self._turns.items()):
            silence = abs(now - turn.changed)
            if not turn.timed_out and silence >= patience:
                edits += self._time_out(speaker, turn)
            if silence >= patience + _MEMORY:
                del self._turns[speaker]
        self._closed = {who: c for who, c in self._closed.items() if abs(now - c.at) < _MEMORY}
        return edits

    def _time_out(self, speaker: str, turn: _Turn) -> list[Edit]:
        edits = []
        if not self.settings.sends_finals and (words := self._standing(turn)):
            edits = self._writer.commit(words, speaker)
            turn.committed, turn.ignored = True, "it was closed by a pause"
        turn.timed_out = True
        return edits + self._ignore(speaker, "the recogniser never closed it")

    def _hear_nothing(self, now: float, final: bool, speaker: str) -> list[Edit]:
        turn = self._turns.get(speaker)
        if turn is None:
            return []
        if not (final or turn.timed_out):
            turn.words = ()
            return self._writer.revise((), speaker) if self._writer.speaker == speaker else []
        self._closed[speaker] = Closed(turn.tokens, tuple(turn.partials), now, withdrawn=True)
        return self.refuse(now, "the recogniser withdrew it", speaker=speaker)

    def _is_repeat(self, now: float, tokens: Tokens, final: bool, speaker: str) -> bool:
        window = self.settings.duplicate_window
        if not final:
            closed = self._closed.get(speaker)
            if closed is None or speaker in self._turns or window <= 0:
                return False
            if not closed.owns(now, tokens, window):
                return False
            if self._robot_ended == inf:  # or it is the robot, repeating the command aloud
                stops = len(self.stop_words.find(tokens, final=False))
                self._turns[speaker] = _Turn(now, tokens=tokens, ignored=_OWN_VOICE, stops=stops)
            return True
        # Any speaker's: two microphones hear one person twice.
        for closed in self._closed.values():
            if closed.is_doubled_by(now, tokens, window):
                closed.at = now
                self._on_ignore(_about(tokens, "the same final came twice"))
                return True
        return False

    def _follow(
        self, now: float, words: Sequence[Word], tokens: Tokens, final: bool, speaker: str
    ) -> list[Edit]:
        turn, edits = self._turns.get(speaker), []
        if turn is None or self._starts_afresh(now, turn, tokens, final):
            turn = self._turns[speaker] = _Turn(now)
        overlaps = self._overlaps_robot(now, turn, words, final)
        if overlaps:
            self._robot_was_heard = True
            edits += self._ignore(speaker, _OWN_VOICE, tokens)
        if tokens != turn.tokens or turn.timed_out:
            turn.changed = now
            turn.partials.append(tokens)
        if turn.timed_out and (final or abs(now - turn.heard) >= _PAUSE):
            turn.stops = turn.resumed = 0  # these may be its remains, or "stop" said once more
        turn.words, turn.tokens, turn.heard, turn.final = words, tokens, now, final
        if turn.ignored or len(self._turns) > 1:
            edits += self._pass_stops(speaker, turn, overlaps)
        standing = self._standing(turn)
        if final and standing:
            return edits + self._writer.commit(standing, speaker)
        if self._writer.speaker == speaker and final:
            return edits + self._writer.withdraw(turn.ignored)
        # The first speaker keeps the floor. The other's words wait for their final.
        if self._writer.speaker in (None, speaker):
            edits += self._writer.revise(standing, speaker)
        return edits

    def _starts_afresh(self, now: float, turn: _Turn, tokens: Tokens, final: bool) -> bool:
        if turn.timed_out:
            return not turn.tokens or not is_remnant(
                turn.tokens, tokens, final=final, acted_on=turn.committed
            )
        if not turn.ignored or abs(now - turn.changed) < _PAUSE:
            return False
        overdue = not final or now - self._robot_ended >= _PAUSE
        return self._robot_ended < inf and overdue and not resembles(turn.tokens, tokens)

    def _overlaps_robot(self, now: float, turn: _Turn, words: Sequence[Word], final: bool) -> bool:
        if self._robot_ended == inf:
            return True
        lag = self.settings.lag
        if final and not turn.tokens and not self._robot_was_heard:
            lag = max(lag, _QUICKEST_FINAL)
        if 0 <= now - self._robot_ended < lag:
            return True
        news = words[len(turn.words) :] if turn.ignored else words
        if not news or news[0].start is None or news[-1].end is None:
            return False
        return news[0].start < self._robot_ended <= now and news[-1].end > self._robot_began

    def _pass_stops(self, speaker: str, turn: _Turn, overlaps: bool) -> list[Edit]:
        stops, edits = self._stops(turn), []
        fresh = len(stops) > turn.stops
        turn.stops = max(turn.stops, len(stops))
        if fresh:
            edits += self.ignore_all(_STOPPED, but=speaker)
        if not turn.ignored or turn.resumed:
            return edits
        if fresh:
            edits += self._commit_stop(stops, speaker)
        if stops and (stops[-1].end == len(turn.words) or (fresh and turn.clear and not overlaps)):
            turn.resumed, turn.timed_out = len(stops), False
        turn.clear = not overlaps
        return edits

    def _commit_stop(self, stops: Sequence[StopPhrase], speaker: str) -> list[Edit]:
        """Commits the last of `stops`, if there is one, as a whole utterance."""
        if not stops:
            return []
        edits = self.ignore_all(_STOPPED, but=speaker)
        return edits + self._writer.commit([Word(token) for token in stops[-1].phrase], speaker)

    def _standing(self, turn: _Turn) -> Sequence[Word]:
        """Returns the words of a turn that count: all, or if it is ignored those after a stop."""
        if not turn.ignored:
            return turn.words
        stops = self._stops(turn) if turn.resumed else []
        if not 0 < turn.resumed <= len(stops):
            return ()
        return turn.words[stops[turn.resumed - 1].end :]

    def _stops(self, turn: _Turn) -> list[StopPhrase]:
        return self.stop_words.find([word.text for word in turn.words], final=turn.final)

    def _ignore(self, speaker: str, reason: str, tokens: Tokens = ()) -> list[Edit]:
        turn = self._turns[speaker]
        if not turn.ignored:
            self._on_ignore(_about(tokens or turn.tokens, reason))
        if not turn.ignored or turn.resumed:
            turn.stops = max(turn.stops, len(self._stops(turn)))
        turn.ignored, turn.resumed, turn.clear = turn.ignored or reason, 0, False
        return self._writer.withdraw(reason) if self._writer.speaker == speaker else []


_untimed = lru_cache(MAX_WORDS)(Word)  # each hypothesis has the words of the one before it again


def _read(hypothesis: str | Sequence[Word]) -> tuple[Sequence[Word], Tokens]:
    if isinstance(hypothesis, str):
        tokens = tokenise(hypothesis)
        words: Sequence[Word] = list(map(_untimed, hypothesis.split()))
    else:
        words = tuple(hypothesis)
        tokens = tokenise(" ".join(word.text for word in words))
    if len(words) > MAX_WORDS:
        raise InputError(f"the utterance has {len(words)} words; the limit is {MAX_WORDS}")
    return words, tokens


def _about(tokens: Tokens, reason: str) -> str:
    return f"{reason}: {' '.join(tokens)[:80]!r}" if tokens else reason
