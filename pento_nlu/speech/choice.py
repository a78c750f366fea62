"""Choosing among a recogniser's alternatives, by what the domain and the scene allow."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import accumulate
from math import exp
from typing import NamedTuple

from pento_nlu.dialogue.policy import ACT
from pento_nlu.frame import Command
from pento_nlu.interpretation import Act
from pento_nlu.interpretation.address import REPLY
from pento_nlu.interpretation.taught import Taught
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.reference.names import NAMING
from pento_nlu.scene import Scene
from pento_nlu.session import Session
from pento_nlu.speech.expected_words import ExpectedWords
from pento_nlu.words.edits import Word
from pento_nlu.words.tokens import UNHEARD, tokenise

_FLAWED, _MISSPELT = 4.0, 4.0
"""Nats against a request that cannot be carried out as it stands, since it may well be misheard,
and the most that its unknown words may add to them.
"""

_OTHER, _STRANGE = 1.0, 3.0
"""Nats against talk that is no request, and the most that its unknown words may add to them.

Such talk is full of unknown words, so only a near tie may go to a command.
"""

_SURE = 0.7
"""The share of the probability that a meaning needs. With less, the robot asks."""

_MURMUR = -2.0
"""The log probability below which a word or two are the model's guess at a mere sound."""

_NEAR, _FAR = 4.0, 9.0
"""Nats below the literal hearing. Beyond the first, steering must keep to similar spellings, and
it never goes beyond the second.
"""

_ALIKE = 0.3  # the share of letters that similar spellings have in common
_DEPTH = 7.0  # nats below the best alternative; the others are not interpreted
_LONGEST = 40  # words; a longer utterance would take too long to interpret many times
_SHRINKING = 2  # letters by which a word may shrink beyond half, as "tea" does to "T"
_NEGATIONS = ("dont", "dont_want", "bare_not", "not", "no_such", "dissent")
_RESTRAINTS = (*_NEGATIONS, "condition", "time", "stop", "pause")


@dataclass(frozen=True, slots=True)
class Situation:
    """What the robot knows when it hears an utterance."""

    scene: Scene = field(default_factory=Scene)
    previous: Command | None = None
    taught: Taught | None = None

    @classmethod
    def of(cls, session: Session) -> "Situation":
        return cls(session.scene, session.interpreter.previous, session.taught)


