"""Telling the robot's own voice, reported late or in parts, from a person who repeats its words."""

from collections import deque
from dataclasses import dataclass
from difflib import SequenceMatcher
from math import inf

from pento_nlu.words.tokens import Tokens, tokenise

_MEMORY = 10.0  # seconds after a sentence in which all of it, or its next part, is an echo
_REACTION = 0.8  # seconds that a person takes to begin and a recogniser takes to close, together
_SLOW_WORD = 0.25  # seconds that a person is given for each word
_QUICK_WORD = 0.15  # seconds that the robot takes for a word at the least
_QUICKEST_ECHO = 0.4  # seconds before which no sound can have come back; typed words can
_LIKENESS = 0.92  # of the letters, so that "the red ex" is "the red X"
_LONGEST_TEXT = 1000  # letters


@dataclass(slots=True)
class _Sentence:
    tokens: Tokens
    said: float
    ended: float | None = None  # when the robot fell silent, if it has told
    heard_up_to: int = 0  # the end of the part of it that was heard last


class Echoes:
    """Remembers what the robot has said. Time is an argument: nothing here reads a clock.

    A part of a sentence is an echo if it comes sooner than a person could have said it in reply,
    or if it carries on where the last part ended. So "the red X" may still answer "The red X, or
    the blue X?", once there has been the time to say it.
    """

    def __init__(self) -> None:
        self._sentences: deque[_Sentence] = deque(maxlen=8)
        self._unfinished: list[_Sentence] = []  # those that the robot may be saying now
        self._speaking = False

    def say(self, now: float, text: str) -> None:
        """Notes that the robot is told to say `text`."""
        sentence = _Sentence(tokenise(text[:_LONGEST_TEXT]), now)
        self._sentences.append(sentence)
        self._unfinished = [*(s for s in self._unfinished[-7:] if s.ended is None), sentence]

    def robot_speaking(self, now: float, speaking: bool) -> None:
        """Notes that the robot's voice begins or ends."""
        if self._speaking and not speaking:
            for sentence in self._unfinished:
                sentence.ended = now
        self._speaking = speaking

    def is_echo(self, now: float, tokens: Tokens) -> bool:
        """Tells whether a committed utterance is the robot's own voice. Ask once for each."""
        return any(self._echoes(now, tokens, sentence) for sentence in reversed(self._sentences))

    def _echoes(self, now: float, tokens: Tokens, sentence: _Sentence) -> bool:
        since = now - (sentence.said if sentence.ended is None else sentence.ended)
        start = _place(tokens, sentence.tokens) if 0 <= since < _MEMORY else None
        if start is None:
            return False
        carries_on, sentence.heard_up_to = 0 < start == sentence.heard_up_to, start + len(tokens)
        if carries_on or len(tokens) >= max(3, 0.75 * len(sentence.tokens)):
            return True
        earliest, latest = -inf, _REACTION + _SLOW_WORD * len(tokens)
        if sentence.ended is None:
            earliest, latest = _QUICKEST_ECHO, latest + _QUICK_WORD * sentence.heard_up_to
        return earliest <= since < latest


def _place(part: Tokens, whole: Tokens) -> int | None:
    """Returns where in `whole` the words of `part` stand, give or take a letter, or None."""
    matcher = SequenceMatcher(b=" ".join(part), autojunk=False)
    best, place = _LIKENESS, None
    for start in range(len(whole) - len(part) + 1) if part else ():
        matcher.set_seq1(" ".join(whole[start : start + len(part)]))
        if matcher.quick_ratio() >= best and (likeness := matcher.ratio()) >= best:
            best, place = likeness, start
    return place