class Alternative(NamedTuple):
    """What may have been said."""

    words: Sequence[Word]
    acoustic: float
    """Its log probability by the sound alone."""
    steered: float
    """The same after steering towards the robot's words."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def tokens(self) -> tuple[str, ...]:
        return tokenise(self.text)


class _Judged(NamedTuple):
    words: Sequence[Word]
    score: float
    meaning: Hashable
    """Equal for alternatives to which the robot would react alike."""
    is_command: bool = False
    is_answer: bool = False


class Chooser:
    """It has an interpreter of its own, so it can run in another thread than the dialogue."""

    def __init__(self, model: Model, situation: Callable[[], Situation]) -> None:
        self._interpreter, self._situation = Interpreter(model), situation
        self._lexicon = model.domain.lexicon
        self._names: frozenset[str] = frozenset()
        self._vocabulary = self._own_words = ExpectedWords.of(model.domain)

    def vocabulary(self) -> ExpectedWords:
        """The words of the language and the domain, the names in the scene and the taught ones."""
        situation = self._situation()
        things = situation.scene.objects
        names = {thing.likeliest(key) or "" for thing in things for key in NAMING}
        if situation.taught:
            names.update(situation.taught.words, situation.taught.places)
        if names != self._names:
            self._names = frozenset(names)
            self._vocabulary = self._own_words.with_names(names)
        return self._vocabulary

    def choose(self, alternatives: Sequence[Alternative]) -> Sequence[Word]:
        """The words to pass on. If they are in doubt, `<unk>` precedes them, so the robot asks.

        One of the alternatives must be what the recogniser hears without any steering.
        """
        literal = max(alternatives, key=lambda each: each.acoustic)
        faithful = [each for each in alternatives if self._is_faithful(each, literal)]
        best = max(faithful, key=lambda each: each.steered)
        depth = _DEPTH if len(best.words) <= _LONGEST else _OTHER
        situation, interpreter = self._situation(), self._interpreter
        interpreter.scene, interpreter.previous = situation.scene, situation.previous
        interpreter.taught = situation.taught or interpreter.taught
        rivals = [a for a in alternatives if a.steered >= best.steered - depth or a is literal]
        judged = {a.tokens: self._judge(a) for a in rivals}
        eligible = [judged[each.tokens] for each in faithful if each.tokens in judged]
        chosen = max(eligible, key=lambda each: each.score)
        if not chosen.is_command:
            if self.is_murmur(best):
                return ()
            chosen = judged[best.tokens]
        weights = [(exp(each.score - chosen.score), each.meaning) for each in judged.values()]
        agreeing = sum(weight for weight, meaning in weights if meaning == chosen.meaning)
        is_sure = agreeing >= _SURE * sum(weight for weight, _ in weights)
        if is_sure or not (chosen.is_command or chosen.is_answer):
            return chosen.words
        start = chosen.words[0].start
        return [Word(UNHEARD, start, start, 0.0), *chosen.words]

    def is_murmur(self, alternative: Alternative) -> bool:
        """To a cough or a clink the model answers "yeah", but with little conviction."""
        tokens = alternative.tokens
        if len(tokens) > 2 or alternative.acoustic >= _MURMUR:
            return False
        return not self._count(_RESTRAINTS, tokens)

    def _is_faithful(self, alternative: Alternative, literal: Alternative) -> bool:
        """Steering may respell and add words. It drops none, and keeps those that restrain."""
        heard, steered = literal.tokens, alternative.tokens
        gap = literal.acoustic - alternative.acoustic
        if gap > _FAR or self._count(_RESTRAINTS, steered) < self._count(_RESTRAINTS, heard):
            return False
        changes = SequenceMatcher(None, heard, steered, autojunk=False).get_opcodes()
        return all(
            self._is_respelling(heard[start:end], steered[first:last], gap <= _NEAR)
            for _, start, end, first, last in changes
            if start < end
        )

    def _is_respelling(self, heard: Sequence[str], steered: Sequence[str], is_near: bool) -> bool:
        """A number never becomes another, or one out of range would become one within it."""
        numbers = [self._lexicon.numerals.read(tokens) for tokens in (heard, steered)]
        if None not in numbers:
            return numbers[0] == numbers[1]
        before, after = "".join(heard), "".join(steered)
        if not after or len(before) > 2 * len(after) + _SHRINKING:
            return False
        # The spelling of a letter or a digit says nothing of its sound.
        is_symbol = len(after) == 1 or any(map(str.isdigit, before + after))
        return is_near or is_symbol or SequenceMatcher(None, before, after).ratio() >= _ALIKE

    def _judge(self, alternative: Alternative) -> _Judged:
        words, acoustic, steered = alternative
        found = [i for i in self._interpreter.interpret(alternative.text) if i.act is not Act.OTHER]
        requests = [each for each in found if each.act is Act.REQUEST]
        if requests and all(each.is_ready and each.probability >= ACT for each in requests):
            effect = tuple(each.effect for each in requests)
            return _Judged(words, steered, effect, is_command=True)
        meaning = tuple((each.act, each.clause) for each in found)
        if self._count(_NEGATIONS, alternative.tokens):
            return _Judged(words, steered, meaning)
        if any(each.action or each.probability >= REPLY for each in requests):
            return _Judged(words, max(steered, acoustic - _MISSPELT) - _FLAWED, meaning)
        is_answer = any(each.act is Act.ANSWER for each in found)
        score = max(steered, acoustic - _STRANGE) - _OTHER
        return _Judged(words, score, meaning, is_answer=is_answer)

    def _count(self, classes: Sequence[str], tokens: Sequence[str]) -> int:
        """How many phrases of these word classes there are. Those that overlap count as one."""
        spans = self._lexicon.spans(tokens)
        found = sorted((start, end) for start, end, entry in spans if entry.word_class in classes)
        reached = accumulate((end for _, end in found), max, initial=0)
        return sum(start >= last for (start, _), last in zip(found, reached, strict=False))
